"""Checks that each allocation is freed exactly once on every path, by following its token.

    %r, %owned = scf.if %c { %a = memref.alloc   scf.yield %a, true } else { scf.yield %x, false }
    scf.if %owned { memref.dealloc %r }

The first arm may pass `true` because it holds the token of `%a`. The free is allowed because `%r` holds a token exactly
where `%owned` is set. No token may be left where its memref goes out of scope.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..ir.flags import Logic, condition_of, read_flag
from ..program import facts as f
from ..program.functions import Function
from ..program.graph import Block, Op, Value
from ..program.summary import Contract, Ownership
from ..program.tasks import lasts_until, task_ends
from ..witness import Holds, Note, Receives
from .dangling import Free, check_uses
from .flows import Edge, Flows
from .rejection import RejectedError
from .tokens import FALSE, TRUE, Flag, Formulas, Name, Token

Changes = dict[Name, Token | None]  # the tokens that differ from those at the start of a region
Claim = bool | Value  # whether an arriving memref is owned, or the flag that says so


class OwnershipCheck:
    def __init__(self, function: Function, flows: Flows, contracts: Mapping[int, Contract]) -> None:
        self.function, self.flows, self.contracts = function, flows, contracts
        self.claims: dict[Value, Claim] = {}  # for arguments and results
        self.passing_claims: dict[Block, list[tuple[Value, Claim]]] = {}  # for older memrefs, where branches meet
        self.unmanaged: set[Value] = set()
        self.changing: set[Value] = set()  # arguments of loops that do not stay in one allocation
        self.task_ends = task_ends(function)
        for op in flows.ops:
            if isinstance(op.record, Holds):
                self._note_claim(op, op.record)
            elif op.record is Note.UNMANAGED:
                self.unmanaged.update(op.operands)

    def _note_claim(self, marker: Op, record: Holds) -> None:
        memref, claim = marker.operands[0], marker.operands[1] if record.owned is None else record.owned
        if memref.block is marker.block:
            self.claims[memref] = claim
        else:
            self.passing_claims.setdefault(marker.block, []).append((memref, claim))

    def run(self) -> None:
        count = -1
        while count < len(self.changing):
            count = len(self.changing)
            walk = _Walk(self)
            walk.region(self.function.blocks)
        walk.count_passing_as_use()
        check_uses(walk.all_names, walk.frees, walk.own_frees)


class _Walk:
    def __init__(self, check: OwnershipCheck) -> None:
        self.check, self.flows, self.formulas = check, check.flows, Formulas()
        self.names: dict[Value, Name] = {}
        self.all_names: list[Name] = []
        self.frees: list[Free] = []
        self.own_frees: list[tuple[Op, Name]] = []
        self.handed_on: list[tuple[Name, Op, Value]] = []  # names that go to a target without being sure of a token
        self.held: dict[Name, Token] = {}
        self.undo: Changes = {}  # what was held when the present block began
        self.known: dict[Flag, Flag] = {}  # the conditions of the enclosing branches
        self.flags: dict[Value, Flag] = {}
        self.arrivals: dict[Value, dict[object, Name]] = {}
        self.joined: dict[object, Token] = {}  # by the memref that arrives
        self.owning: dict[object, set[object]] = {}  # by the same, the edges on which it surely brings a token
        self.numbers: dict[Edge, dict[Value, int]] = {}  # the operand that becomes each target
        self.outside_tasks: list[tuple[int, dict[Name, Op]]] = []  # for each enclosing task, the older names it uses
        self.awaited: dict[Op, dict[Name, Op]] = {}

    # Names, flags and tokens.

    def _new(self, value: Value, sources: Sequence[Value] = ()) -> Name:
        name = self.names[value] = Name(value.position, value.block)
        self.all_names.append(name)
        if sources:
            name.sources = {number: self.names[v] for number, v in enumerate(sources) if v in self.names}
        return name

    def _flag(self, value: Claim) -> Flag:
        if isinstance(value, bool):
            return int(value)
        if value not in self.flags:
            self.flags[value] = self._formula(value, read_flag(value))
        return self.flags[value]

    def _formula(self, value: Value, logic: Logic | bool | None) -> Flag:
        formulas = self.formulas
        if not isinstance(logic, Logic):
            return formulas.atom(value) if logic is None else int(logic)
        if logic.operator == "same":
            return formulas.same(self.names[logic.left], self.names[logic.right])
        left, right = self._flag(logic.left), self._flag(logic.right)
        if logic.operator == "xor":
            return formulas.negated(left) if right == TRUE else formulas.atom(value)
        return formulas.both(left, right) if logic.operator == "and" else formulas.either(left, right)

    def _owns(self, name: Name) -> Flag:
        token = self.held.get(name)
        return self.known.get(token.flag, token.flag) if token else FALSE

    def _set(self, name: Name, token: Token | None) -> None:
        self.undo.setdefault(name, self.held.get(name))
        if token and token.flag != FALSE:
            self.held[name], name.is_managed = token, True
        else:
            self.held.pop(name, None)

    def _take(self, name: Name, flag: Flag, op: Op, deed: str) -> Token | None:
        """The name's token, which it must hold exactly where the flag is set."""
        flag = self.known.get(flag, flag)
        if flag == FALSE:
            return None
        if flag != self._owns(name):
            raise RejectedError(op, f"{deed} a buffer that it does not own")
        token = self.held[name]
        self._set(name, None)
        return token

    def _changes(self) -> Changes:
        return {
            name: self.held[name] if self._owns(name) else None
            for name, before in self.undo.items()
            if self.held.get(name) is not before
        }

    def _restore(self, undo: Changes) -> None:
        for name, token in self.undo.items():
            if token:
                self.held[name] = token
            else:
                self.held.pop(name, None)
        self.undo = undo

    # Control flow.

    def region(self, blocks: Sequence[Block]) -> list[Changes]:
        """What has changed at each way out. Tokens of the region's own memrefs must be gone by then."""
        entering: dict[Block, Changes] = {blocks[0]: {}} if blocks else {}
        ways_out: list[Changes] = []
        for block in blocks:
            if block in self.flows.unreachable or not block.ops:
                continue
            outer, self.undo = self.undo, {}
            for name, token in entering[block].items():
                self._set(name, token)
            self._block(block)
            if block.successors:
                self._branch(block.ops[-1], entering)
            else:
                self._send((block.ops[-1], None))
                ways_out.append(self._changes())
                if leaked := [n for n, token in ways_out[-1].items() if token and n.born >= blocks[0].start]:
                    raise RejectedError(_maker(leaked[0], block), "makes a buffer that is never freed")
            self._restore(outer)
        return ways_out or [{}]

    def _branch(self, op: Op, entering: dict[Block, Changes]) -> None:
        before = self._changes()
        for number, successor in enumerate(op.successors):
            self._restore({})
            for name, token in before.items():
                self._set(name, token)
            self._send((op, number))
            for memref, claim in self.check.passing_claims.get(successor, ()):
                self._pass_token((op, number), self.names[memref], (successor, self.names[memref]), claim)
            changes = self._changes()
            if _flags(entering.setdefault(successor, changes)) != _flags(changes):
                raise RejectedError(op, "reaches a block with other buffers to free than another branch does")

    def _send(self, edge: Edge) -> None:
        op, taken = edge[0], dict[int, Token | None]()
        for number, target in self.flows.passages.get(op, {}).get(edge[1], ()):
            if op.operands[number] not in self.names:
                continue
            name = self.arrivals.setdefault(target, {})[edge] = self.names[op.operands[number]]
            if self._owns(name) != TRUE and number not in taken:
                self.handed_on.append((name, op, target))
            guess = self.names.get(target)
            if guess and guess is not name and guess.sources is not self.arrivals[target]:
                self.check.changing.add(target)
            if target in self.check.claims:
                if taken.get(number):  # it goes to a loop's argument or to its result, never to both
                    self._set(name, taken[number])
                taken[number] = self._pass_token(edge, name, target, self.check.claims[target])

    def _pass_token(self, edge: Edge, name: Name, key: object, claim: Claim) -> Token | None:
        flag = self._flag(claim if isinstance(claim, bool) else self._source(edge, claim))
        token = self._take(name, flag, edge[0], "hands on")
        joined = self.joined.setdefault(key, Token(FALSE, 0))
        if token:
            joined.parts[edge] = token
            if self.known.get(flag, flag) == TRUE:
                self._owning_edges(key).add(edge)
        return token

    def _owning_edges(self, key: object) -> set[object]:
        return self.owning.setdefault(key, set())

    def _source(self, edge: Edge, flag: Value) -> Value:
        op, successor = edge
        if edge not in self.numbers:
            self.numbers[edge] = {target: number for number, target in self.flows.passages[op][successor]}
        if flag not in self.numbers[edge]:
            raise RejectedError(op, "hands on a buffer without the flag that says who owns it")
        return op.operands[self.numbers[edge][flag]]

    def _arrive(self, value: Value, at: Block | Op) -> None:
        arrivals = self.arrivals.setdefault(value, {})
        sources = set(arrivals.values())
        if len(sources) == 1 and value not in self.check.claims and value not in self.check.changing:
            self.names[value] = sources.pop()
            return
        name = self._new(value)
        name.sources, name.join, name.owning_edges = arrivals, at, self._owning_edges(value)
        if value in self.check.claims:
            self._receive(name, value, self.check.claims[value], at).name = name

    def _receive(self, name: Name, key: object, claim: Claim, at: Block | Op) -> Token:
        token = self.joined.setdefault(key, Token(FALSE, 0))
        token.flag, token.join, token.born = self._flag(claim), at, at.start if isinstance(at, Block) else at.end
        self._set(name, token)
        return token

    def _block(self, block: Block) -> None:
        for argument in block.arguments:
            if not argument.type.is_number:
                self._arrive(argument, block)
        for memref, claim in self.check.passing_claims.get(block, ()):
            self._receive(self.names[memref], (block, self.names[memref]), claim, block)
        record = None
        for op in block.ops:
            if op.record is Note.OFFERS:
                self._offer(op, *(self.names[memref] for memref in op.operands))
            elif op.is_quiet:
                for value in op.operands:
                    if value in self.names:
                        self._use(self.names[value], op)
            elif op.record is None and op.busy and op.function is None:
                if op.fact(f.Starts):
                    self._start_task(op, self.check.task_ends[op])
                else:
                    self._op(op, record)
            record = op.record

    def _regions(self, op: Op) -> None:
        if op in self.flows.passages and op is not op.block.ops[-1]:
            self._send((op, None))
        condition = condition_of(op) if len(op.regions) == 2 else None
        flag = self._flag(condition) if condition else FALSE
        outer, outcomes = self.known.get(flag), []
        for number, region in enumerate(op.regions):
            if flag > TRUE:
                self.known[flag] = TRUE - number
            outcomes += [(self.known.get(flag), changes) for changes in self.region(region)]
        self._meet(op, flag, outcomes)
        self.known.pop(flag, None)
        if outer is not None:
            self.known[flag] = outer

    def _meet(self, op: Op, flag: Flag, outcomes: list[tuple[Flag | None, Changes]]) -> None:
        """The regions may give up tokens from outside, but only if exactly one runs and all do so."""
        for name in dict.fromkeys(name for _, changes in outcomes for name in changes):
            if name.born > op.start:
                continue
            for truth, changes in outcomes:
                if truth is not None:
                    self.known[flag] = truth
                if changes[name] if name in changes else self._owns(name):
                    raise RejectedError(op, "frees a buffer on one of its paths and not on another")
            if op.runs not in (f.Runs.ONCE, f.Runs.SEALED) and not op.fact(f.Starts):
                raise RejectedError(op, "frees a buffer from outside on each trip")
            self._set(name, None)

    # Ops.

    def _use(self, name: Name, op: Op) -> None:
        if self._owns(name) != TRUE:
            name.is_used = True
            name.unsure_uses.append(op)
        for start, used in self.outside_tasks:
            if name.born < start:
                used[name] = op

    def count_passing_as_use(self) -> None:
        """Handing a memref on is only a use if what it becomes is used."""
        used = [name for name in self.all_names if name.is_used]
        for name in used:
            fresh = dict.fromkeys(source for source in name.sources.values() if not source.is_used)
            for source in fresh:
                source.is_used = True
            used += fresh
        for name, op, target in self.handed_on:
            if self.names.get(target, name) is not name and self.names[target].is_used:
                name.unsure_uses.append(op)

    def _op(self, op: Op, record: object) -> None:
        for name in self.awaited.pop(op, ()):
            self._use(name, op)
        passed = {number for _, (number, _) in self.flows.leaving(op)} if op in self.flows.passages else ()
        for number, value in () if op.fact(f.Inspect) and len(op.facts) == 1 else enumerate(op.operands):
            if value in self.names and number not in passed:
                self._use(self.names[value], op)
        if op.regions:
            self._regions(op)
        if op.fact(f.Call):
            callee = self.check.contracts[op.callee.ordinal] if op.callee else None
            self._call(op, record.contract if isinstance(record, Receives) else callee)
        elif op.fact(f.Return):
            self._return(op, self.check.contracts[self.check.function.ordinal])
        for fact in op.facts:
            if isinstance(fact, f.Free) and op.operands[fact.operand] in self.names:
                self._free(op, self.names[op.operands[fact.operand]], record is Note.OWN_FREE)
            elif isinstance(fact, f.View) and op.operands[fact.operand].type.is_memref:
                self.names[op.results[fact.result]] = self.names[op.operands[fact.operand]]
        for result in op.results:
            if not result.type.is_number and result not in self.names:
                self._define(op, result)

    def _define(self, op: Op, result: Value) -> None:
        if result in self.flows.targets:
            self._arrive(result, op)
        elif allocate := op.fact(f.Allocate):
            self._mint(result, self._new(result), int(allocate.heap))
        else:
            self._new(result, op.operands)

    def _mint(self, value: Value, name: Name, flag: Flag) -> None:
        if value not in self.check.unmanaged:
            token = Token(flag, name.born)
            token.name = name
            self._set(name, token)

    def _free(self, op: Op, name: Name, is_own: bool) -> None:
        if is_own and self._owns(name) != TRUE:
            self.own_frees.append((op, name))
        elif (token := self._take(name, TRUE, op, "frees")) and not is_own:
            self.frees.append(Free(op, name, token))

    def _offer(self, marker: Op, giver: Name, heir: Name) -> None:
        token, formulas = self.held.get(giver), self.formulas
        if token is None:
            return
        same, old = formulas.same(giver, heir), self.held.get(heir)
        rest = Token(formulas.both(token.flag, formulas.negated(same)), marker.start, {0: token})
        rest.excluded = heir
        flag = formulas.either(old.flag if old else FALSE, formulas.both(token.flag, same))
        self._set(giver, rest)
        self._set(heir, Token(flag, marker.start, {0: token, 1: old} if old else {0: token}))

    def _call(self, op: Op, contract: Contract | None) -> None:
        arguments = op.operands[op.fact(f.Call).first : len(op.operands) - (contract.workspaces if contract else 0)]
        for result, promise in zip(op.results, contract.results if contract else (), strict=False):
            if promise.argument is not None:
                self.names[result] = self.names[arguments[promise.argument]]
            elif promise.ownership is Ownership.OWNED or (
                promise.ownership is Ownership.FLAGGED and promise.flag is None
            ):
                self._mint(result, self._new(result), TRUE)
            elif not result.type.is_number:
                others = [*arguments, *op.results[: result.number]]
                name, flag = self._new(result, others), FALSE
                if promise.flag is not None:
                    flag = self._flag(op.results[promise.flag])
                elif promise.ownership is Ownership.COMPARED:
                    flag = TRUE
                    for other in (self.names[value] for value in others if value.type.is_memref):
                        flag = self.formulas.both(flag, self.formulas.negated(self.formulas.same(name, other)))
                self._mint(result, name, flag)

    def _return(self, op: Op, contract: Contract) -> None:
        arguments = self.check.function.blocks[0].arguments
        workspaces = {self.names[value] for value in arguments[len(arguments) - contract.workspaces :]}
        for value, promise in zip(op.operands, contract.results, strict=False):
            name = self.names.get(value)
            if name is None:
                continue
            if workspaces and not workspaces.isdisjoint(_lenders(name)):
                raise RejectedError(op, "returns a buffer that lies in the workspace")
            if promise.argument is not None:
                argument = self.names[arguments[promise.argument]]
                if any(lender is not argument and not lender.sources for lender in _lenders(name)):
                    raise RejectedError(op, f"does not return argument {promise.argument}, as its callers take it to")
            elif promise.ownership is Ownership.OWNED:
                self._take(name, TRUE, op, "gives its caller")
            elif promise.flag is not None:
                self._take(name, self._flag(op.operands[promise.flag]), op, "gives its caller")
            elif promise.ownership is not Ownership.BORROWED:
                self._set(name, None)

    def _start_task(self, op: Op, end: Op | None) -> None:
        used: dict[Name, Op] = {}
        self.outside_tasks.append((op.start, used))
        self._op(op, None)
        self.outside_tasks.pop()
        for name, user in used.items():
            if end and lasts_until(name.block, end):
                self.awaited.setdefault(end, {})[name] = user
            elif any(self.held.get(lender) for lender in _lenders(name)):
                raise RejectedError(user, "uses a buffer that may be freed before its task has ended")


def _lenders(name: Name) -> list[Name]:
    seen = {name}
    for known in (found := [name]):
        fresh = [source for source in known.sources.values() if source not in seen]
        seen.update(fresh)
        found += fresh
    return found


def _flags(changes: Changes) -> dict[Name, Flag]:
    return {name: token.flag if token else FALSE for name, token in changes.items()}


def _maker(name: Name, block: Block) -> Op:
    return next((op for op in name.block.ops if op.end == name.born), block.ops[-1])
