"""Makes a bufferized module callable from C: a header, the module that goes with it, and an object file."""
