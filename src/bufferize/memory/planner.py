"""Plans the memory of a whole program, callees first."""

from __future__ import annotations

from ..analysis.functions import Function, callees_first
from ..analysis.program import Op, Program
from ..ir.signatures import ARGUMENT
from ..options import Options
from ..rewrite.boundaries import Handoff
from .actions import MemoryPlan
from .buffers import Buffers, Contract, Ownership, Returned, spread
from .ownership import Owners
from .pooling import Pooler


class MemoryPlanner:
    """Without a `handoff` it follows MLIR's ABI, under which a caller owns every memref that is returned."""

    def __init__(self, options: Options, handoff: Handoff | None, flag_private_results: bool = True) -> None:
        self.options, self.handoff, self.flag_private_results = options, handoff, flag_private_results
        self.plans: dict[Function, MemoryPlan] = {}
        self.contracts: dict[Function, Contract] = {}

    def run(self, program: Program) -> dict[Function, MemoryPlan]:
        for group in callees_first(program.functions):
            for function in group:
                self.plans[function] = MemoryPlan(function)
                self.contracts[function] = self._promised(function)
            for function in group:
                if function.blocks:
                    self._plan(function)
        return self.plans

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
                results.append(Returned(Ownership.OWNED))
            elif type.is_memref and function.internal:
                results.append(Returned(Ownership.FLAGGED))
            else:
                results.append(Returned(Ownership.COMPARED if tensors and number in tensors else Ownership.BORROWED))
        return Contract(results)

    def _contract_of(self, call: Op) -> Contract:
        if call.callee:
            return self.contracts[call.callee]
        if self.handoff is None:
            return Contract(
                [Returned(Ownership.OWNED if v.type.is_memref else Ownership.BORROWED) for v in call.results]
            )
        kinds = {True: Ownership.OWNED, False: Ownership.COMPARED, None: Ownership.BORROWED}
        return Contract([Returned(kinds[self.handoff.indirect.get(value.mlir)]) for value in call.results])

    def _plan(self, function: Function) -> None:
        plan = self.plans[function]
        function.number()
        buffers = Buffers(function, self._contract_of)
        is_ours = self.handoff is None or function.ordinal in self.handoff.tensor_results
        if not is_ours:
            # Code on memrefs that chooses what to return has its own idea of who frees it. Our output is such code.
            for root in spread(
                [root for root in buffers.roots if root.returned and root.sources], lambda root: root.sources
            ):
                root.manual = True
        Pooler(plan, buffers, self.options, self.plans).run(is_ours)
        buffers.find_tracked()
        owners = Owners(plan, buffers, self._given(function), self.plans)
        owners.run()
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
            elif guess.owned is False and results[number].argument is None:
                results[number] = Returned(Ownership.BORROWED, sources.pop() if len(sources) == 1 else None)
        return Contract(results, frozenset(number for root, number in parameters.items() if root and root.manual))
