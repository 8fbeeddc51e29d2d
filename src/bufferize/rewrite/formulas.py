"""Writes a formula in a function's inputs as ops, or as the text that callers read.

2 n + 1         %0 = arith.muli %n, 2       "2 * dim(0, 1) + 1"
                %1 = arith.addi %0, 1
"""

from collections.abc import Callable
from typing import Any

from ..ir.builder import Builder, Number
from ..sizes.polynomials import Extent, Extreme, Index, Quotient, Symbol, factors


def emit_size(b: Builder, formula: Index, inputs: Callable[[Symbol], Number]) -> Number:
    """Never negative, since it is worked out ahead of any assertion with which the program rules that out."""
    if isinstance(formula, int):
        return max(formula, 0)
    size = b.sum(formula, inputs)
    are_sizes = all(isinstance(symbol, Extent) for term in formula.terms for symbol in factors(term))
    return size if are_sizes and min(formula.constant, *formula.terms.values()) >= 0 else b.arith("maxsi", size, 0)


def spell(formula: Index) -> str:
    if isinstance(formula, int):
        return str(formula)
    terms = [
        " * ".join([str(coefficient)] * (coefficient != 1) + [_spell_symbol(symbol) for symbol in factors(term)])
        for term, coefficient in formula.terms.items()
    ]
    return " + ".join(terms + [str(formula.constant)] * bool(formula.constant)).replace("+ -", "- ")


def _spell_symbol(symbol: Any) -> str:
    if isinstance(symbol, Quotient):
        return f"floordiv({spell(symbol.dividend)}, {spell(symbol.divisor)})"
    if isinstance(symbol, Extreme):
        return f"{'max' if symbol.is_most else 'min'}({', '.join(map(spell, symbol.options))})"
    return f"dim({symbol.tensor.number}, {symbol.axis})" if isinstance(symbol, Extent) else f"arg({symbol.number})"
