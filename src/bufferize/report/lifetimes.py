"""One function's buffers over time, taken from its memory plan."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from ..cost.limits import input_limits
from ..cost.peak import Holding, Size, Usage
from ..errors import Location
from ..memory.actions import Member, MemoryPlan, Pool
from ..memory.amounts import as_python
from ..program.facts import Allocate, Borrow, Inspect, View
from ..program.functions import Function, Step
from ..program.graph import Op
from ..sizes.envelopes import extreme
from ..sizes.polynomials import Sum
from .records import Arena, Buffer, Memory, Moment

Locate = Callable[[Any], Location]


def shape_of(type: Any) -> str:
    """A memref's type without its strides, so that equal pieces of a tensor read alike."""
    if type.shape is None:
        return str(type.text)
    return f"memref<{''.join('?x' if size is None else f'{size}x' for size in type.shape)}{type.element}>"


def _works(op: Op) -> bool:
    return not (op.fact(Allocate) or op.fact(View) or op.fact(Inspect) or op.fact(Borrow))


def _moment(op: Op) -> Moment:
    return Moment(op.start, op.name, op.mlir.location)


def _formula(size: Size | None) -> str | None:
    return as_python(size) if isinstance(size, Sum) else None


class Lifetimes:
    """Its records hold MLIR's own locations, until `memory` or `timeline` puts places in the source for them."""

    def __init__(self, plan: MemoryPlan, usage: Usage, max_dim: int | None) -> None:
        self._function = function = plan.function
        self._timeline = _timeline(function)
        pools = [pool for pool in plan.pools if pool.offsets is not None]
        places = {member: (n, k, pool) for n, pool in enumerate(pools) for k, member in enumerate(pool.members)}
        why = next((f"{holding.what} {holding.why_unbounded}" for holding in usage.unbounded), None)
        after_peak = bisect_left(self._timeline, usage.position, key=lambda moment: moment.position)
        self._memory = Memory(
            function=function.name,
            buffers=[self._buffer(member, places.get(member)) for member in plan.lifetimes],
            peak=None if why else usage.bytes,
            peak_position=usage.position,
            arena_bytes=sum(pool.bytes for pool in pools),
            workspace_bytes=sum(pool.bytes for pool in plan.workspaces) if plan.workspaces else None,
            workspace_alignment=max((pool.alignment for pool in plan.workspaces), default=None),
            formula=usage.formula,
            unbounded=why,
            held=list(map(_held, usage.holdings)),
            peak_at=next(iter(self._timeline[after_peak : after_peak + 1]), None) if usage.holdings else None,
            arenas=list(map(_arena, pools)),
            bounds={as_python(Sum({symbol: 1})): most for symbol, most in input_limits(function, max_dim).items()},
        )
        del self._function

    def _buffer(self, member: Member, place: tuple[int, int, Pool] | None) -> Buffer:
        root = member.root
        first = next(filter(_works, root.users), member.op) if root else member.op
        last = self._function.op_at(member.end)
        if last is self._function.op:  # it outlives the function, so its last use is the return
            last = self._function.op_at(member.end - 1)
        buffer = Buffer(
            type=root.value.type.text if root and root.value else "scratch memory of a call",
            bytes=member.bytes or (None if member.has_dynamic_type else 0),
            start=member.start,
            end=member.end,
            offset=None,
            location=member.op.mlir.location,
            formula=_formula(member.formula),
            first_use=_moment(first),
            last_use=_moment(last),
        )
        if place is None:
            return buffer
        arena, number, pool = place
        assert pool.offsets is not None
        offsets = tuple(as_python(extreme(layout.offsets[number])) for layout in pool.layouts)
        return buffer._replace(arena=arena, offset=pool.offsets[number], offsets=offsets)

    def timeline(self, locate: Locate) -> list[Moment]:
        return [moment._replace(location=locate(moment.location)) for moment in self._timeline]

    def memory(self, locate: Locate) -> Memory:
        def at(moment: Moment | None) -> Moment | None:
            return moment and moment._replace(location=locate(moment.location))

        def located(buffers: list[Buffer]) -> list[Buffer]:
            return [
                b._replace(location=locate(b.location), first_use=at(b.first_use), last_use=at(b.last_use))
                for b in buffers
            ]

        memory = self._memory
        return memory._replace(buffers=located(memory.buffers), held=located(memory.held), peak_at=at(memory.peak_at))


def _timeline(function: Function) -> list[Moment]:
    return [_moment(op) for step, op in function.steps if step <= Step.ENTER and _works(op)]


def _held(held: Holding) -> Buffer:
    return Buffer(held.what, held.bytes, held.start, held.end, None, held.op.mlir.location, _formula(held.size))


def _arena(pool: Pool) -> Arena:
    return Arena(pool.bytes, tuple(as_python(extreme(each.size)) for each in pool.layouts))
