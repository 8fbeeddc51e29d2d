"""Names, which may point into allocations, and tokens, which are the right to free them.

    %a = memref.alloc                   the name a, which holds a new token
    %v = memref.subview %a              the name a again
    %r = arith.select %c, %v, %x        the name r, with the sources a and x, and no token

Each allocation has exactly one token. It is made with the allocation, travels with a memref along control flow, may be
handed to another memref of the same address, and is used up by the free.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any

from ..program.graph import Block, Op, Value
from ..program.reach import spread
from .formulas import Formula

_NONE: Mapping[Any, Any] = {}


class Name:
    """A value that may point into an allocation, and is no view of another. It is new memory, or one of `sources`."""

    __slots__ = ("block", "born", "is_managed", "join", "may_be_static", "owning_edges", "sources", "unsure_uses")

    def __init__(self, born: int, block: Block, sources: Sequence[Name]) -> None:
        self.born, self.block = born, block
        self.sources: Mapping[object, Name] = dict(enumerate(sources)) if sources else _NONE
        self.join: object = None  # the block or op at which `sources` has one entry for each edge
        self.owning_edges: Container[object] = ()  # those on which it surely arrives with its token
        self.is_managed = False  # it has held a token
        self.may_be_static = False  # it may be neither new nor one of its sources, as a global is
        self.unsure_uses: list[Op] = []  # at which it is not known to hold its own token


class Token:
    """Held where `flag` is true. It is the token of `name`, or one of `parts`, but never that of `excluded`."""

    __slots__ = ("born", "excluded", "flag", "join", "name", "parts")

    def __init__(self, flag: Formula, born: int, parts: dict[object, Token], name: Name | None = None) -> None:
        self.flag, self.born, self.parts, self.name = flag, born, parts, name
        self.join: object = None  # the block or op at which `parts` has one entry for each edge
        self.excluded: Name | None = None


class Names:
    def __init__(self) -> None:
        self.of: dict[Value, Name] = {}
        self.all: list[Name] = []

    def among(self, values: Iterable[Value]) -> list[Name]:
        return [self.of[value] for value in values if value in self.of]

    def new(self, value: Value, sources: Sequence[Name] = ()) -> Name:
        name = self.of[value] = self.any_of(sources, value)
        return name

    def any_of(self, sources: Sequence[Name], at: Value) -> Name:
        """A name that no value has, born with the value `at`."""
        self.all.append(name := Name(at.position, at.block, sources))
        return name


def with_sources(names: Iterable[Name]) -> set[Name]:
    """The names, and all that they may be."""
    return set(spread(names, lambda name: name.sources.values()))
