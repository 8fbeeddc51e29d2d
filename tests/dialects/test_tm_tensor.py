"""torch-mlir's own ops, read in their custom syntax, run and compared with NumPy."""

import numpy as np
import pytest
from ml_dtypes import bfloat16
from torch_mlir import ir

import bufferize
from bufferize.ir import host
from bufferize.runtime.errors import NotRunnableError
from tests.support import floats, run, shell

ADD = "{ ^bb0(%a: f32, %b: f32): %s = arith.addf %a, %b : f32  tm_tensor.yield %s : f32 }"
SCAN = f"""func.func @entry(%x: tensor<3x2xf32>, %start: tensor<2xf32>) -> (tensor<3x2xf32>, tensor<2xf32>) {{
  %r:2 = tm_tensor.scan dimension(0) inclusive(INCLUSIVE) ins(%x : tensor<3x2xf32>)
      outs(%x, %start : tensor<3x2xf32>, tensor<2xf32>) {ADD} -> tensor<3x2xf32>, tensor<2xf32>
  return %r#0, %r#1 : tensor<3x2xf32>, tensor<2xf32>
}}"""
SCATTER = f"""func.func @entry(%cache: tensor<3x2xf32>, %at: tensor<2x1xi64>, %rows: tensor<2x1x2xf32>)
    -> tensor<3x2xf32> {{
  %r = tm_tensor.scatter {{dimension_map = array<i64: 0>}} unique_indices(false)
      ins(%rows, %at : tensor<2x1x2xf32>, tensor<2x1xi64>) outs(%cache : tensor<3x2xf32>) {ADD} -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}}"""
SCATTER_ARGUMENTS = [floats(3, 2), np.array([[2], [2]]), floats(2, 1, 2)]
SCATTERED = [[[1, 2], [3, 4], [9, 12]]]
BOTH_WAYS = pytest.mark.parametrize("donate", [False, True])


@BOTH_WAYS
@pytest.mark.parametrize(
    ("inclusive", "expected"),
    [("true", [[[1, 2], [4, 6], [9, 12]], [9, 12]]), ("false", [[[1, 2], [2, 4], [5, 8]], [5, 8]])],
)
def test_a_scan_into_its_own_input(inclusive, expected, donate):
    run(SCAN.replace("INCLUSIVE", inclusive), [floats(3, 2), floats(2)], expected, donate=donate)


@pytest.mark.parametrize(("options", "allocations"), [({}, 1), ({"donate_args": "0"}, 0)])
def test_a_donated_cache_is_updated_in_place(options, allocations):
    assert run(SCATTER, SCATTER_ARGUMENTS, SCATTERED, **options).allocations == allocations


@BOTH_WAYS
def test_a_sort_leaves_its_input_for_later_readers(donate):
    source = """func.func @entry(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
      %r:2 = tm_tensor.sort dimension(0) outs(%x, %x : tensor<3xf32>, tensor<3xf32>) {
      ^bb0(%a: f32, %b: f32, %c: f32, %d: f32):
        %ordered = arith.cmpf oge, %a, %b : f32
        tm_tensor.yield %ordered : i1
      } -> tensor<3xf32>, tensor<3xf32>
      return %r#0, %r#1, %x : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
    }"""
    run(source, [floats(3)], [[3, 2, 1], [3, 2, 1], [1, 2, 3]], donate=donate)


def test_topk_starts_from_its_outputs():
    source = """func.func @entry(%x: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
      %floor = arith.constant dense<3.5> : tensor<2xf32>
      %none = arith.constant dense<-1> : tensor<2xi32>
      %r:2 = tm_tensor.topk dimension(0) ins(%x : tensor<4xf32>) outs(%floor, %none : tensor<2xf32>, tensor<2xi32>) {
      ^bb0(%a: f32, %b: f32):
        %is_more = arith.cmpf ogt, %a, %b : f32
        tm_tensor.yield %is_more : i1
      } -> tensor<2xf32>, tensor<2xi32>
      return %r#0, %r#1 : tensor<2xf32>, tensor<2xi32>
    }"""
    run(source, [floats(4)], [[4, 3.5], [3, -1]])


@pytest.mark.parametrize("mask_type", [None, "i1", "f32"])
def test_attention_allocates_only_its_result(mask_type):
    random = np.random.default_rng(0)
    q, k, v = (random.normal(size=shape).astype(np.float32) for shape in ((2, 3, 4), (2, 5, 4), (2, 5, 6)))
    q[0, 0] *= 200  # every other row is then far below the greatest score
    seen = np.tril(np.ones((2, 3, 5), bool), 1) if mask_type else np.ones((2, 3, 5), bool)
    bias = np.where(seen, 0, -np.inf).astype(np.float32)
    masks = {None: [], "i1": [seen], "f32": [bias]}[mask_type]
    types = [
        "tensor<2x3x4xf32>",
        "tensor<2x5x4xf32>",
        "tensor<2x5x6xf32>",
        *[f"tensor<2x3x5x{mask_type}>"] * len(masks),
    ]
    names = ["%q", "%k", "%v", "%mask"][: len(types)]
    source = f"""func.func @entry({", ".join(map(": ".join, zip(names, types, strict=True)))}) -> tensor<2x3x6xf32> {{
      %e = tensor.empty() : tensor<2x3x6xf32>
      %r = tm_tensor.attention ins({", ".join(names)} : {", ".join(types)})
          outs(%e : tensor<2x3x6xf32>) -> tensor<2x3x6xf32>
      return %r : tensor<2x3x6xf32>
    }}"""
    scores = q.astype(float) @ k.transpose(0, 2, 1) / 2 + bias
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    found = bufferize.jit(source)(q, k, v, *masks)
    np.testing.assert_allclose(found, weights / weights.sum(-1, keepdims=True) @ v, atol=1e-5)
    assert run(source, [q, k, v, *masks], [found]).allocations == 1


