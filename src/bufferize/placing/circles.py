"""Sorts a loop's rotating state into circles: a buffer that enters one circle never turns up in another.

scf.for ... iter_args(%a, %b, %c, %d) { scf.yield %b, %a, %d, %c }        two circles, {a, b} and {c, d}
"""

from collections import defaultdict
from collections.abc import Iterator

from ..program.reach import spread
from .carried import Carried
from .draft import Draft
from .places import Storage


def circles(rotating: list[Carried], taken_over: list[tuple[Storage, Storage]], draft: Draft) -> list[list[Carried]]:
    """`taken_over` pairs a state with the one whose old buffer it is computed in."""
    if len(rotating) == 1:
        return [rotating]
    states = {carried.storage for carried in rotating}

    def origins(storage: Storage) -> Iterator[Storage]:
        places = () if storage in states else (*storage.sources, *storage.loop_sources)
        return (place.resolved().storage for place in places)

    returned = [(carried.storage, draft.operand(use)[0].storage) for carried in rotating for use in carried.returns]
    passed = spread([storage for _, storage in returned], origins)
    neighbours = defaultdict(list)
    for one, other in (
        *taken_over,
        *returned,
        *((storage, origin) for storage in passed for origin in origins(storage)),
    ):
        neighbours[one].append(other)
        neighbours[other].append(one)
    found: list[list[Carried]] = []
    circle_of: dict[Storage, list[Carried]] = {}
    for carried in rotating:
        if carried.storage not in circle_of:
            found.append([])
            circle_of |= dict.fromkeys(spread([carried.storage], neighbours.__getitem__), found[-1])
        circle_of[carried.storage].append(carried)
    return found
