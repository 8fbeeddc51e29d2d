"""What a model's `rewrite` is given: a builder that knows which buffer the plan has chosen for each tensor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ..ir.builder import Builder, Number
from ..ir.surgery import rebuild
from ..ir.types import Types
from ..options import Options
from ..placing.decisions import Allocation, Contents, FunctionPlan
from ..placing.state import anchor
from ..program.facts import Publish, Slice, Store
from ..program.graph import Block, Op, Role, Slot, Type, Use, Value
from ..sizes import layout
from ..sizes.boxes import covers
from ..sizes.layout import Layout
from ..sizes.polynomials import Extent, Index, Quotient, Sum, factors
from ..witness import Copies, Defines, Fills, Means, Purpose, Record, Witness
from .constants import Globals


class OpBuilder(Builder):
    def __init__(
        self, types: Types, options: Options, plan: FunctionPlan, globals: Globals, witness: Witness | None
    ) -> None:
        super().__init__(types, options.alignment)
        self.options, self.plan, self.globals = options, plan, globals
        self.witness = witness
        self.buffers: dict[Value | Allocation, Any] = {}
        self.replacements: dict[Any, Any] = {}  # applied last, while old values are still in use
        self.kept: set[Op] = set()  # ops that were changed in place
        self.slot_types: dict[Slot, Any] = {}
        self.spare_buffers: dict[Allocation, Any] = {}
        self._extents: dict[Extent, Any] = {}
        self._block_constants: dict[Block, dict[int, Any]] = {}
        self.scalar_bodies: set[Any] = set()
        self.undetached: dict[Value, Any] = {}  # the first buffer of a value that is copied at once
        self._inserted: set[Use] = set()
        self.destinations: dict[Op, Any] = {}  # what each op has inserted into, or stored to
        self.remade_as: tuple[Any, list[Any]] | None = (
            None  # the op that `without_results` made last, with its operands
        )
        self._position = 0

    def move_to(self, op: Op) -> None:
        """Emit before `op`, or before its parent if nothing may be added to its region."""
        outer = anchor(op)
        self.before(outer.mlir, self._block_constants.setdefault(outer.block, {}))
        self._position = outer.start
        if outer is not op:
            self.location = op.mlir.location

    # For models.

    def operands(self, op: Op) -> list[Any]:
        """The op's operands, with a buffer for each tensor."""
        values = [value.mlir for value in op.operands]
        for use in op.uses:
            if use.number >= 0 and (use.role is not Role.INSERT or values[use.number] is use.value.mlir):
                values[use.number] = self.operand(use)
        return values

    def result(self, op: Op, number: int = 0) -> Any:
        """The buffer for a result that the op `Create`s, updates or overwrites."""
        result = op.results[number]
        if allocation := self.plan.created.get(result):
            return self.allocated(allocation)
        if dying := self.plan.reused.get(result):
            return self.buffer(dying)
        return self.operand(next(use for use in op.uses if use.role is Role.WRITE and use.result is result))

    def result_type(self, op: Op, number: int = 0) -> Any:
        """The memref type of a result that is a `View`, a `Choose` or the target of a `Flow`."""
        result = op.results[number]
        if result.slot:
            return self.slot_type(result.slot)
        sources = [use for use in op.uses if use.result is result and use.role is not Role.INSERT]
        if sources and sources[0].role is Role.VIEW:
            source = self.type_of(self.operand(sources[0]))
            strided = layout.viewed(source.layout, source.shape, sources[0].part, result.type.shape)
            return self.memref_for(result.type, strided, source.space)
        if sources:
            return self.common_type(result.type, [self.operand(use) for use in sources])
        return self.memref_for(result.type, None, self.plan.spots[result].region.storage.space)

    def index(self, index: Index) -> Number:
        """An int, or a value that holds the sum."""
        if isinstance(index, int):
            return index
        value = self._sum(index)
        self.mark(Means(index), [value])
        return value

    def _sum(self, index: Sum) -> Any:
        if index.origin and index.origin.position < self._position:
            return index.origin.mlir
        total: Number = index.constant
        for term, coefficient in index.terms.items():
            value, *others = map(self._symbol, factors(term))
            for other in others + [coefficient] * (coefficient != 1):
                value = self.arith("muli", value, other)
            total = value if isinstance(total, int) and not total else self.arith("addi", value, total)
        return total

    def _symbol(self, symbol: Any) -> Any:
        if isinstance(symbol, Quotient):
            return self.arith("floordivsi", self.index(symbol.dividend), self.index(symbol.divisor))
        return self._extent(symbol) if isinstance(symbol, Extent) else symbol.mlir

    def slice(self, buffer: Any, part: Slice, shape: layout.Shape | None = None) -> Any:
        offsets, sizes, strides = ([self.index(entry) for entry in column] for column in part)
        return self.subview(buffer, offsets, sizes, strides, shape)

    def is_in_place(self, op: Op) -> bool:
        """Whether all that the op inserts is already where it belongs."""
        return not any(use in self.plan.transfers for use in op.uses)

    def insert(self, op: Op, destination: Any) -> None:
        """Carry out the op's `Insert` and `Publish` facts, but for sources that were computed in place."""
        for use in op.uses:
            if use in self.plan.transfers and use not in self._inserted:
                self._inserted.add(use)
                target, shape = destination, use.value.type.shape
                if isinstance(use.part, Slice):
                    target = self.slice(destination, use.part, shape)
                purpose = (
                    Purpose.STORE if op.fact(Store) else Purpose.PUBLISH if op.fact(Publish) else Purpose.TEMPORARY
                )
                if use in self.plan.remade:
                    self.remake(op, use.value, target, purpose)
                else:
                    self.transfer(op, self.operand(use), target, purpose)
        self.destinations[op] = destination

    def retype(self, op: Op) -> list[Any]:
        """Keep the op, with buffers for its tensor operands and memref types for its tensor results."""
        self.kept.add(op)
        for use in op.uses:
            operand = self.operand(use)
            if use.role is Role.CHOOSE and use.result:
                operand = self.cast(operand, self.result_type(op, use.result.number))
            op.mlir.operands[use.number] = operand
        for result in op.results:
            if result.type.is_tensor:
                result.mlir.set_type(self.result_type(op, result.number))
        return [result.mlir for result in op.results]

    def without_results(self, op: Op) -> list[Any]:
        """Make the op again on buffers, without its tensor results. A created result becomes a last operand."""
        created = [self.result(op, v.number) for v in op.results if v in self.plan.created or v in self.plan.reused]
        operands = self.operands(op) + created
        if anchor(op) is not op:
            self.before(op.mlir)
        new = rebuild(self, op.mlir, operands, [v.type.mlir for v in op.results if not v.type.is_tensor])
        if len(op.regions) == 1 == len(op.regions[0]) and not op.holds_busy_ops:
            self.scalar_bodies.add(op.body.mlir)
        self.remade_as = new, operands
        others: Iterator[Any] = iter(new.results)
        return [self.result(op, v.number) if v.type.is_tensor else next(others) for v in op.results]

    def inline(self, block: Block, arguments: Sequence[Any]) -> list[Any]:
        """Move a block's ops to the insertion point, and return what its terminator was given."""
        marker = self.create("builtin.unrealized_conversion_cast", [], [self.types.i1])
        for inner in list(block.mlir.operations)[:-1]:
            inner.move_before(marker)
        marker.erase()
        self.replacements.update(zip((argument.mlir for argument in block.arguments), arguments, strict=True))
        return [value.mlir for value in block.ops[-1].operands]

    # For the rewriter.

    def mark(self, record: Record, operands: Sequence[Any] = ()) -> None:
        if self.witness:
            self.witness.mark(self, record, operands)

    def transfer(self, op: Op, source: Any, destination: Any, purpose: Purpose = Purpose.TEMPORARY) -> None:
        """A copy that the plan asks for."""
        self.mark(Copies(op, purpose), [source, destination])
        self.copy(source, destination)

    def remake(self, op: Op, value: Value, destination: Any, purpose: Purpose = Purpose.TEMPORARY) -> None:
        """A fill in place of a copy of a uniform tensor."""
        self.mark(Fills(op, self.plan.uniform[value], purpose), [destination])
        self.fill(self.scalar(value), destination)

    def was_inserted(self, use: Use) -> bool:
        return use in self._inserted

    def memref_for(self, tensor: Type, strided: Layout, space: Any) -> Any:
        return self.types.memref(tensor.shape, tensor.element, strided, space)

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

    def operand(self, use: Use) -> Any:
        if use.role is Role.DESTINATION and use.value.slot:
            use = use.value.slot.sources[0]
        substitute = self.plan.substitutes.get(use, use.value)
        if isinstance(substitute, Allocation):
            return self.allocated(substitute)
        if (use in self.plan.remade and use not in self.plan.substitutes) or not use.needs_buffer:
            return None
        return self.buffer(substitute)

    def buffer(self, value: Value) -> Any:
        found = self.buffers.get(value)
        if found is None:
            if value.type.is_memref:
                return value.mlir
            spot = self.plan.spots[value]
            with self.detour():
                self._go_after(value)
                type = self.memref_for(value.type, spot.layout, spot.region.storage.space)
                # MLIR leaves `read_only` off, and with it `--canonicalize` would turn loads back into tensor ops.
                marks = {} if self.options.mlir_conventions else {"read_only": self.ir.UnitAttr.get()}
                found = self.value("bufferization.to_buffer", [value.mlir], type, **marks)
                self.mark(Defines([value]), [found])
            self.buffers[value] = found
        return found

    def scalar(self, value: Value) -> Any:
        scalar = self.plan.uniform[value]
        return scalar.mlir if isinstance(scalar, Value) else self.constant(scalar)

    def allocated(self, allocation: Allocation) -> Any:
        """Emit it on first use, after the allocations that it lies in."""
        pending: list[Allocation] = []
        outer: Allocation | Value | None = allocation
        while isinstance(outer, Allocation) and outer not in self.buffers:
            pending.append(outer)
            outer = outer.placement.container if outer.placement else None
        for inner in reversed(pending):
            self.initialise(inner, self._place(inner))
        return self.buffers[allocation]

    def initialise(self, allocation: Allocation, buffer: Any) -> None:
        self.buffers[allocation] = buffer
        if allocation.contents is Contents.COPY:
            self.transfer(allocation.op, self.buffer(allocation.like), buffer)
        elif allocation.contents is Contents.FILL:
            self.remake(allocation.op, allocation.like, buffer)

    def _place(self, allocation: Allocation) -> Any:
        like, shape = allocation.like, allocation.like.type.shape
        if allocation in self.spare_buffers:
            return self.reshape_contiguous(self.spare_buffers[allocation], shape or ())
        if allocation.placement:
            container, part, inserted = allocation.placement
            buffer = self.buffers[container] if isinstance(container, Allocation) else self.buffer(container)
            shaped = container.like if isinstance(container, Allocation) else container
            if part and not (covers(part, shaped.sizes) and len(part.sizes) == len(inserted.sizes)):
                buffer = self.slice(buffer, part, inserted.type.shape)
            buffer = self.with_shape(buffer, inserted.type.shape)
            if allocation.reshaped:
                buffer = self.reshape_contiguous(buffer, shape or ())
            return self.tightened(self.with_shape(buffer, shape))
        with self.detour():
            if allocation.first is not allocation.op:
                self.location = allocation.op.mlir.location
            if shape is None:
                return self.allocate_like(self.buffer(like), allocation.space)
            sizes = [self.index(size) for size, known in zip(like.sizes, shape, strict=True) if known is None]
            return self.allocate(shape, like.type.element, sizes, allocation.space)

    def _extent(self, extent: Extent) -> Any:
        """Sizes are read where the tensor is defined, so that asking later does not keep its buffer alive."""
        if extent not in self._extents:
            buffer = self.undetached.get(extent.tensor) or self.buffer(extent.tensor)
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
