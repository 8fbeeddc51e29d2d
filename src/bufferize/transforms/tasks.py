"""Keeps what a task reads unchanged until the task has ended.

    %token = async.execute { tensor.extract %t }
    %u = tensor.insert %v into %t                   a copy, because the await below counts as a read of %t
    async.await %token

Where no such op is known, the task gets a copy of its own, which it frees.
"""

from ..program.facts import Borrow
from ..program.functions import Function
from ..program.graph import Op, Role, Use, Value
from ..program.tasks import lasts_until, task_ends, used_by


def protect_tasks(function: Function) -> dict[Op, list[Value]]:
    """Gives the tensors that each task must have a copy of."""
    copies: dict[Op, list[Value]] = {}
    ends = task_ends(function)
    for task, end in ends.items():
        for value in filter(_may_change, dict.fromkeys(used_by(task, function))):
            reader = end if end and lasts_until(value.block, end) else task
            use = Use(reader, -1, value, Role.READ)
            use.reads, reader.uses = True, [*reader.uses, use]
            if reader is task:
                copies.setdefault(task, []).append(value)
    if ends:
        function.number()
    return copies


def _may_change(value: Value) -> bool:
    borrow = value.op and value.op.fact(Borrow)
    return value.type.is_tensor and not (borrow and borrow.memory is None)
