"""Runs bufferized programs on NumPy values, for `bufferize.jit`, `--check`, tests and benchmarks."""
