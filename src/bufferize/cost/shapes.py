"""Follows the sizes of tensors through loops, branches and calls.

    %r = scf.for ... iter_args(%t = %x) {       %t and %r have the sizes of %x,
      %u = tensor.empty(dim %t)                 because each trip hands back the sizes that it was given
      scf.yield %u
    }

A loop's state is first taken to keep its sizes. If a trip hands back others, all is worked out again without that.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set

from ..program.facts import Call
from ..program.formulas import Formulas, replaced
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Slot, Value
from ..program.positions import FOREVER
from ..sizes.polynomials import Extent, Index, Sum, Symbol, symbols

MAX_PASSES = 4  # after these, no loop's state is taken to keep its sizes

Sizes = tuple[Index, ...]


class Shapes(Formulas):
    def __init__(self, function: Function, steady: Set[tuple[Slot, int]]) -> None:
        """`steady` has the axes of loop state that are taken not to change."""
        super().__init__(function)
        self._steady = steady

    @staticmethod
    def of(function: Function) -> Shapes:
        steady = set(_dynamic_state(function))
        for _ in range(MAX_PASSES):
            shapes = Shapes(function, steady)
            if not (changing := {state for state in steady if not shapes._comes_back(*state)}):
                return shapes
            steady -= changing
        return Shapes(function, set())

    def sizes(self, value: Value, at: int) -> Sizes:
        """Two tensors for which these are equal have one shape, once the position `at` is reached."""
        return tuple(self.exact(size, at) for size in value.sizes)

    def result(self, number: int) -> tuple[Index | None, ...]:
        """The sizes of one of the function's results, with None for each that is no formula in its inputs."""
        columns = zip(*(self.sizes(op.operands[number], FOREVER) for op in self.function.returns), strict=True)
        return tuple(sizes[0] if len(set(sizes)) == 1 and self.is_formula(sizes[0]) else None for sizes in columns)

    def _comes_back(self, slot: Slot, axis: int) -> bool:
        at = slot.targets[0].position
        return len({self.exact(use.value.sizes[axis], at) for use in slot.sources}) == 1

    def _agreed(self, values: Iterable[Value], axis: int, at: int) -> Index | None:
        found = {self._exact(value.sizes[axis], at) for value in values}
        return found.pop() if len(found) == 1 else None

    def _size(self, extent: Extent) -> Index | None:
        value, axis = extent
        op, slot = value.op, value.slot
        if not value.type.is_tensor:
            return super()._size(extent)
        if slot and slot.carried:
            at = slot.targets[0].position
            entries = (use.value for use in slot.sources if use.op.start < at)
            return self._agreed(entries, axis, at) if (slot, axis) in self._steady else None
        if slot:
            return self._agreed((use.value for use in slot.sources), axis, value.position)
        if op and op.callee:
            return self._returned(op, op.callee.result_sizes.get(value.number), axis)
        choices = (use.value for use in op.uses if use.role is Role.CHOOSE and use.result is value) if op else ()
        return self._agreed(choices, axis, value.position)

    def _returned(self, call: Op, sizes: Sizes | None, axis: int) -> Index | None:
        if sizes is None or not all(isinstance(symbol, Extent | Value) for symbol in symbols(sizes[axis])):
            return None
        return self._exact(replaced(sizes[axis], lambda symbol: passed(call, symbol)), call.start)


def passed(call: Op, symbol: Symbol) -> Index:
    """What the call gives its callee for one of that function's inputs."""
    operands: tuple[Value, ...] = call.operands[call.fact(Call).first :]
    if isinstance(symbol, Extent):
        argument: Value = symbol.tensor
        return operands[argument.number].sizes[symbol.axis]
    assert isinstance(symbol, Value)
    return operands[symbol.number].index


def result_sizes(function: Function) -> dict[int, Sizes]:
    """For each dynamic tensor result whose sizes are all formulas in the function's inputs, those formulas."""
    numbers = [n for n, type in enumerate(function.outputs) if type.is_tensor and type.shape and not type.is_static]
    if not (numbers and function.returns) or function.recursive:
        return {}
    shapes = Shapes.of(function)
    found = {number: shapes.result(number) for number in numbers}
    return {n: tuple(s for s in sizes if s is not None) for n, sizes in found.items() if None not in sizes}


def _dynamic_state(function: Function) -> Iterator[tuple[Slot, int]]:
    for step, block in function.steps:
        for value in block.arguments if step is Step.BLOCK else ():
            if value.slot and value.slot.carried:
                yield from ((value.slot, axis) for axis, size in enumerate(value.sizes) if isinstance(size, Sum))
