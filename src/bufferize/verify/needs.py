"""The verifier's state at one point of the output: which elements later code will read, and where."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator
from enum import Enum

from ..program.graph import Op, Value
from ..program.reach import spread
from ..sizes.box_index import SCANNED, BoxIndex
from ..sizes.boxes import Slice
from .aliases import Aliases, Cohorts
from .merges import is_merged
from .places import Parts, Place, Root, Trait

_FOREIGN = Trait.OUTSIDE | Trait.GLOBAL


class Need:
    """`reader` expects `tensor` to lie at `home`. It only needs the elements in `want` that are in none of `holes`."""

    __slots__ = ("holes", "home", "identity", "reader", "scope", "tensor", "want")

    identity: object
    scope: dict[Need, None]

    def __init__(self, tensor: Value, home: Place, want: Place, reader: Op, holes: Parts | None = None) -> None:
        self.tensor, self.home, self.want, self.reader, self.holes = tensor, home, want, reader, holes

    @property
    def is_void(self) -> bool:
        """Whether all that it wants is replaced before it is read. Two sizes may only turn out equal later."""
        return self.holes is not None and self.holes.contain(self.want)

    def clone(self) -> Need:
        return Need(self.tensor, self.home, self.want, self.reader, self.holes and Parts(self.holes.places.values()))

    def move(self, home: Place) -> None:
        """The same elements are now expected at another home."""
        old, self.home = self.home, home
        self.want = self.want.moved(old, home) or home
        if self.holes:
            self.holes = Parts(filter(None, (hole.moved(old, home) for hole in self.holes.places.values())))

    def widen(self, since: int) -> None:
        """Want what any trip of a loop does."""
        if self.want is not self.home and not self.want.is_steady(since):
            wider = self.want.swept(since)
            self.want = wider if self.home.contains(wider) else self.home

    def keep_steady_holes(self, since: int) -> None:
        """Forget those that move from trip to trip."""
        if self.holes:
            self.holes = Parts(hole for hole in self.holes.places.values() if hole.is_steady(since))


class Writer(Enum):
    TENSOR = "an op on tensors, or a copy of ours"
    PUBLISH = "an instance that fills its part of a shared tensor"
    PROGRAM = "one of the input's own writes to its memory"
    EXPOSED = "the same, through a memref that shows a tensor's buffer"


class Write:
    """`place` is written, but for the parts in `spares`. Without a place, all of the program's memory may be."""

    __slots__ = ("op", "place", "position", "serial", "spares", "writer")

    def __init__(self, place: Place | None, op: Op, writer: Writer, position: int, spares: Parts | None = None) -> None:
        self.place, self.op, self.writer = place, op, writer
        self.position, self.spares = position, spares
        self.serial = -1  # in the order of the walk, if that keeps it


class Family:
    """Roots that may be one another."""

    __slots__ = ("_cohorts", "occupied", "writes")

    def __init__(self) -> None:
        self.occupied: dict[object, dict[Root, None]] | None = None  # by join, those that have needs; None for one root
        self.writes: list[Write] = []  # from the last to the first
        self._cohorts: Cohorts | None = None

    @property
    def cohorts(self) -> Cohorts:
        self._cohorts = self._cohorts or Cohorts()
        return self._cohorts


