"""Makes an empty tensor, or a fill of one, again at each use that would write or copy it.

%zero = linalg.fill outs(%empty)            (dropped)
%a = linalg.matmul ... outs(%zero)          a new buffer, filled, then the product
%b = linalg.matmul ... outs(%zero)          the same, and no copy
"""

from typing import Any

from ..conventions.base import Conventions
from ..program.facts import Borrow, Create, Read, Slice, Undefined, Uniform
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Use, Value
from ..program.prepared import Recipes


def find_recipes(function: Function, conventions: Conventions) -> Recipes:
    uniform: dict[Value, Any] = {}
    cheap: dict[Value, Op] = {}
    for step, op in function.steps:
        has_one_tensor = step is Step.OP and len(op.results) == 1 and op.results[0].type.is_tensor
        if has_one_tensor and not op.opaque and _is_cheap(op, cheap, uniform):
            cheap[op.results[0]] = op
    if conventions.keeps_given_buffers:
        return Recipes(uniform)  # a fill then only stands in for a copy
    return Recipes(uniform, *_remake(cheap, across_blocks=not conventions.options.require_destination_passing))


def _remake(cheap: dict[Value, Op], across_blocks: bool) -> tuple[set[Use], set[Op]]:
    remade: set[Use] = set()
    dropped: set[Op] = set()
    for result, op in reversed(cheap.items()):
        for use in result.uses:
            if use.op in dropped or (_takes_own_buffer(use) and (across_blocks or use.op.block is op.block)):
                remade.add(use)
        if all(use in remade or not use.needs_buffer for use in result.uses):
            dropped.add(op)
    return remade, dropped


def _is_cheap(op: Op, cheap: dict[Value, Op], uniform: dict[Value, Any]) -> bool:
    """Notes the op's scalar in `uniform` too, if it has one."""
    result, source = op.results[0], op.uses[0] if len(op.uses) == 1 else None
    if source and source.role is Role.VIEW:
        return _is_cheap_view(source, result, cheap, uniform)
    if fact := op.fact(Uniform):
        uniform[result] = fact.scalar
    elif not op.fact(Undefined):
        return False
    if source:
        return source.value in cheap and not source.pinned
    create = op.fact(Create)
    return not op.uses and (create.space is None if create else op.fact(Borrow) is not None)


def _is_cheap_view(source: Use, result: Value, cheap: dict[Value, Op], uniform: dict[Value, Any]) -> bool:
    if source.value in uniform and result.type.shape is not None:
        uniform[result] = uniform[source.value]
    return source.value in cheap and (result.type.is_static or isinstance(source.part, Slice))


def _takes_own_buffer(use: Use) -> bool:
    if use.role is Role.FLOW:
        return use.slot is not None and (use.slot.carried or use.slot.shared)
    if use.role is Role.INSERT:  # if the op reads it too, the original has to be made anyway
        return not (use.op.fact(Read) and any(type(f) is Read and f.operand == use.number for f in use.op.facts))
    return use.role is not Role.FENCE and use.writes
