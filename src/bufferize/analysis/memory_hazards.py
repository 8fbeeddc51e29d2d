"""Tells whether the memory under a tensor can be changed by a store, a free or a call while the tensor lives."""

from bisect import bisect_left, bisect_right
from functools import cached_property

from ..placing.conflicts import Budget
from ..program.facts import Allocate, Borrow, Call, Free, Inspect, Motion, Read, ReleasesStack, Store, View
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Value
from ..program.positions import FOREVER, horizon
from .liveness import needs, tensors

Origin = Value | str  # the memref that others are views of, or the name of a global


class Hazards:
    def __init__(self, function: Function, budget: Budget) -> None:
        self.function, self.budget = function, budget
        self._origins: dict[Value, Origin] = {}

    @cached_property
    def _ops(self) -> list[Op]:
        return [op for step, op in self.function.steps if step <= Step.ENTER]

    @cached_property
    def _clobbers(self) -> list[Op]:
        return [op for op in self._ops if op.clobbers]

    @cached_property
    def _accesses(self) -> list[int]:
        return [op.start for op in self._ops if _touches_memory(op)]

    @cached_property
    def _reach(self) -> dict[Value, int]:
        """The last position at which a tensor, or anything that may share its buffer, is read."""
        reach: dict[Value, int] = {}
        for value in reversed(list(tensors(self.function))):
            last = value.last
            for use in filter(needs, value.uses):
                last = max(last, use.op.end)
                if use.escapes:
                    last = FOREVER
                elif use.role in (Role.CALL, Role.FENCE):
                    last = max([last, *(reach.get(result, -1) for result in use.op.results)])
                elif use.slot:
                    last = max([last, *(reach.get(target, target.last) for target in use.slot.targets)])
                elif use.result:
                    last = max(last, reach.get(use.result, -1))
            reach[value] = last
        return reach

    def origin(self, memory: Origin) -> Origin:
        path = []
        while isinstance(memory, Value) and memory not in self._origins and memory.op:
            path.append(memory)
            op = memory.op
            if view := op.fact(View):
                memory = op.operands[view.operand]
            elif (borrow := op.fact(Borrow)) and borrow.memory is not None:
                memory = borrow.memory
            else:
                break
        found = self._origins.get(memory, memory) if isinstance(memory, Value) else memory
        self._origins.update(dict.fromkeys(path, found))
        return found

    def _may_alias(self, a: Origin, b: Origin) -> bool:
        def is_local(origin: Origin) -> bool:
            return isinstance(origin, Value) and origin.op is not None and origin.op.fact(Allocate) is not None

        def is_known(origin: Origin) -> bool:
            return isinstance(origin, str) or is_local(origin) or origin in self.function.blocks[0].arguments

        if a == b or not (is_known(a) and is_known(b)):
            return True
        return not (is_local(a) or is_local(b) or (isinstance(a, str) and isinstance(b, str)))

    def _written(self, op: Op) -> list[Origin]:
        if store := op.fact(Store):
            return [self.origin(store.memory)]
        kept = {fact.operand for fact in op.facts if isinstance(fact, Read | Inspect)}
        return [self.origin(v) for n, v in enumerate(op.operands) if v.type.is_memref and n not in kept]

    def threat(self, value: Value, fact: Borrow, outlives_return: bool) -> Op | None:
        """The op that may change the elements of `value` while they are needed."""
        origin, reach = self.origin(fact.memory), self._reach[value]
        if outlives_return:
            for op in self.function.returns:
                if reach >= op.start:
                    return op
        self.budget.earn()
        # A memref of the tensor can go round a loop, and meet the ops that stand before the tensor.
        loops = value.block.loops
        since = loops[0].start if loops and reach == FOREVER else value.position
        for number in range(bisect_right(self._clobbers, since, key=_start), len(self._clobbers)):
            op = self._clobbers[number]
            if op.start > reach or (fact.exclusive and op.start == reach and not op.fact(Call)):
                break
            if not self.budget.spend():
                return op
            if fact.exclusive:
                if origin in self._written(op) and reach != FOREVER:
                    return op
            elif not op.model or op.fact(Call) or any(self._may_alias(origin, o) for o in self._written(op)):
                return op
        return None

    def is_exposed(self, value: Value) -> bool:
        return self._reach[value] == FOREVER

    def release(self, value: Value, fact: Borrow, is_copied_on_return: bool) -> Op | None:
        """The op at which the memory under `value` may cease to exist while it is needed."""
        origin, reach = self.origin(fact.memory), self._reach[value]
        if isinstance(origin, str):
            return None
        free = next((op for op in self._frees.get(origin, ()) if value.position < op.start < reach != FOREVER), None)
        allocate = origin.op.fact(Allocate) if origin.op else None
        if free or (allocate and allocate.heap) or origin in self.function.blocks[0].arguments:
            return free
        scope = origin.block.op
        while scope and scope is not self.function.op and not scope.fact(ReleasesStack):
            scope = scope.parent
        if scope is not self.function.op:
            return scope if scope and reach >= scope.body.ops[-1].start else None
        returns = () if is_copied_on_return or not allocate else self.function.returns
        return next((op for op in returns if op.start <= reach != FOREVER), None)

    @cached_property
    def _frees(self) -> dict[Origin, list[Op]]:
        found: dict[Origin, list[Op]] = {}
        for op in self._clobbers:
            for fact in op.facts:
                if isinstance(fact, Free):
                    found.setdefault(self.origin(op.operands[fact.operand]), []).append(op)
        return found

    @cached_property
    def _first_writes(self) -> dict[Origin, int]:
        """Where each memref may first be written, or go somewhere that it may be."""
        found: dict[Origin, int] = {}
        for op in self._ops:
            if not (op.fact(View) or op.fact(Borrow)):
                for origin in self._written(op):
                    found.setdefault(origin, op.start)
        return found

    def is_unwritten(self, op: Op, memory: Origin) -> bool:
        """Whether the memory is new, and nothing can have written it when `op` runs."""
        origin = self.origin(memory)
        if not (isinstance(origin, Value) and origin.op and origin.op.fact(Allocate)):
            return False
        is_blank = not any(value.type.is_memref for value in origin.op.operands)  # a clone is born with contents
        return is_blank and self._first_writes.get(origin, FOREVER) > horizon(op, origin.position)

    @cached_property
    def _only_read(self) -> dict[Origin, bool]:
        found: dict[Origin, bool] = {}
        for op in self._ops:
            harmless = {fact.operand for fact in op.facts if isinstance(fact, Read | Inspect | View)}
            borrow = op.fact(Borrow)
            for number, value in enumerate(op.operands):
                if value.type.is_memref:
                    origin = self.origin(value)
                    found[origin] = found.get(origin, True) and (
                        number in harmless or bool(borrow and not borrow.writable)
                    )
        return found

    def is_only_read(self, memref: Value) -> bool:
        return self._only_read.get(memref, True)

    @cached_property
    def _guards(self) -> list[int]:
        return [op.start for op in self._ops if op.motion is not Motion.FREE]

    def unguarded(self, start: int, end: int) -> bool:
        """Whether no op after `start` and before `end` could stop the program."""
        return bisect_right(self._guards, start) >= bisect_left(self._guards, end)

    def quiet(self, start: int, end: int) -> bool:
        """Whether no op from `start` to just before `end` touches memory that is not a tensor's."""
        return bisect_left(self._accesses, start) == bisect_left(self._accesses, end)


def _touches_memory(op: Op) -> bool:
    if op.fact(Call):
        return op.motion is not Motion.FREE
    borrow = op.fact(Borrow)
    if op.fact(View) or op.fact(Inspect) or op.fact(Allocate):
        return op.clobbers
    return (
        op.clobbers or any(v.type.is_memref for v in op.operands) or bool(borrow and borrow.memory and op.has_tensors)
    )


def _start(op: Op) -> int:
    return op.start
