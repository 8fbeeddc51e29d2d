"""Whether two places may share an element while both exist.

The younger of two roots is replaced by each of its sources until both places lie in one root. New memory has no
sources, so it is apart from all that is older. Two arguments of one block are compared edge by edge, which shows that
buffers stay apart however a loop swaps them.
"""

from collections.abc import Iterator
from itertools import pairwise

from .merges import is_merged
from .places import Key, Parts, Place, Root

Pair = tuple[Place, Place]


class Aliases:
    def __init__(self, loop_starts: dict[object, int]) -> None:
        self._loop_starts = loop_starts  # for each join that heads a loop, where that loop starts in the input
        self._apart: set[tuple[Key, Key]] = set()

    def overlap(self, a: Place, b: Place) -> bool:
        if a.root is b.root:
            return a.meets(b)
        if not (_may_be(a, b) and _may_be(b, a)):
            return False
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

    def stays_in(self, place: Place, parts: Parts, home: Place) -> bool:
        """Whether all that a place of a younger root may be is apart from `home`, or lies in these parts of it."""
        old, arrivals, roots, seen = home.root, [], [place.root], {place.root}
        for root in roots:
            if root.born <= old.born or root.is_opaque:
                return False
            if root.join in self._loop_starts:  # a source may be from an earlier trip
                parts = Parts(part for part in parts.places.values() if part.is_steady(self._loop_starts[root.join]))
            for source in root.sources.values():
                if source.root is old:
                    arrivals.append(source)
                elif source.root not in seen and (source.root.born > old.born or self.overlap(source, home)):
                    seen.add(source.root)
                    roots.append(source.root)
        return all(map(parts.contain, arrivals))

    def _earlier(self, young: Place, old: Place) -> Iterator[Pair]:
        root = young.root
        if root.is_opaque:
            return
        if root.join is not None and root.join is old.root.join:
            if root.family is not old.root.family or not root.family.cohorts.are_apart(root.join):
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


class Cohorts:
    """The roots of each join. Shows that those of one join are all apart, without comparing them pair by pair.

    They are if every edge brings different buffers: allocations, or roots of one join that are apart in their turn.
    That join may be this one again, as in a loop that hands its buffers round.
    """

    def __init__(self) -> None:
        self.members: dict[object, list[Root]] = {}
        self._doubtful: set[object] | None = None

    def are_apart(self, join: object) -> bool:
        if self._doubtful is None:
            self._doubtful = self._find_doubtful()
        return join not in self._doubtful

    def _find_doubtful(self) -> set[object]:
        pending: list[object] = []
        dependents: dict[object, list[object]] = {}
        for join, cohort in self.members.items():
            if any(root.sources.keys() != cohort[0].sources.keys() for root in cohort):
                pending.append(join)
                continue
            for edge in cohort[0].sources if len(cohort) > 1 else ():
                places = [root.sources[edge] for root in cohort]
                joined = [place for place in places if place.root.sources]
                if not (self._are_of_one_join(joined) and _are_apart_allocations(places, joined)):
                    pending.append(join)
                elif len(joined) > 1:
                    dependents.setdefault(joined[0].root.join, []).append(join)
        doubtful = set(pending)
        while pending:
            found = set(dependents.pop(pending.pop(), ())) - doubtful
            doubtful |= found
            pending += found
        return doubtful

    def _are_of_one_join(self, places: list[Place]) -> bool:
        """Whether they lie in different members of one cohort."""
        roots = {place.root for place in places}
        return len(roots) == len(places) and all(
            root.join is places[0].root.join and root.join in self.members and root.family.cohorts is self
            for root in roots
        )


def _are_apart_allocations(places: list[Place], joined: list[Place]) -> bool:
    """For the places that have no sources, which must be newer than the `joined` ones.

    Whole allocations are apart, and so are members of an arena whose bytes lie end to end or further.
    """
    since = max((place.root.born for place in joined), default=-1)
    spans: dict[Root, list[tuple[int, int]]] = {}
    for place in (place for place in places if not place.root.sources):
        box = place.outline
        start, size = (box.offsets[0], box.sizes[0]) if box and box.strides == (1,) else (0, 2**63)
        if place.root.born <= since or not (isinstance(start, int) and isinstance(size, int)):
            return False
        spans.setdefault(place.root, []).append((start, start + size))
    return all(a[1] <= b[0] for own in spans.values() for a, b in pairwise(sorted(own)))


def _may_be(place: Place, other: Place) -> bool:
    """For places of two roots. Memory with no sources is only ever the other if it is among the sources of that."""
    return bool(place.root.sources) or (bool(other.root.sources) and is_merged(place, other.root.born))


def _is_younger(a: Root, b: Root) -> bool:
    """Of two results of one call, the later may look into the earlier."""
    return a.born > b.born or (a.born == b.born and not any(source.root is a for source in b.sources.values()))
