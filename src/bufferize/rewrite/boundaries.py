"""Rewrites signatures, calls and returns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..conventions.base import LAYOUT, WRITABLE
from ..cost.limits import MAX_DIMS, input_limits
from ..handoff import Handoff
from ..ir.signatures import ARGUMENT, RESULT, SHAPE, Parameter, set_signature
from ..ir.surgery import rebuild
from ..plan import Plan
from ..program.facts import Call
from ..program.formulas import ceiling
from ..program.functions import Function
from ..program.graph import Kind, Op, Type
from ..sizes.layout import dynamic
from ..witness import Enters
from .builder import OpBuilder
from .formulas import spell


class Boundaries:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.conventions, self.types = plan, plan.conventions, plan.program.types
        self.inputs: dict[Function, list[Any]] = {}
        self.outputs: dict[Function, list[Any]] = {}  # None for a result that is still to be inferred
        self.handoff = Handoff({}, set(), {}, set(), set(), {f.ordinal for f in plan.functions if f.address_taken})

    def converted(self, type: Type) -> Any:
        """A type as it crosses the fixed ABI."""
        types, conventions = self.types, self.conventions
        if type.is_tensor:
            return types.memref(type.shape, type.element, conventions.default_layout(type), conventions.space(type))
        if type.mentions_tensors and type not in types.without_memref:
            inputs, results = (
                [self.converted(types[t]) for t in side] for side in (type.mlir.inputs, type.mlir.results)
            )
            return types.ir.FunctionType.get(inputs, results)
        return type.mlir

    def declare(self, function: Function) -> None:
        """Fix all that callers need to know before the body is rewritten."""
        inputs = self.inputs[function] = []
        for number, type in enumerate(function.inputs):
            if declared := type.is_tensor and self.conventions.declared_type(function, number):
                inputs.append(declared.mlir)
            elif (function, number) in self.plan.strided:
                inputs.append(
                    self.types.memref(type.shape, type.element, dynamic(type.shape), self.conventions.space(type))
                )
            else:
                inputs.append(self.converted(type))
        outputs = self.outputs[function] = []
        inferred = self.conventions.result_layouts(function) == "infer"
        for type, outcome in zip(function.outputs, self.plan.summaries[function].results, strict=True):
            if not type.is_tensor:
                outputs.append(self.converted(type))
            elif inferred and not function.recursive and function.returns and not outcome.provided:
                outputs.append(None)
            else:
                strided = None if outcome.identity else dynamic(type.shape)
                outputs.append(self.types.memref(type.shape, type.element, strided, outcome.space))

    def open(self, function: Function, b: OpBuilder) -> None:
        entry = function.blocks[0]
        for argument, type in zip(entry.arguments, self.inputs[function], strict=True):
            if argument.type.is_tensor:
                argument.mlir.set_type(type)
                b.buffers[argument] = argument.mlir
        for number, outcome in enumerate(self.plan.summaries[function].results):
            if outcome.provided:
                buffer = entry.mlir.add_argument(self.outputs[function][number], function.op.mlir.location)
                if number in b.plan.boundary.outputs:
                    b.buffers[b.plan.boundary.outputs[number]] = buffer

    def call(self, op: Op, b: OpBuilder) -> list[Any]:
        first, outcomes = op.fact(Call).first, b.plan.boundary.calls[op].results
        inputs, outputs = self._callee_types(op)
        given = b.operands(op)
        operands = list(given)
        for use in op.uses:
            operands[use.number] = b.cast(given[use.number], inputs[use.number - first])
        provided = {number: b.result(op, number) for number, outcome in enumerate(outcomes) if outcome.provided}
        returned = [type for number, type in enumerate(outputs) if number not in provided]
        new = rebuild(b, op.mlir, [*operands, *provided.values()], returned, **self._moved_marks(op, b))
        if not op.callee:
            self._note_indirect(op, new)
        results, values = iter(new.results), []
        for result, outcome in zip(op.results, outcomes, strict=True):
            value = provided[result.number] if outcome.provided else next(results)
            value = value if outcome.exactly is None else given[first + outcome.exactly]
            values.append(b.with_shape(value, result.type.shape) if result.type.is_tensor else value)
        return values

    def _callee_types(self, call: Op) -> tuple[list[Any], list[Any]]:
        if call.callee:
            return self.inputs[call.callee], self.outputs[call.callee]
        arguments = call.operands[call.fact(Call).first :]
        return [self.converted(value.type) for value in arguments], [self.converted(v.type) for v in call.results]

    def _note_indirect(self, call: Op, new: Any) -> None:
        tensors = [new.results[value.number] for value in call.results if value.type.is_tensor]
        self.handoff.indirect.update(dict.fromkeys(tensors, self.plan.is_closed))

    def _moved_marks(self, call: Op, b: OpBuilder) -> dict[str, Any]:
        """A result that the caller provides takes its attributes along to the arguments, as in the signature."""
        provided = [outcome.provided for outcome in b.plan.boundary.calls[call].results]
        if not any(provided) or "res_attrs" not in call.attributes:
            return {}
        ir, first = self.types.ir, call.fact(Call).first
        blank = [ir.DictAttr.get({})] * (len(call.operands) - first)
        arguments = list(call.attributes["arg_attrs"]) if "arg_attrs" in call.attributes else blank
        results: list[Any] = []
        for marks, moves in zip(call.attributes["res_attrs"], provided, strict=False):
            (arguments if moves else results).append(marks)
        return {"arg_attrs": ir.ArrayAttr.get(arguments), "res_attrs": ir.ArrayAttr.get(results)}

    def close(self, function: Function, b: OpBuilder) -> None:
        """Rewrite the returns, now that the result types can be told, and then the signature."""
        outputs, returns = self.outputs[function], [b.operands(op) for op in function.returns]
        for number, type in enumerate(function.outputs):
            if outputs[number] is None:
                self._look_through_casts(returns, number, b)
                outputs[number] = b.common_type(type, [values[number] for values in returns])
        for op, values in zip(function.returns, returns, strict=True):
            self._return(op, values, function, b)
        self._sign(function, b.plan.boundary.donated)

    def _look_through_casts(self, returns: list[list[Any]], number: int, b: OpBuilder) -> None:
        if self.conventions.infers_through_casts:
            for values, source in zip(returns, _before_casts([values[number] for values in returns], b), strict=False):
                values[number] = source

    def _return(self, op: Op, values: list[Any], function: Function, b: OpBuilder) -> None:
        outputs = b.plan.boundary.outputs
        b.before(op.mlir)
        for number in (use.number for use in op.uses):
            is_provided = number in outputs
            values[number] = (
                b.buffer(outputs[number]) if is_provided else b.cast(values[number], self.outputs[function][number])
            )
        numbers = [number for number, value in enumerate(op.operands) if value.type.kind & Kind.SHAPED]
        b.mark(Enters(op, numbers), [values[number] for number in numbers])
        rebuild(b, op.mlir, [value for number, value in enumerate(values) if number not in outputs], [])

    def _argument_marks(self, function: Function, number: int) -> dict[str, Any]:
        marks = {name: mark for name, mark in function.input_marks[number].items() if name not in (LAYOUT, WRITABLE)}
        is_writable = self.conventions.is_marked_writable(function, number)
        return marks if is_writable is None else marks | {WRITABLE: self.types.ir.BoolAttr.get(is_writable)}

    def _out_parameter_marks(self, function: Function, number: int) -> dict[str, Any]:
        ir, marks = self.types.ir, {RESULT: self.types.integer(number)}
        if sizes := function.result_sizes.get(number):
            marks[SHAPE] = ir.ArrayAttr.get([ir.StringAttr.get(spell(size)) for size in sizes])
            limits = input_limits(function, self.conventions.options.max_dim)
            shape = function.outputs[number].shape or ()
            most = [ceiling(size, limits) if known is None else None for size, known in zip(sizes, shape, strict=True)]
            if limits and any(size is not None for size in most):
                marks[MAX_DIMS] = self.types.array([-1 if size is None or size >= 2**63 else size for size in most])
        return marks

    def _sign(self, function: Function, donated: Mapping[int, int]) -> None:
        inputs = [(type, self._argument_marks(function, n)) for n, type in enumerate(self.inputs[function])]
        outputs: list[Parameter] = []
        tensors = self.handoff.tensor_results[function.ordinal] = set()
        for number, (type, marks) in enumerate(zip(self.outputs[function], function.output_marks, strict=True)):
            if self.plan.summaries[function].results[number].provided:
                inputs.append((type, marks | self._out_parameter_marks(function, number)))
                continue
            if function.outputs[number].is_tensor:
                tensors.add(len(outputs))
            outputs.append(
                (type, marks | {ARGUMENT: self.types.integer(donated[number])} if number in donated else marks)
            )
        set_signature(function, inputs, outputs)
        if function.blocks and self.conventions.gives_results(function):
            self.handoff.owning.add(function.ordinal)


def _before_casts(buffers: list[Any], b: OpBuilder) -> list[Any]:
    """MLIR's inferred signatures look through a last cast to a type of which nothing is known."""
    type = b.type_of(buffers[0])
    casts = [getattr(buffer.owner, "operation", None) for buffer in buffers]
    if type.layout != dynamic(type.shape) or not all(cast and cast.name == "memref.cast" for cast in casts):
        return []
    sources = [cast.operands[0] for cast in casts if cast]
    return sources if all(source.type == sources[0].type for source in sources) else []
