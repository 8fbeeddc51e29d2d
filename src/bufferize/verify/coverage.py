"""Asks whether freeing with a token may take the memory from under a name.

    %a = memref.alloc
    %r = arith.select %c, %a, %x        the token of a covers r
    OFFERS %a, %r                       what a keeps does not, as it keeps the token only where r is elsewhere

Both are followed back in time, the younger first, until they meet at one allocation or are shown to differ.
"""

from collections.abc import Iterator

from .tokens import Name, Token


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
            if not _excludes(token, name) and pair not in seen and pair not in self._clear:
                seen.add(pair)
                pending += _earlier(token, name)
        self._clear |= seen
        return False


def _excludes(token: Token, name: Name) -> bool:
    """What is left after several offers is the token of none of their heirs."""
    while token.excluded is not None and token.excluded is not name:
        token = token.parts[0]
    return token.excluded is name


def _earlier(token: Token, name: Name) -> Iterator[tuple[Token, Name]]:
    # A name that arrives with its own token cannot point into the allocation of another token that is held.
    borrowed = {edge: source for edge, source in name.sources.items() if edge not in name.owning_edges}
    if token.join is not None and token.join is name.join:
        yield from ((part, borrowed[edge]) for edge, part in token.parts.items() if edge in borrowed)
    elif _is_followed_first(name, token):
        yield from ((token, source) for source in borrowed.values())
    else:
        yield from ((part, name) for part in token.parts.values())


def _is_followed_first(name: Name, token: Token) -> bool:
    """The younger goes first, and so does a name that may lead to the one that the token excludes."""
    if token.excluded and name.join is None and name.born > token.excluded.born:
        return True
    return name.born > token.born or (name.born == token.born and not token.parts)
