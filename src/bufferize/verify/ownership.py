"""Checks that each allocation is freed exactly once on every path, by following its token.

    %r, %owned = scf.if %c { %a = memref.alloc   scf.yield %a, true } else { scf.yield %x, false }
    scf.if %owned { memref.dealloc %r }

The first arm may pass `true` because it holds the token of `%a`. The free is allowed because `%r` holds a token exactly
where `%owned` is set. No token may be left where its memref goes out of scope.

This file walks the ops. `custody.py` keeps the tokens, `handovers.py` moves them along edges and `contracts.py` through
calls. After the walk, `dangling.py` checks the uses of memrefs that held no token of their own.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..ir.flags import condition_of
from ..program import facts as f
from ..program.functions import Function
from ..program.graph import Block, Op, Value
from ..program.pointers import find_pointers
from ..program.summary import Contract
from ..program.tasks import Ends, lasts_until, may_hide_buffer, task_ends
from ..witness import MARKER, Note, Receives
from .contracts import check_return, may_lie_in_workspace, receive_results
from .coverage import Coverage
from .custody import Changes, Custody
from .dangling import Release, check_uses
from .flows import Flows
from .formulas import FALSE, TRUE, Formula, Formulas
from .handovers import Claims, Handovers
from .rejection import RejectedError
from .tokens import Name, Names, Token, with_sources

# Looking up an enum's members is slow, and these are wanted for every op.
_OFFERS, _REBORN, _OWN_FREE = Note.OFFERS, Note.REBORN, Note.OWN_FREE


class OwnershipCheck:
    def __init__(self, function: Function, flows: Flows, contracts: Mapping[int, Contract]) -> None:
        self.function, self.flows, self.contracts = function, flows, contracts
        self.claims = Claims(flows.ops)
        self.task_ends, self.through_pointers = task_ends(function), find_pointers(function).uses

    def run(self) -> None:
        """Walks again whenever a loop's argument turns out not to stay in one allocation."""
        changing: set[Value] = set()
        count = -1
        while count < len(changing):
            count = len(changing)
            walk = _Walk(self, changing)
            walk.region(self.function.blocks)
        walk.handovers.count_as_uses()
        check_uses(walk.names.all, walk.releases, walk.own_frees)
        for op, name in walk.own_frees:
            if may_lie_in_workspace([name], self.function, self.contracts[self.function.ordinal], walk.names):
                raise RejectedError(op, "frees a buffer that lies in the workspace")
        coverage = Coverage()
        for op, token, earlier in walk.given_later:
            if coverage.covers(token, earlier):
                raise RejectedError(op, "returns a buffer that a later result may own, which callers free first")
        for op, giver in walk.offers:
            if giver in walk.shifted:
                raise RejectedError(op, "compares the address of a buffer that a view has shifted")


