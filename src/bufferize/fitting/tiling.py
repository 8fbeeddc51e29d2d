"""Turns a stretch into a loop on tensors, which the later stages then place like any other.

%h = linalg.matmul ins(%x, %w)          scf.for %i = 0 to 512 step 128 iter_args(%all = tensor.empty) {
%r = linalg.matmul ins(%h, %v)            %h = linalg.matmul ins(%x[%i] [128], %w)
                                          %r = linalg.matmul ins(%h, %v)
                                          scf.yield tensor.insert_slice %r into %all[%i] [128]
                                        }
"""

from __future__ import annotations

from functools import partial
from typing import Any

from ..ir.builder import Number
from ..ir.tensors import TensorBuilder
from ..program import facts as f
from ..program.formulas import Formulas
from ..program.graph import Op, Role, Value
from ..sizes.polynomials import exact_quotient
from .cuts import Cut, Piecework, has_known_sizes, is_blank, is_view, trips_of
from .stretches import Stretch


class Tiler:
    def __init__(self, stretch: Stretch, b: TensorBuilder, formulas: Formulas) -> None:
        self.stretch, self.b, self.root = stretch, b, stretch.works[-1].op
        self._exact = partial(formulas.exact, at=self.root.start)
        self._pieces: dict[Cut, Any] = {}
        self._count: Number = 0
        self._start: Number = 0
        self._length: Number = 0

    def run(self) -> None:
        """The old ops stay, without users."""
        b, stretch, result = self.b, self.stretch, self.stretch.root.value
        b.before(self.root.mlir)
        self._count = b.index(stretch.units)
        start = stretch.recycled.mlir if stretch.recycled else b.empty(result.type, list(map(b.index, result.sizes)))
        (whole,) = b.repeat(self._count, [start], self._trip, stretch.step)
        result.mlir.replace_all_uses_with(whole)
        result.mlir = whole

    def _trip(self, start: Any, whole: Any) -> list[Any]:
        b, stretch = self.b, self.stretch
        is_even = isinstance(self._count, int) and self._count % stretch.step == 0
        self._start = start
        self._length = stretch.step if is_even else b.arith("minsi", stretch.step, b.arith("subi", self._count, start))
        if stretch.recycled:
            self._pieces[Cut(stretch.recycled, stretch.root.axis)] = self._slice(whole, stretch.root)
        for work in stretch.works:
            b.location = work.op.mlir.location
            for (number, axis), piece in zip(work.results.items(), self._compute(work), strict=True):
                self._pieces[Cut(work.op.results[number], axis)] = piece
        return [
            b.windowed("tensor.insert_slice", [self._pieces[stretch.root], whole], self._box(stretch.root), whole.type)
        ]

    def _scaled(self, number: Number, cut: Cut) -> Number:
        """From the units that the loop counts to elements along the axis."""
        assert cut.axis is not None
        b, size = self.b, cut.value.sizes[cut.axis]
        unit: Number = exact_quotient(self._exact(size), self.stretch.units)
        return b.times(number, unit if isinstance(unit, int) else b.arith("divsi", b.index(size), self._count))

    def _sizes(self, cut: Cut) -> list[Number]:
        b, sizes = self.b, enumerate(cut.value.sizes)
        found = [self._scaled(self._length, cut) if axis == cut.axis else b.index(size) for axis, size in sizes]
        return [
            b.number(size) if known is None else size
            for size, known in zip(found, cut.value.type.shape or (), strict=True)
        ]

    def _type(self, cut: Cut) -> Any:
        shape = list(cut.value.type.shape or ())
        if cut.axis is not None and (size := shape[cut.axis]) is not None:
            shape[cut.axis] = size * self._length // self._count if isinstance(self._length, int) else None
        return self.b.tensor_type(shape, cut.value.type)

    def _box(self, cut: Cut) -> list[list[Number]]:
        axes = range(len(cut.value.sizes))
        return [
            [self._scaled(self._start, cut) if a == cut.axis else 0 for a in axes],
            self._sizes(cut),
            [1] * len(axes),
        ]

    def _slice(self, whole: Any, cut: Cut) -> Any:
        return self.b.windowed("tensor.extract_slice", [whole], self._box(cut), self._type(cut))

    def _piece(self, value: Value, axis: int | None) -> Any:
        cut = Cut(value, axis)
        if cut not in self._pieces:
            self._pieces[cut] = value.mlir if axis is None else self._slice(value.mlir, cut)
        return self._pieces[cut]

    def _compute(self, work: Piecework) -> list[Any]:
        b, op, cut = self.b, work.op, Cut(work.op.results[0], work.results[0])
        operands = {number: self._piece(op.operands[number], axis) for number, axis in work.operands.items()}
        part = op.fact(f.View).part if is_view(op) and cut.axis is not None else None
        if isinstance(part, f.Slice):
            return [self._slice_again(operands[0], part, work.operands[0], cut)]
        if isinstance(part, f.Reshape):
            return [b.reshape(operands[0], part.groups, self._type(cut), self._sizes(cut))]
        if op.fact(f.Undefined):
            return [b.empty(cut.value.type, self._sizes(cut))]
        return self._clone(work, operands, cut)

    def _clone(self, work: Piecework, operands: dict[int, Any], cut: Cut) -> list[Any]:
        b, op = self.b, work.op
        lookups = [self._piece(use.value, axis) for use, axis in work.lookups]
        trips = trips_of(op, work.loop) if work.loop is not None and op.regions and not op.is_quiet else []
        offset = self._scaled(self._start, cut) if trips else 0
        clone = b.clone(op.mlir)
        for number, operand in operands.items():
            clone.operands[number] = operand
        for number, axis in work.results.items():
            clone.results[number].set_type(self._type(Cut(op.results[number], axis)))
        if trips or lookups:
            self._move_body(work, clone, lookups, trips, offset)
        return list(clone.results)

    def _slice_again(self, source: Any, part: f.Slice, axis: int | None, cut: Cut) -> Any:
        assert axis is not None
        assert cut.axis is not None
        offsets, sizes, strides = ([self.b.index(entry) for entry in column] for column in part)
        sizes[axis] = self._sizes(cut)[cut.axis]
        return self.b.window(source, [offsets, sizes, strides], self._type(cut))

    def _move_body(self, work: Piecework, clone: Any, lookups: list[Any], trips: list[Op], offset: Number) -> None:
        """The body goes on counting from the start of the whole, but looks into pieces from their own start."""
        b = self.b
        twins: dict[Op, Any] = dict(zip(work.op.body.ops, clone.regions[0].blocks[0].operations, strict=True))
        with b.detour():
            for trip in trips:
                local = twins[trip].result
                b.after(twins[trip].operation)
                shifted = b.arith("addi", local, offset)
                local.replace_all_uses_except(shifted, shifted.owner.operation)
        for (use, axis), tensor in zip(work.lookups, lookups, strict=True):
            twins[use.op].operands[use.number] = tensor
            for number, value in enumerate(use.op.operands):
                if axis is not None and value.op in trips:
                    twins[use.op].operands[number] = twins[value.op].result


def erase_unused(ops: list[Op], b: TensorBuilder) -> None:
    """`ops` are in program order. What only asks a result for its sizes is given an empty tensor to ask."""
    for op in reversed(ops):
        for value, old in zip(op.results, op.mlir.results, strict=True):
            askers = [use for use in value.uses if use.role is Role.INSPECT and not use.needs_buffer]
            if askers and value.mlir == old and has_known_sizes(value) and not is_blank(op):
                b.before(op.mlir)
                empty = b.empty(value.type, list(map(b.index, value.sizes)))
                for use in askers:
                    use.op.mlir.operands[use.number] = empty
        if not any(next(iter(result.uses), None) for result in op.mlir.results):
            op.mlir.erase()
