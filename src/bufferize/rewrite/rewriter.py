"""Walks each function once. Before each op it performs the plan's actions, and then lets the op's model replace it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..errors import ModelError
from ..handoff import Handoff
from ..ir.surgery import Extensions
from ..model_errors import blame, check_count
from ..plan import Action, Copy, Plan, Reason
from ..program.facts import Call, Return
from ..program.functions import Step
from ..program.graph import Block, Op, Role, Value
from ..witness import Witness
from .boundaries import Boundaries
from .builder import OpBuilder
from .constants import Globals
from .entry_checks import check_entries
from .spares import Spares
from .testimony import Testimony, describe_functions


def apply_plan(plan: Plan, witness: Witness | None) -> Handoff:
    conventions, boundaries, globals = plan.conventions, Boundaries(plan), Globals()
    for function in plan.functions:
        if function.has_boundary:
            boundaries.declare(function)
    if conventions.rewrites_signatures and conventions.selects("func"):
        for value in plan.program.function_values:
            value.mlir.set_type(boundaries.converted(value.type))
    # Ops outside functions go last, because a function's globals are put before it.
    functions = sorted((f for f in plan.functions if f.has_tensors), key=lambda function: function.op.function is None)
    for function in functions:
        b = OpBuilder(plan.program.types, conventions, plan.functions[function], witness, globals)
        FunctionRewriter(b, boundaries).run()
        boundaries.handoff.scalar_bodies.update(b.scalar_bodies)
        boundaries.handoff.new_results.update(b.new_results)
    check_entries(plan)
    if witness:
        describe_functions(witness, plan, functions)
    return boundaries.handoff


class FunctionRewriter:
    def __init__(self, b: OpBuilder, boundaries: Boundaries) -> None:
        self.b, self.plan, self.boundaries = b, b.plan, boundaries
        self.function, self.dropped = b.plan.source.function, b.plan.source.recipes.dropped
        self.extensions, self.testimony = Extensions(b), Testimony(b)
        self.spares = Spares(b, self.extensions)
        self.visited: list[Op] = []  # those with tensors, users after definitions and regions after their op
        self._outside_tasks: dict[Op, dict[Value, Any]] = {}  # the buffers that a task's copies stand for

    def run(self) -> None:
        b, function = self.b, self.function
        for block in self.plan.source.given_order:
            for op in block.ops[:-1]:
                op.mlir.move_before(block.ops[-1].mlir)
        if function.has_boundary and function.blocks:
            self.boundaries.open(function, b)
        self._walk()
        self._cast_flows()
        if function.has_boundary:
            self.boundaries.close(function, b)
            self.visited += [op for op in function.returns if not op.has_tensors]
        self._remove_old_ops()
        self.extensions.apply()

    def _walk(self) -> None:
        for step, item in self.function.steps:
            if step is Step.BLOCK:
                self._begin(item)
            elif step is not Step.END_BLOCK and item.function is None:
                if item in self.dropped:
                    self.visited.append(item)
                    continue
                if step is not Step.LEAVE:
                    self._enter(item)
                if step is not Step.ENTER:
                    self._leave(item)

    def _begin(self, block: Block) -> None:
        for argument in block.arguments:
            if argument.type.is_tensor and argument not in self.plan.adopted and argument not in self.b.buffers:
                self.b.buffers[argument] = self._argument_buffer(argument)
        self.testimony.begin(block)

    def _argument_buffer(self, argument: Value) -> Any:
        b, slot = self.b, argument.slot
        if slot and slot.shared:
            original = self.plan.buffers.get(argument)
            return b.buffer(original) if original else b.operand(slot.sources[0])
        if slot and any(use.op.start < argument.position for use in slot.sources):
            argument.mlir.set_type(b.slot_type(slot))
        else:  # nothing reaches the block
            argument.mlir.set_type(b.planned_type(argument))
            b.slot_types |= {slot: argument.mlir.type} if slot else {}
        return argument.mlir

    def _enter(self, op: Op) -> None:
        actions = self.plan.actions.before.get(op, ())
        if op.has_tensors or actions:
            self.b.move_to(op)
        if op.has_tensors:
            self.visited.append(op)
        for action in actions:
            self.b.perform(action)
        if op in self.plan.spares:
            self.spares.enter(op)
        if op in self.plan.source.task_copies:
            self._give_copies(op, actions)
        self.testimony.enter(op)

    def _give_copies(self, task: Op, actions: Sequence[Action]) -> None:
        """Inside the task each tensor is its copy, which the task frees at its end."""
        b = self.b
        exits = [block.ops[-1] for region in task.regions for block in region if not block.successors]
        for copy in (action for action in actions if isinstance(action, Copy) and action.cause.reason is Reason.TASK):
            original = self._outside_tasks.setdefault(task, {})[copy.value] = b.buffer(copy.value)
            b.first_buffers.setdefault(copy.value, original)
            b.buffers[copy.value] = b.buffer(copy.destination or copy.value)
            for terminator in exits:
                b.before(terminator.mlir)
                b.free(b.buffers[copy.value])

    def _leave(self, op: Op) -> None:
        b = self.b
        if not op.has_tensors:
            b.buffers.update(self._outside_tasks.pop(op, {}).items())
            self.testimony.leave(op)
            return
        if op.start != op.end:
            b.move_to(op)
        self._convert(op)
        self.spares.leave(op)
        later = self.plan.actions.after.get(op)
        following = b.ir.InsertionPoint.after(op.mlir) if later and op in b.kept else None
        self.testimony.leave(op)
        if later:
            self._detach(op, later, following)

    def _convert(self, op: Op) -> None:
        b = self.b
        if op.opaque:
            self._fence(op)
        elif op.yields:
            b.retype(op)
        elif not op.fact(Return):
            for result, value in zip(op.results, self._replace(op), strict=True):
                if result.type.is_tensor:
                    b.buffers[result] = value
                elif value != result.mlir:
                    b.replacements[result.mlir] = value

    def _detach(self, op: Op, actions: Sequence[Action], following: Any) -> None:
        """Give results their new buffers. `following` is the point after the op, if the op itself stays."""
        b, copies = self.b, [action for action in actions if isinstance(action, Copy)]
        b.first_buffers.update((copy.value, b.buffer(copy.value)) for copy in copies)
        with b.detour():
            if following:
                b.at(following, op.mlir.location)
            for action in actions:
                b.perform(action)
        b.buffers.update((copy.value, b.buffer(copy.destination or copy.value)) for copy in copies)

    def _replace(self, op: Op) -> Sequence[Any]:
        assert op.model is not None
        if op.fact(Call):
            return self.boundaries.call(op, self.b)
        if op in self.plan.source.views.ops or op in self.plan.source.views.folded:
            return [self.b.rearrange(op)]
        try:
            values = op.model.rewrite(op, self.b)
            check_count(op, values)
            # An op that keeps its form has its buffers from us.
            for result, value in () if op.model.keeps_its_form else zip(op.results, values, strict=True):
                if result.type.is_tensor and not self.b.type_of(value).is_memref:
                    raise ValueError(f"result {result.number} is a {value.type}, not a memref")
        except Exception as error:
            blame(op.model, "rewrite", op, error)
        return values

    def _fence(self, op: Op) -> None:
        b = self.b
        b.kept.add(op)
        for use in op.uses:
            if use.role is Role.FENCE and (use in self.plan.buffers or use.value not in self.plan.adopted):
                op.mlir.operands[use.number] = b.value("bufferization.to_tensor", [b.operand(use)], use.value.type.mlir)

    def _cast_flows(self) -> None:
        b = self.b
        for slot, type in b.slot_types.items():
            for use in slot.sources:
                if use.op in b.kept and (buffer := use.op.mlir.operands[use.number]).type != type:
                    b.before(use.op.mlir)
                    use.op.mlir.operands[use.number] = b.cast(buffer, type)

    def _remove_old_ops(self) -> None:
        replacements = self.b.replacements
        for old, new in replacements.items():
            while new in replacements:
                new = replacements[new]
            old.replace_all_uses_with(new)
        for op in reversed(self.visited):
            if op not in self.b.kept:
                for result in op.results:
                    if use := next(iter(result.mlir.uses), None):  # to erase the op would corrupt the module
                        raise self._still_used(op, use.owner.operation)
                op.mlir.erase()

    def _still_used(self, op: Op, user: Any) -> ModelError:
        cause = f"a model gave '{user.name}' a result of '{op.name}' in place of its buffer; take it from b.operands"
        return ModelError(cause, self.b.types.locate(user.location))
