"""Writes a formula in a function's inputs as ops, or as the text that callers read.

2 n + 1         %0 = arith.muli %n, 2       "2 * dim(0, 1) + 1"
                %1 = arith.addi %0, 1
"""

from collections.abc import Callable
from typing import Any

from ..ir.builder import Builder, Number
from ..sizes.polynomials import Extent, Index, Quotient, Symbol, as_text, factors


def emit_size(b: Builder, formula: Index, inputs: Callable[[Symbol], Number]) -> Number:
    """Never negative, since it is worked out ahead of any assertion with which the program rules that out."""
    if isinstance(formula, int):
        return max(formula, 0)
    size = b.sum(formula, inputs)
    are_sizes = all(isinstance(symbol, Extent) for term in formula.terms for symbol in factors(term))
    return size if are_sizes and min(formula.constant, *formula.terms.values()) >= 0 else b.arith("maxsi", size, 0)


def spell(formula: Index) -> str:
    return as_text(formula, _spell_symbol)


def _spell_symbol(symbol: Any) -> str:
    if isinstance(symbol, Quotient):
        return f"floordiv({spell(symbol.dividend)}, {spell(symbol.divisor)})"
    return f"dim({symbol.tensor.number}, {symbol.axis})" if isinstance(symbol, Extent) else f"arg({symbol.number})"
