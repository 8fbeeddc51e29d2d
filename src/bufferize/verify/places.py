"""Where a memref's elements lie: a box in some shape of a root buffer."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from ..program.constants import constants
from ..sizes import boxes
from ..sizes.boxes import Slice
from ..sizes.layout import kept_axes
from ..sizes.polynomials import Index
from .slots import are_slots_apart

if TYPE_CHECKING:
    from ..sizes.box_index import BoxIndex

MAX_ENCLOSING = 12  # views that a place remembers lying in; forgetting one only makes it seem to overlap more

Sizes = tuple[Index, ...]


@constants
class Trait:
    """Bits that say whose memory a place is. A view has those of what it looks at."""

    READ_ONLY = 1  # no tensor may be computed in it
    PROGRAM = 2  # the input's own ops on memrefs may touch it
    OUTSIDE = 4  # it came as a memref from a caller or a callee, so it may be any other such memory, or a global
    GLOBAL = 8
    EXCLUSIVE = 16  # only this name is used for it
    LENT = 32  # the program lets tensors be updated in it
    FOLLOWED = 64  # the tensors in it are meant to change with it
    REPEATS = 128  # several of its elements may be one in memory


class SizeNames:
    """The names that one size has: a tensor's is the size of its memref, of its cast and of the part that it fills."""

    def __init__(self) -> None:
        self._leaders: dict[Index, Index] = {}

    def _leader(self, size: Index) -> Index:
        leaders = self._leaders
        while size in leaders:
            leaders[size] = leaders.get(leaders[size], leaders[size])
            size = leaders[size]
        return size

    def link(self, a: Index, b: Index) -> None:
        a, b = self._leader(a), self._leader(b)
        if a != b:
            self._leaders[a] = b

    def are_equal(self, a: Index, b: Index) -> bool:
        return a == b or (not _differ(a, b) and self._leader(a) == self._leader(b))

    def is_one_place(self, a: Key, b: Key) -> bool:
        if a[0] is not b[0] or not self._leaders:
            return a == b
        first, second = (box or boxes.whole(frame.sizes) for frame, box in (a, b))
        return first.offsets == second.offsets and all(
            self.are_equal(size, other) and (step == other_step or 1 in (size, other))
            for size, other, step, other_step in zip(
                first.sizes, second.sizes, first.strides, second.strides, strict=True
            )
        )


class Root:
    """A memref that is no view: an allocation, an argument, a global, or one of its `sources`."""

    __slots__ = (
        "_source_keys", "arguments", "born", "equal_on", "family", "frames", "index", "is_dense", "is_opaque", "join",
        "merged_at", "merged_parts", "names", "needs", "on_stack_since", "sources", "traits", "trusts_strides",
    )  # fmt: skip

    def __init__(self, born: int, names: SizeNames, trusts_strides: bool = False) -> None:
        self.born, self.names = born, names
        self.trusts_strides = trusts_strides  # no slice of it has a stride that is 0 only at run time
        self.sources: dict[object, Place] = {}
        self.frames: dict[object, Frame] | None = None
        self.join: object = None  # the block or op at which `sources` has one entry for each edge
        self.equal_on: tuple[Place, Place] | None = None  # it is its first source exactly if these have one address
        self.traits = 0  # of all that it may be
        self.arguments = 0  # bit n: it may be the tensor argument n
        self.on_stack_since = -1  # the latest birth of a stack buffer that it may be
        self.merged_at = 2**62  # the birth of the oldest other root that may be it
        self.merged_parts: Any = None  # the same for each part; see `merges.py`
        self.is_dense = False  # its type has the identity layout
        self.is_opaque = False  # it holds a tensor that is still a value
        self.needs: dict[Any, None] = {}
        self.index: BoxIndex[Any] | None = None  # of the needs, once there are many
        self.family: Any = None
        self._source_keys: set[Key] | None = None

    def frame(self, key: Key, sizes: Sizes, source: Place | None, repeats: bool = False) -> Frame:
        """The one frame that gives the place with this key these sizes."""
        if self.frames is None:
            self.frames = {}
        return self.frames.setdefault((key, sizes), Frame(sizes, source, repeats))

    def has_source(self, place: Place) -> bool:
        """Ask only once all the sources are known."""
        if self._source_keys is None:
            self._source_keys = {source.key for source in self.sources.values()}
        return place.key in self._source_keys or any(map(place.is_same, self.sources.values()))


