"""Measures `bufferize` beside MLIR's own bufferization. Run it with `python -m benchmarks`."""
