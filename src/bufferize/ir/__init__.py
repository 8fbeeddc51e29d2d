"""Everything that touches MLIR's bindings directly, and the ways round their traps."""
