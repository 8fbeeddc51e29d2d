"""What the input says of its tensors, worked out from the facts of its ops."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..program import facts as f
from ..program.functions import Function
from ..program.graph import Op, Value
from ..program.summary import Summary
from ..sizes.boxes import covers
from .flows import Flows

Graph = dict[Value, list[Value]]


class Meaning:
    """`needed` tensors have elements that some op reads. `undefined` ones have none that could be wrong.

    `lent` tensors descend from memory that the program lets us update. `exposed` memrefs show a tensor's buffer.
    """

    def __init__(self, function: Function, calls: Mapping[Op, Summary]) -> None:
        self.flows, self._calls = Flows(function), calls
        self.uniform: dict[Value, Any] = {}
        self.views: set[Value] = set()  # of tensors
        self._becomes: Graph = {}  # the same elements in the same buffer: views, choices and flows
        self._updates: Graph = {}
        self._read: list[Value] = []
        self._blank: list[Value] = []
        self._lenders: list[Value] = []
        self._exposures: list[tuple[Value, bool]] = []
        for op in self.flows.ops:
            self._study(op)
        self.undefined = self._find_undefined()
        self.needed = self._find_needed() if self.flows.targets else set()
        self.lent = _reached(self._lenders, self._becomes, self._updates)
        self.exposed = _reached((memref for memref, _ in self._exposures), self._becomes)
        self.exposed_to_writes = _reached((memref for memref, writes in self._exposures if writes), self._becomes)

    def exposed_apart_from(self, is_in_memory: Callable[[Value], bool]) -> set[Value]:
        """The exposed memrefs that never show a tensor which lies in the program's own memory."""
        shown = (memref for memref, _ in self._exposures if is_in_memory(memref))
        return self.exposed - _reached(shown, self._becomes)

    def _study(self, op: Op) -> None:
        if op in self.flows.passages:
            for _, (number, target) in self.flows.leaving(op):
                self._becomes.setdefault(op.operands[number], []).append(target)
        if op.opaque:
            self._read += op.operands
            return
        for fact in op.facts:
            if study := _STUDIES.get(type(fact)):
                study(self, op, fact)

    def _view(self, op: Op, fact: f.View) -> None:
        source, result = op.operands[fact.operand], op.results[fact.result]
        self._becomes.setdefault(source, []).append(result)
        if source.type.is_tensor:
            self.views.add(result)
        if source in self.uniform:
            self.uniform[result] = self.uniform[source]

    def _choose(self, op: Op, fact: f.Choose) -> None:
        self.flows.targets.add(op.results[fact.result])
        for number in fact.operands:
            self._becomes.setdefault(op.operands[number], []).append(op.results[fact.result])

    def _write(self, op: Op, fact: f.Update | f.Overwrite) -> None:
        if fact.result is not None:
            self._updates.setdefault(op.operands[fact.operand], []).append(op.results[fact.result])
        if isinstance(fact, f.Update) and fact.reads and fact.part is None:
            self._read.append(op.operands[fact.operand])

    def _reads(self, op: Op, fact: f.Read | f.Insert | f.Publish | f.Store) -> None:
        self._read.append(op.operands[fact.operand])

    def _elementwise(self, op: Op, fact: f.Elementwise) -> None:
        self._read += [op.operands[number] for number in fact.operands]

    def _return(self, op: Op, fact: f.Return) -> None:
        self._read += op.operands

    def _call(self, op: Op, fact: f.Call) -> None:
        summary = self._calls.get(op)
        memrefs = [result for result in op.results if result.type.is_memref]
        for number, value in enumerate(op.operands[fact.first :]):
            if summary is None or summary.reads >> number & 1:
                self._read.append(value)
            if value.type.is_memref:
                continue
            self._updates.setdefault(value, []).extend(op.results if summary and summary.writes >> number & 1 else ())
            if summary and summary.exposes >> number & 1:
                self._exposures += [(memref, bool(summary.writes >> number & 1)) for memref in memrefs]

    def _expose(self, op: Op, fact: f.Expose) -> None:
        if op.operands[fact.operand].type.is_tensor:
            self._read.append(op.operands[fact.operand])
            self._exposures += [(result, fact.writes) for result in op.results if result.type.is_memref]

    def _borrow(self, op: Op, fact: f.Borrow) -> None:
        if fact.writable and fact.exclusive:
            self._lenders.append(op.results[fact.result])

    def _uniform(self, op: Op, fact: f.Uniform) -> None:
        self.uniform[op.results[fact.result]] = fact.scalar

    def _undefined(self, op: Op, fact: f.Undefined) -> None:
        self._blank.append(op.results[fact.result])

    def _find_undefined(self) -> set[Value]:
        """What only undefined tensors become."""
        blank = _reached(self._blank, self._becomes)
        mixed = [
            to for source, targets in self._becomes.items() if source not in blank for to in targets if to in blank
        ]
        filled = [
            op.results[position]
            for op in self.flows.ops
            if op.regions and op.runs is f.Runs.IN_PARALLEL and op in self.flows.passages
            for position in range(len(op.results))
        ]
        return blank - _reached(mixed + filled, self._becomes)

    def _find_needed(self) -> set[Value]:
        feeds: Graph = {}
        for source, targets in self._becomes.items():
            for target in targets:
                feeds.setdefault(target, []).append(source)
        for op in self.flows.ops:
            for fact in op.facts:
                if isinstance(fact, f.Update) and fact.result is not None and _keeps_elements(op, fact):
                    feeds.setdefault(op.results[fact.result], []).append(op.operands[fact.operand])
        return _reached(self._read, feeds)


def _keeps_elements(op: Op, fact: f.Update) -> bool:
    """An insert into the whole of a tensor leaves nothing of it."""
    return op.has_tensors and not (fact.part and covers(fact.part, op.operands[fact.operand].sizes))


def _reached(starts: Iterable[Value], *graphs: Graph) -> set[Value]:
    found = set(pending := list(starts))
    while pending:
        value = pending.pop()
        for graph in graphs:
            for other in graph.get(value, ()):
                if other not in found:
                    found.add(other)
                    pending.append(other)
    return found


_STUDIES: dict[type[Any], Any] = {
    **dict.fromkeys([f.Read, f.Insert, f.Publish, f.Store], Meaning._reads),
    f.View: Meaning._view,
    f.Choose: Meaning._choose,
    f.Update: Meaning._write,
    f.Overwrite: Meaning._write,
    f.Elementwise: Meaning._elementwise,
    f.Return: Meaning._return,
    f.Call: Meaning._call,
    f.Expose: Meaning._expose,
    f.Borrow: Meaning._borrow,
    f.Uniform: Meaning._uniform,
    f.Undefined: Meaning._undefined,
}
