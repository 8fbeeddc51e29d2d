"""Finds loop state that is padded on every trip, and so is better carried inside its pad."""

from typing import NamedTuple

from ..program.facts import Create, Motion, Slice
from ..program.graph import Block, Op, Program, Role, Slot, Use, Value, is_view_of, passed_through


class PaddedState(NamedTuple):
    loop: Op
    slots: list[Slot]  # the carried one, and those that only pass it on
    pad: Op
    interior: Slice
    entry: Use
    back: Use
    in_place: bool  # the next state can overwrite this one, so the border need not be made again


def find_padded_state(program: Program) -> list[PaddedState]:
    found: dict[Slot, PaddedState] = {}
    for op in program.ops:
        if (
            len(op.uses) != 1
            or op.uses[0].role is not Role.INSERT
            or not op.fact(Create)
            or op.motion is not Motion.FREE
        ):
            continue
        use, loop = op.uses[0], op.parent
        state = passed_through(use.value)
        slot = state.slot
        if not (
            loop and slot and slot.carried and state.op is None and state.block.op is loop and len(slot.sources) == 2
        ):
            continue
        entry, back = slot.sources
        static = isinstance(use.part, Slice) and state.type.is_static and op.results[0].type.is_static
        if entry.op is not loop or back.op.block is not op.block or not static or len(op.operands) != 1:
            continue
        assert isinstance(use.part, Slice)
        if (
            len(op.results[0].sizes) == len(state.sizes)
            and _is_invariant(op, loop)
            and _is_computed(back.value, op.block)
        ):
            followers = [s for s in loop.slots if s is not slot and len(s.sources) == 1 and s.sources[0].value is state]
            plan = PaddedState(
                loop, [slot, *followers], op, use.part, entry, back, _may_overwrite(back.value, state, op)
            )
            found.setdefault(slot, plan)
    return list(found.values())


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
