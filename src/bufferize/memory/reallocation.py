"""A `memref.realloc` frees its source, which is only right where the program manages that memory by hand.

    %new = memref.realloc %old          %new = memref.alloc
                                        memref.copy (the part that both have)

Every other one is expanded before planning, so that both buffers are freed like any other.
"""

from collections.abc import Iterable, Mapping

from ..ir.builder import Builder
from ..program.facts import Allocate, Borrow, Call
from ..program.graph import Op, Program, Role, Use, Value


def reallocations(program: Program) -> list[Op]:
    return program.named("memref.realloc")


def expand_reallocations(program: Program, b: Builder, mlirs_abi: bool) -> bool:
    """Says whether any was. Under MLIR's ABI a function never frees its arguments, and owns what a call returns."""
    found = reallocations(program)
    if found:
        memory = _Memory(program, found, mlirs_abi)
        found = [op for op in found if op.operands[0] in memory.lent or op.operands[0] not in memory.by_hand]
    for op in found:
        b.before(op.mlir)
        old, *sizes = op.mlir.operands
        type = op.results[0].type
        alignment = op.attributes["alignment"].value if "alignment" in op.attributes else 0
        new = b.allocate(type.shape or (), type.element, sizes, type.space, alignment)
        kept = b.arith("minui", b.size(old, 0), b.size(new, 0))
        b.copy(b.subview(old, [0], [kept], [1]), b.subview(new, [0], [kept], [1]))
        op.mlir.result.replace_all_uses_with(new)
    for op in found:
        op.mlir.erase()
    return bool(found)


class _Memory:
    """`lent` has the memrefs that may not be the program's to free, and `by_hand` those that it manages itself."""

    def __init__(self, program: Program, reallocating: list[Op], mlirs_abi: bool) -> None:
        self._mlirs_abi, self._reallocating = mlirs_abi, set(reallocating)
        self._becomes: dict[Value, list[Value]] = {}
        self._relatives: dict[Value, list[Value]] = {}
        self._lent: list[Value] = []
        self._by_hand: list[Value] = []
        for op in program.ops:
            for use in op.uses:
                self._use(use)
            for result in op.results:
                if result.type.is_memref and not result.slot:
                    self._define(op, result)
        for function in program.functions:
            if function.blocks and (mlirs_abi or not function.internal):
                arguments = [value for value in function.blocks[0].arguments if value.type.is_memref]
                (self._lent if mlirs_abi else self._by_hand).extend(arguments)
        self.lent = _reached(self._lent, self._becomes)
        self.by_hand = _reached(self._by_hand, self._relatives)

    def _link(self, source: Value, target: Value, is_same_memory: bool = True) -> None:
        if is_same_memory:
            self._becomes.setdefault(source, []).append(target)
        self._relatives.setdefault(source, []).append(target)
        self._relatives.setdefault(target, []).append(source)

    def _use(self, use: Use) -> None:
        op, value = use.op, use.value
        if op in self._reallocating:
            self._link(value, op.results[0], is_same_memory=False)
        elif use.role is Role.FREE or (use.role is Role.EXPOSE and use.writes):
            self._by_hand.append(value)
        elif use.role is Role.CALL and op.callee and op.callee.blocks and not self._mlirs_abi:
            self._link(value, op.callee.blocks[0].arguments[use.number - op.fact(Call).first])
        elif use.role is Role.RETURN:
            self._return(use)
        elif use.result:
            for target in use.slot.targets if use.slot else [use.result]:
                self._link(value, target)

    def _return(self, use: Use) -> None:
        """A function without tensors that chooses among buffers to return is left to free them."""
        function = use.op.parent.function if use.op.parent else None
        if function and use.value.slot and not (self._mlirs_abi or function.has_tensors):
            self._by_hand.append(use.value)

    def _define(self, op: Op, result: Value) -> None:
        if allocate := op.fact(Allocate):
            if allocate.manual or not allocate.heap:
                (self._by_hand if allocate.heap else self._lent).append(result)
        elif op.fact(Borrow) or _shows_tensor(op):
            self._lent.append(result)
        elif op.callee and op.callee.blocks:
            for leaving in op.callee.returns:
                self._link(leaving.operands[result.number], result)
        elif not (self._mlirs_abi and op.fact(Call)) and all(use.result is not result for use in op.uses):
            self._by_hand.append(result)  # we never free what comes from elsewhere


def _shows_tensor(op: Op) -> bool:
    return not op.fact(Call) and any(value.type.is_tensor for value in op.operands)


def _reached(starts: Iterable[Value], edges: Mapping[Value, list[Value]]) -> set[Value]:
    seen = set(starts)
    for value in (pending := list(seen)):
        new = set(edges.get(value, ())) - seen
        seen |= new
        pending += new
    return seen
