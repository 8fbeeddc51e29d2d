"""How long a use keeps a value alive, in the positions that `Function.number` gives."""

from bisect import bisect_right
from operator import attrgetter

from .facts import Runs
from .graph import Block, Loop, Op

FOREVER = 2**62
_START = attrgetter("start")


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
    return parent if parent and parent.runs is Runs.SEALED else op
