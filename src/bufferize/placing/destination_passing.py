"""The optional rules that a region must hand on the buffers that it was given."""

from ..analysis.liveness import needs
from ..errors import ConstraintError
from ..program.graph import Op, Role, Slot, Use, Value, passed_through
from .state import State

_FORBIDDEN = "--require-destination-passing forbids that"


def must_yield_in_place(use: Use, state: State) -> bool:
    asked = state.options.loops_yield_in_place or state.options.require_destination_passing
    return asked and not (use.successor or state.always_copy)


def check_loop_yield(use: Use, argument: Value, state: State) -> None:
    """`use` hands the next trip another buffer than that of `argument`."""
    if must_yield_in_place(use, state) and not _overwrites(use.value, argument):
        strict = state.options.require_destination_passing
        remedy = _FORBIDDEN if strict else "pass allow-return-allocs-from-loops to accept that"
        cause = f"yield operand #{use.number} is not equivalent to the corresponding iter_arg's buffer; {remedy}"
        raise ConstraintError(cause, use.op.location)


def _overwrites(value: Value, argument: Value) -> bool:
    """Whether the program asks for `value` to replace all of `argument`, in a chain of destinations."""
    replaced = False
    while value.op:
        use = next((use for use in value.op.uses if use.role is Role.WRITE and use.result is value), None)
        if use is None:
            return False
        value, replaced = use.value, not needs(use)
    return replaced and passed_through(value) is argument


def check_branch_yields(slot: Slot, op: Op, state: State) -> None:
    if not state.options.require_destination_passing or len(op.regions) < 2 or any(s.carried for s in op.slots):
        return
    for use in slot.sources:
        pending = [state.operand(use)[0]]
        while pending:
            storage = pending.pop().resolved().storage
            if storage.block.start > op.start:
                if not (storage.sources or storage.foreign):
                    cause = f"yield operand #{use.number} is not equivalent to a buffer defined outside the '{op.name}'"
                    raise ConstraintError(f"{cause}; {_FORBIDDEN}", use.op.location)
                pending += storage.sources
