"""Applies the memory plans. A run-time flag is only emitted if some free, copy or claim depends on it.

    Release(%a, True)                   memref.dealloc %a
    Release(%a, flag)                   scf.if %flag { memref.dealloc %a }
    Clone(return %a, flag)              %r = scf.if %flag { scf.yield %a } else { (a copy of %a) }   return %r

Claims and offers become markers, and only if there is a witness.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..ir.builder import Builder
from ..ir.signatures import Parameter, set_signature
from ..ir.surgery import Extensions
from ..program.facts import Free
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Slot
from ..program.summary import Contract
from ..witness import Holds, Note, Receives, Record, Witness
from .actions import Action, Arrival, Claim, Clone, Computed, Flag, Joined, MemoryPlan, Offer, Operator, Point, Release
from .pool_emitter import PoolEmitter
from .stack import Stack, emit_stack

_PREDICATES = {Operator.SAME: "eq", Operator.DIFFER: "ne"}
_CONNECTIVES = {Operator.AND: "andi", Operator.OR: "ori"}


class Emitter:
    def __init__(self, b: Builder, plans: dict[Function, MemoryPlan], witness: Witness | None) -> None:
        self.b, self.plans, self.witness = b, plans, witness
        self.extensions = Extensions(b)
        self.pools = PoolEmitter(b, self.extensions, witness)
        self.needed: dict[Computed | Joined, None] = {}
        self.values: dict[Computed | Arrival, Any] = {}
        self.edges: dict[Point, tuple[Any, list[Any]]] = {}  # a block put on the edge, and the flags that it passes on
        self.ends: dict[Point, Any] = {}  # fixed at first use, so that what follows an op keeps its order
        self.calls: dict[Function, list[Op]] = {}
        self._point: Point
        self._addresses: dict[tuple[object, Any], Any] = {}  # by the block or the edge, and the memref
        self._constants: dict[tuple[Block, bool], Any] = {}  # by the block that starts with them
        self.extra_outputs: dict[Function, list[Parameter]] = {}
        self.flag_results: dict[Joined | None, int] = {}

    def run(self, stack: Stack) -> None:
        self.pools.replacements += emit_stack(stack, self.b, self.witness)
        for function, plan in self.plans.items():
            self._note_calls(function)
            self.pools.emit(plan)
        steps = [pair for plan in self.plans.values() for pair in plan.steps]
        self._find_needed(step.flag for _, step in steps if isinstance(step, (Release, Clone, Claim)))
        self._emit_steps(steps)
        if self.witness:
            self.witness.contracts = {function.ordinal: self._testify(plan) for function, plan in self.plans.items()}
        self._finish()
        for plan in self.plans.values():
            plan.discard()

    def _note_calls(self, function: Function) -> None:
        for call in function.calls:
            if call.callee:
                self.calls.setdefault(call.callee, []).append(call)

    def _emit_steps(self, steps: Sequence[tuple[Point, Action]]) -> None:
        joins = [flag for flag in self.needed if isinstance(flag, Joined)]
        for joined in joins:
            self._open(joined)
        for point, step in steps:
            if self._is_wanted(step):
                self._go_to(point)
                self._emit(step)
        for joined in joins:
            self._feed(joined)

    def _is_wanted(self, step: Action) -> bool:
        if isinstance(step, Computed):
            return step in self.needed
        return self.witness is not None or isinstance(step, (Release, Clone))

    def _mark(self, record: Record, operands: Sequence[Any] = ()) -> None:
        if self.witness:
            self.witness.mark(self.b, record, operands)

    def _testify(self, plan: MemoryPlan) -> Contract:
        """Mark what is left to the program. Gives the function's contract, with the position of each flag."""
        notes: list[tuple[Op, Record]] = [(call, Receives(found)) for call, found in plan.own_contracts.items()]
        notes += [(op, Note.OWN_FREE) for step, op in plan.function.steps if step is Step.OP and op.fact(Free)]
        for op, record in notes:
            self.b.before(op.mlir)
            self._mark(record)
        for root in plan.unmanaged:
            assert root.value is not None
            assert root.value.op is not None
            self.b.after(root.value.op.mlir)
            self._mark(Note.UNMANAGED, [root.mlir])
        flags = [self.flag_results.get(plan.result_flags.get(number)) for number in range(len(plan.contract.results))]
        promises = [promise._replace(flag=flag) for promise, flag in zip(plan.contract.results, flags, strict=True)]
        return plan.contract._replace(results=promises, workspaces=len(plan.workspaces))

    def _find_needed(self, flags: Iterable[Flag]) -> None:
        pending: list[Any] = [flag for flag in flags if flag is not True][::-1]
        while pending:
            flag = pending.pop()
            flag = flag.joined if isinstance(flag, Arrival) else flag
            if isinstance(flag, (Computed, Joined)) and flag not in self.needed:
                self.needed[flag] = None
                pending += flag.operands if isinstance(flag, Computed) else flag.incoming.values()

    def _open(self, joined: Joined) -> None:
        """Add the block arguments and results that the flag comes out of."""
        i1, key = self.b.types.i1, joined.key
        places: list[Block | Op]
        if isinstance(key, Slot):
            places = [target.op or target.block for target in key.targets]
        elif isinstance(key, Function):
            places = list(self.calls.get(key, ()))
            self.flag_results[joined] = len(key.outputs) + len(self.extra_outputs.setdefault(key, []))
            self.extra_outputs[key].append((i1, {}))
        else:
            places = [key]
        for at in places:
            made = (
                self.extensions.add_result(at, i1)
                if isinstance(at, Op)
                else at.mlir.add_argument(i1, at.ops[0].mlir.location)
            )
            self.values[Arrival(joined, at)] = made

    def _feed(self, joined: Joined) -> None:
        """Pass the flag along every edge that leads to it."""
        for point, flag in joined.incoming.items():
            self._go_to(point)
            value = self._value(flag)
            if point.edge is None:
                self.extensions.add_operand(point.op, value)
            else:
                self.edges[point][1].append(value)

    def _go_to(self, point: Point) -> None:
        b, op = self.b, point.op
        self._point = point
        if point.edge is not None:
            if point not in self.edges:
                # The branch keeps its operands and goes to a new block, which passes them on with the flags.
                target = op.successors[point.edge]
                types = [argument.type.mlir for argument in target.arguments]
                block = op.block.mlir.create_after(*types, arg_locs=[op.mlir.location] * len(types))
                op.mlir.successors[point.edge] = block
                self.edges[point] = (block, [])
            b.at_end(self.edges[point][0])
            b.location = op.mlir.location
        elif point.after:
            if point not in self.ends:
                self.ends[point] = b.ir.InsertionPoint.after(op.mlir)
            b.at(self.ends[point], op.mlir.location)
        else:
            b.before(op.mlir)

    def _value(self, flag: Flag) -> Any:
        return self._constant(flag) if isinstance(flag, bool) else self.values[flag]

    def _constant(self, truth: bool) -> Any:
        """Other regions than those of `scf` may be closed to values from outside."""
        block = self._point.op.block
        while block.op and block.op.name.startswith("scf."):
            block = block.op.block
        if (key := (block.region[0], truth)) not in self._constants:
            with self.b.detour():
                self.b.at_start(block.region[0].mlir)
                self._constants[key] = self.b.boolean(truth)
        return self._constants[key]

    def _address(self, memref: Any) -> Any:
        """The steps of a block come in its order, so an address that one has taken serves the later ones."""
        point = self._point
        if (key := (point.op.block if point.edge is None else point, memref)) not in self._addresses:
            self._addresses[key] = self.b.address(memref)
        return self._addresses[key]

    def _emit(self, step: Action) -> None:
        b = self.b
        if isinstance(step, Release):
            if step.flag is True:
                b.free(step.root.mlir)
            else:
                b.branch(self._value(step.flag), [], lambda: b.free(step.root.mlir) or [])  # type: ignore[func-returns-value]
        elif isinstance(step, Claim):
            known = step.flag if isinstance(step.flag, bool) else None
            self._mark(Holds(known), [step.root.mlir, *([self._value(step.flag)] if known is None else [])])
        elif isinstance(step, Offer):
            self._mark(Note.OFFERS, [step.giver.mlir, step.heir.mlir])
        elif isinstance(step, Clone):
            self._clone(step)
        elif step.operator in _PREDICATES:
            addresses = [self._address(operand.mlir) for operand in step.operands]
            self.values[step] = b.compare(_PREDICATES[step.operator], *addresses)
        else:
            self.values[step] = b.arith(_CONNECTIVES[step.operator], *map(self._value, step.operands))

    def _clone(self, step: Clone) -> None:
        b, value = self.b, step.op.operands[step.number]

        def copy() -> list[Any]:
            return [b.duplicate(value.mlir)]

        if step.flag is False:
            owned = copy()
        else:
            owned = b.branch(self._value(step.flag), [value.type.mlir], lambda: [value.mlir], copy)
            self._mark(Holds(True), owned)
        step.op.mlir.operands[step.number] = owned[0]

    def _finish(self) -> None:
        b = self.b
        for point, (block, flags) in self.edges.items():
            self._go_to(point)
            assert point.edge is not None
            b.create("cf.br", [*block.arguments, *flags], successors=[point.op.successors[point.edge].mlir])
        for op, view in self.pools.replacements:
            op.results[0].mlir.replace_all_uses_with(view)
        for function in {**self.pools.workspaces, **self.extra_outputs}:
            inputs = [(type.mlir, marks) for type, marks in zip(function.inputs, function.input_marks, strict=True)]
            outputs = [(type.mlir, marks) for type, marks in zip(function.outputs, function.output_marks, strict=True)]
            set_signature(
                function,
                inputs + self.pools.workspaces.get(function, []),
                outputs + self.extra_outputs.get(function, []),
            )
        self.extensions.apply()
        for op, _ in self.pools.replacements:
            op.mlir.erase()
