"""Two pairs of state that each swap their buffers are not taken for one another."""

import numpy as np

import bufferize

T = "tensor<4xf32>"
SWAPS = f"""func.func private @swaps(%keys: {T}, %n: index) -> {T} {{
  %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %x = arith.constant 1.0 : f32
  %a = tensor.splat %x : {T}  %b = arith.negf %keys : {T}  %c = math.absf %keys : {T}
  %r:4 = scf.for %i = %c0 to %n step %c1 iter_args(%k = %keys, %l = %a, %v = %b, %w = %c) -> ({T}, {T}, {T}, {T}) {{
    %y = tensor.extract %k[%i] : {T}
    %m = tensor.insert %y into %l[%i] : {T}
    %u = tensor.insert %y into %w[%i] : {T}
    scf.yield %m, %k, %u, %v : {T}, {T}, {T}, {T}
  }}
  return %r#2 : {T}
}}
func.func @entry(%t: {T}, %n: index) -> {T} {{
  %first = func.call @swaps(%t, %n) : ({T}, index) -> {T}
  %e = tensor.empty() : {T}
  %turned = linalg.generic {{indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>],
      iterator_types = ["parallel"]}} ins(%first : {T}) outs(%e : {T}) {{
  ^bb0(%in: f32, %out: f32):
    %twice = arith.addf %in, %in : f32
    linalg.yield %twice : f32
  }} -> {T}
  %second = func.call @swaps(%turned, %n) : ({T}, index) -> {T}
  return %second : {T}
}}"""


def swaps(keys):
    return np.array([keys[0], *abs(keys[1:])])


def test_a_result_is_not_taken_for_an_argument_of_another_circle(recwarn):
    t = np.array([-1, -2, 3, -4], np.float32)
    found = bufferize.jit(SWAPS, options=bufferize.Options(memory="arena"))(t, 1)
    np.testing.assert_array_equal(found, swaps(2 * swaps(t)[::-1]))
    assert not recwarn.list
