"""How the verifier says no."""

from ..program.graph import Op


class RejectedError(Exception):
    """`op` is the op of the input that is concerned, or else one of the output."""

    def __init__(self, op: Op, problem: str) -> None:
        super().__init__(f"'{op.name}' {problem}")
        self.location = op.location
