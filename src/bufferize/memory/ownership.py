"""Follows ownership along the control flow of one function, which decides where each buffer is freed.

At any moment exactly one root owns each allocation, and its flag says so. A root that dies at a yield, a branch or a
return hands on its flag. The flag is a constant where all paths agree, and otherwise travels as an `i1`.

    %r = scf.if %c {                    %r, %owned = scf.if %c {
      %a = memref.alloc                   %a = memref.alloc
      scf.yield %a                        scf.yield %a, true
    } else { scf.yield %x }             } else { scf.yield %x, false }
    (last use of %r)                    scf.if %owned { memref.dealloc %r }

`scope.py` frees the roots that die, and `guesses.py` finds the flags of loops.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from operator import attrgetter

from ..errors import UnsupportedError
from ..program.facts import Call, Return, Runs
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Slot, Use, Value
from ..program.positions import FOREVER
from ..program.summary import Ownership
from .actions import Arrival, Claim, Clone, Flag, Joined, MemoryPlan, Point
from .buffers import Buffers
from .guesses import Guess, Guesses
from .liveness import Liveness
from .roots import Root
from .scope import Scope

_POSITION = attrgetter("position")


class Owners:
    """Fills in the steps of a plan. `given` has the numbers of the results that the caller must own."""

    def __init__(
        self, plan: MemoryPlan, buffers: Buffers, given: Container[int], callees: Mapping[Function, MemoryPlan]
    ) -> None:
        self.plan, self.buffers, self.given, self.callees = plan, buffers, given, callees
        self._liveness = Liveness([*buffers.roots, *(pool.root for pool in plan.pools)])
        self._guesses = Guesses()
        self._pools_before: dict[Op, list[Root]] = {}
        for pool in plan.pools:
            if pool.before:
                self._pools_before.setdefault(pool.before, []).append(pool.root)

    def run(self) -> None:
        self._walk()
        while not self._guesses.confirm():
            self._walk()

    def _start_afresh(self) -> None:
        self.results: dict[int, Guess] = {}  # by the number of the result
        self.consumed: set[Root] = set()  # roots that we own until the program's own free
        self._joins: dict[object, Joined] = {}
        self._inherited: dict[Block | Op, dict[Root, Flag]] = {}  # what a block, or each region of an op, starts with
        self._oldest: dict[Slot, int] = {}  # the first position at which memory that arrives owned may be allocated
        self._scopes: list[Scope] = []
        self.plan.steps = []
        for flag in self.plan.result_flags.values():
            flag.incoming.clear()

    def _walk(self) -> None:
        self._start_afresh()
        for step, item in self.plan.function.steps:
            if step is Step.BLOCK:
                self._begin(item)
            elif step is Step.END_BLOCK:
                self._end(item)
            elif item.function is None:
                if step is not Step.LEAVE and item in self._pools_before:
                    self._hold(dict.fromkeys(self._pools_before[item], True), Point(item), item.start - 1)
                if item is item.block.ops[-1] and item.block.op is not item.block.program.root:
                    self._pass_terminator(step, item)
                elif step is Step.ENTER:
                    self._enter(item)
                elif item.results or item in self._scopes[-1].dying:
                    self._leave(item)

    # Blocks.

    def _begin(self, block: Block) -> None:
        self._scopes.append(Scope(block, self.plan.steps))
        is_entry = block is block.region[0]
        held = dict(self._inherited.get(block.op if is_entry and block.op else block, {}))
        for root in held:
            if joined := self._passing_flag(root, block):
                held[root] = self._claim(root, Arrival(joined, block), block)
                root.owns_since = 0  # it may take over on an edge that the walk has yet to see
        for argument in block.arguments:
            if (own := self.buffers.own_root(argument)) and argument.slot:
                held[own] = self._arrive(own, argument.slot, block)
        if held and block.ops:
            self._hold(held, Point(block.ops[0]), block.start)

    def _end(self, block: Block) -> None:
        if self._scopes[-1].flags and block.ops and not block.ops[-1].busy:  # the walk skips such a terminator
            self._terminate(block.ops[-1])
        self._scopes.pop()

    def _hold(self, held: Mapping[Root, Flag], point: Point, position: int, dying: Sequence[Root] = ()) -> None:
        """Take on roots. Retire those of them that nothing uses after `position`, along with the `dying`."""
        scope, dead = self._scopes[-1], list(dying)
        for root in sorted(held, key=_POSITION) if len(held) > 1 else held:
            scope.hold(root, held[root])
            if self._liveness.is_live_out(root, scope.block):
                continue
            last = self._liveness.last_use(root, scope.block)
            if last and last.start > position:
                scope.dying.setdefault(last, []).append(root)
            else:
                dead.append(root)
        if dead:
            scope.retire(dead, point)

    # Flags that travel.

    def _joined(self, name: object, key: Slot | Block) -> Joined:
        if name not in self._joins:
            self._joins[name] = Joined(key)
        return self._joins[name]

    def _passing_flag(self, root: Root, block: Block) -> Joined | None:
        """An heir may have taken over on only some of the ways into a block, so its flag becomes an argument."""
        return self._joined((block, root), block) if root.borrows and len(block.predecessors) > 1 else None

    def _claim(self, root: Root, flag: Flag, at: Block | Op) -> Flag:
        point = Point(at.ops[0]) if isinstance(at, Block) else Point(at, after=True)
        self.plan.steps.append((point, Claim(root, flag)))
        return flag

    def _arrive(self, root: Root, slot: Slot, at: Block | Op) -> Flag:
        guess = self._guesses.assume(slot)
        root.owns_since = 0 if slot.carried else self._oldest.get(slot, FOREVER)
        root.borrows = guess.borrows and guess.owned is not True
        return self._claim(root, Arrival(self._joined(slot, slot), at) if guess.owned is None else guess.owned, at)

    def _carries_flag(self, use: Use) -> bool:
        return use.slot is not None and any(map(self.buffers.own_root, use.slot.targets))

    def _send(self, uses: Sequence[Use], leaving: Iterable[Root], point: Point) -> list[tuple[Flag, bool]]:
        """Hand on the operands. Of the roots that are `leaving`, those go with their flags, and the rest are freed.

        Gives each operand's flag, and whether it may point into memory that another root owns.
        """
        scope, leaving = self._scopes[-1], list(leaving)
        roots = [self.buffers.root(use.value) for use in uses]
        passed = set(roots)
        scope.release([root for root in leaving if root not in passed], point)
        taken = scope.take(leaving)
        sent: list[tuple[Flag, bool]] = []
        for root in roots:
            if root and root in taken:
                before = taken.pop(root)
                flag = scope.offer(root, before, point)
                sent.append((flag, root.borrows or flag is not before))
            else:
                sent.append((False, root is not None and root.tracked))
        return sent

    def _flow(self, uses: Sequence[Use], leaving: Iterable[Root], point: Point) -> None:
        uses = list(filter(self._carries_flag, uses))
        for use, (flag, borrows) in zip(uses, self._send(uses, leaving, point), strict=True):
            assert use.slot is not None
            self._guesses.note_arrival(use.slot, Guess.of(flag, borrows))
            self._joined(use.slot, use.slot).incoming[point] = flag
            if flag is not False and (root := self.buffers.root(use.value)):
                self._oldest[use.slot] = min(root.owns_since, self._oldest.get(use.slot, FOREVER))

    # Ops.

    def _enter(self, op: Op) -> None:
        if op.slots and _runs_exactly_one_block(op):
            self._enter_branch(op)
        elif op.slots:
            self._enter_loop(op)

    def _enter_branch(self, op: Op) -> None:
        """Whichever region runs takes over all that dies at the op."""
        scope, results = self._scopes[-1], set(map(self.buffers.root, op.results))
        inherited = self._inherited[op] = {}
        for root, flag in scope.take(root for root in scope.free_to_leave(op) if root not in results).items():
            inherited[root] = scope.offer(root, flag, Point(op))
            root.borrows |= inherited[root] is not flag

    def _enter_loop(self, op: Op) -> None:
        """A root that dies at the op goes in with its flag, if the op uses it only as initial state."""
        passed: set[Root | None] = set()
        needed: set[Root | None] = set()
        for use in op.uses:
            (passed if self._carries_flag(use) else needed).add(self.buffers.root(use.value))
        leaving = [root for root in self._scopes[-1].free_to_leave(op) if root in passed]
        if leaving:
            needed |= self._liveness.used_inside(op)
        self._flow(op.uses, [root for root in leaving if root not in needed], Point(op))

    def _leave(self, op: Op) -> None:
        held = {}
        for result in op.results:
            if root := self.buffers.own_root(result):
                held[root] = self._arrive(root, result.slot, op) if result.slot else self._first_flag(op, result, root)
        dying = self._scopes[-1].dying.pop(op, ())
        for root in dying:
            if root.consumed_by is op:
                self._consume(root)
        if held or dying:
            self._hold(held, Point(op, True), op.end, dying)

    def _consume(self, root: Root) -> None:
        """The program's own free can stand for ours, if the root is sure to own its memory and nothing follows it."""
        if self._scopes[-1].flags.get(root) is True and not root.followers:
            self._scopes[-1].take([root])
            self.consumed.add(root)

    def _first_flag(self, op: Op, result: Value, root: Root) -> Flag:
        root.borrows = bool(root.sources) and any(source.tracked for source in root.sources)
        if root.unmanaged or not root.allocated:
            root.owns_since = FOREVER
            return False
        root.owns_since = root.position
        contract = self.buffers.contracts.get(op)
        if contract is None:
            return True
        ownership = contract.results[result.number].ownership
        if ownership is Ownership.FLAGGED:
            assert op.callee is not None
            return Arrival(self.callees[op.callee].result_flag(result.number), op)
        if ownership is Ownership.COMPARED:
            others = [*op.operands[op.fact(Call).first :], *op.results[: result.number]]
            memrefs = [other for other in others if other.type.is_memref]
            return self._scopes[-1].differs_from_all(root, memrefs, Point(op, after=True))
        return True

    # Terminators.

    def _pass_terminator(self, step: int, op: Op) -> None:
        if step is Step.ENTER and op.regions:
            self._enter(op)
        elif step is not Step.LEAVE or op.regions:
            if op.regions:
                self._require_no_use_inside(op)
            self._terminate(op)

    def _require_no_use_inside(self, terminator: Op) -> None:
        if not self._liveness.used_inside(terminator).isdisjoint(self._scopes[-1].flags):
            cause = f"there is no place to free a buffer that the region of the terminator '{terminator.name}' uses"
            raise UnsupportedError(f"{cause}; read what it needs before it", terminator.location)

    def _terminate(self, op: Op) -> None:
        scope = self._scopes[-1]
        if op.fact(Return):
            self._return(op)
        elif not op.successors:
            self._flow(op.uses, scope.flags, Point(op))
        uses: dict[int | None, list[Use]] = {}
        for use in op.uses if op.successors else ():
            uses.setdefault(use.edge, []).append(use)
        for edge, successor in enumerate(op.successors):
            self._scopes[-1] = scope.fork()
            self._jump(uses.get(edge, ()), successor, Point(op, edge=edge))

    def _jump(self, uses: Sequence[Use], successor: Block, point: Point) -> None:
        flags = self._scopes[-1].flags
        self._flow(uses, [root for root in flags if not self._liveness.is_live_in(root, successor)], point)
        self._inherited.setdefault(successor, flags)
        for root, flag in flags.items():
            if joined := self._passing_flag(root, successor):
                joined.incoming[point] = flag

    def _return(self, op: Op) -> None:
        scope, point = self._scopes[-1], Point(op)
        uses = [use for use in op.uses if use.role is Role.RETURN]
        returned = dict.fromkeys(root for use in uses if (root := self.buffers.root(use.value)))
        scope.release([root for root in scope.flags if root not in returned], point)
        if any(use.number not in self.given for use in uses):
            self._prefer_earlier_results(returned, point)
        for use, (flag, borrows) in zip(uses, self._send(uses, scope.flags, point), strict=True):
            if use.number in self.given and flag is not True:
                self.plan.steps.append((point, Clone(op, use.number, flag)))
                flag = True
            self.results[use.number] = Guess.of(flag, borrows).join(self.results.get(use.number))
            self.plan.result_flag(use.number).incoming[point] = flag

    def _prefer_earlier_results(self, returned: Iterable[Root], point: Point) -> None:
        """Of two results with one address the earlier owns the memory, because callers count on that."""
        scope = self._scopes[-1]
        earlier: dict[int, list[Root]] = {}  # by family
        for root in returned:
            if root in scope.flags:
                heirs = earlier.setdefault(root.family, [])
                scope.flags[root] = scope.offer(root, scope.flags[root], point, heirs)
                if root.borrows:
                    heirs.append(root)


def _runs_exactly_one_block(op: Op) -> bool:
    return op.runs is Runs.ONCE and not op.uses and all(len(region) == 1 for region in op.regions)
