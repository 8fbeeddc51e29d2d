"""From where on a root's elements may also be those of another root, which saves following each chain of choices.

    scf.for ... iter_args(%m = %b) {            %a counts as merged from here, since the next trip's %m may be %a
      linalg.fill outs(%a)
      %s = arith.select %c, %a, %m
      scf.yield %s
    }

The members of an arena share one root, so each part with a static position has its own answer.
"""

from ..program.positions import FOREVER, spread_greatest
from ..sizes.box_index import BoxIndex
from ..sizes.boxes import Slice, are_apart, is_steady
from .places import Place, Root


class MergedParts:
    """For each part of one root that is another's source, the birth of the oldest root that may be it."""

    def __init__(self) -> None:
        self._since: dict[Slice | None, int] = {}  # None may be anywhere
        self._index: BoxIndex[Slice | None] = BoxIndex()

    def add(self, box: Slice | None, since: int) -> None:
        if box not in self._since:
            self._index.add(box, box)
        self._since[box] = min(since, self._since.get(box, FOREVER))

    def meet(self, box: Slice, position: int) -> bool:
        near = self._index.near(box)
        return any(self._since[part] <= position and not (part and are_apart(box, part)) for part in near)


def note_merges(roots: list[Root]) -> None:
    merged = {root: -root.born for root in roots if root.sources and not root.is_opaque}
    oldest = spread_greatest(merged, lambda root: [s.root for s in root.sources.values() if s.root in merged])
    arrivals = [(source, -oldest[root]) for root in merged for source in root.sources.values()]
    for source, _ in arrivals:
        if source.root.merged_parts is None and _static_outline(source):
            source.root.merged_parts = MergedParts()
    for source, since in arrivals:
        source.root.merged_at = min(source.root.merged_at, since)
        if source.root.merged_parts:
            source.root.merged_parts.add(_static_outline(source), since)


def is_merged(place: Place, position: int) -> bool:
    """Whether another root, born by that position, may have some of the place's elements among its sources."""
    root = place.root
    if root.merged_at > position:
        return False
    box = root.merged_parts and _static_outline(place)
    return not box or root.merged_parts.meet(box, position)


def _static_outline(place: Place) -> Slice | None:
    box = place.outline
    return box if box and is_steady(box, -1) else None