class Frame:
    """A system of coordinates: those of a root, or of `source` under another shape."""

    __slots__ = ("pieces", "repeats", "sizes", "source")

    def __init__(self, sizes: Sizes, source: Place | None = None, repeats: bool = False) -> None:
        self.sizes, self.source = sizes, source
        self.repeats = repeats  # different coordinates may be one element
        self.pieces: dict[Slice, set[object]] | None = None  # the ops that lay each box end to end with others

    def note_piece(self, box: Slice, op: object) -> None:
        """Each piece holds a tensor, so no size is negative, even where no bound on its symbols says so."""
        self.pieces = self.pieces or {}
        self.pieces.setdefault(box, set()).add(op)

    def are_pieces(self, a: Slice | None, b: Slice | None) -> bool:
        """Whether they are two of one op, which is quicker to see than that two long sums differ."""
        if not (self.pieces and a and b) or a == b:
            return False
        return not self.pieces.get(a, set()).isdisjoint(self.pieces.get(b, ()))


Key = tuple[Frame, Slice | None]


class Place:
    """Places with equal keys are the same elements in the same order, whatever their shapes."""

    __slots__ = ("axes", "box", "cut", "enclosing", "frame", "key", "root", "sizes", "traits")

    root: Root
    frame: Frame
    box: Slice | None  # None is the whole frame
    axes: tuple[int | None, ...]  # the frame's axis for each of its own, or None for an added one of size 1
    sizes: Sizes
    key: Key
    enclosing: tuple[Key, ...]  # of all that it is known to lie in, from the root to itself
    cut: tuple[Place, Slice] | None  # how it was last sliced
    traits: int

    @staticmethod
    def of(root: Root, sizes: Sizes, traits: int = 0) -> Place:
        place = Place()
        place.frame = frame = Frame(sizes)
        place.root, place.box, place.axes, place.sizes = root, None, _all_axes(len(sizes)), sizes
        place.key = key = frame, None
        place.enclosing, place.cut, place.traits = (key,), None, traits
        return place

    def _keyed(self, key: Key) -> Place:
        self.key, outer = key, self.enclosing
        self.enclosing = (*outer, key) if len(outer) < MAX_ENCLOSING else (*outer[:3], *outer[4:], key)
        return self

    def _twin(self) -> Place:
        twin = Place()
        twin.root, twin.frame, twin.box, twin.axes, twin.sizes = self.root, self.frame, self.box, self.axes, self.sizes
        twin.key, twin.enclosing, twin.cut, twin.traits = self.key, self.enclosing, self.cut, self.traits
        return twin

    @property
    def all_traits(self) -> int:
        inherited = self.root.traits & ~Trait.READ_ONLY if self.traits & Trait.LENT else self.root.traits
        return self.traits | inherited

    @property
    def is_dense(self) -> bool:
        return self.root.is_dense and len(self.enclosing) == 1

    @property
    def outline(self) -> Slice | None:
        """A box round it in the root's own coordinates."""
        top = self.enclosing[0][0]
        for frame, box in reversed(self.enclosing):
            if frame is top:
                return box
        return None

    def with_traits(self, traits: int) -> Place:
        twin = self._twin()
        twin.traits = traits
        return twin

    def named(self, sizes: Sizes) -> Place:
        """The same shape, with the names that another tensor has for its sizes."""
        if sizes == self.sizes:
            return self
        if len(sizes) != len(self.sizes) or any(map(_differ, sizes, self.sizes)):
            return self.reshaped(sizes)
        for old, new in zip(self.sizes, sizes, strict=True):
            self.root.names.link(old, new)
        twin = self._twin()
        twin.sizes = sizes
        return twin

    def reshaped(self, sizes: Sizes) -> Place:
        if sizes == self.sizes:
            return self
        original = self.frame.source if self.box is None and self.frame.source else self
        long, twin = _long(sizes), self._twin()
        axes: Iterable[int | None]
        if long == _long(original.sizes):
            twin.frame, twin.box = original.frame, original.box
            axes = [axis for axis, size in zip(original.axes, original.sizes, strict=True) if size != 1]
        else:
            twin.frame, twin.box = self.root.frame(self.key, long, original), None
            axes = range(len(long))
        remaining = iter(axes)
        twin.axes, twin.sizes = tuple([None if size == 1 else next(remaining) for size in sizes]), sizes
        return twin

    def somewhere(self, sizes: Sizes) -> Place:
        twin = self._twin()
        twin.frame, twin.box, twin.axes, twin.sizes, twin.cut = Frame(sizes), None, _all_axes(len(sizes)), sizes, None
        return twin._keyed((twin.frame, None))

    def sliced(self, part: Slice) -> Place:
        part = _without_forced_offsets(part, self.sizes)
        if boxes.covers(part, self.sizes):
            return self
        if len(part.sizes) != len(self.sizes):
            return self.somewhere(part.sizes)
        if None in self.axes and any(
            axis is None and size != 1 for axis, size in zip(self.axes, part.sizes, strict=True)
        ):
            return self._sliced_on_added_axes(part)
        box, repeats = self._box_of(part), boxes.may_repeat_elements(part, self.root.trusts_strides)
        if not repeats and (box == self.box if self.box else boxes.covers(box, self.frame.sizes)):
            return self.named(part.sizes)
        twin = self._twin()
        twin.box, twin.sizes, twin.cut = box, part.sizes, (self, part)
        twin._keyed((self.frame, box))
        if repeats:  # it has coordinates of its own, since its parts cannot be told apart in ours
            twin.traits = twin.traits & ~Trait.LENT | Trait.READ_ONLY | Trait.REPEATS
            twin.frame = self.root.frame(twin.key, part.sizes, None, repeats=True)
            twin.box, twin.axes = None, _all_axes(len(part.sizes))
        return twin

    def _box_of(self, part: Slice) -> Slice:
        """A part of the place, in the coordinates of its frame."""
        rank = len(self.frame.sizes)
        if self.box is None and self.axes == _all_axes(rank) and part.strides.count(1) == rank:
            return part
        offsets, sizes, strides = map(list, self.box or boxes.whole(self.frame.sizes))
        for axis, offset, size, stride in zip(self.axes, *part, strict=True):
            if axis is not None:
                offsets[axis] += offset * strides[axis]
                sizes[axis], strides[axis] = size, 1 if size == 1 else stride * strides[axis]
        return Slice(tuple(offsets), tuple(sizes), tuple(strides))

    def _sliced_on_added_axes(self, part: Slice) -> Place:
        """It may take nothing of an axis of size 1 that the frame lacks. The frame's own axes are cut first."""
        rows = list(zip(self.axes, zip(*part, strict=True), strict=True))
        narrow = self.sliced(Slice(*zip(*[(0, 1, 1) if axis is None else row for axis, row in rows], strict=True)))
        twin = narrow._twin()
        twin.frame = self.root.frame(narrow.key, narrow.sizes, narrow)
        twin.box, twin.axes = None, _all_axes(len(rows))
        return twin.sliced(Slice(*zip(*[row if axis is None else (0, row[1], 1) for axis, row in rows], strict=True)))

    def piece(self, part: Slice, shape: tuple[int | None, ...] | None) -> Place:
        """A slice that may have dropped dimensions of size 1 to get this shape."""
        inner = self.sliced(part)
        if shape is None or len(shape) == len(part.sizes):
            return inner
        return inner.reshaped(tuple(part.sizes[axis] for axis in kept_axes(part.sizes, shape)))

    @property
    def is_empty(self) -> bool:
        return 0 in self.sizes or 0 in (self.box.sizes if self.box else self.frame.sizes)

    @property
    def takes_no_bytes(self) -> bool:
        """A member of a pool, or the pool, may take none while the place's own sizes are only names."""
        for frame, box in self.enclosing:
            if 0 in (box or frame).sizes:
                return True
        return self.is_empty

    def meets(self, other: Place) -> bool:
        """For two places of one root."""
        ours, theirs = self.enclosing[:0:-1], other.enclosing[:0:-1]
        for frame, box in ours:
            for other_frame, other_box in theirs:
                are_comparable = frame is other_frame and not frame.repeats
                if (
                    are_comparable
                    and box
                    and other_box
                    and (frame.are_pieces(box, other_box) or are_apart(box, other_box))
                ):
                    return False
        return not (self.takes_no_bytes or other.takes_no_bytes)

    def is_same(self, other: Place) -> bool:
        return self.key == other.key or self.root.names.is_one_place(self.key, other.key)

    def is_all_of(self, outer: Place) -> bool:
        """Whether it is a slice that takes every element, by the other names that the sizes have."""
        if self.cut is None or not self.cut[0].is_same(outer):
            return False
        whole, part = self.cut
        is_dense = all(offset == 0 for offset in part.offsets) and all(stride == 1 for stride in part.strides)
        return is_dense and all(map(self.root.names.are_equal, part.sizes, whole.sizes))

    def contains(self, inner: Place) -> bool:
        if self.frame.pieces and self.frame is inner.frame and self.frame.are_pieces(self.box, inner.box):
            return False
        if self.key in inner.enclosing or any(self.root.names.is_one_place(self.key, key) for key in inner.enclosing):
            return True
        frame, box = self.key
        if box is not None and any(
            f is frame and boxes.is_inside(b or boxes.whole(f.sizes), box) for f, b in inner.enclosing
        ):
            return True
        return self._is_cut_round(inner)

    def _is_cut_round(self, inner: Place) -> bool:
        """Two slices of one strided view are easier to compare in its coordinates than in the root's."""
        if self.cut is None:
            return False
        whole, part = self.cut
        while inner.cut:
            inner, inner_part = inner.cut
            if inner.key == whole.key and inner.sizes == whole.sizes:
                return boxes.is_inside(inner_part, part)
        return False

    def moved(self, old: Place, new: Place, depth: int = MAX_ENCLOSING) -> Place | None:
        """The place that is to `new` as this one is to `old`, which contains it. None if that cannot be told."""
        if self.is_same(old):
            return new.named(old.sizes).named(self.sizes)
        if self.cut and depth and (outer := self.cut[0].moved(old, new, depth - 1)):
            return outer.sliced(self.cut[1]).named(self.sizes)
        frame, box = self.key
        if frame is not old.frame or not (box and old.box) or any(stride != 1 for stride in old.box.strides):
            return None
        corner = old.box.offsets
        rows = [
            (0, 1, 1) if a is None else (box.offsets[a] - corner[a], box.sizes[a], box.strides[a]) for a in old.axes
        ]
        part = Slice(*(tuple(row[column] for row in rows) for column in range(3)))
        return new.named(old.sizes).sliced(part).named(self.sizes) if boxes.is_inside(box, old.box) else None

    def is_steady(self, since: int) -> bool:
        """Whether it is the same elements on every trip of a loop that starts at this position of the input."""
        return all(box is None or boxes.is_steady(box, since) for _, box in self.enclosing)

    def steadied(self, since: int) -> Place:
        """Itself, or else a place that it lies in on every trip."""
        if self.is_steady(since):
            return self
        wider = self._twin()
        count = next(n for n, (_, box) in enumerate(self.enclosing) if box and not boxes.is_steady(box, since))
        wider.enclosing = self.enclosing[:count]
        wider.key = wider.frame, wider.box = wider.enclosing[-1]
        wider.cut, wider.axes, wider.sizes = None, (), ()
        return wider

    def swept(self, since: int) -> Place:
        """The same, narrowed by the bounds of the offsets that change from trip to trip."""
        wider = self.steadied(since)
        frame, box = self.enclosing[min(len(wider.enclosing), len(self.enclosing) - 1)]
        if wider is not self and box and boxes.is_steady(hull := boxes.swept(box, since, frame.sizes), since):
            wider.frame, wider.box = frame, hull
            return wider._keyed((frame, hull))
        return wider


