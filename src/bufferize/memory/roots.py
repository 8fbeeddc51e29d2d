"""The memrefs that ownership follows, and how they relate.

    %a = memref.alloc                   a root
    %v = memref.subview %a              no root: a use of %v is a use of %a
    %r = arith.select %c, %v, %b        a root with the sources %a and %b; all three are one family

A family is a set of roots that sources connect. Only within one can two roots have the same address.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..program.graph import Block, Op, Value
from ..program.reach import spread

ALONE = -1  # the family of a root that has no relatives


@dataclass(slots=True, eq=False, repr=False)
class Root:
    """A memref that is not a view of another: an allocation, an argument, or a choice among other roots."""

    value: Value | None  # the root of a pool has none
    block: Block
    position: int = 0
    mlir: Any = None
    sources: Sequence[Root] = ()  # the roots whose memory it may be
    followers: list[Root] = field(default_factory=list)  # the roots that have it as a source
    users: list[Op] = field(default_factory=list)
    allocated: bool = False  # it starts out owning heap memory, or may
    unmanaged: bool = False  # the program frees it, or lets it go where we cannot follow
    by_hand: bool = False  # the program has a free for it, or has marked it as its own to free
    freed: bool = False  # the program may free it, or what it becomes
    consumed_by: Op | None = None  # the program frees it there, whichever buffer it is by then
    tracked: bool = False  # it may own memory that we free, or point into some
    borrows: bool = False  # it may point into memory that another root owns
    owns_since: int = 0  # any memory that it owns was allocated at this position or later
    pinned: bool = False  # it lives to the end of its block
    shifted: Op | None = None  # a view of it that hides its address
    returned: bool = False
    pools: tuple[Root, ...] = ()  # the roots of the pools that it may lie in
    family: int = ALONE  # a number that the tracked roots of one family share


def with_sources(roots: Iterable[Root]) -> Iterator[Root]:
    """The roots, and all that they may be."""
    return spread(roots, lambda root: root.sources)


def with_followers(roots: Iterable[Root]) -> Iterator[Root]:
    """The roots, and all that they may become."""
    return spread(roots, lambda root: root.followers)


def find_families(roots: Sequence[Root]) -> None:
    """Mark the roots that ownership has to follow, and group those that may point to the same memory."""
    owners = [root for root in roots if root.allocated and not root.unmanaged]
    for root in with_followers([owner for owner in owners if owner.followers]):
        root.tracked = True
    for owner in owners:
        owner.tracked = True
    for number, owner in enumerate(owners):
        if owner.family == ALONE and (owner.sources or owner.followers):
            for root in spread([owner], _tracked_relatives):
                root.family = number


def _tracked_relatives(root: Root) -> list[Root]:
    return [other for other in (*root.sources, *root.followers) if other.tracked]
