"""bf16 and f16, whether or not the processor has them."""

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import bufferize
from bufferize.runtime.executable import Executable

HALVES = pytest.mark.parametrize(("name", "dtype"), [("bf16", ml_dtypes.bfloat16), ("f16", np.float16)])


@HALVES
def test_arguments_and_results(name, dtype):
    t = f"tensor<?x{name}>"
    source = f"""func.func @f(%t: {t}, %x: {name}) -> ({name}, {t}, {t}, {t}) {{
      %y = arith.addf %x, %x : {name}
      %square = arith.mulf %t, %t : {t}
      %erf = math.erf %t : {t}
      %soft = linalg.softmax dimension(0) ins(%t : {t}) outs(%t : {t}) -> {t}
      return %y, %square, %erf, %soft : {name}, {t}, {t}, {t} }}"""
    results = bufferize.jit(source)(np.array([1, 3], dtype), 1.5)
    assert {result.dtype for result in results} == {np.dtype(dtype)}
    assert_allclose(np.hstack(results).astype(float), [3, 1, 9, 0.8427, 1, 0.1192, 0.8808], rtol=1e-2)
    assert bufferize.check(source).checked == {"f": 1}


@HALVES
@pytest.mark.parametrize("wide", ["f32", "f64"])
def test_rounding_is_to_the_nearest_even(name, dtype, wide):
    source = f"func.func @f(%x: {wide}) -> {name} {{ %r = arith.truncf %x : {wide} to {name}\n return %r : {name} }}"
    narrow, step = Executable(source), float(ml_dtypes.finfo(dtype).eps)
    hair = 2.0 ** (-23 if wide == "f32" else -40)
    cases = {
        1 + step / 2: 1,
        1 + step / 2 + hair: 1 + step,
        -1 - step * 3 / 2: -1 - 2 * step,
        -1 - step * 3 / 2 + hair: -1 - step,
        3.4e38: np.inf,
        -np.inf: -np.inf,
        np.nan: np.nan,
    }
    assert_array_equal([float(narrow(x)[0]) for x in cases], list(cases.values()))


@pytest.mark.parametrize("name", ["bfloat16", "float16"])
def test_a_pytorch_model_takes_pytorchs_tensors(name):
    torch = pytest.importorskip("torch")
    fx = pytest.importorskip("torch_mlir.fx")
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.GELU(), torch.nn.Softmax(-1)).to(getattr(torch, name))
    x = torch.randn(2, 8, dtype=getattr(torch, name))
    found = bufferize.jit(fx.export_and_import(model, x, output_type="linalg-on-tensors"))(x)
    assert found.dtype.name == name
    assert_allclose(found.astype(np.float32), model(x).detach().float(), rtol=3e-2)
