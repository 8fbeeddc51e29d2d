"""Writes the plan onto the tensor program, in the attributes of MLIR's `test-analysis-only`."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from ..analysis.liveness import tensors
from ..conventions.base import ACCESS, ACCESSES
from ..ir.signatures import set_signature
from ..plan import Buffer, Cause, Copy, FunctionPlan, Plan, Reason
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Use, Value


def annotate(plan: Plan, conflicts: bool, alias_sets: bool) -> None:
    ir, numbers = plan.program.types.ir, count()
    names = ir.AsmState(plan.program.root.mlir) if alias_sets else None
    for function, own in plan.functions.items():
        out_of_place = _out_of_place(own)
        if names:
            _write_alias_sets(ir, own, names)
        for step, op in function.steps:
            if step <= Step.ENTER:
                _write_in_place(ir, op, {use.number for use in op.uses if use in out_of_place})
        for use, cause in out_of_place.items() if conflicts else ():
            if cause.value and cause.use:
                _write_conflict(ir, f"C_{next(numbers)}", use, cause.value, cause.use)
        if function.has_boundary and function.has_tensors:
            _write_summary(plan, function)


def _write_in_place(ir: Any, op: Op, copied: set[int]) -> None:
    words = ["false" if n in copied else "true" if v.type.is_tensor else "none" for n, v in enumerate(op.operands)]
    if set(words) - {"none"}:
        op.attributes["__inplace_operands_attr__"] = ir.ArrayAttr.get([ir.StringAttr.get(word) for word in words])


def _out_of_place(plan: FunctionPlan) -> dict[Use, Cause]:
    found = dict(_given_new_buffers(plan))
    for use, cause in list(found.items()):
        # Where a view is written and the trouble lies with what it looks at, MLIR marks the view.
        view = _view_behind(use.value) if use.writes and cause.value is not use.value else None
        if view and view not in found:
            found[view] = found.pop(use)
    # MLIR has no decision to make about a yield: it copies what a loop cannot carry when it rewrites the loop.
    return {use: cause for use, cause in found.items() if use.role is not Role.FLOW or use.op.slots or use.successor}


def _given_new_buffers(plan: FunctionPlan) -> Iterator[tuple[Use, Cause]]:
    for use, buffer in plan.buffers.items():
        # MLIR leaves the layout of a `to_buffer` to a later pass.
        if (
            isinstance(use, Use)
            and isinstance(buffer, Buffer)
            and (use.role, buffer.cause.reason) != (Role.EXPOSE, Reason.LAYOUT)
        ):
            yield use, buffer.cause
    yield from plan.unresolved.items()
    for op, actions in plan.actions.after.items():
        for copy in (action for action in actions if isinstance(action, Copy)):
            yield from (
                (use, copy.cause) for use in op.uses if use.result is copy.value and use.role is not Role.INSERT
            )


def _view_behind(value: Value) -> Use | None:
    return next((use for use in value.op.uses if use.role is Role.VIEW), None) if value.op else None


def _write_conflict(ir: Any, label: str, write: Use, value: Value, read: Use) -> None:
    unit = ir.UnitAttr.get()
    write.op.attributes[f"{label}[CONFL-WRITE: {write.number}]"] = unit
    read.op.attributes[f"{label}[READ: {read.number}]"] = unit
    owner = value.op or value.block.op
    assert owner is not None
    owner.attributes[f"{label}[DEF: {'result' if value.op else 'bbArg'} {value.number}]"] = unit


def _write_summary(plan: Plan, function: Function) -> None:
    types, summary = plan.program.types, plan.summaries[function]
    words = {access: types.ir.StringAttr.get(word) for word, access in ACCESSES.items()}
    inputs = []
    for number, (type, marks) in enumerate(zip(function.inputs, function.input_marks, strict=True)):
        access = words[bool(summary.reads >> number & 1), bool(summary.writes >> number & 1)]
        inputs.append((type.mlir, marks | {ACCESS: access} if type.is_tensor else marks))
    set_signature(
        function,
        inputs,
        [(type.mlir, marks) for type, marks in zip(function.outputs, function.output_marks, strict=True)],
    )
    equivalent = [-1 if outcome.exactly is None else outcome.exactly for outcome in summary.results]
    for op in function.returns if any(number >= 0 for number in equivalent) else ():
        op.attributes["__equivalent_func_args__"] = types.ir.ArrayAttr.get(
            [types.integer(number) for number in equivalent]
        )


def _write_alias_sets(ir: Any, plan: FunctionPlan, names: Any) -> None:
    groups: dict[object, list[Any]] = {}
    values = list(tensors(plan.source.function))
    for value in reversed(values):
        groups.setdefault(plan.residence(value).alias_group, []).append(ir.StringAttr.get(value.mlir.get_name(names)))
    sets = {group: ir.ArrayAttr.get(members) for group, members in groups.items()}

    def listed(group: Iterable[Value]) -> list[Any]:
        return [sets[plan.residence(value).alias_group] for value in group if value.type.is_tensor]

    def owners() -> Iterator[Op]:
        yield from dict.fromkeys(owner for value in values if (owner := value.op or value.block.op))

    for op in owners():
        if results := listed(op.results):
            op.attributes["__opresult_alias_set_attr__"] = ir.ArrayAttr.get(results)
        regions = [
            [listed(block.arguments) for block in sorted(region, key=lambda block: block.number)]
            for region in op.regions
        ]
        if any(any(region) for region in regions):
            nested = [ir.ArrayAttr.get([ir.ArrayAttr.get(block) for block in region]) for region in regions]
            op.attributes["__bbarg_alias_set_attr__"] = ir.ArrayAttr.get(nested)
