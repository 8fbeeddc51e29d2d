"""What can stop a bufferized program from running."""


class NotRunnableError(RuntimeError):
    """The program cannot be turned into machine code, or cannot be called with NumPy values."""


class ProgramAssertionError(RuntimeError):
    """A `cf.assert` of the running program failed."""


class UnsuitableInputError(Exception):
    """The reference itself cannot run on an input, so the input says nothing about the optimised build."""
