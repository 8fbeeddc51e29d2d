"""Finds the roots of one function, which of them each memref may belong to, and where each is used.

    %a = memref.alloc
    %s = arith.select %c, %a, %b        %s is only read, so it gets no root: its use keeps %a and %b alive
    memref.load %s
    %m = memref.alloc
    memref.dealloc %m                   the program frees %m itself, so %m is unmanaged

An unmanaged root is never freed or pooled by us, and neither is anything that it may be.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..program.facts import Allocate, Borrow, Call, Somewhere, Starts
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Use, Value
from ..program.pointers import find_pointers
from ..program.summary import Contract, Ownership
from ..program.tasks import lasts_until, may_hide_buffer, task_ends, used_by
from .roots import Root, with_sources
from .synonyms import Synonyms

MAX_LENDERS = 16  # a memref that may be in more roots than this keeps them all to the ends of their blocks


class _Lenders:
    """The roots that the next result of an op may point into: those of its operands and of its earlier results."""

    def __init__(self) -> None:
        self.all: dict[Root, None] = {}
        self.nearest: list[Root] = []  # the others are among the sources of these
        self._unpinned: list[Root] = []

    def add(self, roots: Iterable[Root]) -> None:
        for root in roots:
            if root not in self.all:
                self.all[root] = None
                self.nearest.append(root)
                self._unpinned.append(root)

    def lend_to(self, borrower: Root) -> None:
        borrower.sources, self.nearest = self.nearest, []

    def pin(self) -> None:
        while self._unpinned:
            self._unpinned.pop().pinned = True


class Buffers:
    def __init__(self, function: Function, contract_of: Callable[[Op], Contract], consumes: bool = False) -> None:
        """With `consumes`, a free of a loop's or a branch's result takes over only the buffer that reaches it."""
        self.function, self._consumes = function, consumes
        self.roots: list[Root] = []
        ops = [op for step, op in function.steps if step <= Step.ENTER]
        self.contracts = {op: contract_of(op) for op in ops if op.fact(Call)}
        self._synonyms = Synonyms(ops, self.contracts)
        self._holders: dict[Value, tuple[Root, ...]] = {}  # what a use of the value keeps alive
        self._lenders: dict[Op, _Lenders] = {}
        self.unawaited: list[tuple[Root, Op]] = []  # each with a task, or a call, that may use it at any later time
        self.pointed_into: list[tuple[Root, Op]] = []  # each with a terminator that hands on a pointer to it
        self.yielded: dict[Op, list[Root]] = {}  # the roots from outside a task that its results may be
        self._walk()
        self._extend_to_task_ends()
        self._follow_pointers()
        self._connect_roots()
        del self._synonyms, self._lenders  # the plan keeps this object

    def root(self, value: Value) -> Root | None:
        """The root of a value that is handed on. Such a value has exactly one."""
        held = self._holders.get(value)
        return held[0] if held else None

    def own_root(self, value: Value) -> Root | None:
        """The root that this very value defines, if ownership follows it."""
        root = self.root(value)
        return root if root and root.value is value and root.tracked else None

    def _roots_of(self, values: Iterable[Value]) -> list[Root]:
        return list(dict.fromkeys(root for value in values for root in self._holders.get(value, ())))

    def _walk(self) -> None:
        for step, item in self.function.steps:
            if step is Step.BLOCK:
                for argument in item.arguments:
                    self._define(argument)
            elif step is not Step.END_BLOCK and item.function is None:
                if step is not Step.LEAVE and item.operands:
                    self._use(item)
                if step is not Step.ENTER and item.results:
                    self._define_results(item)

    # Definitions.

    def _new(self, value: Value) -> Root:
        self.roots.append(root := Root(value, value.block))
        self._holders[value] = (root,)
        return root

    def _define_results(self, op: Op) -> None:
        if op.regions and op.fact(Starts):
            self._note_yielded(op)
        if op in self.contracts and _may_return_shifted_view(op, self.contracts[op]):
            for root in self._roots_of(op.operands):
                root.shifted = op
        for result in op.results:
            self._define(result)
            if op in self._lenders:
                self._lenders[op].add(self._holders.get(result, ()))

    def _note_yielded(self, task: Op) -> None:
        exits = [block.ops[-1] for region in task.regions for block in region if block.ops and not block.successors]
        roots = self._roots_of(value for op in exits for value in op.operands)
        self.yielded[task] = [root for root in roots if root.position < task.start]

    def _define(self, value: Value) -> None:
        op = value.op
        if not (value.type.is_memref or may_hide_buffer(value)):
            return
        if value in self._synonyms.views:
            self._define_view(value)
        elif value.slot:
            self._define_target(value)
        elif op is None or (value.type.is_memref and op.fact(Borrow)):
            if value.type.is_memref:
                self._new(value)
        elif allocate := op.fact(Allocate):
            root = self._new(value)
            root.allocated, root.unmanaged, root.by_hand = allocate.heap, allocate.manual, allocate.manual
        else:
            self._derive(op, value)

    def _define_view(self, view: Value) -> None:
        roots = self._holders[view] = self._holders.get(self._synonyms.views[view], ())
        if roots and view.op and _hides_address(view.op):
            for root in roots:
                root.shifted = view.op

    def _define_target(self, target: Value) -> None:
        """A value that arrives from a branch or a loop."""
        for name in self._synonyms.older_names(target):
            if name in self._holders:
                self._holders[target] = self._holders[name]
                return
        self._new(target)

    def _derive(self, op: Op, value: Value) -> None:
        """A result of a call, of a select or of an op that we know nothing about."""
        ownership = self.contracts[op].results[value.number].ownership if op in self.contracts else Ownership.BORROWED
        if ownership is Ownership.OWNED:
            self._new(value).allocated = True
            return
        if op not in self._lenders:
            self._lenders[op] = _Lenders()
            self._lenders[op].add(self._roots_of([*op.operands, *op.captures, *op.results[: value.number]]))
            self._lenders[op].add(self.yielded.get(op, ()))
        lenders = self._lenders[op]
        if ownership is not Ownership.BORROWED or (value in self._synonyms.handed_on and value.type.is_memref):
            root = self._new(value)
            root.allocated = ownership is not Ownership.BORROWED
            lenders.lend_to(root)
        elif len(lenders.all) <= MAX_LENDERS:
            self._holders[value] = tuple(lenders.all)  # it is never handed on, so its lenders only have to outlive it
        else:
            lenders.pin()

    # Uses.

    def _use(self, op: Op) -> None:
        holders = self._holders
        for value in op.operands:
            for root in holders.get(value, ()):
                root.users.append(op)
        for use in op.uses:
            if use.role is Role.VIEW and op not in self.contracts:
                continue
            roots = holders.get(use.value, ())
            if self._gives_away(use):
                for root in roots:
                    self._leave_to_program(root, use)
            elif use.role is Role.EXPOSE:
                for root in roots:
                    root.pinned = True
            elif use.role is Role.RETURN and roots:
                roots[0].returned = True

    def _gives_away(self, use: Use) -> bool:
        """Whether the op frees the operand, or lets it go where we cannot follow."""
        op, contract = use.op, self.contracts.get(use.op)
        leaves_unknown_region = use.role is Role.FENCE and op is op.block.ops[-1]
        is_kept_by_callee = contract is not None and use.number - op.fact(Call).first in contract.frees
        escapes = use.role is Role.EXPOSE and use.writes
        return use.role is Role.FREE or leaves_unknown_region or is_kept_by_callee or escapes

    def _leave_to_program(self, root: Root, use: Use) -> None:
        arrives_in_this_block = root.value is not None and root.value.slot is not None and root.block is use.op.block
        if self._consumes and use.role is Role.FREE and arrives_in_this_block and not root.freed:
            root.consumed_by = use.op
        else:
            root.unmanaged = True
        root.freed = True
        root.by_hand |= use.role is not Role.FENCE

    def _extend_to_task_ends(self) -> None:
        """An op that awaits a task uses all that the task does."""
        for task, ends in task_ends(self.function).items():
            for root in self._roots_of(used_by(task, self.function)):
                if lasts_until(root.block, ends):
                    root.users += ends
                else:
                    self.unawaited.append((root, task))
        for call, contract in self.contracts.items():
            given = (call.operands[call.fact(Call).first + number] for number in contract.left_to_tasks)
            self.unawaited += [(root, call) for root in self._roots_of(given)]

    def _follow_pointers(self) -> None:
        pointers = find_pointers(self.function)
        for op, memrefs in pointers.uses.items():
            for root in self._roots_of(memrefs):
                root.users.append(op)
        self.pointed_into = [
            (root, op) for op, memrefs in pointers.handed_on.items() for root in self._roots_of(memrefs)
        ]

    def _connect_roots(self) -> None:
        for root in self.roots:
            if root.value and root.value.slot:
                root.sources = self._roots_of(use.value for use in root.value.slot.sources)
            for source in root.sources:
                source.followers.append(root)
        leave_unmanaged([root for root in self.roots if root.unmanaged])
        for root in with_sources([root for root in self.roots if root.freed]):
            root.freed = True


def leave_unmanaged(roots: Iterable[Root]) -> None:
    """Leave the roots to the program, with every allocation that they may be."""
    for root in with_sources(roots):
        root.unmanaged = True


def _hides_address(view: Op) -> bool:
    for use in view.uses:  # noqa: SIM110 (a generator would take twice as long)
        if isinstance(use.part, Somewhere) and not use.part.keeps_address:
            return True
    return False


def _may_return_shifted_view(call: Op, contract: Contract) -> bool:
    return any(contract.results[result.number].shifted for result in call.results if not result.type.is_number)
