"""Asks whether freeing with a token may take the memory from under a name.

    %a = memref.alloc
    %r = arith.select %c, %a, %x        the token of a covers r
    OFFERS %a, %r                       what a keeps does not, as it keeps the token only where r is elsewhere

Both are followed back in time until they meet at one allocation or are shown to differ. A step back replaces the token
by its parts, or the name by its sources. Either can lose a fact that the other would keep, so where both are allowed,
the second is tried if the first leads to a meeting.
"""

from collections.abc import Iterator

from .tokens import Name, Token

Pair = tuple[Token, Name]
Way = list[Pair]  # a pair is clear if all of these are


class Coverage:
    def __init__(self) -> None:
        self._clear: set[Pair] = set()

    def covers(self, token: Token, name: Name) -> bool:
        """Whether the token may be that of the allocation into which the name points."""
        start = token, name
        untried, pending = {start: _ways_back(token, name)}, [start]
        taken: dict[Pair, Way] = {}
        relying: dict[Pair, list[tuple[Pair, Way]]] = {}
        met: set[Pair] = set()
        while pending:
            pair = pending.pop()
            way = next(filter(met.isdisjoint, untried[pair]), None)
            if way is None:
                met.add(pair)
                for later, failed in relying.pop(pair, ()):
                    if taken.get(later) is failed:
                        del taken[later]
                        pending.append(later)
                continue
            taken[pair] = way
            for earlier in way:
                relying.setdefault(earlier, []).append((pair, way))
                if earlier not in untried and earlier not in self._clear:
                    untried[earlier] = _ways_back(*earlier)
                    pending.append(earlier)
        self._clear.update(taken)
        return start in met


def _excludes(token: Token, name: Name) -> bool:
    """What is left after several offers is the token of none of their heirs."""
    while token.excluded is not None and token.excluded is not name:
        token = token.parts[0]
    return token.excluded is name


def _ways_back(token: Token, name: Name) -> Iterator[Way]:
    if token.name is name:
        return
    # A name that arrives with its own token cannot point into the allocation of another token that is held.
    borrowed = {edge: source for edge, source in name.sources.items() if edge not in name.owning_edges}
    if _excludes(token, name):
        yield []
    elif token.join is not None and token.join is name.join:
        yield [(part, borrowed[edge]) for edge, part in token.parts.items() if edge in borrowed]
    else:
        is_younger = _is_younger(name, token)
        if is_younger or _may_lead_to_excluded(name, token):
            yield [(token, source) for source in borrowed.values()]
        if not is_younger:
            yield [(part, name) for part in token.parts.values()]


def _is_younger(name: Name, token: Token) -> bool:
    return name.born > token.born or (name.born == token.born and not token.parts)


def _may_lead_to_excluded(name: Name, token: Token) -> bool:
    return token.excluded is not None and name.join is None and name.born > token.excluded.born
