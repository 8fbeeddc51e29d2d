"""Which tensors' elements are needed, and until when.

%t = linalg.fill ...                        not needed: nothing reads what it holds
%u = linalg.add ins(%a, %b) outs(%t)        needed up to the view, which keeps its elements
%s = tensor.extract_slice %u[0] [4] [1]     needed up to the return
return %s
"""

from collections.abc import Set

from ..program.functions import Function, Step
from ..program.graph import Use, Value
from ..program.positions import horizon
from ..sizes.boxes import Slice, covers


def tensors(function: Function) -> list[Value]:
    block, enter = Step.BLOCK, Step.ENTER
    return [
        value
        for step, item in function.steps
        for value in (item.results if step <= enter else item.arguments if step is block else ())
        if value.type.is_tensor
    ]


def _keeps_some(use: Use) -> bool:
    """An insert into the whole of a tensor keeps nothing of it."""
    return use.keeps and not (use.writes and isinstance(use.part, Slice) and covers(use.part, use.value.sizes))


class Liveness:
    def __init__(self, function: Function, remade: Set[Use]) -> None:
        """The `remade` uses make their own elements, so they need nothing of their operands."""
        self.values, self._remade = tensors(function), remade
        self.needed = self._find_needed()
        self.last: dict[Value, int] = {}  # the last position at which a tensor is needed, or -1
        self.updated_at: dict[Value, int] = {}  # the last at which an op updates it, or what it becomes after a branch
        for value in reversed(self.values):
            self._measure(value)

    def needs(self, use: Use) -> bool:
        """Whether the operand's elements matter to this use."""
        return use.reads or (use.result in self.needed and _keeps_some(use))

    def _find_needed(self) -> set[Value]:
        remade = self._remade
        needed = {value for value in self.values for use in value.uses if use.reads and use not in remade}
        pending = list(needed)
        for value in pending:
            # The tensors whose elements live on in this one are needed too. The targets of one slot go together.
            slot = value.slot
            for use in slot.sources if slot else value.op.uses if value.op else ():
                if (
                    (slot or (use.result is value and _keeps_some(use)))
                    and use.value not in needed
                    and use not in remade
                ):
                    needed.add(use.value)
                    pending.append(use.value)
            if slot:
                pending += (others := set(slot.targets) - needed)
                needed |= others
        return needed

    def _measure(self, value: Value) -> None:
        last = -1
        for use in value.uses:
            if self.needs(use) and use not in self._remade:
                op = use.op
                until = horizon(op, value.position) if op.block.loops else op.start
                last = until if until > last else last
                if use.writes or (use.slot and (use.slot.carried or use.slot.shared)):
                    self.updated_at[value] = op.start
                elif use.slot and use.result in self.updated_at:
                    self.updated_at[value] = max(self.updated_at.get(value, -1), self.updated_at[use.result])
        self.last[value] = last
