"""Storages, the places in them where tensors lie, and whether two places can share an element."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import Any, Generic, TypeVar

from ..program.facts import Contiguous
from ..program.graph import Block, Op, Value
from ..sizes.box_index import BoxIndex
from ..sizes.boxes import Slice, are_apart, composed, covers, is_inside, may_repeat_elements
from ..sizes.parts import Part, Reshape, Somewhere
from ..sizes.polynomials import Index

MAX_DEPTH = 8  # of views within views; deeper ones are only known to be somewhere inside

Sizes = tuple[Index, ...]
T = TypeVar("T", bound=Hashable)


class Rigidity(IntEnum):
    """How much of a storage's layout earlier decisions rely on."""

    FREE = 0
    CONTIGUOUS = 1
    FIXED = 2


class Place:
    """A node in a storage's tree of views. Places are interned, so `is` means the very same elements."""

    __slots__ = ("children", "depth", "is_vague", "moved", "parent", "part", "repeats", "sizes", "storage")

    def __init__(self, storage: Storage, parent: Place | None, part: Part | None, sizes: Sizes) -> None:
        self.storage, self.parent, self.part, self.sizes = storage, parent, part, sizes
        self.children: dict[object, Place] = {}
        self.moved: Place | None = None
        self.depth: int = 0
        self.is_vague: bool = False  # it lay too deep for its position to be kept
        self.repeats: bool = False  # several of its elements may be one in memory
        if parent:
            self.depth, self.is_vague = parent.depth + 1, parent.is_vague
            self.repeats = parent.repeats or (
                isinstance(part, Slice) and may_repeat_elements(part, storage.trusts_strides)
            )

    @property
    def is_writable(self) -> bool:
        return self.storage.writable and not self.repeats

    @property
    def elements(self) -> Place:
        """The same elements in the same order, whatever their shape."""
        return self.parent if self.parent and isinstance(self.part, Reshape) else self

    @property
    def is_whole(self) -> bool:
        return self.parent is None or self.elements.parent is None

    def _child(self, part: Slice | Reshape, sizes: Sizes) -> Place:
        key = part if isinstance(part, Slice) else sizes
        if key not in self.children:
            self.children[key] = Place(self.storage, self, part, sizes)
        return self.children[key]

    def somewhere(self, sizes: Sizes, repeats: bool = False) -> Place:
        parent = self
        while parent.parent and parent.depth >= MAX_DEPTH:
            parent = parent.parent
        place = Place(self.storage, parent, Somewhere(), sizes)
        place.repeats, place.is_vague = self.repeats or repeats, self.is_vague or self.depth >= MAX_DEPTH
        return place

    def reshaped(self, sizes: Sizes) -> Place:
        base = self.elements
        return base if base.sizes == sizes else base._child(Reshape(), sizes)

    def sliced(self, part: Slice) -> Place:
        """Slices of slices, also through dropped unit dimensions, become one slice so that they compare."""
        if len(part.sizes) != len(self.sizes) or self.depth >= MAX_DEPTH:
            return self.somewhere(part.sizes, may_repeat_elements(part, self.storage.trusts_strides))
        if covers(part, self.sizes):
            return self
        base = self.elements
        if base is not self and (lifted := _lift(part, self.sizes, base.sizes)):
            return base.sliced(lifted).reshaped(part.sizes)
        # As one slice it must still be seen to lie in this one, which run-time offsets and sizes can hide.
        if self.parent and isinstance(self.part, Slice) and is_inside(whole := composed(self.part, part), self.part):
            return self.parent._child(whole, part.sizes)
        return self._child(part, part.sizes)

    def viewed(self, part: Part | None, sizes: Sizes) -> Place:
        if part is None:
            return self
        if isinstance(part, Somewhere):
            return self.somewhere(sizes)
        if isinstance(part, Slice):
            inner = self.sliced(part)
            return inner if len(sizes) == len(part.sizes) else inner.reshaped(sizes)
        return self.reshaped(sizes)

    def part_of(self, value: Value, part: object) -> Place:
        """The place of a slice of `value`, which lies here."""
        return self.sliced(part) if isinstance(part, Slice) and not covers(part, value.sizes) else self

    def resolved(self) -> Place:
        """Where this place lies now that its storage may have been moved inside another."""
        place = self
        while place.storage.host is not None:
            place = place.moved or place._move()
        if place is not self:
            self.moved = place
        return place

    def _move(self) -> Place:
        moved = self.parent.resolved().viewed(self.part, self.sizes) if self.parent else self.storage.host
        assert moved is not None
        self.moved = moved
        moved.repeats |= self.repeats
        return moved

    def is_apart_from(self, other: Place) -> bool:
        """For two places of one storage."""
        first, second = _fork(self, other)
        if first and second and isinstance(first.part, Slice) and isinstance(second.part, Slice):
            return are_apart(first.part, second.part)
        return False

    def contains(self, inner: Place) -> bool:
        if self.storage is not inner.storage:
            return False
        outer = self.elements
        first, second = _fork(outer, inner)
        if first is outer and second and isinstance(outer.part, Slice) and isinstance(second.part, Slice):
            return is_inside(second.part, outer.part)
        return first is None

    def outline(self) -> tuple[Place, Slice | None]:
        """Its outermost slice, and the place that this was cut from."""
        found: tuple[Place, Slice | None] = (self.storage.whole, None)
        place = self
        while place.parent:
            if isinstance(place.part, Slice):
                found = place.parent, place.part
            place = place.parent
        return found


