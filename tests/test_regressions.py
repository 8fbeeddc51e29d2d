"""Programs that once gave a wrong value, a leak or an invalid module."""

import numpy as np
import pytest

import bufferize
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


M = "memref<4xi32>"
INDICES = "%c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %nine = arith.constant 9 : i32"


def test_the_exit_of_a_branch_loop_may_need_the_old_state():
    source = f"""func.func @entry(%x: {T}, %n: index) -> {T} {{ {INDICES}
      cf.br ^loop(%x, %c0 : {T}, index)
    ^loop(%old: {T}, %i: index):
      %new = arith.addi %old, %old : {T}
      %j = arith.addi %i, %c1 : index
      %more = arith.cmpi slt, %i, %n : index
      cf.cond_br %more, ^loop(%new, %j : {T}, index), ^end
    ^end:
      return %old : {T} }}"""
    run(source, [X, 0], [X])
    run(source, [X, 2], [4 * X])


def test_a_private_result_outlives_a_later_result_that_it_is():
    source = f"""func.func private @pick(%c: i1, %x: {T}) -> ({T}, {T}) {{
      %a = arith.addi %x, %x : {T}
      %b = arith.muli %x, %x : {T}
      %s = arith.select %c, %a, %b : {T}
      return %s, %a : {T}, {T} }}
    func.func @entry(%c: i1, %x: {T}, %i: index) -> i32 {{
      %s, %a = call @pick(%c, %x) : (i1, {T}) -> ({T}, {T})
      %e = tensor.extract %s[%i] : {T}
      return %e : i32 }}"""
    run(source, [True, X, 2], [6])
    run(source, [False, X, 2], [9])


def test_a_complex_constant():
    source = """func.func @entry(%i: index) -> f32 {
      %k = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>
      %e = tensor.extract %k[%i] : tensor<2xcomplex<f32>>
      %r = complex.im %e : complex<f32>
      return %r : f32 }"""
    run(source, [1], [4.0])


ASSERTED_OFFSET = f"""func.func @entry(%x: {T}, %d: tensor<8xi32>, %i: index, %ok: i1) -> tensor<8xi32> {{
      %y = arith.addi %x, %x : {T}
      cf.assert %ok, "out of range"
      %r = tensor.insert_slice %y into %d[%i] [4] [1] : {T} into tensor<8xi32>
      return %r : tensor<8xi32> }}"""


def test_no_write_to_a_slice_comes_before_the_assertion_on_its_offset():
    text = bufferize.run(ASSERTED_OFFSET, bufferize.Options(donate=True)).text
    assert text.index("cf.assert") < text.index("memref.subview")
    observe(text, [X, ints(8), 4, True], [[*X, *2 * X]])


def test_a_store_in_the_body_of_a_reader_endangers_its_tensor():
    source = f"""func.func @entry(%x: {T}) -> {T} {{ {INDICES}
      %m = memref.alloc() : {M}
      bufferization.materialize_in_destination %x in writable %m : ({T}, {M}) -> ()
      %t = bufferization.to_tensor %m : {M} to {T}
      %r = linalg.map ins(%t : {T}) outs(%x : {T}) (%a: i32, %old: i32) {{
        memref.store %nine, %m[%c1] : {M}
        linalg.yield %a : i32 }}
      return %r : {T} }}"""
    run(source, [X], [X])


def test_an_exposed_buffer_survives_the_next_trip():
    source = f"""func.func @entry(%x: {T}, %n: index) -> i32 {{ {INDICES}
      %d = arith.addi %x, %x : {T}
      %first = bufferization.to_buffer %x read_only : {T} to {M}
      %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%m = %first, %sum = %nine) -> ({M}, i32) {{
        %t = linalg.fill ins(%sum : i32) outs(%d : {T}) -> {T}
        %e = memref.load %m[%c0] : {M}
        %b = bufferization.to_buffer %t read_only : {T} to {M}
        %next = arith.addi %sum, %e : i32
        scf.yield %b, %next : {M}, i32 }}
      return %r#1 : i32 }}"""
    run(source, [X, 3], [9 + 1 + 9 + 10])


@pytest.mark.parametrize(
    "call",
    [
        f"func.call @release(%m, %c) : ({M}, i1) -> ()",
        f"%f = func.constant @release : ({M}, i1) -> ()  func.call_indirect %f(%m, %c) : ({M}, i1) -> ()",
    ],
    ids=["recursive", "indirect"],
)
def test_a_buffer_that_a_callee_frees_is_not_freed_again(call):
    source = f"""func.func private @release(%m: {M}, %again: i1) {{
      %no = arith.constant false
      scf.if %again {{ func.call @release(%m, %no) : ({M}, i1) -> () }} else {{ memref.dealloc %m : {M} }}
      return }}
    func.func @entry(%c: i1) {{ %m = memref.alloc() : {M}  {call}  return }}"""
    assert run(source, [True], []).allocations == 1


def test_a_tensor_that_leaves_a_function_does_not_depend_on_the_callers_memref():
    source = f"""func.func private @wrap(%m: {M}) -> {T} {{
      %t = bufferization.to_tensor %m restrict : {M} to {T}
      return %t : {T} }}
    func.func @entry(%v: i32) -> {T} {{
      %m = memref.alloc() : {M}
      linalg.fill ins(%v : i32) outs(%m : {M})
      %t = call @wrap(%m) : ({M}) -> {T}
      memref.dealloc %m : {M}
      return %t : {T} }}"""
    run(source, [7], [[7] * 4])


