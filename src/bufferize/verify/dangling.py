"""Checks that no memref is used after the allocation that it may point into has been freed.

    %r = arith.select %c, %a, %x
    memref.dealloc %a
    memref.load %r                      rejected: r holds no token, and the free may have been of its memory

A name that holds its own token is safe. Any other is compared with the frees in its family while it lives,
but for those of memory that is younger than itself.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from ..program.facts import Runs
from ..program.graph import Block, Op
from ..program.positions import horizon, spread_greatest
from ..program.reach import spread
from .coverage import Coverage
from .rejection import RejectedError
from .tokens import Name, Token


class Release(NamedTuple):
    """A free that we added, and the token that it used up."""

    op: Op
    name: Name
    token: Token


def check_uses(names: Sequence[Name], releases: Sequence[Release], own_frees: Iterable[tuple[Op, Name]]) -> None:
    relatives = _managed_relatives(names)
    for op, name in own_frees:
        if name in relatives or name.is_managed:
            raise RejectedError(op, "frees a buffer that is freed for the program too")
    families: list[tuple[list[Name], list[Release]]] = []
    in_family: dict[Name, list[Release]] = {}  # the members of a family share one list
    for release in releases:
        if release.name not in in_family and (release.name in relatives or release.name.unsure_uses):
            members = list(spread([release.name], lambda name: relatives.get(name, ())))
            families.append(([name for name in members if name.unsure_uses], []))
            in_family |= dict.fromkeys(members, families[-1][1])
        if release.name in in_family:
            in_family[release.name].append(release)
    for unsure, frees in families:
        if unsure:
            _check_family(unsure, frees)


def _managed_relatives(names: Sequence[Name]) -> dict[Name, list[Name]]:
    """The names that may point into memory that we free, each with its sources and followers that may too, if any."""
    followers: dict[Name, list[Name]] = {}
    for name in names:
        for source in name.sources.values():
            followers.setdefault(source, []).append(name)
    relatives: dict[Name, list[Name]] = {}
    for name in spread((name for name in followers if name.is_managed), lambda name: followers.get(name, ())):
        for follower in followers.get(name, ()):
            relatives.setdefault(name, []).append(follower)
            relatives.setdefault(follower, []).append(name)
    return relatives


def _check_family(names: list[Name], releases: list[Release]) -> None:
    """Takes the names from the oldest on, so that the frees that could concern one only grow in number."""
    coverage, since = Coverage(), _first_positions(release.token for release in releases)
    waiting = sorted(enumerate(releases), key=lambda pair: -since[pair[1].token])
    old_enough: list[tuple[int, int, Release]] = []  # a heap, by the position of the free
    for name in sorted(names, key=lambda name: name.born):
        while waiting and since[waiting[-1][1].token] <= name.born:
            number, release = waiting.pop()
            heappush(old_enough, (release.op.start, number, release))
        uses = sorted(name.unsure_uses, key=_start)
        last = max(horizon(op, name.born) for op in uses)
        during = []
        while old_enough and old_enough[0][0] < last:
            if (entry := heappop(old_enough))[0] > name.born:
                during.append(entry)
        for entry in during:
            heappush(old_enough, entry)
            op, _, token = entry[2]
            if (user := _later_use(op, name, uses, last)) and coverage.covers(token, name):
                raise RejectedError(user, f"uses a buffer that may have been freed at {op.location}")


def _first_positions(tokens: Iterable[Token]) -> dict[Token, int]:
    """For each token, the earliest birth of all that it may be. No name that is older points into its allocation."""
    wholes: dict[Token, list[Token]] = {}
    births = {}
    for token in spread(tokens, lambda token: token.parts.values()):
        births[token] = -token.born
        for part in token.parts.values():
            wholes.setdefault(part, []).append(token)
    return {token: -birth for token, birth in spread_greatest(births, lambda part: wholes.get(part, ())).items()}


def _start(op: Op) -> int:
    return op.start


def _use_between(uses: list[Op], after: int, until: int) -> Op | None:
    number = bisect_right(uses, after, key=_start)
    return uses[number] if number < len(uses) and uses[number].start <= until else None


def _later_use(op: Op, name: Name, uses: list[Op], last: int) -> Op | None:
    """A use that control can reach from the op without defining the name anew."""
    while True:
        found = _use_between(uses, op.end, op.block.end) or _use_in_successors(op.block, name, uses, last)
        parent = op.parent
        if found or parent is None or name.born > parent.start:
            return found
        if parent.runs not in (Runs.ONCE, Runs.SEALED) and (found := _use_between(uses, parent.start, parent.end)):
            return found
        op = parent


def _use_in_successors(start: Block, name: Name, uses: list[Op], last: int) -> Op | None:
    pending, seen = list(start.successors), {name.block}
    while pending:
        block = pending.pop()
        if block not in seen and block.start <= last:
            if found := _use_between(uses, block.start, block.end):
                return found
            seen.add(block)
            pending += block.successors
    return None
