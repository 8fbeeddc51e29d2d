"""How functions pass buffers, and what a program is trusted to mean: our way, or MLIR's for `bufferize-opt`."""
