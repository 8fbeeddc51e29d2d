"""Each optimisation gives the right value, saves what it should, and can be switched off by name."""

import numpy as np
import pytest

import bufferize
from bufferize.cost.peak import Interval, peak_of
from bufferize.memory.packing import WINDOW, pack
from tests.support import ints, run

T = "tensor<8xi32>"
X, Y = ints(8), ints(8, start=20)
LOOP = "%c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index"


def add(name, a, b, out, type=T):
    return f"{name} = linalg.add ins({a}, {b} : {type}, {type}) outs({out} : {type}) -> {type}"


def both_ways(name, source, arguments, expected, **options):
    return run(source, arguments, expected, **options), run(source, arguments, expected, disable={name}, **options)


def test_a_shared_fill_is_made_again_instead_of_copied():
    source = f"""func.func @entry(%v: i32, %i: index) -> ({T}, {T}) {{
      %seven = arith.constant 7 : i32
      %s = tensor.splat %seven : {T}
      %a = tensor.insert %v into %s[%i] : {T}
      %b = tensor.insert %v into %s[%i] : {T}
      return %a, %b : {T}, {T} }}"""
    on, off = both_ways("recompute", source, [1, 0], [[1] + [7] * 7] * 2)
    assert (on.copied, off.copied) == (0, 32)


def test_a_result_is_written_over_a_dying_input_but_not_over_an_argument():
    source = f"""func.func @entry(%x: {T}) -> {T} {{ %e = tensor.empty() : {T}
      {add("%a", "%x", "%x", "%e")}  {add("%b", "%a", "%a", "%e")}  return %b : {T} }}"""
    on, off = both_ways("reuse", source, [X], [4 * X])
    assert (on.peak, off.peak) == (32, 64)
    assert run(source, [X], [4 * X], donate=True).peak == 0


def test_concats_with_a_common_prefix_and_a_pad_share_one_buffer():
    source = f"""func.func @entry(%x: {T}, %i: index) -> (tensor<26xi32>, i32) {{ %e = tensor.empty() : {T}
      {add("%a", "%x", "%x", "%e")}  {add("%b", "%a", "%x", "%e")}
      %ab = tensor.concat dim(0) %a, %b : ({T}, {T}) -> tensor<16xi32>
      %v = tensor.extract %ab[%i] : tensor<16xi32>
      {add("%c", "%b", "%x", "%e")}
      %abc = tensor.concat dim(0) %a, %b, %c : ({T}, {T}, {T}) -> tensor<24xi32>
      %p = tensor.pad %abc low[1] high[1] {{ ^bb0(%j: index): tensor.yield %v : i32 }}
        : tensor<24xi32> to tensor<26xi32>
      return %p, %v : tensor<26xi32>, i32 }}"""
    on, off = both_ways(
        "forward", source, [X, 9], [np.pad(np.concatenate([2 * X, 3 * X, 4 * X]), 1, constant_values=6), 6]
    )
    assert (on.copied, on.allocations) == (0, 1)
    assert off.copied == (16 + 24 + 24) * 4


def test_slices_whose_offsets_differ_by_a_constant_do_not_conflict():
    half = "tensor<3xi32>"
    source = f"""func.func @entry(%x: {T}, %i: index) -> ({T}, i32) {{ {LOOP}
      %j = affine.apply affine_map<(d) -> (d + 3)>(%i)
      %low = tensor.extract_slice %x[%i] [3] [1] : {T} to {half}
      %high = tensor.extract_slice %x[%j] [3] [1] : {T} to {half}
      {add("%s", "%low", "%high", "%high", half)}
      %r = tensor.insert_slice %s into %x[%j] [3] [1] : {half} into {T}
      %v = tensor.extract %r[%c0] : {T}
      return %r, %v : {T}, i32 }}"""
    on, off = both_ways("slices", source, [X, 1], [[1, 2, 3, 4, 7, 9, 11, 8], 1], donate=True)
    assert on.copied == on.allocations == 0 < off.copied


