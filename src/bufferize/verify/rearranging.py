"""Checks a view that stands for a transpose or a broadcast against the indexing that the op's model stated.

linalg.transpose ins(%w : 2x3)      loop 0 is axis 1 of %w, so the view's first stride must be the second of %w
"""

from ..program.facts import Indexes
from ..program.graph import Op, Type
from ..sizes.layout import spelled_out
from .places import Place, Trait
from .rejection import RejectedError


def rearranged(op: Op, source: Place, made: Place, before: Type, after: Type) -> Place:
    """Where the op's result lies. `before` and `after` are the types of the two memrefs."""
    if made.root is not source.root:
        raise RejectedError(op, "gives a view of another buffer than its operand's")
    operand, result = op.operands[0], op.results[0]
    read, written = (fact.axes for fact in sorted(fact for fact in op.facts if isinstance(fact, Indexes)))
    loops_read = [loop for loop, size in zip(read, operand.type.shape or (), strict=True) if size != 1]
    loops_written = [loop for loop, size in zip(written, result.type.shape or (), strict=True) if size != 1]
    if loops_read != loops_written or after.layout is not None or before.layout is not None:
        walks = dict(zip(loops_read, _walks(before, operand.type), strict=True))
        for loop, walk in zip(loops_written, _walks(after, result.type), strict=True):
            if walk != walks.get(loop, [(walk[0][0], 0)]):
                raise RejectedError(op, "gives a view whose strides do not rearrange its operand as it does")
    source = source.named(operand.sizes)
    if loops_read == loops_written:
        return source.reshaped(result.sizes)
    view = source.somewhere(result.sizes)
    is_broadcast = len(loops_read) < len(loops_written)
    return view.with_traits(view.traits & ~Trait.LENT | Trait.READ_ONLY) if is_broadcast else view


def _walks(memref: Type, tensor: Type) -> list[list[tuple[int | None, int | None]]]:
    """For each long dimension of the tensor, the sizes and strides by which the memref goes along it."""
    shape = memref.shape or ()
    pending = [pair for pair in zip(shape, spelled_out(memref.layout, shape).strides, strict=True) if pair[0] != 1]
    walks = []
    for left in reversed([size for size in tensor.shape or () if size != 1]):
        walk: list[tuple[int | None, int | None]] = []
        while left != 1:
            size, stride = pending.pop()
            if size and left and size > left:
                pending.append((size // left, stride and stride * left))
                size = left
            walk.append((size, stride))
            left = left // size if left and size else 1
        walks.append(walk)
    return walks[::-1]
