"""Says who owns each result of a call, and which arguments the callee frees.

    func.func private @new() -> memref { %a = memref.alloc   return %a }        OWNED: the caller frees it
    func.func private @same(%x) -> memref { return %x }                         BORROWED from argument 0
    func.func private @either(%x, %c) -> memref                                 FLAGGED: it gains an `i1` result

A function starts with what its signature promises. Once its body is planned, callers get what was observed instead.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..handoff import Handoff
from ..ir.signatures import ARGUMENT
from ..program.facts import Call, Choose, Free
from ..program.functions import Function, Step
from ..program.graph import Op, Type
from ..program.summary import Contract, Ownership, Returned
from .buffers import Buffers
from .escapes import arguments_left_to_tasks
from .guesses import Guess
from .roots import Root, with_sources


class Contracts:
    """Without a `handoff` it follows MLIR's ABI, under which a caller owns every memref that is returned."""

    def __init__(self, functions: Sequence[Function], handoff: Handoff | None, flag_private_results: bool) -> None:
        self._handoff, self._flag_private_results = handoff, flag_private_results
        self._freed_indirectly: dict[tuple[Type, ...], set[int]] = {}  # by the types of the arguments
        self._left_indirectly: dict[tuple[Type, ...], set[int]] = {}  # to tasks, by the same
        self.bodies: dict[Function, Buffers] = {}
        self.of_function = {function: self._promised(function) for function in functions}
        if any(function.recursive or function.address_taken for function in functions):
            self._find_freed_arguments(functions)

    def given(self, function: Function) -> set[int]:
        """The results that the caller must own, whatever the body does."""
        results: set[int] = set()
        if self._handoff is None:
            if not (function.internal and self._flag_private_results):
                results = {number for number, type in enumerate(function.outputs) if type.is_memref}
        elif function.ordinal in self._handoff.owning:
            results = self._handoff.tensor_results[function.ordinal]
        return {number for number in results if ARGUMENT not in function.output_marks[number]}

    def untold(self, function: Function) -> list[int]:
        """Of a rewritten function with a fixed signature, the memrefs that its callers so far take to be borrowed."""
        tensors = self._handoff.tensor_results.get(function.ordinal) if self._handoff else None
        if tensors is None or function.internal:
            return []
        results = self.of_function[function].results
        memrefs = [n for n, type in enumerate(function.outputs) if type.is_memref and n not in tensors]
        return [n for n in memrefs if results[n] == Returned(Ownership.BORROWED)]

    def settle_recursion(self, group: Sequence[Function]) -> None:
        """Its calls are planned before their callees, so ask beforehand whether addresses tell the owners."""
        untold = [(function, number) for function in group for number in self.untold(function)]
        for function, number in untold if self.addresses_tell_owners(untold) else ():
            self.of_function[function].results[number] = Returned(Ownership.COMPARED)

    def addresses_tell_owners(self, results: Sequence[tuple[Function, int]]) -> bool:
        """Whether each is either ours to give or an argument's. If so, the callees that they come from promise that."""
        pending, asked = list(results), set()
        while pending:
            function, number = pending.pop()
            if function not in self.bodies:
                self.bodies[function] = Buffers(function, self.of_call)
            for root in with_sources(returned_roots(buffers := self.bodies[function], number)):
                if not root.unmanaged and _is_new_or_given(root, buffers):
                    continue
                if root.unmanaged or not (source := _result_of_body(root)):
                    return False
                if source not in asked:
                    asked.add(source)
                    pending.append(source)
        for callee, number in asked:
            promises = self.of_function[callee].results
            promises[number] = promises[number]._replace(never_global=True)
        return True

    def of_call(self, call: Op) -> Contract:
        contract = self.of_function[call.callee] if call.callee else self._of_indirect_call(call)
        new = self._handoff.new_results if self._handoff else ()
        if not new or (call.callee and call.callee.blocks):
            return contract
        pairs = zip(call.results, contract.results, strict=True)
        return contract._replace(results=[Returned(Ownership.OWNED) if v.mlir in new else own for v, own in pairs])

    def _of_indirect_call(self, call: Op) -> Contract:
        if self._handoff is None:
            owners = _under_mlirs_abi({value.number for value in call.results if value.type.is_memref})
        else:
            was_tensor = [(value, self._handoff.indirect.get(value.mlir)) for value in call.results]
            owners = {
                value.number: Ownership.OWNED if is_given else Ownership.COMPARED
                for value, is_given in was_tensor
                if is_given is not None
            }
        inputs = tuple(value.type for value in call.operands[call.fact(Call).first :])
        results = [Returned(owners.get(value.number, Ownership.BORROWED)) for value in call.results]
        frees, left = (frozenset(known.get(inputs, ())) for known in (self._freed_indirectly, self._left_indirectly))
        return Contract(results, frees, left_to_tasks=left)

    def observe(self, buffers: Buffers, returned: Mapping[int, Guess]) -> None:
        """Replace a function's promise with what its planned body does."""
        function = buffers.function
        arguments = {buffers.root(v): v.number for v in function.blocks[0].arguments if v.type.is_memref}
        results = list(self.of_function[function].results)
        for number, guess in returned.items():
            if guess.owned:
                results[number] = Returned(Ownership.OWNED)
            elif guess.owned is None and not function.internal and self.addresses_tell_owners([(function, number)]):
                results[number] = Returned(Ownership.COMPARED)
            elif guess.owned is False and results[number].argument is None:
                lenders = {arguments.get(buffers.root(op.operands[number])) for op in function.returns}
                results[number] = Returned(Ownership.BORROWED, _only(lenders))
        if any(root and root.shifted for root in arguments):
            results = [result._replace(shifted=_may_be_shifted(buffers, n)) for n, result in enumerate(results)]
        left = arguments_left_to_tasks(buffers)
        self.of_function[function] = Contract(results, _freed_arguments(buffers), left_to_tasks=left)

    def _promised(self, function: Function) -> Contract:
        """All that can be said without looking at the body."""
        given, results = self.given(function), []
        owners = dict.fromkeys(given, Ownership.OWNED) if function.blocks else _under_mlirs_abi(given)
        tensors = self._handoff.tensor_results.get(function.ordinal, ()) if self._handoff else ()
        for number, (type, marks) in enumerate(zip(function.outputs, function.output_marks, strict=True)):
            if ARGUMENT in marks:
                results.append(Returned(Ownership.BORROWED, marks[ARGUMENT].value))
            elif number in owners:
                results.append(Returned(owners[number]))
            elif type.is_memref and function.internal:
                results.append(Returned(Ownership.FLAGGED))
            else:
                results.append(Returned(Ownership.COMPARED if number in tensors else Ownership.BORROWED))
        return Contract(results)

    def _find_freed_arguments(self, functions: Sequence[Function]) -> None:
        """Some callees are planned after their callers, so what they free or leave to tasks is found first."""
        indirect = [function for function in functions if any(call.callee is None for call in function.calls)]
        pending = dict.fromkeys(filter(_frees_or_starts, functions))
        while pending:
            function = pending.popitem()[0]
            buffers, known = Buffers(function, self.of_call), self.of_function[function]
            frees, left = _freed_arguments(buffers), arguments_left_to_tasks(buffers)
            if not (frees <= known.frees and left <= known.left_to_tasks):
                self.of_function[function] = known._replace(frees=frees, left_to_tasks=left)
                pending |= dict.fromkeys(function.callers)
                if function.address_taken:
                    self._freed_indirectly.setdefault(tuple(function.inputs), set()).update(frees)
                    self._left_indirectly.setdefault(tuple(function.inputs), set()).update(left)
                    pending |= dict.fromkeys(indirect)


