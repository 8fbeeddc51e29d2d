"""A model may add a function to the module, as one does that turns its op into a call of a kernel."""

import numpy as np
import pytest

from bufferize import BufferizableOp, Effects, Update, model
from tests.support import floats, run

KERNEL = """
func.func private @double(%m: memref<4xf32>) {
  linalg.add ins(%m, %m : memref<4xf32>, memref<4xf32>) outs(%m : memref<4xf32>)
  return
}"""

PROGRAM = """
!t = tensor<4xf32>
func.func private @same(%t: !t) -> !t { return %t : !t }
func.func @entry(%a: !t) -> (!t, !t) {
  %kept = func.call @same(%a) : (!t) -> !t
  %doubled = "kernels_test.double"(%kept) : (!t) -> !t
  return %doubled, %kept : !t, !t
}"""


@model("kernels_test.double")
class Double(BufferizableOp):
    def describe(self, op):
        return Effects(Update(0, 0))

    def rewrite(self, op, b):
        (buffer,) = b.operands(op)
        kernel = b.ir.Module.parse(KERNEL)
        with b.detour():
            b.at_start(op.parent.block.mlir)  # ahead of every function that was planned
            b.clone(kernel.body.operations[0])
        b.create("func.call", [buffer], [], {"callee": b.ir.FlatSymbolRefAttr.get("double")})
        return [buffer]


@pytest.mark.parametrize("memory", ["heap", "arena"])
def test_each_function_keeps_its_convention_when_another_is_put_before_it(memory):
    run(PROGRAM, [floats(4)], [np.float32([2, 4, 6, 8]), floats(4)], memory=memory)
