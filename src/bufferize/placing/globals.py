"""Updates a global in place, between a load of it and the store that follows.

    %old = ml_program.global_load @cache                the global's own buffer, which may be written
    %new = tensor.insert_slice %row into %old           only the row is copied
    ml_program.global_store @cache = %new               nothing is left to do

The buffer may be written only after the update's guard and before its store. If the stored tensor ends up elsewhere,
and the store would destroy a tensor that is still needed, the function is placed again without such updates.
"""

from ..analysis.hazards import Hazards
from ..program.facts import Borrow
from ..program.globals import moves_a_global, named_global
from ..program.graph import Op, Role, Use
from ..program.positions import FOREVER
from ..program.prepared import GlobalUpdate
from .conflicts import Write
from .forward import Destination, Forwarder
from .gate import Gate
from .places import Place


class Globals:
    def __init__(self, gate: Gate, forwarder: Forwarder, hazards: Hazards) -> None:
        self.gate, self.draft, self.forwarder, self.hazards = gate, gate.draft, forwarder, hazards
        self.has_failed = False
        self._updates = {update.load: update for update in gate.draft.source.global_updates}
        self._stores: dict[Op, GlobalUpdate] = {}  # of the updates that are under way
        self._guarded: dict[Op, list[Place]] = {}
        self._needed_until: dict[str | None, int] = {}  # by the tensors that were loaded from each global so far

    def lend(self, load: Op, is_returned: bool) -> bool:
        """Let the loaded tensor be updated where it is, if no other tensor will notice."""
        if not (self._updates and moves_a_global(load)):
            return False
        name, reach, update = named_global(load), self.hazards.reach[load.results[0]], self._updates.get(load)
        earlier = self._needed_until.get(name, -1)
        self._needed_until[name] = max(earlier, reach)
        if update is None or earlier >= load.start or reach == FOREVER or is_returned:
            return False
        if self._has_other_writer(update):
            return False
        place = self.draft.place(load.results[0])
        place.storage.writable = self.draft.homes[load.results[0]].is_relied_on = True
        self._stores[update.store] = update
        if update.guard:
            self.gate.lock(place, update.guard.end, update.guard)
            self._guarded.setdefault(update.guard, []).append(place)
        return True

    def _has_other_writer(self, update: GlobalUpdate) -> bool:
        old, fact = update.load.results[0], update.load.fact(Borrow)
        first = self.hazards.overwriter(old, fact)
        return bool(self.hazards.overwriter(old, fact, after=update.store.start) if first is update.store else first)

    def reach(self, op: Op) -> None:
        """To be told of each op before it is placed."""
        for place in self._guarded.pop(op, ()):
            self.gate.read(place)  # so that nothing is computed there from before the guard
        if update := self._stores.pop(op, None):
            self._finish(update)

    def _finish(self, update: GlobalUpdate) -> None:
        old, store, gate = update.load.results[0], update.store, self.gate
        use, place = store.uses[0], self.draft.place(old)
        if old.type is use.value.type and not gate.obstacle_to_unknown(Use(store, -1, old, Role.WRITE)):
            self.forwarder.forward([use], Destination(place, None, old, old), whole=True)
        if self.draft.operand(use)[0] is not place:
            # A loop may also have put another tensor in the buffer, which only the gate knows.
            self.has_failed |= self.hazards.reach[old] > store.start or not gate.is_unneeded(Write(place, store))
        gate.lock(place, FOREVER, store)
