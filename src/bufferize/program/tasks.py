"""Finds where work that outlives its op is known to have ended."""

from bisect import bisect_right
from collections import ChainMap
from collections.abc import Iterator

from .facts import Awaits, Enrols, Starts
from .functions import Function, Step
from .graph import Block, Op, Value

Awaited = ChainMap[object, Op | None]  # for each handle, the nearest op further down after which its work is over


def task_ends(function: Function) -> dict[Op, Op | None]:
    """For each op that `Starts` work, the op of its own block or of an enclosing one that awaits it, or None."""
    ends: dict[Op, Op | None] = {}
    if function.has_tasks:
        for block in function.blocks:
            _search(block, ChainMap(), ends)
    return ends


def _search(block: Block, awaited: Awaited, ends: dict[Op, Op | None]) -> None:
    for op in reversed(block.ops):
        end: Op | None = op
        if starts := op.fact(Starts):
            end = ends[op] = _earliest([awaited.get(handle) for handle in starts.handles])
        for inner in (inner for region in op.regions for inner in region) if op.function is None else ():
            _search(inner, ChainMap() if starts else awaited.new_child(), ends)
        for fact in op.facts:
            if isinstance(fact, Awaits):
                awaited[fact.handle] = _earliest([end, awaited.get(fact.handle)])
            elif isinstance(fact, Enrols):
                awaited[fact.handle] = _earliest([awaited.get(fact.group), awaited.get(fact.handle)])


def _earliest(ops: list[Op | None]) -> Op | None:
    return min((op for op in ops if op), key=lambda op: op.start, default=None)


def lasts_until(block: Block, end: Op | None) -> bool:
    """Whether what is defined in `block`, and used by a task, is still in scope where that task ends."""
    return end is not None and block.depth <= end.block.depth


def used_by(task: Op, function: Function) -> Iterator[Value]:
    """The values from outside that the task, or an op in it, has as operands."""
    steps = function.steps
    yield from task.operands
    first = bisect_right(function.step_positions, task.start)
    for step, op in steps[first : bisect_right(function.step_positions, task.end)]:
        if step <= Step.ENTER:
            yield from (value for value in op.operands if value.position < task.start)