class _Walk:
    def __init__(self, check: OwnershipCheck, changing: set[Value]) -> None:
        self.check, self.flows, self.names = check, check.flows, Names()
        self.custody = Custody(Formulas(self.names.of.__getitem__), check.claims.unmanaged)
        self.handovers = Handovers(check.flows, check.claims, self.names, self.custody, changing)
        self.releases: list[Release] = []
        self.own_frees: list[tuple[Op, Name]] = []  # the program's own, of memrefs that are not sure of a token
        self.given_later: list[tuple[Op, Token, Name]] = []  # a result's token, and an earlier one that may borrow
        self.offers: list[tuple[Op, Name]] = []
        self.shifted: set[Name] = set()  # allocations with a view that has another address
        self._tasks: list[tuple[int, dict[Name, Op]]] = []  # where each enclosing task starts, and older names it uses
        self._awaited: dict[Op, list[Name]] = {}  # the names used by the tasks that an op awaits

    # Control flow.

    def region(self, blocks: Sequence[Block]) -> list[Changes]:
        """What has changed at each way out."""
        entering: dict[Block, Changes] = {blocks[0]: {}} if blocks else {}
        ways_out: list[Changes] = []
        for block in blocks:
            if block in self.flows.unreachable or not block.ops:
                continue
            outer = self.custody.start_trial(entering[block])
            self._block(block)
            if block.successors:
                self._branch(block.ops[-1], entering)
            else:
                self.handovers.send((block.ops[-1], None))
                ways_out.append(self.custody.changes())
                _check_no_leak(ways_out[-1], block)
            self.custody.end_trial(outer)
        return ways_out or [{}]

    def _branch(self, op: Op, entering: dict[Block, Changes]) -> None:
        before = self.custody.changes()
        for number, successor in enumerate(op.successors):
            self.custody.restart_trial(before)
            self.handovers.jump((op, number), successor)
            changes = self.custody.changes()
            if _flags(entering.setdefault(successor, changes)) != _flags(changes):
                raise RejectedError(op, "reaches a block with other buffers to free than another branch does")

    def _block(self, block: Block) -> None:
        self.handovers.enter(block)
        record = None  # of the marker just before the op
        for op in block.ops:
            if op.is_quiet:
                self._use(map(self.names.of.get, op.operands), op)
            elif op.record is not None and op.name == MARKER:
                self._read_marker(op)
            elif op.busy and op.function is None:
                if op.fact(f.Starts):
                    self._start_task(op, record, self.check.task_ends[op])
                else:
                    self._op(op, record)
            record = op.record

    def _read_marker(self, op: Op) -> None:
        if op.record is _OFFERS:
            giver, heir = self.names.among(op.operands)
            self.custody.offer(giver, heir, op.start)
            self.offers.append((op, giver))
        elif op.record is _REBORN:
            self.names.of[op.results[0]] = self.names.of[op.operands[0]]

    def _regions(self, op: Op) -> None:
        if op in self.flows.passages and op is not op.block.ops[-1]:
            self.handovers.send((op, None))
        flag = condition_of(op) if len(op.regions) == 2 else None
        condition = self.custody.formulas.of(flag) if flag else FALSE
        outcomes: list[tuple[bool, Changes]] = []  # for each way out, whether it is the first region's
        for number, region in enumerate(op.regions):
            for changes in self.custody.assuming(condition, number == 0, self.region, region):
                outcomes.append((number == 0, changes))
        for name in dict.fromkeys(name for _, changes in outcomes for name in changes):
            if name.born <= op.start:
                self._give_up_inside(op, name, condition, outcomes)

    def _give_up_inside(self, op: Op, name: Name, condition: Formula, outcomes: list[tuple[bool, Changes]]) -> None:
        """The regions may give up a token from outside, but only if exactly one runs and all do so."""
        for truth, changes in outcomes:
            if changes[name] if name in changes else self.custody.assuming(condition, truth, self.custody.owns, name):
                raise RejectedError(op, "frees a buffer on one of its paths and not on another")
        if op.runs not in (f.Runs.ONCE, f.Runs.SEALED) and not op.fact(f.Starts):
            raise RejectedError(op, "frees a buffer from outside on each trip")
        self.custody.set(name, None)

    # Ops.

    def _op(self, op: Op, record: object) -> None:
        if op in self._awaited:
            self._use(self._awaited.pop(op), op)
        if op.operands:
            self._use(map(self.names.of.get, self._accessed(op)), op)
            if op in self.check.through_pointers:
                self._use(map(self.names.of.get, self.check.through_pointers[op]), op)
        if op.regions:
            self._regions(op)
            self._use(self._awaited.pop(op, ()), op)  # by the tasks in its regions
        if op.fact(f.Call):
            self._call(op, record)
        elif op.fact(f.Return):
            function = self.check.function
            self._note_results(op)
            check_return(op, function, self.check.contracts[function.ordinal], self.names, self.custody)
        if op.fact(f.View) or op.fact(f.Free):
            self._frees_and_views(op, record)
        for result in op.results:
            if not result.type.is_number and result not in self.names.of:
                self._define(op, result)

    def _note_results(self, op: Op) -> None:
        borrowers: list[Name] = []
        for name in dict.fromkeys(self.names.among(op.operands)):
            if token := self.custody.token_of(name):
                self.given_later += [(op, token, earlier) for earlier in borrowers]
            if name.sources and self.custody.owns(name) != TRUE:
                borrowers.append(name)

    def _accessed(self, op: Op) -> Sequence[Value]:
        """The operands whose memory the op may touch. Asking for a size or an address does not, nor does handing on."""
        if op.fact(f.Inspect) and len(op.facts) == 1:
            return ()
        if op not in self.flows.passages:
            return op.operands
        passed = {number for _, number, _ in self.flows.leaving(op)}
        return [value for number, value in enumerate(op.operands) if number not in passed]

    def _use(self, names: Iterable[Name | None], op: Op) -> None:
        for name in names:
            if name is None:
                continue
            if self.custody.owns(name) != TRUE:
                name.unsure_uses.append(op)
            for start, used in self._tasks:
                if name.born < start:
                    used[name] = op

    def _call(self, op: Op, record: object) -> None:
        if isinstance(record, Receives):
            contract = record.contract
        elif op.callee:
            contract = self.check.contracts[op.callee.ordinal]
        else:
            return
        for name in self.names.among([op.operands[op.fact(f.Call).first + n] for n in contract.left_to_tasks]):
            self._leave_to_task(name, op)
        receive_results(op, contract, self.names, self.custody)

    def _frees_and_views(self, op: Op, record: object) -> None:
        names = self.names.of
        for fact in op.facts:
            if isinstance(fact, f.Free) and op.operands[fact.operand] in names:
                self._free(op, names[op.operands[fact.operand]], record is _OWN_FREE)
            elif isinstance(fact, f.View) and op.operands[fact.operand].type.is_memref:
                names[op.results[fact.result]] = names[op.operands[fact.operand]]
                if isinstance(fact.part, f.Somewhere) and not fact.part.keeps_address:
                    self.shifted.add(names[op.operands[fact.operand]])

    def _free(self, op: Op, name: Name, is_own: bool) -> None:
        if is_own and self.custody.owns(name) != TRUE:
            self.own_frees.append((op, name))
        elif (token := self.custody.take(name, TRUE, op, "frees")) and not is_own:
            self.releases.append(Release(op, name, token))

    def _define(self, op: Op, result: Value) -> None:
        if result in self.flows.targets:
            self.handovers.arrive(result, op)
        elif allocate := op.fact(f.Allocate):
            self.custody.mint(result, self.names.new(result), int(allocate.heap))
        else:
            name = self.names.new(result, self.names.among(op.operands if may_hide_buffer(result) else ()))
            name.may_be_static = not op.fact(f.Choose)

    def _start_task(self, op: Op, record: object, ends: Ends) -> None:
        """What a task uses is used again where it is awaited. With no such place, it must never be freed."""
        used: dict[Name, Op] = {}
        self._tasks.append((op.start, used))
        self._op(op, record)
        self._tasks.pop()
        for name, user in used.items():
            if lasts_until(name.block, ends):
                for end in ends:
                    self._awaited.setdefault(end, []).append(name)
            else:
                self._leave_to_task(name, user)

    def _leave_to_task(self, name: Name, user: Op) -> None:
        """Neither this function nor, by its contract, a caller may free the buffer."""
        function, sources = self.check.function, with_sources([name])
        declared = self.check.contracts[function.ordinal].left_to_tasks
        arguments = self.names.among([value for value in function.blocks[0].arguments if value.number not in declared])
        if any(map(self.custody.may_own, sources)) or not sources.isdisjoint(arguments):
            raise RejectedError(user, "uses a buffer that may be freed before its task has ended")


def _flags(changes: Changes) -> dict[Name, Formula]:
    return {name: token.flag if token else FALSE for name, token in changes.items()}


def _check_no_leak(changes: Changes, way_out: Block) -> None:
    """The tokens of a region's own memrefs must be gone when it ends."""
    for name, token in changes.items():
        if token and name.born >= way_out.region[0].start:
            maker = next((op for op in name.block.ops if op.end == name.born), way_out.ops[-1])
            raise RejectedError(maker, "makes a buffer that is never freed")