@pytest.mark.parametrize("form", ["live", "generic", "bytecode"])
def test_every_form_of_the_module_runs(form, tmp_path):
    module = host.parse(SCATTER, host.new_context()).module
    with (tmp_path / "m.mlirbc").open("wb") as file:
        module.operation.write_bytecode(file)
    forms = {
        "live": module,
        "generic": module.operation.get_asm(print_generic_op_form=True),
        "bytecode": tmp_path / "m.mlirbc",
    }
    np.testing.assert_array_equal([bufferize.jit(forms[form])(*SCATTER_ARGUMENTS)], SCATTERED)


def test_generic_form_stays_readable_without_the_dialect():
    generic = host.parse(SCATTER, host.new_context()).module.operation.get_asm(print_generic_op_form=True)
    assert '"tm_tensor.scatter"' in str(ir.Module.parse(bufferize.run(generic).text, host.new_context()))


def test_check_makes_up_indices_that_are_in_bounds():
    assert bufferize.check(SCATTER).passed


@pytest.mark.parametrize("generic", [False, True])
def test_bytecode_that_we_write_is_read_again(generic, tmp_path):
    module = host.parse(SCAN.replace("INCLUSIVE", "true"), host.new_context()).module
    text = module.operation.get_asm(print_generic_op_form=generic)
    assert shell("bufferize - --emit-bytecode -o m.mlirbc", tmp_path, text.encode()).returncode == 0
    sums, _ = bufferize.jit(tmp_path / "m.mlirbc")(floats(3, 2), floats(2))
    np.testing.assert_array_equal(sums, floats(3, 2).cumsum(0))


def attend(*arrays, attributes=""):
    names = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64", "int8": "i8"}
    types = [f"tensor<{'x'.join(map(str, array.shape))}x{names[array.dtype.name]}>" for array in arrays]
    values = [f"%a{number}" for number in range(len(arrays))]
    out = f"tensor<1x{arrays[0].shape[1]}x{arrays[2].shape[2]}x{names[arrays[0].dtype.name]}>"
    source = f"""func.func @entry({", ".join(map(": ".join, zip(values, types, strict=True)))}) -> {out} {{
      %e = tensor.empty() : {out}
      %r = tm_tensor.attention {attributes} ins({", ".join(values)} : {", ".join(types)}) outs(%e : {out}) -> {out}
      return %r : {out}
    }}"""
    return bufferize.jit(source)(*arrays).astype(float)


@pytest.mark.parametrize(("dtype", "keys", "size"), [(bfloat16, 1024, 0), (np.float16, 4096, 0), (np.float16, 2, 40)])
def test_attention_in_half_precision_neither_stalls_nor_overflows(dtype, keys, size):
    v = np.random.default_rng(0).random((1, keys, 3)).astype(dtype)
    found = attend(np.full((1, 1, 64), size, dtype), np.full((1, keys, 64), size, dtype), v)
    np.testing.assert_allclose(found[0], v.astype(float).mean(1), rtol=2**-8)


@pytest.mark.parametrize(
    ("dtype", "mask_dtype", "tolerance"),
    [("f2", "f4", 2e-3), ("f4", "f2", 1e-5), ("f4", "f8", 1e-5), ("f8", "f4", 1e-12)],
)
def test_attention_with_a_scale_a_mask_of_another_type_and_many_columns(dtype, mask_dtype, tolerance):
    random = np.random.default_rng(0)
    q, k, v = (random.normal(size=shape).astype(dtype) for shape in ((1, 3, 4), (1, 5, 4), (1, 5, 600)))
    mask = random.normal(size=(1, 3, 5)).astype(mask_dtype)
    weights = np.exp(q.astype(float) @ k.transpose(0, 2, 1) * 0.3 + mask)
    found = attend(q, k, v, mask, attributes="{scale = 0.3 : f64}")
    np.testing.assert_allclose(found, weights / weights.sum(-1, keepdims=True) @ v, atol=tolerance)


def test_attention_with_a_mask_of_integers_is_refused():
    with pytest.raises(NotRunnableError, match="an operand of i8, where it needs floats"):
        attend(*[floats(1, 2, 2)] * 3, np.ones((1, 2, 2), np.int8))
