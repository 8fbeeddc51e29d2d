"""Elements other than signless integers and floats."""

import numpy as np
import pytest

import bufferize
from tests.support import run

QUANTISED = "!quant.uniform<i8:f32, 1.0>"
DTYPES = {"ui32": np.uint32, "si32": np.int32, "i32": np.int32, "f32": np.float32}


@pytest.mark.parametrize(
    ("source", "result"), [("ui32", "i32"), ("ui32", "f32"), ("f32", "ui32"), ("si32", "ui32"), ("i32", "i32")]
)
def test_bitcast_keeps_the_bits(source, result):
    bits = np.array([1.5, -2.0], np.float32)
    run(
        f"""func.func @entry(%a: tensor<2x{source}>) -> tensor<?x{result}> {{
          %r = tensor.bitcast %a : tensor<2x{source}> to tensor<?x{result}>
          return %r : tensor<?x{result}>
        }}""",
        [bits.view(DTYPES[source])],
        [bits.view(DTYPES[result])],
        donate=True,
    )


@pytest.mark.parametrize(
    ("element", "values"), [("ui8", np.array([200, 7], np.uint8)), ("complex<f32>", np.array([1j, 2], np.complex64))]
)
def test_splat_fill_and_pad(element, values):
    two, three = f"tensor<2x{element}>", f"tensor<3x{element}>"
    run(
        f"""func.func @entry(%a: {two}) -> ({two}, {two}, {three}) {{
          %c0 = arith.constant 0 : index
          %v = tensor.extract %a[%c0] : {two}
          %s = tensor.splat %v : {two}
          %f = linalg.fill ins(%v : {element}) outs(%a : {two}) -> {two}
          %p = tensor.pad %a low[0] high[1] {{ ^bb0(%i: index): tensor.yield %v : {element} }} : {two} to {three}
          return %s, %f, %p : {two}, {two}, {three}
        }}""",
        [values],
        [values[[0, 0]], values[[0, 0]], values[[0, 1, 0]]],
    )


@pytest.mark.parametrize(
    "source",
    [
        f"func.func private @f(tensor<4x{QUANTISED}>)",
        f"func.func private @f((tensor<*x{QUANTISED}>) -> ())",
        f"%e = tensor.empty() : tensor<4x{QUANTISED}>",
        f"ml_program.global private mutable @g : tensor<4x{QUANTISED}>",
    ],
)
def test_an_element_that_no_memref_holds_is_named(source):
    with pytest.raises(bufferize.UnsupportedError, match=r"-:2:\d+: error: no memref .*quant\.uniform"):
        bufferize.run(f"\n{source}")


def test_such_elements_may_stay_between_unknown_ops():
    type = f"tensor<4x{QUANTISED}>"
    source = f"""func.func @f(%a: tensor<4xf32>) -> tensor<4xf32> {{
      %q = quant.qcast %a : tensor<4xf32> to {type}
      %r = quant.dcast %q : {type} to tensor<4xf32>
      return %r : tensor<4xf32>
    }}"""
    assert "quant.dcast" in bufferize.run(source, bufferize.Options(allow_unknown_ops=True)).text
