"""Follows the promise to write a named destination back to where that destination comes from.

scf.for iter_args(%a = %d) {                    Nothing uses the loop's result, so the write is only there to
  materialize_in_destination %s in %a           change %d. The loop must then get %d itself, and not a copy.
}
"""

from collections.abc import Mapping

from ..program.facts import Call
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Slot, Use, Value
from ..program.summary import Summary


def spread_pins(function: Function, calls: Mapping[Op, Summary]) -> int:
    """Pins the operands of loops and calls. Gives the function's arguments that are reached, as a bit mask."""
    _pin_call_operands(calls)
    ops = [op for step, op in function.steps if step in (Step.OP, Step.ENTER)]
    pending = [use for op in ops for use in op.uses if use.pinned and _is_only_for_effect(use)]
    seen, arguments = set(pending), 0
    while pending:
        value = pending.pop().value
        if function.internal and _is_argument(value, function):
            arguments |= 1 << value.number
        sources = _viewed_by(value)
        if value.slot and value.slot.carried and _has_no_result_in_use(value.slot):
            sources = value.slot.sources[:1]
            sources[0].pinned = True
        pending += [use for use in sources if use not in seen]
        seen.update(sources)
    return arguments


def _pin_call_operands(calls: Mapping[Op, Summary]) -> None:
    """A callee's promise about an argument holds for the operand that is passed there."""
    for op, summary in calls.items():
        for use in op.uses if summary.pins else ():
            use.pinned = use.role is Role.CALL and bool(summary.pins >> (use.number - op.fact(Call).first) & 1)


def _is_argument(value: Value, function: Function) -> bool:
    return value.op is None and value.block is function.blocks[0]


def _viewed_by(value: Value) -> list[Use]:
    """The operands of which the value is a view."""
    return [use for use in value.op.uses if use.role is Role.VIEW and use.result is value] if value.op else []


def _has_no_result_in_use(slot: Slot) -> bool:
    results = [target for target in slot.targets if target.op]
    return bool(results) and not any(result.uses for result in results)


def _is_only_for_effect(use: Use) -> bool:
    """Whether nothing reads what is written. A loop may still carry it round."""
    return use.result is None or all(later.slot and later.slot.carried for later in use.result.uses)
