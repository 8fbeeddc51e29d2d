"""Decides where each tensor lives, and records why. Names no op and imports no MLIR."""
