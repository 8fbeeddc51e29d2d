"""Plans a whole program. Each function is transformed and then placed, after the functions that it calls."""

from collections import deque
from typing import NamedTuple

from .analysis.kept_arguments import find_kept_arguments
from .conventions.base import Conventions
from .cost.estimates import ASSUMED_TRIPS, estimate
from .cost.shapes import result_sizes
from .errors import ConstraintError
from .placing.calls import Calls, Parameter
from .placing.conflicts import Budget
from .placing.placer import Placer
from .plan import Copy, FunctionPlan, Plan
from .program.functions import Function, callees_first, signature_of
from .program.graph import Op, Program
from .program.prepared import Prepared
from .program.summary import Summary
from .transforms.preparation import prepare


def make_plan(program: Program, conventions: Conventions) -> Plan:
    planner = _Planner(program, conventions)
    for group in planner.groups:
        planner.plan_group(group)
    planner.spread_strides()
    return planner.plan


class _Placing(NamedTuple):
    placer: Placer
    plan: FunctionPlan
    summary: Summary | None


def _cost(placing: _Placing) -> int:
    """The bytes that are copied, with the results that the freeing stage may have to copy at run time."""
    copies = (action for action in placing.plan.actions.transfers() if isinstance(action, Copy))
    planned = sum(estimate(copy.value) * ASSUMED_TRIPS ** len(copy.op.block.loops) for copy in copies)
    return planned + sum(map(estimate, placing.placer.returns.maybe_copied))


class _Planner:
    def __init__(self, program: Program, conventions: Conventions) -> None:
        self.plan, self.conventions, self.budget = Plan(program, conventions), conventions, Budget()
        self.groups = callees_first(program.functions)  # each of functions that call one another
        self.kept = find_kept_arguments([f for group in reversed(self.groups) for f in group], conventions)
        self.calls: dict[Function, Calls] = {}
        self.sizes_results = conventions.options.out_params or conventions.options.memory == "workspace"

    def plan_group(self, group: list[Function]) -> None:
        """In a recursion, a function is planned again whenever the summary of one of its callees has grown."""
        for function in group:
            self._assume_summary(function)
        pending, waiting, members = deque(reversed(group)), set(group), set(group)
        while pending:
            waiting.remove(function := pending.popleft())
            if self._plan(function) and function.recursive:
                stale = [
                    caller for caller in dict.fromkeys(function.callers) if caller in members and caller not in waiting
                ]
                waiting.update(stale)
                pending += stale

    def _assume_summary(self, function: Function) -> None:
        summaries, conventions = self.plan.summaries, self.conventions
        if not function.blocks:
            summaries[function] = conventions.declared_summary(function)
        elif not function.has_boundary:
            summaries[function] = conventions.unknown_callee(function.inputs, function.outputs, self.plan.is_closed)
        elif function.recursive:
            summaries[function] = conventions.optimistic_summary(function)

    def _summary_of(self, call: Op) -> Summary:
        if call.callee:
            return self.plan.summaries[call.callee]
        return self.conventions.unknown_callee(*signature_of(call), self.plan.is_closed)

    def _plan(self, function: Function) -> bool:
        """Says whether the function's summary has changed."""
        plan, earlier = self.plan, self.plan.functions.get(function)
        calls = {call: self._summary_of(call) for call in function.calls}
        source = prepare(function, calls, self.conventions, earlier.source if earlier else None)
        function.result_sizes = result_sizes(function) if self.sizes_results else {}
        placer, plan.functions[function], summary = self._best_placing(source)
        self.calls[function], assumed = placer.calls, plan.summaries.get(function)
        if summary:
            plan.summaries[function] = assumed.join(summary) if assumed else summary
        return plan.summaries[function] != assumed

    def _best_placing(self, source: Prepared) -> _Placing:
        """Placing is greedy, so a donated argument can lead it to more copies. That permission is then not used."""
        bold, function = self._place(source, 0), source.function
        donated = self.conventions.donated_arguments(function)
        if not (donated and _cost(bold) and not function.recursive):
            return bold
        try:
            wary = self._place(source, donated)
        except ConstraintError:  # the program names one of them as a destination
            return bold
        return wary if _cost(wary) < _cost(bold) else bold

    def _place(self, source: Prepared, left_alone: int) -> _Placing:
        placer = Placer(source, self.conventions, self.budget, self.kept.get(source.function, 0))
        placer.returns.left_alone = left_alone
        placing = _Placing(placer, *placer.run())
        has_failed = placer.borrowing.globals.has_failed
        return self._place(source._replace(global_updates=()), left_alone) if has_failed else placing

    def spread_strides(self) -> None:
        """A parameter takes any strides if some caller passes it a strided buffer, or a parameter that does."""
        followers: dict[Parameter, list[Parameter]] = {}
        pending = [parameter for calls in self.calls.values() for parameter in calls.given_strides]
        for function, calls in self.calls.items():
            for number, parameter in calls.passed_on:
                followers.setdefault((function, number), []).append(parameter)
        while pending:
            if (parameter := pending.pop()) not in self.plan.strided:
                self.plan.strided.add(parameter)
                pending += followers.get(parameter, ())
