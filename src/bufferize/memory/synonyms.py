"""Finds the memrefs that are always in the same allocation as an older one, and so need no root of their own.

    %v = memref.subview %a                                      %v is a view of %a
    %w = call @gives_back_its_argument(%v)                      so is %w
    %r = scf.for ... iter_args(%m = %w) { scf.yield %m }        %m and %r are other names for %a

Such a memref never needs a flag, or a comparison of addresses.
"""

from __future__ import annotations

from collections.abc import Mapping

from ..program.facts import Call
from ..program.graph import Op, Role, Slot, Value
from ..program.summary import Contract

_HANDS_ON = (Role.FLOW, Role.RETURN, Role.CHOOSE, Role.FREE, Role.CALL)


class Synonyms:
    def __init__(self, ops: list[Op], contracts: Mapping[Op, Contract]) -> None:
        self.views: dict[Value, Value] = {}  # the value under each view, which is itself no view
        self._same: dict[Value | Slot, Value | Slot] = {}
        for op in ops:
            if op.uses or op in contracts:
                self._note_views(op, contracts.get(op))
        handed = [use for op in ops for use in op.uses if use.role in _HANDS_ON]
        self.handed_on = {self._under(use.value) for use in handed}
        # Slots are taken in the order of their last sources, so that inner loops come first.
        slots = list(dict.fromkeys(use.slot for use in reversed(handed) if use.slot))[::-1]
        for slot in slots * 2:
            self._identify(slot)

    def older_names(self, value: Value) -> list[Value]:
        """The values that a slot's target is always equal to, and that are in scope where it is defined."""
        same = self._identity(value)
        if same is value.slot:
            return []
        return [name for name in (same.targets if isinstance(same, Slot) else [same]) if _is_visible(name, value)]

    def _under(self, value: Value) -> Value:
        return self.views.get(value, value)

    def _note_views(self, op: Op, contract: Contract | None) -> None:
        for use in op.uses:
            if use.role is Role.VIEW and use.result:
                self.views[use.result] = self.views.get(use.value, use.value)
        if contract:
            for result, returned in zip(op.results, contract.results, strict=True):
                if returned.argument is not None:
                    self.views[result] = self._under(op.operands[op.fact(Call).first + returned.argument])

    def _identify(self, slot: Slot) -> None:
        """A slot that only ever receives itself and one other buffer is that buffer."""
        others = {self._identity(use.value) for use in slot.sources} - {slot}
        if slot not in self._same and len(others) == 1:
            self._same[slot] = others.pop()

    def _identity(self, value: Value) -> Value | Slot:
        value = self._under(value)
        found, path = value.slot or value, []
        while found in self._same:
            path.append(found)
            found = self._same[found]
        for passed in path:
            self._same[passed] = found
        return found


def _is_visible(name: Value, at: Value) -> bool:
    region = name.block.region
    return name.position < at.position <= region[-1].end and region[0].start <= at.position
