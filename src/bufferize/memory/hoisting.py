"""Finds where a temporary of a loop can be allocated once.

    scf.for ... {                       %t = memref.alloc
      %t = memref.alloc                 scf.for ... {
      ...                                 ...
      memref.dealloc %t                 }
    }                                   memref.dealloc %t

A temporary never leaves a parallel instance, as each instance needs its own. One of dynamic size leaves only the
loops in which that size stays the same, and no branch, which may be what keeps the size within reason.
"""

from __future__ import annotations

from ..program.facts import Runs
from ..program.formulas import Formulas
from ..program.functions import Function
from ..program.graph import Block, Op
from ..sizes.polynomials import Index
from .arithmetic import can_emit, leaves

Preheader = tuple[Op, int]  # the op that starts a loop, and the position where that loop ends


class Preheaders:
    def __init__(self, function: Function) -> None:
        self._function = function
        self._outermost: dict[Block, Preheader | None] = {}
        self._in_graphs: dict[Block, dict[Block, Preheader | None]] = {}  # by the entry block of a region

    def outermost(self, block: Block) -> Preheader | None:
        """Of the outermost sequential loop round the block, within its function and its parallel instance."""
        unknown = []
        while block not in self._outermost:
            unknown.append(block)
            if block.op is self._function.op or block.op is None or block.op.runs is Runs.IN_PARALLEL:
                break
            block = block.op.block
        found = self._outermost.get(block)
        for inner in reversed(unknown):
            found = self._outermost[inner] = found or self._of_region(inner) or self._of_branches(inner)
        return found

    def of_dynamic(self, allocation: Op, formulas: Formulas) -> tuple[Preheader, tuple[Index, ...]] | None:
        """The outermost loop that the allocation can leave, and its dynamic sizes as they are known there."""
        found, block = None, allocation.block
        while len(block.region) == 1 and (preheader := self._of_region(block)):
            start = preheader[0].start
            sizes = tuple(formulas.exact(value.index, start) for value in allocation.operands)
            if not all(can_emit(size) and all(leaf.position < start for leaf in leaves(size)) for size in sizes):
                break
            found, block = (preheader, sizes), preheader[0].block
        return found

    def _of_region(self, block: Block) -> Preheader | None:
        op = block.op
        return (op, op.end) if op and op is not self._function.op and op.runs is Runs.REPEATEDLY else None

    def _of_branches(self, block: Block) -> Preheader | None:
        region = block.region
        if not block.loops or len(region) == 1:
            return None
        if region[0] not in self._in_graphs:
            self._in_graphs[region[0]] = _entering_branches(region)
        return self._in_graphs[region[0]].get(block)


def _entering_branches(region: list[Block]) -> dict[Block, Preheader | None]:
    """For the blocks of each outermost loop that has only one way in, the branch that enters it."""
    found: dict[Block, Preheader | None] = {}
    for header in region:
        if header.latch and header not in found:
            first, last = header.rank, header.latch.rank
            blocks = region[first : last + 1]
            entries = [p for block in blocks for p in block.predecessors if not first <= p.rank <= last]
            preheader = (entries[0].ops[-1], header.latch.end) if len(entries) == 1 else None
            found |= dict.fromkeys(blocks, preheader)
    return found
