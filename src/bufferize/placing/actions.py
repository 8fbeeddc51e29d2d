"""Turns the draft's final decisions into the plan's list of actions."""

from collections.abc import Iterator

from ..plan import Action, Actions, Allocate, Buffer, Cause, Copy, Fill, Holder, Reason, View
from ..program.graph import Op, Use
from ..program.positions import anchor
from ..sizes.boxes import Slice
from .draft import Contents, Draft, NewBuffer, Transfer


def list_actions(draft: Draft) -> Actions:
    before: dict[Op, list[Action]] = {}
    inside: dict[Op, list[Copy | Fill]] = {}
    after: dict[Op, list[Action]] = {}
    for buffer in _containers_first(draft):
        before.setdefault(anchor(buffer.first), []).extend(_making(buffer, draft))
    for loop, spares in draft.spares.items():
        before.setdefault(loop, []).extend(Allocate(spare.first) for spare in spares)
    for task, values in draft.source.task_copies.items():
        for value in values:
            own = Buffer(task, value, draft.place(value).storage.space, Cause(Reason.TASK))
            before.setdefault(task, []).extend(
                [Allocate(own, keeps_type=True), Copy(task, value, value, own, None, own.cause)]
            )
    for use, transfer in draft.transfers.items():
        if transfer.destination:
            before.setdefault(anchor(use.op), []).append(_transfer(use, transfer, draft))
        else:
            inside.setdefault(use.op, []).append(_transfer(use, transfer, draft))
    for value, buffer in draft.detached.items():
        after.setdefault(buffer.op, []).extend(
            [Allocate(buffer), Copy(buffer.op, value, value, buffer, None, buffer.cause)]
        )
    return Actions(before, inside, after)


def _containers_first(draft: Draft) -> Iterator[NewBuffer]:
    """The buffers that are still used, each after those that it lies in."""
    used, listed = {*draft.substitutes.values(), *(transfer.source for transfer in draft.transfers.values())}, set()
    for buffer in filter(used.__contains__, draft.new_buffers):
        nest: list[NewBuffer] = []
        outer: Holder | None = buffer
        while isinstance(outer, NewBuffer) and outer not in listed:
            listed.add(outer)
            nest.append(outer)
            outer = outer.placement.container if outer.placement else None
        yield from reversed(nest)


def _making(buffer: NewBuffer, draft: Draft) -> Iterator[Action]:
    op, like, cause = buffer.op, buffer.like, buffer.cause
    yield View(buffer, *buffer.placement) if buffer.placement else Allocate(buffer, order=buffer.order)
    if buffer.contents is Contents.COPY:
        yield Copy(op, like, like, buffer, None, cause)
    elif buffer.contents is Contents.FILL:
        yield Fill(op, like, draft.uniform[like], buffer, None, cause)


def _transfer(use: Use, transfer: Transfer, draft: Draft) -> Copy | Fill:
    value, part = use.value, use.part if isinstance(use.part, Slice) else None
    if use in draft.remade or transfer.fills:
        return Fill(use.op, value, draft.uniform[value], transfer.destination, part, transfer.cause)
    source = transfer.source or draft.substitutes.get(use, value)
    return Copy(use.op, value, source, transfer.destination, part, transfer.cause)
