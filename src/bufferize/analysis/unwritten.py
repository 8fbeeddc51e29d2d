"""Finds the borrowed tensors that are named before their memory is written.

    %m = memref.alloc()
    %t = bufferization.to_tensor %m         a copy here would hold nothing, so %t has to follow %m
    linalg.fill outs(%m)

What counts is the first time that the tensor is reached. An op is taken to write all of each memref that it may write.
"""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from ..program.facts import Allocate, Borrow, Expose, Free, Reshape, Slice, Undefined, View
from ..program.graph import Op, Role, Value
from ..program.positions import enclosing_loop
from ..sizes.boxes import are_apart
from .memory import Origin, ProgramMemory


class Part(NamedTuple):
    """The views that lead from an origin to a memref, each with the sizes that it gives."""

    origin: Origin
    steps: tuple[tuple[object, object], ...] = ()

    def is_apart_from(self, other: "Part") -> bool:
        if self.origin != other.origin:
            return False
        for own, others in zip(self.steps, other.steps, strict=False):
            if own != others:
                return isinstance(own[0], Slice) and isinstance(others[0], Slice) and are_apart(own[0], others[0])
        return False


class _Write(NamedTuple):
    op: Op
    part: Part


class Filling(NamedTuple):
    """`writer` is the last op to write new memory under a tensor. With `is_mixed`, older elements may change too."""

    writer: Op
    is_mixed: bool


class Unwritten:
    def __init__(self, memory: ProgramMemory) -> None:
        self.memory = memory

    @cached_property
    def _writes(self) -> dict[Origin, list[_Write]]:
        found: dict[Origin, list[_Write]] = {}
        for op in self.memory.ops:
            if not (op.fact(Free) or self.memory.hands_on(op)):
                for memory in self.memory.targets(op):
                    write = _Write(op, self._part(memory))
                    for root in self.memory.roots(memory):
                        found.setdefault(root, []).append(write)
        return found

    def filling(self, memory: Origin, op: Op, until: int) -> Filling | None:
        """None if the tensor that `op` borrows, and that is needed up to `until`, misses no first write."""
        part, writers, is_mixed = self._part(memory), [], False
        for root in self.memory.roots(memory, at_first=True):
            writes = self._writes.get(root, [])
            now, end = (bisect_right(writes, position, key=_start) for position in (op.start, until))
            later = [write for write in writes[now:end] if not write.part.is_apart_from(part)]
            first = _first_writes(writes[:now], later, part) if later and _is_blank(root) else []
            writers += [write.op for write in first]
            is_mixed |= len(first) < len(later) or bool(first and _other_trips_write(writes, part, root, op, until))
        return Filling(max(writers, key=lambda writer: writer.start), is_mixed) if writers else None

    def _part(self, memory: Origin) -> Part:
        steps: list[tuple[object, object]] = []
        while isinstance(memory, Value) and memory.op and (view := _view_that_gives(memory, memory.op)):
            if view.part is not None:
                steps.append((view.part if isinstance(view.part, Slice | Reshape) else memory, memory.type.shape))
                if isinstance(view.part, Reshape) and not memory.type.is_static:
                    steps.append((memory, None))  # its sizes are its own
            memory = memory.op.operands[view.operand]
        return Part(self.memory.origin(memory), tuple(reversed(steps)))


def _start(write: _Write) -> int:
    return write.op.start


def _view_that_gives(memref: Value, op: Op) -> View | None:
    return next((fact for fact in op.facts if isinstance(fact, View) and fact.result == memref.number), None)


def _first_writes(earlier: list[_Write], later: list[_Write], part: Part) -> list[_Write]:
    """The later writes that change no element of `part` that an earlier one gave. Lending gives none."""
    real = [write for write in earlier if not (write.op.fact(Borrow) or _only_points(write.op))]
    given = [write.part for write in real if not write.part.is_apart_from(part)]
    return [write for write in later if all(map(write.part.is_apart_from, given))]


def _only_points(op: Op) -> bool:
    """Whether it takes a memref's address, or makes a pointer of that."""
    if any(value.type.is_memref for value in op.operands):
        return len(op.operands) == len(op.facts) == 1 and op.fact(Expose) == Expose(0, writes=False)
    return op.model is None and bool(op.results) and not any(value.type.is_number for value in op.results)


def _other_trips_write(writes: list[_Write], part: Part, root: Origin, op: Op, until: int) -> bool:
    """Whether a trip that skips `op` may write the part first, or the next trip may write it again under the tensor."""
    loop, block = enclosing_loop(op.block, root.position if isinstance(root, Value) else 0), op.block
    if loop is None:
        return False
    starts = [w.op.start for w in writes if loop.start <= w.op.start <= loop.end and not w.part.is_apart_from(part)]
    return bool(starts) and (starts[-1] > block.end or (starts[0] < op.start and until >= block.ops[-1].start))


def _is_blank(root: Origin) -> bool:
    op = root.op if isinstance(root, Value) else None
    if op is None:
        return False
    if op.fact(Allocate):
        return not any(value.type.is_memref for value in op.operands)  # a clone is born with contents
    expose = op.fact(Expose)
    return bool(expose) and _is_undefined(op.operands[expose.operand])


def _earlier_names(tensor: Value) -> list[Value]:
    """The tensors that it may be, or be a part of."""
    if tensor.slot:
        return [] if tensor.slot.shared else [use.value for use in tensor.slot.sources]
    uses = tensor.op.uses if tensor.op else ()
    return [use.value for use in uses if use.result is tensor and use.role in (Role.VIEW, Role.CHOOSE)]


def _is_undefined(tensor: Value) -> bool:
    pending, seen = [tensor], {tensor}
    for value in pending:
        sources = _earlier_names(value)
        facts = value.op.facts if value.op else ()
        if not (sources or any(isinstance(fact, Undefined) and fact.result == value.number for fact in facts)):
            return False
        pending += [source for source in sources if source not in seen]
        seen.update(sources)
    return True
