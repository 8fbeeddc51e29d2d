"""Places a tensor that is one of several: the result of a branch or of a select.

    %r = scf.if %c { scf.yield %constant } else { scf.yield %ours }
    %u = tensor.insert %v into %r[%i]

Only the first arm copies, because only its buffer cannot be updated.
"""

from ..plan import Cause, Reason
from ..program.graph import Op, Role, Use, Value
from ..sizes.layout import join
from .blame import whose
from .gate import Gate


class Joins:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.draft, self.liveness = gate, gate.draft, gate.liveness

    def place_choices(self, op: Op) -> None:
        for result in op.results:
            if not result.type.is_tensor or result.slot or result in self.draft.homes:
                continue
            if sources := [use for use in op.uses if use.role is Role.CHOOSE and use.result is result]:
                self.place(result, sources)

    def share_one_space(self, sources: list[Use]) -> str | None:
        space = self.draft.operand(sources[0])[0].storage.space
        if any(self.draft.operand(use)[0].storage.space != space for use in sources):
            space = self.gate.conventions.inherited_space(space, sources[0].op)
        for use in sources:
            if self.draft.operand(use)[0].storage.space != space:
                self.gate.relocate(use, Cause(Reason.MEMORY_SPACE), space)
        return space

    def place(self, value: Value, sources: list[Use]) -> None:
        space = self.share_one_space(sources)
        if value in self.liveness.updated_at and value.slot and not value.slot.carried:
            self._copy_on_edges(value, sources)
        places, layouts = zip(*map(self.draft.operand, sources), strict=True)
        place = places[0]
        if any(other is not place for other in places):
            storage = self.gate.merge(value, places, space)
            storage.is_scratch = not storage.parameters and all(p.is_whole and p.storage.is_scratch for p in places)
            if value.slot and not value.slot.carried:
                storage.arrivals = {(use.op, use.edge): place for use, place in zip(sources, places, strict=True)}
            place = storage.whole
        elif value in self.liveness.needed:
            self.gate.read(place)  # all of it is handed on, so nothing may be computed into it ahead of the join
        self.gate.settle(value, place, join(layouts, value.type.shape), any(map(self.draft.is_defined, sources)))

    def _copy_on_edges(self, value: Value, sources: list[Use]) -> None:
        """If every edge would copy, one copy at the update does as well."""
        causes = {
            use: cause for use in sources if (cause := self._why_not_updated(use, self.liveness.updated_at[value]))
        }
        for use, cause in causes.items() if len(causes) < len(sources) else ():
            self.gate.relocate(use, cause)

    def _why_not_updated(self, use: Use, updated_at: int) -> Cause | None:
        draft, value = self.draft, use.value
        if use in draft.substitutes or not draft.is_defined(use) or len(use.op.successors) > 1:
            return None
        if not draft.place(value).storage.writable:
            later = self._last_need(value, updated_at)
            return whose(Reason.READ_ONLY, draft.place(value))._replace(reader=later.op if later else None)
        reader = self._last_need(value, updated_at)
        return Cause(Reason.CONFLICT, reader.op, value, reader) if reader and reader.op.start > updated_at else None

    def _last_need(self, value: Value, updated_at: int) -> Use | None:
        is_needed = self.liveness.last[value] > updated_at
        return next(filter(self.liveness.needs, reversed(value.uses))) if is_needed else None
