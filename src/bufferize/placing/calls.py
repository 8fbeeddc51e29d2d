"""Places the operands and results of calls, by the summaries of their callees.

%r = func.call @update(%t)      %t is copied first if @update writes it and it is still needed,
                                or if @update cannot take its strides
"""

from ..conventions.base import LAYOUT
from ..errors import UnsupportedError
from ..plan import Cause, Reason
from ..program.facts import Call
from ..program.functions import Function
from ..program.graph import Op, Role, Use, Value
from ..program.summary import Outcome, Summary, members
from ..sizes.layout import Layout, can_cast, dynamic, fits_identity
from .gate import Gate
from .places import Place, Rigidity, Storage, rely_on

Parameter = tuple[Function, int]


class Calls:
    def __init__(self, gate: Gate, parameters: dict[Storage, int]) -> None:
        self.gate, self.draft, self.conventions, self.parameters = gate, gate.draft, gate.conventions, parameters
        self.given_strides: list[Parameter] = []
        self.passed_on: list[tuple[int, Parameter]] = []  # own parameters that a callee gets as they come

    def place(self, op: Op) -> None:
        gate, summary, first = self.gate, self.draft.source.calls[op], op.fact(Call).first
        uses = {use.number - first: use for use in op.uses if use.role is Role.CALL}
        for number, use in uses.items():
            if gate.policy.distrusts_models or not self._fits(use, number, summary):
                gate.relocate(use, Cause(Reason.LAYOUT), self.conventions.space(use.value.type))
        for number, use in uses.items():
            place, layout = gate.take(use, lock_until=op.end)[:2] if use.writes else self.draft.operand(use)
            gate.read(place)
            self._note_strides(use, number, summary, place, layout)
            if use.escapes:
                gate.expose(place, op)
        for result, outcome in zip(op.results, summary.results, strict=True):
            if result.type.is_tensor:
                self._place_result(op, result, outcome, uses)

    def _wanted(self, use: Use, number: int) -> Layout:
        callee, conventions = use.op.callee, self.conventions
        return conventions.argument_layout(callee, number) if callee else conventions.default_layout(use.value.type)

    def _fits(self, use: Use, number: int, summary: Summary) -> bool:
        shape, wanted = use.value.type.shape, self._wanted(use, number)
        if use not in self.draft.remade:
            place, layout = self.draft.operand(use)
            takes_layout = summary.flexible >> number & 1 or can_cast(layout, wanted, shape)
            if takes_layout and place.storage.space == self.conventions.space(use.value.type):
                return True
        if not can_cast(None, wanted, shape):
            raise UnsupportedError(f"operand #{use.number} cannot be given the callee's {LAYOUT}", use.op.location)
        return False

    def _note_strides(self, use: Use, number: int, summary: Summary, place: Place, layout: Layout) -> None:
        """Either the callee comes to take any strides, or the buffer has to keep those that it has."""
        shape, callee = use.value.type.shape, use.op.callee
        if callee and summary.flexible >> number & 1:
            if not fits_identity(layout, shape):
                self.given_strides.append((callee, number))
                return
            if place.storage in self.parameters:
                self.passed_on.append((self.parameters[place.storage], (callee, number)))
                return
        if shape is None or self._wanted(use, number) != dynamic(shape):
            rely_on(place, Rigidity.FIXED)

    def _place_result(self, op: Op, result: Value, outcome: Outcome, uses: dict[int, Use]) -> None:
        gate, draft = self.gate, self.draft
        if outcome.provided:
            place = gate.create(result, lambda: outcome.space)
            place.storage.rigidity = Rigidity.FIXED
            place.storage.buffer.result = None  # the callee may fill it before it has read its arguments
            gate.settle(result, place, None)
        elif outcome.exactly is not None:
            gate.settle(result, *draft.operand(uses[outcome.exactly]))
        else:
            sources = [draft.operand(uses[number])[0] for number in members(outcome.parameters)]
            sources += [draft.place(op.results[n]) for n in members(outcome.siblings) if op.results[n].type.is_tensor]
            storage = gate.merge(result, sources, outcome.space)
            storage.writable &= outcome.writable
            storage.is_foreign |= outcome.foreign
            storage.is_scratch = storage.writable and not sources and not storage.is_foreign
            storage.born = 0 if outcome.foreign else storage.born
            gate.read(storage.whole)  # nothing may be computed in it before the call
            gate.settle(result, storage.whole, None if outcome.identity else dynamic(result.type.shape))
