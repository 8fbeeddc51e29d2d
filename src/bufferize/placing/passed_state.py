"""Computes a loop's new state over the old, in an arm of a branch whose other arm passes the old state on.

    scf.for ... iter_args(%t = %start) {
      %r = scf.if %c {
        scf.yield linalg.add ins(%t, %x) outs(%empty)       written over %t, which this arm is done with
      } else { scf.yield %t }

Both arms then give the same buffer, and the loop needs no second one.
"""

from ..program.graph import Op, Role, Slot, Use, Value
from .forward import Destination, Forwarder
from .gate import Gate
from .places import Storage

MAX_FOLLOWED = 16  # updates and inner branches that are looked through to find the old state


class PassedState:
    def __init__(self, gate: Gate, forwarder: Forwarder, states: set[Storage]) -> None:
        self.gate, self.draft, self.forwarder, self.states = gate, gate.draft, forwarder, states

    def hand_on(self, op: Op) -> None:
        """`op` ends an arm."""
        for use in op.uses if self.states and self.gate.policy.enables("loops") else ():
            slot, branch = use.slot, op.parent
            is_join = slot and not slot.carried and len(slot.sources) > 1
            if slot and branch and is_join and (old := self._old_state(slot, use, branch)):
                self._compute_in(use, old)

    def _old_state(self, slot: Slot, own: Use, branch: Op) -> Value | None:
        pending = [use.value for use in slot.sources[:MAX_FOLLOWED] if use is not own]
        for value in pending:
            if value.position < branch.start:
                if self._is_state(value) and value.type is own.value.type and value.sizes == own.value.sizes:
                    return value
            elif len(pending) < MAX_FOLLOWED:
                pending += _origins(value)
        return None

    def _is_state(self, value: Value) -> bool:
        place = self.draft.place(value) if value in self.draft.homes else None
        return place is not None and place.storage in self.states and place is place.storage.whole

    def _compute_in(self, use: Use, old: Value) -> None:
        if use in self.draft.remade or self.gate.obstacle_to_unknown(Use(use.op, -1, old, Role.WRITE)):
            return
        home = self.draft.homes[old]
        home.is_relied_on = True
        self.forwarder.forward([use], Destination(self.draft.place(old), home.layout, old, old), whole=True)


def _origins(value: Value) -> list[Value]:
    """The tensors in whose buffer this one would rather lie."""
    if value.slot:
        return [use.value for use in value.slot.sources[:MAX_FOLLOWED]]
    return [use.value for use in (value.op.uses if value.op else ()) if use.role is Role.WRITE and use.result is value]
