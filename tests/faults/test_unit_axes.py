"""Slices that keep one dimension of size 1 and drop another, or take a run-time part of such a dimension."""

from tests.faults.running import compiled, gives
from tests.support import ints


def test_a_slice_of_a_broadcast_keeps_the_first_of_two_axes_with_equal_strides():
    source = """func.func @entry(%a: !t4) -> tensor<1x4xi32> {
      %e = tensor.empty() : tensor<2x4x3xi32>
      %t = linalg.broadcast ins(%a : !t4) outs(%e : tensor<2x4x3xi32>) dimensions = [0, 2]
      %s = tensor.extract_slice %t[1, 0, 2] [1, 4, 1] [1, 1, 1] : tensor<2x4x3xi32> to tensor<1x4xi32>
      %r = arith.addi %s, %s : tensor<1x4xi32>
      return %r : tensor<1x4xi32>
    }"""
    gives(compiled(source), [ints(4)], [[[2, 4, 6, 8]]])


def test_a_size_that_is_an_operand_may_be_one():
    source = """func.func @entry(%a: tensor<2x2x?xi32>) -> tensor<2x2x?xi32> { CONSTANTS
      %s = tensor.extract_slice %a[1, 0, 1] [1, 1, %c1] [1, 1, 1] : tensor<2x2x?xi32> to tensor<1x?xi32>
      %twice = arith.addi %s, %s : tensor<1x?xi32>
      %r = tensor.insert_slice %twice into %a[0, 1, 0] [1, 1, %c1] [1, 1, 1] : tensor<1x?xi32> into tensor<2x2x?xi32>
      return %r : tensor<2x2x?xi32>
    }"""
    gives(compiled(source), [ints(2, 2, 2)], [[[[1, 2], [12, 4]], [[5, 6], [7, 8]]]])


def test_columns_of_an_added_axis_are_apart_however_many_rows_they_have():
    source = """func.func @entry(%a: tensor<?xi32>, %n: index, %width: index) -> (tensor<1x?xi32>, i32) { CONSTANTS
      %own = arith.addi %a, %a : tensor<?xi32>
      %e = tensor.empty(%width) : tensor<1x?xi32>
      %row = linalg.broadcast ins(%own : tensor<?xi32>) outs(%e : tensor<1x?xi32>) dimensions = [0]
      %one = arith.constant dense<99> : tensor<i32>
      %new = tensor.insert_slice %one into %row[0, 1] [1, 1] [1, 1] : tensor<i32> into tensor<1x?xi32>
      %column = tensor.extract_slice %row[0, 2] [%n, 1] [1, 1] : tensor<1x?xi32> to tensor<?x1xi32>
      %seen = tensor.extract %column[%c0, %c0] : tensor<?x1xi32>
      return %new, %seen : tensor<1x?xi32>, i32
    }"""
    gives(compiled(source, disable={"order"}), [ints(4), 1, 4], [[[2, 99, 6, 8]], 6])
