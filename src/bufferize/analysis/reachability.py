"""Which positions control can reach from an op, before a given value is defined anew.

    scf.if %c { A } else { B }
    C

From A, the stretch of B is skipped and that of C is reached. In a loop, all of the loop is reached.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from ..program.facts import Runs
from ..program.graph import Block, Op, Value
from ..program.positions import FOREVER

Stretch = tuple[int, int]  # the first and the last position


class Reachability:
    def __init__(self) -> None:
        self._forks: dict[Block, Block | None] = {}
        self._exits: dict[tuple[Value, Op], Op] = {}

    def stretches(
        self, op: Op, successor: Block | None, value: Value, last: int, may_step: Callable[[], bool]
    ) -> Iterator[Stretch]:
        """Stretches that cover all uses of `value` that can run from `op` on, up to the position `last`.

        With a `successor`, only that edge of `op` is taken. `may_step` is asked before each block is searched, and once
        it says no, everything counts as reached.
        """
        start, block = op.start, op.block
        for loop in block.loops:
            if loop.start > value.position and (outer := _structured_loop(block, loop.start)):
                start, block, successor = outer.start, outer.block, None
                break
        while start <= last:
            fork = self._fork(block)
            if fork is None or (fork.op and value.position > fork.op.start and len(fork.region) == 1):
                yield start, fork.end if fork else FOREVER
                return
            yield start, fork.end
            if len(fork.region) > 1:
                yield from _through_branches(fork, successor if fork is op.block else None, value, last, may_step)
            assert fork.op is not None
            if value.position > fork.op.start or fork.op.function:
                return
            left = self._last_left_unused(fork.op, value)
            start, block = left.end, left.block

    def _last_left_unused(self, op: Op, value: Value) -> Op:
        """The outermost branch whose end the end of `op` leads to with no use of the value on the way.

        All the arms of a deep nest leave it the same way, so that way is walked once.
        """
        path = []
        while (value, op) not in self._exits:
            path.append((value, op))
            fork = self._fork(op.block)
            if not (fork and fork.op and _is_arm_below(fork, value) and _next_use_is_past(value, op.end, fork.end)):
                break
            op = fork.op
        found = self._exits.get((value, op), op)
        self._exits.update(dict.fromkeys(path, found))
        return found

    def _fork(self, block: Block) -> Block | None:
        """The nearest block round this one, or itself, after whose end comes code that it does not simply lead to."""
        path, found = [], block
        while found not in self._forks and not _is_fork(found):
            path.append(found)
            if found.op is None or found.op.function or found.op.parent is None:
                self._forks[found] = None
                break
            found = found.op.block
        fork = self._forks.get(found, found)
        self._forks.update(dict.fromkeys(path, fork))
        return fork


def _is_fork(block: Block) -> bool:
    op = block.op
    return len(block.region) > 1 or bool(op and op.runs is Runs.ONCE and block.region is not op.regions[-1])


def _is_arm_below(block: Block, value: Value) -> bool:
    """Whether the block is a whole region of an op that comes after the value's definition."""
    op = block.op
    return bool(op and len(block.region) == 1 and not op.function and value.position <= op.start)


def _next_use_is_past(value: Value, first: int, last: int) -> bool:
    number = bisect_left(value.uses, first, key=lambda use: use.op.start)
    return number < len(value.uses) and value.uses[number].op.start > last


def _structured_loop(block: Block, start: int) -> Op | None:
    """The op whose regions are the loop that starts there, unless that loop is made of branches."""
    op = block.op
    while op and op.start >= start:
        op = op.parent
    return op if op and op.start == start - 1 and op.runs in (Runs.REPEATEDLY, Runs.IN_PARALLEL) else None


def _through_branches(
    block: Block, successor: Block | None, value: Value, last: int, may_step: Callable[[], bool]
) -> Iterator[Stretch]:
    pending, seen = [successor] if successor else list(block.successors), {value.block}
    while pending:
        block = pending.pop()
        if block in seen or block.start > last:
            continue
        if not may_step():
            yield 0, FOREVER
            return
        seen.add(block)
        yield block.start, block.end
        pending += block.successors
