"""Uses a scalar itself where it is wrapped in a tensor and taken out again, as in the bodies of JAX's reductions.

%t = tensor.from_elements %x : tensor<f32>
%y = tensor.extract %t[]                        %y is %x, and %t is then unused
"""

from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..program.facts import Unwraps, Wraps
from ..program.functions import Function
from .purity import Purity


def unwrap_scalars(function: Function, purity: Purity, conventions: Conventions, b: Builder) -> bool:
    has_changed = False
    for op in purity.ops:
        if op.has_tensors and op.fact(Unwraps) and (maker := op.operands[0].op) and maker.fact(Wraps):
            op.results[0].mlir.replace_all_uses_with(maker.mlir.operands[0])
            op.mlir.erase()
            has_changed = True
    return has_changed
