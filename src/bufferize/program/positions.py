"""How long a use keeps a value alive, in the positions that `Function.number` gives."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import TypeVar

from .facts import Runs
from .graph import Block, Loop, Op

T = TypeVar("T")

FOREVER = 2**62
_START, _SEALED = attrgetter("start"), Runs.SEALED


def enclosing_loop(block: Block, defined_at: int) -> Loop | None:
    """The outermost loop round `block` that can run again while a value from `defined_at` stays the same."""
    loops = block.loops
    if not loops or loops[-1].start <= defined_at:
        return None
    return loops[bisect_right(loops, defined_at, key=_START)]


def horizon(op: Op, defined_at: int) -> int:
    """How long a use by `op` keeps a value from `defined_at` alive."""
    loop = enclosing_loop(op.block, defined_at)
    return loop.end if loop else op.start


def anchor(op: Op) -> Op:
    """The op before which code for `op` is put: itself, unless its region is sealed."""
    parent = op.block.op
    return parent if parent and parent.runs is _SEALED else op


def spread_greatest(own: Mapping[T, int], sources: Callable[[T], Iterable[T]]) -> dict[T, int]:
    """For each thing, the greatest number of its own and of all that it may become, even round a cycle."""
    found: dict[T, int] = {}
    for start in sorted(own, key=own.__getitem__, reverse=True):
        pending = [start]
        while pending:
            if (thing := pending.pop()) not in found:
                found[thing] = own[start]
                pending += sources(thing)
    return found
