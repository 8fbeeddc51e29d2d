"""The optional rules that a region must hand on the buffers that it was given."""

from ..errors import ConstraintError
from ..program.graph import Op, Role, Slot, Use, Value, passed_through
from .gate import Gate

_FORBIDDEN = "--require-destination-passing forbids that"


class DestinationPassing:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.is_required = gate, gate.conventions.options.require_destination_passing

    def must_yield_in_place(self, use: Use) -> bool:
        is_asked = self.is_required or self.gate.conventions.loops_yield_in_place
        return is_asked and not (use.successor or self.gate.policy.always_copies)

    def check_loop_yield(self, use: Use, argument: Value) -> None:
        """`use` hands the next trip another buffer than that of `argument`."""
        if self.must_yield_in_place(use) and not self._overwrites(use.value, argument):
            remedy = _FORBIDDEN if self.is_required else "pass allow-return-allocs-from-loops to accept that"
            cause = f"yield operand #{use.number} is not equivalent to the corresponding iter_arg's buffer; {remedy}"
            raise ConstraintError(cause, use.op.location)

    def _overwrites(self, value: Value, argument: Value) -> bool:
        """Whether the program asks for `value` to replace all of `argument`, in a chain of destinations."""
        replaced = False
        while value.op:
            use = next((use for use in value.op.uses if use.role is Role.WRITE and use.result is value), None)
            if use is None:
                return False
            value, replaced = use.value, not self.gate.liveness.needs(use)
        return replaced and passed_through(value) is argument

    def check_branch_yields(self, slot: Slot, op: Op) -> None:
        if not self.is_required or len(op.regions) < 2 or any(other.carried for other in op.slots):
            return
        for use in slot.sources:
            pending = [self.gate.draft.operand(use)[0]]
            while pending:
                storage = pending.pop().resolved().storage
                if storage.block.start > op.start:
                    if not (storage.sources or storage.is_foreign):
                        cause = (
                            f"yield operand #{use.number} is not equivalent to a buffer defined outside the '{op.name}'"
                        )
                        raise ConstraintError(f"{cause}; {_FORBIDDEN}", use.op.location)
                    pending += storage.sources
