"""Rewrites signatures, calls and returns."""

from __future__ import annotations

from typing import Any

from ..handoff import Handoff
from ..ir.signatures import ARGUMENT, RESULT, Parameter, set_signature
from ..ir.surgery import rebuild
from ..placing.conventions import LAYOUT, WRITABLE, Conventions
from ..placing.decisions import Plan
from ..program.facts import Call
from ..program.functions import Function
from ..program.graph import Kind, Op, Type
from ..sizes.layout import dynamic
from ..witness import Enters
from .builder import OpBuilder


class Boundaries:
    def __init__(self, plan: Plan, conventions: Conventions) -> None:
        self.plan, self.conventions, self.types = plan, conventions, plan.program.types
        self.inputs: dict[Function, list[Any]] = {}
        self.outputs: dict[Function, list[Any]] = {}  # None for a result that is still to be inferred
        self.handoff = Handoff({}, set(), {}, set())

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
        for type, outcome in zip(function.outputs, function.summary.results, strict=True):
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
        for number, outcome in enumerate(function.summary.results):
            if outcome.provided:
                buffer = entry.mlir.add_argument(self.outputs[function][number], function.op.mlir.location)
                if number in b.plan.outputs:
                    b.buffers[b.plan.outputs[number]] = buffer

    def call(self, op: Op, b: OpBuilder) -> list[Any]:
        first, summary = op.fact(Call).first, b.plan.summaries[op]
        inputs = self.inputs[op.callee] if op.callee else [self.converted(value.type) for value in op.operands[first:]]
        outputs = self.outputs[op.callee] if op.callee else [self.converted(value.type) for value in op.results]
        given = b.operands(op)
        operands = list(given)
        for use in op.uses:
            operands[use.number] = b.cast(given[use.number], inputs[use.number - first])
        provided = [b.result(op, n) for n, outcome in enumerate(summary.results) if outcome.provided]
        returned = [type for type, outcome in zip(outputs, summary.results, strict=True) if not outcome.provided]
        new = rebuild(b, op.mlir, operands + provided, returned, **self._moved_marks(op, b))
        if not op.callee:
            self.handoff.indirect.update(
                (new.results[v.number], self.conventions.closed) for v in op.results if v.type.is_tensor
            )
        results, values = iter(new.results), []
        for result, outcome in zip(op.results, summary.results, strict=True):
            value = b.result(op, result.number) if outcome.provided else next(results)
            if outcome.exactly is not None:
                value = b.with_shape(given[first + outcome.exactly], result.type.shape)
            elif result.type.is_tensor:
                value = b.with_shape(value, result.type.shape)
            values.append(value)
        return values

    def _moved_marks(self, call: Op, b: OpBuilder) -> dict[str, Any]:
        """A result that the caller provides takes its attributes along to the arguments, as in the signature."""
        provided = [outcome.provided for outcome in b.plan.summaries[call].results]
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
        outputs, outcomes = self.outputs[function], function.summary.results
        returns = [b.operands(op) for op in function.returns]
        for number, type in enumerate(function.outputs):
            if outputs[number] is None:
                buffers = [values[number] for values in returns]
                if self.conventions.options.mlir_conventions and (sources := _before_casts(buffers, b)):
                    for values, source in zip(returns, sources, strict=True):
                        values[number] = source
                outputs[number] = b.common_type(type, [values[number] for values in returns])
        for op, values in zip(function.returns, returns, strict=True):
            b.before(op.mlir)
            for use in op.uses:
                if use in b.plan.transfers:
                    b.transfer(op, values[use.number], b.buffers[b.plan.outputs[use.number]])
                    values[use.number] = b.buffers[b.plan.outputs[use.number]]
                elif not outcomes[use.number].provided:
                    values[use.number] = b.cast(values[use.number], outputs[use.number])
            numbers = [number for number, value in enumerate(op.operands) if value.type.kind & Kind.SHAPED]
            b.mark(Enters(op, numbers), [values[number] for number in numbers])
            rebuild(
                b, op.mlir, [value for value, outcome in zip(values, outcomes, strict=True) if not outcome.provided], []
            )
        self._sign(function, b.plan.donated)

    def _sign(self, function: Function, donated: dict[int, int]) -> None:
        conventions, types = self.conventions, self.types
        inputs: list[Parameter] = []
        for number, (type, old) in enumerate(zip(self.inputs[function], function.input_marks, strict=True)):
            marks = {name: mark for name, mark in old.items() if name != LAYOUT}
            if conventions.options.mlir_conventions:
                marks.pop(WRITABLE, None)
            elif function.blocks and function.inputs[number].is_tensor and conventions.gives_results(function):
                marks |= {WRITABLE: types.ir.BoolAttr.get(True)} if conventions.is_writable(function, number) else {}
            inputs.append((type, marks))
        outputs: list[Parameter] = []
        kept: list[Type] = []
        for number, (type, marks) in enumerate(zip(self.outputs[function], function.output_marks, strict=True)):
            if function.summary.results[number].provided:
                inputs.append((type, marks | {RESULT: types.integer(number)}))
            else:
                outputs.append(
                    (type, marks | {ARGUMENT: types.integer(donated[number])} if number in donated else marks)
                )
                kept.append(function.outputs[number])
        set_signature(function, inputs, outputs)
        self.handoff.tensor_results[function.ordinal] = {number for number, type in enumerate(kept) if type.is_tensor}
        if function.blocks and conventions.gives_results(function):
            self.handoff.owning.add(function.ordinal)


def _before_casts(buffers: list[Any], b: OpBuilder) -> list[Any]:
    """MLIR's inferred signatures look through a last cast to a type of which nothing is known."""
    type = b.type_of(buffers[0])
    casts = [getattr(buffer.owner, "operation", None) for buffer in buffers]
    if type.layout != dynamic(type.shape) or not all(cast and cast.name == "memref.cast" for cast in casts):
        return []
    sources = [cast.operands[0] for cast in casts if cast]
    return sources if all(source.type == sources[0].type for source in sources) else []
