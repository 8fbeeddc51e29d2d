"""What the program's own ops do to its own memory: memrefs and globals."""

from bisect import bisect_left, bisect_right
from functools import cached_property

from ..program.facts import Allocate, Borrow, Call, Free, Inspect, Motion, Read, Store, View
from ..program.functions import Function, Step
from ..program.graph import Op, Value
from ..program.positions import FOREVER, horizon

Origin = Value | str  # the memref that others are views of, or the name of a global


class ProgramMemory:
    """Each table is only made if it is asked for, since most functions have no memory of their own."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._origins: dict[Value, Origin] = {}

    @cached_property
    def ops(self) -> list[Op]:
        return [op for step, op in self.function.steps if step <= Step.ENTER]

    def origin(self, memory: Origin) -> Origin:
        path = []
        while isinstance(memory, Value) and memory not in self._origins and (earlier := _looks_at(memory)) is not None:
            path.append(memory)
            memory = earlier
        found = self._origins.get(memory, memory) if isinstance(memory, Value) else memory
        self._origins.update(dict.fromkeys(path, found))
        return found

    def written_by(self, op: Op) -> list[Origin]:
        """The memory that the op names and may write."""
        if store := op.fact(Store):
            return [self.origin(store.memory)]
        kept = {fact.operand for fact in op.facts if isinstance(fact, Read | Inspect | View)}
        borrow = op.fact(Borrow)
        if borrow and not borrow.writable:
            return []
        return [self.origin(v) for n, v in enumerate(op.operands) if v.type.is_memref and n not in kept]

    @cached_property
    def _first_writes(self) -> dict[Origin, int]:
        """Where each memref may first be written, or go somewhere that it may be."""
        found: dict[Origin, int] = {}
        for op in self.ops:
            for origin in () if op.fact(Borrow) else self.written_by(op):
                found.setdefault(origin, op.start)
        return found

    @cached_property
    def _lent(self) -> set[Origin]:
        return {origin for op in self.ops if op.fact(Borrow) for origin in self.written_by(op)}

    @property
    def is_lent(self) -> bool:
        """Whether any tensor may be updated in the program's memory."""
        return bool(self._lent)

    def is_only_read(self, memref: Value) -> bool:
        return memref not in self._first_writes and memref not in self._lent

    def is_unwritten(self, memory: Origin, op: Op) -> bool:
        """Whether the memory is new, and nothing can have written it when `op` runs."""
        origin = self.origin(memory)
        if not (isinstance(origin, Value) and origin.op and origin.op.fact(Allocate)):
            return False
        is_blank = not any(value.type.is_memref for value in origin.op.operands)  # a clone is born with contents
        return is_blank and self._first_writes.get(origin, FOREVER) > horizon(op, origin.position)

    @cached_property
    def frees(self) -> dict[Origin, list[Op]]:
        found: dict[Origin, list[Op]] = {}
        for op in self.ops:
            for fact in op.facts:
                if isinstance(fact, Free):
                    found.setdefault(self.origin(op.operands[fact.operand]), []).append(op)
        return found

    @cached_property
    def _guards(self) -> list[int]:
        return [op.start for op in self.ops if op.motion is not Motion.FREE]

    def is_unguarded(self, start: int, end: int) -> bool:
        """Whether no op after `start` and before `end` could stop the program."""
        return bisect_right(self._guards, start) >= bisect_left(self._guards, end)

    @cached_property
    def _accesses(self) -> list[int]:
        return [op.start for op in self.ops if _touches_memory(op)]

    def is_quiet(self, start: int, end: int) -> bool:
        """Whether no op from `start` to just before `end` touches the program's memory."""
        return bisect_left(self._accesses, start) == bisect_left(self._accesses, end)


def _looks_at(memref: Value) -> Origin | None:
    op = memref.op
    for fact in op.facts if op else ():
        if op and isinstance(fact, View) and fact.result == memref.number:
            return op.operands[fact.operand]
        if isinstance(fact, Borrow) and fact.result == memref.number:
            memory: Origin | None = fact.memory
            return memory
    return None


def _touches_memory(op: Op) -> bool:
    if op.fact(Call):
        return op.motion is not Motion.FREE
    if op.clobbers or op.fact(View) or op.fact(Inspect) or op.fact(Allocate):
        return op.clobbers
    borrow = op.fact(Borrow)
    return any(value.type.is_memref for value in op.operands) or bool(borrow and borrow.memory and op.has_tensors)
