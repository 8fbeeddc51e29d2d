"""Finds the tensors that are cheaper to make again than to keep: empty ones, and fills of them."""

from ..options import Options
from ..placing.decisions import FunctionPlan
from ..program.facts import Borrow, Create, Slice, Undefined, Uniform
from ..program.functions import Step
from ..program.graph import Op, Role, Use, Value


def find_remade_uses(plan: FunctionPlan, options: Options) -> None:
    """Each use that would write or copy such a tensor makes its own. A definition with no other use is dropped."""
    recipes: list[tuple[Op, Value]] = []
    cheap: set[Value] = set()
    for step, op in plan.function.steps:
        if step is Step.OP and len(op.results) == 1 and not op.opaque and op.results[0].type.is_tensor:
            result = op.results[0]
            if _is_cheap(op, result, cheap, plan):
                cheap.add(result)
                recipes.append((op, result))
    if options.mlir_conventions:
        return  # the program's own buffers stay, and a fill only stands in for a copy
    across_blocks = not options.require_destination_passing
    for op, result in reversed(recipes):
        kept = False
        for use in result.uses:
            if use.op in plan.dropped or (_takes_own_buffer(use) and (across_blocks or use.op.block is op.block)):
                plan.remade.add(use)
            elif use.needs_buffer:
                kept = True
        if not kept:
            plan.dropped.add(op)


def _is_cheap(op: Op, result: Value, cheap: set[Value], plan: FunctionPlan) -> bool:
    source = op.uses[0] if len(op.uses) == 1 else None
    if source and source.role is Role.VIEW:
        if source.value in plan.uniform and result.type.shape is not None:
            plan.uniform[result] = plan.uniform[source.value]
        return source.value in cheap and (result.type.is_static or isinstance(source.part, Slice))
    if uniform := op.fact(Uniform):
        plan.uniform[result] = uniform.scalar
    elif not op.fact(Undefined):
        return False
    if source:
        return source.value in cheap and not source.pinned
    create = op.fact(Create)
    return not op.uses and (create.space is None if create else op.fact(Borrow) is not None)


def _takes_own_buffer(use: Use) -> bool:
    if use.role is Role.FLOW:
        return use.slot is not None and (use.slot.carried or use.slot.shared)
    return use.role is Role.INSERT or (use.role is not Role.FENCE and use.writes)
