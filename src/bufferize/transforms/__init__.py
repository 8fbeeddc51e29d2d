"""Each turns a program on tensors into another that computes the same, and is cheaper to bufferize."""
