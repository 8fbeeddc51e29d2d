"""What the transforms leave for placing."""

import pytest

from tests.placing.planned import HALF, T, planned, transfers


def names(ops):
    return [op.name for op in ops]


def write_then_read(between=""):
    return f"""func.func @f(%t: {T}, %m: memref<f32>, %v: f32, %i: index) -> ({T}, f32) {{
      %u = tensor.insert %v into %t[%i] : {T}
      {between}
      %x = tensor.extract %t[%i] : {T}
      return %u, %x : {T}, f32
    }}"""


def test_a_read_goes_before_the_write_and_the_given_order_is_kept_for_the_verifier():
    with planned(write_then_read(), donate=True) as plan:
        (block,) = plan.source.function.blocks
        assert names(block.ops) == ["tensor.extract", "tensor.insert", "func.return"]
        assert names(plan.source.given_order[block]) == ["tensor.insert", "tensor.extract", "func.return"]
        assert transfers(plan) == []


def test_nothing_crosses_a_store():
    with planned(write_then_read("memref.store %v, %m[] : memref<f32>"), donate=True) as plan:
        assert not plan.source.given_order
        assert transfers(plan) == [("Copy", "tensor.insert", "conflict")]


def test_a_shared_fill_is_dropped_and_made_at_each_use():
    source = f"""func.func @f(%zero: f32, %v: f32, %i: index) -> ({T}, {T}) {{
      %e = tensor.empty() : {T}
      %z = linalg.fill ins(%zero : f32) outs(%e : {T}) -> {T}
      %a = tensor.insert %v into %z[%i] : {T}
      %b = tensor.insert %v into %z[%i] : {T}
      return %a, %b : {T}, {T}
    }}"""
    with planned(source) as plan:
        assert "linalg.fill" in names(plan.source.recipes.dropped)
        assert transfers(plan) == [("Fill", "tensor.insert", "remade")] * 2
    with planned(source, disable={"recompute"}) as plan:
        assert transfers(plan) == [("Copy", "tensor.insert", "conflict")]


def test_a_concat_takes_an_earlier_one_as_its_prefix():
    source = f"""func.func @f(%a: {HALF}, %b: {HALF}, %c: {HALF}, %i: index) -> (f32, tensor<12xf32>) {{
      %ab = tensor.concat dim(0) %a, %b : ({HALF}, {HALF}) -> {T}
      %x = tensor.extract %ab[%i] : {T}
      %abc = tensor.concat dim(0) %a, %b, %c : ({HALF}, {HALF}, {HALF}) -> tensor<12xf32>
      return %x, %abc : f32, tensor<12xf32>
    }}"""
    with planned(source) as shared, planned(source, disable={"forward"}) as apart:
        assert (len(transfers(shared)), len(transfers(apart))) == (3, 5)


@pytest.mark.parametrize(("stores", "copies"), [("", 0), ("memref.store %v, %m[%i] : memref<8xf32>", 1)])
def test_an_exposed_buffer_that_nothing_stores_to_is_only_read(stores, copies):
    source = f"""func.func @f(%t: {T}, %v: f32, %i: index) -> f32 {{
      %m = bufferization.to_buffer %t : {T} to memref<8xf32>
      {stores}
      %x = memref.load %m[%i] : memref<8xf32>
      return %x : f32
    }}"""
    with planned(source) as plan:
        assert len(transfers(plan)) == copies
