"""Turns MLIR programs on tensors into programs on buffers."""
