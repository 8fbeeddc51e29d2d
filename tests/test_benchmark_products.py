"""The benchmark's calls to BLAS give what the loops would, under any maps and strides."""

import shutil

import numpy as np
import pytest

from benchmarks.products import with_blas
from bufferize.runtime.executable import Executable

SIZES = {"b": 3, "m": 40, "n": 24, "k": 36, "u": 1, "w": 600}


def product(spec, step):
    """`spec` is as for einsum. The first operand is a window on every `step`-th element of a row of its argument."""
    operands = spec.replace("->", ",").split(",")
    loops = sorted(set("".join(operands)))
    first, *others = shapes = [[SIZES[loop] for loop in operand] for operand in operands]
    whole = [*first[:-1], first[-1] * step + 1]
    a, b, c = (f"memref<{'x'.join(map(str, shape))}xf32>" for shape in (whole, *others))
    steps = [1] * (len(first) - 1) + [step]
    strides = [int(np.prod(whole[axis + 1 :])) * steps[axis] for axis in range(len(first))]
    window = f"memref<{'x'.join(map(str, first))}xf32, strided<{strides}, offset: 1>>"
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({', '.join(operand)})>" for operand in operands)
    kinds = ", ".join('"parallel"' if loop in operands[2] else '"reduction"' for loop in loops)
    text = f"""func.func @entry(%a: {a}, %b: {b}, %c: {c}) {{
      %window = memref.subview %a{[0] * (len(first) - 1) + [1]} {first} {steps} : {a} to {window}
      linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
          ins(%window, %b : {window}, {b}) outs(%c : {c}) {{
      ^bb0(%x: f32, %y: f32, %old: f32):
        %p = arith.mulf %x, %y : f32
        %s = arith.addf %old, %p : f32
        linalg.yield %s : f32
      }}
      return }}"""
    return text, [whole, *shapes[1:]]


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize("spec", ["mk,kn->mn", "km,nk->nm", "bmk,nk->mbn", "uk,wk->uw", "wk,k->w"])
def test_blas_agrees_with_einsum(spec, step):
    text, shapes = product(spec, step)
    a, b, c = (np.random.default_rng(0).integers(5, size=shape).astype(np.float32) for shape in shapes)
    expected = c + np.einsum(spec, a[..., 1::step], b)
    text = with_blas(text)
    assert "linalg.generic" not in text
    Executable(text, "entry")(a, b, c)
    np.testing.assert_array_equal(c, expected)
