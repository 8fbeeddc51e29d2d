"""Which ops do nothing but give their results, so that they may be dropped or run under a condition."""

from collections.abc import Mapping
from functools import cached_property

from ..program.facts import Borrow, Call, Motion
from ..program.functions import Function, callees_first, ops_of
from ..program.graph import Op, Program


class Purity:
    def __init__(self, function: Function, callees: Mapping[Function, "Purity"]) -> None:
        self.ops = ops_of(function)
        self._function, self._callees = function, callees

    @cached_property
    def _is_lent(self) -> bool:
        """An update of memory that the program lends shows there, whether or not its result is used."""
        return any(op.busy and (borrow := op.fact(Borrow)) and borrow.writable for op in self.ops)

    @cached_property
    def _impure(self) -> set[Op]:
        found: set[Op] = set()
        for op in self.ops:
            outer = op if op.motion or (op.busy and self._has_effect(op, self._callees)) else None
            while outer and outer not in found:
                found.add(outer)
                outer = outer.parent
        return found

    @property
    def is_total(self) -> bool:
        """Whether it holds of every op."""
        return bool(self._function.blocks) and not (self._impure or self._function.has_tasks)

    def _has_effect(self, op: Op, callees: Mapping[Function, "Purity"]) -> bool:
        if op.opaque:
            return True
        if op.fact(Call):
            callee = callees.get(op.callee) if op.callee and not op.callee.recursive else None
            return self._is_lent or callee is None or not callee.is_total
        for use in op.uses:  # noqa: SIM110 (a generator would take twice as long)
            if use.writes and (use.pinned or use.result is None or self._is_lent):
                return True
        return False

    def holds(self, op: Op) -> bool:
        is_free = op.motion is Motion.FREE and op not in self._impure
        return is_free and bool(op.results) and not (op.successors or op.takes_address or op.yields)


def study_purity(program: Program) -> dict[Function, Purity]:
    """A call within a recursion counts as an effect."""
    found: dict[Function, Purity] = {}
    for group in callees_first(program.functions):
        for function in (function for function in group if function.op.function):
            purity = found[function] = Purity(
                function, {c.callee: found[c.callee] for c in function.calls if c.callee in found}
            )
            if function.callers:
                _ = purity.is_total  # now, since a deep chain of calls must not recurse
    return found
