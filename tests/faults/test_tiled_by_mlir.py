"""What MLIR's own tiling makes of a matrix product is updated in place."""

import shutil
import subprocess

import numpy as np
import pytest

from tests.faults.running import compiled
from tests.support import ints, observe

pytestmark = pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")

CLEANED = ["--canonicalize", "--cse"]
AFTERWARDS = {"as it is": [], "cleaned": CLEANED, "lowered": [*CLEANED, "--lower-affine", *CLEANED]}


def tiled_product(shape, how, passes):
    """`%p` in `how` is a number that is only known at run time."""
    handles = ", ".join(["!op"] * (1 + how.count("%")))
    source = f"""!t = tensor<{shape}xi32>
    !op = !transform.any_op
    func.func @entry(%a: !t, %b: !t, %c: !t, %n: index) -> !t {{
      %p = arith.addi %n, %n {{size}} : index
      %r = linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t) -> !t
      return %r : !t
    }}
    module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%root: !op) {{
        %product = transform.structured.match ops{{["linalg.matmul"]}} in %root : (!op) -> !op
        %p = transform.structured.match ops{{["arith.addi"]}} attributes{{size}} in %root : (!op) -> !op
        %tiled:2 = transform.structured.tile_using_forall %product {how} : ({handles}) -> (!op, !op)
        transform.yield
      }}
    }}"""
    command = ["mlir-opt-22", "--transform-interpreter", *passes]
    text = subprocess.run(command, input=source, text=True, capture_output=True, check=True).stdout
    return text[: text.index("module attributes")] + "}"


@pytest.mark.parametrize("afterwards", AFTERWARDS)
@pytest.mark.parametrize("numbers", ["[3]", "[3, 4]", "[%p]", "[%p, %p]"])
@pytest.mark.parametrize("by", ["num_threads", "tile_sizes"])
@pytest.mark.parametrize("shape", ["10x10", "?x?"])
def test_no_tiling_costs_a_copy(shape, by, numbers, afterwards):
    source, x = tiled_product(shape, f"{by} {numbers}", AFTERWARDS[afterwards]), ints(10, 10)
    assert "scf.forall" in source
    seen = observe(compiled(source, donate=True), [x, x + 1, x + 2, 2], [np.matmul(x, x + 1) + x + 2])
    assert (seen.copied, seen.allocations) == (0, 0)
