"""Makes a loop that pads its state on every trip carry the padded form instead.

    scf.for iter_args(%t = %x) {            scf.for iter_args(%padded = pad %x) {
      %padded = tensor.pad %t                 %next = stencil(%padded)
      scf.yield stencil(%padded)              scf.yield pad %next
    }                                       }

The next state can then be computed inside its pad, and nothing is copied.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from ..cost.shapes import Shapes
from ..ir.builder import Builder
from ..program.facts import Create, Motion, Slice
from ..program.functions import Function
from ..program.graph import Block, Op, Program, Role, Slot, Use, Value, is_view_of, passed_through


class PaddedState(NamedTuple):
    loop: Op
    slots: list[Slot]  # the carried one, and those that only pass it on
    pad: Op
    interior: Slice
    entry: Use
    back: Use
    in_place: bool  # the next state can overwrite this one, so the border need not be made again


def carry_padded_state(program: Program, b: Builder) -> bool:
    """Says whether the module has changed."""
    states: dict[Slot, PaddedState] = {}
    shapes_in = cache(_shapes)
    for op in program.ops:
        if _only_pads(op) and (state := _padded_state(op)) and _keeps_its_sizes(state, shapes_in):
            states.setdefault(state.slots[0], state)
    for state in states.values():
        _carry(state, b)
    for state in states.values():
        state.pad.mlir.erase()
    return bool(states)


def _only_pads(op: Op) -> bool:
    """Whether the op puts its one operand inside a border of static width, and does not otherwise look at it."""
    if len(op.uses) != 1 or op.uses[0].role is not Role.INSERT or not op.fact(Create) or op.motion is not Motion.FREE:
        return False
    inner, outer = op.uses[0].value.type, op.results[0].type
    is_ranked = inner.shape is not None and outer.shape is not None and len(inner.shape) == len(outer.shape)
    return is_ranked and len(op.operands) == len(op.results) == 1


def _shapes(function: Function) -> Shapes:
    function.number()
    return Shapes.of(function)


def _keeps_its_sizes(state: PaddedState, shapes_in: Callable[[Function], Shapes]) -> bool:
    inner, interior, owner = state.pad.operands[0], state.interior, state.loop
    if inner.type.is_static:
        return state.pad.results[0].type.is_static
    while owner.parent and owner.function is None:
        owner = owner.parent
    is_fixed = all(isinstance(entry, int) for entry in (*interior.offsets, *interior.strides))
    if not (owner.function and is_fixed and interior.sizes == inner.sizes):
        return False
    shapes = shapes_in(owner.function)
    return shapes.sizes(inner, state.loop.start) == shapes.sizes(state.entry.value, state.loop.start)


def _padded_state(pad: Op) -> PaddedState | None:
    interior, loop, state = pad.uses[0].part, pad.parent, passed_through(pad.uses[0].value)
    slot = state.slot
    if not (loop and slot and _is_state_of(state, slot, loop) and isinstance(interior, Slice)):
        return None
    entry, back = slot.sources
    if back.op.block is not pad.block or not (_is_invariant(pad, loop) and _is_computed(back.value, pad.block)):
        return None
    followers = [s for s in loop.slots if s is not slot and len(s.sources) == 1 and s.sources[0].value is state]
    return PaddedState(loop, [slot, *followers], pad, interior, entry, back, _may_overwrite(back.value, state, pad))


def _is_state_of(value: Value, slot: Slot, loop: Op) -> bool:
    is_argument = value.op is None and value.block.op is loop
    return is_argument and slot.carried and len(slot.sources) == 2 and slot.sources[0].op is loop


def _is_invariant(op: Op, loop: Op) -> bool:
    """Whether the op's regions only pick a constant, or a value from before the loop.

    Anything that they computed would run once even if the loop made no trip, and might trap.
    """
    for block in (block for region in op.regions for block in region):
        if any(inner.operands or inner.regions or inner.has_tensors for inner in block.ops[:-1]):
            return False
        if any(loop.block.depth < value.block.depth <= op.block.depth for value in block.ops[-1].operands):
            return False
    return True


def _is_computed(value: Value, block: Block) -> bool:
    """Whether an op of `block` writes the value, so that it can be written into the interior instead."""
    op = value.op
    return (
        op is not None and op.block is block and any(use.role is Role.WRITE and use.result is value for use in op.uses)
    )


def _may_overwrite(value: Value, state: Value, pad: Op) -> bool:
    """Whether the op that starts the next state replaces the present one without looking at its neighbours."""
    while value.op and value.op.block is pad.block:
        op = value.op
        destination = next((use for use in op.uses if use.role is Role.WRITE and use.result is value), None)
        if destination is None or any(is_view_of(use.value, pad.results[0]) for use in op.uses):
            return False
        if passed_through(destination.value) is state or any(
            value in u.aligned and passed_through(u.value) is state for u in op.uses
        ):
            return True
        if not destination.keeps:
            return False
        value = destination.value
    return False


def _carry(state: PaddedState, b: Builder) -> None:
    pad, wide = state.pad, state.pad.results[0].type.mlir
    narrow = pad.operands[0].type.mlir

    b.before(state.loop.mlir)
    start = state.loop.mlir.operands[state.entry.number]
    sizes = [
        size if isinstance(size, int) else b.value("tensor.dim", [start, b.number(axis)], b.types.index)
        for axis, size in enumerate(state.interior.sizes)
    ]
    window = state.interior.offsets, sizes, state.interior.strides

    def padded(value: Any) -> Any:
        copy = b.clone(pad.mlir)
        copy.operands[0] = value
        return copy.result

    for slot in state.slots:
        for target in slot.targets:
            if target.op:
                b.after(target.op.mlir)
            else:
                b.at_start(target.block.mlir)
            b.location = pad.mlir.location
            target.mlir.set_type(wide)
            interior = b.windowed("tensor.extract_slice", [target.mlir], window, narrow)
            target.mlir.replace_all_uses_except(interior, interior.owner.operation)
    for slot in state.slots[1:]:
        source = slot.sources[0]
        source.op.mlir.operands[source.number] = source.value.mlir
    carried = pad.operands[0].mlir
    pad.results[0].mlir.replace_all_uses_with(carried)

    for use in (state.entry, state.back):
        b.before(use.op.mlir)
        b.location = pad.mlir.location
        value = use.op.mlir.operands[use.number]
        if use is state.back and state.in_place:
            new = b.windowed("tensor.insert_slice", [value, carried], window, wide)
        else:
            new = padded(value)
        use.op.mlir.operands[use.number] = new
