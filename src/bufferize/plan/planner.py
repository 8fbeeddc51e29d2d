"""Plans a whole program: callees first, and each function in one walk from top to bottom."""

from __future__ import annotations

from collections import deque

from ..analysis.conflicts import Budget
from ..analysis.functions import Function, Step, callees_first
from ..analysis.liveness import find_liveness, tensors
from ..analysis.program import Block, Op, Program, Role, Slot
from ..analysis.storage import Region
from ..facts import Call, Return, Runs
from ..options import Options
from .calls import CallPlanner, apply_summaries
from .control import ControlPlanner, OpenLoop
from .conventions import Conventions
from .data import DataPlanner
from .decisions import FunctionPlan, Plan
from .footprint import Footprint
from .forward import Forwarder, share_prefixes
from .order import best_order
from .recompute import find_remade_uses
from .state import State


def make_plan(program: Program, conventions: Conventions) -> Plan:
    plan, budget = Plan(program, conventions), Budget()
    for group in callees_first(program.functions):
        for function in group:
            if not function.blocks or not function.has_boundary:
                function.summary = conventions.assumed(function.inputs, function.outputs, None if function.blocks else function)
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
    def __init__(self, function: Function, conventions: Conventions, budget: Budget, earlier: FunctionPlan | None) -> None:
        self.function, self.conventions, self.earlier = function, conventions, earlier
        self.options: Options = conventions.options
        self.plan = FunctionPlan(function)
        self.state = State(self.plan, self.options, budget)
        forwarder = Forwarder(self.state)
        results_escape = bool(function.callers) and not conventions.gives_results(function)
        self.data = DataPlanner(self.state, forwarder, results_escape)
        self.control = ControlPlanner(self.state, forwarder)
        self.calls = CallPlanner(self.state, forwarder, conventions)
        self.loops: dict[Op | Block, list[OpenLoop]] = {}  # by the op or the latch that closes them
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
                for loop in reversed(self.loops.pop(item, ())):
                    self.control.close(loop, None)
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
        if not function.has_tensors:
            return
        if self.earlier is None and options.enables("forward") and share_prefixes(function):
            function.number()
        if options.enables("recompute"):
            find_remade_uses(plan, across_blocks=not options.require_destination_passing)
        if function.has_boundary:
            arguments = [a for a in function.blocks[0].arguments if a.type.is_tensor]
            self.state.read_only = {a for a in arguments if not self.conventions.is_writable(function, a.number)}
        if self.earlier:
            plan.reordered = self.earlier.reordered
        elif options.enables("order") and function.op.function:
            self._reorder()
        find_liveness(list(tensors(function)), plan.remade)

    def _reorder(self) -> None:
        for step, block in self.function.steps:
            if step is Step.BLOCK and len(block.ops) > 2 and block.op.runs is not Runs.SEALED and not block.op.opaque:
                footprint = Footprint(block, self.plan, self.state.read_only, self.options.enables("reuse"))
                if order := best_order(footprint):
                    block.ops = order
                    self.plan.reordered.append(block)
        if self.plan.reordered:
            self.function.number()

    def _is_state(self, slot: Slot) -> bool:
        return slot.shared or (slot.carried and not self.control.is_invariant(slot))

    def _begin(self, block: Block) -> None:
        state_slots = []
        for argument in block.arguments:
            slot = argument.slot
            if not argument.type.is_tensor:
                continue
            if block is self.function.blocks[0] and self.function.has_boundary:
                self.calls.receive(argument)
            elif slot is None or not (sources := [use for use in slot.sources if use.op.start < block.start]):
                self.data.adopt(argument, [])
            elif self._is_state(slot):
                state_slots.append(slot)
            else:
                self.data.join(argument, sources)
                if slot.carried:  # no trip may change what the next one starts with
                    until = block.latch.end if block.latch else sources[0].op.end
                    self.state.lock(self.state.place(argument), until, sources[0].op)
        if state_slots:
            closer = block.latch or block.op
            assert closer is not None
            self.loops.setdefault(closer, []).append(self.control.open(state_slots, block.start))

    def _enter(self, op: Op) -> None:
        if op.opaque:
            self.fenced[op] = self.data.fence(op)
        elif op.fact(Call):
            self.calls.call(op)
        elif op.fact(Return):
            self.calls.give_back(op)
        elif op.uses or any(result.type.is_tensor for result in op.results):
            for use in op.uses:
                slot = use.slot
                if slot and self._is_state(slot) and use.op.start < min(t.position for t in slot.targets):
                    self.control.enter(use)
            if not op.yields:
                self.data.place(op)
            if op.start != op.end:  # what the op reads or writes itself must outlast its regions
                for use in op.uses:
                    if not (use in self.plan.remade or (use.slot and (use.slot.carried or op.runs is Runs.ONCE))):
                        self.state.lock(self.state.operand(use)[0], op.end, op)

    def _leave(self, op: Op) -> None:
        for loop in self.loops.pop(op, ()):
            self.control.close(loop, op)
        for slot in op.slots:
            if slot.shared:
                self.control.close_shared(slot, op)
        for result in op.results:
            if not result.type.is_tensor or result in self.state.spots:
                continue
            if op.opaque:
                self.data.adopt(result, self.fenced[op])
            elif slot := result.slot:
                if self.options.require_destination_passing:
                    self.control.check_destination_passing(slot, op)
                self.data.join(result, slot.sources[:1] if slot.carried else slot.sources)
