"""Under MLIR's ABI a function never frees its arguments, so it may not reallocate one either.

    %new = memref.realloc %argument     %new = memref.alloc
                                        memref.copy (the part that both have)

This runs before planning, so the new buffer is freed like any other.
"""

from ..ir.builder import Builder
from ..program.graph import Op, Program, Role, Value


def spare_arguments(program: Program, b: Builder) -> bool:
    """Turn each `memref.realloc` that may be given an argument into a new buffer and a copy. Says whether any was."""
    found = [op for op in program.ops if op.name == "memref.realloc" and _may_be_argument(op.operands[0])]
    for op in found:
        b.before(op.mlir)
        old, *sizes = op.mlir.operands
        type = op.results[0].type
        alignment = op.attributes["alignment"].value if "alignment" in op.attributes else 0
        new = b.allocate(type.shape or (), type.element, sizes, type.space, alignment)
        kept = b.arith("minui", b.size(old, 0), b.size(new, 0))
        b.copy(b.subview(old, [0], [kept], [1]), b.subview(new, [0], [kept], [1]))
        op.mlir.result.replace_all_uses_with(new)
    for op in found:
        op.mlir.erase()
    return bool(found)


def _may_be_argument(memref: Value) -> bool:
    seen = {memref}
    for value in (pending := [memref]):
        owner: Op | None = value.block.op
        if value.op is None and value.slot is None and owner and owner.function:
            return True
        uses = value.slot.sources if value.slot else value.op.uses if value.op else ()
        sources = {use.value for use in uses if use.role in (Role.FLOW, Role.VIEW, Role.CHOOSE)} - seen
        seen |= sources
        pending += sources
    return False
