"""`--eliminate-empty-tensors`: an op that fills an empty tensor gets the slice that its result goes to instead."""

from typing import Any

from ..analysis.memory_hazards import Hazards
from ..ir.builder import Builder
from ..placing.conflicts import Budget
from ..program.facts import Borrow, Slice, Undefined
from ..program.functions import Function, Step
from ..program.graph import Op, Program, Role, Use, Value
from ..sizes.polynomials import Index, Sum


def eliminate_empty_tensors(program: Program) -> None:
    """An empty tensor's elements are arbitrary, so any tensor of its shape can stand in for it."""
    b = Builder(program.types, 0)
    for function in program.functions:
        if not function.frees_tensors:  # a tensor that the program frees must keep a buffer of its own
            function.number()
            _eliminate(function, b)


def _eliminate(function: Function, b: Builder) -> None:
    replaced: dict[Use, None] = {}
    starts: dict[Value, Use | None] = {}
    ops, hazards = [op for step, op in function.steps if step <= Step.ENTER], Hazards(function, Budget())
    lends_memory = any((borrow := op.fact(Borrow)) and borrow.writable for op in ops)
    for op in ops:
        for use in op.uses:
            if use.role is Role.WRITE and use.result:
                starts[use.result] = use if _is_empty(use.value) else starts.get(use.value)
            elif use.role is Role.FLOW and use.slot and use.op.slots and use.slot.targets[-1].op is op:
                starts[use.slot.targets[-1]] = use if _is_empty(use.value) else starts.get(use.value)
        insert = next((use for use in op.uses if use.role is Role.INSERT), None)
        into = next((use.value for use in op.uses if use.role in (Role.WRITE, Role.DESTINATION)), None)
        start = starts.get(insert.value) if insert else None
        if start and lends_memory and not hazards.quiet(start.op.start, op.start):
            continue  # the program might see its memory change too early
        if insert and into and start and start not in replaced and start.value.type is insert.value.type:
            b.before(start.op.mlir)
            if (stand_in := _stand_in(b, into, insert, start.op)) is not None:
                start.op.mlir.operands[start.number] = stand_in
                replaced[start] = None
    for empty in dict.fromkeys(use.value for use in replaced):
        if empty.op and next(iter(empty.mlir.uses), None) is None:
            empty.op.mlir.erase()


def _is_empty(value: Value) -> bool:
    return value.op is not None and value.op.name == "tensor.empty" and value.op.fact(Undefined) is not None


def _is_visible(value: Value | None, at: Op) -> bool:
    if value is None or value.position >= at.start:
        return False
    return value.block.start <= at.start <= value.block.end or (
        value.block is value.block.region[0] and at.start <= value.block.region[-1].end
    )


def _stand_in(b: Builder, into: Value, insert: Use, at: Op) -> Any:
    if not _is_visible(into, at):
        return None
    if not isinstance(insert.part, Slice):
        return into.mlir if into.type is insert.value.type else None

    def number(index: Index) -> Any:
        return index.origin.mlir if isinstance(index, Sum) and index.origin else index

    sums = [index for column in insert.part for index in column if isinstance(index, Sum)]
    shape = [size for size in insert.value.type.shape or () if size != 1]
    if [None if isinstance(size, Sum) else size for size in insert.part.sizes if size != 1] != shape:
        return None
    if not all(_is_visible(index.origin, at) for index in sums):
        return None
    return b.windowed(
        "tensor.extract_slice",
        [into.mlir],
        [list(map(number, column)) for column in insert.part],
        insert.value.type.mlir,
    )
