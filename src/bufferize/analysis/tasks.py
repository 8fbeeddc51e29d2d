"""Finds where work that outlives its op is known to have ended."""

from ..facts import Awaits, Enrols, Starts
from .program import Block, Op


def task_ends(block: Block) -> dict[Op, Op | None]:
    """For each op of the block that `Starts` work, the op of the same block that awaits it, or None."""
    ends: dict[Op, Op | None] = {}
    awaited_by: dict[object, Op | None] = {}  # the nearest op, further down, after which a handle's work is over
    for op in reversed(block.ops):
        end: Op | None = op
        if starts := op.fact(Starts):
            end = ends[op] = _earliest([awaited_by.get(handle) for handle in starts.handles])
        for fact in op.facts:
            if isinstance(fact, Awaits):
                awaited_by[fact.handle] = _earliest([end, awaited_by.get(fact.handle)])
            elif isinstance(fact, Enrols):
                awaited_by[fact.handle] = _earliest([awaited_by.get(fact.group), awaited_by.get(fact.handle)])
    return ends


def _earliest(ops: list[Op | None]) -> Op | None:
    return min((op for op in ops if op), key=lambda op: op.start, default=None)
