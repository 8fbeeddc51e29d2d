"""Finds the bytes that a plan moves other than by its own copies: all that is written by ops that compute nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from ..plan import Fill, FunctionPlan
from ..program.facts import Affine, Axes, Borrow, Create, Indexes, Insert, Passes, Uniform, View
from ..program.functions import Step
from ..program.graph import Op, Value

KINDS = {"copy": "copies", "transpose": "transposes", "broadcast": "broadcasts", "fill": "fills"}


class IdleWrite(NamedTuple):
    """`op` writes `bytes` of `value`, which is None for a dynamic shape."""

    kind: str
    op: Op
    value: Value
    bytes: int | None


def idle_writes(plan: FunctionPlan) -> Iterator[IdleWrite]:
    for action in plan.actions.transfers():
        if isinstance(action, Fill):
            yield IdleWrite("fill", action.op, action.value, action.value.type.bytes)
    dropped = plan.source.recipes.dropped
    for step, op in plan.source.function.steps:
        if step <= Step.ENTER and op.has_tensors and not op.opaque and op not in dropped and (write := _write_of(op)):
            yield write


def _write_of(op: Op) -> IdleWrite | None:
    if op.fact(View) or op.fact(Borrow):
        return None
    if op.fact(Insert):  # what it inserts is an action of the plan, or was computed in place
        return _border(op)
    if not (fact := op.fact(Uniform) or op.fact(Passes)):
        return None
    result = op.results[fact.result]
    return IdleWrite("fill" if isinstance(fact, Uniform) else _rearrangement(op, fact), op, result, result.type.bytes)


def _border(op: Op) -> IdleWrite | None:
    """The rest of a new tensor that one operand is put into, as by a pad, unless a region computes it."""
    first, *others = (fact for fact in op.facts if isinstance(fact, Insert))
    if others or first.part is None or not op.fact(Create):
        return None
    result, inner = op.results[first.result], op.operands[first.operand].type.bytes
    if tuple(first.part.sizes) == tuple(result.sizes) or (op.regions and any(o.operands for o in op.body.ops[:-1])):
        return None
    whole = result.type.bytes
    return IdleWrite("fill", op, result, None if whole is None or inner is None else whole - inner)


def _rearrangement(op: Op, passes: Passes) -> str:
    axes = {fact.operand: fact.axes for fact in op.facts if isinstance(fact, Indexes)}
    if passes.operand not in axes:
        return "copy"
    result = op.results[passes.result]
    identity = tuple(range(len(result.type.shape or ())))
    output = next((axes.get(use.number, identity) for use in op.uses if use.writes and use.result is result), identity)
    read, written = _loops(axes[passes.operand], op.operands[passes.operand]), _loops(output, result)
    if not set(written) <= set(read):
        return "broadcast"
    return "copy" if [loop for loop in read if loop in written] == written else "transpose"


def _loops(axes: Axes, value: Value) -> list[int]:
    """The loops that the tensor's dimensions follow, in order. One of size 1 has no say in where elements go."""
    found: list[int] = []
    for axis, size in zip(axes, value.type.shape or (), strict=False):
        if axis is not None and size != 1:
            found += [loop for loop, _ in axis.terms] if isinstance(axis, Affine) else [axis]
    return list(dict.fromkeys(found))
