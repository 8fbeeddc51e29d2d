"""Finds where work that outlives its op is known to have ended."""

from bisect import bisect_right
from collections import ChainMap
from collections.abc import Iterable, Iterator, Sequence

from .facts import Awaits, Call, Enrols, Runs, Starts
from .functions import Function, Step
from .graph import Block, Op, Value

Ends = tuple[Op, ...]  # every path from a task passes one of these, after which it is over. Empty if there are none
Awaited = ChainMap[object, Ends]  # for each handle, the nearest ends further down


def task_ends(function: Function) -> dict[Op, Ends]:
    """The ends of each op that `Starts` work."""
    if not function.has_tasks:
        return {}
    search = _Search(function)
    search.region(function.blocks, ChainMap())
    return search.ends


class _Search:
    """Goes backwards, so that each task finds what awaits it."""

    def __init__(self, function: Function) -> None:
        self.ends: dict[Op, Ends] = {}
        self._partial = _partial_waits(op for step, op in function.steps if step <= Step.ENTER)

    def region(self, blocks: Sequence[Block], after: Awaited) -> dict[object, Ends]:
        """What the region itself is sure to await."""
        entering: dict[Block, dict[object, Ends]] = {}
        for block in reversed(blocks):
            entering[block] = _awaited_by_successors(block, entering)
            awaited = after.new_child(entering[block])
            for op in reversed(block.ops):
                if op.function is None:
                    self._op(op, awaited)
        return entering[blocks[0]] if blocks else {}

    def _op(self, op: Op, awaited: Awaited) -> None:
        ends: Ends = (op,)
        if starts := op.fact(Starts):
            ends = self.ends[op] = _earliest(awaited.get(handle, ()) for handle in starts.handles)
        if op.regions:
            self._regions(op, ends, awaited)
        for fact in op.facts:
            if isinstance(fact, Awaits) and ends and not fact.inside and op not in self._partial:
                awaited[fact.handle] = _earliest([ends, awaited.get(fact.handle, ())])
            elif isinstance(fact, Enrols) and fact.group in awaited:
                awaited[fact.handle] = _earliest([awaited[fact.group], awaited.get(fact.handle, ())])

    def _regions(self, op: Op, ends: Ends, awaited: Awaited) -> None:
        is_task = op in self.ends
        joined = {fact.handle: ends for fact in op.facts if isinstance(fact, Awaits) and ends}
        after: Awaited = ChainMap() if is_task else awaited.new_child(joined)
        inside = [self.region(region, after) for region in op.regions]
        if op.runs is Runs.ONCE and not is_task and (op.results or len(inside) > 1):  # a lone region may be skipped
            awaited.update(_in_all(inside))


def _earliest(choices: Iterable[Ends]) -> Ends:
    return min(filter(None, choices), key=lambda ends: max(op.end for op in ends), default=())


def _in_all(paths: Sequence[dict[object, Ends]]) -> dict[object, Ends]:
    shared = [handle for handle in paths[0] if all(handle in path for path in paths)]
    return {handle: tuple(dict.fromkeys(op for path in paths for op in path[handle])) for handle in shared}


def _awaited_by_successors(block: Block, entering: dict[Block, dict[object, Ends]]) -> dict[object, Ends]:
    """Only blocks that `block` dominates count, because what a task uses must be in scope where it ends."""
    if not block.successors:
        return {}
    join = _next_join(block)
    found = dict(entering[join]) if join else {}
    if all(arm in entering and set(arm.predecessors) == {block} for arm in block.successors):
        found |= _in_all([entering[arm] for arm in block.successors])
    return found


def _next_join(block: Block) -> Block | None:
    """The nearest block that runs exactly once for each run of this one, and after it."""
    reach, last = 0, block
    for following in block.region[block.rank + 1 :]:
        ranks = [successor.rank for successor in last.successors]
        if not ranks or min(ranks) <= block.rank or any(p.rank < block.rank for p in following.predecessors):
            return None
        reach, last = max(reach, *ranks), following
        if reach == following.rank and following.loops == block.loops:
            return following
    return None


def _partial_waits(ops: Iterable[Op]) -> set[Op]:
    """The ops that await one task of a handle while others may be running. Which one has ended cannot be told."""
    running: dict[object, list[Op]] = {}
    partial = set()
    for op in ops:
        for fact in op.facts:
            if isinstance(fact, Starts):
                for handle in fact.handles:
                    running.setdefault(handle, []).append(op)
            elif isinstance(fact, Awaits) and fact.one and (tasks := running.get(fact.handle)):
                started = tasks[-1].block
                repeats = any(loop not in op.block.loops for loop in started.loops)
                if repeats or len(tasks) > 1:
                    partial.add(op)
                if not repeats and op.block.start <= started.start <= op.block.end:
                    tasks.pop()
    return partial


def lasts_until(block: Block, ends: Ends) -> bool:
    """Whether what is defined in `block`, and used by a task, is still in scope wherever that task ends."""
    owner = block.op if block.op and block.op.function is None and block.op.parent else None
    return bool(ends) and (owner is None or all(owner.start < end.start < owner.end for end in ends))


def is_over(ends: Ends, position: int) -> bool:
    """Whether a task has ended by this position, which comes after its own."""
    if ends and all(end.end < position for end in ends):
        return True
    return any(end.end < position <= _dominated_until(end.block) for end in ends)


def _dominated_until(block: Block) -> int:
    """The end of the stretch of blocks that control enters only through this one."""
    last = block
    for following in block.region[block.rank + 1 :]:
        if any(p.rank < block.rank for p in following.predecessors):
            break
        last = following
    return last.end


def may_hide_buffer(value: Value) -> bool:
    """A number cannot, and nor can the token of a task or of a call, which only says when work has ended."""
    op = value.op
    if value.type.is_number:
        return False
    return not (op and (op.fact(Starts) or op.fact(Call)) and value.type.text.endswith("async.token"))


def used_by(task: Op, function: Function) -> Iterator[Value]:
    """The values from outside that the task, or an op in it, has as operands."""
    steps = function.steps
    yield from task.operands
    first = bisect_right(function.step_positions, task.start)
    for step, op in steps[first : bisect_right(function.step_positions, task.end)]:
        if step <= Step.ENTER:
            yield from (value for value in op.operands if value.position < task.start)
