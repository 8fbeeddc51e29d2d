"""Storages, the regions of them that tensors occupy, and whether two regions can share an element."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from ..program.facts import Reshape, Slice, Somewhere
from ..sizes.boxes import are_apart, composed, covers, is_inside, is_steady, repeats_elements
from ..sizes.polynomials import Index

if TYPE_CHECKING:
    from ..program.graph import Block, Op, Use, Value
    from .decisions import Allocation

MAX_DEPTH = 8  # of views within views; deeper ones are only known to be somewhere inside


class Rigidity(IntEnum):
    """How much of a storage's layout earlier decisions rely on."""

    FREE = 0
    CONTIGUOUS = 1
    FIXED = 2


class Region:
    """A node in a storage's tree of views. Regions are interned, so `is` means the very same elements."""

    __slots__ = ("children", "depth", "moved", "parent", "part", "repeats", "sizes", "storage")

    def __init__(
        self,
        storage: Storage,
        parent: Region | None,
        part: Slice | Reshape | Somewhere | None,
        sizes: tuple[Index, ...],
    ) -> None:
        self.storage, self.parent, self.part, self.sizes = storage, parent, part, sizes
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[object, Region] = {}
        self.moved: Region | None = None
        # Several of its elements are one in memory.
        self.repeats: bool = bool(parent and parent.repeats) or (isinstance(part, Slice) and repeats_elements(part))

    @property
    def is_writable(self) -> bool:
        return self.storage.writable and not self.repeats

    @property
    def extent(self) -> Region:
        """The same elements, whatever their shape."""
        return self.parent if self.parent and isinstance(self.part, Reshape) else self

    @property
    def is_whole(self) -> bool:
        return self.extent.parent is None

    def _child(self, part: Slice | Reshape, sizes: tuple[Index, ...]) -> Region:
        key = part if isinstance(part, Slice) else sizes
        if key not in self.children:
            self.children[key] = Region(self.storage, self, part, sizes)
        return self.children[key]

    def somewhere(self, sizes: tuple[Index, ...], repeats: bool = False) -> Region:
        parent = self
        while parent.parent and parent.depth >= MAX_DEPTH:
            parent = parent.parent
        region = Region(self.storage, parent, Somewhere(), sizes)
        region.repeats = self.repeats or repeats
        return region

    def reshaped(self, sizes: tuple[Index, ...]) -> Region:
        base = self.extent
        return base if base.sizes == sizes else base._child(Reshape(), sizes)

    def sliced(self, part: Slice) -> Region:
        """Slices of slices, also through dropped unit dimensions, become one slice so that they compare."""
        if len(part.sizes) != len(self.sizes) or self.depth >= MAX_DEPTH:
            return self.somewhere(part.sizes, repeats_elements(part))
        if covers(part, self.sizes):
            return self
        base = self.extent
        if base is not self and (lifted := _lift(part, self.sizes, base.sizes)):
            return base.sliced(lifted).reshaped(part.sizes)
        # As one slice it must still be seen to lie in this one, which run-time offsets and sizes can hide.
        whole = composed(self.part, part) if isinstance(self.part, Slice) else None
        if self.parent and whole and isinstance(self.part, Slice) and is_inside(whole, self.part):
            return self.parent._child(whole, part.sizes)
        return self._child(part, part.sizes)

    def viewed(self, part: Slice | Reshape | Somewhere | None, sizes: tuple[Index, ...]) -> Region:
        if part is None:
            return self
        if isinstance(part, Somewhere):
            return self.somewhere(sizes)
        if isinstance(part, Slice):
            inner = self.sliced(part)
            return inner if len(sizes) == len(part.sizes) else inner.reshaped(sizes)
        return self.reshaped(sizes)

    def resolved(self) -> Region:
        """Where this region lies now that its storage may have been placed inside another."""
        region = self
        while region.storage.host is not None:
            region = region.moved or region._move()
        if region is not self:
            self.moved = region
        return region

    def _move(self) -> Region:
        moved = self.parent.resolved().viewed(self.part, self.sizes) if self.parent else self.storage.host
        assert moved is not None
        self.moved = moved
        moved.repeats |= self.repeats
        return moved


def _lift(part: Slice, shape: Sequence[Index], wider: Sequence[Index]) -> Slice | None:
    """The slice in the coordinates of `wider`, if that only differs from `shape` in unit dimensions."""
    axes, wider_axes = ([a for a, size in enumerate(s) if size != 1] for s in (shape, wider))
    if [shape[a] for a in axes] != [wider[a] for a in wider_axes]:
        return None
    if any(size == 1 and part.sizes[axis] != 1 for axis, size in enumerate(shape)):
        return None
    source = dict(zip(wider_axes, axes, strict=True))

    def spread(column: Sequence[Index], default: int) -> tuple[Index, ...]:
        return tuple(column[source[axis]] if axis in source else default for axis in range(len(wider)))

    return Slice(spread(part.offsets, 0), spread(part.sizes, 1), spread(part.strides, 1))


