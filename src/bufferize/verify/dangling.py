"""Checks that no memref is used after the allocation that it may point into has been freed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..program.facts import Runs
from ..program.graph import Block, Op
from .rejection import RejectedError
from .tokens import Coverage, Name, Token


class Free(NamedTuple):
    op: Op
    name: Name
    token: Token


def check_uses(names: Sequence[Name], frees: Sequence[Free], own_frees: Iterable[tuple[Op, Name]]) -> None:
    """A name that holds its own token is safe. Any other is compared with the frees in its family while it lives."""
    followers: dict[Name, list[Name]] = {}
    for name in names:
        for source in name.sources.values():
            followers.setdefault(source, []).append(name)
    managed = _spread([name for name in names if name.is_managed], followers)
    for op, name in own_frees:
        if name in managed:
            raise RejectedError(op, "frees a buffer that is freed for the program too")
    neighbours = {n: [*followers.get(n, ()), *(s for s in n.sources.values() if s in managed)] for n in managed}
    family_frees: dict[Name, list[Free]] = {}
    for free in frees:
        if free.name not in family_frees:
            shared: list[Free] = []
            for relative in _spread([free.name], neighbours):
                family_frees[relative] = shared
        family_frees[free.name].append(free)
    coverage = Coverage()
    for name, candidates in family_frees.items():
        if name.unsure_uses:
            _check_name(name, candidates, coverage)


def _spread(starts: list[Name], neighbours: dict[Name, list[Name]]) -> dict[Name, None]:
    found = dict.fromkeys(starts)
    while starts:
        for other in neighbours.get(starts.pop(), ()):
            if other not in found:
                found[other] = None
                starts.append(other)
    return found


def _check_name(name: Name, frees: list[Free], coverage: Coverage) -> None:
    uses = sorted(name.unsure_uses, key=_start)
    horizon = max(next((loop.end for loop in op.block.loops if loop.start > name.born), op.start) for op in uses)
    first = bisect_right(frees, name.born, key=lambda free: free.op.start)
    for number in range(first, bisect_left(frees, horizon, key=lambda free: free.op.start)):
        free = frees[number]
        if (user := _later_use(free.op, name, uses, horizon)) and coverage.covers(free.token, name):
            raise RejectedError(user, f"uses a buffer that may have been freed at {free.op.location}")


def _start(op: Op) -> int:
    return op.start


def _use_between(uses: list[Op], after: int, until: int) -> Op | None:
    number = bisect_right(uses, after, key=_start)
    return uses[number] if number < len(uses) and uses[number].start <= until else None


def _later_use(op: Op, name: Name, uses: list[Op], horizon: int) -> Op | None:
    """A use that control can reach from the op without defining the name anew."""
    while True:
        found = _use_between(uses, op.end, op.block.end) or _use_in_successors(op.block, name, uses, horizon)
        parent = op.parent
        if found or parent is None or name.born > parent.start:
            return found
        if parent.runs not in (Runs.ONCE, Runs.SEALED) and (found := _use_between(uses, parent.start, parent.end)):
            return found
        op = parent


def _use_in_successors(start: Block, name: Name, uses: list[Op], horizon: int) -> Op | None:
    pending, seen = list(start.successors), {name.block}
    while pending:
        block = pending.pop()
        if block not in seen and block.start <= horizon:
            if found := _use_between(uses, block.start, block.end):
                return found
            seen.add(block)
            pending += block.successors
    return None