def test_a_read_moves_ahead_of_the_write_that_would_force_a_copy():
    source = f"""func.func @entry(%x: {T}, %v: i32, %i: index) -> ({T}, i32) {{
      %new = tensor.insert %v into %x[%i] : {T}
      %old = tensor.extract %x[%i] : {T}
      return %new, %old : {T}, i32 }}"""
    on, off = both_ways("order", source, [X, 0, 0], [[0, *X[1:]], 1], donate=True)
    assert (on.copied, off.copied) == (0, 32)


def test_a_producer_waits_until_it_is_needed():
    makes = "".join(add(f"%p{n}", "%x", "%x", "%e") + "\n" for n in range(6))
    sums = "".join(add(f"%s{n}", f"%s{n - 1}" if n else "%x", f"%p{n}", "%e") + "\n" for n in range(6))
    source = f"func.func @entry(%x: {T}) -> {T} {{ %e = tensor.empty() : {T}\n{makes}{sums} return %s5 : {T} }}"
    on, off = both_ways("order", source, [X], [13 * X])
    assert (on.peak, off.peak) == (2 * 32, 6 * 32)


STENCIL = f"""func.func @entry(%x: {T}, %n: index) -> {T} {{ {LOOP}  %zero = arith.constant 0 : i32
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> {T} {{
    %p = tensor.pad %t low[1] high[1] {{ ^bb0(%j: index): tensor.yield %zero : i32 }} : {T} to tensor<10xi32>
    %left = tensor.extract_slice %p[0] [8] [1] : tensor<10xi32> to {T}
    %right = tensor.extract_slice %p[2] [8] [1] : tensor<10xi32> to {T}
    %e = tensor.empty() : {T}
    {add("%s", "%left", "%right", "%e")}
    scf.yield %s : {T} }}
  return %r : {T} }}"""


def diffused(x, steps):
    for _ in range(steps):
        x = np.convolve(x, [1, 0, 1], "same")
    return x


def test_padded_loop_state_neither_copies_nor_allocates_on_each_trip():
    none, few, many = (run(STENCIL, [X, n], [diffused(X, n)]) for n in (0, 3, 8))
    assert (none.copied, none.allocations) == (few.copied, few.allocations) == (many.copied, many.allocations)
    assert run(STENCIL, [X, 8], [diffused(X, 8)], disable={"loops"}).allocations > 8


