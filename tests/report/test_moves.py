"""`--explain` counts all that is written by ops that compute nothing, as a counted run does."""

import json
import re
from random import Random

import pytest

import bufferize
from benchmarks.execution import seeded_arguments
from benchmarks.programs import WORKLOADS
from bufferize.report.explain import as_json
from bufferize.runtime.executable import Executable
from tests.generator.generate import generate

# Every rearranged tensor is returned, so none can be a view.
EVERY_KIND = """
func.func @entry(%a: tensor<2x4xf32>, %row: tensor<4xf32>, %x: f32)
    -> (tensor<4x2xf32>, tensor<3x4xf32>, tensor<4x4xf32>, tensor<5xf32>, tensor<4xf32>, tensor<4xf32>) {
  %e = tensor.empty() : tensor<4x2xf32>
  %turned = linalg.transpose ins(%a : tensor<2x4xf32>) outs(%e : tensor<4x2xf32>) permutation = [1, 0]
  %f = tensor.empty() : tensor<3x4xf32>
  %rows = linalg.broadcast ins(%row : tensor<4xf32>) outs(%f : tensor<3x4xf32>) dimensions = [0]
  %padded = tensor.pad %a low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<2x4xf32> to tensor<4x4xf32>
  %splat = tensor.splat %x : tensor<5xf32>
  %g = tensor.empty() : tensor<4xf32>
  %shared = linalg.fill ins(%x : f32) outs(%g : tensor<4xf32>) -> tensor<4xf32>
  %c0 = arith.constant 0 : index
  %ones = arith.constant dense<1.0> : tensor<4xf32>
  %one = tensor.extract %ones[%c0] : tensor<4xf32>
  %first = tensor.insert %one into %shared[%c0] : tensor<4xf32>
  %second = tensor.insert %x into %shared[%c0] : tensor<4xf32>
  return %turned, %rows, %padded, %splat, %first, %second
    : tensor<4x2xf32>, tensor<3x4xf32>, tensor<4x4xf32>, tensor<5xf32>, tensor<4xf32>, tensor<4xf32>
}"""


def test_each_kind_is_told_apart():
    result = bufferize.run(EVERY_KIND)
    assert json.loads(as_json(result))["moved"] == {
        "bytes": 196,
        "copies": {"count": 1, "bytes": 32},
        "transposes": {"count": 1, "bytes": 32},
        "broadcasts": {"count": 1, "bytes": 48},
        "fills": {"count": 5, "bytes": 16 + 16 + 20 + 16 + 16},
    }
    lines = result.explain().splitlines()
    assert lines[0] == "moved: 196 B by 1 copy (32 B), 1 transpose (32 B), 1 broadcast (48 B), 5 fills (84 B)"
    assert lines[lines.index("what moves most:") + 1].split()[:4] == ["48", "B", "broadcast", "memref<3x4xf32>"]


def test_a_dynamic_size_is_named_and_not_counted():
    source = """func.func @entry(%x: f32, %n: index) -> tensor<?xf32> {
      %t = tensor.splat %x[%n] : tensor<?xf32>
      return %t : tensor<?xf32> }"""
    assert bufferize.run(source).explain().startswith("moved: 0 B by 1 fill (0 B), not counting 1 of dynamic size\n")


@pytest.mark.parametrize("name", ["every kind", "mlp", "wavenet", "convnext_block"])
def test_the_figure_is_that_of_a_counted_run(name):
    result = bufferize.run(WORKLOADS[name].text if name in WORKLOADS else EVERY_KIND)
    function = Executable(result.text, "entry", checked=True, opt_level=1)
    seen, claimed = function.observe(*seeded_arguments(function)), json.loads(as_json(result))["moved"]
    assert (claimed["bytes"], claimed["fills"]["bytes"]) == (seen.moved, seen.filled)


# An op that only copies or fills, or a generic whose body is nothing but a yield of one value.
IDLE = re.compile(r"(?:memref\.copy|linalg\.(?:copy|fill|transpose|broadcast)) |\^bb0.*\n *linalg\.yield %\w+ :")


@pytest.mark.parametrize("seed", range(60))
def test_every_op_of_the_output_that_computes_nothing_is_listed(seed):
    result = bufferize.run(str(generate(Random(seed))), bufferize.Options(allow_unknown_ops=True))
    assert len(result.moves) == len(IDLE.findall(result.text))
