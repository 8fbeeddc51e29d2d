"""Plans the memory of a whole program, callees first."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from ..errors import ConstraintError
from ..handoff import Handoff
from ..options import Options
from ..program.functions import Function, Step, callees_first
from ..program.graph import Program
from .actions import Clone, MemoryPlan
from .buffers import Buffers, leave_unmanaged
from .contracts import Contracts, returned_roots
from .escapes import refuse_lost_buffers
from .members import Obstacle
from .ownership import Owners
from .pooling import Pooler
from .roots import Root, find_families, with_sources
from .stack import Stack


class MemoryPlanner:
    """Without a `handoff` it follows MLIR's ABI. `plain` has the ordinals of functions that get no optimisations."""

    def __init__(
        self, options: Options, handoff: Handoff | None, flag_private_results: bool = True, plain: Container[int] = ()
    ) -> None:
        self.options, self.handoff, self.plain = options, handoff, plain
        self.flag_private_results = flag_private_results
        self.plans: dict[Function, MemoryPlan] = {}
        self.stack = Stack(options)

    def run(self, program: Program) -> dict[Function, MemoryPlan]:
        groups = callees_first(program.functions)
        functions = [function for group in groups for function in group]
        for function in functions:
            self.plans[function] = MemoryPlan(function)
            function.number()
        contracts = Contracts(functions, self.handoff, self.flag_private_results)
        for group in groups:
            if group[0].recursive:
                contracts.settle_recursion(group)
            for function in group:
                self._plan_function(self.plans[function], contracts)
        return self.plans

    def _plan_function(self, plan: MemoryPlan, contracts: Contracts) -> None:
        if _has_work(plan.function) and not self._plan(plan, contracts, consumes=True):
            plan.pools, plan.scratch, plan.lifetimes = [], {}, []
            self._plan(plan, contracts, consumes=False)
        plan.contract = contracts.of_function[plan.function]

    def _plan(self, plan: MemoryPlan, contracts: Contracts, consumes: bool) -> bool:
        """Fails if `consumes` was too hopeful: the program frees a memref that may not own its memory."""
        function = plan.function
        buffers = contracts.bodies[function] = Buffers(function, contracts.of_call, consumes)
        refuse_lost_buffers(buffers)
        is_ours = self.handoff is None or function.ordinal in self.handoff.tensor_results
        if not is_ours:
            _leave_results_to_program(buffers)
        _leave_untold_results(buffers, contracts)
        self.stack.place(function, () if function.ordinal in self.plain else buffers.roots)
        Pooler(plan, buffers, self._options_for(function), self.plans, is_ours or self._needs_scratch(function)).run()
        find_families(buffers.roots)
        owners = Owners(plan, buffers, contracts.given(function), self.plans)
        owners.run()
        if not owners.consumed.issuperset(root for root in buffers.roots if root.consumed_by and not root.unmanaged):
            return False
        if is_ours and self.options.memory == "workspace":
            _refuse_returned_copies(plan)
        _note_buffers(plan, buffers, contracts)
        if not function.recursive:
            contracts.observe(buffers, owners.results)
        return True

    def _needs_scratch(self, function: Function) -> bool:
        return any(call.callee and self.plans[call.callee].workspaces for call in function.calls)

    def _options_for(self, function: Function) -> Options:
        if function.ordinal not in self.plain:
            return self.options
        # Only a workspace has to stay, as it is part of the signature.
        memory = "heap" if self.options.memory == "arena" else self.options.memory
        return replace(self.options.without_optimisations(), memory=memory)


def _has_work(function: Function) -> bool:
    """A declaration has none, and nor has a module that holds only functions and globals."""
    if function.op.function:
        return bool(function.blocks)
    return any(step is Step.ENTER or (step is Step.OP and (op.results or op.callee)) for step, op in function.steps)


def _note_buffers(plan: MemoryPlan, buffers: Buffers, contracts: Contracts) -> None:
    plan.roots, plan.root_of = buffers.roots, buffers.root
    plan.unmanaged = [root for root in buffers.roots if root.allocated and root.unmanaged]
    plan.own_contracts = {
        call: contract
        for call, contract in buffers.contracts.items()
        if not call.callee or (not call.callee.blocks and contract != contracts.of_function[call.callee])
    }


def _refuse_returned_copies(plan: MemoryPlan) -> None:
    """A result that did not become an argument may need new memory, which a function with a workspace never takes."""
    for _, step in plan.steps:
        if isinstance(step, Clone):
            what = f"this {step.op.operands[step.number].type.text} cannot go in the workspace"
            raise ConstraintError(f"{what}, because {Obstacle.RETURNED.value}; use --memory=arena", step.op.location)


def _leave_untold_results(buffers: Buffers, contracts: Contracts) -> None:
    """A function with a fixed signature can only tell its callers by the address that they own a memref."""
    function = buffers.function
    for number in contracts.untold(function):
        if function.recursive or not contracts.addresses_tell_owners([(function, number)]):
            for root in with_sources(returned_roots(buffers, number)):
                root.unmanaged |= root.allocated  # not the arguments that it may be, which stay the caller's to free


def _leave_results_to_program(buffers: Buffers) -> None:
    """One buffer that is left to the program can make the returns disagree on another result."""
    while left := _results_left_to_program(buffers):
        leave_unmanaged(left)


def _results_left_to_program(buffers: Buffers) -> list[Root]:
    """Code on memrefs has its own idea of who frees a result, unless we can tell its callers one simple rule.

    Our own output is such code. The callers of a recursive function are planned too early to be told anything.
    """
    function, left = buffers.function, []
    callers_assume_borrowed = function.recursive and not function.internal
    for values in zip(*(op.operands for op in function.returns), strict=True):
        roots = [root for root in dict.fromkeys(map(buffers.root, values)) if root]
        returns_disagree = len({(root.allocated, root.allocated and root.unmanaged) for root in roots}) > 1
        for root in roots:
            if root.sources or returns_disagree or (root.allocated and callers_assume_borrowed):
                left.append(root)
    return [root for root in left if not root.unmanaged]
