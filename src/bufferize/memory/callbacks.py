"""Puts the user's own ways to allocate, free and copy in place of the memref ops.

    %a = memref.alloc                   %a = (what `Options.allocate` builds)
    memref.dealloc %a                   (what `Options.deallocate` builds)

Copies are replaced in the same way.
"""

from typing import Any

from ..ir.builder import Builder
from ..ir.reader import read
from ..options import Options


def apply_callbacks(module: Any, b: Builder, options: Options) -> None:
    """This comes last, so the freeing never has to recognise a user's allocation."""
    if not (options.allocate or options.deallocate or options.copy):
        return
    for op in read(module, b.types).ops:
        if op.name not in ("memref.alloc", "memref.dealloc", "memref.copy"):
            continue
        b.before(op.mlir)
        operands = list(op.mlir.operands)
        if op.name == "memref.alloc" and options.allocate:
            op.mlir.result.replace_all_uses_with(options.allocate(b, op.mlir.result.type, operands))
        elif op.name == "memref.dealloc" and options.deallocate:
            options.deallocate(b, *operands)
        elif op.name == "memref.copy" and options.copy:
            options.copy(b, *operands)
        else:
            continue
        op.mlir.erase()
