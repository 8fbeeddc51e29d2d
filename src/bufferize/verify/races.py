"""Checks that what may run at once writes nothing that another touches."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..program.graph import Op
from .aliases import Aliases
from .effects import Published
from .needs import Need, Write, Writer
from .places import Place
from .rejection import RejectedError
from .slots import Slot, are_all_apart, slot_of

if TYPE_CHECKING:
    from ..sizes.instances import Instances


class ParallelRegion:
    """An instance may use a shared tensor's buffer only in the parts that it publishes, and those must be its own."""

    def __init__(self, op: Op, published: Sequence[Published], instances: Instances | None, aliases: Aliases) -> None:
        """Without `instances`, the parts are trusted to be disjoint."""
        self.op, self.instances, self.aliases = op, instances, aliases
        self.parts: dict[object, list[tuple[Published, Place]]] = {}  # by the root
        self._own: dict[Published, bool] = {}
        for part in published:
            self.parts.setdefault(part.shared.root, []).append((part, part.shared.sliced(part.part)))

    def check_write(self, write: Write) -> bool:
        """Says whether the write is to a shared tensor."""
        places = list(from_outside(write.place, self.op)) if write.place else []
        if write.writer is Writer.TENSOR and not all(map(self._is_own, places)):
            raise RejectedError(write.op, "writes a buffer that other instances use at the same time")
        return bool(places) and write.writer in (Writer.TENSOR, Writer.PUBLISH)

    def check_need(self, need: Need) -> None:
        if self.instances and self.instances.is_single:
            return  # its own writes were checked in their order, and there are no others
        shared = {part.shared.key: part.shared for parts in self.parts.values() for part, _ in parts}
        if any(self.aliases.overlap(need.want, place) for place in shared.values()) and not self._is_own(need.want):
            raise RejectedError(need.reader, "reads elements that another instance may replace")

    def _is_own(self, place: Place) -> bool:
        parts = self.parts.get(place.root, ())
        return place.takes_no_bytes or any(box.contains(place) and self._is_only_own(part) for part, box in parts)

    def _is_only_own(self, part: Published) -> bool:
        if self.instances and part not in self._own:
            others = [other for other, _ in self.parts[part.shared.root] if other.shared.key == part.shared.key]
            self._own[part] = all(self.instances.never_meet(part.part, other.part) for other in others)
        return self._own.get(part, True)


def check_slices(op: Op, writes: Sequence[Write]) -> None:
    """Instances do not keep in step, so their slices of a pool may meet nothing else that any of them writes."""
    sliced: dict[object, dict[Slot, Place]] = {}  # by the root
    shared: dict[object, Place] = {}
    for place in (older for write in writes if write.place for older in _older(write.place, op)):
        if slot := _slices(place, op):
            sliced.setdefault(place.root, {})[slot] = place
        else:
            shared[place.enclosing[:2]] = place
    is_clash = any(place.meets(own) for place in shared.values() for own in sliced.get(place.root, {}).values())
    if is_clash or not all(are_all_apart(list(slots)) for slots in sliced.values()):
        raise RejectedError(op, "has instances whose temporaries may overlap")


def _slices(place: Place, op: Op) -> Slot | None:
    """The slot that the place lies in, if each instance of the op has its own slice of that."""
    slot = slot_of(place.enclosing[1][1]) if len(place.enclosing) > 1 else None
    return slot if slot and op.start < slot.instances_since <= op.end else None


def from_outside(place: Place, op: Op) -> Iterator[Place]:
    """The places that a place in one of the op's regions may be, and that are not an instance's own."""
    return (older for older in _older(place, op) if not _slices(older, op))


def _older(place: Place, op: Op) -> Iterator[Place]:
    """The places, in buffers that are older than the op, which a place in one of its regions may be."""
    pending, seen = [place], {place.root}
    for place in pending:
        if place.root.born < op.start:
            yield place
            continue
        for source in place.root.sources.values():
            if source.root.born < op.start or source.root not in seen:
                seen.add(source.root)
                pending.append(source)
