"""Keeps what a task reads unchanged until the task has ended.

    %token = async.execute { tensor.extract %t }
    %u = tensor.insert %v into %t                   a copy, because the await below counts as a read of %t
    async.await %token

Where no such op is known, the task gets a copy of its own, which it frees.
"""

from ..program.facts import Borrow
from ..program.graph import Role, Use
from ..program.tasks import lasts_until, task_ends, used_by
from .decisions import FunctionPlan


def protect_tasks(plan: FunctionPlan) -> bool:
    """Says whether the function has tasks."""
    function = plan.function
    ends = task_ends(function)
    for task, end in ends.items():
        for value in dict.fromkeys(value for value in used_by(task, function) if value.type.is_tensor):
            borrow = value.op and value.op.fact(Borrow)
            if borrow and borrow.memory is None:
                continue  # a constant
            reader = end if end and lasts_until(value.block, end) else task
            if not any(use.value is value and use.number < 0 for use in reader.uses):
                use = Use(reader, -1, value, Role.READ)
                use.reads, reader.uses = True, [*reader.uses, use]
            if reader is task:
                plan.task_copies.setdefault(task, []).append(value)
    return bool(ends)
