"""Lists what could go in a pool: each heap buffer of a function, and the scratch memory that its callees ask for.

    %a = memref.alloc                   a member, which is in use from here
    %r = arith.select %c, %a, %x
    memref.load %r                      to here, the last use of anything that it may become
    %b = memref.alloc
    return %b                           %b has an obstacle: it outlives the function

Buffers with an obstacle stay on the heap, and are freed one by one.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from ..program.facts import Allocate
from ..program.functions import Function
from ..program.graph import Op, Type
from ..program.positions import FOREVER, horizon, spread_greatest
from .actions import Member, MemoryPlan
from .roots import Root


class Obstacle(Enum):
    """Why a buffer stays out of a pool, in the words of a refusal."""

    DYNAMIC = "its size or layout is only known at run time"
    DATA = "its size depends on data, or on arithmetic that we cannot bound"
    UNBOUNDED = "its size has no bound"
    RETURNED = "it is returned"
    CARRIED = "it is made on one trip of a loop and used on the next"
    PARALLEL = "each parallel instance needs its own, and these cannot be given slices of one block"
    FIXED_SIGNATURE = "its function is recursive, or its signature is fixed"
    NO_FUNCTION = "it is outside any function"


class Candidate(NamedTuple):
    member: Member
    obstacle: Obstacle | None  # to every kind of pool


def allocations(function: Function, roots: Sequence[Root]) -> Iterator[Candidate]:
    roots = [root for root in roots if root.allocated or root.sources]
    last = extreme_over_followers(roots, _last_use, greatest=True)
    first = extreme_over_followers(roots, lambda root: root.position, greatest=False)
    for root in roots:
        if root.allocated and root.value and (op := root.value.op) and op.fact(Allocate):
            type, end = root.value.type, min(last[root], function.blocks[-1].end)
            member = Member(op, root, type.bytes or 0, alignment_of(op), type.space, op.start, end, type.bytes)
            yield Candidate(member, _obstacle(op, type, first[root], last[root]))


def scratch_memory(function: Function, callees: Mapping[Function, MemoryPlan]) -> Iterator[Member]:
    for call in function.calls:
        for pool in callees[call.callee].workspaces if call.callee else ():
            yield Member(call, None, pool.bytes, pool.alignment, pool.space, call.start, call.start, pool.bytes)


def _obstacle(allocation: Op, type: Type, first: int, last: int) -> Obstacle | None:
    if type.element_bytes is None or type.layout is not None or not _has_only_sizes(allocation, type):
        return Obstacle.DYNAMIC
    if last == FOREVER:
        return Obstacle.RETURNED
    return Obstacle.CARRIED if first < allocation.start else None


def _has_only_sizes(allocation: Op, type: Type) -> bool:
    sizes = allocation.operands
    return len(sizes) == (type.shape or ()).count(None) and (not sizes or all(size.type.is_index for size in sizes))


def alignment_of(allocation: Op) -> int:
    attributes = allocation.attributes
    asked: int = attributes["alignment"].value if "alignment" in attributes else 1
    element = allocation.results[0].type.element_bytes or 1
    return max(asked, element & -element)  # the largest power of two that divides the element's size


def _last_use(root: Root) -> int:
    if root.returned:
        return FOREVER
    last = root.block.end if root.pinned else root.position
    for op in root.users:
        end = max(op.end, horizon(op, root.position)) if op.block.loops else op.end
        if end > last:
            last = end
    return last


def extreme_over_followers(roots: Sequence[Root], measure: Callable[[Root], int], greatest: bool) -> dict[Root, int]:
    """For each root, the greatest or least `measure` of all that it may become."""
    found = {root: measure(root) for root in roots}
    sign = 1 if greatest else -1
    related = {root: sign * number for root, number in found.items() if root.sources or root.followers}
    for root, number in spread_greatest(related, lambda root: root.sources).items():
        found[root] = sign * number
    return found
