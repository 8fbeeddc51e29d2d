"""Keeps the bounds on a public function's arguments from binding the module's own calls of it.

    func.func @f(%x: tensor<?xf32>)             func.func @f(%x: tensor<?xf32> {bufferize.max_dims = array<i64: 8>})
                                                func.func private @f_unbounded(%x: tensor<?xf32>)
    call @f(%twice_as_long)                     call @f_unbounded(%twice_as_long)

Each bound is also written on its argument, where callers can read it.
"""

from collections.abc import Mapping
from itertools import count
from typing import Any

from ..cost.limits import MAX_DIMS, input_limits
from ..ir.builder import Builder
from ..ir.signatures import set_signature
from ..program.functions import Function
from ..program.graph import Op, Program
from ..sizes.polynomials import Extent, Symbol


def separate_entry_points(program: Program, b: Builder, max_dim: int | None) -> bool:
    """Says whether the module has gained functions."""
    limits = {function: found for function in program.functions if (found := input_limits(function, max_dim))}
    names = _names_for_copies([f for f in limits if f.callers or f.address_taken])
    _redirect_references(program, names, b)
    for function, own in limits.items():
        if function in names:
            _mark(function, {}, b)
            b.after(function.op.mlir)
            copy = b.clone(function.op.mlir)
            copy.attributes["sym_name"] = b.ir.StringAttr.get(names[function])
            copy.attributes["sym_visibility"] = b.ir.StringAttr.get("private")
        _mark(function, own, b)
    return bool(names)


def _names_for_copies(functions: list[Function]) -> dict[Function, str]:
    names = {}
    for function in functions:
        taken = {op.attributes["sym_name"].value for op in function.op.block.ops if "sym_name" in op.attributes}
        candidates = (f"{function.name}_unbounded{number or ''}" for number in count())
        names[function] = next(name for name in candidates if name not in taken)
    return names


def _redirect_references(program: Program, names: Mapping[Function, str], b: Builder) -> None:
    for op in program.ops if names else ():
        if op.callee and op.callee in names:
            _redirect(op, op.callee.name, names[op.callee], b.ir)
        elif op.takes_address and op.results and not op.operands:
            for function, name in names.items():
                if function.op.parent is _table_of(op):
                    _redirect(op, function.name, name, b.ir, only_flat=True)


def _table_of(op: Op) -> Op | None:
    """The op that holds the function round this one."""
    while op.parent and op.function is None:
        op = op.parent
    return op.parent


def _redirect(op: Op, old: str, new: str, ir: Any, only_flat: bool = False) -> None:
    for named in [op.attributes[number] for number in range(len(op.attributes))]:
        if isinstance(named.attr, ir.FlatSymbolRefAttr | ir.SymbolRefAttr):
            *outer, leaf = ir.SymbolRefAttr(named.attr).value
            if leaf == old and not (outer and only_flat):
                op.attributes[named.name] = ir.SymbolRefAttr.get([*outer, new])


def _mark(function: Function, limits: Mapping[Symbol, int], b: Builder) -> None:
    for argument, marks in zip(function.blocks[0].arguments, function.input_marks, strict=False):
        entries = [limits.get(Extent(argument, axis), -1) for axis in range(len(argument.sizes))]
        marks.pop(MAX_DIMS, None)
        if any(entry >= 0 for entry in entries):
            marks[MAX_DIMS] = b.types.array(entries)
    inputs = [(type.mlir, marks) for type, marks in zip(function.inputs, function.input_marks, strict=True)]
    outputs = [(type.mlir, marks) for type, marks in zip(function.outputs, function.output_marks, strict=True)]
    set_signature(function, inputs, outputs)
