"""Decides where each buffer is freed.

At any moment exactly one live root owns each allocation, and its flag says so. Flags are constants wherever
control flow allows. A root that dies frees its memory, unless a live root may point into it: then the two
addresses are compared, and ownership passes on if they are equal.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from ..errors import UnsupportedError
from ..program.facts import Call, Return, Runs
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Slot, Use, Value
from ..program.summary import Ownership
from .actions import Arrival, Claim, Clone, Computed, Flag, Joined, MemoryPlan, Offer, Point, Release
from .buffers import Buffers, Root

MAX_PASSES = 8  # after these, every loop's flags are taken to be unknown


class Guess(NamedTuple):
    """What is known of the flags that reach a slot. `owned` is None where they differ."""

    owned: bool | None
    shared: bool

    def join(self, other: Guess | None) -> Guess:
        if other is None:
            return self
        return Guess(self.owned if self.owned == other.owned else None, self.shared or other.shared)


class Scope:
    """The roots that one block is responsible for."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.flags: dict[Root, Flag] = {}
        self.shared: dict[Root, dict[Root, None]] = {}  # by family
        self.dying: dict[Op, list[Root]] = {}


class Lifetimes:
    """For each block, the last op that uses each root, and for a block among others the roots live on entry."""

    def __init__(self, roots: Iterable[Root]) -> None:
        self.last: dict[Block, dict[Root, Op]] = {}
        self.live_in: dict[Block, dict[Root, None]] = {}
        for root in roots:
            if root.tracked:
                for op in [*root.users, *[root.block.ops[-1]] * root.pinned]:
                    self._note(root, op)
            for pool in root.keeps:
                for op in root.users:
                    self._note(pool, op)

    def _note(self, root: Root, op: Op | None) -> None:
        while op and op.block.depth >= root.block.depth:
            block = op.block
            known = self.last.setdefault(block, {}).get(root)
            if known is None or known.start < op.start:
                self.last[block][root] = op
            if known is op:
                return
            if block.region is root.block.region:
                pending = [block]
                while pending:
                    block = pending.pop()
                    if block is not root.block and root not in self.live_in.setdefault(block, {}):
                        self.live_in[block][root] = None
                        pending += block.predecessors
                return
            op = op.parent


