"""Places the tensors of one function, in one walk from top to bottom, as a register allocator would."""

from __future__ import annotations

from ..conventions.base import Conventions
from ..plan import Boundary, FunctionPlan, Residence
from ..program.facts import Call, Publish, Return, Runs
from ..program.functions import Step
from ..program.graph import Block, Op, Slot, Use, Value
from ..program.prepared import Prepared
from ..program.summary import Summary
from ..sizes.layout import dynamic
from .actions import list_actions
from .borrowing import Borrowing
from .calls import Calls
from .conflicts import Budget
from .draft import Draft
from .forward import Forwarder
from .gate import Gate
from .joins import Joins
from .ledger import group_of
from .loops import Loops, OpenLoop
from .parallel import Parallel
from .passed_state import PassedState
from .results import Results
from .returns import Returns
from .summaries import Summariser
from .unknown_ops import UnknownOps


class Placer:
    """It hands each op to the rule for its kind. Every rule gets its buffers from the one gate."""

    def __init__(self, source: Prepared, conventions: Conventions, budget: Budget, kept_arguments: int) -> None:
        self.function, self.conventions = source.function, conventions
        self.draft = Draft(source, conventions.trusts_strides_to_move)
        self.gate = gate = Gate(self.draft, conventions, conventions.policy(self.function), budget)
        gate.kept = kept_arguments
        forwarder = Forwarder(gate, conventions.read_only_arguments(self.function))
        self.joins = Joins(gate)
        self.results = Results(gate, forwarder, self.joins)
        self.borrowing = Borrowing(gate, forwarder, self.results.loop_states)
        self.loops = Loops(gate, forwarder, self.joins, self.results.loop_states)
        self.passed_state = PassedState(gate, forwarder, self.results.loop_states)
        self.parallel = Parallel(gate, forwarder)
        self.unknown_ops = UnknownOps(gate)
        self.returns = Returns(gate, forwarder)
        self.calls = Calls(gate, self.returns.parameters)
        self._open_loops: dict[Op | Block, list[OpenLoop]] = {}  # by the op or the latch that closes them

    def run(self) -> tuple[FunctionPlan, Summary | None]:
        """Gives the summary too, unless the function's signature stays on tensors."""
        self._walk()
        self.borrowing.check_followers()
        draft, summariser = self.draft, Summariser(self.returns)
        summary = summariser.summarise() if self.function.has_boundary and self.function.blocks else None
        boundary = Boundary(draft.source.calls, self.returns.outputs, summariser.donated)
        unknown = self.unknown_ops
        plan = FunctionPlan(
            draft.source, list_actions(draft), draft.substitutes, self._residence, draft.layouts, draft.spares,
            boundary, unknown.adopted, self.borrowing.followers, unknown.unresolved, draft.discard,
        )  # fmt: skip
        return plan, summary

    def _residence(self, value: Value) -> Residence:
        storage = self.draft.place(value).storage
        return Residence(self.draft.homes[value].layout, storage.space, group_of(storage))

    def _walk(self) -> None:
        draft = self.draft
        for step, item in self.function.steps:
            if step is Step.BLOCK:
                draft.now = item.start
                self._begin(item)
            elif step is Step.END_BLOCK:
                draft.now = item.end
                for loop in reversed(self._open_loops.pop(item, ())):
                    self.loops.close(loop, None)
            elif item not in draft.dropped and item.function is None:
                if step is not Step.LEAVE:
                    draft.now = item.start
                    self._enter(item)
                if step is not Step.ENTER and (item.slots or item.opaque):
                    draft.now = item.end
                    self._leave(item)

    def _begin(self, block: Block) -> None:
        arguments = [argument for argument in block.arguments if argument.type.is_tensor]
        owned = [slot for argument in arguments if (slot := self._place_argument(argument, block))]
        if owned:
            closer = block.latch or block.op
            assert closer is not None
            self._open_loops.setdefault(closer, []).append(self.loops.open(owned, block.start))

    def _place_argument(self, argument: Value, block: Block) -> Slot | None:
        """Gives the slot instead, if it is state that a loop owns."""
        slot = argument.slot
        sources = [use for use in slot.sources if use.op.start < block.start] if slot else []
        if block is self.function.blocks[0] and self.function.has_boundary:
            self.returns.receive(argument)
        elif not (slot and sources):
            self.unknown_ops.adopt(argument, stays_tensor=not self._is_unreachable(block))
        elif slot.shared:
            self.parallel.open(slot, argument)
        elif not slot.carried:
            self.joins.place(argument, sources)
        elif self.loops.borrows(slot):
            self.loops.borrow(slot)
        else:
            return slot
        return None

    def _is_unreachable(self, block: Block) -> bool:
        """For a block that no known edge enters. Its arguments can have any type."""
        return bool(block.rank) and not self.conventions.is_partial and not (block.op and block.op.opaque)

    def _enter(self, op: Op) -> None:
        self.borrowing.globals.reach(op)
        if op.opaque:
            self.unknown_ops.enter(op)
        elif op.fact(Call):
            self.calls.place(op)
        elif op.fact(Return):
            self.returns.give_back(op)
        elif op.fact(Publish):
            self.parallel.publish(op)
        elif not op.has_tensors:
            self.results.read_operands(op)  # what a task may read until here
        elif not op.yields:
            self._place_results(op)
        else:
            self.passed_state.hand_on(op)

    def _place_results(self, op: Op) -> None:
        for use in op.uses:
            if use.slot:
                self._enter_slot(use, use.slot)
        self.results.read_operands(op)
        self.borrowing.place(op)
        self.results.place(op)
        self.borrowing.rescue_results(op)
        for use in op.uses if op.start != op.end else ():
            is_handed_on = use.slot and (use.slot.carried or op.runs is Runs.ONCE)
            if not is_handed_on and use not in self.draft.remade:  # the op's own operands must outlast its regions
                self.gate.lock(self.draft.operand(use)[0], op.end, op)

    def _enter_slot(self, use: Use, slot: Slot) -> None:
        if slot.shared:
            self.parallel.enter(use, slot)
        elif slot.carried and use.op.start < slot.targets[0].position and not self.loops.borrows(slot):
            self.gate.take(use, lock_until=use.op.end)

    def _leave(self, op: Op) -> None:
        for loop in self._open_loops.pop(op, ()):
            self.loops.close(loop, op)
        for result in op.results:
            if not result.type.is_tensor or result in self.draft.homes:
                continue
            if op.opaque:
                self.unknown_ops.adopt(result)
            elif result.slot:
                self._leave_slot(op, result, result.slot)

    def _leave_slot(self, op: Op, result: Value, slot: Slot) -> None:
        if slot.shared:
            self.parallel.close(slot, result)
        elif slot.carried:
            home = self.draft.homes[slot.targets[0]]
            self.gate.settle(result, self.draft.place(slot.targets[0]), home.layout, home.is_defined)
        else:
            self.loops.rules.check_branch_yields(slot, op)
            self.joins.place(result, slot.sources)
            if op in self.loops.loosened:
                self.draft.homes[result].layout = dynamic(result.type.shape)
