"""What is known of the numbers that the body of a parallel region computes, where no polynomial describes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..sizes.instances import Counter, Division, Instances, PureCall
from ..sizes.polynomials import Symbol
from .facts import Computes, Counts, Divides, Motion

if TYPE_CHECKING:
    from .graph import Block, Op, Value


def instances_of(op: Op) -> Instances:
    counters = [Counter(op.body.arguments[fact.argument], fact.step) for fact in op.facts if isinstance(fact, Counts)]
    if not counters:
        return Instances(counters, op.start)
    numbers = BodyNumbers(op.body, op.start)
    return Instances(counters, op.start, numbers.invariants.__contains__, numbers.divisions, numbers.call_of)


class BodyNumbers:
    def __init__(self, body: Block, since: int) -> None:
        pure = [op for op in body.ops if _is_pure(op)]
        self._makers: dict[Symbol, Op] = {op.results[0]: op for op in pure if len(op.results) == 1}
        self.divisions = _divisions(pure)
        self.invariants: set[Value] = set()  # computed from numbers older than `since` alone
        for op in pure:
            if all(value in self.invariants or value.position < since for value in op.operands):
                self.invariants.update(op.results)

    def call_of(self, symbol: Symbol) -> PureCall | None:
        op = self._makers.get(symbol)
        if op is None or op.model is None or not all(value.type.is_index for value in (*op.operands, *op.results)):
            return None
        attributes = frozenset(op.types.attributes(op.mlir).items())
        return PureCall((op.name, attributes), tuple(value.index for value in op.operands))


def _is_pure(op: Op) -> bool:
    has_inputs = bool(op.operands or op.fact(Computes))
    return op.motion is Motion.FREE and not op.regions and has_inputs and all(v.type.is_number for v in op.operands)


def _divisions(ops: list[Op]) -> list[Division]:
    """Those of which the body has both the quotient and the remainder."""
    halves = {fact: op.results[fact.result] for op in ops for fact in op.facts if isinstance(fact, Divides)}
    remainders = {(f.dividend, f.divisor, f.is_signed): value for f, value in halves.items() if f.is_remainder}
    return [
        Division(f.dividend, f.divisor, quotient, remainder)
        for f, quotient in halves.items()
        if not f.is_remainder and (remainder := remainders.get((f.dividend, f.divisor, f.is_signed)))
    ]
