"""The program as plain data, and what can be known about it. Names no op and imports no MLIR."""
