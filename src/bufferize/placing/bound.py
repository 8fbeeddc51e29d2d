"""Finds the tensors that are bound for another buffer, so that they are not written over a donated argument.

    %r = linalg.add ins(%p, %donated) outs(%empty)      written over %p, which can still be moved to %out
    bufferization.materialize_in_destination %r in restrict writable %out

An argument's buffer cannot be moved. Reusing it would save an allocation that forwarding saves too, and cost a copy.
"""

from collections.abc import Iterable, Iterator

from ..program.facts import Store
from ..program.graph import Role, Use, Value
from ..sizes.boxes import Slice


def find_bound(tensors: Iterable[Value]) -> set[Value]:
    pending = [value for value in tensors if any(map(_sends_elsewhere, value.uses))]
    bound = set(pending)
    while pending:
        for source in _in_same_buffer(pending.pop()):
            if source not in bound:
                bound.add(source)
                pending.append(source)
    return bound


def _sends_elsewhere(use: Use) -> bool:
    store = use.op.fact(Store)
    return use.role is Role.INSERT or bool(store and store.exclusive and store.operand == use.number)


def _in_same_buffer(value: Value) -> Iterator[Value]:
    """The earlier tensors whose whole buffer this one may take over."""
    if value.slot:
        yield from (use.value for use in value.slot.sources)
        return
    for use in value.op.uses if value.op else ():
        is_whole_view = use.role is Role.VIEW and not isinstance(use.part, Slice)
        if use.result is value and (is_whole_view or use.role is Role.WRITE):
            yield use.value
