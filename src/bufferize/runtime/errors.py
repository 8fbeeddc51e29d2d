"""What can stop a bufferized program from running."""


class NotRunnableError(RuntimeError):
    """The program cannot be turned into machine code, or cannot be called with NumPy values."""


class NoDtypeError(NotRunnableError):
    """A function takes or returns a type that is no plain number, nor a memref of one."""

    def __init__(self, spelling: str) -> None:
        super().__init__(spelling)
        self.spelling = spelling

    def __str__(self) -> str:
        return f"no NumPy value stands for {self.spelling}"


class ProgramAssertionError(RuntimeError):
    """A `cf.assert` of the running program failed."""


class UnsuitableInputError(Exception):
    """The reference itself cannot run on an input, so the input says nothing about the optimised build."""
