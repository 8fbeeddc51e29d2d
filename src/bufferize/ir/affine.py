"""Reads an affine map as the axes of an `Indexes` fact.

affine_map<(d0, d1) -> (d1, d0 * 2 + d1, 0, d0 mod 4)>      1, Affine(((0, 2), (1, 1)), 0), Affine((), 0), None
"""

from collections import Counter
from contextlib import suppress
from typing import Any

from ..program.facts import Affine, Axes


def axes_of(affine_map: Any, ir: Any) -> Axes:
    sums = (_linear(expression, ir) for expression in affine_map.results)
    return tuple(found.terms[0][0] if found and _is_one_loop(found) else found for found in sums)


def _is_one_loop(found: Affine) -> bool:
    return not found.constant and [coefficient for _, coefficient in found.terms] == [1]


def _linear(expression: Any, ir: Any) -> Affine | None:
    """None for a symbol, a division, a remainder, or a product of two loops."""
    expression = _concrete(expression, ir)
    if isinstance(expression, ir.AffineDimExpr):
        return Affine(((expression.position, 1),), 0)
    if isinstance(expression, ir.AffineConstantExpr):
        return Affine((), expression.value)
    if not isinstance(expression, ir.AffineAddExpr | ir.AffineMulExpr):
        return None
    left, right = _linear(expression.lhs, ir), _linear(expression.rhs, ir)
    if left is None or right is None:
        return None
    if isinstance(expression, ir.AffineAddExpr):
        return _combined((left, 1), (right, 1))
    if left.terms and right.terms:
        return None
    return _combined((left, right.constant) if left.terms else (right, left.constant))


def _combined(*scaled: tuple[Affine, int]) -> Affine:
    coefficients: Counter[int] = Counter()
    for part, factor in scaled:
        for loop, coefficient in part.terms:
            coefficients[loop] += coefficient * factor
    terms = tuple(sorted(term for term in coefficients.items() if term[1]))
    return Affine(terms, sum(part.constant * factor for part, factor in scaled))


def _concrete(expression: Any, ir: Any) -> Any:
    """Some builds of the bindings hand over every expression as the base class."""
    if type(expression) is ir.AffineExpr:
        for kind in (ir.AffineDimExpr, ir.AffineConstantExpr, ir.AffineAddExpr, ir.AffineMulExpr):
            with suppress(ValueError):
                return kind(expression)
    return expression
