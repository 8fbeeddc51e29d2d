"""Which ops do nothing but give their results, so that they may be dropped or run under a condition."""

from ..program.facts import Borrow, Call, Motion
from ..program.functions import Function
from ..program.graph import Op


class Purity:
    def __init__(self, function: Function) -> None:
        self.ops = ops_of(function)
        # An update of memory that the program lends shows there, whether or not its result is used.
        is_lent = any(op.busy and (borrow := op.fact(Borrow)) and borrow.writable for op in self.ops)
        self._impure: set[Op] = set()
        for op in self.ops:
            outer = op if op.busy and _has_effect(op, is_lent) else None
            while outer and outer not in self._impure:
                self._impure.add(outer)
                outer = outer.parent

    def holds(self, op: Op) -> bool:
        is_free = op.motion is Motion.FREE and op not in self._impure
        return is_free and bool(op.results) and not (op.successors or op.takes_address or op.yields)


def ops_of(function: Function) -> list[Op]:
    """Each op comes before those of its regions, and after those that make its operands."""
    found, stack = [], [op for block in reversed(function.blocks) for op in reversed(block.ops)]
    while stack:
        found.append(op := stack.pop())
        for region in reversed(op.regions) if op.function is None else ():
            for block in reversed(region):
                stack += reversed(block.ops)
    return found


def _has_effect(op: Op, is_lent: bool) -> bool:
    if op.opaque or op.fact(Call):  # what a callee does is not known yet
        return True
    return any(use.writes and (is_lent or use.pinned or use.result is None) for use in op.uses)
