"""Decides which temporaries leave their loops, and which share an arena or the caller's workspace."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..cost.peak import Interval, peak_of
from ..errors import ConstraintError
from ..options import Options
from ..program.facts import Allocate, Runs
from ..program.functions import Function
from ..program.graph import Block, Op
from ..program.positions import FOREVER, horizon
from .actions import Member, MemoryPlan, Pool
from .buffers import Buffers, Root, spread
from .packing import pack

TOLERATED_WASTE = 1.02  # a loop's temporaries keep their own types unless that costs more than this


class Pooler:
    def __init__(
        self, plan: MemoryPlan, buffers: Buffers, options: Options, callees: dict[Function, MemoryPlan]
    ) -> None:
        self.plan, self.buffers, self.options, self.callees = plan, buffers, options, callees
        self.function = plan.function
        self.homes: dict[Block, tuple[Op, int] | None] = {}
        self.preheaders: dict[Block, dict[Block, tuple[Op, int] | None]] = {}  # by the entry block of a region
        self.unmovable: set[Op] = set()

    def run(self, is_ours: bool) -> None:
        """`is_ours`: the function had tensors, so its signature is being changed anyway."""
        function, options = self.function, self.options
        hoists = options.enables("loops")
        fixed = function.recursive or function.address_taken or function.op.function is None or not is_ours
        lifts = function.internal and (options.memory != "heap" or (hoists and function.called_in_loop))
        lifts = not fixed and (options.memory == "workspace" or (lifts and options.enables("calls")))
        whole: dict[Any, list[Member]] = {None: []} if lifts and function.public else {}
        in_loops: dict[tuple[Op, Any], list[Member]] = {}
        for member, obstacle in self._members():
            if obstacle is None and member.op.block.parallel >= 0:
                obstacle = "each parallel instance needs its own"
            elif obstacle is None and (lifts or options.memory != "heap") and function.op.function:
                whole.setdefault(member.space, []).append(member)
                obstacle = None if lifts else "its function is recursive, or its signature is fixed"
                if obstacle is None or options.memory == "arena" or not is_ours:
                    continue
            if options.memory == "workspace" and is_ours:
                self._refuse(member, obstacle or "it is outside any function")
            home = self._home(member.op.block) if hoists and member.op not in self.unmovable else None
            if home and member.end <= home[1]:
                in_loops.setdefault((home[0], member.space), []).append(member)
        for space, members in whole.items():
            self._add(self._block(None if lifts else self._first_need(members), members, space))
        for (before, space), members in in_loops.items():
            pools = self._share_by_type(before, members)
            if sum(pool.bytes for pool in pools) > TOLERATED_WASTE * peak_of(_intervals(members)).bytes:
                block = self._block(before, members, space)
                pools = [block] if block.bytes < sum(pool.bytes for pool in pools) else pools
            for pool in pools:
                self._add(pool)

    def _refuse(self, member: Member, obstacle: str) -> None:
        what = f"this {member.root.mlir.type}" if member.root else "the scratch memory of this call"
        raise ConstraintError(
            f"{what} cannot go in the workspace, because {obstacle}; use --memory=arena", member.op.location
        )

    def _members(self) -> list[tuple[Member, str | None]]:
        """Every heap buffer of the function, each with what keeps it from being pooled."""
        roots = self.buffers.roots
        last = self._reach(lambda root: FOREVER if root.returned else _last_use(root), reverse=True)
        first = self._reach(lambda root: root.value.position if root.value else 0, reverse=False)
        found: list[tuple[Member, str | None]] = []
        for root in roots:
            op, value = root.value and root.value.op, root.value
            if not (root.allocated and op and value and op.fact(Allocate)):
                continue
            alignment = op.attributes["alignment"].value if "alignment" in op.attributes else 1
            end = min(last[root], self.function.blocks[-1].end)
            member = Member(
                op,
                root,
                value.type.bytes or 0,
                max(alignment, _largest_power_of_two_in(value.type.element_bytes or 1)),
                value.type.space,
                op.start,
                end,
            )
            self.plan.lifetimes.append(member)
            if root.manual or root.freed:
                continue
            obstacle = None
            if value.type.bytes is None or value.type.layout is not None or op.operands:
                obstacle = "its size or layout is only known at run time"
            elif last[root] == FOREVER:
                obstacle = "it is returned"
            elif first[root] < op.start:
                obstacle = "it is made on one trip of a loop and used on the next"
            if obstacle:
                self.unmovable.add(op)
            found.append((member, obstacle))
        for op in self.function.calls:
            for pool in self.callees[op.callee].workspaces if op.callee in self.callees else ():
                member = Member(op, None, pool.bytes, pool.alignment, pool.space, op.start, op.start)
                self.plan.scratch.setdefault(op, []).append(member)
                self.plan.lifetimes.append(member)
                found.append((member, None))
        return sorted(found, key=lambda pair: pair[0].start)

    def _reach(self, measure: Callable[[Root], int], reverse: bool) -> dict[Root, int]:
        """For each root, the extreme of `measure` over all that it may become."""
        own = {root: measure(root) for root in self.buffers.roots}
        found: dict[Root, int] = {}
        for root in sorted((r for r in own if r.sources), key=own.__getitem__, reverse=reverse):
            for source in (
                spread([root], lambda r: [s for s in r.sources if s not in found]) if root not in found else ()
            ):
                found[source] = own[root]
        best = max if reverse else min
        return {root: best(own[root], found.get(root, own[root])) for root in own}

    def _home(self, block: Block) -> tuple[Op, int] | None:
        """The op before the outermost sequential loop round `block`, and the position where that loop ends."""
        chain = []
        while block not in self.homes:
            chain.append(block)
            if block.op is self.function.op or block.op is None or block.op.runs is Runs.IN_PARALLEL:
                break
            block = block.op.block
        home = self.homes.get(block)
        for inner in reversed(chain):
            owner = inner.op
            if home is None and owner and owner is not self.function.op and owner.runs is Runs.REPEATEDLY:
                home = owner, owner.end
            home = self.homes[inner] = home or self._branch_loop(inner)
        return home

    def _branch_loop(self, block: Block) -> tuple[Op, int] | None:
        if not block.loops or len(block.region) == 1:
            return None
        if block.region[0] not in self.preheaders:
            self.preheaders[block.region[0]] = _preheaders(block.region)
        return self.preheaders[block.region[0]].get(block)

    def _first_need(self, members: list[Member]) -> Op:
        entry, op = self.function.blocks[0], members[0].op
        while op.block.op is not self.function.op:
            assert op.parent is not None
            op = op.parent
        return op if op.block is entry else entry.ops[-1]

    def _share_by_type(self, before: Op, members: list[Member]) -> list[Pool]:
        pools: list[Pool] = []
        by_type: dict[object, list[Pool]] = {}
        for member in members:
            type = member.root.value.type if member.root and member.root.value else None
            kin = by_type.setdefault((type, member.bytes, member.alignment), [])
            free = next((pool for pool in kin[-32:] if pool.members[-1].end < member.start), None)
            if free is None:
                free = Pool(Root(None, before.block), before, [], None, member.bytes, member.alignment, member.space)
                kin.append(free)
                pools.append(free)
            free.members.append(member)
        return pools

    def _block(self, before: Op | None, members: list[Member], space: Any) -> Pool:
        alignment = max([self.options.alignment, 1, *(member.alignment for member in members)])
        offsets, size = pack(_intervals(members), alignment, self.options.search_seconds)
        block = before.block if before else self.function.blocks[0]
        return Pool(Root(None, block), before, members, offsets, size, alignment, space)

    def _add(self, pool: Pool) -> None:
        self.plan.pools.append(pool)
        owner = pool.root
        owner.tracked, owner.family = pool.before is not None, owner
        owner.users = [member.op for member in pool.members]
        roots = [member.root for member in pool.members if member.root]
        for root in roots:
            root.allocated = False
        for root in spread(roots, lambda root: root.followers) if owner.tracked else ():
            root.keeps += (owner,)
            owner.pinned |= root.pinned and root.block is owner.block


def _largest_power_of_two_in(number: int) -> int:
    return number & -number


def _last_use(root: Root) -> int:
    position = root.value.position if root.value else 0
    last = root.block.end if root.pinned else position
    for op in root.users:
        last = max(last, op.end, horizon(op, position))
    return last


def _intervals(members: list[Member]) -> list[Interval]:
    return [Interval(member.bytes, member.start, member.end) for member in members]


def _preheaders(region: list[Block]) -> dict[Block, tuple[Op, int] | None]:
    """For the blocks of each outermost loop that has only one way in, the branch that enters it."""
    found: dict[Block, tuple[Op, int] | None] = {}
    for header in region:
        if header.latch and header not in found:
            blocks = region[header.rank : header.latch.rank + 1]
            entries = [
                p for block in blocks for p in block.predecessors if not header.rank <= p.rank <= header.latch.rank
            ]
            found |= dict.fromkeys(blocks, (entries[0].ops[-1], header.latch.end) if len(entries) == 1 else None)
    return found