class Needs:
    def __init__(self, roots: list[Root], aliases: Aliases, out_of_reach: Container[Value]) -> None:
        """The program can only change a tensor that is shown by an `out_of_reach` memref through that memref."""
        self.aliases, self._out_of_reach = aliases, out_of_reach
        self.scope: dict[Need, None] = {}  # those that arose in the block that is being walked
        self._by_tensor: dict[Value, dict[object, Need]] = {}
        self._in_memory: dict[int, dict[Need, None]] = {}  # those that the program's own writes could reach, by kind
        _find_families(roots)

    def add(self, need: Need) -> None:
        home, want, scope = need.home, need.want, self.scope
        identity = need.identity = need if need.holes else (home.key, want.key, id(scope))
        known = self._by_tensor.get(need.tensor)
        if (known and identity in known) or want.is_empty:
            return
        if known is None:
            self._by_tensor[need.tensor] = {identity: need}
        else:
            known[identity] = need
        need.scope, root = scope, home.root
        if not root.needs and root.family.occupied is not None:
            root.family.occupied.setdefault(root.join, {})[root] = None
        scope[need] = root.needs[need] = None
        if root.index:
            root.index.add(need, _outline(want))
        if (home.traits | root.traits) & Trait.PROGRAM and is_within_reach(need):
            self._in_memory.setdefault(home.all_traits & _FOREIGN, {})[need] = None

    def remove(self, need: Need) -> None:
        del self._by_tensor[need.tensor][need.identity]
        self._withdraw(need)

    def _withdraw(self, need: Need) -> None:
        root = need.home.root
        del need.scope[need], root.needs[need]
        if root.index:
            root.index.remove(need)
        if not root.needs:
            root.needs.clear()  # an empty dict would keep its table
            if occupied := root.family.occupied:
                del occupied[root.join][root]
                if not occupied[root.join]:
                    del occupied[root.join]
        if self._in_memory and is_within_reach(need):
            del self._in_memory[need.home.all_traits & _FOREIGN][need]

    def take(self, tensor: Value) -> Collection[Need]:
        known = self._by_tensor.pop(tensor, None)
        if not known:
            return ()
        for need in known.values():
            self._withdraw(need)
        return known.values()

    def take_scope(self) -> list[Need]:
        found = list(self.scope)
        for need in found:
            self.remove(need)
        return found

    def near(self, place: Place) -> Iterable[Need]:
        """Among others, the needs in the same root that meet the place."""
        root = place.root
        if len(root.needs) <= SCANNED or (outline := _outline(place)) is None:
            return root.needs
        if root.index is None:
            root.index = BoxIndex()
            for need in root.needs:
                root.index.add(need, _outline(need.want))
        return root.index.near(outline)

    def overlapping(self, place: Place, position: int) -> Iterator[Need]:
        """The needs whose elements may lie in the place, holes aside."""
        root = place.root
        for need in self.near(place):
            if place.meets(need.want):
                yield need
        if root.sources or is_merged(place, position):
            for other in self._relatives(root):
                yield from (need for need in other.needs if self.aliases.overlap(place, need.want))

    def _relatives(self, root: Root) -> Iterator[Root]:
        family = root.family
        for join, occupied in family.occupied.items() if family.occupied else ():
            if join is None and not root.sources:
                yield from (other for other in occupied if other.sources)
            elif join is not root.join or join is None or not family.cohorts.are_apart(join):
                yield from (other for other in occupied if other is not root)

    def destroyed_by(self, write: Write) -> Iterable[Need]:
        place = write.place
        if place and not (place.root.needs or place.root.family.occupied or self._in_memory):
            return ()  # the usual case: nothing waits in this buffer, or in any that it may be
        return self._search(write)

    def _search(self, write: Write) -> Iterator[Need]:
        place = write.place
        is_programs = write.writer is Writer.PROGRAM or write.writer is Writer.EXPOSED
        if is_programs and self._in_memory:
            yield from filter(self._is_in_reach, self._under_other_names(place))
        for need in self.overlapping(place, write.position) if place and not place.is_empty else ():
            assert place is not None
            if self._falls_in_a_hole(place, need):
                continue
            if write.spares and write.spares.contain(need.want):
                continue
            if not (is_programs and (self._is_through_itself(place, need) or _is_meant_to_change(need, write))):
                yield need

    def _is_in_reach(self, need: Need) -> bool:
        return need.tensor not in self._out_of_reach

    def _is_through_itself(self, place: Place, need: Need) -> bool:
        return need.tensor in self._out_of_reach and place.root is not need.home.root

    def _falls_in_a_hole(self, place: Place, need: Need) -> bool:
        holes = need.holes
        return holes is not None and (holes.contain(place) or self.aliases.stays_in(place, holes, need.home))

    def _under_other_names(self, place: Place | None) -> Iterator[Need]:
        """Memory that a caller passes may be any other such memory, or a global."""
        own = place.all_traits if place else 0
        if own & Trait.EXCLUSIVE:
            return
        for kind, needs in self._in_memory.items():
            if place is None or (own & Trait.OUTSIDE and kind) or (own & Trait.GLOBAL and kind & Trait.OUTSIDE):
                yield from (need for need in needs if place is None or need.home.root is not place.root)


def _outline(place: Place) -> Slice | None:
    return place.outline if len(place.enclosing) > 1 else None


def is_within_reach(need: Need) -> bool:
    """Whether code that does not name the need's buffer could still write it."""
    return need.home.all_traits & (Trait.PROGRAM | Trait.EXCLUSIVE | Trait.FOLLOWED) == Trait.PROGRAM


def _is_meant_to_change(need: Need, write: Write) -> bool:
    traits = need.home.all_traits
    if traits & Trait.FOLLOWED:
        return True
    return need.tensor.type.is_memref and (write.writer is Writer.EXPOSED or bool(traits & Trait.EXCLUSIVE))


def _find_families(roots: list[Root]) -> None:
    neighbours: dict[Root, list[Root]] = {}
    for root in roots:
        for source in () if root.is_opaque else root.sources.values():
            neighbours.setdefault(root, []).append(source.root)
            neighbours.setdefault(source.root, []).append(root)
    for first in roots:
        if first.family is None:
            family = first.family = Family()
            if first in neighbours:
                family.occupied = {}
            for root in spread([first], neighbours.__getitem__) if first in neighbours else [first]:
                root.family = family
                if root.join is not None:
                    family.cohorts.members.setdefault(root.join, []).append(root)
