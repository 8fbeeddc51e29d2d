"""What the input says of its tensors, worked out from the facts of its ops."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property
from typing import Any

from ..program import facts as f
from ..program.functions import Function
from ..program.graph import Op, Value
from ..program.reach import spread
from ..program.summary import Summary
from ..sizes.boxes import covers
from .flows import Flows

Graph = dict[Value, list[Value]]
_READS = (f.Read, f.Insert, f.Publish, f.Store, f.Expose)


class Meaning:
    """`needed` tensors have elements that some op reads. `undefined` ones have none that could be wrong.

    `lent` tensors descend from memory that the program lets us update. `exposed` memrefs show a tensor's buffer.
    """

    def __init__(self, function: Function, calls: Mapping[Op, Summary], showing: Container[Value]) -> None:
        """`showing` has the memrefs from calls that may show an operand."""
        self.flows, self._calls = Flows(function), calls
        self._ops = [op for op in self.flows.ops if not op.opaque]
        self.uniform: dict[Value, Any] = {op.results[fact.result]: fact.scalar for op, fact in self._facts(f.Uniform)}
        self.views: set[Value] = set()  # of tensors
        self._becomes: Graph = {}  # the same elements in the same buffer: views, choices and flows
        self._find_becomings()
        self.undefined = self._find_undefined()
        self.lent = self._find_lent()
        self._exposures = self._find_exposures(showing)
        self.exposed = _reached([memref for memref, _ in self._exposures], self._becomes)
        self.exposed_to_writes = _reached([memref for memref, writes in self._exposures if writes], self._becomes)

    def exposed_apart_from(self, is_in_memory: Callable[[Value], bool]) -> set[Value]:
        """The exposed memrefs that never show a tensor which lies in the program's own memory."""
        shown = [memref for memref, _ in self._exposures if is_in_memory(memref)]
        return self.exposed - _reached(shown, self._becomes)

    def _facts(self, kind: type[Any]) -> list[tuple[Op, Any]]:
        return [(op, fact) for op in self._ops if op.fact(kind) for fact in op.facts if type(fact) is kind]

    def _summarised(self) -> list[tuple[Op, Summary]]:
        return [(op, self._calls[op]) for op in self._ops if op in self._calls] if self._calls else []

    def _find_becomings(self) -> None:
        becomes = self._becomes
        for op in self.flows.ops if self.flows.passages else ():
            for _, number, target in self.flows.leaving(op):
                becomes.setdefault(op.operands[number], []).append(target)
        for op, view in self._facts(f.View):
            source, result = op.operands[view.operand], op.results[view.result]
            becomes.setdefault(source, []).append(result)
            if source.type.is_tensor:
                self.views.add(result)
            if source in self.uniform:
                self.uniform[result] = self.uniform[source]
        for op, choice in self._facts(f.Choose):
            for number in choice.operands:
                becomes.setdefault(op.operands[number], []).append(op.results[choice.result])

    def _find_undefined(self) -> set[Value]:
        """What only undefined tensors become."""
        made = [op.results[fact.result] for op, fact in self._facts(f.Undefined)]
        blank = _reached(made, self._becomes)
        if not blank:
            return blank
        mixed = [
            to for source, targets in self._becomes.items() if source not in blank for to in targets if to in blank
        ]
        filled = [v for op in self.flows.passages if op.regions and op.runs is f.Runs.IN_PARALLEL for v in op.results]
        return blank - _reached(mixed + filled, self._becomes)

    def _find_lent(self) -> set[Value]:
        lenders = [op.results[fact.result] for op, fact in self._facts(f.Borrow) if fact.writable and fact.exclusive]
        if not lenders:
            return set()
        updates: Graph = {}
        for op, fact in self._facts(f.Update) + self._facts(f.Overwrite):
            if fact.result is not None:
                updates.setdefault(op.operands[fact.operand], []).append(op.results[fact.result])
        for call, summary in self._summarised():
            for value in _among(call, summary.writes):
                updates.setdefault(value, []).extend(call.results)
        return set(spread(lenders, lambda value: (*self._becomes.get(value, ()), *updates.get(value, ()))))

    def _find_exposures(self, showing: Container[Value]) -> list[tuple[Value, bool]]:
        """Each memref that shows a tensor's buffer, and whether it may be written."""
        shown = [
            (result, fact.writes)
            for op, fact in self._facts(f.Expose)
            for result in op.results
            if op.operands[fact.operand].type.is_tensor and result.type.is_memref
        ]
        for call, summary in self._summarised():
            writes = bool(summary.exposes and _among(call, summary.exposes & summary.writes))
            shown += [(result, writes) for result in call.results if result in showing]
        return shown

    @cached_property
    def needed(self) -> set[Value]:
        feeds: Graph = {}
        for source, targets in self._becomes.items():
            for target in targets:
                feeds.setdefault(target, []).append(source)
        for op in self.flows.ops:
            for fact in op.facts if op.fact(f.Update) else ():
                if type(fact) is f.Update and fact.result is not None and _keeps_elements(op, fact):
                    feeds.setdefault(op.results[fact.result], []).append(op.operands[fact.operand])
        return _reached([value for op in self.flows.ops for value in self._read_by(op)], feeds)

    def _read_by(self, op: Op) -> Sequence[Value]:
        if op.opaque or op.fact(f.Return):
            return op.operands
        numbers: list[int] = []
        for fact in op.facts:
            if isinstance(fact, _READS) or (isinstance(fact, f.Update) and fact.reads and fact.part is None):
                numbers.append(fact.operand)
            elif isinstance(fact, f.Elementwise):
                numbers += fact.operands
            elif isinstance(fact, f.Call):
                reads = self._calls[op].reads if op in self._calls else -1
                numbers += [n for n in range(fact.first, len(op.operands)) if reads >> (n - fact.first) & 1]
        return [op.operands[number] for number in numbers]


def _among(call: Op, mask: int) -> list[Value]:
    """The arguments that have a bit in the mask, but for memrefs."""
    arguments = call.operands[call.fact(f.Call).first :]
    return [value for number, value in enumerate(arguments) if mask >> number & 1 and not value.type.is_memref]


def _keeps_elements(op: Op, fact: f.Update) -> bool:
    """An insert into the whole of a tensor leaves nothing of it."""
    return op.has_tensors and not (fact.part and covers(fact.part, op.operands[fact.operand].sizes))


def _reached(starts: list[Value], graph: Graph) -> set[Value]:
    found = set(starts)
    found.update(spread(found & graph.keys(), lambda value: graph.get(value, ())))
    return found
