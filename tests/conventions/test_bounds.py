"""Bounds on dynamic dimensions, and the out-parameters that they allow."""

import numpy as np
import pytest

import bufferize
from bufferize.errors import ConstraintError
from bufferize.runtime.check import check
from bufferize.runtime.errors import ProgramAssertionError
from bufferize.runtime.executable import Executable
from bufferize.runtime.jit import jit
from tests.support import floats, observe, run

T = "tensor<?xf32>"
TWICE = f"""
func.func @entry(%x: {T}) -> {T} {{
  %r = tensor.concat dim(0) %x, %x : ({T}, {T}) -> {T}
  return %r : {T}
}}"""
CALLS = f"""
func.func VISIBILITY @negate(%x: {T}) -> {T} {{
  %r = arith.negf %x : {T}
  return %r : {T}
}}
func.func @entry(%x: {T}) -> {T} {{
  %long = tensor.concat dim(0) %x, %x : ({T}, {T}) -> {T}
  %r = call @negate(%long) : ({T}) -> {T}
  return %r : {T}
}}"""
PREFIX = f"""
func.func @entry(%x: {T}, %counts: tensor<1xindex>, %k: index) -> {T} {{
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %n = tensor.dim %x, %c0 : {T}
  %m = SIZE
  %r = tensor.extract_slice %x[0] [%m] [1] : {T} to {T}
  return %r : {T}
}}"""
FROM_DATA = PREFIX.replace("SIZE", "tensor.extract %counts[%c0] : tensor<1xindex>")
LOOP = f"""
func.func @entry(%x: {T}) -> {T} {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %x) -> {T} {{
    %u = STEP
    scf.yield %u : {T}
  }}
  return %r : {T}
}}"""


def compiled(source, **options):
    return bufferize.run(source, bufferize.Options(**options)).text


@pytest.mark.parametrize("memory", ["heap", "arena", "workspace"])
def test_an_input_past_its_bound_is_stopped(memory):
    function = jit(TWICE, bufferize.Options(memory=memory, max_dim=4))
    np.testing.assert_array_equal(function(floats(4)), np.tile(floats(4), 2))
    with pytest.raises(ProgramAssertionError, match="axis 0 of argument 0 of @entry is past its bound of 4"):
        function(floats(5))


def test_an_attribute_wins_over_the_option():
    source = TWICE.replace(f"%x: {T}", f"%x: {T} {{bufferize.max_dims = array<i64: 6>}}")
    run(source, [floats(6)], [np.tile(floats(6), 2)], max_dim=2)


def test_compiling_again_adds_nothing():
    once = compiled(CALLS.replace("VISIBILITY", ""), max_dim=4, out_params=True)
    assert compiled(once, max_dim=4, out_params=True) == once


@pytest.mark.parametrize("out_params", [False, True])
def test_the_modules_own_calls_are_not_bound(out_params):
    text = compiled(CALLS.replace("VISIBILITY", ""), max_dim=4, out_params=out_params)
    observe(text, [floats(4)], [-np.tile(floats(4), 2)])
    with pytest.raises(ProgramAssertionError, match="@negate is past"):
        Executable(text, "negate")(floats(5))


def test_a_call_through_a_function_value_is_not_bound():
    indirect = f"%f = func.constant @negate : ({T}) -> {T}\n %r = func.call_indirect %f("
    source = CALLS.replace("VISIBILITY", "").replace("%r = call @negate(", indirect)
    run(source, [floats(4)], [-np.tile(floats(4), 2)], max_dim=4)


@pytest.mark.parametrize("length", [0, 3])
def test_a_dynamic_result_goes_to_an_out_parameter(length):
    text = compiled(TWICE, out_params=True, max_dim=4)
    assert 'bufferize.shape = ["2 * dim(0, 0)"]' in text
    assert "bufferize.max_dims = array<i64: 8>" in text
    assert not observe(text, [floats(length)], [np.tile(floats(length), 2)]).allocations


def test_an_out_parameter_of_the_wrong_size_is_stopped():
    text = compiled(TWICE, out_params=True, max_dim=4).replace('["2 * dim(0, 0)"]', '["dim(0, 0)"]')
    with pytest.raises(ProgramAssertionError, match="axis 0 of the buffer for result 0"):
        Executable(text)(floats(3))


def test_without_bounds_a_dynamic_result_is_returned():
    assert run(TWICE, [floats(3)], [np.tile(floats(3), 2)], out_params=True).allocations == 1


@pytest.mark.parametrize(
    ("size", "length"),
    [
        ("arith.divui %n, %c2 : index", 3),
        ("arith.subi %n, %c2 : index", 5),
        ("affine.min affine_map<(n, k) -> (n, k)>(%n, %k)", 4),
    ],
)
def test_formulas(size, length):
    seen = run(PREFIX.replace("SIZE", size), [floats(7), [0], 4], [floats(length)], memory="workspace", max_dim=8)
    assert not seen.allocations


def test_a_size_from_data_is_returned_or_refused():
    run(FROM_DATA, [floats(7), [2], 0], [floats(2)], out_params=True, max_dim=8)
    with pytest.raises(ConstraintError, match=r"result 0 .* axis 0") as refusal:
        compiled(FROM_DATA, memory="workspace", max_dim=8)
    assert "--max-dim" not in str(refusal.value)


def test_a_refusal_names_the_dimension_that_needs_a_bound():
    with pytest.raises(ConstraintError, match="bound axis 0 of argument 0 with --max-dim"):
        compiled(TWICE, memory="workspace")


def test_a_callee_fills_its_callers_dynamic_buffer():
    source = CALLS.replace("VISIBILITY", "private")
    seen = run(source, [floats(3)], [-np.tile(floats(3), 2)], memory="workspace", max_dim=4, max_stack=64)
    assert not seen.allocations


def test_a_callees_dynamic_result_is_a_temporary():
    again = f"%s = call @negate(%long) : ({T}) -> {T}\n %r = call @negate(%s)"
    source = CALLS.replace("VISIBILITY", "private").replace("%r = call @negate(%long)", again)
    run(source, [floats(3)], [np.tile(floats(3), 2)], memory="workspace", max_dim=4, max_stack=64)


@pytest.mark.parametrize(
    ("step", "expected", "is_provided"),
    [
        (f"arith.addf %t, %t : {T}", floats(2) * 8, True),
        (f"tensor.concat dim(0) %t, %t : ({T}, {T}) -> {T}", np.tile(floats(2), 8), False),
    ],
)
def test_sizes_are_followed_through_a_loop_that_keeps_them(step, expected, is_provided):
    text = compiled(LOOP.replace("STEP", step), out_params=True, max_dim=4)
    assert ("bufferize.shape" in text) == is_provided
    observe(text, [floats(2)], [expected])


def test_check_stays_within_the_bounds():
    report = check(TWICE, bufferize.Options(memory="workspace", max_dim=3))
    assert report.checked
    assert not report.problems
