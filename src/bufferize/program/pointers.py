"""Finds the ops that may reach a memref's memory through its address.

%a = memref.extract_aligned_pointer_as_index %m
%p = llvm.inttoptr (a number worked out from %a)
llvm.store %x, %p                                       this uses %m, although it does not name it
"""

from collections.abc import Iterator

from .facts import Call, Expose, Motion
from .functions import Function, Step
from .graph import Op, Value


def uses_through_pointers(function: Function) -> dict[Op, list[Value]]:
    """For each such op, the memrefs. A pointer is not followed through memory, or along control flow."""
    behind: dict[Value, tuple[Value, ...]] = {}
    found: dict[Op, list[Value]] = {}
    for op in _ops_of(function) if function.has_exposures else ():
        memrefs = list(dict.fromkeys(memref for value in op.operands for memref in behind.get(value, ())))
        if memrefs and op.busy and op is not op.block.ops[-1]:
            found[op] = memrefs
        if memrefs or op.fact(Expose):
            exposed = [op.operands[fact.operand] for fact in op.facts if isinstance(fact, Expose)]
            behind |= dict.fromkeys(op.results if exposed else _may_point(op), (*memrefs, *exposed))
    return found


def _may_point(op: Op) -> list[Value]:
    """Of an op that is given a pointer. A number that it loads, or that a call returns, is taken to be none."""
    is_arithmetic = op.motion is Motion.FREE and not op.fact(Call)
    return [result for result in op.results if is_arithmetic or not result.type.is_number]


def _ops_of(function: Function) -> Iterator[Op]:
    """With those that are not busy, and each after the ops that give its operands."""
    for step, block in function.steps:
        if step is Step.BLOCK:
            yield from (op for op in block.ops if op.record is None)
