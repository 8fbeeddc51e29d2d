"""Which tensors' elements are needed, and until when.

%t = linalg.fill ...                        not needed: nothing reads what it holds
%u = linalg.add ins(%a, %b) outs(%t)        needed up to the view, which keeps its elements
%s = tensor.extract_slice %u[0] [4] [1]     needed up to the return
return %s
"""

from collections.abc import Iterable, Iterator, Set

from ..program.functions import Function, Step
from ..program.graph import Use, Value
from ..program.positions import horizon


def tensors(function: Function) -> Iterator[Value]:
    for step, item in function.steps:
        values = item.arguments if step is Step.BLOCK else item.results if step <= Step.ENTER else ()
        for value in values:
            if value.type.is_tensor:
                yield value


class Liveness:
    def __init__(self, function: Function, remade: Set[Use]) -> None:
        """The `remade` uses make their own elements, so they need nothing of their operands."""
        self.values, self._remade = list(tensors(function)), remade
        self.needed = self._find_needed()
        self.last: dict[Value, int] = {}  # the last position at which a tensor is needed, or -1
        self.updated_at: dict[Value, int] = {}  # the last at which an op updates it, or what it becomes after a branch
        for value in reversed(self.values):
            self._measure(value)

    def needs(self, use: Use) -> bool:
        """Whether the operand's elements matter to this use."""
        return use.reads or (use.keeps and use.result in self.needed)

    def _find_needed(self) -> set[Value]:
        remade = self._remade
        pending = [value for value in self.values if any(use.reads and use not in remade for use in value.uses)]
        needed = set(pending)
        while pending:
            for source in self._kept_in(pending.pop()):
                if source not in needed:
                    needed.add(source)
                    pending.append(source)
        return needed

    def _kept_in(self, value: Value) -> Iterable[Value]:
        """The tensors whose elements live on in this one. The targets of one slot are needed together."""
        if value.slot:
            return [use.value for use in value.slot.sources if use not in self._remade] + value.slot.targets
        uses = value.op.uses if value.op else ()
        return [use.value for use in uses if use.keeps and use.result is value and use not in self._remade]

    def _measure(self, value: Value) -> None:
        last, defined_at = -1, value.position
        for use in value.uses:
            if self.needs(use) and use not in self._remade:
                last = max(last, horizon(use.op, defined_at))
                if use.writes or (use.slot and (use.slot.carried or use.slot.shared)):
                    self.updated_at[value] = use.op.start
                elif use.slot and use.result in self.updated_at:
                    self.updated_at[value] = max(self.updated_at.get(value, -1), self.updated_at[use.result])
        self.last[value] = last