def _lift(part: Slice, shape: Sequence[Index], wider: Sequence[Index]) -> Slice | None:
    """The slice in the coordinates of `wider`, if that only differs from `shape` in unit dimensions."""
    axes, wider_axes = ([a for a, size in enumerate(s) if size != 1] for s in (shape, wider))
    if [shape[a] for a in axes] != [wider[a] for a in wider_axes]:
        return None
    if any(size == 1 and part.sizes[axis] != 1 for axis, size in enumerate(shape)):
        return None
    source = dict(zip(wider_axes, axes, strict=True))

    def spread(column: Sequence[Index], default: int) -> Sizes:
        return tuple(column[source[axis]] if axis in source else default for axis in range(len(wider)))

    return Slice(spread(part.offsets, 0), spread(part.sizes, 1), spread(part.strides, 1))


def _fork(a: Place, b: Place) -> tuple[Place | None, Place | None]:
    """The children of the nearest common ancestor on the way to each. None for one that is that ancestor."""
    below_a = below_b = None
    while a is not b:
        if a.depth >= b.depth:
            assert a.parent is not None
            below_a, a = a, a.parent
        else:
            assert b.parent is not None
            below_b, b = b, b.parent
    return below_a, below_b


class PlaceIndex(Generic[T]):
    """Things that lie in one storage. It finds those near a place without looking at the others."""

    __slots__ = ("_by_shape", "places")

    def __init__(self) -> None:
        self.places: dict[T, Place] = {}
        self._by_shape: dict[Place, BoxIndex[T]] | None = None  # made once there are many

    def add(self, item: T, place: Place) -> None:
        self.places[item] = place
        if self._by_shape is not None:
            shaped, box = place.outline()
            if shaped not in self._by_shape:
                self._by_shape[shaped] = BoxIndex()
            self._by_shape[shaped].add(item, box)

    def remove(self, item: T) -> None:
        place = self.places.pop(item)
        if self._by_shape is not None:
            index = self._by_shape[shaped := place.outline()[0]]
            index.remove(item)
            if not index.items:
                del self._by_shape[shaped]

    def near(self, place: Place) -> Iterator[T]:
        """The index must not change meanwhile."""
        if len(self.places) <= MAX_DEPTH or place.parent is None:
            return reversed(self.places)
        if self._by_shape is None:
            self._by_shape = {}
            for item, own in self.places.items():
                self.add(item, own)
        shaped, box = place.outline()
        return (
            item for other, index in self._by_shape.items() for item in index.near(box if other is shaped else None)
        )


class Storage:
    """An allocation, an argument, memory that the function does not own, a loop's state, or one of several of those."""

    buffer: Any = None  # the `draft.NewBuffer` that it is, as long as that may still be moved
    host: Place | None = None  # where it has been moved to
    sources: Sequence[Place] = ()  # it is one of these, or new memory
    loop_sources: Sequence[Place] = ()  # the same, but a loop locks these to the end, so they need no overlap test
    writable = True
    trusts_strides = False  # no slice of it has a stride that is 0 only at run time
    is_scratch = False  # once its tensor is dead, it may hold an unrelated result
    is_foreign = False  # it may be a constant, or other memory that is neither ours nor an argument
    is_programs = False  # it may be a memref of the program's own
    has_spare = False  # it is a loop's state, and may be that loop's spare buffer
    is_merged = False  # it is among another storage's sources
    heir: Storage | None = None  # that other storage, if there is only one
    joins: Value | None = None  # the result of a branch or a select that it stands for
    arrivals: Mapping[tuple[Op, int | None], Place] | None = None  # which source comes by each terminator and edge
    collapses: Sequence[tuple[tuple[int, ...], ...]] = ()  # the groups of its axes that views have joined
    parameters = 0  # bit n: it may be argument n
    rigidity = Rigidity.FREE
    shaped_until = -1  # the last use, of a tensor in it, that does more than read
    live_until = -1
    ledger: Any = None  # the gate's record of it

    def __init__(self, serial: int, sizes: Sizes, block: Block, born: int, space: str | None) -> None:
        self.serial, self.block, self.born, self.space = serial, block, born, space
        self.whole = Place(self, None, None, sizes)

    @property
    def is_choice(self) -> bool:
        """Whether it is only known at run time which buffer it is."""
        return bool(self.sources or self.loop_sources)

    @property
    def is_ours(self) -> bool:
        return not self.is_foreign and not self.parameters

    def inherit(self) -> None:
        """Take on the worst of what it may be."""
        for place in map(Place.resolved, (*self.sources, *self.loop_sources)):
            source = place.storage
            self.born = min(self.born, source.born)
            self.parameters |= source.parameters
            self.is_foreign |= source.is_foreign
            self.is_programs |= source.is_programs
            self.writable &= place.is_writable


def rely_on_no_gaps(place: Place, value: Value, asked: Contiguous) -> None:
    rely_on(place, Rigidity.CONTIGUOUS if value.type.is_static and not asked.identity else Rigidity.FIXED)


def rely_on(place: Place, rigidity: Rigidity) -> None:
    pending = [place]
    while pending:
        storage = pending.pop().resolved().storage
        if storage.rigidity < rigidity:
            storage.rigidity = rigidity
            pending += storage.sources
