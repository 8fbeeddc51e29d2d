"""Writes the rewriter's part of the witness: the memref that stands for each tensor of each op."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

from ..plan import Copy, Plan
from ..program.facts import Flow, Insert, Motion, Return, Runs, Store, View
from ..program.functions import Function, Step
from ..program.graph import Block, Kind, Op, Role, Use
from ..program.positions import anchor
from ..witness import MARKER, Copies, Defines, Enters, Performed, Rewritten, Witness
from .builder import OpBuilder

_KIND = attrgetter("type.kind")


def describe_functions(witness: Witness, plan: Plan, functions: Sequence[Function]) -> None:
    conventions = plan.conventions
    witness.trusts_tiles, witness.trusts_parallel_writes = conventions.trusts_tiles, conventions.trusts_parallel_writes
    witness.trusts_unknown_strides = conventions.trusts_unknown_strides
    witness.trusts_strides_to_move = conventions.trusts_strides_to_move
    for function in functions:
        own, numbers = plan.functions[function], range(len(function.inputs))
        witness.follows_memory |= own.followers
        witness.functions[function.ordinal] = Rewritten(
            function,
            plan.summaries[function],
            own.boundary.calls,
            sum(conventions.is_writable(function, number) << number for number in numbers),
            sum((conventions.access(function, number) is not None) << number for number in numbers),
            conventions.gives_results(function),
            own.source.given_order,
        )
        _keep_only_facts(function)


def _keep_only_facts(function: Function) -> None:
    """The input stays for the verifier, which has no use for the engine's notes, or for handles of erased ops."""
    for step, item in function.steps:
        if step <= Step.ENTER and item.has_tensors and item.function is None:
            for slot in item.slots:
                slot.sources = []
            item.mlir, item.uses, item.slots, item.captures = None, (), (), ()
            for value in item.results:
                value.mlir, value.uses, value.slot = None, (), None
        elif step is Step.BLOCK:
            for value in item.arguments:
                value.uses, value.slot = (), None


