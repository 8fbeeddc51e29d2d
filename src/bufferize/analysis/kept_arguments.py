"""Finds the arguments of private functions that some caller still needs, or may not give away."""

from ..conventions.base import Conventions
from ..program.facts import Borrow, Call
from ..program.functions import Function
from ..program.graph import Role, Use
from ..program.positions import enclosing_loop

MAX_VIEWS = 8


def find_kept_arguments(callers_first: list[Function], conventions: Conventions) -> dict[Function, int]:
    """A mask for each function. Overwriting such an argument would make the caller copy it, so it is avoided.

    This is a guess from the text alone. A wrong one costs a copy or a buffer, never a result.
    """
    kept: dict[Function, int] = {}
    for function in callers_first:
        calls = [call for call in function.calls if call.uses and call.callee and conventions.is_private(call.callee)]
        if calls:
            function.number()
        for call in calls:
            assert call.callee is not None
            for use in call.uses:
                if _is_kept(use, function, kept.get(function, 0), conventions):
                    kept[call.callee] = kept.get(call.callee, 0) | 1 << (use.number - call.fact(Call).first)
    return kept


def _is_kept(use: Use, caller: Function, mask: int, conventions: Conventions) -> bool:
    call, value = use.op, use.value
    for _ in range(MAX_VIEWS):
        last = value.uses[-1]
        if (last.op.start > call.start and last.reads) or enclosing_loop(call.block, value.position):
            return True
        if value.block is caller.blocks[0] and value.op is None:
            return (
                not caller.has_boundary
                or bool(mask >> value.number & 1)
                or not conventions.is_writable(caller, value.number)
            )
        view = next((other for other in value.op.uses if other.role is Role.VIEW), None) if value.op else None
        if view is None:
            break
        value = view.value
    borrow = value.op and value.op.fact(Borrow)
    return bool(borrow and not borrow.writable)
