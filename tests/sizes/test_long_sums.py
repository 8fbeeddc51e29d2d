"""The offsets in a concat of dynamic pieces are sums with a term for each piece."""

import numpy as np
import pytest

import bufferize
from bufferize.sizes import bounds
from tests.support import floats, run


def in_chunks(count):
    """Negates a vector in clamped chunks of two, as torch-mlir spells `x[a:b]`."""
    lines = []
    for n in range(count):
        lines += [
            f"%k{n} = arith.constant {2 * n + 2} : index",
            f"%end{n + 1} = arith.minsi %k{n}, %size : index",
            f"%start{n} = arith.minsi %end{n}, %size : index",
            f"%rest{n} = arith.subi %end{n + 1}, %start{n} : index",
            f"%old{n} = tensor.extract_slice %x[%start{n}] [%rest{n}] [1] : !d to !d",
            f"%new{n} = arith.negf %old{n} : !d",
        ]
    body, pieces = "\n".join(lines), ", ".join(f"%new{n}" for n in range(count))
    return f"""!d = tensor<?xf32>
    func.func @entry(%x: !d) -> !d {{
      %end0 = arith.constant 0 : index
      %size = tensor.dim %x, %end0 : !d
      {body}
      %r = tensor.concat dim(0) {pieces} : ({", ".join(["!d"] * count)}) -> !d
      return %r : !d
    }}"""


@pytest.mark.parametrize("size", [0, 7, 40])
def test_the_chunks_are_put_together_right(size):
    run(in_chunks(20), [floats(size)], [np.negative(floats(size))])


def test_the_output_and_the_search_for_bounds_grow_in_proportion(monkeypatch):
    steps, real = [], bounds._bounds_of
    monkeypatch.setattr(bounds, "_bounds_of", lambda *arguments: steps.append(None) or real(*arguments))

    def cost(count):
        steps.clear()
        return bufferize.run(in_chunks(count)).text.count("\n"), len(steps)

    for small, large in zip(cost(16), cost(64), strict=True):
        assert large <= 5 * small
