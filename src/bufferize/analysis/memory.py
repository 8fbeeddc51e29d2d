"""What the program's own ops do to its own memory: memrefs and globals."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..program.facts import (
    Allocate,
    Borrow,
    Branch,
    Call,
    Choose,
    Flow,
    Free,
    Inspect,
    Motion,
    Read,
    Results,
    Store,
    View,
)
from ..program.functions import Function, Step
from ..program.graph import Op, Value
from ..program.pointers import find_pointers
from ..program.positions import horizon

Origin = Value | str  # the memref that others are views of, or the name of a global


class ProgramMemory:
    """Each table is only made if it is asked for, since most functions have no memory of their own."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._origins: dict[Value, Origin] = {}
        self._roots: dict[tuple[Origin, bool], list[Origin]] = {}
        self._callees: dict[Function, ProgramMemory] = {}
        self._freed_by_callee: dict[tuple[Function, int], bool] = {}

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

    @cached_property
    def _sources(self) -> dict[Value, list[tuple[Value, bool]]]:
        """The memrefs that become another along an edge, and whether that edge closes a loop."""
        found: dict[Value, list[tuple[Value, bool]]] = {}
        for op in self.ops:
            for sender, first, targets in _edges(op):
                for source, target in zip(sender.operands[first:], targets, strict=False):
                    if target.type.is_memref:
                        found.setdefault(target, []).append((source, sender.start > target.position))
        return found

    def roots(self, memory: Origin, at_first: bool = False) -> list[Origin]:
        """The origins that it may be, behind branches, loops and calls. `at_first` is on each loop's first trip."""
        start = self.origin(memory)
        if (start, at_first) not in self._roots:
            found: list[Origin] = []
            seen = set(pending := [start])
            for origin in pending:
                if (origin, at_first) in self._roots:
                    found += self._roots[origin, at_first]
                    continue
                sources, is_root = self._behind(origin, at_first)
                found += [origin] * is_root
                pending += (new := [other for other in map(self.origin, sources) if other not in seen])
                seen.update(new)
            self._roots[start, at_first] = list(dict.fromkeys(found))
        return self._roots[start, at_first]

    def _behind(self, origin: Origin, at_first: bool) -> tuple[list[Value], bool]:
        """The memrefs that it may be, and whether it may also be none of them."""
        if isinstance(origin, str):
            return [], True
        if origin in self._sources:
            return [source for source, closes in self._sources[origin] if not (closes and at_first)], False
        op = origin.op
        operands = op.operands if op and not op.fact(Allocate) else []
        return [value for value in operands if value.type.is_memref], not (op and op.fact(Choose))

    def hands_on(self, op: Op) -> bool:
        """Whether the op's memrefs only become others, which `roots` leads back to them."""
        return op.yields or bool(op.fact(Flow) or op.fact(Branch) or op.fact(Choose))

    def written_by(self, op: Op) -> list[Origin]:
        return [self.origin(memory) for memory in self.targets(op)]

    def targets(self, op: Op) -> list[Origin]:
        """The memory that the op may write, by its name or through a pointer."""
        if store := op.fact(Store):
            return [store.memory]
        kept = {fact.operand for fact in op.facts if isinstance(fact, Read | Inspect | View)}
        borrow = op.fact(Borrow)
        if borrow and not borrow.writable:
            return []
        named = [v for n, v in enumerate(op.operands) if v.type.is_memref and n not in kept]
        return [*named, *self._through_pointers.get(op, ())] if op.clobbers else [*named]

    @cached_property
    def _through_pointers(self) -> dict[Op, list[Value]]:
        return find_pointers(self.function).uses

    @cached_property
    def _written(self) -> set[Origin]:
        """The memrefs that may be written, or go somewhere that they may be."""
        return {origin for op in self.ops for origin in self.written_by(op)}

    @cached_property
    def _lent(self) -> set[Origin]:
        return {origin for op in self.ops if op.fact(Borrow) for origin in self.written_by(op)}

    @property
    def is_lent(self) -> bool:
        """Whether any tensor may be updated in the program's memory."""
        return bool(self._lent)

    def is_only_read(self, memref: Value) -> bool:
        return memref not in self._written

    @cached_property
    def last_uses(self) -> dict[Origin, int]:
        """The last position at which each root is used under any name."""
        found: dict[Origin, int] = {}
        for op in self.ops:
            for root in (root for value in op.operands if value.type.is_memref for root in self.roots(value)):
                found[root] = max(found.get(root, 0), horizon(op, root.position if isinstance(root, Value) else 0))
        return found

    @cached_property
    def frees(self) -> dict[Origin, list[Op]]:
        """The ops that name an origin and free it."""
        found: dict[Origin, list[Op]] = {}
        for op in self.ops:
            for fact in op.facts:
                if isinstance(fact, Free):
                    found.setdefault(self.origin(op.operands[fact.operand]), []).append(op)
        return found

    @cached_property
    def possible_frees(self) -> dict[Origin, list[Op]]:
        """The ops that may free each root, under another name or in a callee."""
        found: dict[Origin, list[Op]] = {}
        for root, op, parameter in self._releases:
            if parameter is None or self._is_freed(parameter):
                found.setdefault(root, []).append(op)
        return found

    @cached_property
    def _releases(self) -> list[tuple[Origin, Op, tuple[Function, int] | None]]:
        """Each root that is freed, or is passed as some parameter of a callee."""
        found: list[tuple[Origin, Op, tuple[Function, int] | None]] = []
        for op in self.ops:
            for fact in op.facts:
                if isinstance(fact, Free):
                    found += [(root, op, None) for root in self.roots(op.operands[fact.operand])]
                elif isinstance(fact, Call) and op.callee and op.callee.blocks:
                    passed = [(n, value) for n, value in enumerate(op.operands[fact.first :]) if value.type.is_memref]
                    found += [(root, op, (op.callee, n)) for n, value in passed for root in self.roots(value)]
        return found

    def _is_freed(self, parameter: tuple[Function, int]) -> bool:
        if parameter not in self._freed_by_callee:
            self._freed_by_callee[parameter] = None in self._fates(parameter)
        return self._freed_by_callee[parameter]

    def _fates(self, parameter: tuple[Function, int]) -> Iterator[tuple[Function, int] | None]:
        """The parameters that this one is passed on as, and None for each free."""
        seen = set(pending := [parameter])
        for function, number in pending:
            memory = self if function is self.function else self._callees.setdefault(function, ProgramMemory(function))
            for root, _, further in memory._releases:
                if root is function.blocks[0].arguments[number] and further not in seen:
                    yield further
                    if further:
                        seen.add(further)
                        pending.append(further)

    @cached_property
    def _guards(self) -> list[int]:
        return [op.start for op in self.ops if op.motion is not Motion.FREE]

    def is_unguarded(self, start: int, end: int) -> bool:
        """Whether no op after `start` and before `end` could stop the program."""
        return bisect_right(self._guards, start) >= bisect_left(self._guards, end)

    def first_effect(self, start: int) -> int | None:
        """The position of the first op from `start` on that could stop the program, or that touches its memory."""
        found = [own[n] for own in (self._guards, self._accesses) if (n := bisect_left(own, start)) < len(own)]
        return min(found, default=None)

    @cached_property
    def _accesses(self) -> list[int]:
        return [op.start for op in self.ops if _touches_memory(op)]

    def is_quiet(self, start: int, end: int) -> bool:
        """Whether no op from `start` to just before `end` touches the program's memory."""
        return bisect_left(self._accesses, start) == bisect_left(self._accesses, end)


def _edges(op: Op) -> Iterator[tuple[Op, int, Sequence[Value]]]:
    """Each op whose operands, from some number on, become these values."""
    for fact in op.facts:
        if isinstance(fact, Branch):
            yield op, fact.first, op.successors[fact.successor].arguments
        elif isinstance(fact, Flow):
            senders = [sender for source in fact.sources for sender in op.senders(source)]
            for to in fact.targets:
                targets = op.results if isinstance(to, Results) else op.regions[to.region][0].arguments[to.first :]
                yield from ((sender, first, targets) for sender, first in senders)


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
