"""Drops the ops that have no effect and whose results nothing uses.

%u = tensor.insert %v into %t[%i]       dropped, so %t need not be copied for it
return %t
"""

from collections import Counter
from itertools import chain

from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..program.facts import Create, Undefined
from ..program.functions import Function
from ..program.graph import Op, Value
from .purity import Purity


def drop_unused(function: Function, purity: Purity, conventions: Conventions, b: Builder) -> bool:
    if function.has_tasks:
        return False
    ops = purity.ops
    users = Counter(chain.from_iterable([op.used_values for op in ops]))
    pending = [op for op in ops if op.results and op.results[0] not in users]
    unused = _find_unused(pending, users, purity)
    if not any(map(_costs, unused)):
        return False  # it is not worth reading the program again
    for op in unused:
        op.mlir.erase()
    return True


def _find_unused(pending: list[Op], users: Counter[Value], purity: Purity) -> list[Op]:
    """Each comes after its users."""
    unused: list[Op] = []
    gone: set[Op] = set()
    while pending:
        op = pending.pop()
        if op in gone or any(users[result] for result in op.results) or not purity.holds(op):
            continue
        unused.append(op)
        for inner in _take_with_regions(op, gone):
            users.subtract(inner.used_values)
            pending += [value.op for value in inner.used_values if value.op and not users[value]]
    return unused


def _take_with_regions(op: Op, gone: set[Op]) -> list[Op]:
    found = [op]
    for outer in found:
        found += [inner for region in outer.regions for block in region for inner in block.ops if inner not in gone]
    gone.update(found)
    return found


def _costs(op: Op) -> bool:
    """Whether the op computes a tensor, or keeps one alive."""
    return bool(op.uses or op.callee or op.holds_busy_ops or (op.fact(Create) and not op.fact(Undefined)))
