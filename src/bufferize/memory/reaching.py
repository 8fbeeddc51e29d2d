"""Bounds the sizes that reach a buffer through branches, loops and calls."""

from __future__ import annotations

from collections.abc import Callable

from ..cost.peak import Size, Unknown
from ..program.facts import Call
from ..program.formulas import Formulas
from ..program.functions import Function
from ..program.graph import Op, Role, Value
from ..sizes.polynomials import Extent, Index, Sum, Symbol, symbols
from .amounts import DATA, greatest, inputs_of, known, only_grows, with_inputs


class Reaching(Formulas):
    """`returned` gives a dimension of a call's result, in the callee's own arguments."""

    def __init__(self, function: Function, returned: Callable[[Op, int, int], Size]) -> None:
        super().__init__(function)
        self._returned = returned
        self._reached: dict[Extent, Size] = {}

    def at_call(self, call: Op, size: Size) -> Size:
        """A size in the callee's arguments, as one in ours."""
        if isinstance(size, int | Unknown):
            return size
        operands = call.operands[call.fact(Call).first :]
        given: dict[Symbol, Index] = {}
        for symbol in inputs_of(size):
            if isinstance(symbol, Extent):
                index = operands[symbol.tensor.number].sizes[symbol.axis]
            else:
                assert isinstance(symbol, Value)
                index = operands[symbol.number].index
            most = self.most(index, call.start)
            if most is None or not (most == self.exact(index, call.start) or only_grows(size)):
                return DATA
            given[symbol] = most
        return known(with_inputs(size, given.__getitem__))

    def _bound(self, symbol: Symbol, at: int, is_most: bool) -> Index | None:
        if not (is_most and isinstance(symbol, Extent)) or self.is_input(symbol):
            return super()._bound(symbol, at, is_most)
        if symbol not in self._reached:
            steps = self._steps
            self._reached[symbol] = DATA  # what a size that grows round a loop finds
            self._reached[symbol] = self._reach(symbol)
            self._steps = steps
        found = self._reached[symbol]
        return None if isinstance(found, Unknown) else found

    def _reach(self, extent: Extent) -> Size:
        seen, sizes = {extent}, []
        for value, axis in (pending := [extent]):
            sources = _sources(value)
            if not sources:
                sizes.append(self._of_result(value, axis))
            for source in sources:
                if axis >= len(source.sizes):
                    return DATA
                size = self.exact(source.sizes[axis], value.position)
                other = next(symbols(size), None)
                if isinstance(other, Extent) and size == Sum({other: 1}) and self._is_open(other, seen):
                    pending += [other] * (other not in seen)
                    seen.add(other)
                else:
                    sizes.append(known(self.most(size, value.position)))
        return greatest(sizes)

    def _is_open(self, extent: Extent, seen: set[Extent]) -> bool:
        return extent in seen or not (extent in self._reached or self.is_input(extent))

    def _of_result(self, value: Value, axis: int) -> Size:
        call = value.op
        return self.at_call(call, self._returned(call, value.number, axis)) if call and call.callee else DATA


def _sources(value: Value) -> list[Value]:
    if value.slot:
        return [use.value for use in value.slot.sources]
    return [use.value for use in value.op.uses if use.role is Role.CHOOSE] if value.op else []
