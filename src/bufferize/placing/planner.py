"""Plans a whole program: callees first, and each function in one walk from top to bottom."""

from __future__ import annotations

from collections import deque

from ..analysis.liveness import find_liveness, tensors
from ..cost.footprint import Footprint
from ..options import Options
from ..program.facts import Borrow, Call, Motion, Publish, Return, Runs
from ..program.functions import Function, Step, callees_first
from ..program.graph import Block, Op, Program, Role
from ..sizes.layout import dynamic
from ..transforms.order import best_order
from ..transforms.recompute import find_remade_uses
from .calls import CallPlanner, apply_summaries
from .conflicts import Budget
from .conventions import Conventions
from .data import DataPlanner
from .decisions import FunctionPlan, Plan
from .destination_passing import check_branch_yields
from .forward import Forwarder, share_prefixes
from .kept_arguments import find_kept_arguments
from .loops import LoopPlanner, OpenLoop
from .parallel import ParallelPlanner
from .state import State
from .storage import Region
from .tasks import protect_tasks


def make_plan(program: Program, conventions: Conventions) -> Plan:
    plan, budget = Plan(program, conventions), Budget()
    groups = callees_first(program.functions)
    kept = find_kept_arguments([function for group in reversed(groups) for function in group], conventions)
    for group in groups:
        for function in group:
            if not function.blocks or not function.has_boundary:
                function.summary = conventions.assumed(
                    function.inputs, function.outputs, None if function.blocks else function
                )
            elif function.recursive:
                function.summary = conventions.optimistic(function)
        # Recursion: plan again every function whose callee's summary has grown.
        pending, waiting, members = deque(reversed(group)), set(group), set(group)
        while pending:
            function = pending.popleft()
            waiting.remove(function)
            if not function.blocks:
                plan.functions[function] = FunctionPlan(function)
                continue
            planner = FunctionPlanner(function, conventions, budget, plan.functions.get(function))
            planner.state.kept = kept.get(function, 0)
            plan.functions[function] = planner.run()
            if not function.has_boundary:
                continue
            summary = planner.calls.summarise()
            if function.recursive:
                summary = function.summary.join(summary)
                if summary != function.summary:
                    stale = [f for f in dict.fromkeys(function.callers) if f in members and f not in waiting]
                    waiting.update(stale)
                    pending += stale
            function.summary = summary
    _spread_strides(plan)
    return plan


def _spread_strides(plan: Plan) -> None:
    """A parameter takes any strides if some caller passes it a strided buffer, or a parameter that does."""
    followers: dict[tuple[Function, int], list[tuple[Function, int]]] = {}
    pending = []
    for function, own in plan.functions.items():
        pending += own.strided_calls
        for number, callee, parameter in own.passed_on:
            followers.setdefault((function, number), []).append((callee, parameter))
    while pending:
        parameter_of = pending.pop()
        if parameter_of not in plan.strided:
            plan.strided.add(parameter_of)
            pending += followers.get(parameter_of, ())


