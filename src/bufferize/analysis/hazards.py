"""Finds the op that may change, or take away, the memory under a borrowed tensor while the tensor is needed.

%t = bufferization.to_tensor %m
memref.store %v, %m[%i]                 the hazard
%x = tensor.extract %t[%i]
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cached_property

from ..program.facts import Allocate, Borrow, Call, ReleasesStack
from ..program.graph import Op, Role, Use, Value
from ..program.positions import FOREVER, spread_greatest
from .liveness import Liveness
from .memory import Origin, ProgramMemory


class Kind(Enum):
    LOCAL = "the function allocates it"
    GLOBAL = "it has a name"
    ARGUMENT = "it may be any global or any other argument"
    UNKNOWN = "it may be anything"


_MAY_ALSO_BE = {
    Kind.LOCAL: [Kind.UNKNOWN],
    Kind.GLOBAL: [Kind.ARGUMENT, Kind.UNKNOWN],
    Kind.ARGUMENT: [Kind.GLOBAL, Kind.ARGUMENT, Kind.UNKNOWN],
    Kind.UNKNOWN: list(Kind),
}


class Hazards:
    def __init__(self, memory: ProgramMemory, liveness: Liveness, *, is_writable: bool = False) -> None:
        """Memory that `is_writable` may also come to hold a result that keeps nothing of the tensor."""
        self.memory, self.liveness, self.function = memory, liveness, memory.function
        self._is_writable = is_writable

    @cached_property
    def reach(self) -> dict[Value, int]:
        """The last position at which a tensor, or anything that may share its buffer, is read."""
        return self._reach(lambda op: FOREVER)

    @cached_property
    def _reach_as_tensor(self) -> dict[Value, int]:
        return self._reach(lambda op: op.end)

    @cached_property
    def _reach_by_name(self) -> dict[Value, int]:
        """It takes in the memrefs of the tensor, as far as this function names them."""
        last_uses = self.memory.last_uses
        return self._reach(lambda op: max([op.end, *(last_uses.get(result, 0) for result in op.results)]))

    def _reach(self, after_escape: Callable[[Op], int]) -> dict[Value, int]:
        own: dict[Value, int] = {}
        sources: dict[Value, list[Value]] = {}  # round a loop, those may come later in the program
        for value in self.liveness.values:
            own[value] = self.liveness.last[value]
            for use in filter(self._passes_buffer_on, value.uses):
                own[value] = max(own[value], after_escape(use.op) if use.escapes else use.op.end)
                for heir in _sharers(use):
                    sources.setdefault(heir, []).append(value)
        return spread_greatest(own, lambda value: sources.get(value, ()))

    def _passes_buffer_on(self, use: Use) -> bool:
        return self.liveness.needs(use) or (self._is_writable and use.role is not Role.INSPECT)

    def _kind(self, origin: Origin) -> Kind:
        if isinstance(origin, str):
            return Kind.GLOBAL
        if origin.op:
            return Kind.LOCAL if origin.op.fact(Allocate) else Kind.UNKNOWN
        return Kind.ARGUMENT if origin.block is self.function.blocks[0] else Kind.UNKNOWN

    @cached_property
    def _writers(self) -> dict[Origin | Kind, list[Op]]:
        """The ops that may write each origin, and each kind of origin, in order."""
        found: dict[Origin | Kind, list[Op]] = {}
        for op in (op for op in self.memory.ops if op.clobbers):
            origins = self.memory.written_by(op)
            kinds = [Kind.UNKNOWN] if not op.model or op.fact(Call) else map(self._kind, origins)
            roots = [root for origin in origins for root in self.memory.roots(origin)]
            for key in dict.fromkeys([*roots, *kinds]):
                found.setdefault(key, []).append(op)
        return found

    def overwriter(self, value: Value, fact: Borrow, after: int = 0) -> Op | None:
        origin, roots, reach = self.memory.origin(fact.memory), self.memory.roots(fact.memory), self.reach[value]
        if fact.exclusive:
            reach = self._reach_as_tensor[value]  # a memref of it is one more name for the memory
            # An op that stores the tensor into its own memory reads it first. A call need not.
            found = _first_between([self._writers.get(root, ()) for root in roots], value.position, reach)
            return found if found and (found.start < reach or found.fact(Call)) else None
        # A memref of the tensor can go round a loop, and meet the ops that stand before the tensor.
        loops = value.block.loops
        since = loops[0].start if loops and reach == FOREVER else value.position
        keys = [*roots, *_MAY_ALSO_BE[self._kind(origin)]]
        return _first_between([self._writers.get(key, ()) for key in keys], max(since, after), reach)

    def outlived_return(self, value: Value) -> Op | None:
        returns = self.function.returns
        return returns[0] if returns and returns[0].start <= self.reach[value] else None

    def freer(self, value: Value, fact: Borrow, must_name_it: bool) -> Op | None:
        memory = self.memory
        if must_name_it:
            frees = [memory.frees.get(memory.origin(fact.memory), [])]
        else:
            frees = [memory.possible_frees.get(root, []) for root in memory.roots(fact.memory)]
        if not any(frees):
            return None
        reach = self._reach_by_name[value]
        found = _first_between(frees, value.position, reach)
        return found if found and (found.start < reach or found.fact(Call)) else None

    def releaser(self, value: Value, fact: Borrow, is_copied_on_return: bool) -> Op | None:
        """The end of the scope of a buffer on the stack."""
        origin, reach = self.memory.origin(fact.memory), self.reach[value]
        if isinstance(origin, str):
            return None
        allocate = origin.op.fact(Allocate) if origin.op else None
        if (allocate and allocate.heap) or self._kind(origin) is Kind.ARGUMENT:
            return None
        if scope := self._stack_scope(origin):
            return scope if reach >= scope.body.ops[-1].start else None
        return self.outlived_return(value) if allocate and reach != FOREVER and not is_copied_on_return else None

    def _stack_scope(self, memref: Value) -> Op | None:
        scope = memref.block.op
        while scope and scope is not self.function.op:
            if scope.fact(ReleasesStack):
                return scope
            scope = scope.parent
        return None


def overwrites_after(value: Value, liveness: Liveness) -> Iterator[tuple[Use, Value]]:
    """The writes that may put a new tensor in this one's buffer while keeping nothing of the old, with that tensor."""
    pending, seen = [value], {value}
    for tensor in pending:
        for use in tensor.uses:
            for heir in (heir for heir in _sharers(use) if heir.type.is_tensor):
                if use.writes and not liveness.needs(use):
                    yield use, heir
                if heir not in seen:
                    seen.add(heir)
                    pending.append(heir)


def _sharers(use: Use) -> Sequence[Value]:
    """The tensors that may come to lie in the operand's buffer."""
    if use.role in (Role.CALL, Role.FENCE):
        return use.op.results
    return use.slot.targets if use.slot else [use.result] if use.result else ()


def _first_between(lists: Iterable[Sequence[Op]], after: int, until: int) -> Op | None:
    firsts = [ops[n] for ops in lists if (n := bisect_right(ops, after, key=_start)) < len(ops)]
    return min((op for op in firsts if op.start <= until), key=_start, default=None)


def _start(op: Op) -> int:
    return op.start
