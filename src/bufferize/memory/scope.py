"""The roots that one block has to free or hand on, and what happens when one of them dies.

A root that dies frees its memory, unless an heir takes it over. An heir is a live root that may point into it,
which a root that is older than the memory cannot.

    %r = arith.select %c, %a, %b        %r = arith.select %c, %a, %b
    (last use of %a)                    %same = (address of %a) == (address of %r)
                                        scf.if not %same { memref.dealloc %a }
    (last use of %r)                    scf.if %same { memref.dealloc %r }

Comparing every root with every heir would make the output quadratic. So a root with more than `MAX_HEIRS` heirs keeps
its flag and waits, and all that wait are freed together when their family is down to one heir.

    %t1 = call @f(%t0) ... %t99 = call @f(%t98)         each result may be its argument
    (last use of %t1) ... (last use of %t99)            nothing is compared or freed while many are live
                                                        scf.if %owns1 { memref.dealloc %t1 } ...

This holds memory for longer, and the output stays linear.
"""

from __future__ import annotations

from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from ..errors import UnsupportedError
from ..program.graph import Block, Op
from .actions import Action, Computed, Flag, Offer, Operator, Point, Release
from .roots import Root

MAX_HEIRS = 16


class Scope:
    def __init__(self, block: Block, steps: list[tuple[Point, Action]]) -> None:
        self.block, self._steps = block, steps
        self.flags: dict[Root, Flag] = {}
        self.dying: dict[Op, list[Root]] = {}  # by their last use
        # Both by family. Heirs are oldest first, and a plain dict is slow to read backwards after many removals.
        self._heirs: dict[int, OrderedDict[Root, None]] = {}
        self._waiting: dict[int, list[Root]] = {}

    def fork(self) -> Scope:
        """A copy, for one edge of the block's terminator."""
        edge = Scope(self.block, self._steps)
        edge.flags = dict(self.flags)
        edge._heirs = {family: heirs.copy() for family, heirs in self._heirs.items() if heirs}
        return edge

    def hold(self, root: Root, flag: Flag) -> None:
        """Roots must come oldest first."""
        self.flags[root] = flag
        if root.borrows:
            self._heirs.setdefault(root.family, OrderedDict())[root] = None

    def take(self, roots: Iterable[Root]) -> dict[Root, Flag]:
        """Remove those of the roots that are here, and give their flags."""
        taken = {}
        for root in roots:
            if root in self.flags:
                taken[root] = self.flags.pop(root)
                if root.family in self._heirs:
                    self._heirs[root.family].pop(root, None)
        return taken

    def release(self, roots: Iterable[Root], point: Point) -> None:
        """Free the roots here, however many heirs they have."""
        for root, flag in self.take(roots).items():
            self._free(root, flag, point)

    def retire(self, dead: Sequence[Root], point: Point) -> None:
        """Free the roots here, or let them wait if they have too many heirs."""
        for root, flag in self.take(dead).items():
            if flag is not False and self._has_many_heirs(root):
                self.flags[root] = flag
                self._waiting.setdefault(root.family, []).append(root)
            else:
                self._free(root, flag, point)
        for root in dead if self._waiting else ():
            if root.family in self._waiting and len(self._heirs[root.family]) <= 1:
                self.release(self._waiting.pop(root.family), point)

    def free_to_leave(self, op: Op) -> list[Root]:
        """The roots that die at the op and may go into its regions. Those with too many heirs stay, to wait."""
        dying = [root for root in self.dying.get(op, ()) if root in self.flags]
        leaving = Counter(root.family for root in dying if root.borrows)
        return [
            root
            for root in dying
            if len(self._heirs.get(root.family, ())) - leaving[root.family] <= MAX_HEIRS
            or not self._has_many_heirs(root)
        ]

    def offer(self, root: Root, flag: Flag, point: Point, heirs: Iterable[Root] | None = None) -> Flag:
        """Let each heir take over the root's memory if it has its address. Gives what is left of the flag."""
        if flag is False or (heirs is None and not self._heirs.get(root.family)):
            return flag
        for heir in reversed(list(self._heirs_of(root))) if heirs is None else heirs:
            if not _may_point_into(heir, root):
                continue
            _require_address(root)
            self._steps.append((point, Offer(root, heir)))
            same = self._compute(point, Operator.SAME, root, heir)
            heir.owns_since = min(heir.owns_since, root.owns_since)
            self.flags[heir] = self._either(point, self.flags[heir], self._both(point, flag, same))
            flag = self._both(point, flag, self._compute(point, Operator.DIFFER, root, heir))
        return flag

    def differs_from_all(self, root: Root, others: Iterable[object], point: Point) -> Flag:
        """A flag that is set where the root has the address of none of the memrefs."""
        flag: Flag = True
        for other in others:
            flag = self._both(point, flag, self._compute(point, Operator.DIFFER, root, other))
        return flag

    def _heirs_of(self, root: Root) -> Iterator[Root]:
        """Youngest first."""
        return takewhile(lambda heir: _may_point_into(heir, root), reversed(self._heirs.get(root.family, ())))

    def _has_many_heirs(self, root: Root) -> bool:
        return root.family in self._heirs and any(islice(self._heirs_of(root), MAX_HEIRS, None))

    def _free(self, root: Root, flag: Flag, point: Point) -> None:
        if (flag := self.offer(root, flag, point)) is not False:
            self._steps.append((point, Release(root, flag)))

    def _compute(self, point: Point, operator: Operator, *operands: object) -> Computed:
        self._steps.append((point, flag := Computed(operator, *operands)))
        return flag

    def _both(self, point: Point, a: Flag, b: Flag) -> Flag:
        return b if a is True else self._compute(point, Operator.AND, a, b)

    def _either(self, point: Point, a: Flag, b: Flag) -> Flag:
        if isinstance(a, bool):
            return a or b
        return self._compute(point, Operator.OR, a, b)


def _may_point_into(heir: Root, root: Root) -> bool:
    """Nothing points into an allocation that was made after it."""
    return heir.position >= root.owns_since


def _require_address(root: Root) -> None:
    if root.shifted:
        cause = f"cannot tell when to free what this '{root.shifted.name}' looks into; free it yourself"
        raise UnsupportedError(cause, root.shifted.location)
