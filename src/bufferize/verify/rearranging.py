"""Checks a view that stands for a transpose or a broadcast against the indexing that the op's model stated.

linalg.transpose ins(%w : 2x3)      loop 0 is axis 1 of %w, so the view's first stride must be the second of %w
"""

from ..program.facts import Indexes
from ..program.graph import Op, Type
from ..sizes.layout import spelled_out
from .places import Place, Trait
from .rejection import RejectedError

Walk = list[tuple[int | None, int | None]]  # sizes and strides, innermost first


def rearranged(op: Op, source: Place, made: Place, before: Type, after: Type) -> Place:
    """Where the op's result lies. `before` and `after` are the types of the two memrefs."""
    if made.root is not source.root:
        raise RejectedError(op, "gives a view of another buffer than its operand's")
    operand, result = op.operands[0], op.results[0]
    loops_read, loops_written = _long_loops(op, 0), _long_loops(op, 1)
    if loops_read != loops_written or after.layout is not None or before.layout is not None:
        given = dict(zip(loops_read, _walks(before, operand.type), strict=True))
        _check_strides(op, given, dict(zip(loops_written, _walks(after, result.type), strict=True)))
    source = source.named(operand.sizes)
    if loops_read == loops_written:
        return source.reshaped(result.sizes)
    view = source.somewhere(result.sizes)
    is_broadcast = len(loops_read) < len(loops_written)
    return view.with_traits(view.traits & ~Trait.LENT | Trait.READ_ONLY) if is_broadcast else view


def _long_loops(op: Op, number: int) -> list[object]:
    """What indexes each dimension of the operand that has more than one element."""
    axes = next(fact.axes for fact in op.facts if isinstance(fact, Indexes) and fact.operand == number)
    return [loop for loop, size in zip(axes, op.operands[number].type.shape or (), strict=True) if size != 1]


def _check_strides(op: Op, given: dict[object, Walk], made: dict[object, Walk]) -> None:
    for loop, walk in made.items():
        if walk != given.get(loop, [(walk[0][0], 0)]):
            raise RejectedError(op, "gives a view whose strides do not rearrange its operand as it does")


def _walks(memref: Type, tensor: Type) -> list[Walk]:
    """For each long dimension of the tensor, the sizes and strides by which the memref goes along it."""
    shape = memref.shape or ()
    pending = [pair for pair in zip(shape, spelled_out(memref.layout, shape).strides, strict=True) if pair[0] != 1]
    walks = []
    for left in reversed([size for size in tensor.shape or () if size != 1]):
        walk: Walk = []
        while left != 1:
            size, stride = pending.pop()
            if size and left and size > left:
                pending.append((size // left, stride and stride * left))
                size = left
            walk.append((size, stride))
            left = left // size if left and size else 1
        walks.append(walk)
    return walks[::-1]
