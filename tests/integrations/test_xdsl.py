"""The xDSL pass."""

import io

import numpy as np
import pytest

pytest.importorskip("xdsl")
from xdsl.context import Context
from xdsl.dialects import get_all_dialects
from xdsl.ir import Dialect
from xdsl.irdl import IRDLOperation, irdl_op_definition, operand_def, opt_result_def, prop_def
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import PassFailedException

import bufferize
from bufferize.integrations.xdsl_pass import OneShotBufferize
from tests.support import observe


@irdl_op_definition
class ScaleOp(IRDLOperation):
    name = "shop.scale"
    destination = operand_def()
    result = opt_result_def()
    factor = prop_def()


def bufferized(source):
    context = Context()
    for name, factory in get_all_dialects().items():
        context.register_dialect(name, factory)
    context.load_dialect(Dialect("shop", [ScaleOp]))
    module = Parser(context, source).parse_module()
    OneShotBufferize().apply(context, module)
    module.verify()
    printer = Printer(stream := io.StringIO(), print_generic_format=True)
    printer.print_op(module)
    printer.print_metadata(context.loaded_dialects)
    return module, stream.getvalue()


def test_a_custom_op_keeps_its_class_and_its_properties():
    source = """func.func @f(%t: tensor<4xf32>) -> tensor<4xf32> {
      %r = "shop.scale"(%t) <{factor = 3 : i64}> : (tensor<4xf32>) -> tensor<4xf32>
      func.return %r : tensor<4xf32> }"""
    with pytest.raises(PassFailedException, match=r"shop\.scale"):
        bufferized(source)

    @bufferize.model("shop.scale")
    class Scale(bufferize.DestinationStyleOp):
        def describe(self, op):
            return bufferize.Effects(bufferize.Update(0, 0))

    (scale,) = (op for op in bufferized(source)[0].walk() if isinstance(op, ScaleOp))
    assert (scale.factor.value.data, scale.result, str(scale.destination.type)) == (3, None, "memref<4xf32>")


def test_infinities_and_resources_survive():
    source = """func.func @entry() -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
      %a = arith.constant dense<"0x000080FF"> : tensor<2xf32>
      %b = arith.constant dense<"0x0000807F0000C03F"> : tensor<2xf32>
      %c = arith.constant dense_resource<surviving> : tensor<2xf32>
      func.return %a, %b, %c : tensor<2xf32>, tensor<2xf32>, tensor<2xf32> }
    {-# dialect_resources: { builtin: { surviving: "0x040000000000803F00000040" } } #-}"""
    text = bufferized(source)[1]
    assert "dense_resource<surviving>" in text
    observe(text, [], [[-np.inf, -np.inf], [np.inf, 1.5], [1, 2]])
