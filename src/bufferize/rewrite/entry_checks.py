"""Stops a caller that breaks a public function's terms, before anything is written.

func.func @f(%x: memref<?xf32>, %out: memref<?xf32>) {
  cf.assert (dim %x <= 64)                  the bound on an argument
  cf.assert (dim %out == 2 * dim %x)        the size of an out-parameter
"""

from typing import Any

from ..cost.limits import input_limits
from ..ir.builder import Builder, Number
from ..ir.signatures import SHAPE
from ..plan import Plan
from ..program.functions import Function
from ..sizes.polynomials import Extent
from .formulas import emit_size, spell


def check_entries(plan: Plan) -> None:
    """The signatures have been rewritten by now."""
    options = plan.conventions.options
    b = Builder(plan.program.types, options.alignment)
    for function in plan.functions:
        limits = input_limits(function, options.max_dim)
        if function.public and function.blocks and (limits or function.result_sizes):
            checks = _Checks(function, b)
            for extent, limit in limits.items():
                checks.bound(extent, limit)
            provided = [n for n, outcome in enumerate(plan.summaries[function].results) if outcome.provided]
            for position, number in enumerate(provided, len(function.inputs)):
                checks.out_parameter(position, number)


class _Checks:
    def __init__(self, function: Function, b: Builder) -> None:
        self.function, self.b, block = function, b, function.blocks[0].mlir
        self.arguments = list(block.arguments)
        # Our own output, compiled again, has its assertions already.
        ops = (view.operation for view in block.operations)
        self.messages = {op.attributes["msg"].value for op in ops if op.name == "cf.assert"}
        b.before(block.operations[0].operation)
        b.location = function.op.mlir.location

    def bound(self, extent: Any, limit: int) -> None:
        if SHAPE in self.function.input_marks[extent.tensor.number]:
            return  # its sizes follow from the other arguments', and are asserted as such
        subject = f"axis {extent.axis} of argument {extent.tensor.number} of @{self.function.name}"
        if (message := f"{subject} is past its bound of {limit}") not in self.messages:
            self._assert(self.b.compare("sle", self._input(extent), limit), message)

    def out_parameter(self, position: int, number: int) -> None:
        b, function = self.b, self.function
        for axis, size in enumerate(function.result_sizes.get(number, ())):
            if (function.outputs[number].shape or ())[axis] is None:
                holds = b.compare("eq", b.size(self.arguments[position], axis), emit_size(b, size, self._input))
                subject = f"axis {axis} of the buffer for result {number} of @{function.name}"
                self._assert(holds, f"{subject} must have the size {spell(size)}")

    def _input(self, symbol: Any) -> Number:
        b = self.b
        if not isinstance(symbol, Extent):
            return self.arguments[symbol.number]
        argument = self.arguments[symbol.tensor.number]
        if b.type_of(argument).is_tensor:
            return b.value("tensor.dim", [argument, b.number(symbol.axis)], b.types.index)
        return b.size(argument, symbol.axis)

    def _assert(self, condition: Any, message: str) -> None:
        self.b.create("cf.assert", [condition], [], {"msg": self.b.ir.StringAttr.get(message)})
