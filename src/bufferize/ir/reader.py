"""Copies the structure of a module into a `Program`."""

import functools
from collections.abc import Callable, Container
from typing import Any, NamedTuple

from ..program.graph import Block, Op, Program, Value
from ..witness import MARKER, Note, Witness
from . import host
from .types import Types


class Skipped(NamedTuple):
    """The regions that hold only scalar code, and so need not be read."""

    by_name: Callable[[str], bool] = lambda name: False
    blocks: Container[Any] = ()


READ_ALL = Skipped()


def read(
    operation: Any, types: Types, skipped: Skipped = READ_ALL, witness: Witness | None = None, markers: bool = False
) -> Program:
    """The markers of the witness are left out, unless `markers` is set."""
    program, quiet = Program(types, lambda op: read(op, types).root.body), skipped.blocks
    ops = program.ops
    values: dict[Any, Value] = {}
    blocks: dict[Any, Block] = {}
    outside = Block(None, None, [], program)
    advance, skip, stop = types.ir.WalkResult.ADVANCE, types.ir.WalkResult.SKIP, types.ir.WalkResult.INTERRUPT
    is_fixed = functools.cache(skipped.by_name)
    find = values.__getitem__
    early: list[Op] = []  # those that stand before the definition of an operand, as a block or a graph region may
    failures: list[BaseException] = []

    def enter(op: Op, regions: Any) -> bool:
        """Whether the op's regions are to be read."""
        if markers and witness and not op.results and len(bodies := regions[0].blocks) == 1:
            op.record = witness.bodies.get(bodies[0])
        op.is_quiet = bool(op.record) or (op.block is not outside and is_fixed(op.name))
        if op.is_quiet:
            return False
        if op.block.depth > host.MAX_NESTING + 2:  # a module, a function and an op's own body do not count
            raise host.too_deep(op.location)
        contents = [list(region.blocks) for region in regions]
        op.is_quiet = len(contents) == 1 == len(contents[0]) and contents[0][0] in quiet and not op.results
        if not op.is_quiet:
            op.regions = [_read_region(region, op, values, blocks) for region in contents]
        return not op.is_quiet

    def visit(handle: Any) -> Any:
        try:
            name = handle.name
            record = witness.record_of(handle) if name == MARKER and witness else None
            if record is not None and not markers:
                return advance
            block = blocks[handle.block] if ops else outside
            op = Op(handle, name, block)
            try:
                op.operands = list(map(find, handle.operands)) if ops else []
            except KeyError:
                early.append(op)
            block.ops.append(op)
            ops.append(op)
            if record is not None:
                op.record = record
                if record is not Note.REBORN:
                    return advance
            for result in handle.results:
                value = values[result] = Value(result, types[result.type], op, block, len(op.results))
                op.results.append(value)
            return skip if len(regions := handle.regions) and not enter(op, regions) else advance
        except BaseException as failure:  # `walk` would turn it into a RuntimeError
            failures.append(failure)
            return stop

    # `walk` gives plain operations. Iterating over a block would import a Python module for each dialect.
    operation.walk(visit, types.ir.WalkOrder.PRE_ORDER)
    if failures:
        raise failures[0]

    program.root = ops[0]
    for op in early:
        op.operands = list(map(find, op.mlir.operands))
    for block in blocks.values():
        if len(block.region) > 1 and block.ops:
            block.successors = block.ops[-1].successors = [blocks[s] for s in block.ops[-1].mlir.successors]
    if any(type.mentions_tensors for type in types.values()):
        program.function_values = [value for value in values.values() if value.type.mentions_tensors]
    return program


def _read_region(handles: list[Any], op: Op, values: dict[Any, Value], blocks: dict[Any, Block]) -> list[Block]:
    found: list[Block] = []
    program = op.block.program
    for handle in handles:
        block = blocks[handle] = Block(handle, op, found, program)
        found.append(block)
        for argument in handle.arguments:
            value = values[argument] = Value(argument, program.types[argument.type], None, block, len(block.arguments))
            block.arguments.append(value)
    return found
