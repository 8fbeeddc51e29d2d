"""Turns a select between an updated tensor and the old one into a branch, so that the update can be in place.

    %u = tensor.insert %v into %t[%i]           %r = scf.if %c {
    %r = arith.select %c, %u, %t                  scf.yield tensor.insert %v into %t[%i]
                                                } else { scf.yield %t }

Each arm takes the ops that serve only its side of the select.
"""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from ..analysis.memory import ProgramMemory
from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..ir.flags import condition_of
from ..program.facts import Choose, Undefined
from ..program.functions import Function
from ..program.graph import Op, Role, Value
from .purity import Purity

MAX_DEPTH = 8  # selects that an op is looked at for, and so branches that it may end up in


class Arm(NamedTuple):
    number: int  # of the select's operand
    ops: list[Op]  # in order
    inputs: set[Value]


def branch_on_selects(function: Function, purity: Purity, conventions: Conventions, b: Builder) -> bool:
    selects = [op for op in purity.ops if op.has_tensors and _is_select(op)]
    if not selects or function.has_tasks or conventions.options.require_destination_passing:
        return False
    function.number()
    finder, has_changed = _ArmFinder(function, purity), False
    for select in reversed(selects):
        arms = [finder.arm(select, number) for number in select.fact(Choose).operands]
        if _saves_a_buffer(select, arms):
            _branch(select, arms, b)
            has_changed = True
    return has_changed


def _is_select(op: Op) -> bool:
    choose = op.fact(Choose)
    if choose is None or op.opaque or len(op.results) != 1 or len(choose.operands) != 2:
        return False
    return condition_of(op) is not None and op.results[0].type.is_tensor


class _ArmFinder:
    def __init__(self, function: Function, purity: Purity) -> None:
        self.purity, self.memory = purity, ProgramMemory(function)
        self.users = Counter(value for op in self.purity.ops for value in op.used_values)
        self.visits: Counter[Op] = Counter()

    def arm(self, select: Op, number: int) -> Arm:
        ops: list[Op] = []
        taken: Counter[Value] = Counter()
        pending = [select.operands[number]]
        for value in pending:
            taken[value] += 1
            op = value.op
            if op and all(taken[result] == self.users[result] for result in op.results) and self._may_sink(op, select):
                self.visits[op] += 1
                ops.append(op)
                pending += [operand for operand in (*op.operands, *op.captures) if operand.type.is_tensor]
        inputs = set(taken).difference(result for op in ops for result in op.results)
        return Arm(number, sorted(ops, key=lambda op: op.start), inputs)

    def _may_sink(self, op: Op, select: Op) -> bool:
        is_near = op.block is select.block and self.visits[op] < MAX_DEPTH
        return is_near and self.purity.holds(op) and self.memory.is_quiet(op.start, select.start)


def _saves_a_buffer(select: Op, arms: list[Arm]) -> bool:
    """Whether something is computed from a tensor that the other side needs too, and could take its place."""
    computes = any(use.role is not Role.VIEW for arm in arms for op in arm.ops for use in op.uses)
    common = (value for value in arms[0].inputs & arms[1].inputs if value.type is select.results[0].type)
    return computes and any(not (value.op and value.op.fact(Undefined)) for value in common)


def _branch(select: Op, arms: list[Arm], b: Builder) -> None:
    def handed_on(arm: Arm) -> list[Any]:
        return [select.mlir.operands[arm.number]]

    b.before(select.mlir)
    old = select.results[0].mlir
    (new,) = b.branch(select.mlir.operands[0], [old.type], *(partial(handed_on, arm) for arm in arms))
    for arm, region in zip(arms, new.owner.regions, strict=True):
        end = region.blocks[0].operations[0]
        for op in arm.ops:
            op.mlir.move_before(end)
    old.replace_all_uses_with(new)
    select.mlir.erase()
