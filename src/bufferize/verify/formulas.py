"""Reads run-time flags as formulas, so that two flags that are computed alike are known to be equal.

    %same = (address of %a) == (address of %b)          same(a, b)
    %other = (address of %a) != (address of %b)         not same(a, b)
    %owned = arith.andi %flag, %other                   flag and not same(a, b)

Every flag is an `i1` of the output. A formula is its number here.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable

from ..ir.flags import Logic, read_flag
from ..program.graph import Value

Formula = int  # equal formulas have equal numbers
FALSE, TRUE = 0, 1
_OF_ADDRESSES = ("same", "differ")


class Formulas:
    def __init__(self, name_of: Callable[[Value], Hashable]) -> None:
        """Memrefs for which `name_of` gives the same have one address."""
        self._name_of = name_of
        self._numbers: dict[Hashable, Formula] = {}
        self._of_value: dict[Value, Formula] = {}

    def of(self, flag: Value | bool) -> Formula:
        if isinstance(flag, bool):
            return int(flag)
        pending = [flag]  # no recursion, as the flag of an heir is as deep as its family is large
        while flag not in self._of_value:
            logic = read_flag(pending[-1])
            if unread := [operand for operand in _flags_in(logic) if operand not in self._of_value]:
                pending += unread
            else:
                value = pending.pop()
                self._of_value[value] = self._combine(value, logic)
        return self._of_value[flag]

    def both(self, a: Formula, b: Formula) -> Formula:
        low, high = sorted((a, b))
        return FALSE if low == FALSE else high if low == TRUE else self._atom(("and", low, high))

    def either(self, a: Formula, b: Formula) -> Formula:
        low, high = sorted((a, b))
        return high if low == FALSE else TRUE if low == TRUE else self._atom(("or", low, high))

    def negated(self, a: Formula) -> Formula:
        return TRUE - a if a <= TRUE else self._atom(("not", a))

    def same(self, a: Hashable, b: Hashable) -> Formula:
        return self._atom(frozenset((a, b)))

    def unknown(self, memref: Value) -> Formula:
        return self._atom(("unknown", memref))

    def _atom(self, key: Hashable) -> Formula:
        return self._numbers.setdefault(key, len(self._numbers) + 2)

    def _combine(self, flag: Value, logic: Logic | bool | None) -> Formula:
        if not isinstance(logic, Logic):
            return self._atom(flag) if logic is None else int(logic)
        if logic.operator in _OF_ADDRESSES:
            same = self.same(self._name_of(logic.left), self._name_of(logic.right))
            return same if logic.operator == "same" else self.negated(same)
        left, right = self._of_value[logic.left], self._of_value[logic.right]
        if logic.operator == "xor":
            return self.negated(left) if right == TRUE else self._atom(flag)
        return self.both(left, right) if logic.operator == "and" else self.either(left, right)


def _flags_in(logic: Logic | bool | None) -> tuple[Value, ...]:
    return (logic.left, logic.right) if isinstance(logic, Logic) and logic.operator not in _OF_ADDRESSES else ()
