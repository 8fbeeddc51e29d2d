"""Names a window of the program's memory early, so that what goes there can be computed there.

    %r = linalg.add ... outs(%empty)            %w = memref.subview %out[4] [4]
    %w = memref.subview %out[4] [4]             %r = linalg.add ... outs(%empty)
    materialize_in_destination %r in %w         materialize_in_destination %r in %w

A name and the scalars that it needs go ahead of computations on tensors, and never ahead of an op with an effect.
"""

from collections.abc import Sequence, Set

from ..program.facts import Borrow, Motion, Runs, Store
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role
from ..program.naming import naming_ops


def hoist_windows(function: Function) -> dict[Block, Sequence[Op]]:
    """Gives the order that each changed block had."""
    given: dict[Block, Sequence[Op]] = {}
    names = naming_ops(function)
    for step, block in function.steps if names else ():
        is_open = step is Step.BLOCK and block.op.runs is not Runs.SEALED and not block.op.opaque
        if is_open and (wanted := _wanted(block, names)) and (order := _hoisted(block, names, wanted)) != block.ops:
            given[block], block.ops = block.ops, order
    if given:
        function.number()
    return given


def _wanted(block: Block, names: Set[Op]) -> set[Op]:
    """The names of a block that has a destination among them, and the ops that those wait for."""
    own = [op for op in block.ops if op in names]
    if not own or not any(op.fact(Store) or op.holds_busy_ops or (op in names and op.fact(Borrow)) for op in block.ops):
        return set()
    wanted = set(own)
    for op in reversed(block.ops):
        if op in wanted and (op in names or _is_scalar(op)):
            wanted.update(value.op for value in op.operands if value.op)
    return wanted


def _hoisted(block: Block, names: Set[Op], wanted: Set[Op]) -> list[Op]:
    order: list[Op] = []
    waiting: dict[Op, None] = {}  # those that a name may still overtake
    for op in block.ops:
        may_go = op in wanted and (op in names or _is_scalar(op))
        if may_go and not any(value.op in waiting for value in op.operands):
            order.append(op)
            continue
        waiting[op] = None
        if op.motion is not Motion.FREE:
            order += waiting
            waiting.clear()
    return [*order, *waiting]


def _is_scalar(op: Op) -> bool:
    makes_tensor = any(result.type.is_tensor for result in op.results)
    is_plain = op.motion is Motion.FREE and not op.regions and not makes_tensor
    return is_plain and all(use.role is Role.INSPECT for use in op.uses)
