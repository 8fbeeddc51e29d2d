"""What was changed to make a program fit in a limit."""

from typing import Any, Literal, NamedTuple

RemedyKind = Literal["recompute", "split"]


class Applied(NamedTuple):
    """One change at `location`, which is as MLIR has it."""

    function: str
    kind: RemedyKind
    location: Any
    ops: int  # that are run again, or that are in the loop
    times: int  # how often they are run
    bytes: int  # that are no longer kept, or that the peak there falls by
