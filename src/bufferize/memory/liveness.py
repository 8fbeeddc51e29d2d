"""Finds how long each root is needed.

    %a = memref.alloc
    scf.if %c { memref.load %a }        the last use of %a is the load in the inner block, and the `if` in the outer

Among blocks that branch to one another, it also finds the roots that are live on entry to each.
"""

from __future__ import annotations

from collections.abc import Iterable

from ..program.graph import Block, Op
from .roots import Root


class Liveness:
    def __init__(self, roots: Iterable[Root]) -> None:
        self._last: dict[Block, dict[Root, Op]] = {}
        self._live_in: dict[Block, set[Root]] = {}
        for root in roots:
            users = [*root.users, root.block.ops[-1]] if root.pinned else root.users
            if root.tracked:
                self._note_all(root, users)
            for pool in root.pools:
                self._note_all(pool, users)

    def last_use(self, root: Root, block: Block) -> Op | None:
        """The last op of the block that uses the root, itself or in its regions."""
        return self._last[block].get(root) if block in self._last else None

    def is_live_in(self, root: Root, block: Block) -> bool:
        return root in self._live_in.get(block, ())

    def is_live_out(self, root: Root, block: Block) -> bool:
        return bool(block.successors) and any(self.is_live_in(root, successor) for successor in block.successors)

    def used_inside(self, op: Op) -> set[Root]:
        """The roots that the op's regions use."""
        return {root for region in op.regions for block in region for root in self._last.get(block, ())}

    def _note_all(self, root: Root, users: list[Op]) -> None:
        """Of the users in the root's own block, only the last matters."""
        last = None
        for op in users:
            if op.block is not root.block:
                self._note(root, op)
            elif last is None or last.start < op.start:
                last = op
        self._note(root, last)

    def _note(self, root: Root, op: Op | None) -> None:
        while op and op.block.depth >= root.block.depth:
            last = self._last.get(op.block) or self._last.setdefault(op.block, {})
            known = last.get(root)
            if known is op:
                return
            if known is None or known.start < op.start:
                last[root] = op
            if op.block.region is root.block.region:
                if op.block is not root.block:
                    self._note_live_in(root, op.block)
                return
            op = op.parent

    def _note_live_in(self, root: Root, user: Block) -> None:
        """A root is live in every block on a path from its definition to a use."""
        pending = [user]
        while pending:
            block = pending.pop()
            if block is not root.block and not self.is_live_in(root, block):
                self._live_in.setdefault(block, set()).add(root)
                pending += block.predecessors
