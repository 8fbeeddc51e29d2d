"""Whether two places may share an element while both exist.

The younger of two roots is replaced by each of its sources until both places lie in one root. New memory has no
sources, so it is apart from all that is older. Two arguments of one block are compared edge by edge, which shows that
buffers stay apart however a loop swaps them.
"""

from collections.abc import Iterator

from .places import Key, Place, Root

Pair = tuple[Place, Place]


class Aliases:
    def __init__(self, loop_starts: dict[object, int]) -> None:
        self._loop_starts = loop_starts  # for each join that heads a loop, where that loop starts in the input
        self._apart: set[tuple[Key, Key]] = set()

    def overlap(self, a: Place, b: Place) -> bool:
        if a.root is b.root:
            return a.meets(b)
        pending, seen = [(a, b)], set()
        while pending:
            a, b = pending.pop()
            if a.root is b.root:
                if a.meets(b):
                    return True
            elif (pair := (a.key, b.key)) not in seen and pair not in self._apart:
                seen.add(pair)
                pending += self._earlier(a, b) if _is_younger(a.root, b.root) else self._earlier(b, a)
        self._apart |= seen
        return False

    def _earlier(self, young: Place, old: Place) -> Iterator[Pair]:
        root = young.root
        if root.is_opaque:
            return
        if root.join is not None and root.join is old.root.join:
            yield from ((source, old.root.sources[edge]) for edge, source in root.sources.items())
        elif root.equal_on and root.equal_on[0].root is old.root:
            # Where the addresses agree, `old` is the other buffer. Where they do not, it is not that buffer.
            other, (if_equal, otherwise) = root.equal_on[1], root.sources.values()
            yield if_equal, other
            if otherwise.root is not other.root:
                yield otherwise, old
        else:
            if root.join in self._loop_starts:
                old = old.steadied(self._loop_starts[root.join])  # a source may be from an earlier trip
            yield from ((source, old) for source in root.sources.values())

    def are_pairwise_apart(self, cohort: list[Root]) -> bool:
        """For roots of one join. It is quick where each edge brings new buffers, or these same ones in any order."""
        own = set(cohort)
        for edge in cohort[0].sources:
            places = [root.sources[edge] for root in cohort]
            if len({place.key for place in places}) < len(places):
                return False
            kinds = [_kind(place, own, cohort[0].born) for place in places]
            if len(set(kinds) - {"new"}) > 1 or not self._are_apart(
                [p for p, k in zip(places, kinds, strict=True) if k != "own"]
            ):
                return False
        return True

    @staticmethod
    def _are_apart(places: list[Place]) -> bool:
        """Whole allocations are, and so are members of an arena whose bytes lie end to end or further."""
        spans: dict[Root, list[tuple[int, int]]] = {}
        for place in places:
            box = place.outline
            start, size = (box.offsets[0], box.sizes[0]) if box and box.strides == (1,) else (0, 2**63)
            if place.root.sources or not (isinstance(start, int) and isinstance(size, int)):
                return False
            spans.setdefault(place.root, []).append((start, start + size))
        return all(a[1] <= b[0] for own in map(sorted, spans.values()) for a, b in zip(own, own[1:], strict=False))  # noqa: RUF007


def _kind(place: Place, cohort: set[Root], joined: int) -> str:
    if place.root in cohort and len(place.enclosing) == 1:
        return "own"
    return "new" if place.root.born > joined else "old"


def _is_younger(a: Root, b: Root) -> bool:
    """Of two results of one call, the later may look into the earlier."""
    return a.born > b.born or (a.born == b.born and not any(source.root is a for source in b.sources.values()))