def test_state_that_is_replaced_on_some_trips_allocates_nothing_per_trip():
    source = f"""func.func @entry(%x: {T}, %n: index) -> {T} {{ {LOOP}  %e = tensor.empty() : {T}
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> {T} {{
        {add("%trial", "%t", "%x", "%e")}
        %odd = arith.index_cast %i : index to i1
        %kept = arith.select %odd, %trial, %t : {T}
        scf.yield %kept : {T} }}
      return %r : {T} }}"""
    assert [run(source, [X, n], [(1 + n // 2) * X]).allocations for n in (0, 3, 8)] == [1, 1, 1]


CALLS = f"""func.func private @next(%t: {T}) -> {T} {{ %e = tensor.empty() : {T}
  {add("%twice", "%t", "%t", "%e")}
  %r = linalg.generic {{indexing_maps = [affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]}}
    ins(%twice : {T}) outs(%e : {T}) {{ ^bb0(%a: i32, %b: i32): linalg.yield %a : i32 }} -> {T}
  return %r : {T} }}
func.func private @same(%t: {T}) -> {T} {{ return %t : {T} }}
func.func @entry(%x: {T}, %n: index) -> {T} {{ {LOOP}
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> {T} {{
    %s = func.call @same(%t) : ({T}) -> {T}
    %u = func.call @next(%s) : ({T}) -> {T}
    scf.yield %u : {T} }}
  return %r : {T} }}"""


def test_calls_in_a_loop_neither_clone_nor_allocate():
    on, off = both_ways("calls", CALLS, [X, 6], [64 * X])
    assert (on.copied, on.allocations) == (32, 3)
    assert off.copied > 6 * 32


def test_a_workspace_program_never_allocates():
    options = bufferize.Options(memory="workspace")
    result = bufferize.run(CALLS, options)
    assert "memref.alloc" not in result.text
    assert next(m.workspace_bytes for m in result.memory if m.function == "entry") == 2 * 64 + 32
    assert run(CALLS, [X, 6], [64 * X], memory="workspace").allocations == 0


def test_the_workspace_names_the_buffer_in_its_way():
    source = """func.func @entry(%v: i32, %n: index) -> tensor<?xi32> {
      %t = tensor.splat %v[%n] : tensor<?xi32>
      return %t : tensor<?xi32> }"""
    with pytest.raises(bufferize.ConstraintError, match=r"memref<\?xi32> cannot go in the workspace") as caught:
        bufferize.run(source, bufferize.Options(memory="workspace"))
    assert caught.value.location.line == 2


def test_a_result_is_computed_in_its_out_parameter():
    source = f"func.func @entry(%x: {T}) -> {T} {{ %r = arith.addi %x, %x : {T}  return %r : {T} }}"
    seen = run(source, [X], [2 * X], out_params=True)
    assert seen.copied == seen.allocations == 0


def test_a_read_only_tensor_is_copied_once_for_a_run_of_conditional_updates():
    steps = "".join(
        f"""%t{n + 1} = scf.if %c -> {T} {{ scf.yield %t{n} : {T} }} else {{
          %u = tensor.insert %v into %t{n}[%i] : {T}  scf.yield %u : {T} }}\n"""
        for n in range(5)
    )
    source = f"func.func @entry(%t0: {T}, %c: i1, %v: i32, %i: index) -> {T} {{ {steps} return %t5 : {T} }}"
    assert run(source, [X, False, 0, 0], [[0, *X[1:]]]).copied == 32
    assert run(source, [X, True, 0, 0], [X]).copied == 32


@pytest.mark.parametrize(
    ("count", "span", "seconds"),
    [(60, 9, 0), (60, 9, 0.2), (3 * WINDOW, 12, 0), (3 * WINDOW, 600, 0), (2 * WINDOW + 5, 10**6, 0)],
)
def test_packed_buffers_that_live_together_never_overlap(count, span, seconds):
    random = np.random.default_rng(0)
    intervals = [Interval(int(random.integers(1, 999)), n, n + int(random.integers(span))) for n in range(count)]
    offsets, size = pack(intervals, 16, seconds)
    low, high = np.array(offsets), np.array(offsets) + [i.bytes for i in intervals]
    start, end = np.array([i.start for i in intervals]), np.array([i.end for i in intervals])
    clash = (low[:, None] < high) & (low < high[:, None]) & (start[:, None] <= end) & (start <= end[:, None])
    assert clash.sum() == count
    assert not (low % 16).any()
    assert peak_of(intervals).bytes <= size == high.max() <= 2 * peak_of(intervals).bytes


def test_a_private_function_does_not_overwrite_what_its_caller_would_have_to_copy():
    source = f"""func.func private @double(%t: {T}) -> {T} {{ {add("%r", "%t", "%t", "%t")}  return %r : {T} }}
    func.func @entry(%x: {T}) -> {T} {{ %r = func.call @double(%x) : ({T}) -> {T}  return %r : {T} }}"""
    assert run(source, [X], [2 * X]).copied == 0
    assert run(source, [X], [2 * X], donate=True).allocations == 0


def test_a_loop_of_branches_allocates_nothing_per_trip():
    source = f"""func.func @entry(%x: {T}, %n: index) -> {T} {{ {LOOP}  %e = tensor.empty() : {T}
      cf.br ^head(%c0, %x : index, {T})
    ^head(%i: index, %t: {T}):
      %more = arith.cmpi slt, %i, %n : index
      cf.cond_br %more, ^body, ^end
    ^body:
      %r = linalg.generic {{indexing_maps = [affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>],
        iterator_types = ["parallel"]}} ins(%t : {T}) outs(%e : {T}) {{
          ^bb0(%a: i32, %b: i32): linalg.yield %a : i32 }} -> {T}
      %j = arith.addi %i, %c1 : index
      cf.br ^head(%j, %r : index, {T})
    ^end:
      return %t : {T} }}"""
    assert [run(source, [X, n], [X[::-1] if n % 2 else X]).allocations for n in (0, 3, 8)] == [2, 2, 2]
