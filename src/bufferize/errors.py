"""The refusals that users can meet, each with the place in their source."""

from collections.abc import Sequence

from .program.location import Location as Location

# What to do about input that is still in a higher-level dialect.
LOWER_FIRST = {
    "torch": 'lower it with torch-mlir first: export with output_type="linalg-on-tensors", or run '
    "torch-mlir-opt --torch-backend-to-linalg-on-tensors-backend-pipeline",
    "stablehlo": "lower it to linalg first, with stablehlo-opt --stablehlo-legalize-to-linalg",
    "chlo": "lower it first, with stablehlo-opt --chlo-legalize-to-stablehlo --stablehlo-legalize-to-linalg",
    "tosa": "lower it to linalg first, with mlir-opt --tosa-to-linalg-pipeline --tosa-to-arith --tosa-to-tensor",
}
LOWER_FIRST |= {"torch_c": LOWER_FIRST["torch"], "mhlo": LOWER_FIRST["stablehlo"]}


class BufferizeError(Exception):
    """The program was refused. Its text is `file:line:column: error: cause`, then any notes."""

    def __init__(self, cause: str, location: Location | None = None, notes: Sequence[str] = ()) -> None:
        super().__init__(cause, location, notes)
        self.cause, self.location, self.notes = cause, location, tuple(notes)

    def __str__(self) -> str:
        place = f"{self.location}: " if self.location else ""
        return "\n".join([f"{place}error: {self.cause}", *self.notes])


class InputError(BufferizeError):
    """The input cannot be read, is not valid MLIR, or is past a limit."""


class UnsupportedError(BufferizeError):
    """The input is valid, but holds an op, a type or an attribute that cannot be bufferized."""


class ConstraintError(BufferizeError):
    """The program cannot be bufferized within what the options demand."""


class VerificationError(BufferizeError):
    """The verifier rejects a function's output even without optimisations."""


class VerificationWarning(UserWarning):
    """The verifier rejected a function's output, so the function was compiled again without optimisations."""


class ModelError(BufferizeError):
    """An op model is incomplete, or does not fit the op that it was given."""
