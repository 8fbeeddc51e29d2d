"""Reads from a callee's body which of its arguments a memref result may lie in.

func.func private @f(%a, %b, %c: i1) -> memref {
  %new = memref.alloc
  %r = arith.select %c, %a, %new            the result may be %a, and is never %b
  return %r
}
"""

from collections.abc import Sequence

from ..program.facts import Allocate, Borrow, Call, Choose, View
from ..program.functions import Function
from ..program.graph import Value
from ..program.reach import spread
from .flows import Flows

Result = tuple[Function, int]
_GLOBAL = -1  # in the place of an argument's number


class Lenders:
    """It starts from none, and adds arguments until every recursion agrees."""

    def __init__(self) -> None:
        self._found: dict[Result, set[int]] = {}
        self._askers: dict[Result, set[Result]] = {}
        self._pending: list[Result] = []
        self._sources: dict[Function, dict[Value, list[Value]]] = {}

    def of(self, memref: Value) -> Sequence[Value] | None:
        """For the result of a call or a view of one, those of the call's operands. None for any other memref."""
        while memref.op and memref.op.fact(View):
            memref = memref.op.operands[0]
        if not (memref.op and memref.op.fact(Call)):
            return None
        self._passed(memref, None)
        while self._pending:
            self._study(self._pending.pop())
        return self._passed(memref, None)

    def may_be_new(self, memref: Value) -> bool:
        """Whether it is the result of a call, and no body shows that it may be an operand or a global."""
        call = memref.op
        if call is None or not (call.callee and call.callee.blocks):
            return call is not None and bool(call.fact(Call))
        return not self.of(memref) and not self._is_global(memref)

    def _is_global(self, value: Value) -> bool:
        op = value.op
        if op and op.callee:
            return _GLOBAL in self._found.get((op.callee, value.number), ())
        return op is not None and bool(op.fact(Borrow))

    def _passed(self, result: Value, asker: Result | None) -> Sequence[Value]:
        call = result.op
        assert call is not None
        if not (call.callee and call.callee.blocks):
            return call.operands
        if (key := (call.callee, result.number)) not in self._found:
            self._found[key], self._askers[key] = set(), set()
            self._pending.append(key)
        if asker:
            self._askers[key].add(asker)
        return [call.operands[call.fact(Call).first + number] for number in sorted(self._found[key] - {_GLOBAL})]

    def _study(self, key: Result) -> None:
        function, number = key
        reached = spread([op.operands[number] for op in function.returns], lambda value: self._origins(value, key))
        found = {value.number for value in reached if value.op is None and value.block is function.blocks[0]}
        found |= {_GLOBAL for value in reached if self._is_global(value)}
        if not found <= self._found[key]:
            self._found[key] |= found
            self._pending += self._askers[key]

    def _origins(self, value: Value, key: Result) -> Sequence[Value]:
        op, entry = value.op, key[0].blocks[0]
        if not value.type.is_memref or (op is None and value.block is entry):
            return ()
        if sources := self._sources_in(key[0]).get(value):
            return sources
        if op and op.fact(Call):
            return self._passed(value, key)
        if op and (op.fact(Allocate) or op.fact(Borrow)):
            return ()
        return op.operands if op and (op.fact(View) or op.fact(Choose) or op.record) else entry.arguments

    def _sources_in(self, function: Function) -> dict[Value, list[Value]]:
        if function not in self._sources:
            function.number()
            sources = self._sources[function] = {}
            for op, passages in Flows(function).passages.items():
                for _, number, target in passages:
                    sources.setdefault(target, []).append(op.operands[number])
        return self._sources[function]
