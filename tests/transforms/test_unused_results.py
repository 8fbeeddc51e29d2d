"""A structured op loses the results that nothing uses, unless the others depend on them."""

import numpy as np
import pytest

from tests.faults.running import compiled, gives

MAXIMUM_AND_POSITION = """#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @entry(%x: tensor<2x3xi32>) -> tensor<2xi32> {
  %zero = arith.constant 0 : i32
  %empty = tensor.empty() : tensor<2xi32>
  %start = linalg.fill ins(%zero : i32) outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  %r:2 = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%x : tensor<2x3xi32>) outs(%start, %start : tensor<2xi32>, tensor<2xi32>) {
  ^bb0(%v: i32, %most: i32, %where: i32):
    %j = linalg.index 1 : index
    %here = arith.index_cast %j : index to i32
    %new = arith.maxsi %v, %most : i32
    %is_more = arith.cmpi sgt, %v, %most : i32
    %at = arith.select %is_more, %here, %where : i32
    linalg.yield %new, %at : i32, i32
  } -> (tensor<2xi32>, tensor<2xi32>)
  return %r#USED : tensor<2xi32>
}"""
ROWS = [np.array([[1, 7, 3], [4, 2, 9]], np.int32)]


@pytest.mark.parametrize(("used", "buffers", "expected"), [(0, 1, [7, 9]), (1, 2, [1, 2])])
def test_only_what_the_used_result_needs_is_computed(used, buffers, expected):
    output = compiled(MAXIMUM_AND_POSITION.replace("USED", str(used)))
    assert (output.count("linalg.fill"), "arith.select" in output) == (buffers, bool(used))
    gives(output, ROWS, [expected])


def test_an_output_that_gives_a_loop_its_length_stays():
    source = """func.func @entry(%x: tensor<i32>) -> tensor<i32> {
      %empty = tensor.empty() : tensor<3xi32>
      %r:2 = linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>],
          iterator_types = ["reduction"]} outs(%x, %empty : tensor<i32>, tensor<3xi32>) {
      ^bb0(%v: i32, %unused: i32):
        %twice = arith.addi %v, %v : i32
        linalg.yield %twice, %v : i32, i32
      } -> (tensor<i32>, tensor<3xi32>)
      return %r#0 : tensor<i32>
    }"""
    gives(compiled(source), [np.array(1, np.int32)], [8])
