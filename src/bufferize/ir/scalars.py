"""Emits any op, arithmetic on indices, branches and loops. All of it takes and gives MLIR's own values and types."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from ..program.graph import Type
from ..sizes.polynomials import Extent, Extreme, Index, Quotient, factors
from .insertion import Cursor
from .types import Types

Number = Any  # an int, or an MLIR value of index type
_PREDICATES = {"eq": 0, "ne": 1, "slt": 2, "sle": 3, "sgt": 4, "sge": 5, "ult": 6}


class ScalarBuilder(Cursor):
    def __init__(self, types: Types, alignment: int) -> None:
        super().__init__(types.ir)
        self.types, self.alignment, self._create = types, alignment, types.ir.Operation.create
        self.latest: Any = None  # the op that was created last

    def type_of(self, value: Any) -> Type:
        return self.types[value.type]

    def create(
        self,
        name: str,
        operands: Sequence[Any] = (),
        results: Sequence[Any] = (),
        attributes: dict[str, Any] | None = None,
        regions: int = 0,
        successors: Sequence[Any] | None = None,
    ) -> Any:
        self.latest = self._create(
            name, results, operands, attributes, successors, regions, self.location, self._point
        ).operation
        return self.latest

    def value(self, name: str, operands: Sequence[Any], type: Any, **attributes: Any) -> Any:
        return self.create(name, operands, [type], attributes).result

    def clone(self, operation: Any) -> Any:
        return operation.clone(self._point).operation

    def move_here(self, block: Any) -> None:
        """Move all of a block's ops but its terminator to the insertion point."""
        marker = self.create("builtin.unrealized_conversion_cast", [], [self.types.i1])
        for inner in list(block.operations)[:-1]:
            inner.move_before(marker)
        marker.erase()

    def new_block(self, region: Any, types: Sequence[Any] = ()) -> Any:
        return self.ir.Block.create_at_start(region, list(types), [self.location] * len(types))

    def segments(self, *sizes: int) -> dict[str, Any]:
        return {"operandSegmentSizes": self.types.array(sizes, 32)}

    def number(self, number: Number) -> Any:
        if not isinstance(number, int):
            return number
        if number not in self._constants:
            self._constants[number] = self.constant(self.ir.IntegerAttr.get(self.types.index, number))
        return self._constants[number]

    def constant(self, attribute: Any) -> Any:
        return self.value("arith.constant", [], attribute.type, value=attribute)

    def boolean(self, truth: bool) -> Any:
        return self.constant(self.ir.IntegerAttr.get(self.types.i1, int(truth)))

    def arith(self, name: str, a: Number, b: Number) -> Any:
        """A binary op such as `addi`, on indices or on two values of one type."""
        a, b = self.number(a), self.number(b)
        return self.value(f"arith.{name}", [a, b], a.type)

    def times(self, a: Number, b: Number) -> Number:
        if isinstance(a, int) and isinstance(b, int):
            return a * b
        return a if isinstance(b, int) and b == 1 else self.arith("muli", a, b)

    def sum(self, index: Index, meaning: Callable[[Any], Number] | None = None) -> Any:
        """A value that holds the index. `meaning` gives each of its symbols, where those are not the program's own."""
        if isinstance(index, int):
            return self.number(index)
        total: Number = index.constant
        for term, coefficient in index.terms.items():
            parts = [self.symbol(factor, meaning) for factor in factors(term)] + [coefficient] * (coefficient != 1)
            value = reduce(partial(self._once, "muli"), parts)
            total = value if isinstance(total, int) and not total else self._once("addi", value, total)
        return total

    def _once(self, name: str, a: Number, b: Number) -> Any:
        """The offsets in a concat each add a term to the one before, so what they share is emitted once."""
        key = name, self.number(a), self.number(b)
        if key not in self._constants:
            self._constants[key] = self.arith(*key)
        return self._constants[key]

    def symbol(self, symbol: Any, meaning: Callable[[Any], Number] | None = None) -> Any:
        if isinstance(symbol, Quotient):
            dividend, divisor = (self.sum(side, meaning) for side in symbol)
            # The program may only divide after it has tested the divisor.
            safe = divisor if isinstance(symbol.divisor, int) else self.arith("maxsi", divisor, 1)
            return self.arith("floordivsi", dividend, safe)
        if isinstance(symbol, Extreme):
            options = [self.sum(option, meaning) for option in symbol.options]
            return reduce(partial(self.arith, "maxsi" if symbol.is_most else "minsi"), options)
        if meaning is None and isinstance(symbol, Extent):
            return self.extent(symbol)
        value = self.number(meaning(symbol)) if meaning else symbol.mlir
        return value if self.type_of(value).is_index else self.value("arith.index_cast", [value], self.types.index)

    def extent(self, extent: Extent) -> Any:
        raise NotImplementedError

    def compare(self, predicate: str, a: Number, b: Number) -> Any:
        code = self.types.integer(_PREDICATES[predicate])
        return self.value("arith.cmpi", [self.number(a), self.number(b)], self.types.i1, predicate=code)

    def branch(self, condition: Any, types: Sequence[Any], *arms: Callable[[], Sequence[Any]]) -> list[Any]:
        """An `scf.if` whose one or two arms are built by these functions."""
        op = self.create("scf.if", [condition], types, regions=2)
        with self.detour():
            for region, arm in zip(op.regions, arms, strict=False):
                self.at_end(self.new_block(region))
                self.create("scf.yield", arm())
        return list(op.results)

    def repeat(
        self, count: Number, state: Sequence[Any], body: Callable[..., Sequence[Any]], step: int = 1
    ) -> list[Any]:
        """An `scf.for` from 0 to `count`. `body` gets the counter and the state, and gives the next state."""
        types = [value.type for value in state]
        op = self.create("scf.for", [self.number(0), self.number(count), self.number(step), *state], types, regions=1)
        block = self.new_block(op.regions[0], [self.types.index, *types])
        with self.detour():
            self.at_end(block)
            self.create("scf.yield", body(*block.arguments))
        return list(op.results)

    def nest(
        self,
        counts: Sequence[Number],
        state: Sequence[Any],
        body: Callable[[list[Any], Sequence[Any]], Sequence[Any]],
        *outer: Any,
    ) -> Sequence[Any]:
        """Loops within each other. `body` gets the list of their counters and the state, and gives the next state."""
        if len(outer) == len(counts):
            return body(list(outer), state)
        return self.repeat(counts[len(outer)], state, lambda i, *inner: self.nest(counts, inner, body, *outer, i))