class Testimony:
    """Does nothing where the output is not to be verified."""

    def __init__(self, b: OpBuilder) -> None:
        self.b, self.plan = b, b.plan

    @cached_property
    def _has_stores(self) -> bool:
        return any(step <= Step.ENTER and op.fact(Store) for step, op in self.plan.source.function.steps)

    def begin(self, block: Block) -> None:
        b = self.b
        known = [value for value in block.arguments if value.type.is_memref or value in b.buffers]
        if b.witness and (known or block.latch) and block.ops and block.op and block.op.runs is not Runs.SEALED:
            b.before(block.ops[0].mlir)
            b.mark(Defines(known, block), [b.buffer(value) for value in known])

    def enter(self, op: Op) -> None:
        b = self.b
        if not b.witness:
            return
        op.site, b.latest = op.mlir.location, None
        is_entered = op.start != op.end and not _only_picks_a_region(op)
        if is_entered or (op is op.block.ops[-1] and _ends_block(op) and not self._leaves_function(op)):
            b.move_to(op)
            operands = self._operands(op, flows=True)
            b.mark(Enters(op, tuple(operands)), list(operands.values()))

    def _leaves_function(self, op: Op) -> bool:
        """Such an op is marked when the signature is rewritten."""
        return bool(op.fact(Return)) and not op.opaque and self.plan.source.function.has_boundary

    def leave(self, op: Op) -> None:
        witness = self.b.witness
        if not witness or (op is op.block.ops[-1] and _ends_block(op)):
            return
        if not (self._is_marked_by_body(op, witness) or self._is_marked_by_view(op, witness)):
            self._mark_after(op)

    def _mark_after(self, op: Op) -> None:
        b = self.b
        operands = self._operands(op, flows=False)
        results = {v.number: b.buffers.get(v, v.mlir) for v in op.results if v.type.is_memref or v in b.buffers}
        convention = None if op.opaque else self.plan.boundary.calls.get(op)
        if operands or results or convention or op.regions or (op.motion and self._may_matter(op)):
            with b.detour():
                self._go_after(op)
                if op.fact(Insert):
                    self._mark_inserts_by_model(op, results)
                record = Performed(op, tuple(operands), tuple(results), convention)
                b.mark(record, [*operands.values(), *results.values()])

    def _may_matter(self, op: Op) -> bool:
        """For an op with an effect and no buffer. One that can only stop the program matters only before a store."""
        return op.motion is not Motion.GUARD or op.clobbers or self._has_stores

    def _go_after(self, op: Op) -> None:
        """Code that replaces an op stands before it, where the builder is already."""
        if anchor(op) is not op:
            self.b.move_to(op)
        elif op in self.b.kept or not op.has_tensors:
            self.b.after(op.mlir)

    def _is_marked_by_body(self, op: Op, witness: Witness) -> bool:
        """An op that became one op with a scalar body needs no marker, since the operands of that say the same."""
        b = self.b
        if not (b.remade_as and b.remade_as[0] is op) or op.fact(Insert):
            return False
        _, body, buffers = b.remade_as
        updated = [use.number for use in op.uses if use.role is Role.WRITE and use.result]
        written = (*updated, *range(len(op.operands), len(buffers)))  # a created result is a last operand
        if list(map(b.buffers.get, op.results)) != list(map(buffers.__getitem__, written)):
            return False
        operands, results, positions = _numbering(tuple(map(_KIND, op.operands)), written)
        witness.bodies[body] = Performed(op, operands, results, None, positions)
        return True

    def _is_marked_by_view(self, op: Op, witness: Witness) -> bool:
        """Nor does a view whose code ends in one op that takes the operand's buffer and gives the result's."""
        b, made = self.b, self.b.latest
        if made is None or not _is_one_view(op) or op in b.kept:
            return False
        operands, buffer = self._operands(op, flows=False), b.buffers.get(op.results[0])
        if buffer is None or list(operands) != [0] or not _leads(made, operands[0], buffer):
            return False
        witness.views[buffer] = Performed(op, (0,), (0,), None, (0, -1))
        return True

    def _operands(self, op: Op, flows: bool) -> dict[int, Any]:
        b, found = self.b, {}
        for number, value in enumerate(op.operands):
            if value.type.is_memref:
                found[number] = value.mlir
        for use in sorted(op.uses, key=lambda use: use.role is not Role.INSERT) if len(op.uses) > 1 else op.uses:
            is_wanted = self._has_buffer(use) and (flows or use.role is not Role.FLOW)
            if is_wanted and (buffer := b.operand(use)) is not None:
                found[use.number] = buffer
        if (store := op.fact(Store)) and op in b.destinations:
            found[store.operand] = b.destinations[op]
        return found

    def _has_buffer(self, use: Use) -> bool:
        stays_tensor = use.role is Role.FENCE and use.value in self.plan.adopted and use not in self.plan.buffers
        return use.number >= 0 and use.role is not Role.INSPECT and not stays_tensor

    def _mark_inserts_by_model(self, op: Op, results: dict[int, Any]) -> None:
        """A model may carry out an `Insert` with code of its own."""
        b, insert = self.b, op.fact(Insert)
        for action in self.plan.actions.inside.get(op, ()) if op not in b.destinations else ():
            if isinstance(action, Copy):
                target = results[insert.result]
                target = b.slice(target, action.part, action.value.type.shape) if action.part else target
                b.mark(Copies(op, by_model=True), [b.buffer(action.source), target])


@lru_cache
def _numbering(kinds: tuple[int, ...], written: tuple[int, ...]) -> tuple[Sequence[int], ...]:
    """The operands, results and positions of an op that is its own marker. Most such ops can share them."""
    shaped = tuple(number for number, kind in enumerate(kinds) if kind & Kind.SHAPED)
    return shaped, range(len(written)), shaped + written


def _ends_block(op: Op) -> bool:
    """Whether it is a terminator. The last op of a sealed region need not be."""
    return op is op.block.ops[-1] and (op.yields or not op.has_tensors or anchor(op) is op)


def _is_one_view(op: Op) -> bool:
    is_plain = len(op.results) == 1 and not (op.opaque or op.holds_busy_ops)
    return bool(op.fact(View)) and is_plain and op.results[0].type.is_tensor


def _leads(operation: Any, source: Any, target: Any) -> bool:
    """Whether it is a plain op that has the source as its first operand, and the target as its only result."""
    operands, results = operation.operands, operation.results
    if len(results) != 1 or not len(operands) or len(operation.regions) or operation.name == MARKER:
        return False
    return bool(operands[0] == source and results[0] == target)


def _only_picks_a_region(op: Op) -> bool:
    """Such an op takes no buffer and writes none, so there is nothing to say before it."""
    if op.runs is not Runs.ONCE or op.opaque or op.clobbers or not all(isinstance(f, (Flow, Runs)) for f in op.facts):
        return False
    return all(value.type.is_number for value in op.operands)
