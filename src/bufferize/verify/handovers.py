"""Checks the tokens that travel along the edges of control flow.

    scf.yield %a, true                  a must hold a token exactly where the flag is set, and gives it up
    ...
    %r, %owned = scf.if ...
    Holds %r, %owned                    the witness claims this, so r holds a token exactly where %owned is set

A claim is never trusted: it is demanded of every edge that leads to it.
"""

from __future__ import annotations

from collections.abc import Iterable

from ..program.graph import Block, Op, Value
from ..witness import Holds, Note
from .custody import Custody
from .flows import Edge, Flows
from .formulas import FALSE, TRUE
from .rejection import RejectedError
from .tokens import Name, Names, Token, with_sources

Claim = bool | Value  # whether an arriving memref is owned, or the flag that says so


class Claims:
    """What the markers of one function say about ownership."""

    def __init__(self, ops: Iterable[Op]) -> None:
        self.arriving: dict[Value, Claim] = {}  # for arguments and results
        self.passing: dict[Block, list[tuple[Value, Claim]]] = {}  # for older memrefs, where branches meet
        self.unmanaged: set[Value] = set()
        for op in ops:
            if isinstance(op.record, Holds):
                self._note(op, op.record)
            elif op.record is Note.UNMANAGED:
                self.unmanaged.update(op.operands)

    def _note(self, marker: Op, record: Holds) -> None:
        memref, claim = marker.operands[0], marker.operands[1] if record.owned is None else record.owned
        if memref.block is marker.block:
            self.arriving[memref] = claim
        else:
            self.passing.setdefault(marker.block, []).append((memref, claim))


class Handovers:
    """`changing` has the arguments of loops that do not stay in one allocation. The walk adds those that it finds."""

    def __init__(self, flows: Flows, claims: Claims, names: Names, custody: Custody, changing: set[Value]) -> None:
        self.flows, self.claims, self.names, self.custody, self.changing = flows, claims, names, custody, changing
        self._arrivals: dict[Value, dict[object, Name]] = {}  # for each target, the name on each edge
        self._tokens: dict[object, Token] = {}  # by the memref that arrives
        self._owning_edges: dict[object, dict[object, None]] = {}  # by the same, the edges that surely bring a token
        self._operands: tuple[Edge | None, dict[Value, int]] = None, {}  # which becomes each target on the last edge
        self._unsure: list[tuple[Name, Op, Value]] = []  # names that go to a target without being sure of a token

    def send(self, edge: Edge) -> None:
        op = edge[0]
        taken: dict[int, Token | None] = {}  # by operand
        for _, number, target in self.flows.along(edge):
            if (name := self.names.of.get(op.operands[number])) is None:
                continue
            self._note_arrival(edge, name, target)
            if self.custody.owns(name) != TRUE and number not in taken:
                self._unsure.append((name, op, target))
            if target in self.claims.arriving:
                if taken.get(number):  # it goes to a loop's argument or to its result, never to both
                    self.custody.set(name, taken[number])
                token = self._pass_token(edge, name, target, self.claims.arriving[target])
                if taken.setdefault(number, token) is not token:
                    raise RejectedError(op, "hands on a buffer that only one of the next trip and the result owns")

    def jump(self, edge: Edge, successor: Block) -> None:
        self.send(edge)
        for memref, claim in self.claims.passing.get(successor, ()):
            name = self.names.of[memref]
            self._pass_token(edge, name, (successor, name), claim)

    def enter(self, block: Block) -> None:
        for argument in block.arguments:
            if not argument.type.is_number:
                self.arrive(argument, block)
        for memref, claim in self.claims.passing.get(block, ()):
            name = self.names.of[memref]
            self._receive(name, (block, name), claim, block)

    def arrive(self, target: Value, at: Block | Op) -> None:
        arrivals = self._arrivals.setdefault(target, {})
        sources = set(arrivals.values())
        is_unchanged = len(sources) == 1 and target not in self.claims.arriving and target not in self.changing
        if is_unchanged and _is_in_scope(next(iter(sources)), target):
            self.names.of[target] = sources.pop()
            return
        name = self.names.new(target)
        name.sources, name.join, name.owning_edges = arrivals, at, self._owning_edges.setdefault(target, {})
        if target in self.claims.arriving:
            self._receive(name, target, self.claims.arriving[target], at).name = name

    def count_as_uses(self) -> None:
        """After the walk. Handing a memref on is only a use if what it becomes is used."""
        used = with_sources(name for name in self.names.all if name.unsure_uses)
        for name, op, target in self._unsure:
            becomes = self.names.of.get(target, name)
            if becomes is not name and becomes in used:
                name.unsure_uses.append(op)

    def _note_arrival(self, edge: Edge, name: Name, target: Value) -> None:
        """A loop's argument is first taken to be the name that it starts as. A back edge may disprove that."""
        arrivals = self._arrivals.setdefault(target, {})
        arrivals[edge] = name
        guess = self.names.of.get(target)
        if guess and guess is not name and guess.sources is not arrivals:
            self.changing.add(target)

    def _pass_token(self, edge: Edge, name: Name, key: object, claim: Claim) -> Token | None:
        flag = self.custody.formulas.of(claim if isinstance(claim, bool) else self._flag_on(edge, claim))
        token = self.custody.take(name, flag, edge[0], "hands on")
        if token:
            self._token(key).parts[edge] = token
            if self.custody.simplified(flag) == TRUE:
                self._owning_edges.setdefault(key, {})[edge] = None
        return token

    def _flag_on(self, edge: Edge, flag: Value) -> Value:
        if self._operands[0] != edge:
            self._operands = edge, {target: number for _, number, target in self.flows.along(edge)}
        if (number := self._operands[1].get(flag)) is None:
            raise RejectedError(edge[0], "hands on a buffer without the flag that says who owns it")
        return edge[0].operands[number]

    def _token(self, key: object) -> Token:
        return self._tokens.get(key) or self._tokens.setdefault(key, Token(FALSE, 0, {}))

    def _receive(self, name: Name, key: object, claim: Claim, at: Block | Op) -> Token:
        token = self._token(key)
        token.flag, token.join = self.custody.formulas.of(claim), at
        token.born = at.start if isinstance(at, Block) else at.end
        self.custody.set(name, token)
        return token


def _is_in_scope(name: Name, at: Value) -> bool:
    """A name ends with its region, so what leaves the region needs a new one."""
    region = name.block.region
    return region[0].start <= at.position <= region[-1].end and not (at.op and at.op is name.block.op)
