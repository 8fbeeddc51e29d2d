"""Lowers `memref.alloca_scope` early, since its one block cannot hold the branches that loops become.

memref.alloca_scope {           %top = llvm.intr.stacksave
  ...                           ...
}                               llvm.intr.stackrestore %top
"""

from __future__ import annotations

from typing import Any

from torch_mlir import ir

from bufferize.runtime.editing import all_ops


def inline_stack_scopes(module: Any) -> None:
    for scope in [op for op in all_ops(module) if op.name == "memref.alloca_scope"]:
        *ops, end = (view.operation for view in scope.regions[0].blocks[0].operations)
        with ir.InsertionPoint(scope), scope.location:
            top = ir.Operation.create("llvm.intr.stacksave", [ir.Type.parse("!llvm.ptr")]).result
            for op in ops:
                op.move_before(scope)
            ir.Operation.create("llvm.intr.stackrestore", operands=[top])
        for result, value in zip(scope.results, end.operands, strict=True):
            result.replace_all_uses_with(value)
        scope.erase()
