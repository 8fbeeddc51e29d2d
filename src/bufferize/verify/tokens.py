"""The right to free an allocation, and the buffers that it may be the right to.

Each allocation has exactly one token. It is made with the allocation, travels with a memref along control flow, may be
handed to another memref of the same address, and is used up by the free.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..program.graph import Block, Op

Flag = int  # a formula; equal formulas have equal numbers
FALSE, TRUE = 0, 1


class Formulas:
    def __init__(self) -> None:
        self._numbers: dict[object, Flag] = {}

    def atom(self, key: object) -> Flag:
        return self._numbers.setdefault(key, len(self._numbers) + 2)

    def both(self, a: Flag, b: Flag) -> Flag:
        low, high = sorted((a, b))
        return FALSE if low == FALSE else high if low == TRUE else self.atom(("and", low, high))

    def either(self, a: Flag, b: Flag) -> Flag:
        low, high = sorted((a, b))
        return high if low == FALSE else TRUE if low == TRUE else self.atom(("or", low, high))

    def negated(self, a: Flag) -> Flag:
        return TRUE - a if a <= TRUE else self.atom(("not", a))

    def same(self, a: Name, b: Name) -> Flag:
        return self.atom(frozenset((a, b)))


class Name:
    """A value that may point into an allocation, and is no view of another. It is new memory, or one of `sources`."""

    join: object = None  # the block or op at which `sources` has one entry for each edge
    is_used = False  # at some point where it is not known to hold its own token
    is_managed = False  # it has held a token

    def __init__(self, born: int, block: Block) -> None:
        self.born, self.block = born, block
        self.sources: dict[object, Name] = {}
        self.owning_edges: set[object] = set()  # those on which it surely arrives with its token
        self.unsure_uses: list[Op] = []  # at which it is not known to hold its own token


class Token:
    """Held where `flag` is true. It is the token of `name`, or one of `parts`, but never that of `excluded`."""

    name: Name | None = None
    join: object = None
    excluded: Name | None = None

    def __init__(self, flag: Flag, born: int, parts: dict[object, Token] | None = None) -> None:
        self.flag, self.born, self.parts = flag, born, {} if parts is None else parts


class Coverage:
    def __init__(self) -> None:
        self._clear: set[tuple[Token, Name]] = set()

    def covers(self, token: Token, name: Name) -> bool:
        """Whether the token may be that of the allocation into which the name points."""
        pending, seen = [(token, name)], set()
        while pending:
            token, name = pair = pending.pop()
            if token.name is name:
                return True
            if token.excluded is not name and pair not in seen and pair not in self._clear:
                seen.add(pair)
                pending += _earlier(token, name)
        self._clear |= seen
        return False


def _earlier(token: Token, name: Name) -> Iterator[tuple[Token, Name]]:
    # A name that arrives with its own token cannot point into the allocation of another token that is held.
    borrowed = {edge: source for edge, source in name.sources.items() if edge not in name.owning_edges}
    if token.join is not None and token.join is name.join:
        yield from ((part, borrowed[edge]) for edge, part in token.parts.items() if edge in borrowed)
    elif name.born > token.born or (name.born == token.born and not token.parts):
        yield from ((token, source) for source in borrowed.values())
    else:
        yield from ((part, name) for part in token.parts.values())
