"""Checks that no memref is used after the allocation that it may point into has been freed.

    %r = arith.select %c, %a, %x
    memref.dealloc %a
    memref.load %r                      rejected: r holds no token, and the free may have been of its memory

A name that holds its own token is safe. Any other is compared with the frees in its family while it lives.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..program.facts import Runs
from ..program.graph import Block, Op
from .coverage import Coverage
from .rejection import RejectedError
from .tokens import Name, Token, spread


class Release(NamedTuple):
    """A free that we added, and the token that it used up."""

    op: Op
    name: Name
    token: Token


def check_uses(names: Sequence[Name], releases: Sequence[Release], own_frees: Iterable[tuple[Op, Name]]) -> None:
    relatives = _managed_relatives(names)
    for op, name in own_frees:
        if name in relatives:
            raise RejectedError(op, "frees a buffer that is freed for the program too")
    in_family: dict[Name, list[Release]] = {}  # the members of a family share one list
    for release in releases:
        if release.name not in in_family:
            shared: list[Release] = []
            for relative in spread([release.name], relatives.__getitem__):
                in_family[relative] = shared
        in_family[release.name].append(release)
    coverage = Coverage()
    for name, candidates in in_family.items():
        if name.unsure_uses:
            _check_name(name, candidates, coverage)


def _managed_relatives(names: Sequence[Name]) -> dict[Name, list[Name]]:
    """Each name that may point into memory that we free, with those of its sources and followers that may too."""
    followers: dict[Name, list[Name]] = {name: [] for name in names}
    for name in names:
        for source in name.sources.values():
            followers[source].append(name)
    managed = spread((name for name in names if name.is_managed), followers.__getitem__)
    return {name: [*followers[name], *(s for s in name.sources.values() if s in managed)] for name in managed}


def _check_name(name: Name, releases: list[Release], coverage: Coverage) -> None:
    uses = sorted(name.unsure_uses, key=_start)
    horizon = max(next((loop.end for loop in op.block.loops if loop.start > name.born), op.start) for op in uses)
    first = bisect_right(releases, name.born, key=lambda release: release.op.start)
    for release in releases[first : bisect_left(releases, horizon, key=lambda release: release.op.start)]:
        if (user := _later_use(release.op, name, uses, horizon)) and coverage.covers(release.token, name):
            raise RejectedError(user, f"uses a buffer that may have been freed at {release.op.location}")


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
