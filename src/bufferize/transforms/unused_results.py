"""Drops the results of a structured op that nothing uses, with their destinations and their share of its body.

    %max, %where = linalg.generic ins(%x) outs(%low, %zero)         %max = linalg.generic ins(%x) outs(%low)
    (only %max is used)

PyTorch's softmax finds each maximum in this way. Without the position, the loop is one that LLVM can vectorise.
The op is changed in the `Program` too, because reading all of that again would cost more than the rest of this.
"""

from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from ..ir.builder import Builder
from ..ir.surgery import rebuild
from ..program.facts import Call, Indexes, Loops
from ..program.graph import Block, Op, Value
from .purity import Purity

T = TypeVar("T")


def drop_unused_results(purity: Purity, b: Builder, describe_again: Callable[[Op], None]) -> list[Op]:
    """Gives the ops that it erased from bodies."""
    erased: list[Op] = []
    for op in purity.ops:
        if len(op.results) > 1 and op.fact(Loops) and op.model and (unused := _unused(op)) and purity.holds(op):
            first = len(op.operands) - len(op.results)
            outputs, needed = _droppable(op, {first + number for number in unused})
            if outputs and _keeps_its_bounds(op, outputs) and (changed := op.model.without_outputs(op, outputs, b)):
                erased += _narrow_body(op.body, outputs, first, needed, b)
                _narrow(op, outputs, first, changed, b)
                describe_again(op)
    return erased


def _unused(op: Op) -> list[int]:
    """None count where all are unused, since the whole op goes then."""
    found = [result.number for result in op.results if next(iter(result.mlir.uses), None) is None]
    is_plain = len(op.regions) == 1 and not any(inner.regions or inner.fact(Call) for inner in op.body.ops)
    return found if is_plain and len(found) < len(op.results) else []


def _droppable(op: Op, unused: set[int]) -> tuple[set[int], set[Value]]:
    """The outputs whose old elements no other needs, and the values of the body that those others do need."""
    body, first = op.body, len(op.operands) - len(op.results)
    yielded = dict(enumerate(body.ops[-1].operands, first))
    pending, needed = [value for number, value in yielded.items() if number not in unused], set()
    while pending:
        if (value := pending.pop()) not in needed and value.block is body:
            needed.add(value)
            pending += value.op.operands if value.op else [yielded.get(value.number, value)]
    return {number for number in unused if body.arguments[number] not in needed}, needed


def _keeps_its_bounds(op: Op, outputs: Container[int]) -> bool:
    """Each loop takes its length from an operand that follows it plainly."""
    kept = (fact.axes for fact in op.facts if isinstance(fact, Indexes) and fact.operand not in outputs)
    return {axis for axes in kept for axis in axes if isinstance(axis, int)} == set(range(len(op.fact(Loops).parallel)))


def _without(items: Sequence[T], outputs: Container[int], first: int = 0) -> tuple[T, ...]:
    return tuple(item for number, item in enumerate(items, first) if number not in outputs)


def _narrow_body(body: Block, outputs: set[int], first: int, needed: set[Value], b: Builder) -> list[Op]:
    *ops, end = body.ops
    end.operands = _without(end.operands, outputs, first)
    b.before(old := end.mlir)
    end.mlir = rebuild(b, old, [value.mlir for value in end.operands], [])
    old.erase()
    body.ops = [*(op for op in ops if not needed.isdisjoint(op.results)), end]
    erased = [op for op in reversed(ops) if needed.isdisjoint(op.results)]
    for op in erased:
        op.mlir.erase()
    for number in sorted(outputs, reverse=True):
        body.mlir.erase_argument(number)
    body.arguments = _renumbered(_without(body.arguments, outputs))
    return erased


def _narrow(op: Op, outputs: set[int], first: int, attributes: dict[str, object], b: Builder) -> None:
    old = op.mlir
    op.operands, op.results = _without(op.operands, outputs), _renumbered(_without(op.results, outputs, first))
    b.before(old)
    op.mlir = rebuild(b, old, [v.mlir for v in op.operands], [v.type.mlir for v in op.results], **attributes)
    op.body.mlir = op.mlir.regions[0].blocks[0]
    for value, new in zip(op.results, op.mlir.results, strict=True):
        value.mlir.replace_all_uses_with(new)
        value.mlir = new
    old.erase()


def _renumbered(values: tuple[Value, ...]) -> tuple[Value, ...]:
    for number, value in enumerate(values):
        value.number = number
    return values