def part_of(region: Region, value: Value, part: object) -> Region:
    """The region of a slice of `value`, which lies in `region`."""
    return region.sliced(part) if isinstance(part, Slice) and not covers(part, value.sizes) else region


def _fork(a: Region, b: Region) -> tuple[Region | None, Region | None]:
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


def disjoint(a: Region, b: Region) -> bool:
    """For two regions of one storage."""
    first, second = _fork(a, b)
    if first and second and isinstance(first.part, Slice) and isinstance(second.part, Slice):
        return are_apart(first.part, second.part)
    return False


def contains(outer: Region, inner: Region) -> bool:
    if outer.storage is not inner.storage:
        return False
    outer = outer.extent
    first, second = _fork(outer, inner)
    if first is outer and second and isinstance(outer.part, Slice) and isinstance(second.part, Slice):
        return is_inside(second.part, outer.part)
    return first is None


def steady(part: Slice | Reshape | Somewhere | None, since: int) -> bool:
    """Whether a part means the same elements on every trip of a loop that starts at `since`."""
    return not isinstance(part, Slice) or is_steady(part, since)


class Lock(NamedTuple):
    """Nothing may write the region up to this position, because `op` has handed it to something else."""

    region: Region
    until: int
    op: Op


class Pool:
    """Storages that may overlap, with all that a write to one of them has to respect."""

    __slots__ = ("accesses", "blind_until", "leader", "locked_until", "locks", "residents")

    def __init__(self) -> None:
        self.leader: Pool | None = None
        self.residents: list[Value] = []  # values that may still be live
        self.locks: list[Lock] = []
        self.accesses: list[tuple[int, Region, Use | None]] = []
        self.locked_until = -1
        self.blind_until = -1  # accesses up to here are not listed

    def absorb(self, other: Pool) -> None:
        if other is not self:
            other.leader = self
            if len(other.residents) > len(self.residents):
                self.residents, other.residents = other.residents, self.residents
            if len(other.locks) > len(self.locks):
                self.locks, other.locks = other.locks, self.locks
            self.residents += other.residents
            self.locks += other.locks
            self.locked_until = max(self.locked_until, other.locked_until)


class Storage:
    """An allocation, an argument, foreign memory, a loop's state, or one of several of those."""

    allocation: Allocation | None = None
    host: Region | None = None  # where it has been placed
    sources: Sequence[Region] = ()  # it is one of these, or new memory
    origins: Sequence[Region] = ()  # the same, but these are locked for good, so they need no overlap test
    writable = True
    scratch = False  # once dead, it may hold unrelated results
    foreign = False  # it may be a constant, or other memory that is neither ours nor an argument
    merged = False  # it is among another storage's sources
    parameters = 0  # bit n: it may be argument n
    rigidity = Rigidity.FREE
    shaped_until = -1  # the last use, of a value in it, that does more than read
    live_until = -1

    def __init__(self, serial: int, sizes: tuple[Index, ...], block: Block, born: int, space: str | None) -> None:
        self.serial, self.block, self.born, self.space = serial, block, born, space
        self.whole = Region(self, None, None, sizes)
        self._pool = Pool()

    @property
    def pool(self) -> Pool:
        pool = self._pool
        while pool.leader is not None:
            pool.leader = pool.leader.leader or pool.leader
            pool = self._pool = pool.leader
        return pool

    def inherit(self) -> None:
        """Take on the worst of what it may be."""
        for region in (*self.sources, *self.origins):
            source = region.resolved().storage
            self.born = min(self.born, source.born)
            self.parameters |= source.parameters
            self.foreign |= source.foreign
            self.writable &= region.resolved().is_writable

    def place_in(self, host: Region) -> None:
        outer = host.storage
        outer.pool.absorb(self.pool)
        outer.merged |= self.merged
        outer.shaped_until = max(outer.shaped_until, self.shaped_until)
        outer.live_until = max(outer.live_until, self.live_until)
        self.host = host
        rely_on(host, self.rigidity)


def rely_on(region: Region, rigidity: Rigidity) -> None:
    pending = [region]
    while pending:
        storage = pending.pop().resolved().storage
        if storage.rigidity < rigidity:
            storage.rigidity = rigidity
            pending += storage.sources
