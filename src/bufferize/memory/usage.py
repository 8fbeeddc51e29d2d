"""The most memory that each function holds at once, as its plan has it, with what its callees take.

The instances of a parallel loop count one at a time. An external function counts for its results alone.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from ..cost.limits import input_limits
from ..cost.peak import Holding, Interval, Size, Unknown, Usage, peak_of
from ..ir.signatures import RESULT
from ..program.facts import Allocate, Call, Free, ReleasesStack
from ..program.formulas import ceiling
from ..program.functions import Function, signature_of
from ..program.graph import Op, Program, Value
from ..program.tasks import task_ends
from ..sizes.polynomials import Extent, Symbol
from .actions import Clone, MemoryPlan, Pool
from .amounts import DATA, as_python, greatest, inputs_of, known, most_at_once, total, weight
from .reaching import Reaching
from .roots import Root
from .stack import Stack
from .tenures import Tenures

RECURSION = Unknown("grows with the depth of a recursion")
EACH_TRIP = Unknown("may be left behind on each trip of a loop")
_START = attrgetter("start")


class Demand(NamedTuple):
    """What a call costs, in the callee's arguments."""

    peak: Size  # without what the caller provides
    results: Mapping[int, Size]  # the memory that comes with each
    dimensions: Mapping[tuple[int, int], Size]  # by result and axis
    left: Size = 0  # that nothing is sure to free


def measure(plans: Mapping[Function, MemoryPlan], max_dim: int | None, stack: Stack) -> dict[Function, Usage]:
    module = _Module(plans, max_dim, stack)
    for function, plan in plans.items():
        if function.blocks and (function.op.function or plan.roots or function.calls):
            module.demand(function)
    return module.usages


class _Module:
    def __init__(self, plans: Mapping[Function, MemoryPlan], max_dim: int | None, stack: Stack) -> None:
        self.plans, self.max_dim = plans, max_dim
        self.usages: dict[Function, Usage] = {}
        self.pointed_to = [function for function in plans if function.address_taken]
        self._demands: dict[Function, Demand] = {}
        self._outside_heap = list(_outside_heap(next(iter(plans)).op.block.program)) if plans else []
        if moved := [buffer for buffers in stack.buffers.values() for buffer in buffers]:
            size = sum(buffer.bytes for buffer in moved)
            self._outside_heap.append(Holding(moved[0].allocation, "temporaries on the stack", size, 0, 0))

    @cached_property
    def _takers(self) -> set[Function]:
        """The functions that may take memory, themselves or by a call."""
        found = set(pending := [function for function, plan in self.plans.items() if _takes_memory(plan)])
        while pending:
            callers = set(pending.pop().callers) - found
            found |= callers
            pending += callers
        return found

    def dimension(self, call: Op, number: int, axis: int) -> Size:
        return greatest([demand.dimensions.get((number, axis), DATA) for demand in self.demands_of(call)] or [DATA])

    def demands_of(self, call: Op) -> list[Demand]:
        """Of the bodies that the call may reach."""
        if call.callee:
            return [self.demand(call.callee)] if call.callee.blocks else []
        signature = signature_of(call)
        targets = [f for f in self.pointed_to if (f.inputs, f.outputs) == signature]
        demands = [self.demand(function) for function in targets if function.blocks]
        if demands and len(demands) < len(targets):
            results = {value.number: known(value.type.bytes) for value in call.results if value.type.is_memref}
            demands.append(Demand(total(results.values()), results, {}))
        return demands

    def demand(self, function: Function) -> Demand:
        if function not in self._demands:
            is_idle = function.recursive and function not in self._takers
            self._demands[function] = Demand(0 if is_idle else RECURSION, {}, {})  # for a call that leads back here
            body = _Body(self.plans[function], self)
            self._demands[function] = body.demand()
            end = function.blocks[-1].end
            provided = [*body.provided(), *(h._replace(end=end) for h in self._outside_heap if function.op.function)]
            limits = input_limits(function, self.max_dim)
            peak = total([self._demands[function].peak, *(holding.size for holding in provided)])
            self.usages[function] = _usage([*provided, *body.holdings], peak, limits, function)
        return self._demands[function]


