"""The memrefs that ownership follows, and how they relate.

    %a = memref.alloc                   a root
    %v = memref.subview %a              no root: a use of %v is a use of %a
    %r = arith.select %c, %v, %b        a root with the sources %a and %b; all three are one family

A family is a set of roots that sources connect. Only within one can two roots have the same address.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..program.graph import Block, Op, Value
from ..program.reach import spread


class Root:
    """A memref that is not a view of another: an allocation, an argument, or a choice among other roots."""

    allocated = False  # it starts out owning heap memory, or may
    unmanaged = False  # the program frees it, or lets it go where we cannot follow
    by_hand = False  # the program has a free for it, or has marked it as its own to free
    freed = False  # the program may free it, or what it becomes
    consumed_by: Op | None = None  # the program frees it there, whichever buffer it is by then
    tracked = False  # it may own memory that we free, or point into some
    borrows = False  # it may point into memory that another root owns
    pinned = False  # it lives to the end of its block
    shifted: Op | None = None  # a view of it that hides its address
    returned = False
    pools: tuple[Root, ...] = ()  # the roots of the pools that it may lie in
    family: Root  # one root stands for the whole family

    def __init__(self, value: Value | None, block: Block) -> None:
        """The root of a pool has no value."""
        self.value, self.block = value, block
        self.position = value.position if value else 0
        self.mlir: Any = value.mlir if value else None
        self.sources: list[Root] = []  # the roots whose memory it may be
        self.followers: list[Root] = []  # the roots that have it as a source
        self.users: list[Op] = []


def with_sources(roots: Iterable[Root]) -> Iterator[Root]:
    """The roots, and all that they may be."""
    return spread(roots, lambda root: root.sources)


def with_followers(roots: Iterable[Root]) -> Iterator[Root]:
    """The roots, and all that they may become."""
    return spread(roots, lambda root: root.followers)


def find_families(roots: Sequence[Root]) -> None:
    """Mark the roots that ownership has to follow, and group those that may point to the same memory."""
    owners = [root for root in roots if root.allocated and not root.unmanaged]
    for root in with_followers(owners):
        root.tracked = True
    grouped: set[Root] = set()
    for owner in owners:
        if owner not in grouped:
            for root in spread([owner], _tracked_relatives):
                root.family = owner
                grouped.add(root)


def _tracked_relatives(root: Root) -> list[Root]:
    return [other for other in (*root.sources, *root.followers) if other.tracked]
