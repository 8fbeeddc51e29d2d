"""What a model's `rewrite` is given: a builder that knows which buffer the plan has chosen for each tensor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..conventions.base import Conventions
from ..ir.elements import transposed
from ..ir.restriding import move_unit_dimensions, restride
from ..ir.surgery import rebuild
from ..ir.types import Types
from ..plan import FunctionPlan
from ..program.graph import Block, Op, Role, Value
from ..program.positions import anchor
from ..sizes import layout
from ..sizes.parts import Rearrange
from ..sizes.steps import rearranged
from ..witness import Note, Witness
from .buffers import BufferBuilder
from .constants import Globals
from .pieces import run_in_pieces


class OpBuilder(BufferBuilder):
    def __init__(
        self, types: Types, conventions: Conventions, plan: FunctionPlan, witness: Witness | None, globals: Globals
    ) -> None:
        super().__init__(types, conventions, plan, witness)
        self._globals = globals
        self.replacements: dict[Any, Any] = {}  # applied last, while old values are still in use
        self.kept: set[Op] = set()  # ops that were changed in place
        self.scalar_bodies: set[Any] = set()
        self.new_results: set[Any] = set()
        self.destinations: dict[Op, Any] = {}  # what each op has inserted into, or stored to
        self.remade_as: tuple[Op, Any, Sequence[Any]] | None = None  # the last op to be remade, its body and operands

    def operands(self, op: Op) -> list[Any]:
        """The op's operands, with a buffer for each tensor."""
        values = [value.mlir for value in op.operands]
        for use in op.uses:
            if use.number >= 0 and (use.role is not Role.INSERT or values[use.number] is use.value.mlir):
                values[use.number] = self.operand(use)
        return values

    def argument(self, value: Value) -> Any:
        """The buffer of a tensor argument of one of the op's regions."""
        return self.buffer(value)

    def result(self, op: Op, number: int = 0) -> Any:
        """The buffer for a result that the op `Create`s, updates or overwrites."""
        result = op.results[number]
        if holder := self.plan.buffers.get(result):
            return self.buffer(holder)
        for use in op.uses:
            if use.result is result and use.role is Role.WRITE:
                return self.operand(use)
        raise ValueError(f"result {number} is neither created nor written")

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
        return self.memref_for(result.type, None, self.plan.residence(result).space)

    def is_in_place(self, op: Op) -> bool:
        """Whether all that the op inserts is already where it belongs."""
        return op not in self.plan.actions.inside

    def insert(self, op: Op, destination: Any) -> None:
        """Carry out the op's `Insert`, `Publish` and `Store` facts, but for sources that were computed in place."""
        for action in () if op in self.destinations else self.plan.actions.inside.get(op, ()):
            self.perform(action, destination)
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

    def rebuild(self, op: Op, operands: Sequence[Any], result_types: Sequence[Any], **attributes: Any) -> Any:
        """The same op with other operands and result types. It takes over the regions."""
        return rebuild(self, op.mlir, operands, result_types, **attributes)

    def without_results(self, op: Op) -> list[Any]:
        """Make the op again on buffers, without its tensor results. A created result becomes a last operand."""
        operands, split = self.operands(op), self.plan.source.views.split
        for result in op.results:
            if result in self.plan.buffers:
                operands.append(self.result(op, result.number))
        if anchor(op) is not op:
            self.before(op.mlir)
        if split and any(use.value in split for use in op.uses):
            run_in_pieces(self, op, operands, partial(self._remake, op))
            self.remade_as = None
            return [self.result(op, v.number) for v in op.results]
        others = iter(self._remake(op, operands).results)
        return [self.result(op, v.number) if v.type.is_tensor else next(others) for v in op.results]

    def _remake(self, op: Op, operands: Sequence[Any]) -> Any:
        new = rebuild(self, op.mlir, operands, [v.type.mlir for v in op.results if not v.type.is_tensor])
        if (op.is_quiet or len(op.regions) == 1 == len(op.regions[0])) and not op.holds_busy_ops:
            self._note_scalar_body(op, new.regions[0].blocks[0], operands)
        return new

    def on_each_element(self, op: Op, body: Callable[[list[Any]], Sequence[Any]]) -> list[Any]:
        """Make an elementwise op as loops. `body` maps a number of each operand to one of each result.

        It may use no buffer, since later stages do not read it.
        """
        operands, outputs = self.operands(op), [self.result(op, result.number) for result in op.results]
        inputs = [operands[use.number] for use in op.uses]

        def on_elements(*elements: Any) -> Sequence[Any]:
            remaining = iter(elements)
            return body([next(remaining) if value.type.is_tensor else value.mlir for value in op.operands])

        self._note_scalar_body(op, self.map(inputs, outputs, on_elements), [*inputs, *outputs])
        return [self.with_shape(output, result.type.shape) for output, result in zip(outputs, op.results, strict=True)]

    def _note_scalar_body(self, op: Op, body: Any, operands: Sequence[Any]) -> None:
        self.scalar_bodies.add(body)
        self.remade_as = op, body, operands

    def rearrange(self, op: Op) -> Any:
        """The view or the constant that stands for an op that only rearranges, or for a reshape of a split buffer."""
        if folded := self.plan.source.views.folded.get(op):
            elements = transposed(*folded, op.results[0].type.mlir, self.types)
            return self.constant_buffer(op, elements, self.result_type(op))
        use, result = next(use for use in op.uses if use.role is Role.VIEW), op.results[0]
        buffer, part, shape = self.operand(use), use.part, result.type.shape or ()
        if not isinstance(part, Rearrange):
            return buffer
        type, source = self.type_of(buffer), use.value.type.shape or ()
        if part.keeps_order and type.layout is None and type.shape == source:
            return move_unit_dimensions(self, buffer, shape)
        columns = zip(result.sizes, shape, part.axes, strict=True)
        repeats = [self.index(size) for size, known, axis in columns if known is None and axis is None]
        return restride(self, buffer, rearranged(type.shape or (), source, part.axes, shape), repeats)

    def inline(self, block: Block, arguments: Sequence[Any]) -> list[Any]:
        """Move a block's ops to the insertion point, and return what its terminator was given, as buffers."""
        self.move_here(block.mlir)
        self.replacements.update(zip((argument.mlir for argument in block.arguments), arguments, strict=True))
        handed_on = self.operands(terminator := block.ops[-1])
        for use in terminator.uses:
            if use.slot:
                handed_on[use.number] = self.cast(handed_on[use.number], self.slot_type(use.slot))
        return handed_on

    def discard(self, op: Op) -> None:
        """Have an op of a region erased that would otherwise stay, such as a terminator that was replaced."""
        self.kept.discard(op)

    def constant_buffer(self, op: Op, attribute: Any, type: Any) -> Any:
        """The buffer of a constant global that holds the attribute."""
        return self._globals.buffer(self, op, attribute, type)

    def free(self, buffer: Any) -> None:
        """To free the result of a call of its own is a model's promise that this is new memory, and no operand's."""
        given = self.operands(self.op)
        source, maker = buffer, getattr(buffer.owner, "operation", None)
        while maker and maker.name == "memref.cast" and source not in given:
            source = maker.operands[0]
            maker = getattr(source.owner, "operation", None)
        if maker and maker.name != "memref.alloc" and source not in given:
            self.new_results.add(source)
            with self.detour():
                self.after(maker)
                self.mark(Note.NEW, [source])
        super().free(buffer)

    def free_if_asked(self, buffer: Any) -> None:
        """Free a buffer under conventions that leave this to the program. Otherwise its lifetime already says when."""
        if self.conventions.keeps_given_buffers:
            super().free(buffer)
