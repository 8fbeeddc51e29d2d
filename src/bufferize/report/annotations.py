"""Writes the plan onto the tensor program, in the attributes of MLIR's `test-analysis-only`."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from ..analysis.liveness import tensors
from ..ir.signatures import set_signature
from ..placing.conflicts import Conflict
from ..placing.conventions import ACCESS, ACCESSES
from ..placing.decisions import Allocation, FunctionPlan, Plan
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
            if step <= Step.ENTER and any(value.type.is_tensor for value in op.operands):
                copied = {use.number for use in op.uses if use in out_of_place}
                words = [
                    "none" if not v.type.is_tensor else "false" if n in copied else "true"
                    for n, v in enumerate(op.operands)
                ]
                op.attributes["__inplace_operands_attr__"] = ir.ArrayAttr.get(
                    [ir.StringAttr.get(word) for word in words]
                )
        for use, conflict in out_of_place.items():
            if conflicts and conflict and conflict.value and conflict.use:
                _write_conflict(ir, f"C_{next(numbers)}", use, conflict.value, conflict.use)
        if function.has_boundary and function.has_tensors:
            _write_summary(plan, function, own)


def _out_of_place(plan: FunctionPlan) -> dict[Use, Conflict | None]:
    found = {use: made.conflict for use, made in plan.substitutes.items() if isinstance(made, Allocation)} | plan.fenced
    for value, made in plan.detached.items():
        assert value.op is not None
        found |= {use: made.conflict for use in value.op.uses if use.result is value and use.role is not Role.INSERT}
    for use, conflict in list(found.items()):
        # Where a view is written and the trouble lies with what it looks at, MLIR marks the view.
        op = use.value.op
        view = next((u for u in op.uses if u.role is Role.VIEW), None) if op and use.writes else None
        if view and view not in found and not (conflict and conflict.value is use.value):
            found[view] = found.pop(use)
    # MLIR has no decision to make about a yield: it copies what a loop cannot carry when it rewrites the loop.
    found = {
        use: conflict for use, conflict in found.items() if use.role is not Role.FLOW or use.op.slots or use.successor
    }
    return found


def _write_conflict(ir: Any, label: str, write: Use, value: Value, read: Use) -> None:
    unit = ir.UnitAttr.get()
    write.op.attributes[f"{label}[CONFL-WRITE: {write.number}]"] = unit
    read.op.attributes[f"{label}[READ: {read.number}]"] = unit
    owner = value.op or value.block.op
    assert owner is not None
    owner.attributes[f"{label}[DEF: {'result' if value.op else 'bbArg'} {value.number}]"] = unit


def _write_summary(plan: Plan, function: Function, own: FunctionPlan) -> None:
    types, summary = plan.program.types, function.summary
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
    pools: dict[object, list[Any]] = {}
    values = [value for value in tensors(plan.function) if value in plan.spots]
    for value in reversed(values):
        pools.setdefault(plan.spots[value].region.storage.pool, []).append(
            ir.StringAttr.get(value.mlir.get_name(names))
        )
    sets = {pool: ir.ArrayAttr.get(members) for pool, members in pools.items()}

    def listed(group: list[Value]) -> list[Any]:
        return [sets[plan.spots[value].region.storage.pool] for value in group if value in plan.spots]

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
