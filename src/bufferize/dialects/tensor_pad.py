"""`tensor.pad`. Only the border is filled, so the interior can be computed in place."""

from collections.abc import Sequence
from typing import Any

from ..modelling import (
    BufferizableOp,
    Builder,
    Create,
    Effects,
    Index,
    Insert,
    Op,
    Read,
    Slice,
    UnsupportedError,
    is_at_least,
    model,
)

_TOO_MANY = "this 'tensor.pad' takes away more elements than there are"


def _widths(op: Op) -> tuple[tuple[Index, ...], tuple[Index, ...]]:
    low, first = op.mixed("static_low", 1)
    return low, op.mixed("static_high", first)[0]


def _cut(width: Index) -> int:
    """A constant width below 0 takes elements away, as in PyTorch."""
    return max(-width, 0) if isinstance(width, int) else 0


def _kept(op: Op) -> tuple[Slice, Slice]:
    """The part of the source that is in the result, and where it lies there."""
    (low, high), sizes = _widths(op), op.operands[0].sizes
    kept = tuple([size - (_cut(a) + _cut(b)) for a, size, b in zip(low, sizes, high, strict=True)])
    steps = (1,) * len(sizes)
    return Slice(tuple(map(_cut, low)), kept, steps), Slice(tuple([a + _cut(a) for a in low]), kept, steps)


@model("tensor.pad")
class Pad(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        (low, high), inner, (source, interior) = _widths(op), op.operands[0].sizes, _kept(op)
        is_spelled = len(op.operands) == 1 and op.operands[0].type.is_static  # or it may be in code that never runs
        if is_spelled and any(isinstance(size, int) and size < 0 for size in source.sizes):
            raise UnsupportedError(_TOO_MANY, op.location)
        sizes = tuple(before + size + after for before, size, after in zip(low, inner, high, strict=True))
        return Effects(Create(0, sizes), Insert(0, 0, interior) if source.sizes == inner else Read(0))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        buffer, (source, interior), value = b.result(op), _kept(op), op.body.ops[-1].operands[0]
        for kept, size in zip(source.sizes, op.operands[0].sizes, strict=True):
            if kept != size and not is_at_least(kept, 0):
                message = {"msg": b.ir.StringAttr.get(_TOO_MANY)}
                b.create("cf.assert", [b.compare("sge", b.index(kept), 0)], [], message)
        if len(op.body.ops) == 1 and value.block is not op.body:
            _fill_border(b, buffer, interior, op.results[0].sizes, value.mlir)
        elif len(op.body.ops) == 2 and value.op is op.body.ops[0] and value.op.name == "arith.constant":
            scalar = b.inline(op.body, [b.number(0)] * len(interior.sizes))[0]
            _fill_border(b, buffer, interior, op.results[0].sizes, scalar)
        else:
            _compute_border(op, b, buffer, interior)
        if op.fact(Insert):
            b.insert(op, buffer)
        else:
            b.copy(b.slice(b.operands(op)[0], source), b.slice(buffer, interior))
        return [buffer]


def _fill_border(b: Builder, buffer: Any, interior: Slice, sizes: tuple[Index, ...], scalar: Any) -> None:
    rank = len(sizes)
    for axis in range(rank):
        end = interior.offsets[axis] + interior.sizes[axis]
        for start, width in ((0, interior.offsets[axis]), (end, sizes[axis] - end)):
            if width != 0:
                offsets = (*interior.offsets[:axis], start, *(0,) * (rank - axis - 1))
                side = Slice(offsets, (*interior.sizes[:axis], width, *sizes[axis + 1 :]), (1,) * rank)
                b.fill(scalar, b.slice(buffer, side))


def _compute_border(op: Op, b: Builder, buffer: Any, interior: Slice) -> None:
    spans = zip(interior.offsets, interior.sizes, strict=True)
    bounds = [(b.index(start), b.index(start + size)) for start, size in spans]

    def element(indices: list[Any], old: Any) -> Any:
        outside = b.boolean(False)
        for index, (start, end) in zip(indices, bounds, strict=True):
            beyond = b.arith("ori", b.compare("slt", index, start), b.compare("sge", index, end))
            outside = b.arith("ori", outside, beyond)
        return b.branch(outside, [old.type], lambda: b.inline(op.body, indices), lambda: [old])[0]

    b.generate(buffer, element)
