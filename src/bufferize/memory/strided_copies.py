"""Spells our copies to or from a strided buffer as `linalg.copy`.

    memref.copy %a, %window             linalg.copy ins(%a) outs(%window)

MLIR lowers the first to `memrefCopy` in its runner library, which moves one element at a time, and the second to loops.
"""

from collections.abc import Container
from typing import Any

from ..ir.builder import Builder


def copies_in(module: Any, b: Builder) -> list[Any]:
    found, advance = [], b.ir.WalkResult.ADVANCE

    def visit(op: Any) -> Any:
        if op.name == "memref.copy":
            found.append(op)
        return advance

    module.walk(visit)
    return found


def spell_strided_copies(copies: list[Any], b: Builder, given: Container[Any], contiguous_too: bool = False) -> None:
    """`given` holds the copies that the input already had, which stay as they are."""
    for op in [op for op in copies if op not in given]:
        source, destination = types = [b.type_of(buffer) for buffer in op.operands]
        # Loops need a rank.
        if (contiguous_too or source.layout or destination.layout) and all(type.shape is not None for type in types):
            b.before(op)
            copy = b.create("linalg.copy", list(op.operands), [], b.segments(1, 1), regions=1)
            body = b.new_block(copy.regions[0], [source.element] * 2)
            b.at_end(body)
            b.create("linalg.yield", [body.arguments[0]])
            op.erase()
