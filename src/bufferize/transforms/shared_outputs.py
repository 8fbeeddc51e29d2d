"""Lets an instance of a parallel region take its own tile from the shared tensor, where it took it from the original.

    scf.forall (%i) shared_outs(%out = %t) {
      %s = tensor.extract_slice %t[%i] [1]              from %out instead, which has the same elements
      %u = linalg.add ... outs(%s)
      tensor.parallel_insert_slice %u into %out[%i] [1]
    }

The region then has no other use for `%t`, so it need not copy it.
"""

from bisect import bisect_left, bisect_right

from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..program.facts import Slice, Undefined, Uniform
from ..program.functions import Function
from ..program.graph import Op, Role, Slot, Use
from .purity import Purity

MAX_USES = 32  # of the original in one region, and of the shared tensor


def use_shared_outputs(function: Function, purity: Purity, conventions: Conventions, b: Builder) -> bool:
    shared = [(op, slot) for op in purity.ops for slot in op.slots if slot.shared and not op.opaque]
    if not shared or function.has_tasks:
        return False
    function.number()
    has_changed = False
    for op, slot in shared:
        for use in _uses_to_redirect(op, slot):
            use.op.mlir.operands[use.number] = slot.targets[0].mlir
            has_changed = True
    return has_changed


def _uses_to_redirect(op: Op, slot: Slot) -> list[Use]:
    original = slot.sources[0].value
    if original.op and (original.op.fact(Uniform) or original.op.fact(Undefined)):
        return []  # each tile of it is made again, for less
    first, last = bisect_right(original.uses, op.start, key=_start), bisect_left(original.uses, op.end, key=_start)
    if not 0 < last - first <= MAX_USES or len(slot.targets[0].uses) > MAX_USES:
        return []
    own = _own_parts(op, slot)
    inside = [use for use in original.uses[first:last] if use.role is not Role.INSPECT]
    return inside if all(use.role is Role.VIEW and use.part in own for use in inside) else []


def _own_parts(op: Op, slot: Slot) -> list[Slice]:
    parts = [use.part for use in slot.targets[0].uses if use.role is Role.DESTINATION and isinstance(use.part, Slice)]
    return [part for part in parts if all(op.instances.never_meet(part, other) for other in parts)]


def _start(use: Use) -> int:
    return use.op.start
