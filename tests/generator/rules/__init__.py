"""Importing this registers every rule."""

from tests.generator.rules import branches, buffers, calls, linalg, regions, shapes, slices, tensors, vectors

__all__ = ["branches", "buffers", "calls", "linalg", "regions", "shapes", "slices", "tensors", "vectors"]
