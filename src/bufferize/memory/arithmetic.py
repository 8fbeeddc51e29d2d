"""Emits the code that works out formulas.

    64 n + 128          %n = memref.dim %x, 0
                        %a = arith.muli %n, 64
                        %b = arith.addi %a, 128

Each distinct part is emitted once, before one op.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from ..ir.builder import Builder
from ..program.graph import Op, Value
from ..sizes.polynomials import Extent, Extreme, Index, Product, Quotient, Sum, Term, factors, symbols


def can_emit(index: Index) -> bool:
    """Whether it is safe to work out early, and simple enough to be read back by the verifier."""
    terms = index.terms if isinstance(index, Sum) else ()
    return all(Sum({term: 1}).is_small and all(map(_can_emit_symbol, factors(term))) for term in terms)


def _can_emit_symbol(symbol: object) -> bool:
    if isinstance(symbol, Quotient):
        return isinstance(symbol.divisor, int) and can_emit(symbol.dividend)
    if isinstance(symbol, Extreme):
        return all(map(can_emit, symbol.options))
    return isinstance(symbol, Extent) or (isinstance(symbol, Value) and symbol.type.text in ("index", "i64"))


def leaves(index: Index) -> list[Any]:
    """The values and extents in a formula, those in its maxima and minima included."""
    found: list[Any] = []
    for symbol in symbols(index):
        found += [x for option in symbol.options for x in leaves(option)] if isinstance(symbol, Extreme) else [symbol]
    return found


class Arithmetic:
    """What does not depend on a region's counters is left to `outer`, if there is one."""

    def __init__(self, b: Builder, before: Op, outer: Arithmetic | None = None) -> None:
        self.b, self.before, self.outer = b, before, outer
        self._constants: dict[int, Any] = {}
        self._values: dict[object, Any] = {}

    def of(self, index: Index) -> Any:
        with self.b.detour():
            self.b.before(self.before.mlir, self._constants)
            return self._sum(index)

    def least(self, values: Sequence[Any]) -> list[Any]:
        """For each value after the first, whether it is below all before it."""
        choices: list[Any] = []
        for count, value in enumerate(values[1:], 1):
            best = self.chosen(choices, values[:count])
            with self.b.detour():
                self.b.before(self.before.mlir, self._constants)
                choices.append(self.b.compare("slt", value, best))
        return choices

    def chosen(self, choices: Sequence[Any], values: Sequence[Any]) -> Any:
        """The last value whose choice holds, or else the first."""
        best = values[0]
        for choice, value in zip(choices, values[1:], strict=True):
            key = (choice, value, best)
            if value != best and key not in self._values:
                with self.b.detour():
                    self.b.before(self.before.mlir, self._constants)
                    self._values[key] = self.b.value("arith.select", key, self.b.types.index)
            best = self._values.get(key, best)
        return best

    def _binary(self, name: str, left: Any, right: Any) -> Any:
        key = (name, left, right)
        if key not in self._values:
            self._values[key] = self.b.arith(name, left, right)
        return self._values[key]

    def _sum(self, index: Index) -> Any:
        if isinstance(index, int):
            return self.b.number(index)
        if index not in self._values:
            parts = [self._scaled(term, coefficient) for term, coefficient in index.terms.items()]
            parts += [self.b.number(index.constant)] if index.constant else []
            self._values[index] = reduce(partial(self._binary, "addi"), parts)
        return self._values[index]

    def _scaled(self, term: Term, coefficient: int) -> Any:
        value = self._term(term)
        return value if coefficient == 1 else self._binary("muli", value, self.b.number(coefficient))

    def _term(self, term: Any) -> Any:
        alone = Sum({term: 1})
        if self.outer and all(leaf.position < self.outer.before.start for leaf in leaves(alone)):
            return self.outer.of(alone)
        if alone not in self._values:
            self._values[alone] = self._new_term(term)
        return self._values[alone]

    def _new_term(self, term: Any) -> Any:
        b = self.b
        if isinstance(term, Product):
            return reduce(partial(self._binary, "muli"), map(self._term, term.factors))
        if isinstance(term, Quotient):
            return self._binary("floordivsi", self._sum(term.dividend), self._sum(term.divisor))
        if isinstance(term, Extreme):
            return reduce(partial(self._binary, "maxsi" if term.is_most else "minsi"), map(self._sum, term.options))
        if isinstance(term, Extent):
            return b.number(b.size(term.tensor.mlir, term.axis))
        return term.mlir if term.type.is_index else b.value("arith.index_cast", [term.mlir], b.types.index)
