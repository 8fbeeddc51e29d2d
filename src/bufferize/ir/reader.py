"""Copies the structure of a module into a `Program`."""

from collections.abc import Callable, Container
from operator import attrgetter
from sys import intern
from typing import Any, NamedTuple

from ..program.graph import Block, Op, Program, Value
from ..witness import MARKER, Note, Witness
from . import host
from .scalar_bodies import scanner
from .types import Types
from .walking import walker

_REBORN = Note.REBORN


def _never(name: str) -> bool:
    return False


class Skipped(NamedTuple):
    """The regions that hold only scalar code, and so need not be read. The functions are asked about an op's name."""

    by_name: Callable[[str], bool] = _never
    blocks: Container[Any] = ()
    if_plain: Callable[[str], bool] = _never  # the body of an op with one result, if it holds only plain ops on numbers
    is_plain: Callable[[str], bool] = _never


READ_ALL = Skipped()


def read(
    operation: Any, types: Types, skipped: Skipped = READ_ALL, witness: Witness | None = None, markers: bool = False
) -> Program:
    """The markers of the witness are left out, unless `markers` is set."""
    return _Reader(types, skipped, witness, markers).run(operation)


def _read_body(op: Op) -> Block:
    """The body of a quiet op, as a program of its own."""
    reader = _Reader(op.types, READ_ALL, None, False)
    reader.values.update((value.mlir, value) for value in op.unread_operands)
    return reader.run(op.mlir).root.body


class _Reader:
    def __init__(self, types: Types, skipped: Skipped, witness: Witness | None, markers: bool) -> None:
        self.types, self.skipped, self.witness, self.markers = types, skipped, witness, markers
        self.program = Program(types, _read_body)
        self.values: dict[Any, Value] = {}
        self.blocks: dict[Any, Block] = {}
        self.early: list[Op] = []  # those that stand before the definition of an operand, as in a graph region
        self.own_markers = witness.bodies if witness and markers else {}
        self.find, self.scan = self.values.__getitem__, scanner(types, self.values, skipped.is_plain)
        self.advance, self.skip = types.ir.WalkResult.ADVANCE, types.ir.WalkResult.SKIP

    def run(self, operation: Any) -> Program:
        program, blocks = self.program, self.blocks
        walker(self.types.ir, self._visit)(operation)
        program.root, program.names = program.ops[0], set(map(attrgetter("name"), program.ops))
        for op in self.early:
            op.operands = tuple(map(self.find, op.mlir.operands))
        for block in blocks.values():
            if len(block.region) > 1 and block.ops:
                block.successors = block.ops[-1].successors = [blocks[s] for s in block.ops[-1].mlir.successors]
        if self.types.mention_tensors:
            program.function_values = [value for value in self.values.values() if value.type.mentions_tensors]
        return program

    def _visit(self, handle: Any) -> Any:
        name, ops = intern(handle.name), self.program.ops
        record = self.witness.record_of(handle) if name == MARKER and self.witness else None
        if record is not None and not self.markers:
            return self.advance
        block = self.blocks[handle.block] if ops else Block(None, None, [], self.program)
        op = Op(handle, name, block)
        try:
            op.operands = tuple(map(self.find, handle.operands)) if ops else ()
        except KeyError:
            self.early.append(op)
        block.ops.append(op)
        ops.append(op)
        if record is not None:
            op.record = record
            if record is not _REBORN:
                return self.advance
        if count := len(results := handle.results):
            if count == 1:  # as most ops have, which a loop would take twice as long over
                result = results[0]
                self.values[result] = value = Value(result, self.types[result.type], op, block, 0)
                op.results = (value,)
            else:
                op.results = self._define(results, op, block)
        return self._enter(op, regions) if len(regions := handle.regions) else self.advance

    def _define(self, handles: Any, op: Op | None, block: Block) -> tuple[Value, ...]:
        found: list[Value] = []
        for handle in handles:
            self.values[handle] = value = Value(handle, self.types[handle.type], op, block, len(found))
            found.append(value)
        return tuple(found)

    def _enter(self, op: Op, regions: Any) -> Any:
        """Says whether the walk goes on into the op's regions."""
        if op.block.op and self._is_quiet(op, regions):
            op.is_quiet = True
            return self.skip
        if op.block.depth > host.MAX_NESTING + 2:  # a module, a function and an op's own body do not count
            raise host.too_deep(op.location)
        op.regions = tuple([self._region(region, op) for region in regions])
        return self.advance

    def _is_quiet(self, op: Op, regions: Any) -> bool:
        skipped = self.skipped
        is_fixed = skipped.by_name(op.name)
        if is_fixed and not self.own_markers:
            return True
        if len(regions) != 1 or len(bodies := regions[0].blocks) != 1:
            return is_fixed
        if not op.results:
            op.record = self.own_markers.get(body := bodies[0])
            return is_fixed or op.record is not None or body in skipped.blocks
        if is_fixed or len(op.results) > 1 or not (op.operands and skipped.if_plain(op.name)):
            return is_fixed
        outside = self.scan(op, bodies[0])
        op.unread_operands = tuple(outside or ())
        return outside is not None

    def _region(self, region: Any, op: Op) -> list[Block]:
        found: list[Block] = []
        for handle in region.blocks:
            block = self.blocks[handle] = Block(handle, op, found, self.program)
            block.arguments = self._define(handle.arguments, None, block)
            found.append(block)
        return found
