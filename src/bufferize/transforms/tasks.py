"""Keeps what a task reads unchanged until the task has ended.

    %token = async.execute { tensor.extract %t }
    %u = tensor.insert %v into %t                   a copy, because the await below counts as a read of %t
    async.await %token

Where no such op is known, the task gets a copy of its own, which it frees. One that cannot do that is refused.
"""

from ..errors import UnsupportedError
from ..program.facts import Borrow
from ..program.functions import Function
from ..program.graph import Op, Role, Use, Value
from ..program.tasks import lasts_until, task_ends, used_by


def protect_tasks(function: Function) -> dict[Op, list[Value]]:
    """Gives the tensors that each task must have a copy of."""
    copies: dict[Op, list[Value]] = {}
    ends = task_ends(function)
    for task, awaits in ends.items():
        for value in filter(_may_change, dict.fromkeys(used_by(task, function))):
            if lasts_until(value.block, awaits):
                for end in awaits:
                    _add_read(_last_reader(end), value)
            else:
                _check_can_free(task)
                _add_read(task, value)
                copies.setdefault(task, []).append(value)
    if ends:
        function.number()
    return copies


def _add_read(reader: Op, value: Value) -> None:
    use = Use(reader, -1, value, Role.READ)
    use.reads, reader.uses = True, [*reader.uses, use]


def _last_reader(end: Op) -> Op:
    """An op with regions awaits only once they have run."""
    inside = [op for region in end.regions for block in region for op in block.ops if op.busy]
    return inside[-1] if inside else end


def _check_can_free(task: Op) -> None:
    """The copy is freed at the end of the task's region, which must be known to run once."""
    if task.has_tensors or not (task.model and task.regions):
        cause = f"cannot tell how long this '{task.name}' reads its tensors, because nothing is sure to await it"
        raise UnsupportedError(f"{cause}; await it in this function, while they are in scope", task.location)


def _may_change(value: Value) -> bool:
    borrow = value.op and value.op.fact(Borrow)
    return value.type.is_tensor and not (borrow and borrow.memory is None)
