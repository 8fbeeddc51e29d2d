"""Tells whether the body of a structured op only computes on numbers, at a third of the cost of reading it.

    linalg.generic ins(%a) outs(%b) {
    ^bb0(%x: f32, %old: f32):
      %y = arith.mulf %x, %half : f32           all that the program needs to know is that %half is used here
      linalg.yield %y : f32
    }

Such bodies are more than half of the ops of a network.
"""

from collections.abc import Callable, Mapping
from typing import Any

from ..program.graph import Op, Value
from .types import Types
from .walking import walker


def scanner(
    types: Types, values: Mapping[Any, Value], is_plain: Callable[[str], bool]
) -> Callable[[Op, Any], list[Value] | None]:
    """A function of an op and its one block, which gives what the block takes from outside, or None if it must be read.

    `values` are those that have been read so far, and `is_plain` says which ops have nothing to say about numbers.
    """
    advance, stop = types.ir.WalkResult.ADVANCE, types.ir.WalkResult.INTERRUPT
    owner: Any = None
    own: set[Any] = set()
    outside: list[Value] | None = None

    def holds_only_numbers(handle: Any) -> bool:
        for operand in handle.operands:
            if operand not in own:
                if outside is None or (value := values.get(operand)) is None or not value.type.is_number:
                    return False
                outside.append(value)
        for result in handle.results:
            if not types[result.type].is_number:
                return False
            own.add(result)
        return not len(handle.regions)

    def visit(handle: Any) -> Any:
        nonlocal owner, outside
        if owner is None:  # the walk starts with it
            owner = handle
        elif not (is_plain(handle.name) and holds_only_numbers(handle)):
            outside = None
            return stop
        return advance

    walk = walker(types.ir, visit)

    def scan(op: Op, block: Any) -> list[Value] | None:
        nonlocal owner, own, outside
        for value in op.operands:
            if value.type.element_bytes is None:  # its elements, which are the block's arguments, may be no numbers
                return None
        owner, own, outside = None, set(block.arguments), []
        walk(op.mlir)
        return outside

    return scan