class Owners:
    def __init__(
        self, plan: MemoryPlan, buffers: Buffers, given: Container[int], callees: dict[Function, MemoryPlan]
    ) -> None:
        self.plan, self.buffers, self.function = plan, buffers, plan.function
        self.given, self.callees = given, callees  # `given`: the results that the caller must own
        self.lifetimes = Lifetimes([*buffers.roots, *(pool.root for pool in plan.pools)])
        self.born: dict[Op, list[Root]] = {}
        for pool in plan.pools:
            if pool.before:
                self.born.setdefault(pool.before, []).append(pool.root)
        self.guesses: dict[Slot, Guess] = {}
        self.results: dict[int, Guess] = {}

    def run(self) -> None:
        """Start from the hope that each loop's flags stay as they enter, and walk again while that is disproved."""
        for attempt in range(MAX_PASSES + 1):
            self.plan.steps, self.results = [], {}
            self.joins: dict[object, Joined] = {}
            self.arrived: dict[Slot, Guess] = {}
            self.entering: dict[Block | Op, dict[Root, Flag]] = {}
            self.scopes: list[Scope] = []
            self.consumed: set[Root] = set()
            self.used: dict[Slot, Guess] = {}
            for flag in self.plan.result_flags.values():
                flag.incoming.clear()
            self._walk()
            wrong = [slot for slot, guess in self.used.items() if guess.join(self.arrived.get(slot)) != guess]
            if not wrong:
                return
            for slot in wrong:
                self.guesses[slot] = self.used[slot].join(self.arrived.get(slot))
            # A long rotation would learn of one slot in each pass, so after a few its loop gives up as a whole.
            loops = {slot.sources[-1].op for slot in wrong} if attempt >= 2 else set()
            for slot in self.used:
                if attempt >= MAX_PASSES - 1 or slot.sources[-1].op in loops:
                    self.guesses[slot] = Guess(None, True)

    def _walk(self) -> None:
        for step, item in self.function.steps:
            if step is Step.BLOCK:
                self._begin(item)
            elif step is Step.END_BLOCK:
                scope = self.scopes[-1]
                if scope.flags and item.ops and not item.ops[-1].busy:
                    self._terminate(item.ops[-1])
                self.scopes.pop()
            elif item.function is None:
                if step is not Step.LEAVE:
                    self._enter(item)
                if step is not Step.ENTER:
                    self._leave(item)

    def _begin(self, block: Block) -> None:
        scope = Scope(block)
        self.scopes.append(scope)
        first = block is block.region[0]
        inherited = self.entering.get(block.op if first and block.op else block, {})
        held = []
        for root, flag in inherited.items():
            if root.shared and len(block.predecessors) > 1:
                flag = Arrival(self._joined((block, root), block), block)
                self.plan.steps.append((Point(block.ops[0]), Claim(root, flag)))
            held.append((root, flag))
        for argument in block.arguments:
            if (own := self._own_root(argument)) and argument.slot:
                held.append((own, self._arrive(own, argument.slot, block)))
        if block.ops:
            self._hold(held, Point(block.ops[0]), block.start)

    def _own_root(self, value: Value) -> Root | None:
        root = self.buffers.root(value)
        return root if root and root.value is value and root.tracked else None

    def _joined(self, name: object, key: Slot | Block) -> Joined:
        if name not in self.joins:
            self.joins[name] = Joined(key)
        return self.joins[name]

    def _arrive(self, root: Root, slot: Slot, at: Block | Op) -> Flag:
        guess = self.arrived.get(slot, Guess(False, False))
        if slot.carried:
            guess = guess.join(self.guesses.get(slot)).join(self.used.get(slot))
            self.used.setdefault(slot, guess)
        root.shared = guess.shared and guess.owned is not True
        flag = Arrival(self._joined(slot, slot), at) if guess.owned is None else guess.owned
        self.plan.steps.append(
            (Point(at.ops[0]) if isinstance(at, Block) else Point(at, after=True), Claim(root, flag))
        )
        return flag

    def _hold(
        self, held: Sequence[tuple[Root, Flag]], point: Point, position: int, also_dead: Sequence[Root] = ()
    ) -> None:
        """Take on roots, and release those of them that nothing will use."""
        scope, dead = self.scopes[-1], list(also_dead)
        block = scope.block
        last = self.lifetimes.last.get(block, {})
        for root, flag in held:
            scope.flags[root] = flag
            if root.shared:
                scope.shared.setdefault(root.family, {})[root] = None
            if any(root in self.lifetimes.live_in.get(successor, ()) for successor in block.successors):
                continue
            if root in last and last[root].start > position:
                scope.dying.setdefault(last[root], []).append(root)
            else:
                dead.append(root)
        self._release(dead, point)

    def _take(self, roots: Iterable[Root]) -> dict[Root, Flag]:
        """Remove roots from the scope."""
        scope, taken = self.scopes[-1], {}
        for root in roots:
            if root in scope.flags:
                taken[root] = scope.flags.pop(root)
                if root.shared:
                    del scope.shared[root.family][root]
        return taken

    def _release(self, roots: Iterable[Root], point: Point) -> None:
        for root, flag in self._take(roots).items():
            if (flag := self._offer(root, flag, point)) is not False:
                self.plan.steps.append((point, Release(root, flag)))

    def _offer(self, root: Root, flag: Flag, point: Point, heirs: Iterable[Root] | None = None) -> Flag:
        """Let each live root that may point into the memory take it over. What is left of the flag is returned."""
        scope = self.scopes[-1]
        if flag is False:
            return flag
        for heir in scope.shared.get(root.family, ()) if heirs is None else heirs:
            assert heir.value is not None
            if not root.sources and root.value and heir.value.position < root.value.position:
                continue
            if root.shifted:
                cause = f"cannot tell when to free what this '{root.shifted.name}' looks into; free it yourself"
                raise UnsupportedError(cause, root.shifted.location)
            self.plan.steps.append((point, Offer(root, heir)))
            same = self._compute(point, "same", root, heir)
            scope.flags[heir] = self._either(point, scope.flags[heir], self._both(point, flag, same))
            flag = self._both(point, flag, self._compute(point, "not", same))
        return flag

    def _compute(self, point: Point, operator: str, *operands: object) -> Computed:
        self.plan.steps.append((point, flag := Computed(operator, *operands)))
        return flag

    def _both(self, point: Point, a: Flag, b: Flag) -> Flag:
        return b if a is True else self._compute(point, "and", a, b)

    def _either(self, point: Point, a: Flag, b: Flag) -> Flag:
        return b if a is False else self._compute(point, "or", a, b)

    def _send(self, uses: Sequence[Use], leaving: Iterable[Root], point: Point) -> list[tuple[Flag, bool]]:
        """Hand on the operands, with the ownership of those that are `leaving`. Gives each one's flag and sharing."""
        roots = [self.buffers.root(use.value) for use in uses]
        passed = set(roots)
        leaving = list(leaving)
        self._release([root for root in leaving if root not in passed], point)
        taken = self._take(root for root in leaving if root in passed)
        sent: list[tuple[Flag, bool]] = []
        for root in roots:
            if root in taken:
                assert root is not None
                before = taken.pop(root)
                flag = self._offer(root, before, point)
                sent.append((flag, root.shared or flag is not before))
            else:
                sent.append((False, root is not None and root.tracked))
        return sent

    def _flow(self, uses: Sequence[Use], leaving: Iterable[Root], point: Point) -> None:
        uses = [use for use in uses if use.slot and any(map(self._own_root, use.slot.targets))]
        for use, (flag, shared) in zip(uses, self._send(uses, leaving, point), strict=True):
            assert use.slot is not None
            self.arrived[use.slot] = Guess(flag if isinstance(flag, bool) else None, shared).join(
                self.arrived.get(use.slot)
            )
            self._joined(use.slot, use.slot).incoming[point] = flag

    def _enter(self, op: Op) -> None:
        scope = self.scopes[-1]
        if op in self.born:
            self._hold([(root, True) for root in self.born[op]], Point(op), op.start - 1)
        if op is op.block.ops[-1] and not op.regions and op.block.op is not op.block.program.root:
            self._terminate(op)
        elif op.slots:
            dying = scope.dying.get(op, [])
            inner = [self.lifetimes.last.get(block, {}) for region in op.regions for block in region]
            results = {root for result in op.results if (root := self.buffers.root(result))}
            if op.runs is Runs.ONCE and not op.uses and all(len(region) == 1 for region in op.regions):
                # Exactly one region runs, and it takes over all that dies here.
                taken = self._take(root for root in dying if root not in results)
                self.entering[op] = {root: self._offer(root, flag, Point(op)) for root, flag in taken.items()}
                for root, flag in taken.items():
                    root.shared |= self.entering[op][root] is not flag
            else:
                passed = {
                    self.buffers.root(use.value)
                    for use in op.uses
                    if use.slot and any(map(self._own_root, use.slot.targets))
                }
                kept = {
                    self.buffers.root(use.value)
                    for use in op.uses
                    if not (use.slot and any(map(self._own_root, use.slot.targets)))
                }
                leaving = [r for r in dying if r in passed and r not in kept and not any(r in last for last in inner)]
                self._flow(op.uses, leaving, Point(op))

    def _leave(self, op: Op) -> None:
        if op is op.block.ops[-1] and op.block.op is not op.block.program.root:
            if op.regions:
                inside = [self.lifetimes.last.get(block, {}) for region in op.regions for block in region]
                if any(root in self.scopes[-1].flags for last in inside for root in last):
                    cause = f"there is no place to free a buffer that the region of the terminator '{op.name}' uses"
                    raise UnsupportedError(f"{cause}; read what it needs before it", op.location)
                self._terminate(op)
            return
        point, held = Point(op, after=True), []
        for result in op.results:
            if root := self._own_root(result):
                flag = self._arrive(root, result.slot, op) if result.slot else self._first_flag(op, result, root, point)
                held.append((root, flag))
        dying = self.scopes[-1].dying.pop(op, ())
        for root in dying:
            if root.consumed_by is op and self.scopes[-1].flags.get(root) is True and not root.followers:
                self._take([root])
                self.consumed.add(root)
        if held or dying:
            self._hold(held, point, op.end, dying)

    def _first_flag(self, op: Op, result: Value, root: Root, point: Point) -> Flag:
        root.shared = any(source.tracked for source in root.sources)
        contract = self.buffers.contracts.get(op)
        if root.manual or not root.allocated:
            return False
        ownership = contract.results[result.number].ownership if contract else Ownership.OWNED
        if ownership is Ownership.FLAGGED:
            assert op.callee is not None
            flags = self.callees[op.callee].result_flags
            return Arrival(flags.setdefault(result.number, Joined(op.callee)), op)
        flag: Flag = True
        for other in (
            [*op.operands[op.fact(Call).first :], *op.results[: result.number]]
            if ownership is Ownership.COMPARED
            else ()
        ):
            if other.type.is_memref:
                flag = self._both(point, flag, self._compute(point, "not", self._compute(point, "same", result, other)))
        return flag

    def _terminate(self, op: Op) -> None:
        scope = self.scopes[-1]
        if op.fact(Return):
            self._return(op)
        elif not op.successors:
            self._flow(op.uses, scope.flags, Point(op))
        for edge, successor in enumerate(op.successors):
            point, live = Point(op, edge=edge), self.lifetimes.live_in.get(successor, {})
            self.scopes[-1] = branch = Scope(op.block)
            branch.flags = dict(scope.flags)
            branch.shared = {family: dict(roots) for family, roots in scope.shared.items() if roots}
            uses = [use for use in op.uses if use.edge == edge]
            self._flow(uses, [root for root in scope.flags if root not in live], point)
            self.entering.setdefault(successor, branch.flags)
            for root, flag in branch.flags.items():
                if root.shared and len(successor.predecessors) > 1:
                    self._joined((successor, root), successor).incoming[point] = flag

    def _return(self, op: Op) -> None:
        point, uses = Point(op), [use for use in op.uses if use.role is Role.RETURN]
        scope = self.scopes[-1]
        returned = dict.fromkeys(self.buffers.root(use.value) for use in uses)
        self._release([root for root in scope.flags if root not in returned], point)
        # Callers count on it that a result never borrows from a later one.
        earlier: dict[Root, list[Root]] = {}
        for root in returned if any(use.number not in self.given for use in uses) else ():
            if root and root in scope.flags:
                heirs = earlier.setdefault(root.family, [])
                scope.flags[root] = self._offer(root, scope.flags[root], point, heirs)
                heirs += [root] * root.shared
        for use, (flag, shared) in zip(uses, self._send(uses, scope.flags, point), strict=True):
            if use.number in self.given and flag is not True:
                self.plan.steps.append((point, Clone(op, use.number, flag)))
                flag = True
            self.results[use.number] = Guess(flag if isinstance(flag, bool) else None, shared).join(
                self.results.get(use.number)
            )
            self.plan.result_flags.setdefault(use.number, Joined(self.function)).incoming[point] = flag