def test_a_pad_with_an_unused_constant_yields_its_index():
    source = """func.func @entry(%x: tensor<2xindex>) -> tensor<5xindex> {
      %p = tensor.pad %x low[1] high[2] { ^bb0(%i: index):
        %unused = arith.constant 5 : index
        tensor.yield %i : index } : tensor<2xindex> to tensor<5xindex>
      return %p : tensor<5xindex> }"""
    run(source, [np.array([7, 8])], [[0, 7, 8, 3, 4]])


@pytest.mark.parametrize("chosen", [False, True])
def test_what_the_programs_own_free_does_not_reach_is_freed(chosen):
    source = f"""func.func @choose(%c: i1, %m: {M}, %x: {T}) -> {M} {{
      %r = scf.if %c -> {M} {{ scf.yield %m : {M} }} else {{ %new = memref.alloc() : {M}  scf.yield %new : {M} }}
      return %r : {M} }}
    func.func @entry(%c: i1, %x: {T}) {{
      %a = memref.alloc() : {M}
      %r = scf.if %c -> {M} {{ scf.yield %a : {M} }} else {{ %b = memref.alloc() : {M}  scf.yield %b : {M} }}
      memref.dealloc %r : {M}
      %m = memref.alloc() : {M}
      %s = func.call @choose(%c, %m, %x) : (i1, {M}, {T}) -> {M}
      return }}"""
    assert run(source, [chosen, X], []).allocations == (2 if chosen else 4)


def test_an_unranked_fill_and_an_unreachable_block():
    source = f"""func.func private @look(tensor<*xi32>)
    func.func @entry(%v: i32) -> {T} {{
      %s = tensor.splat %v : {T}
      %any = tensor.cast %s : {T} to tensor<*xi32>
      call @look(%any) : (tensor<*xi32>) -> ()
      cf.br ^end(%s : {T})
    ^never(%y: {T}):
      cf.br ^end(%y : {T})
    ^end(%r: {T}):
      return %r : {T} }}"""
    run(source, [7], [[7] * 4], "func.func @look(%m: memref<*xi32>) { return }")


def test_tiles_of_run_time_size_within_tiles_stay_in_place():
    source = f"""func.func @entry(%x: tensor<8xi32>, %j: index, %k: index) -> tensor<8xi32> {{ {INDICES}
      %r = scf.forall (%n) in (2) shared_outs(%o = %x) -> tensor<8xi32> {{
        %i = affine.apply affine_map<(d) -> (d * 5)>(%n)
        %size = affine.min affine_map<(d) -> (8 - d * 5, 5)>(%n)
        %tile = tensor.extract_slice %o[%i] [%size] [1] : tensor<8xi32> to tensor<?xi32>
        %inner = tensor.extract_slice %tile[%j] [%k] [1] : tensor<?xi32> to tensor<?xi32>
        %poked = tensor.insert %nine into %inner[%c0] : tensor<?xi32>
        %back = tensor.insert_slice %poked into %tile[%j] [%k] [1] : tensor<?xi32> into tensor<?xi32>
        %again = affine.min affine_map<(d) -> (8 - d * 5, 5)>(%n)
        scf.forall.in_parallel {{
          tensor.parallel_insert_slice %back into %o[%i] [%again] [1] : tensor<?xi32> into tensor<8xi32> }} }}
      return %r : tensor<8xi32> }}"""
    assert run(source, [ints(8), 1, 2], [[1, 9, 3, 4, 5, 6, 9, 8]], donate=True).copied == 0


@pytest.mark.parametrize("mirrored", ["%b", "%c"], ids=["operand", "captured"])
def test_an_input_that_is_also_read_out_of_step_is_not_computed_in_the_destination(mirrored):
    other = "(3 - i)" if mirrored == "%b" else "(i)"
    source = f"""#same = affine_map<(i) -> (i)>
    func.func @entry(%x: {T}, %d: {T} {{bufferization.writable = true}}) -> {T} {{
      %y = arith.addi %x, %x : {T}
      %r = linalg.generic {{indexing_maps = [#same, affine_map<(i) -> {other}>, #same], iterator_types = ["parallel"]}}
          ins(%y, %y : {T}, {T}) outs(%d : {T}) {{
        ^bb0(%a: i32, %b: i32, %old: i32):
          %i = linalg.index 0 : index
          %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
          {f"%c = tensor.extract %y[%j] : {T}" * (mirrored == "%c")}
          %s = arith.addi %a, {mirrored} : i32
          linalg.yield %s : i32 }} -> {T}
      return %r : {T} }}"""
    run(source, [X, Y], [[10] * 4])


def test_a_size_operand_that_is_one_is_not_taken_for_a_dropped_dimension():
    source = """func.func @entry(%x: tensor<1x2xi32>, %d: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
      %one = arith.constant 1 : index  %two = arith.constant 2 : index
      %any = tensor.cast %x : tensor<1x2xi32> to tensor<?x?xi32>
      %r = tensor.insert_slice %any into %d[0, 0, 1] [%one, %two, 1] [1, 1, 1] : tensor<?x?xi32> into tensor<2x2x2xi32>
      return %r : tensor<2x2x2xi32> }"""
    run(source, [ints(1, 2, start=20), ints(2, 2, 2)], [[[[1, 20], [3, 21]], [[5, 6], [7, 8]]]])


def test_an_indirect_caller_may_write_a_result_that_was_a_constant():
    source = f"""func.func private @table() -> {T} {{ %t = arith.constant dense<[1, 2, 3, 4]> : {T}  return %t : {T} }}
    func.func @entry(%v: i32, %i: index) -> {T} {{
      %f = func.constant @table : () -> {T}
      %t = func.call_indirect %f() : () -> {T}
      %r = tensor.insert %v into %t[%i] : {T}
      return %r : {T} }}"""
    observe(transform(source, [ONE_SHOT, "--buffer-deallocation-pipeline"]), [0, 0], [[0, 2, 3, 4]])
