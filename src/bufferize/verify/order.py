"""Checks that reordering a block kept every op on its side of those with effects."""

from collections.abc import Container, Sequence

from ..program.facts import Motion
from ..program.graph import Block, Op
from .rejection import RejectedError


def check_order(block: Block, given: Sequence[Op], reads_are_barriers: bool, names: Container[Op] = ()) -> None:
    """No op goes ahead of a guard or a barrier, and none falls behind a barrier.

    With `reads_are_barriers`, tensors are updated in memory that the program reads, so the order of those is seen too.
    The `names` read nothing.
    """
    place = {op: number for number, op in enumerate(block.ops)}
    guard = latest = -1
    for op in given:
        is_barrier = op.motion is Motion.BARRIER or (
            reads_are_barriers and op.motion is Motion.GUARD and op not in names
        )
        if place[op] < guard:
            raise RejectedError(op, f"was moved ahead of '{block.ops[guard].name}', which has an effect")
        if is_barrier and place[op] < latest:
            raise RejectedError(block.ops[latest], f"was moved past '{op.name}', which has an effect")
        latest = max(latest, place[op])
        if op.motion is not Motion.FREE:
            guard = place[op]
