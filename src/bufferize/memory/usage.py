"""The most memory that a function holds at once, as its plan has it, with what its callees take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..cost.formulas import Formulas, ceiling
from ..cost.limits import input_limits
from ..cost.peak import Holding, Interval, Usage, peak_of
from ..program.functions import Function
from ..sizes.polynomials import Extent, Index, Symbol, symbols
from .actions import MemoryPlan


def measure(plans: Mapping[Function, MemoryPlan], max_dim: int | None) -> dict[Function, Usage]:
    usages: dict[Function, Usage] = {}
    for function, plan in plans.items():
        holdings = list(_holdings(plan, usages, max_dim))
        peak = peak_of(Interval(holding.bytes or 0, holding.start, holding.end) for holding in holdings)
        live = [holding for holding in holdings if holding.start <= peak.position <= holding.end]
        unbounded = [holding for holding in holdings if holding.bytes is None]
        usages[function] = Usage(peak.bytes, sorted(live, key=lambda holding: -(holding.bytes or 0)), unbounded)
    return usages


def _holdings(plan: MemoryPlan, usages: Mapping[Function, Usage], max_dim: int | None) -> Iterator[Holding]:
    function = plan.function
    formulas, limits = Formulas(function), input_limits(function, max_dim)
    pooled = {member for pool in plan.pools for member in pool.members}
    for pool in (pool for pool in plan.pools if pool.members):
        start, end = pool.before.start if pool.before else 0, max(member.end for member in pool.members)
        yield Holding(pool.members[0].op, "a pool of temporaries", pool.bytes, start, end)
    for member in plan.lifetimes:
        if member not in pooled and member.root and (value := member.root.value):
            formula = formulas.bytes(value)
            size = None if formula is None else ceiling(formula, limits)
            yield Holding(member.op, value.type.text, size, member.start, member.end, _why(formula, limits))
    for call in function.calls:
        if call.callee in usages and call.callee:
            yield Holding(call, f"what @{call.callee.name} takes", usages[call.callee].bytes, call.start, call.start)


def _why(formula: Index | None, limits: Mapping[Symbol, int]) -> str:
    """Why a size may have no bound."""
    for symbol in symbols(formula or 0):
        if isinstance(symbol, Extent) and symbol not in limits:
            return f"grows with dimension {symbol.axis} of argument {symbol.tensor.number}; bound that with --max-dim"
    return "has a size that depends on data"
