"""Knows, going backwards, which globals may be written because a store is sure to replace them unseen.

    %old = ml_program.global_load @cache            closes @cache
    cf.assert %fits                                 closes every global
    %new = tensor.insert %v into %old[%i]           may be in the global's buffer
    ml_program.global_store @cache = %new           opens @cache

That such a write destroys no tensor is checked as for any other.
"""

from ..program.facts import Motion, Store
from ..program.globals import moves_a_global, named_global
from ..program.graph import Block, Op
from ..program.summary import Summary
from .places import Place, Root, Trait


class OpenGlobals:
    def __init__(self) -> None:
        self._open: dict[str | None, Root] = {}
        self._roots: set[Root] = set()
        self._block: Block | None = None  # of all the open stores
        self._allowed: set[Root] = set()  # those found to be nothing but open globals and writable buffers

    def pass_over(self, op: Op, convention: Summary | None, places: dict[int, Place]) -> None:
        """To be told of each op before its writes are checked."""
        if not (self._roots or self._open or op.fact(Store)):
            return
        if not moves_a_global(op):
            if op.motion is not Motion.FREE or (convention and (convention.has_effects or convention.clobbers)):
                self._close_all()
        elif store := op.fact(Store):
            if op.block is not self._block:
                self._close_all()
            self._block = op.block
            if place := places.get(store.operand):
                self._open[store.memory] = place.root
                self._roots.add(place.root)
        elif root := self._open.pop(named_global(op), None):
            self._roots.discard(root)
            self._allowed = set()

    def _close_all(self) -> None:
        self._open, self._roots, self._allowed = {}, set(), set()

    def allow(self, place: Place, op: Op) -> bool:
        """Whether all that is read-only about the place is that it may be an open global."""
        if not (self._open and self._block and self._block.start <= op.start <= self._block.end):
            return False
        pending, seen = [place], set()
        for place in pending:
            root = place.root
            if root in self._roots or not place.all_traits & (Trait.READ_ONLY | Trait.LENT):
                continue
            if place.traits & (Trait.READ_ONLY | Trait.LENT) or root.is_opaque or not root.sources:
                return False
            if root not in seen and root not in self._allowed:
                seen.add(root)
                pending += root.sources.values()
        self._allowed |= seen
        return True
