"""Sizes of 0, sizes that are impossible where the code never runs, and shapes that are data."""

import numpy as np
import pytest

import bufferize
from tests.support import floats, run

pytestmark = pytest.mark.parametrize("options", [{}, {"memory": "arena", "donate": True}, {"distrust": True}])


def test_an_inner_size_of_zero(options):
    source = """func.func private @negated(%a: tensor<2x0xf32>) -> tensor<?x?xf32> {
      %n = arith.negf %a : tensor<2x0xf32>
      %r = tensor.cast %n : tensor<2x0xf32> to tensor<?x?xf32>
      return %r : tensor<?x?xf32>
    }
    func.func @entry(%a: tensor<3x0xf32>, %b: tensor<5x2xf32>, %v: f32) -> (tensor<5x3xf32>, tensor<0x4xf32>) {
      %s = tensor.extract_slice %b[1, 1][2, 0][1, 1] : tensor<5x2xf32> to tensor<2x0xf32>
      %n = call @negated(%s) : (tensor<2x0xf32>) -> tensor<?x?xf32>
      %c = tensor.concat dim(0) %a, %n : (tensor<3x0xf32>, tensor<?x?xf32>) -> tensor<5x0xf32>
      %p = tensor.pad %c low[0, 1] high[0, 0] {
      ^bb0(%i: index, %j: index):
        tensor.yield %v : f32
      } : tensor<5x0xf32> to tensor<5x1xf32>
      %r = tensor.concat dim(1) %p, %c, %b : (tensor<5x1xf32>, tensor<5x0xf32>, tensor<5x2xf32>) -> tensor<5x3xf32>
      %f = tensor.collapse_shape %s [[0, 1]] : tensor<2x0xf32> into tensor<0xf32>
      %e = tensor.expand_shape %f [[0, 1]] output_shape [0, 4] : tensor<0xf32> into tensor<0x4xf32>
      return %r, %e : tensor<5x3xf32>, tensor<0x4xf32>
    }"""
    expected = np.pad(floats(5, 2), [(0, 0), (1, 0)], constant_values=9)
    run(source, [floats(3, 0), floats(5, 2), np.float32(9)], [expected, floats(0, 4)], **options)


PAD = "{ ^bb0(%i: index): tensor.yield %v : f32 } : tensor<?xf32> to"


@pytest.mark.parametrize(
    "never_run",
    [
        f"%p = tensor.pad %d low[0] high[%k] {PAD} tensor<?xf32>",
        f"%p = tensor.pad %d low[%k] high[0] {PAD} tensor<?xf32>",
        "%p = tensor.extract_slice %d[%k][%k][1] : tensor<?xf32> to tensor<?xf32>",
        """%s = tensor.splat %v[%k] : tensor<?xf32>
        %p = tensor.concat dim(0) %s, %d : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>""",
        """%m = arith.negf %d : tensor<?xf32>
        %s = tensor.cast %m : tensor<?xf32> to tensor<4xf32>
        %p = tensor.insert_slice %s into %d[0][4][1] : tensor<4xf32> into tensor<?xf32>""",
    ],
)
def test_sizes_that_fold_to_nonsense_in_a_branch_not_taken(never_run, options):
    source = f"""func.func @entry(%x: tensor<12xf32>, %v: f32) -> tensor<?xf32> {{
      %c0 = arith.constant 0 : index
      %c8 = arith.constant 8 : index
      %d = tensor.cast %x : tensor<12xf32> to tensor<?xf32>
      %n = tensor.dim %d, %c0 : tensor<?xf32>
      %short = arith.cmpi slt, %n, %c8 : index
      %r = scf.if %short -> tensor<?xf32> {{
        %k = arith.subi %c8, %n : index
        {never_run}
        scf.yield %p : tensor<?xf32>
      }} else {{
        scf.yield %d : tensor<?xf32>
      }}
      return %r : tensor<?xf32>
    }}"""
    run(source, [floats(12), np.float32(0)], [floats(12)], **options)


@pytest.mark.parametrize(
    ("low", "high", "expected"), [(1, -1, [9, 1, 2, 3]), (-2, 1, [3, 4, 9]), (-1, -2, [2]), (-4, 2, [9, 9])]
)
def test_a_negative_width_of_a_pad_takes_elements_away(low, high, expected, options):
    source = f"""func.func @entry(%d: tensor<?xf32>, %v: f32) -> tensor<?xf32> {{
      %p = tensor.pad %d low[{low}] high[{high}] {PAD} tensor<?xf32>
      return %p : tensor<?xf32>
    }}"""
    run(source, [floats(4), np.float32(9)], [np.float32(expected)], **options)


def test_a_pad_that_takes_away_more_than_there_is_is_refused(options):
    source = f"""func.func @f(%d: tensor<2xf32>, %v: f32) -> tensor<4xf32> {{
      %p = tensor.pad %d low[-3] high[5] {PAD.replace("?", "2")} tensor<4xf32>
      return %p : tensor<4xf32>
    }}"""
    with pytest.raises(bufferize.UnsupportedError, match=r"-:2:\d+: .*more elements than there are"):
        bufferize.run(source, bufferize.Options(**options))


def test_a_pad_that_turns_out_to_take_away_too_much_fails_an_assertion(options):
    source = f"""func.func @f(%d: tensor<?xf32>, %v: f32) -> tensor<?xf32> {{
      %p = tensor.pad %d low[-3] high[5] {PAD} tensor<?xf32>
      return %p : tensor<?xf32>
    }}"""
    with pytest.raises(RuntimeError, match="more elements than there are"):
        bufferize.jit(source, bufferize.Options(**options))(floats(2), 0.0)


def test_a_concat_of_sizes_that_nothing_but_their_tensors_keep_from_being_negative(options):
    source = """!d = tensor<?xf32>
    func.func @entry(%v: f32, %m: index, %n: index) -> !d {
      %a = tensor.splat %v[%m] : !d
      %b = tensor.generate %n { ^bb0(%i: index): tensor.yield %v : f32 } : !d
      %twice = arith.addf %b, %b : !d
      %r = tensor.concat dim(0) %a, %twice, %b, %a : (!d, !d, !d, !d) -> !d
      return %r : !d
    }"""
    run(source, [np.float32(1), 1, 2], [np.float32([1, 2, 2, 1, 1, 1])], **options)


@pytest.mark.parametrize("integer", ["i32", "index"])
def test_a_strided_shape_of_unknown_length(integer, options):
    source = f"""func.func @entry(%a: tensor<6xf32>, %rank: index) -> tensor<?x?xf32> {{
      %t = arith.constant dense<[9, 2, 9, 3]> : tensor<4x{integer}>
      %s = tensor.extract_slice %t[1][%rank][2] : tensor<4x{integer}> to tensor<?x{integer}>
      %u = tensor.reshape %a(%s) : (tensor<6xf32>, tensor<?x{integer}>) -> tensor<*xf32>
      %r = tensor.cast %u : tensor<*xf32> to tensor<?x?xf32>
      return %r : tensor<?x?xf32>
    }}"""
    run(source, [floats(6), 2], [floats(2, 3)], **options)
