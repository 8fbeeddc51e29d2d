"""The bounds that users state for the dynamic dimensions of a public function's arguments.

func.func @f(%x: tensor<?x?xf32> {bufferize.max_dims = array<i64: 8, -1>})      with --max-dim=512: 8 and 512
"""

from itertools import chain

from ..errors import InputError
from ..program.functions import Function
from ..sizes.polynomials import Extent, Symbol

MAX_DIMS = "bufferize.max_dims"
_SUPPLIED = ("bufferize.result", "bufferize.workspace")  # these may be larger than any of the program's own arguments


def states_bounds(function: Function, max_dim: int | None) -> bool:
    return max_dim is not None or (function.public and MAX_DIMS in chain.from_iterable(function.input_marks))


def input_limits(function: Function, max_dim: int | None) -> dict[Symbol, int]:
    """`max_dim` stands in where the attribute is absent, or has a negative entry."""
    limits: dict[Symbol, int] = {}
    if not (function.public and function.blocks and function.op.function and states_bounds(function, max_dim)):
        return limits
    for argument, marks in zip(function.blocks[0].arguments, function.input_marks, strict=False):
        shape = argument.type.shape or ()
        stated = _stated(function, argument.number, marks[MAX_DIMS], len(shape)) if MAX_DIMS in marks else None
        default = None if any(mark in marks for mark in _SUPPLIED) else max_dim
        for axis, size in enumerate(shape):
            limit = stated[axis] if stated and stated[axis] >= 0 else default
            if size is None and limit is not None:
                limits[Extent(argument, axis)] = limit
    return limits


def _stated(function: Function, number: int, attribute: object, rank: int) -> list[int]:
    types = function.op.types
    entries: list[int] = list(types.integers(attribute)) if isinstance(attribute, types.ir.DenseI64ArrayAttr) else []
    if len(entries) != rank or not rank:
        cause = f"{MAX_DIMS} of argument {number} must be an array<i64: ...> with one entry for each of its {rank} axes"
        raise InputError(cause, function.op.location)
    return entries
