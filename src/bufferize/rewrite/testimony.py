"""Writes the rewriter's part of the witness: the memref that stands for each tensor of each op."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..plan import Copy, Plan
from ..program.facts import Insert, Return, Runs, Store
from ..program.functions import Function
from ..program.graph import Block, Kind, Op, Role, Use
from ..program.positions import anchor
from ..witness import Copies, Defines, Enters, Performed, Rewritten, Witness
from .builder import OpBuilder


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


class Testimony:
    """Does nothing where the output is not to be verified."""

    def __init__(self, b: OpBuilder) -> None:
        self.b, self.plan = b, b.plan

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
        op.site = op.mlir.location
        if op.start != op.end or (_ends_block(op) and not self._leaves_function(op)):
            b.move_to(op)
            operands = self._operands(op, flows=True)
            b.mark(Enters(op, list(operands)), list(operands.values()))

    def _leaves_function(self, op: Op) -> bool:
        """Such an op is marked when the signature is rewritten."""
        return bool(op.fact(Return)) and not op.opaque and self.plan.source.function.has_boundary

    def leave(self, op: Op) -> None:
        b = self.b
        if not b.witness or _ends_block(op) or self._is_own_marker(op):
            return
        operands = self._operands(op, flows=False)
        results = {v.number: b.buffers.get(v, v.mlir) for v in op.results if v.type.is_memref or v in b.buffers}
        convention = None if op.opaque else self.plan.boundary.calls.get(op)
        if operands or results or op.motion or convention or op.regions:
            with b.detour():
                self._go_after(op)
                self._mark_inserts_by_model(op, results)
                record = Performed(op, list(operands), list(results), convention)
                b.mark(record, [*operands.values(), *results.values()])

    def _go_after(self, op: Op) -> None:
        """Code that replaces an op stands before it, where the builder is already."""
        if anchor(op) is not op:
            self.b.move_to(op)
        elif op in self.b.kept or not op.has_tensors:
            self.b.after(op.mlir)

    def _is_own_marker(self, op: Op) -> bool:
        """An op with a scalar body that only lost its results needs no marker, since its operands say the same."""
        b = self.b
        if not (b.witness and b.remade_as and _has_scalar_body(op)) or op.fact(Insert):
            return False
        (new, buffers), b.remade_as = b.remade_as, None
        written = [use.number for use in op.uses if use.role is Role.WRITE and use.result]
        if list(map(b.buffers.get, op.results)) != [buffers[number] for number in written]:
            return False
        shaped = [number for number, value in enumerate(op.operands) if value.type.kind & Kind.SHAPED]
        operands, results, positions = _numbering(tuple(shaped), tuple(written))
        b.witness.bodies[new.regions[0].blocks[0]] = Performed(op, operands, results, None, positions)
        return True

    def _operands(self, op: Op, flows: bool) -> dict[int, Any]:
        b = self.b
        found = {number: value.mlir for number, value in enumerate(op.operands) if value.type.is_memref}
        for use in sorted(op.uses, key=lambda use: use.role is not Role.INSERT):
            if (
                self._has_buffer(use)
                and (flows or use.role is not Role.FLOW)
                and (buffer := b.operand(use)) is not None
            ):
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
        for action in self.plan.actions.inside.get(op, ()) if insert and op not in b.destinations else ():
            if isinstance(action, Copy):
                target = results[insert.result]
                target = b.slice(target, action.part, action.value.type.shape) if action.part else target
                b.mark(Copies(op, by_model=True), [b.buffer(action.source), target])


@lru_cache
def _numbering(shaped: tuple[int, ...], written: tuple[int, ...]) -> tuple[Sequence[int], ...]:
    """The operands, results and positions of an op that is its own marker. Most such ops can share them."""
    return shaped, range(len(written)), shaped + written


def _ends_block(op: Op) -> bool:
    """Whether it is a terminator. The last op of a sealed region need not be."""
    return op is op.block.ops[-1] and (op.yields or not op.has_tensors or anchor(op) is op)


def _has_scalar_body(op: Op) -> bool:
    return op.has_tensors and not op.holds_busy_ops and (op.is_quiet or len(op.regions) == 1 == len(op.regions[0]))
