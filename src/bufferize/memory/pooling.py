"""Decides which temporaries share one allocation: an arena, the caller's workspace, or a pool before a loop.

    %a = memref.alloc : 64 bytes        %pool = memref.alloc : 128 bytes
    %b = memref.alloc : 64 bytes        %a = memref.view %pool[0]
    (last use of %a)                    %b = memref.view %pool[64]
    %c = memref.alloc : 64 bytes        %c = memref.view %pool[0]

There are three steps. `members.py` lists the candidates, `_assign` picks a group for each, and each group is laid out
as pools. The root of a pool is then freed like any other.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NoReturn

from ..cost.peak import Interval, peak_of
from ..errors import ConstraintError
from ..options import Options
from ..program.formulas import ceiling
from ..program.functions import Function
from ..program.graph import Op
from ..sizes.envelopes import extreme
from ..sizes.polynomials import Index
from .actions import Member, MemoryPlan, Pool, Space
from .buffers import Buffers
from .hoisting import Preheader, Preheaders
from .members import Candidate, Obstacle, allocations, scratch_memory
from .roots import Root, with_followers
from .sizing import Sizer

TOLERATED_WASTE = 1.02  # a loop's temporaries keep their own types unless that costs more than this
RECENT_POOLS = 32  # how many pools of its type a member tries before it gets a new one


class Pooler:
    """With `may_change_signature`, the function had tensors or calls one that needs a workspace."""

    def __init__(
        self,
        plan: MemoryPlan,
        buffers: Buffers,
        options: Options,
        callees: Mapping[Function, MemoryPlan],
        may_change_signature: bool,
    ) -> None:
        self.plan, self.buffers, self.options, self.callees = plan, buffers, options, callees
        self.function = plan.function
        self._needs_workspace = options.memory == "workspace" and may_change_signature
        self._caller_provides = may_change_signature and self._can_take_workspace() and self._wants_workspace()
        self._preheaders = Preheaders(self.function)
        self._in_function: dict[tuple[Space, bool], list[Member]] = {}  # by whether the caller provides it, too
        self._in_loops: dict[tuple[Op, Space, tuple[Index, ...]], list[Member]] = {}  # by dynamic sizes, too
        self._sizer = Sizer(self.function, options)

    def run(self) -> None:
        if self._caller_provides and self.function.public:
            self._in_function[None, True] = []  # the signature has a workspace even if that is empty
        self._assign_all()
        for (space, is_provided), members in self._in_function.items():
            members.sort(key=lambda member: member.start)
            before = None if is_provided else self._first_need(members)
            if all(map(self._is_static, members)):
                self._add(self._packed(before, members, space)._replace(limits=self._sizer.fixed))
            else:
                self._add(self._laid_out(self._first_need(members), members, space))
        for (loop, space, sizes), members in self._in_loops.items():
            for pool in _shared_by_type(loop, members) if sizes else self._loop_pools(loop, members, space):
                self._add(pool._replace(sizes=sizes))

    # Which group a member goes in.

    def _can_take_workspace(self) -> bool:
        function = self.function
        return not (function.recursive or function.address_taken or function.op.function is None)

    def _wants_workspace(self) -> bool:
        """A private function asks its callers for memory if they have a pool to take it from."""
        function, options = self.function, self.options
        callers_pool = options.memory != "heap" or (options.enables("loops") and function.called_in_loop)
        return options.memory == "workspace" or (function.internal and callers_pool and options.enables("calls"))

    def _assign_all(self) -> None:
        """In program order. The plan notes the lifetimes of all buffers, even those that the program frees."""
        candidates = list(allocations(self.function, self.buffers.roots))
        candidates += [Candidate(member, None) for member in scratch_memory(self.function, self.callees)]
        members = [self._sizer.measured(member) for member, _ in candidates]
        for _, number in sorted([(member.start, number) for number, member in enumerate(members)]):
            if self._may_pool(member := members[number]) and not _is_left_to_program(member):
                members[number] = self._assign(Candidate(member, candidates[number].obstacle))
        self.plan.lifetimes += members
        for member in members:
            if member.root is None:
                self.plan.scratch.setdefault(member.op, []).append(member)

    def _may_pool(self, member: Member) -> bool:
        """The heap has only the pools before loops, and the one that callers provide."""
        return self.options.memory != "heap" or self._caller_provides or bool(member.op.block.loops)

    def _assign(self, candidate: Candidate) -> Member:
        """Gives the member as its pool holds it."""
        member, obstacle = candidate if candidate.obstacle else self._for_function_pool(candidate.member)
        if obstacle and self._needs_workspace:
            self._refuse(member, obstacle)
        if not obstacle and (self._caller_provides or self.options.memory != "heap"):
            # A caller can only provide what it knows the size of.
            is_provided = self._caller_provides and self._is_static(member)
            self._in_function.setdefault((member.space, is_provided), []).append(member)
            return member
        if not candidate.obstacle and self.options.enables("loops"):
            self._hoist(candidate.member)
        return candidate.member

    def _is_static(self, member: Member) -> bool:
        return self._sizer.fixed is not None or isinstance(member.formula, int)

    def _for_function_pool(self, member: Member) -> Candidate:
        if self.function.op.function is None:
            return Candidate(member, Obstacle.NO_FUNCTION)
        if self._needs_workspace and not self._caller_provides:
            return Candidate(member, Obstacle.FIXED_SIGNATURE)
        if self.options.memory != "heap":
            return self._sizer.fitted(member)
        if member.op.block.parallel >= 0:
            return Candidate(member, Obstacle.PARALLEL)
        return Candidate(member, Obstacle.DYNAMIC if member.has_dynamic_type else None)

    def _hoist(self, member: Member) -> None:
        preheader: Preheader | None
        sizes: tuple[Index, ...] = ()
        if member.has_dynamic_type:
            preheader, sizes = self._preheaders.of_dynamic(member.op, self._sizer.formulas) or (None, ())
        else:
            preheader = self._preheaders.outermost(member.op.block)
        if preheader:
            loop, end = preheader
            if member.end <= end:
                self._in_loops.setdefault((loop, member.space, sizes), []).append(member)

    def _refuse(self, member: Member, obstacle: Obstacle) -> NoReturn:
        what = f"this {member.root.mlir.type}" if member.root else "the scratch memory of this call"
        why = f"{obstacle.value}; use --memory=arena"
        if obstacle is Obstacle.UNBOUNDED:
            why = self._sizer.missing_bounds(member)
        elif obstacle is Obstacle.RETURNED and member.has_dynamic_type:
            why = self._sizer.why_returned(member) or why
        raise ConstraintError(f"{what} cannot go in the workspace, because {why}", member.op.location)

    # How a group is laid out.

    def _first_need(self, members: list[Member]) -> Op:
        """The latest op of the entry block that comes before every member."""
        entry, op = self.function.blocks[0], members[0].op
        while op.block.op is not self.function.op:
            assert op.parent is not None
            op = op.parent
        return op if op.block is entry else entry.ops[-1]

    def _alignment(self, members: list[Member]) -> int:
        return max([self.options.alignment, 1, *(member.alignment for member in members)])

    def _laid_out(self, before: Op, members: list[Member], space: Space) -> Pool:
        from .layouts import lay_out  # most runs need not load it

        alignment, limits = self._alignment(members), self._sizer.limits
        layouts = lay_out(members, alignment, limits)
        formula = extreme((extreme(layout.size) for layout in layouts), is_most=False)
        best = min(layouts, key=lambda layout: ceiling(extreme(layout.size), limits) or 0)
        offsets = [ceiling(extreme(offset), limits) or 0 for offset in best.offsets]
        size = ceiling(formula, limits) or 0
        return Pool(Root(None, before.block), before, members, offsets, size, alignment, space, formula, layouts)

    def _packed(self, before: Op | None, members: list[Member], space: Space) -> Pool:
        from .packing import pack  # most runs need not load it

        alignment = self._alignment(members)
        offsets, size = pack(_intervals(members), alignment, self.options.search_seconds)
        block = before.block if before else self.function.blocks[0]
        return Pool(Root(None, block), before, members, offsets, size, alignment, space, size)

    def _loop_pools(self, before: Op, members: list[Member], space: Space) -> list[Pool]:
        typed = _shared_by_type(before, members)
        size = sum(pool.bytes for pool in typed)
        if size <= TOLERATED_WASTE * peak_of(_intervals(members)).bytes:
            return typed
        packed = self._packed(before, members, space)
        return [packed] if packed.bytes < size else typed

    def _add(self, pool: Pool) -> None:
        """The pool owns the memory from now on, and lives as long as anything that a member may become."""
        self.plan.pools.append(pool)
        owner = pool.root
        owner.tracked = pool.before is not None
        owner.users = [member.op for member in pool.members]
        roots = [member.root for member in pool.members if member.root]
        for root in roots:
            root.allocated = False
        for root in with_followers(roots) if owner.tracked else ():
            root.pools += (owner,)


def _is_left_to_program(member: Member) -> bool:
    return member.root is not None and (member.root.unmanaged or member.root.freed)


def _shared_by_type(before: Op, members: list[Member]) -> list[Pool]:
    """Members of one type take turns in one buffer, so that none needs a view."""
    pools: list[Pool] = []
    by_type: dict[object, list[Pool]] = {}
    for member in members:
        type = member.root.value.type if member.root and member.root.value else None
        alike = by_type.setdefault((type, member.bytes, member.alignment), [])
        idle = next((pool for pool in alike[-RECENT_POOLS:] if pool.members[-1].end < member.start), None)
        if idle is None:
            root = Root(None, before.block)
            idle = Pool(root, before, [], None, member.bytes, member.alignment, member.space, member.formula)
            alike.append(idle)
            pools.append(idle)
        idle.members.append(member)
    return pools


def _intervals(members: list[Member]) -> list[Interval]:
    return [Interval(member.bytes, member.start, member.end) for member in members]
