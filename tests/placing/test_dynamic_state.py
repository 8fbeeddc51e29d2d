"""Loop state of dynamic size, and buffers that threads make beside shared ones."""

import re

import numpy as np
import pytest

import bufferize
from tests.support import floats, ints, observe, run

T = "tensor<?xf32>"
LOOP = f"""
func.func @entry(%x: {T}, %trips: index) -> {T} {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %r = scf.for %i = %c0 to %trips step %c1 iter_args(%t = %x) -> {T} {{
    %n = tensor.dim %t, %c0 : {T}
    %m = arith.subi %n, SHRINK : index
    BODY
    scf.yield %next : {T}
  }}
  return %r : {T}
}}"""
REVERSE = f"""
    %next = tensor.generate %m {{
    ^bb0(%j: index):
      %after = arith.subi %n, %j : index
      %k = arith.subi %after, %c1 : index
      %v = tensor.extract %t[%k] : {T}
      tensor.yield %v : f32
    }} : {T}"""
STENCIL = f"""
    %p = tensor.pad %t low[1] high[1] {{
    ^bb0(%j: index):
      tensor.yield %zero : f32
    }} : {T} to {T}
    %left = tensor.extract_slice %p[0] [%m] [1] : {T} to {T}
    %right = tensor.extract_slice %p[2] [%m] [1] : {T} to {T}
    %e = tensor.empty(%m) : {T}
    %next = linalg.add ins(%left, %right : {T}, {T}) outs(%e : {T}) -> {T}"""
STEPS = {REVERSE: lambda t: t[::-1], STENCIL: lambda t: np.pad(t, 1)[:-2] + np.pad(t, 1)[2:]}


def simulate(body, trips, shrink):
    state = floats(9)
    for _ in range(trips):
        state = STEPS[body](state)[: len(state) - shrink]
    return run(LOOP.replace("BODY", body).replace("SHRINK", f"%c{shrink}"), [floats(9), trips], [state])


@pytest.mark.parametrize("body", STEPS, ids=["reverse", "stencil"])
def test_trips_neither_allocate_nor_copy(body):
    simulate(body, 0, 0)
    few, many = simulate(body, 1, 0), simulate(body, 6, 0)
    assert (few.allocations, few.copied) == (many.allocations, many.copied)


@pytest.mark.parametrize("body", STEPS, ids=["reverse", "stencil"])
def test_state_that_shrinks_gets_new_buffers(body):
    simulate(body, 5, 1)


THREADS = """
func.func @entry(%x: tensor<4xi32>, %c: i1) -> tensor<4xi32> {
  %z = arith.constant 0 : i32
  %a = bufferization.alloc_tensor() {memory_space = SPACE} : tensor<4xi32>
  %tile = linalg.copy ins(%x : tensor<4xi32>) outs(%a : tensor<4xi32>) -> tensor<4xi32>
  %e = tensor.empty() : tensor<4xi32>
  %r = scf.forall (%t) in (4) shared_outs(%o = %e) -> tensor<4xi32> {
    %changed = tensor.insert %z into %tile[%t] : tensor<4xi32>
    %mine = arith.select %c, FIRST, %changed : tensor<4xi32>
    %s = tensor.extract_slice %o[%t] [1] [1] : tensor<4xi32> to tensor<i32>
    %f = linalg.fill ins(%z : i32) outs(%s : tensor<i32>) -> tensor<i32>
    %sum = linalg.reduce { arith.addi } ins(%mine : tensor<4xi32>) outs(%f : tensor<i32>) dimensions = [0]
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %sum into %o[%t] [1] [1] : tensor<i32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}"""


def spaces_in_threads(text):
    return re.findall(r"memref\.alloc\(.*xi32, (.*)>", text.partition("scf.forall")[2])


@pytest.mark.parametrize("first", ["%changed", "%tile"])
@pytest.mark.parametrize("space", ["#gpu.address_space<workgroup>", "3"])
def test_a_threads_copy_is_not_in_shared_memory(space, first):
    text = bufferize.run(THREADS.replace("SPACE", space).replace("FIRST", first)).text
    assert not spaces_in_threads(text)
    observe(text.replace(f", {space}>", ">"), [ints(4), False], [10 - ints(4)])


def test_other_spaces_are_inherited():
    assert spaces_in_threads(bufferize.run(THREADS.replace("SPACE", "1").replace("FIRST", "%tile")).text)
