"""Which ops do nothing but give their results, so that they may be dropped or run under a condition."""

from collections.abc import Mapping

from ..program.facts import Borrow, Call, Motion
from ..program.functions import Function, callees_first
from ..program.graph import Op, Program


class Purity:
    def __init__(self, function: Function, callees: Mapping[Function, "Purity"]) -> None:
        self.ops = _ops_of(function)  # each before those of its regions
        # An update of memory that the program lends shows there, whether or not its result is used.
        self._is_lent = any(op.busy and (borrow := op.fact(Borrow)) and borrow.writable for op in self.ops)
        self._impure: set[Op] = set()
        for op in self.ops:
            outer = op if op.motion or (op.busy and self._has_effect(op, callees)) else None
            while outer and outer not in self._impure:
                self._impure.add(outer)
                outer = outer.parent
        self.is_total = bool(function.blocks) and not (self._impure or function.has_tasks)  # it holds of every op

    def _has_effect(self, op: Op, callees: Mapping[Function, "Purity"]) -> bool:
        if op.opaque:
            return True
        if op.fact(Call):
            return self._is_lent or op.callee is None or op.callee not in callees or not callees[op.callee].is_total
        return any(use.writes and (self._is_lent or use.pinned or use.result is None) for use in op.uses)

    def holds(self, op: Op) -> bool:
        is_free = op.motion is Motion.FREE and op not in self._impure
        return is_free and bool(op.results) and not (op.successors or op.takes_address or op.yields)


def study_purity(program: Program) -> dict[Function, Purity]:
    """A call within a recursion counts as an effect."""
    found: dict[Function, Purity] = {}
    for group in callees_first(program.functions):
        found |= {function: Purity(function, found) for function in group if function.op.function}
    return found


def _ops_of(function: Function) -> list[Op]:
    found, stack = [], [op for block in reversed(function.blocks) for op in reversed(block.ops)]
    while stack:
        found.append(op := stack.pop())
        for region in reversed(op.regions) if op.function is None else ():
            for block in reversed(region):
                stack += reversed(block.ops)
    return found
