"""Estimates the bytes that are live at each op of a block, with each dynamic size at its bound."""

from __future__ import annotations

from collections.abc import Callable, Container
from functools import cache

from ..cost.footprint import Footprint, Simulation
from ..cost.limits import input_limits
from ..program.formulas import Formulas, ceiling
from ..program.graph import Block, Op, Value
from ..program.prepared import Prepared
from ..sizes.polynomials import Index


class Scale:
    """Measures the tensors of one function. What has no bound counts as nothing, and is refused later."""

    def __init__(self, source: Prepared, max_dim: int | None, read_only: Container[Value]) -> None:
        self.source, self.read_only = source, read_only
        self.formulas, self._limits = Formulas(source.function), input_limits(source.function, max_dim)
        self._dynamic_bytes = cache(lambda value: self._ceiling(self.formulas.bytes(value)))

    def bytes(self, value: Value) -> int:
        return self._dynamic_bytes(value) if value.type.bytes is None else value.type.bytes

    def most(self, index: Index) -> int:
        return self._ceiling(self.formulas.most(index))

    def _ceiling(self, formula: Index | None) -> int:
        return (formula is not None and ceiling(formula, self._limits)) or 0


class Load:
    """`during` and `after` have an entry for each op. `during` takes in what the op's regions or its callee need."""

    def __init__(self, block: Block, scale: Scale, of_call: Callable[[Op], int]) -> None:
        self.block, self.scale = block, scale
        self.footprint = Footprint(block, scale.source.recipes, scale.read_only, True, scale.bytes)
        self.ops, self.number = self.footprint.ops, self.footprint.number
        self.inner: dict[Op, list[Load]] = {}
        simulation, self.after = Simulation(self.footprint), []
        for number in range(len(self.ops)):
            simulation.run(number)
            self.after.append(simulation.live)
        self.around, self.during = simulation.profile, list(simulation.profile)
        for number, op in enumerate(self.ops):
            if op.slots and op.function is None:
                self.inner[op] = [Load(inner, scale, of_call) for region in op.regions for inner in region]
                self.during[number] += max((load.peak for load in self.inner[op]), default=0)
            elif op.callee:
                self.during[number] += of_call(op)

    @property
    def peak(self) -> int:
        return max(self.during, default=0)

    def held(self, value: Value) -> tuple[int | None, int]:
        """The number of the buffer that the value lies in, and the bytes that this block holds for it."""
        buffer = self.footprint.buffer.get(value)
        return buffer, 0 if buffer is None else self.footprint.sizes[buffer]

    def last_user(self, buffer: int) -> int:
        return self.footprint.users[buffer][-1]
