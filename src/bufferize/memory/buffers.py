"""Finds which allocation each memref may belong to, and where each is used."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..errors import UnsupportedError
from ..program.facts import Allocate, Borrow, Call, Somewhere
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Slot, Value
from ..program.summary import Contract, Ownership
from ..program.tasks import lasts_until, task_ends, used_by

MAX_LENDERS = 16


class Root:
    """A memref that is not a view of another: an allocation, an argument, or a choice among other roots."""

    allocated = False  # it starts out owning heap memory, or may
    manual = False  # the program frees it, or lets it go where we cannot follow
    freed = False  # the program may free it, or what it becomes
    consumed_by: Op | None = None  # the program frees it there, whichever buffer it is by then
    tracked = False  # it may own memory that we free, or point into some
    shared = False  # it may point into memory that another root owns
    pinned = False  # it lives to the end of its block
    shifted: Op | None = None  # a view that hides its address
    returned = False
    keeps: tuple[Root, ...] = ()  # pools of memory that it may lie in
    family: Root

    def __init__(self, value: Value | None, block: Block) -> None:
        self.value, self.block = value, block
        self.mlir: Any = value.mlir if value else None
        self.sources: list[Root] = []
        self.followers: list[Root] = []
        self.users: list[Op] = []


def spread(starts: Iterable[Root], neighbours: Callable[[Root], Iterable[Root]]) -> Iterator[Root]:
    """Every root that can be reached, once."""
    seen = set(pending := list(starts))
    while pending:
        yield (root := pending.pop())
        for other in neighbours(root):
            if other not in seen:
                seen.add(other)
                pending.append(other)


class Buffers:
    def __init__(self, function: Function, contract_of: Callable[[Op], Contract], consumes: bool = False) -> None:
        """With `consumes`, a free of a loop's or a branch's result takes over only the buffer that reaches it."""
        self.function, self.contract_of, self.consumes = function, contract_of, consumes
        self.roots: list[Root] = []
        self.holders: dict[Value, tuple[Root, ...]] = {}  # what a use of the value keeps alive
        self.views: dict[Value, Value] = {}
        self.flowing: set[Value] = set()  # values that are handed on, after views are stripped
        self.contracts: dict[Op, Contract] = {}
        self._same: dict[Value | Slot, Value | Slot] = {}
        self._find_views()
        for step, item in function.steps:
            if step is Step.BLOCK:
                for argument in item.arguments:
                    self._define(argument)
            elif step is not Step.END_BLOCK and item.function is None:
                if step is not Step.LEAVE:
                    self._use(item)
                if step is not Step.ENTER:
                    for result in item.results:
                        self._define(result)
        unawaited = self._extend_to_task_ends()
        self._connect_slots()
        for root, task in unawaited:
            _leave_to_task(root, task)

    def root(self, value: Value) -> Root | None:
        """The root of a value that is handed on. Such a value has exactly one."""
        held = self.holders.get(value)
        return held[0] if held else None

    def _find_views(self) -> None:
        slots: dict[Slot, None] = {}
        handed: list[Value] = []
        for step, op in self.function.steps:
            if step > Step.ENTER:
                continue
            for use in op.uses:
                if use.role is Role.VIEW and use.result:
                    self.views[use.result] = self.views.get(use.value, use.value)
                elif use.role in (Role.FLOW, Role.RETURN, Role.CHOOSE, Role.FREE, Role.CALL):
                    handed.append(use.value)
                    if use.slot:
                        slots.pop(use.slot, None)
                        slots[use.slot] = None
            if call := op.fact(Call):
                contract = self.contracts[op] = self.contract_of(op)
                for result, returned in zip(op.results, contract.results, strict=True):
                    if returned.argument is not None:
                        operand = op.operands[call.first + returned.argument]
                        self.views[result] = self.views.get(operand, operand)
        self.flowing = {self.views.get(value, value) for value in handed}
        # A slot that only ever receives itself and one other buffer is that buffer. Inner loops end first.
        for _ in range(2):
            for slot in slots:
                others = {self._identity(use.value) for use in slot.sources} - {slot}
                if slot not in self._same and len(others) == 1:
                    self._same[slot] = others.pop()

    def _identity(self, value: Value) -> Value | Slot:
        value = self.views.get(value, value)
        first = found = value.slot or value
        while found in self._same:
            found = self._same[found]
        if found is not first:
            self._same[first] = found
        return found

    def _new(self, value: Value, sources: Iterable[Root] = ()) -> Root:
        root = Root(value, value.block)
        root.sources = list(sources)
        self.roots.append(root)
        self.holders[value] = (root,)
        return root

    def _lenders(self, values: Iterable[Value]) -> tuple[Root, ...]:
        return tuple(dict.fromkeys(root for value in values for root in self.holders.get(value, ())))

    def _define(self, value: Value) -> None:
        op = value.op
        if value.type.is_number:
            return
        if op and op in self.contracts and self.contracts[op].results[value.number].shifted:
            for root in self._lenders(op.operands):
                root.shifted = op
        if value in self.views:
            self.holders[value] = self.holders.get(self.views[value], ())
            if op and any(isinstance(use.part, Somewhere) and not use.part.keeps_address for use in op.uses):
                for root in self.holders[value]:
                    root.shifted = op
        elif value.slot:
            same = self._identity(value)
            names = [] if same is value.slot else same.targets if isinstance(same, Slot) else [same]
            if name := next((name for name in names if _is_visible(name, value) and name in self.holders), None):
                self.holders[value] = self.holders[name]
            else:
                self._new(value)
        elif op is None or (value.type.is_memref and op.fact(Borrow)):
            if value.type.is_memref:
                self._new(value)
        elif allocate := op.fact(Allocate):
            root = self._new(value)
            root.allocated, root.manual = allocate.heap, allocate.manual
        else:
            self._derive(op, value)

    def _derive(self, op: Op, value: Value) -> None:
        """A result of a call, of a select or of an op that we know nothing about."""
        ownership = self.contracts[op].results[value.number].ownership if op in self.contracts else Ownership.BORROWED
        if ownership is Ownership.OWNED:
            self._new(value).allocated = True
            return
        lenders = self._lenders([*op.operands, *op.captures, *op.results[: value.number]])
        if ownership is not Ownership.BORROWED or (value in self.flowing and value.type.is_memref):
            root = self._new(value, lenders)
            root.allocated = ownership is not Ownership.BORROWED
        elif len(lenders) <= MAX_LENDERS:
            self.holders[value] = lenders  # it goes nowhere, so it is enough that its lenders outlive it
        else:
            for root in lenders:
                root.pinned = True

    def _use(self, op: Op) -> None:
        for value in op.operands:
            for root in self.holders.get(value, ()):
                root.users.append(op)
        contract = self.contracts.get(op)
        for use in op.uses:
            leaves = use.role is Role.FENCE and op is op.block.ops[-1]
            kept = contract is not None and use.number - op.fact(Call).first in contract.frees
            if use.role is Role.FREE or leaves or kept or (use.role is Role.EXPOSE and use.writes):
                for root in self.holders.get(use.value, ()):
                    joined = root.value is not None and root.value.slot is not None and root.block is op.block
                    if self.consumes and use.role is Role.FREE and joined and not root.freed:
                        root.consumed_by = op
                    else:
                        root.manual = True
                    root.freed = True
            elif use.role is Role.EXPOSE:
                for root in self.holders.get(use.value, ()):
                    root.pinned = True
            elif use.role is Role.RETURN and (returned := self.root(use.value)):
                returned.returned = True

    def _extend_to_task_ends(self) -> list[tuple[Root, Op]]:
        """The op that awaits a task uses all that the task does. Gives the roots for which there is no such op."""
        unawaited = []
        for task, end in task_ends(self.function).items():
            for root in self._lenders(used_by(task, self.function)):
                if end and lasts_until(root.block, end):
                    root.users.append(end)
                else:
                    unawaited.append((root, task))
        return unawaited

    def _connect_slots(self) -> None:
        for root in self.roots:
            if root.value and root.value.slot:
                root.sources = list(self._lenders(use.value for use in root.value.slot.sources))
            for source in root.sources:
                source.followers.append(root)
        for root in spread([root for root in self.roots if root.manual], lambda root: root.sources):
            root.manual = True
        for root in spread([root for root in self.roots if root.freed], lambda root: root.sources):
            root.freed = True

    def find_tracked(self) -> None:
        """Mark the roots that ownership has to follow, and group those that may point to the same memory."""
        owners = [root for root in self.roots if root.allocated and not root.manual]
        for root in spread(owners, lambda root: root.followers):
            root.tracked = True
        grouped: set[Root] = set()
        for owner in owners:
            if owner not in grouped:
                for root in spread([owner], lambda r: [o for o in (*r.sources, *r.followers) if o.tracked]):
                    root.family = owner
                    grouped.add(root)


def _leave_to_task(used: Root, task: Op) -> None:
    for root in spread([used], lambda root: root.sources):
        if root.allocated and not root.manual:
            cause = (
                f"cannot tell when to free a buffer that this '{task.name}' uses, because nothing is sure to await it"
            )
            raise UnsupportedError(
                f"{cause}; await it while the buffer is in scope, or free the buffer yourself", task.location
            )
        root.manual = True


def _is_visible(name: Value, at: Value) -> bool:
    region = name.block.region
    return name.position < at.position <= region[-1].end and region[0].start <= at.position
