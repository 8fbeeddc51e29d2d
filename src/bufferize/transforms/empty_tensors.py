"""`--eliminate-empty-tensors`: an op that fills an empty tensor gets the slice that its result goes to instead.

%a = linalg.fill outs(%empty)                   %s = tensor.extract_slice %t[4] [4]
%r = tensor.insert_slice %a into %t[4] [4]      %a = linalg.fill outs(%s)
"""

from collections.abc import Iterable
from typing import Any

from ..analysis.memory import ProgramMemory
from ..ir.builder import Builder
from ..program.facts import Slice
from ..program.functions import Function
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
    memory = ProgramMemory(function)
    starts: dict[Value, Use] = {}  # for each tensor, the use of an empty one with which its chain of updates starts
    replaced: dict[Use, None] = {}
    for op in memory.ops:
        for use in op.uses:
            if (result := _updated_by(use)) and (start := use if _is_empty(use.value) else starts.get(use.value)):
                starts[result] = start
        insert = next((use for use in op.uses if use.role is Role.INSERT), None)
        start = starts.get(insert.value) if insert else None
        if insert and start and start not in replaced and _replace(start, insert, memory, b):
            replaced[start] = None
    _erase_unused(dict.fromkeys(use.value for use in replaced))


def _updated_by(use: Use) -> Value | None:
    if use.role is Role.WRITE:
        return use.result
    result = use.slot.targets[-1] if use.slot else None
    return result if result and result.op is use.op else None


def _replace(start: Use, insert: Use, memory: ProgramMemory, b: Builder) -> bool:
    op = insert.op
    into = next((use.value for use in op.uses if use.role in (Role.WRITE, Role.DESTINATION)), None)
    if into is None or start.value.type is not insert.value.type or not _is_visible(into, start.op):
        return False
    if memory.is_lent and not memory.is_quiet(start.op.start, op.start):
        return False  # the program might see its memory change too early
    b.before(start.op.mlir)
    if (stand_in := _stand_in(b, into, insert, start.op)) is not None:
        start.op.mlir.operands[start.number] = stand_in
    return stand_in is not None


def _erase_unused(values: Iterable[Value]) -> None:
    for value in values:
        if value.op and next(iter(value.mlir.uses), None) is None:
            value.op.mlir.erase()


def _is_empty(value: Value) -> bool:
    return value.op is not None and value.op.name == "tensor.empty"


def _is_visible(value: Value | None, at: Op) -> bool:
    if value is None or value.position >= at.start:
        return False
    return value.block.start <= at.start <= value.block.end or (
        value.block is value.block.region[0] and at.start <= value.block.region[-1].end
    )


def _has_shape_of(part: Slice, value: Value) -> bool:
    """Whether the same sizes are static in both, and equal. Dimensions of one element do not count."""
    shape = [size for size in value.type.shape or () if size != 1]
    return [None if isinstance(size, Sum) else size for size in part.sizes if size != 1] == shape


def _is_known_at(part: Slice, at: Op) -> bool:
    """Whether its offsets, sizes and strides have all been computed before that op."""
    return all(_is_visible(index.origin, at) for column in part for index in column if isinstance(index, Sum))


def _stand_in(b: Builder, into: Value, insert: Use, at: Op) -> Any:
    if not isinstance(insert.part, Slice):
        return into.mlir if into.type is insert.value.type else None

    def number(index: Index) -> Any:
        return index.origin.mlir if isinstance(index, Sum) and index.origin else index

    if not (_has_shape_of(insert.part, insert.value) and _is_known_at(insert.part, at)):
        return None
    return b.windowed(
        "tensor.extract_slice",
        [into.mlir],
        [list(map(number, column)) for column in insert.part],
        insert.value.type.mlir,
    )
