"""Knows the memref of each tensor, and carries out the plan's actions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..conventions.base import Conventions
from ..cost.shapes import passed
from ..ir.builder import Builder, Number
from ..ir.restriding import restride
from ..ir.types import Types
from ..plan import Action, Allocate, Buffer, Copy, Fill, FunctionPlan, Holder, View
from ..program.facts import Publish, Store
from ..program.graph import Block, Op, Role, Slot, Type, Use, Value
from ..program.positions import anchor
from ..sizes import layout, steps
from ..sizes.boxes import Slice, covers
from ..sizes.polynomials import Extent, Index
from ..sizes.regrouping import regrouping
from ..witness import Copies, Defines, Fills, Means, Note, Purpose, Record, Witness
from .formulas import emit_size


class BufferBuilder(Builder):
    op: Op  # the one that code is being emitted for

    def __init__(self, types: Types, conventions: Conventions, plan: FunctionPlan, witness: Witness | None) -> None:
        super().__init__(types, conventions.options.alignment)
        self.conventions, self.plan, self.witness = conventions, plan, witness
        self.buffers: dict[Holder, Any] = {}
        self.first_buffers: dict[Value, Any] = {}  # of the tensors that have been given another since
        self.slot_types: dict[Slot, Any] = {}
        self._extents: dict[Extent, Any] = {}
        self._block_constants: dict[Block, dict[int, Any]] = {}
        self._meanings: dict[Any, Index] = {}  # the last that the witness has for each value
        self._position = 0

    def move_to(self, op: Op) -> None:
        """Emit before `op`, or before its parent if nothing may be added to its region."""
        outer = anchor(op)
        self.before(outer.mlir, self._block_constants.setdefault(outer.block, {}))
        self.op, self._position = op, outer.start
        if outer is not op:
            self.location = op.mlir.location

    def mark(self, record: Record, operands: Sequence[Any] = ()) -> None:
        if self.witness:
            self.witness.mark(self, record, operands)

    def cast(self, buffer: Any, wanted: Any) -> Any:
        made, before = super().cast(buffer, wanted), self.type_of(buffer)
        if before.shape is None or before.layout != self.types[wanted].layout:
            self.mark(Note.CAST, [buffer, made])
        return made

    # Sizes and slices.

    def index(self, index: Index) -> Number:
        """An int, or a value that holds the sum."""
        if isinstance(index, int):
            return index
        value = (
            self.symbol(index.origin) if index.origin and index.origin.position < self._position else self.sum(index)
        )
        if self.witness and self._meanings.get(value) != index:
            self._meanings[value] = index
            self.mark(Means(index), [value])
        return value

    def extent(self, extent: Extent) -> Any:
        """Sizes are read where the tensor is defined, so that asking later does not keep its buffer alive."""
        if extent not in self._extents:
            buffer = self.first_buffers.get(extent.tensor) or self.buffer(extent.tensor)
            with self.detour():
                if extent.tensor in self.plan.adopted:
                    self.after(buffer.owner)
                else:
                    self._go_after(extent.tensor)
                self._extents[extent] = self.number(self.size(buffer, extent.axis))
        return self._extents[extent]

    def _go_after(self, value: Value) -> None:
        if value.op:
            self.after(anchor(value.op).mlir)
        else:
            self.at_start(value.block.mlir)

    def slice(self, buffer: Any, part: Slice, shape: layout.Shape | None = None) -> Any:
        offsets, sizes, strides = [[e if isinstance(e, int) else self.index(e) for e in column] for column in part]
        return self.subview(buffer, offsets, sizes, strides, shape)

    # The memref of each tensor.

    def buffer(self, holder: Holder) -> Any:
        found = self.buffers.get(holder)
        if found is None:
            assert isinstance(holder, Value)
            if holder.type.is_memref:
                return holder.mlir
            found = self.buffers[holder] = self._adopt(holder)
        return found

    def _adopt(self, tensor: Value) -> Any:
        # MLIR leaves `read_only` off, and with it `--canonicalize` would turn loads back into tensor ops.
        marks = {} if self.conventions.keeps_given_buffers else {"read_only": self.ir.UnitAttr.get()}
        with self.detour():
            self._go_after(tensor)
            buffer = self.value("bufferization.to_buffer", [tensor.mlir], self.planned_type(tensor), **marks)
            self.mark(Defines([tensor]), [buffer])
        return buffer

    def operand(self, use: Use) -> Any:
        """None for an operand that is made again inside the result, or of which only the sizes matter."""
        if use.role is Role.DESTINATION and use.value.slot:
            use = use.value.slot.sources[0]
        if holder := self.plan.buffers.get(use):
            return self.buffer(holder)
        return self.buffer(use.value) if use.needs_buffer and use not in self.plan.source.recipes.remade else None

    def memref_for(self, tensor: Type, strided: layout.Layout, space: Any) -> Any:
        return self.types.memref(tensor.shape, tensor.element, strided, space)

    def planned_type(self, tensor: Value) -> Any:
        strided, space, _ = self.plan.residence(tensor)
        return self.memref_for(tensor.type, strided, space)

    def common_type(self, tensor: Type, buffers: Sequence[Any]) -> Any:
        types = [self.type_of(buffer) for buffer in buffers]
        if all(type is types[0] for type in types):
            return types[0].mlir
        return self.memref_for(tensor, layout.join([type.layout for type in types], tensor.shape), types[0].space)

    def slot_type(self, slot: Slot) -> Any:
        if slot not in self.slot_types:
            tensor, first = slot.targets[0].type, min(target.position for target in slot.targets)
            buffers = [self.operand(use) for use in slot.sources if use.op.start < first]
            if slot in self.plan.layouts:
                self.slot_types[slot] = self.memref_for(tensor, self.plan.layouts[slot], self.type_of(buffers[0]).space)
            else:
                self.slot_types[slot] = self.common_type(tensor, buffers)
        return self.slot_types[slot]

    # Actions.

    def perform(self, action: Action, destination: Any = None) -> None:
        """`destination` is for a copy or a fill that has none of its own."""
        if isinstance(action, View):
            self.buffers[action.buffer] = self._view(action)
            return
        op = action.buffer.op if isinstance(action, Allocate) else action.op
        saved, self.location = self.location, op.mlir.location  # it may be done ahead of its op
        if isinstance(action, Allocate):
            self.buffers[action.buffer] = self._allocate(action)
        else:
            self._transfer(action, self.buffer(action.destination) if action.destination else destination)
        self.location = saved

    def _allocate(self, action: Allocate) -> Any:
        buffer, like = action.buffer, action.buffer.like
        if action.keeps_type:
            return self.duplicate(self.buffer(like), copy=lambda *_: None)
        shape = like.type.shape
        if action.order:
            return self._allocate_in_order(buffer, action.order)
        if like.op and like.op.callee and self.plan.buffers.get(like) is buffer and not like.type.is_static:
            return self._allocate_for_callee(buffer, like.op, like.op.callee.result_sizes[like.number])
        if shape is None or (like in self.first_buffers and not like.type.is_static):
            return self.allocate_like(self.buffer(like), buffer.space)
        sizes = [self.index(size) for size, known in zip(like.sizes, shape, strict=True) if known is None]
        return self.allocate(shape, like.type.element, sizes, buffer.space)

    def _allocate_for_callee(self, buffer: Buffer, call: Op, formulas: Sequence[Index]) -> Any:
        shape = buffer.like.type.shape or ()
        dynamic = [formula for formula, known in zip(formulas, shape, strict=True) if known is None]
        sizes = [emit_size(self, formula, lambda symbol: self.index(passed(call, symbol))) for formula in dynamic]
        return self.allocate(shape, buffer.like.type.element, sizes, buffer.space)

    def _allocate_in_order(self, buffer: Buffer, order: Sequence[int]) -> Any:
        like, shape = buffer.like, buffer.like.type.shape or ()
        sizes = [self.index(like.sizes[axis]) for axis in order if shape[axis] is None]
        made = self.allocate(tuple(shape[axis] for axis in order), like.type.element, sizes, buffer.space)
        return restride(self, made, steps.back_from(order, shape))

    def _view(self, action: View) -> Any:
        buffer, container, part, inserted, reshaped = action
        view, shape = self.buffer(container), buffer.like.type.shape
        shaped = container.like if isinstance(container, Buffer) else container
        if part and not (covers(part, shaped.sizes) and len(part.sizes) == len(inserted.sizes)):
            view = self.slice(view, part, inserted.type.shape)
        view = self.with_shape(view, inserted.type.shape)
        if reshaped:
            view = self._reshaped(view, shape or ())
        return self.tightened(self.with_shape(view, shape))

    def _under_one_shape(self, *buffers: Any) -> list[Any]:
        shapes = [self.type_of(buffer).shape or () for buffer in buffers]
        cuts = {cut for shape in shapes for cut in steps.cuts(shape)}
        walks = [steps.refined([steps.Step(size, axis) for axis, size in enumerate(shape)], cuts) for shape in shapes]
        return [restride(self, buffer, walk) for buffer, walk in zip(buffers, walks, strict=True)]

    def _reshaped(self, view: Any, shape: layout.Shape) -> Any:
        type = self.type_of(view)
        source = type.shape or ()
        way = None if layout.is_contiguous(type.layout, source) or source == shape else regrouping(source, shape)
        if way is None:
            return self.reshape_contiguous(view, shape)
        return self.regroup(self.regroup(view, way.joined, way.middle), way.split, shape)

    def _transfer(self, action: Copy | Fill, destination: Any) -> None:
        op = action.op
        target = self.slice(destination, action.part, action.value.type.shape) if action.part else destination
        purpose = Purpose.TEMPORARY
        if not isinstance(action.destination, Buffer) or action.part:
            purpose = Purpose.STORE if op.fact(Store) else Purpose.PUBLISH if op.fact(Publish) else purpose
        if isinstance(action, Copy):
            source, target = self.ends_of_copy(self.buffer(action.source), target)
            self.mark(Copies(op, purpose), [source, target])
            if action.source in self.plan.source.views.split:
                source, target = self._under_one_shape(source, target)
            self.copy(source, target)
        else:
            self._fill_as_planned(Fills(op, action.scalar, purpose), target)

    def _fill_as_planned(self, record: Fills, target: Any) -> None:
        scalar = record.scalar.mlir if isinstance(record.scalar, Value) else self.constant(record.scalar)
        if self.witness and self.type_of(scalar).is_number:
            self.witness.bodies[self._fill_with_number(scalar, target)] = record
        else:
            self.mark(record, [target])
            self.fill(scalar, target)
