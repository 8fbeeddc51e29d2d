"""Skips a fill, or any other op, whose result is wholly replaced before anything reads it.

    %f = linalg.fill outs(%empty)
    %l = tensor.insert_slice %a into %f[0] [4] [1]          goes into %empty instead
    %r = tensor.insert_slice %b into %l[4] [4] [1]

The parts may also be those that the trips of a loop insert. The fill is then dropped if it has no other use.
"""

from collections import Counter
from functools import cached_property
from typing import Any

from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..program.facts import Counts, Create, Slice, Undefined, Uniform
from ..program.functions import Function
from ..program.graph import Op, Role, Slot, Use, Value
from ..sizes.boxes import is_steady, whole
from ..sizes.polynomials import Index, Sum
from .purity import Purity
from .single_tiles import trips

MAX_RANK = 6  # a box has two to this power corners


def skip_overwritten(function: Function, purity: Purity, conventions: Conventions, b: Builder) -> bool:
    if function.has_tasks or conventions.options.require_destination_passing:
        return False
    if not (candidates := _overwritten_ops(purity.ops)):
        return False  # this saves a walk in most programs
    function.number()
    stand_ins, has_changed = _StandIns(function, purity, conventions, b), False
    for op in filter(purity.holds, candidates):
        for use in op.results[0].uses:
            if (use.writes or use.slot) and (other := stand_ins.find(op, use)) is not None:
                use.op.mlir.operands[use.number] = other
                has_changed = True
    return has_changed


def _overwritten_ops(ops: list[Op]) -> list[Op]:
    """Those whose one result may be written, or handed on, without being read."""
    makers = {use.value.op for op in ops for use in op.uses if use.slot or (use.writes and not use.reads)}
    return [op for op in ops if op in makers and len(op.results) == 1 and not op.fact(Undefined)]


class _StandIns:
    """Finds what a use can write instead of an op's result, without a copy that it did not have."""

    def __init__(self, function: Function, purity: Purity, conventions: Conventions, b: Builder) -> None:
        self.b, self.read_only = b, conventions.read_only_arguments(function)
        self.function, self.ops = function, purity.ops

    @cached_property
    def may_be_promised(self) -> bool:
        return bool(self.function.calls) or any(use.pinned for op in self.ops for use in op.uses)

    def find(self, op: Op, use: Use) -> Any:
        own = next((u for u in op.uses if u.role is Role.WRITE), None)
        if use.role is Role.WRITE and not use.keeps:
            is_skipped = own and not (use.reads or (_is_blank(own) and op.fact(Uniform)))  # `recompute.py` drops that
            return op.mlir.operands[own.number] if own and is_skipped and _only(use.value) else None
        return self._for_fill(op, own, use) if op.fact(Uniform) and _is_replaced(use) else None

    def _for_fill(self, op: Op, own: Use | None, use: Use) -> Any:
        if own and (_is_blank(own) or self._is_spare(own.value, use)):
            return op.mlir.operands[own.number]
        create = op.fact(Create)
        may_move = own.value in self.read_only and not self.may_be_promised if own else not (create and create.space)
        if not (may_move and use.value.type.is_static):
            return None
        self.b.before(use.op.mlir)
        return self.b.value("tensor.empty", [], use.value.type.mlir)

    def _is_spare(self, value: Value, use: Use) -> bool:
        """Whether the fill's destination is an argument that can be written as it is."""
        is_argument = value.op is None and value.slot is None and value not in self.read_only
        return is_argument and len(value.uses) == len(use.value.uses) == 1 and value.block is use.op.block


def _is_blank(destination: Use) -> bool:
    op = destination.value.op
    return op is not None and op.fact(Undefined) is not None


def _only(value: Value) -> Use | None:
    """The one use that depends on the tensor's elements."""
    uses = (use for use in value.uses if not (use.role is Role.INSPECT or _is_scratch(use)))
    first = next(uses, None)
    return None if next(uses, None) else first


def _is_scratch(use: Use) -> bool:
    """Whether it is a view that is only overwritten, as the destination of a tile is."""
    if use.role is not Role.VIEW or use.reads or use.result is None:
        return False
    return all(u.role is Role.WRITE and not (u.reads or u.keeps) for u in use.result.uses)


def _is_replaced(first: Use) -> bool:
    """Boxes fill a tensor exactly if their corners, each with a sign, add up to its own."""
    if first.value.type.shape is None or len(first.value.sizes) > MAX_RANK:
        return False
    corners: Counter[tuple[Index, ...]] = Counter()
    use: Use | None = first
    while use and (found := _replaces(use)):
        if use is first:
            _add_corners(corners, whole(first.value.sizes), -1)
        _add_corners(corners, found[0], 1)
        if not corners:
            return True
        use = _only(found[1])
    return False


def _add_corners(corners: Counter[tuple[Index, ...]], box: Slice, sign: int) -> None:
    signed: list[tuple[tuple[Index, ...], int]] = [((), sign)]
    for near, size in zip(box.offsets, box.sizes, strict=True):
        signed = [
            ((*corner, end), own * side) for corner, own in signed for end, side in ((near, 1), (near + size, -1))
        ]
    for corner, own in signed:
        corners[corner] += own
        if not corners[corner]:
            del corners[corner]


def _replaces(use: Use) -> tuple[Slice, Value] | None:
    """The box without gaps that the use replaces, reading nothing, and the tensor that results."""
    if use.role is Role.WRITE and use.result and not use.reads and (box := _solid(use)):
        return box, use.result
    slot = use.slot
    if not (slot and use.op.fact(Counts) and slot in use.op.slots and len(slot.targets) == 2):
        return None
    box = _replaced_by_a_trip(slot)
    for fact in use.op.facts:
        if box and isinstance(fact, Counts):
            box = _swept(box, use.op.body.arguments[fact.argument], fact)
    return (box, slot.targets[1]) if box and is_steady(box, use.op.start) else None


def _solid(use: Use) -> Slice | None:
    return use.part if isinstance(use.part, Slice) and all(stride == 1 for stride in use.part.strides) else None


def _replaced_by_a_trip(slot: Slot) -> Slice | None:
    use = _only(slot.targets[0])
    if use is None or slot.shared:
        is_certain = use and use.role is Role.DESTINATION and use.op.block.depth == use.value.block.depth + 1
        return _solid(use) if use and is_certain else None
    found = _replaces(use)
    return found[0] if found and len(slot.sources) == 2 and _only(found[1]) is slot.sources[1] else None


def _swept(box: Slice, counter: Value, counts: Counts) -> Slice | None:
    """What the box covers over all values of the counter, if each starts where the one before ends."""
    count = trips(counts)
    for axis, (offset, size) in enumerate(zip(box.offsets, box.sizes, strict=True)):
        factor, rest = offset.split(counter) if isinstance(offset, Sum) else (0, offset)
        if count and isinstance(size, int) and size > 0 and factor * counts.step == size:
            offsets = (*box.offsets[:axis], rest + factor * counts.start, *box.offsets[axis + 1 :])
            return Slice(offsets, (*box.sizes[:axis], count * size, *box.sizes[axis + 1 :]), box.strides)
    return box if count == 1 else None
