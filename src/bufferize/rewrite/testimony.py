"""Writes the rewriter's part of the witness: the memref that stands for each tensor of each op."""

from collections.abc import Sequence
from typing import Any

from ..placing.decisions import Plan
from ..placing.state import anchor
from ..program.facts import Call, Insert, Return, Runs, Slice, Store
from ..program.functions import Function
from ..program.graph import Block, Kind, Op, Role
from ..witness import Copies, Defines, Enters, Performed, Rewritten, Witness
from .builder import OpBuilder


def describe_functions(witness: Witness, plan: Plan, functions: Sequence[Function]) -> None:
    conventions = plan.conventions
    witness.trusts_tiles = conventions.options.mlir_conventions
    witness.trusts_parallel_writes = not conventions.options.check_parallel_regions
    for function in functions:
        witness.follows_memory |= plan.functions[function].followers
        numbers = range(len(function.inputs))
        witness.functions[function.ordinal] = Rewritten(
            function,
            sum(conventions.is_writable(function, number) << number for number in numbers),
            sum((conventions.access(function, number) is not None) << number for number in numbers),
            conventions.gives_results(function),
            plan.functions[function].reordered,
        )


class Testimony:
    """Does nothing where the output is not to be verified."""

    def __init__(self, b: OpBuilder) -> None:
        self.b = b

    def begin(self, block: Block) -> None:
        b = self.b
        known = [value for value in block.arguments if value.type.is_memref or value in b.buffers]
        if b.witness and (known or block.latch) and block.ops and block.op and block.op.runs is not Runs.SEALED:
            b.before(block.ops[0].mlir)
            b.mark(Defines(known, block), [b.buffer(value) for value in known])

    def enter(self, op: Op) -> None:
        b, op.site = self.b, op.mlir.location
        leaves_function = op.fact(Return) and not op.opaque and b.plan.function.has_boundary
        if b.witness and (op.start != op.end or op is op.block.ops[-1]) and not leaves_function:
            b.move_to(op)
            operands = self._operands(op, flows=True)
            b.mark(Enters(op, list(operands)), list(operands.values()))

    def leave(self, op: Op) -> None:
        b = self.b
        if not b.witness or (op is op.block.ops[-1] and (op.yields or not op.has_tensors or anchor(op) is op)):
            return
        if self._is_own_marker(op):
            return
        operands = self._operands(op, flows=False)
        results = {v.number: b.buffers.get(v, v.mlir) for v in op.results if v.type.is_memref or v in b.buffers}
        convention = b.plan.summaries[op] if op.fact(Call) and op in b.plan.summaries and not op.opaque else None
        if not (operands or results or op.motion or convention or op.regions):
            return
        with b.detour():
            if anchor(op) is not op:
                b.move_to(op)
            elif op in b.kept or not op.has_tensors:
                b.after(op.mlir)
            self._inserts_by_model(op, operands, results)
            b.mark(Performed(op, list(operands), list(results), convention), [*operands.values(), *results.values()])

    def _is_own_marker(self, op: Op) -> bool:
        """An op with a scalar body that only lost its results needs no marker, since its operands say the same."""
        b = self.b
        if (
            not (
                b.witness
                and b.remade_as
                and op.has_tensors
                and (op.is_quiet or len(op.regions) == 1 == len(op.regions[0]))
            )
            or op.holds_busy_ops
        ):
            return False
        (new, buffers), b.remade_as = b.remade_as, None
        written = [use.number for use in op.uses if use.role is Role.WRITE and use.result]
        if op.fact(Insert) or [b.buffers.get(result) for result in op.results] != [buffers[n] for n in written]:
            return False
        numbers = [number for number, value in enumerate(op.operands) if value.type.kind & Kind.SHAPED]
        b.witness.bodies[new.regions[0].blocks[0]] = Performed(
            op, numbers, range(len(written)), None, numbers + written
        )
        return True

    def _operands(self, op: Op, flows: bool) -> dict[int, Any]:
        b, tensors = self.b, {}
        for use in op.uses:
            stays_tensor = use.role is Role.FENCE and use.value in b.plan.adopted and use not in b.plan.substitutes
            has_buffer = use.number >= 0 and use.role is not Role.INSPECT and not stays_tensor
            if has_buffer and (flows or use.role is not Role.FLOW) and (buffer := b.operand(use)) is not None:
                tensors[use.number] = buffer
        if (store := op.fact(Store)) and op in b.destinations:
            tensors[store.operand] = b.destinations[op]
        return {n: v.mlir for n, v in enumerate(op.operands) if v.type.kind == Kind.MEMREF} | tensors

    def _inserts_by_model(self, op: Op, operands: dict[int, Any], results: dict[int, Any]) -> None:
        """A model may carry out an `Insert` with code of its own."""
        b = self.b
        for use in op.uses:
            if use in b.plan.transfers and use.result and not b.was_inserted(use) and use.number in operands:
                target = results[use.result.number]
                target = b.slice(target, use.part, use.value.type.shape) if isinstance(use.part, Slice) else target
                b.mark(Copies(op, by_model=True), [operands[use.number], target])
