"""Computes a loop's new state in the buffer that the previous trip's old state has left.

scf.for ... iter_args(%old = %a) {              scf.for ... iter_args(%old = %a, %spare = %b) {
  %new = stencil(%old) into a new buffer          stencil(%old) into %spare
  scf.yield %new                                  scf.yield %spare, %old
}                                               }

Dynamic sizes must be the same on every trip.
"""

from collections import Counter
from collections.abc import Iterator

from ..plan import Buffer, Cause, Reason, Spare
from ..program.graph import Use, Value
from ..sizes.polynomials import Index
from .carried import Carried
from .draft import NewBuffer, Placement
from .gate import Gate
from .ledger import group_of
from .places import Place, Storage


def double_buffer(rotating: list[Carried], gate: Gate) -> list[tuple[Storage, Storage]]:
    """Gives each state that it moves, with the state whose buffer it takes."""
    if not can_carry_spares(rotating[0]):
        return []
    draft, entry, old_states, taken_over = gate.draft, rotating[0].entries[0].op, OldStates(rotating, gate), []
    storages = {name: storage for storage, name in old_states.names.items()}
    for carried, new, freed, choice in old_states.matches(rotating):
        likes = old_states.starts[freed], freed
        first, present = (Buffer(entry, like, new.space, Cause(Reason.LOOP_STATE)) for like in likes)
        draft.spares.setdefault(entry, []).append(Spare(first, present, freed, choice))
        new.placement = Placement(present, None, freed, reshaped=True)
        new.storage.buffer = None
        taken_over.append((carried.storage, storages[freed]))
    return taken_over


def can_carry_spares(carried: Carried) -> bool:
    """Not if a model makes a loop of its own, which knows of no spare."""
    model = carried.entries[0].op.model
    return has_one_way_round(carried) and model is not None and model.is_retyped


def has_one_way_round(carried: Carried) -> bool:
    """A further operand can only be appended, or a copy put, where an op has one place to send the state."""
    edges = [*carried.entries, *carried.returns]
    return len(edges) == 2 and all(len(use.op.successors) < 2 for use in edges)


class OldStates:
    def __init__(self, rotating: list[Carried], gate: Gate) -> None:
        self.draft = draft = gate.draft
        self.handed_back = Counter(group_of(draft.operand(carried.returns[0])[0].storage) for carried in rotating)
        self.names: dict[Storage, Value] = {}
        self.vacant: dict[object, list[Value]] = {}  # by type, sizes and memory space
        self.starts: dict[Value, Value] = {}  # for each old state, a tensor of its sizes that is there before the loop
        self._start = rotating[0].entries[0].op.start
        for carried in rotating:
            storage, name = carried.storage, carried.name_at(carried.returns[0])
            start = carried.entries[0].value
            if name and self.have_one_shape(name, start) and not gate.is_locked(storage.whole, draft.now):
                self.names[storage], self.starts[name] = name, name if name.type.is_static else start
                if group_of(storage) not in self.handed_back:
                    self.vacant.setdefault((name.type, self._sizes(name), storage.space), []).append(name)

    def _sizes(self, value: Value) -> tuple[Index, ...]:
        return value.sizes if value.type.is_static else self.draft.shapes.sizes(value, self._start)

    def have_one_shape(self, one: Value, other: Value) -> bool:
        is_alike = one.type.shape is not None and one.type.shape == other.type.shape
        return one.type.is_static or (is_alike and self._sizes(one) == self._sizes(other))

    def matches(self, rotating: list[Carried]) -> Iterator[tuple[Carried, NewBuffer, Value, Value | None]]:
        """Each state whose new buffer can be a spare, with that buffer and what `vacated_for` says."""
        for carried in rotating:
            use = carried.returns[0]
            new = _new_buffer(carried, use, self.draft.operand(use)[0])
            if new and (found := self.vacated_for(carried, new)):
                yield carried, new, *found

    def vacated_for(self, carried: Carried, new: NewBuffer) -> tuple[Value, Value | None] | None:
        """The old state whose buffer can be the next spare, and the new state if that may be the old one still."""
        use = carried.returns[0]
        storage = self.draft.operand(use)[0].storage
        if new.like.type.is_static != use.value.type.is_static or not self.have_one_shape(new.like, use.value):
            return None
        if len(storage.sources) == 2 and carried.storage in self.names and self.handed_back[group_of(storage)] == 1:
            old = self.names[carried.storage]
            return (old, use.value) if self.have_one_shape(old, use.value) else None
        if not storage.sources and (vacant := self.vacant.get((use.value.type, self._sizes(use.value), new.space))):
            return vacant.pop(), None
        return None


def _new_buffer(carried: Carried, use: Use, place: Place) -> NewBuffer | None:
    """The one buffer that a trip makes for its new state, if it is made at most once."""
    sources = [source.resolved() for source in place.storage.sources]
    new, *others = [source for source in sources if source is not carried.storage.whole] or [place]
    buffer: NewBuffer | None = new.storage.buffer
    if others or not (buffer and place.is_whole and new.is_whole):
        return None
    block, latch = new.storage.block, use.op.block
    return buffer if block.loops == latch.loops and latch.start <= block.start <= latch.end else None
