"""`max_stack`: which temporaries go on the stack, and that it does not grow."""

import numpy as np
import pytest

import bufferize
from bufferize.memory.stack import MAX_DEPTH
from tests.support import floats, observe

T = "tensor<256xf32>"
# Leaves %y = 2 * %v, by way of a temporary of 1 KiB.
WORK = f"""
    %c5 = arith.constant 5 : index
    %e = tensor.empty() : {T}
    %f = linalg.fill ins(%v : f32) outs(%e : {T}) -> {T}
    %g = arith.addf %f, %f : {T}
    %y = tensor.extract %g[%c5] : {T}"""
PLAIN = f"func.func @entry(%v: f32) -> f32 {{ {WORK}\n return %y : f32 }}"
SEQUENTIAL = f"""
func.func @entry(%x: tensor<?xf32>) -> tensor<?xf32> {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%o = %x) -> tensor<?xf32> {{
    %v = tensor.extract %x[%i] : tensor<?xf32>
    {WORK}
    %u = tensor.insert %y into %o[%i] : tensor<?xf32>
    scf.yield %u : tensor<?xf32>
  }}
  return %r : tensor<?xf32>
}}"""
PARALLEL = f"""
func.func @entry(%x: tensor<?xf32>) -> tensor<?xf32> {{
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %r = scf.forall (%i) in (%n) shared_outs(%o = %x) -> tensor<?xf32> {{
    %v = tensor.extract %x[%i] : tensor<?xf32>
    {WORK}
    %u = tensor.from_elements %y : tensor<1xf32>
    scf.forall.in_parallel {{
      tensor.parallel_insert_slice %u into %o[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }}
  }}
  return %r : tensor<?xf32>
}}"""
REDUCTION = f"""
func.func @entry(%v: f32) -> f32 {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.parallel (%i) = (%c0) to (%c3) step (%c1) init (%v) -> f32 {{
    {WORK}
    scf.reduce(%y : f32) {{
    ^bb0(%a: f32, %b: f32):
      %s = arith.addf %a, %b : f32
      scf.reduce.return %s : f32
    }}
  }}
  return %r : f32
}}"""
DYNAMIC = """
func.func @entry(%x: tensor<?xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %t = arith.negf %x : tensor<?xf32>
  %y = tensor.extract %t[%c0] : tensor<?xf32>
  return %y : f32
}"""


def compiled(source, **options):
    return bufferize.run(source, bufferize.Options(**options)).text


@pytest.mark.parametrize(("limit", "allocations"), [("1K", 0), (1023, 1), (0, 1)])
def test_the_limit(limit, allocations):
    assert observe(compiled(PLAIN, max_stack=limit), [3.0], [6.0]).allocations == allocations


@pytest.mark.parametrize("source", [SEQUENTIAL, PARALLEL], ids=["sequential", "parallel"])
def test_many_trips_do_not_fill_the_stack(source):
    x = floats(50_000)
    text = compiled(source, max_stack="1K")
    assert ("memref.alloca_scope" in text) == (source is PARALLEL)
    assert observe(text, [x], [2 * x]).allocations == 1


def test_a_region_without_a_model_keeps_off_the_stack():
    text = compiled(REDUCTION, max_stack="1K")
    assert "memref.alloca" not in text
    observe(text, [1.0], [7.0])


@pytest.mark.parametrize(("max_dim", "allocations"), [(16, 0), (17, 1), (None, 1)])
def test_a_dynamic_size_needs_a_small_bound(max_dim, allocations):
    text = compiled(DYNAMIC, max_stack=64, max_dim=max_dim)
    assert observe(text, [floats(16)], [-1.0]).allocations == allocations


def test_a_result_stays_on_the_heap():
    text = compiled(f"func.func @entry(%v: f32) -> {T} {{ {WORK}\n return %g : {T} }}", max_stack="1M")
    assert observe(text, [1.0], [np.full(256, 2.0)]).allocations == 1


@pytest.mark.parametrize(
    "call",
    ["func.call @entry(%y)", "func.call_indirect %self(%y)"],
)
def test_a_function_that_may_recur_keeps_off_the_stack(call):
    source = f"""
    func.func @entry(%v: f32) -> f32 {{
      {WORK}
      %self = func.constant @entry : (f32) -> f32
      %enough = arith.constant 10.0 : f32
      %more = arith.cmpf olt, %y, %enough : f32
      %r = scf.if %more -> f32 {{
        %deeper = {call} : (f32) -> f32
        scf.yield %deeper : f32
      }} else {{
        scf.yield %y : f32
      }}
      return %r : f32
    }}"""
    text = compiled(source, max_stack="1K")
    assert "memref.alloca" not in text
    observe(text, [1.0], [16.0])


def test_a_chain_of_calls_shares_one_total():
    inner = PLAIN.replace("@entry", "@inner")
    outer = PLAIN.replace("return %y", "%z = call @inner(%y) : (f32) -> f32\n return %z")
    text = compiled((inner + outer).replace("256", str(MAX_DEPTH // 4)), max_stack=MAX_DEPTH)
    assert observe(text, [1.0], [4.0]).allocations == 1


def test_a_function_that_mlir_gives_no_stack_keeps_the_heap():
    source = """ml_program.func @f(%x: tensor<4xi32>, %i: index) -> i32 {
      %sum = arith.addi %x, %x : tensor<4xi32>
      %r = tensor.extract %sum[%i] : tensor<4xi32>
      ml_program.return %r : i32
    }"""
    text = bufferize.run(source, bufferize.Options(max_stack=64)).text
    assert ("memref.alloc(" in text, "memref.alloca(" in text) == (True, False)
