"""Plans the memory of a whole program, callees first."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from ..handoff import Handoff
from ..ir.signatures import ARGUMENT
from ..options import Options
from ..program.facts import Call, Free
from ..program.functions import Function, Step, callees_first
from ..program.graph import Op, Program, Type
from ..program.summary import Contract, Ownership, Returned
from .actions import MemoryPlan
from .buffers import Buffers, Root, spread
from .ownership import Owners
from .pooling import Pooler


class MemoryPlanner:
    """Without a `handoff` it follows MLIR's ABI, under which a caller owns every memref that is returned."""

    def __init__(
        self, options: Options, handoff: Handoff | None, flag_private_results: bool = True, plain: Container[int] = ()
    ) -> None:
        self.plain = plain  # the ordinals of the functions that get no optimisations
        self.options, self.handoff, self.flag_private_results = options, handoff, flag_private_results
        self.plans: dict[Function, MemoryPlan] = {}
        self.freed_indirectly: dict[tuple[Type, ...], set[int]] = {}  # by the types of the arguments
        self.contracts: dict[Function, Contract] = {}

    def run(self, program: Program) -> dict[Function, MemoryPlan]:
        functions = [function for group in callees_first(program.functions) for function in group]
        for function in functions:
            self.plans[function] = MemoryPlan(function)
            self.contracts[function] = self._promised(function)
            function.number()
        if any(function.recursive or function.address_taken for function in functions):
            self._find_freed_arguments(functions)
        for function in functions:
            if function.blocks:
                self._plan(function)
            self.plans[function].contract = self.contracts[function]
        return self.plans

    def _find_freed_arguments(self, functions: list[Function]) -> None:
        """Some callees are planned after their callers, so what they free has to be known beforehand."""
        indirect = [function for function in functions if any(call.callee is None for call in function.calls)]
        pending = {f: None for f in functions if any(op.fact(Free) for step, op in f.steps if step is Step.OP)}
        while pending:
            function = pending.popitem()[0]
            frees = _freed(function, Buffers(function, self._contract_of))
            if not frees <= self.contracts[function].frees:
                self.contracts[function] = self.contracts[function]._replace(frees=frees)
                pending |= dict.fromkeys(function.callers)
                if function.address_taken:
                    self.freed_indirectly.setdefault(tuple(function.inputs), set()).update(frees)
                    pending |= dict.fromkeys(indirect)

    def _given(self, function: Function) -> set[int]:
        """The results that the caller must own, whatever the body does."""
        if self.handoff is None:
            flagged = function.internal and self.flag_private_results
            results = set() if flagged else {n for n, type in enumerate(function.outputs) if type.is_memref}
        else:
            results = (
                self.handoff.tensor_results[function.ordinal] if function.ordinal in self.handoff.owning else set()
            )
        return {number for number in results if ARGUMENT not in function.output_marks[number]}

    def _promised(self, function: Function) -> Contract:
        """All that can be said without looking at the body."""
        given, results = self._given(function), []
        tensors = self.handoff.tensor_results.get(function.ordinal, set()) if self.handoff else None
        for number, (type, marks) in enumerate(zip(function.outputs, function.output_marks, strict=True)):
            if ARGUMENT in marks:
                results.append(Returned(Ownership.BORROWED, marks[ARGUMENT].value))
            elif number in given:
                results.append(Returned(Ownership.OWNED if function.blocks else _from_mlirs_callee(number, given)))
            elif type.is_memref and function.internal:
                results.append(Returned(Ownership.FLAGGED))
            else:
                results.append(Returned(Ownership.COMPARED if tensors and number in tensors else Ownership.BORROWED))
        return Contract(results)

    def _contract_of(self, call: Op) -> Contract:
        if call.callee:
            return self.contracts[call.callee]
        inputs = tuple(value.type for value in call.operands[call.fact(Call).first :])
        if self.handoff is None:
            given = {value.number for value in call.results if value.type.is_memref}
            owners = [
                _from_mlirs_callee(v.number, given) if v.number in given else Ownership.BORROWED for v in call.results
            ]
        else:
            kinds = {True: Ownership.OWNED, False: Ownership.COMPARED, None: Ownership.BORROWED}
            owners = [kinds[self.handoff.indirect.get(value.mlir)] for value in call.results]
        return Contract(list(map(Returned, owners)), frozenset(self.freed_indirectly.get(inputs, ())))

    def _plan(self, function: Function, consumes: bool = True) -> None:
        plan = self.plans[function]
        buffers = Buffers(function, self._contract_of, consumes)
        is_ours = self.handoff is None or function.ordinal in self.handoff.tensor_results
        needs_scratch = any(call.callee and self.plans[call.callee].workspaces for call in function.calls)
        if not is_ours:
            # Code on memrefs that chooses what to return has its own idea of who frees it. Our output is such code.
            for root in spread(_chosen_results(function, buffers), lambda root: root.sources):
                root.manual = True
        options = self.options
        if function.ordinal in self.plain:  # only a workspace has to stay, as it is part of the signature
            options = replace(
                options.without_optimisations(), memory="heap" if options.memory == "arena" else options.memory
            )
        Pooler(plan, buffers, options, self.plans).run(is_ours or needs_scratch)
        buffers.find_tracked()
        owners = Owners(plan, buffers, self._given(function), self.plans)
        owners.run()
        if any(root.consumed_by and not root.manual and root not in owners.consumed for root in buffers.roots):
            # The program frees a buffer that may not be the freed value's own, so all its sources are left to it.
            plan.pools, plan.scratch, plan.lifetimes = [], {}, []
            self._plan(function, consumes=False)
            return
        plan.unmanaged = [root for root in buffers.roots if root.allocated and root.manual]
        plan.indirect_calls = {call: contract for call, contract in buffers.contracts.items() if not call.callee}
        if not function.recursive:
            self.contracts[function] = self._observed(function, buffers, owners)

    def _observed(self, function: Function, buffers: Buffers, owners: Owners) -> Contract:
        parameters = {
            buffers.root(argument): argument.number
            for argument in function.blocks[0].arguments
            if argument.type.is_memref
        }
        results = list(self.contracts[function].results)
        for number, guess in owners.results.items():
            sources = {parameters.get(buffers.root(op.operands[number])) for op in function.returns}
            if guess.owned:
                results[number] = Returned(Ownership.OWNED)
            elif guess.owned is None and not function.internal and _is_new_or_given(function, number, buffers):
                results[number] = Returned(Ownership.COMPARED)
            elif guess.owned is False and results[number].argument is None:
                results[number] = Returned(Ownership.BORROWED, sources.pop() if len(sources) == 1 else None)
        if any(root and root.shifted for root in parameters):
            results = [returned._replace(shifted=True) for returned in results]
        return Contract(results, _freed(function, buffers))


def _from_mlirs_callee(number: int, given: set[int]) -> Ownership:
    """MLIR's own pipeline lets a function return one new buffer as several of its results."""
    return Ownership.OWNED if number == min(given) else Ownership.COMPARED


def _chosen_results(function: Function, buffers: Buffers) -> list[Root]:
    chosen = []
    for values in zip(*(op.operands for op in function.returns), strict=True):
        roots = [root for root in dict.fromkeys(map(buffers.root, values)) if root]
        is_mixed = len({root.allocated for root in roots}) > 1
        chosen += [root for root in roots if root.sources or is_mixed]
    return chosen


def _freed(function: Function, buffers: Buffers) -> frozenset[int]:
    roots = map(buffers.root, function.blocks[0].arguments)
    return frozenset(number for number, root in enumerate(roots) if root and (root.manual or root.freed))


def _is_new_or_given(function: Function, number: int, buffers: Buffers) -> bool:
    """Whether a result is either ours to give or an argument's, so that its address tells which."""
    returned = [root for op in function.returns if (root := buffers.root(op.operands[number]))]
    return all(
        not root.manual and (root.sources or root.allocated or root.value in function.blocks[0].arguments)
        for root in spread(returned, lambda root: root.sources)
    )
