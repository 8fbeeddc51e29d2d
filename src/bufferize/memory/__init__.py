"""The second stage, on memrefs alone: frees, hoisting and the arena."""
