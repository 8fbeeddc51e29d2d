"""Checks that the members of a pool which are in use at once share no byte.

    %a = memref.view %pool[0]
    %b = memref.view %pool[0]           rejected: %a is used below
    memref.store %v, %b[%i]
    memref.load %a[%i]

For tensors this follows from the check of contents. That does not follow the program's own memrefs, so here a member
is simply in use from where it is made to the last use of anything that it may become.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ..program import facts as f
from ..program.graph import Op, Value
from ..program.positions import horizon, spread_greatest
from ..program.summary import Ownership
from ..sizes.box_index import BoxIndex
from ..witness import MARKER, Note, Performed, Witness
from .flows import Flows
from .places import are_apart
from .rejection import RejectedError


class Member(NamedTuple):
    memref: Value
    box: f.Slice | None  # its bytes, or None if it takes the whole pool


def has_own_allocations(flows: Flows) -> bool:
    """Whether the input allocates memrefs itself."""
    return any(isinstance(op.record, Performed) and op.record.op.fact(f.Allocate) for op in flows.ops)


def check_members(flows: Flows, witness: Witness) -> None:
    makers = [op for op in flows.ops if op.results and op.results[0].mlir in witness.pooled]
    last = _last_uses(flows, witness) if makers else {}
    in_use: dict[Value, BoxIndex[Member]] = {}  # by pool
    endings: list[tuple[int, int, Value, Member]] = []
    for op in makers:
        while endings and endings[0][0] < op.start:
            _, _, pool, ended = heappop(endings)
            in_use[pool].remove(ended)
        pool, member = op.operands[0], Member(op.results[0], _bytes(op, witness))
        others = in_use.setdefault(pool, BoxIndex())
        for other in others.near(member.box):
            if not (member.box and other.box and are_apart(member.box, other.box)):
                raise RejectedError(op, f"takes bytes that the buffer from {other.memref.location} still uses")
        if member.memref in last and not (member.box and 0 in member.box.sizes):
            others.add(member, member.box)
            heappush(endings, (last[member.memref], op.start, pool, member))


def _bytes(op: Op, witness: Witness) -> f.Slice | None:
    if op.record is Note.REBORN:
        return None
    member, part = op.results[0], op.fact(f.View).part
    if slot := witness.slots.get(member.mlir):
        box: f.Slice = slot.box
        return box
    return None if member.type.bytes is None else f.Slice((part.offset,), (member.type.bytes,), (1,))


def _last_uses(flows: Flows, witness: Witness) -> dict[Value, int]:
    """For each memref, the last position at which it, or anything that it may become, is in use."""
    own: dict[Value, int] = {}
    sources: dict[Value, list[Value]] = {}
    for op in flows.ops:
        if (op.record is not None and op.name == MARKER) or op.fact(f.Free) or op.fact(f.Inspect):
            continue
        for value in (value for value in op.operands if value.type.is_memref):
            own[value] = max(own.get(value, 0), op.end, horizon(op, value.position))
        for source, target in _becomings(op, flows, witness):
            sources.setdefault(target, []).append(source)
    return spread_greatest(own, lambda value: sources.get(value, ()))


def _becomings(op: Op, flows: Flows, witness: Witness) -> Iterator[tuple[Value, Value]]:
    """Each operand, with a value that may point into its memory."""
    for _, number, target in flows.leaving(op):
        yield op.operands[number], target
    for fact in op.facts:
        if isinstance(fact, f.View | f.Choose):
            numbers = fact.operands if isinstance(fact, f.Choose) else [fact.operand]
            yield from ((op.operands[number], op.results[fact.result]) for number in numbers)
    if op.callee and witness.contracts:
        contract = witness.contracts[op.callee.ordinal]
        given = op.operands[op.fact(f.Call).first : len(op.operands) - contract.workspaces]
        for result, promise in zip(op.results, contract.results, strict=False):
            if result.type.is_memref and promise.ownership is not Ownership.OWNED:
                yield from (
                    (value, result) for value in (given if promise.argument is None else [given[promise.argument]])
                )