class FunctionPlanner:
    def __init__(
        self, function: Function, conventions: Conventions, budget: Budget, earlier: FunctionPlan | None
    ) -> None:
        self.function, self.conventions, self.earlier = function, conventions, earlier
        self.options: Options = conventions.options_for(function)
        self.plan = FunctionPlan(function)
        self.state = State(self.plan, self.options, budget)
        forwarder = Forwarder(self.state)
        self.data = DataPlanner(self.state, forwarder, conventions.gives_results(function))
        self.loops = LoopPlanner(self.state, self.data)
        self.parallel = ParallelPlanner(self.state, self.data)
        self.calls = CallPlanner(self.state, forwarder, conventions)
        self.open_loops: dict[Op | Block, list[OpenLoop]] = {}  # by the op or the latch that closes them
        self.fenced: dict[Op, list[Region]] = {}

    def run(self) -> FunctionPlan:
        self._prepare()
        state = self.state
        for step, item in self.function.steps:
            if step is Step.BLOCK:
                state.now = item.start
                self._begin(item)
            elif step is Step.END_BLOCK:
                state.now = item.end
                for loop in reversed(self.open_loops.pop(item, ())):
                    self.loops.close(loop, None)
            elif item not in self.plan.dropped and item.function is None:
                if step is not Step.LEAVE:
                    state.now = item.start
                    self._enter(item)
                if step is not Step.ENTER and (item.slots or item.opaque):
                    state.now = item.end
                    self._leave(item)
        return self.plan

    def _prepare(self) -> None:
        function, options, plan = self.function, self.options, self.plan
        apply_summaries(plan, self.conventions)
        function.number()
        for step, op in function.steps:
            for use in op.uses if step is Step.OP else ():
                if use.role is Role.EXPOSE and use.writes and op.results:
                    use.writes = not self.state.hazards.is_only_read(op.results[0])
        if not function.has_tensors:
            return
        if protect_tasks(plan):
            function.number()
        if self.earlier is None and options.forwards_results and share_prefixes(function):
            function.number()
        if options.enables("recompute"):
            find_remade_uses(plan, options)
        if function.has_boundary:
            arguments = [a for a in function.blocks[0].arguments if a.type.is_tensor]
            self.state.read_only = {a for a in arguments if not self.conventions.is_writable(function, a.number)}
        if self.earlier:
            plan.reordered = self.earlier.reordered
        elif options.enables("order") and function.op.function:
            self._reorder()
        find_liveness(list(tensors(function)), plan.remade)

    def _reorder(self) -> None:
        ops = [op for step, op in self.function.steps if step <= Step.ENTER]
        if any((borrow := op.fact(Borrow)) and borrow.writable and borrow.exclusive for op in ops):
            for op in ops:  # tensors are updated in the program's memory, so its reads must stay where they are
                op.motion = Motion.BARRIER if op.motion else op.motion
        for step, block in self.function.steps:
            if step is Step.BLOCK and len(block.ops) > 2 and block.op.runs is not Runs.SEALED and not block.op.opaque:
                footprint = Footprint(block, self.plan, self.state.read_only, self.options.enables("reuse"))
                if order := best_order(footprint):
                    self.plan.reordered[block], block.ops = block.ops, order
        if self.plan.reordered:
            self.function.number()

    def _begin(self, block: Block) -> None:
        owned = []
        for argument in block.arguments:
            slot = argument.slot
            if not argument.type.is_tensor:
                continue
            if block is self.function.blocks[0] and self.function.has_boundary:
                self.calls.receive(argument)
            elif slot is None or not (sources := [use for use in slot.sources if use.op.start < block.start]):
                self.data.adopt(argument, [])
                if block.rank and self.options.dialects is None and not (block.op and block.op.opaque):
                    self.plan.adopted.remove(argument)  # nothing reaches the block, so any type will do
                    self.plan.unreachable.add(argument)
            elif slot.shared:
                self.parallel.open(slot, argument)
            elif not slot.carried:
                self.data.join(argument, sources)
            elif self.loops.is_borrowed(slot):
                self.loops.borrow(slot)
            else:
                owned.append(slot)
        if owned:
            closer = block.latch or block.op
            assert closer is not None
            self.open_loops.setdefault(closer, []).append(self.loops.open(owned, block.start))

    def _enter(self, op: Op) -> None:
        state = self.state
        if op.opaque:
            self.fenced[op] = self.data.fence(op)
        elif op.fact(Call):
            self.calls.call(op)
        elif op.fact(Return):
            self.calls.give_back(op)
        elif op.fact(Publish):
            self.parallel.publish(op)
        elif not op.has_tensors:
            for use in op.uses:  # what a task may read until here
                state.touch(state.operand(use)[0])
        elif not op.yields:
            for use in op.uses:
                slot = use.slot
                if slot and slot.shared:
                    self.parallel.enter(use)
                elif slot and slot.carried and op.start < slot.targets[0].position and not self.loops.is_borrowed(slot):
                    state.lock(state.take(use)[0], op.end, op)
            self.data.place(op)
            if op.start != op.end:  # what the op reads or writes itself must outlast its regions
                for use in op.uses:
                    if not (use in self.plan.remade or (use.slot and (use.slot.carried or op.runs is Runs.ONCE))):
                        state.lock(state.operand(use)[0], op.end, op)

    def _leave(self, op: Op) -> None:
        state = self.state
        for loop in self.open_loops.pop(op, ()):
            self.loops.close(loop, op)
        for result in op.results:
            slot = result.slot
            if not result.type.is_tensor or result in state.spots:
                continue
            if op.opaque:
                self.data.adopt(result, self.fenced[op])
            elif slot and slot.shared:
                self.parallel.close(slot, result)
            elif slot and slot.carried:
                argument = slot.targets[0]
                state.settle(result, state.place(argument), state.spots[argument].layout, state.spots[argument].defined)
            elif slot:
                check_branch_yields(slot, op, state)
                self.data.join(result, slot.sources)
                if op in self.loops.loosened:
                    state.spots[result].layout = dynamic(result.type.shape)
