"""Walks each function once, in the plan's order, and lets each op's model emit its replacement."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..errors import BufferizeError, ModelError
from ..handoff import Handoff
from ..ir.surgery import Extensions
from ..placing.decisions import Allocation, Plan, Spare
from ..program.facts import Arguments, Call, Flow, Return, Runs, Yields
from ..program.functions import Step
from ..program.graph import Block, Op, Role, Value
from ..witness import Witness
from .boundaries import Boundaries
from .builder import OpBuilder
from .constants import Globals
from .testimony import Testimony, describe_functions


def apply_plan(plan: Plan, witness: Witness | None) -> Handoff:
    conventions = plan.conventions
    boundaries, globals = Boundaries(plan, conventions), Globals()
    functions = [function for function in plan.functions if function.has_tensors]
    for function in plan.functions:
        if function.has_boundary:
            boundaries.declare(function)
    options = conventions.options
    if options.function_boundaries and (options.dialects is None or "func" in options.dialects):
        for value in plan.program.function_values:
            value.mlir.set_type(boundaries.converted(value.type))
    # Ops outside functions go last, because a function's globals are put before it.
    for function in sorted(functions, key=lambda function: function.op.function is None):
        b = OpBuilder(plan.program.types, conventions.options, plan.functions[function], globals, witness)
        FunctionRewriter(b, boundaries).run()
        boundaries.handoff.scalar_bodies.update(b.scalar_bodies)
    if witness:
        describe_functions(witness, plan, functions)
    return boundaries.handoff


class FunctionRewriter:
    def __init__(self, b: OpBuilder, boundaries: Boundaries) -> None:
        self.b, self.plan, self.function, self.boundaries = b, b.plan, b.plan.function, boundaries
        self.extensions, self.testimony = Extensions(b), Testimony(b)
        self.handing_back: dict[Op, list[tuple[Spare, Any]]] = {}
        self.outside_tasks: dict[Op, dict[Value, Any]] = {}  # the buffers that a task's copies stand for
        self.visited: list[Op] = []  # those with tensors, users after definitions and regions after their op

    def run(self) -> None:
        b, function = self.b, self.function
        for block in self.plan.reordered:
            for op in block.ops[:-1]:
                op.mlir.move_before(block.ops[-1].mlir)
        if function.has_boundary and function.blocks:
            self.boundaries.open(function, b)
        for step, item in function.steps:
            if step is Step.BLOCK:
                self._begin(item)
                self.testimony.begin(item)
            elif step is not Step.END_BLOCK and item.function is None:
                if step is not Step.LEAVE:
                    if item.has_tensors:
                        self._enter(item)
                    elif item in self.plan.task_copies:
                        self._give_copies(item)
                    self.testimony.enter(item)
                if step is not Step.ENTER and item not in self.plan.dropped:
                    if item.has_tensors:
                        self._leave(item)
                    else:
                        b.buffers.update(self.outside_tasks.pop(item, {}).items())
                        self.testimony.leave(item)
        self._cast_flows()
        if function.has_boundary:
            self.boundaries.close(function, b)
            self.visited += [op for op in function.returns if not op.has_tensors]
        self._remove_old_ops()
        self.extensions.apply()

    def _begin(self, block: Block) -> None:
        b = self.b
        for argument in block.arguments:
            slot = argument.slot
            if argument in self.plan.unreachable:
                argument.mlir.set_type(b.memref_for(argument.type, self.plan.spots[argument].layout, None))
                b.buffers[argument] = argument.mlir
                b.slot_types |= {slot: argument.mlir.type} if slot else {}
                continue
            if slot is None or argument in self.plan.adopted:
                continue
            if slot.shared:
                entry = slot.sources[0]
                if argument in self.plan.created:
                    b.move_to(entry.op)
                    b.buffers[argument] = b.allocated(self.plan.created[argument])
                else:
                    b.buffers[argument] = b.buffer(entry.value) if slot in self.plan.snapshots else b.operand(entry)
            else:
                argument.mlir.set_type(b.slot_type(slot))
                b.buffers[argument] = argument.mlir

    def _enter(self, op: Op) -> None:
        """Make the buffers that the op is given in place of its operands' own."""
        b = self.b
        self.visited.append(op)
        if op in self.plan.dropped:
            return
        b.move_to(op)
        inner = [nested for nested in op.body.ops if nested not in self.plan.dropped] if op.runs is Runs.SEALED else []
        for use in (use for user in (op, *inner) for use in user.uses) if inner else op.uses:
            if isinstance(allocation := self.plan.substitutes.get(use), Allocation):
                b.allocated(allocation)
        for nested in inner:
            if any(use in self.plan.early for use in nested.uses):
                b.insert(nested, next(b.operand(use) for use in nested.uses if use.role is Role.DESTINATION))
        if op in self.plan.spares:
            self._add_spares(op)

    def _give_copies(self, task: Op) -> None:
        b = self.b
        originals = self.outside_tasks[task] = {value: b.buffer(value) for value in self.plan.task_copies[task]}
        for value, original in originals.items():
            b.move_to(task)
            b.undetached.setdefault(value, original)
            b.buffers[value] = b.duplicate(original, partial(b.transfer, task))
            for block in (block for region in task.regions for block in region if not block.successors):
                b.before(block.ops[-1].mlir)
                b.free(b.buffers[value])

    def _leave(self, op: Op) -> None:
        b = self.b
        if op.start != op.end:
            b.move_to(op)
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
        if op in self.handing_back:
            self._hand_back_spares(op)
        detaches = op in b.kept and any(result in self.plan.detached for result in op.results)
        following = b.ir.InsertionPoint.after(op.mlir) if detaches else None
        self.testimony.leave(op)
        for result in op.results:
            if allocation := self.plan.detached.get(result):
                with b.detour():
                    original = b.undetached[result] = b.buffer(result)
                    if op in b.kept:
                        b.at(following, op.mlir.location)
                    b.buffers[result] = b.allocate_like(original, allocation.space)
                    b.transfer(op, original, b.buffers[result])

    def _replace(self, op: Op) -> Sequence[Any]:
        assert op.model is not None
        if op.fact(Call):
            return self.boundaries.call(op, self.b)
        self.b.remade_as = None
        try:
            values = op.model.rewrite(op, self.b)
            if len(values) != len(op.results):
                raise ValueError(f"it gave {len(values)} values for {len(op.results)} results")
            for result, value in zip(op.results, values, strict=True):
                if result.type.is_tensor and not self.b.type_of(value).is_memref:
                    raise ValueError(f"result {result.number} is a {value.type}, not a memref")
        except BufferizeError:
            raise
        except Exception as error:
            cause = f"{type(op.model).__name__} cannot rewrite '{op.name}': {type(error).__name__}: {error}"
            raise ModelError(cause, op.location) from error
        return values

    def _fence(self, op: Op) -> None:
        b = self.b
        b.kept.add(op)
        for use in op.uses:
            if use.role is Role.FENCE and (use in self.plan.substitutes or use.value not in self.plan.adopted):
                op.mlir.operands[use.number] = b.value("bufferization.to_tensor", [b.operand(use)], use.value.type.mlir)

    def _add_spares(self, loop: Op) -> None:
        """Carry one more buffer through every flow of the loop, or of the loop that a branch enters."""
        b, flows = self.b, [fact for fact in loop.facts if isinstance(fact, Flow)]
        for spare in self.plan.spares[loop]:
            type = spare.freed.type
            first = b.allocate(type.shape or (), type.element, space=spare.allocation.space)
            if loop.successors:
                header = spare.freed.block
                b.spare_buffers[spare.allocation] = name = header.mlir.add_argument(first.type, b.location)
                self.extensions.add_operand(loop, first)
                latch = next(block for block in header.predecessors if block is not loop.block)
                self.handing_back.setdefault(latch.ops[-1], []).append((spare, name))
            names: dict[int, Any] = {}  # by region
            for target in (target for flow in flows for target in flow.targets):
                if isinstance(target, Arguments):
                    names[target.region] = loop.regions[target.region][0].mlir.add_argument(first.type, b.location)
                else:
                    self.extensions.add_result(loop, first.type)
            for source in (source for flow in flows for source in flow.sources):
                for sender, _ in loop.senders(source):
                    name = names[source.region] if isinstance(source, Yields) else first
                    if sender.block is spare.freed.block:
                        b.spare_buffers[spare.allocation] = name
                        self.handing_back.setdefault(sender, []).append((spare, name))
                    else:
                        self.extensions.add_operand(sender, name)

    def _hand_back_spares(self, terminator: Op) -> None:
        b = self.b
        for (_, freed, choice), present in self.handing_back.pop(terminator):
            following = freed.mlir
            if choice:
                unused = b.same_allocation(b.buffer(choice), freed.mlir)
                following = b.value("arith.select", [unused, present, freed.mlir], present.type)
            self.extensions.add_operand(terminator, following)

    def _cast_flows(self) -> None:
        b = self.b
        for slot, type in b.slot_types.items():
            for use in slot.sources:
                if use.op in b.kept and (buffer := b.operand(use)).type != type:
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
                op.mlir.erase()
