"""Copies the structure of a module into a `Program`."""

from typing import Any

from ..analysis.program import Block, Op, Program, Value
from . import host
from .types import Types


def read(operation: Any, types: Types) -> Program:
    # `walk` gives plain operations. Iterating over a block would import a Python module for each dialect.
    handles: list[Any] = []
    advance = types.ir.WalkResult.ADVANCE

    def collect(handle: Any) -> Any:
        handles.append(handle)
        return advance

    operation.walk(collect, types.ir.WalkOrder.PRE_ORDER)

    program = Program(types)
    values: dict[Any, Value] = {}
    blocks: dict[Any, Block] = {}
    outside = Block(None, None, [], program)
    for handle in handles:
        block = blocks[handle.block] if program.ops else outside
        op = Op(handle, handle.name, block)
        block.ops.append(op)
        program.ops.append(op)
        for result in handle.results:
            value = values[result] = Value(result, types[result.type], op, block, len(op.results))
            op.results.append(value)
        if len(regions := handle.regions):
            if block.depth > host.MAX_NESTING + 2:  # a module, a function and an op's own body do not count
                raise host.too_deep(op.location)
            op.regions = [_read_region(region, op, values, blocks) for region in regions]

    # Operands come second, because a block may stand before the one that defines them.
    program.root = program.ops[0]
    for op in program.ops[1:]:
        op.operands = [values[operand] for operand in op.mlir.operands]
    for block in blocks.values():
        if len(block.region) > 1 and block.ops:
            block.successors = block.ops[-1].successors = [blocks[s] for s in block.ops[-1].mlir.successors]
    program.function_values = [value for value in values.values() if value.type.mentions_tensors]
    return program


def _read_region(region: Any, op: Op, values: dict[Any, Value], blocks: dict[Any, Block]) -> list[Block]:
    found: list[Block] = []
    program = op.block.program
    for handle in region.blocks:
        block = blocks[handle] = Block(handle, op, found, program)
        found.append(block)
        for argument in handle.arguments:
            value = values[argument] = Value(argument, program.types[argument.type], None, block, len(block.arguments))
            block.arguments.append(value)
    return found