class _Body:
    def __init__(self, plan: MemoryPlan, module: _Module) -> None:
        self.plan, self.function, self.module = plan, plan.function, module
        self.formulas = Reaching(self.function, module.dimension)
        self.end = self.function.blocks[-1].end
        self._left: list[Size] = []
        self._clones: dict[tuple[Op, int], Size] = {}
        self._formulas = {member.root: member.formula for member in plan.lifetimes}  # which pooling has worked out
        pools = [pool for pool in plan.pools if pool.before]
        allocated = {root: self._allocation(root) for root in plan.roots if root.allocated}
        managed = {root: found for root, found in allocated.items() if not root.unmanaged}
        managed |= {pool.root: (self._pool_size(pool), pool.before.start) for pool in pools if pool.before}
        self.tenures = Tenures(plan, managed)
        found = [*self.tenures.holdings(), *self._calls(), *self._copied_results(), *self._dynamic_stack()]
        found += [self._unmanaged(root, *allocated[root]) for root in allocated if root.unmanaged]
        found += self._pooled(pools)
        self.holdings = [holding for holding in found if holding.start <= holding.end and holding.size != 0]
        self._add_tasks()

    def _add_tasks(self) -> None:
        """A task may reach its peak at any time until it is awaited. Inner tasks come first."""
        ends = task_ends(self.function)
        if ends:
            self.holdings.sort(key=_START)
        for task in sorted(ends, key=_START, reverse=True):
            first, last = (bisect_left(self.holdings, at, key=_START) for at in (task.start, task.end + 1))
            if size := most_at_once([h for h in self.holdings[first:last] if h.op.start >= task.start]):
                end = max(ends[task], key=_START, default=None)
                is_alone = not task.block.loops or (end is not None and task.block.loops[-1] in end.block.loops)
                until = max(end.end, task.end + 1) if end else self.end
                running = Holding(task, "what a task takes", size if is_alone else EACH_TRIP, task.end + 1, until)
                self.holdings.insert(last, running)

    def demand(self) -> Demand:
        results: dict[int, Size] = {}
        dimensions: dict[tuple[int, int], Size] = {}
        for op in self.function.returns if self.function.callers or self.function.address_taken else ():
            for number, value in enumerate(op.operands):
                root = self.tenures.returned(op, number)
                owned = self.tenures.sizes.get(root, 0) if root else 0
                results[number] = greatest([results.get(number, 0), owned, self._clones.get((op, number), 0)])
                for axis, size in enumerate(value.sizes):
                    most = known(self.formulas.most(size, op.start))
                    dimensions[number, axis] = greatest([dimensions.get((number, axis), 0), most])
        return Demand(most_at_once(self.holdings), results, dimensions, total(self._left))

    def provided(self) -> Iterator[Holding]:
        op = self.function.op
        for pool in self.plan.workspaces:
            if pool.bytes:
                yield Holding(pool.members[0].op, "the workspace", pool.bytes, 0, self.end)
        for argument, marks in zip(self.function.blocks[0].arguments, self.function.input_marks, strict=False):
            if RESULT in marks:
                yield Holding(
                    op, f"the out-parameter {argument.type.text}", self._bytes(argument, self.end), 0, self.end
                )

    def _bytes(self, value: Value, at: int) -> Size:
        return known(self.formulas.bytes(value, at))

    def _pooled(self, pools: list[Pool]) -> Iterator[Holding]:
        for pool in pools:
            for span in self.tenures.spans(pool.root):
                yield Holding(pool.members[0].op, _pool_name(pool), self.tenures.sizes[pool.root], *span)

    def _pool_size(self, pool: Pool) -> Size:
        if pool.formula is not None:
            return pool.bytes if pool.limits is not None else known(pool.formula)
        member = pool.members[0]
        return self._bytes(member.op.results[0], member.op.start)

    def _allocation(self, root: Root) -> tuple[Size, int]:
        """The size, and the first position. While a callee runs, its results are part of what it takes."""
        assert root.value is not None
        value, op = root.value, root.value.op
        assert op is not None
        if (formula := self._formulas.get(root)) is not None:
            return known(formula), op.start
        demands = self.module.demands_of(op) if op.fact(Call) else []
        sizes = [self.formulas.at_call(op, demand.results.get(value.number, demand.peak)) for demand in demands]
        return (greatest(sizes), op.end + 1) if sizes else (self._bytes(value, op.start), op.start)

    def _calls(self) -> Iterator[Holding]:
        pooled = {member.op for pool in self.plan.pools for member in pool.members} if self.plan.scratch else set()
        for call in self.function.calls:
            name = f"@{call.callee.name}" if call.callee else "an indirect call"
            demands = self.module.demands_of(call)
            peak = greatest(self.formulas.at_call(call, demand.peak) for demand in demands)
            yield Holding(call, f"what {name} takes", peak, call.start, call.start)
            if left := greatest(self.formulas.at_call(call, demand.left) for demand in demands):
                yield self._left_behind(call, f"what {name} leaves", left, call.end + 1)
            for member in self.plan.scratch.get(call, ()) if call not in pooled else ():
                yield Holding(call, f"the scratch memory of {name}", member.bytes, call.start, call.start)

    def _copied_results(self) -> Iterator[Holding]:
        for _, step in self.plan.steps:
            if isinstance(step, Clone):
                op, value = step.op, step.op.operands[step.number]
                size = self._clones[op, step.number] = self._bytes(value, op.start)
                if step.flag is not False and (root := self.tenures.returned(op, step.number)):
                    size = greatest([size, self.tenures.sizes.get(root, 0)])
                yield Holding(op, value.type.text, size, op.start, op.start)

    def _dynamic_stack(self) -> Iterator[Holding]:
        for root in self.plan.roots:
            value = root.value
            if value and value.type.bytes is None and value.op and _is_on_stack(value.op):
                op, scope = value.op, value.op.parent
                if scope and scope.fact(ReleasesStack):
                    yield Holding(op, value.type.text, self._bytes(value, op.start), op.start, scope.end)
                else:
                    size = EACH_TRIP if op.block.loops else self._bytes(value, op.start)
                    yield Holding(op, value.type.text, size, op.start, self.end)

    def _unmanaged(self, root: Root, size: Size, start: int) -> Holding:
        """The program frees it itself, or never does."""
        assert root.value is not None
        op, what = root.value.op or self.function.op, root.value.type.text
        for user in root.users:
            if user.fact(Free) and user.block is root.block:
                return Holding(op, what, size, start, user.start)
        return self._left_behind(op, what, size, start)

    def _left_behind(self, op: Op, what: str, size: Size, start: int) -> Holding:
        self._left.append(size := EACH_TRIP if op.block.loops else size)
        return Holding(op, what, size, start, self.end)