def _frees_or_starts(function: Function) -> bool:
    return function.has_tasks or any(op.fact(Free) for step, op in function.steps if step is Step.OP)


def _only(numbers: set[int | None]) -> int | None:
    return numbers.pop() if len(numbers) == 1 else None


def _under_mlirs_abi(given: set[int]) -> dict[int, Ownership]:
    """MLIR's own pipeline lets a function return one new buffer as several of its results."""
    return {number: Ownership.COMPARED if rank else Ownership.OWNED for rank, number in enumerate(sorted(given))}


def _freed_arguments(buffers: Buffers) -> frozenset[int]:
    roots = map(buffers.root, buffers.function.blocks[0].arguments)
    return frozenset(number for number, root in enumerate(roots) if root and (root.unmanaged or root.freed))


def _may_be_shifted(buffers: Buffers, number: int) -> bool:
    returned = [buffers.root(op.operands[number]) for op in buffers.function.returns]
    return None in returned or any(root.shifted for root in with_sources(filter(None, returned)))


def returned_roots(buffers: Buffers, number: int) -> list[Root]:
    return [root for op in buffers.function.returns if (root := buffers.root(op.operands[number]))]


def _result_of_body(root: Root) -> tuple[Function, int] | None:
    assert root.value is not None
    callee = root.value.op.callee if root.value.op else None
    return (callee, root.value.number) if callee and callee.blocks else None


def _is_new_or_given(root: Root, buffers: Buffers) -> bool:
    """Its sources aside. A call or an unknown op may also give a global."""
    assert root.value is not None
    op = root.value.op
    if op is None or root.value.slot or op.fact(Choose):
        return bool(root.sources) or root.value in buffers.function.blocks[0].arguments
    if op in buffers.contracts:
        return buffers.contracts[op].results[root.value.number].is_new_or_given
    return root.allocated
