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

ALONE = -1  # the family of a root that has no relatives


class Root:
    """A memref that is not a view of another: an allocation, an argument, or a choice among other roots."""

    __slots__ = (
        "allocated", "block", "borrows", "by_hand", "consumed_by", "family", "followers", "freed", "mlir", "owns_since",
        "pinned", "pools", "position", "returned", "shifted", "sources", "tracked", "unmanaged", "users", "value",
    )  # fmt: skip

    def __init__(self, value: Value | None, block: Block) -> None:
        """The root of a pool has no value."""
        self.value, self.block = value, block
        self.position = value.position if value else 0
        self.mlir: Any = value.mlir if value else None
        self.sources: Sequence[Root] = ()  # the roots whose memory it may be
        self.followers: list[Root] = []  # the roots that have it as a source
        self.users: list[Op] = []
        self.allocated = False  # it starts out owning heap memory, or may
        self.unmanaged = False  # the program frees it, or lets it go where we cannot follow
        self.by_hand = False  # the program has a free for it, or has marked it as its own to free
        self.freed = False  # the program may free it, or what it becomes
        self.consumed_by: Op | None = None  # the program frees it there, whichever buffer it is by then
        self.tracked = False  # it may own memory that we free, or point into some
        self.borrows = False  # it may point into memory that another root owns
        self.owns_since = 0  # any memory that it owns was allocated at this position or later
        self.pinned = False  # it lives to the end of its block
        self.shifted: Op | None = None  # a view of it that hides its address
        self.returned = False
        self.pools: tuple[Root, ...] = ()  # the roots of the pools that it may lie in
        self.family = ALONE  # a number that the tracked roots of one family share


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
