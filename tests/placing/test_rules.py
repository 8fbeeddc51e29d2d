"""Each rule of placing, by the actions that it plans for a tiny function."""

import pytest

from bufferize.placing import conflicts
from tests.placing.planned import HALF, T, actions, planned, transfers


def update(read):
    return f"""func.func @f(%t: {T}, %v: f32, %i: index) -> ({T}, f32) {{
      %u = tensor.insert %v into %t[%i] : {T}
      %x = tensor.extract {read}[%i] : {T}
      return %u, %x : {T}, f32
    }}"""


def test_a_write_that_destroys_nothing_needs_no_action():
    with planned(update("%u"), donate=True) as plan:
        assert actions(plan) == []
        assert plan.boundary.donated == {0: 0}


def test_an_argument_that_is_not_donated_is_copied():
    with planned(update("%u")) as plan:
        assert actions(plan) == [("Allocate", "tensor.insert"), ("Copy", "tensor.insert")]
        assert transfers(plan) == [("Copy", "tensor.insert", "read-only")]


def test_a_conflict_names_its_reader():
    with planned(update("%t"), donate=True, disable={"order"}) as plan:
        (copy,) = plan.actions.transfers()
        assert (copy.cause.reason.value, copy.cause.reader.name) == ("conflict", "tensor.extract")


def test_a_search_that_is_cut_short_copies_and_says_so(monkeypatch):
    monkeypatch.setattr(conflicts, "OPENING_CREDIT", 0)
    monkeypatch.setattr(conflicts, "CREDIT_PER_QUERY", 0)
    with planned(update("%u"), donate=True) as plan:
        assert transfers(plan) == [("Copy", "tensor.insert", "search-limit")]


@pytest.mark.parametrize(("offset", "copies"), [(4, False), (3, True)])
def test_only_slices_that_overlap_conflict(offset, copies):
    source = f"""func.func @f(%t: {T}, %v: f32, %i: index) -> (f32, f32) {{
      %a = tensor.extract_slice %t[0] [4] [1] : {T} to {HALF}
      %b = tensor.extract_slice %t[{offset}] [4] [1] : {T} to {HALF}
      %u = tensor.insert %v into %a[%i] : {HALF}
      %x = tensor.extract %b[%i] : {HALF}
      %y = tensor.extract %u[%i] : {HALF}
      return %x, %y : f32, f32
    }}"""
    with planned(source, donate=True, disable={"order"}) as plan:
        assert transfers(plan) == [("Copy", "tensor.insert", "conflict")] * copies


def test_a_piece_is_computed_where_it_is_inserted():
    source = f"""func.func @f(%t: {T} {{bufferization.writable = true}}, %x: {HALF}) -> {T} {{
      %e = tensor.empty() : {HALF}
      %a = linalg.add ins(%x, %x : {HALF}, {HALF}) outs(%e : {HALF}) -> {HALF}
      %r = tensor.insert_slice %a into %t[4] [4] [1] : {HALF} into {T}
      return %r : {T}
    }}"""
    with planned(source) as plan:
        assert actions(plan) == [("View", "linalg.add")]
    with planned(source, disable={"forward"}) as plan:
        assert transfers(plan) == [("Copy", "tensor.insert_slice", "inserted")]


def test_only_the_arm_with_a_read_only_buffer_copies():
    source = f"""func.func @f(%k: {T}, %t: {T} {{bufferization.writable = true}}, %c: i1, %v: f32, %i: index) -> f32 {{
      %r = scf.if %c -> {T} {{ scf.yield %k : {T} }} else {{ scf.yield %t : {T} }}
      %u = tensor.insert %v into %r[%i] : {T}
      %x = tensor.extract %u[%i] : {T}
      return %x : f32
    }}"""
    with planned(source) as plan:
        assert transfers(plan) == [("Copy", "scf.yield", "read-only")]


def test_a_loop_copies_its_state_once_on_entry():
    source = f"""func.func @f(%t: {T}, %v: f32, %n: index) -> {T} {{
      %r = scf.for %i = %n to %n step %n iter_args(%s = %t) -> {T} {{
        %u = tensor.insert %v into %s[%i] : {T}
        scf.yield %u : {T}
      }}
      return %r : {T}
    }}"""
    with planned(source) as plan:
        assert transfers(plan) == [("Copy", "scf.for", "read-only")]
        assert not plan.spares


@pytest.mark.parametrize(("access", "copies"), [("read", False), ("read-write", True)])
def test_an_operand_is_copied_only_for_a_callee_that_writes_it(access, copies):
    source = f"""func.func private @g({T} {{bufferization.access = "{access}"}})
    func.func @f(%t: {T}) {{
      call @g(%t) : ({T}) -> ()
      return
    }}"""
    with planned(source) as plan:
        assert transfers(plan) == [("Copy", "func.call", "read-only")] * copies


def test_a_slice_with_gaps_is_copied_before_it_is_collapsed():
    source = f"""func.func @f(%t: tensor<4x4xf32>, %i: index) -> f32 {{
      %s = tensor.extract_slice %t[0, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
      %r = tensor.collapse_shape %s [[0, 1]] : tensor<2x2xf32> into {HALF}
      %x = tensor.extract %r[%i] : {HALF}
      return %x : f32
    }}"""
    with planned(source) as plan:
        assert transfers(plan) == [("Copy", "tensor.collapse_shape", "layout")]


def test_a_borrowed_tensor_is_copied_before_its_memory_changes():
    source = f"""func.func @f(%m: memref<8xf32>, %v: f32, %i: index) -> f32 {{
      %t = bufferization.to_tensor %m : memref<8xf32> to {T}
      memref.store %v, %m[%i] : memref<8xf32>
      %x = tensor.extract %t[%i] : {T}
      return %x : f32
    }}"""
    with planned(source) as plan:
        assert transfers(plan) == [("Copy", "bufferization.to_tensor", "endangered")]