class Parts:
    """Some parts of one buffer."""

    __slots__ = ("places",)

    def __init__(self, places: Iterable[Place] = ()) -> None:
        self.places = {place.key: place for place in places}

    def contain(self, inner: Place) -> bool:
        places = self.places
        return any(key in places for key in inner.enclosing) or any(
            p.contains(inner) for p in reversed(places.values())
        )


def _without_forced_offsets(part: Slice, sizes: Sizes) -> Slice:
    """One element of an axis that has only one is at 0, whatever names its offset."""
    if 1 not in sizes or len(part.sizes) != len(sizes):
        return part
    columns = zip(part.offsets, part.sizes, sizes, strict=True)
    offsets = tuple([0 if size == 1 == whole else at for at, size, whole in columns])
    return part if offsets == part.offsets else Slice(offsets, part.sizes, part.strides)


@cache
def _all_axes(rank: int) -> tuple[int, ...]:
    return tuple(range(rank))


def _long(sizes: Sizes) -> Sizes:
    return tuple([size for size in sizes if size != 1]) if 1 in sizes else sizes


def are_apart(a: Slice, b: Slice) -> bool:
    return (len(a.offsets) == 1 and are_slots_apart(a, b)) or boxes.are_apart(a, b)


def _differ(a: Index, b: Index) -> bool:
    return isinstance(a, int) and isinstance(b, int) and a != b
