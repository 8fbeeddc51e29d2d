"""Says what one op needs of its operands in order to compute one piece of its result.

    %c = linalg.matmul ins(%a, %b) outs(%z)         rows of %c need the same rows of %a and %z, and all of %b
    %f = tensor.collapse_shape %t [[0, 1]]          a piece of %f needs that fraction of the first axis of %t

Only a parallel loop is ever cut, so every element is computed exactly as before.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from ..program import facts as f
from ..program.graph import Op, Role, Use, Value
from ..sizes.layout import kept_axes
from ..sizes.parts import Rearrange
from ..sizes.polynomials import Extent, Index, symbols

Exact = Callable[[Index], Index]  # gives a size in its simplest form


class Cut(NamedTuple):
    """Without an axis it is the whole tensor."""

    value: Value
    axis: int | None


class Piecework(NamedTuple):
    """How an op computes one piece."""

    op: Op
    results: dict[int, int | None]  # the axis of each
    operands: dict[int, int | None]  # the axis of each tensor operand
    loop: int | None = None
    lookups: tuple[tuple[Use, int | None], ...] = ()  # tensors that its body reads, each with its axis

    @property
    def needs(self) -> list[Cut]:
        own = [Cut(self.op.operands[number], axis) for number, axis in self.operands.items()]
        return own + [Cut(use.value, axis) for use, axis in self.lookups if axis is not None]


def is_view(op: Op) -> bool:
    return len(op.results) == 1 and op.fact(f.View) is not None and op.fact(f.View).operand == 0 and not op.regions


def is_blank(op: Op) -> bool:
    """Whether it makes an empty tensor or fills one, which costs nothing to do again."""
    create = op.fact(f.Create)
    is_empty = op.fact(f.Undefined) and create and create.space is None
    return len(op.results) == 1 and bool(is_empty or (op.fact(f.Uniform) and op.fact(f.Loops)))


def piecework(op: Op, cut: Cut, exact: Exact) -> Piecework | None:
    """None if the op cannot compute that piece alone."""
    if op.motion or op.opaque or not all(map(has_known_sizes, op.results)):
        return None
    if cut.axis is None:
        return Piecework(op, {0: None}, {0: None}) if is_view(op) else None
    if is_view(op):
        axis = _axis_of_source(op, cut.axis, exact)
        is_rearranged = isinstance(op.fact(f.View).part, Rearrange)
        if axis is None and not is_rearranged:
            return None
        return Piecework(op, {0: cut.axis}, {0: axis, 1: cut.axis} if is_rearranged else {0: axis})
    if op.fact(f.Loops):
        return _structured(op, cut, exact)
    return Piecework(op, {0: cut.axis}, {}) if is_blank(op) else _concatenation(op, cut.axis)


def has_known_sizes(value: Value) -> bool:
    """Whether its sizes can be told without the tensor itself."""
    type = value.type
    if not type.is_tensor or type.shape is None or type.encoding:
        return False
    return type.is_static or not any(
        isinstance(symbol, Extent) and symbol.tensor is value for size in value.sizes for symbol in symbols(size)
    )


def _axis_of_source(op: Op, axis: int, exact: Exact) -> int | None:
    part, source, result = op.fact(f.View).part, op.operands[0], op.results[0]
    if isinstance(part, Rearrange):
        return part.axes[axis]
    if isinstance(part, f.Slice):
        own = kept_axes(part.sizes, result.type.shape or ())[axis]
        is_whole = (part.offsets[own], part.strides[own]) == (0, 1) and exact(part.sizes[own]) == exact(
            source.sizes[own]
        )
        return own if is_whole else None
    if not isinstance(part, f.Reshape):
        return None
    # Two axes with as many elements outside them cut the same elements into the same fractions.
    outside = list(_products(result, exact))[axis]
    pairs = enumerate(zip(_products(source, exact), source.sizes, strict=False))
    return next((number for number, (count, size) in pairs if count == outside and exact(size) != 1), None)


def _products(value: Value, exact: Exact) -> Iterator[Index]:
    return accumulate(map(exact, value.sizes), mul, initial=1)


def _structured(op: Op, cut: Cut, exact: Exact) -> Piecework | None:
    assert cut.axis is not None
    indexing = {use.number: use.indexing for use in op.uses}
    written = {use.result: use.indexing for use in op.uses if use.writes}
    outputs = [written.get(result) or tuple(range(len(result.sizes))) for result in op.results]
    loop = outputs[cut.value.number][cut.axis]
    if not (isinstance(loop, int) and _can_cut(op, loop)):
        return None
    lookups = _lookups(op, loop, exact(cut.value.sizes[cut.axis]), exact)
    if lookups is None:
        return None
    operands = {number: axes.index(loop) if axes and loop in axes else None for number, axes in indexing.items()}
    return Piecework(op, {n: axes.index(loop) for n, axes in enumerate(outputs)}, operands, loop, lookups)


def _can_cut(op: Op, loop: int) -> bool:
    if not op.fact(f.Loops).parallel[loop] or any(value.type.is_memref for value in op.operands):
        return False
    if any(use.pinned or use.indexing is None or None in use.indexing for use in op.uses):
        return False
    return all(f.follows_plainly(use.indexing or (), loop) for use in op.uses)


def trips_of(op: Op, loop: int) -> list[Op]:
    """The ops of the body that ask which trip of the loop this is."""
    return [inner for inner in op.body.ops if (trip := inner.fact(f.Trip)) and trip.loop == loop]


def _lookups(op: Op, loop: int, size: Index, exact: Exact) -> tuple[tuple[Use, int | None], ...] | None:
    """None if the body cannot be told where its piece starts."""
    if op.is_quiet or not op.regions:
        return None if op.fact(f.Loops).sees_indices else ()
    inner_ops = op.body.ops
    asks = any(inner.fact(f.Trip) for inner in inner_ops)
    if any(inner.regions for inner in inner_ops) or (op.fact(f.Loops).sees_indices and not asks):
        return None
    counters = [inner.results[0] for inner in trips_of(op, loop)]
    uses = [use for inner in inner_ops for use in inner.uses]
    if not all(map(_reads_from_outside, uses)):
        return None
    return tuple((use, _axis_looked_up(use, counters, size, exact)) for use in uses)


def _reads_from_outside(use: Use) -> bool:
    return use.role is Role.READ and use.value.block is not use.op.block


def _axis_looked_up(use: Use, counters: list[Value], size: Index, exact: Exact) -> int | None:
    """The axis of a tensor that the body reads at just the trip that it is on."""
    given = [value for value in use.op.operands if value in counters]
    if use.within is None or len(given) != 1 or len(use.op.uses) != 1:
        return None
    for axis, (offset, count, _) in enumerate(zip(*use.within, strict=True)):
        if offset == given[0].index and count == 1 and exact(use.value.sizes[axis]) == size:
            return axis
    return None


def _concatenation(op: Op, axis: int) -> Piecework | None:
    is_assembled = op.fact(f.Create) and len(op.results) == 1 and not op.regions
    if not (is_assembled and op.uses and len(op.uses) == len(op.operands)):
        return None
    shape = op.results[0].type.shape or ()
    for use in op.uses:
        is_placed = use.role is Role.INSERT and isinstance(use.part, f.Slice) and use.part.offsets[axis] == 0
        own = use.value.type.shape or ()
        if not (is_placed and len(own) == len(shape) and own[axis] == shape[axis] is not None):
            return None
    return Piecework(op, {0: axis}, dict.fromkeys(range(len(op.operands)), axis))
