"""Programs that once gave a wrong value, a leak or an invalid module."""

import numpy as np

from bufferize.cli.opt import transform
from bufferize.runtime.executable import Executable
from tests.support import ints, observe, run

T = "tensor<4xi32>"
X, Y = ints(4), ints(4, start=10)
ONE_SHOT = "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"


def test_an_input_is_not_forwarded_over_another_input_of_the_same_op():
    source = f"""func.func @entry(%x: {T}, %y: {T} {{bufferization.writable = true}}, %v: i32, %i: index) -> {T} {{
      %u = tensor.insert %v into %x[%i] : {T}
      %r = linalg.sub ins(%u, %y : {T}, {T}) outs(%y : {T}) -> {T}
      return %r : {T} }}"""
    run(source, [X, Y, 0, 0], [np.array([0, 2, 3, 4]) - Y])


def test_a_fill_that_is_both_input_and_destination():
    source = f"""func.func @entry(%v: i32) -> {T} {{
      %s = tensor.splat %v : {T}
      %r = linalg.mul ins(%s, %s : {T}, {T}) outs(%s : {T}) -> {T}
      return %r : {T} }}"""
    run(source, [3], [[9] * 4])


def test_a_copy_made_for_a_collapse_stays_contiguous():
    source = """func.func @entry(%x: tensor<2x4xi32>, %v: i32, %i: index) -> tensor<2x6xi32> {
      %s = tensor.extract_slice %x[0, 0] [2, 2] [1, 1] : tensor<2x4xi32> to tensor<2x2xi32>
      %c = tensor.collapse_shape %s [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
      %u = tensor.insert %v into %c[%i] : tensor<4xi32>
      %e = tensor.expand_shape %u [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
      %r = tensor.concat dim(1) %x, %e : (tensor<2x4xi32>, tensor<2x2xi32>) -> tensor<2x6xi32>
      return %r : tensor<2x6xi32> }"""
    run(source, [ints(2, 4), 0, 2], [[[1, 2, 3, 4, 1, 2], [5, 6, 7, 8, 0, 6]]])


def test_an_indirect_call_with_a_loaded_operand_frees_its_result():
    source = f"""func.func private @make(%v: i32) -> {T} {{ %t = tensor.splat %v : {T}  return %t : {T} }}
    func.func @entry(%x: {T}, %i: index) -> i32 {{
      %v = tensor.extract %x[%i] : {T}
      %f = func.constant @make : (i32) -> {T}
      %t = func.call_indirect %f(%v) : (i32) -> {T}
      %r = tensor.extract %t[%i] : {T}
      return %r : i32 }}"""
    run(source, [X, 2], [3])


def test_a_slice_returned_twice_is_cloned_with_its_offset():
    source = f"""func.func @entry(%v: i32) -> (tensor<2xi32>, tensor<2xi32>) {{
      %t = tensor.splat %v : {T}
      %s = tensor.extract_slice %t[2] [2] [1] : {T} to tensor<2xi32>
      return %s, %s : tensor<2xi32>, tensor<2xi32> }}"""
    observe(transform(source, [ONE_SHOT, "--buffer-deallocation-pipeline"]), [7], [[7, 7], [7, 7]])


def test_views_whose_types_mlir_infers_in_its_own_way():
    source = f"""func.func @entry(%x: {T}, %m: tensor<2x2xi32>) -> (tensor<1x4xi32>, tensor<?xi32>) {{
      %whole = tensor.extract_slice %x[0] [4] [1] : {T} to {T}
      %row = tensor.expand_shape %whole [[0, 1]] output_shape [1, 4] : {T} into tensor<1x4xi32>
      %one = arith.constant 1 : index
      %corner = tensor.extract_slice %m[1, 1] [1, %one] [1, 2] : tensor<2x2xi32> to tensor<?xi32>
      return %row, %corner : tensor<1x4xi32>, tensor<?xi32> }}"""
    run(source, [X, ints(2, 2)], [[X], [4]])


def test_a_switch_whose_default_takes_one_of_several_results_can_be_read_back():
    source = f"""func.func @entry(%x: {T}, %k: i32) -> {T} {{
      %a, %b = scf.execute_region -> ({T}, {T}) {{ scf.yield %x, %x : {T}, {T} }}
      cf.switch %k : i32, [default: ^end(%b : {T}), 0: ^end(%a : {T})]
    ^end(%r: {T}):
      return %r : {T} }}"""
    run(source, [X, 1], [X])


def test_an_empty_tensor_that_became_a_destination_is_kept():
    source = f"""func.func @entry(%x: {T}, %v: i32) -> {T} {{
      %whole = tensor.empty() : {T}
      %half = tensor.empty() : tensor<2xi32>
      %f = linalg.fill ins(%v : i32) outs(%half : tensor<2xi32>) -> tensor<2xi32>
      %a = tensor.insert_slice %f into %whole[0] [2] [1] : tensor<2xi32> into {T}
      %b = tensor.insert_slice %f into %a[2] [2] [1] : tensor<2xi32> into {T}
      %r = linalg.copy ins(%b : {T}) outs(%x : {T}) -> {T}
      return %r : {T} }}"""
    text = transform(source, ["--eliminate-empty-tensors", ONE_SHOT, "--buffer-deallocation-pipeline"])
    assert Executable(text, checked=True).observe(X, 7).results[0].tolist() == [7] * 4
