"""Which tensors' elements are needed, and until when."""

from collections.abc import Iterator

from ..program.functions import Function, Step
from ..program.graph import Use, Value
from ..program.positions import horizon


def tensors(function: Function) -> Iterator[Value]:
    for step, item in function.steps:
        values = item.arguments if step is Step.BLOCK else item.results if step <= Step.ENTER else ()
        for value in values:
            if value.type.is_tensor:
                yield value


def needs(use: Use) -> bool:
    """Whether the operand's elements matter to this use. The targets of one slot are needed together."""
    return use.reads or (use.keeps and use.result is not None and use.result.needed)


def find_liveness(values: list[Value], remade: set[Use]) -> None:
    """Set `needed` and `last`. The `remade` uses make their own elements, so they need nothing."""
    pending = []
    for value in values:
        value.needed = any(use.reads and use not in remade for use in value.uses)
        if value.needed:
            pending.append(value)
    while pending:
        value = pending.pop()
        if value.slot:
            feeds = [use.value for use in value.slot.sources if use not in remade] + value.slot.targets
        elif value.op:
            feeds = [u.value for u in value.op.uses if u.keeps and u.result is value and u not in remade]
        else:
            continue
        for source in feeds:
            if not source.needed:
                source.needed = True
                pending.append(source)
    for value in reversed(values):
        last, written_at, defined_at = -1, -1, value.position
        for use in value.uses:
            if needs(use) and use not in remade:
                last = max(last, horizon(use.op, defined_at))
                if use.writes or (use.slot and (use.slot.carried or use.slot.shared)):
                    written_at = use.op.start
                elif use.slot and use.result:
                    written_at = max(written_at, use.result.written_at)
        value.last, value.written_at = last, written_at