def _takes_memory(plan: MemoryPlan) -> bool:
    function = plan.function
    if not function.blocks:
        return any(type.is_memref for type in function.outputs)
    allocates = any(root.value and root.value.op and root.value.op.fact(Allocate) for root in plan.roots)
    return allocates or bool(plan.own_contracts) or any(isinstance(step, Clone) for _, step in plan.steps)


def _is_on_stack(op: Op) -> bool:
    allocate = op.fact(Allocate)
    return allocate is not None and not allocate.heap


def _pool_name(pool: Pool) -> str:
    first = pool.members[0]
    return first.op.results[0].type.text if pool.offsets is None and first.root else "a block of temporaries"


def _outside_heap(program: Program) -> Iterator[Holding]:
    """Static stack buffers and mutable globals count throughout, wherever in the module they are."""
    stack = [op for op in program.ops if op.fact(Allocate) and op.busy and _is_on_stack(op)]
    if size := sum(op.results[0].type.bytes or 0 for op in stack):
        yield Holding(stack[0], "stack buffers", size, 0, 0)
    mutable = [op for op in program.ops if op.name == "memref.global" and "constant" not in op.attributes]
    if size := sum(program.types[op.attributes["type"].value].bytes or 0 for op in mutable):
        yield Holding(mutable[0], "mutable globals", size, 0, 0)


def _usage(holdings: list[Holding], peak: Size, limits: Mapping[Symbol, int], function: Function) -> Usage:
    bounded = {size: _bounded(size, limits, function) for size in {holding.size for holding in holdings}}
    holdings = [Holding._make(holding[:5] + bounded[holding.size]) for holding in holdings]
    most, position = peak_of([Interval(h.bytes or 0, h.start, h.end) for h in holdings])
    if any(count is None for count, _ in bounded.values()):
        weights = {size: weight(size) if count is None else count for size, (count, _) in bounded.items()}
        position = peak_of(Interval(weights[h.size], h.start, h.end) for h in holdings).position
    return Usage(most, position, holdings, None if isinstance(peak, int | Unknown) else as_python(peak))


def _bounded(size: Size, limits: Mapping[Symbol, int], function: Function) -> tuple[int | None, str]:
    """The most bytes, or else why there is no most."""
    if isinstance(size, Unknown):
        return None, size.why
    if (most := ceiling(size, limits)) is not None:
        return most, ""
    symbol = next((symbol for symbol in inputs_of(size) if symbol not in limits), None)
    if isinstance(symbol, Extent):
        advice = "; bound that with --max-dim" * function.public
        return None, f"grows with dimension {symbol.axis} of argument {symbol.tensor.number}{advice}"
    return None, f"grows with argument {symbol.number}" if isinstance(symbol, Value) else DATA.why
