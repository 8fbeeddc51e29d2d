"""Each kind of destination that a tensor can be computed in: the values are NumPy's, and the copies are counted."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import bufferize
from bufferize.runtime.executable import Executable
from tests.generator.builder import RULES
from tests.generator.configurations import Configuration
from tests.generator.trial import Case, Judge
from tests.support import ints, run

pytestmark = pytest.mark.filterwarnings("error")

T, WIDE = "tensor<4xi32>", "tensor<8xi32>"
X, Y = ints(4), ints(4, start=20)
WINDOW = "memref<4xi32, strided<[1], offset: ?>>"
both_ways = pytest.mark.parametrize("donate", [False, True])


def tensor(*shape):
    return f"tensor<{'x'.join(map(str, shape))}xi32>"


def add(name, a, b, type=T, out=None):
    empty = "" if out else f"{name}_e = tensor.empty() : {type}\n"
    return f"{empty}{name} = linalg.add ins({a}, {b} : {type}, {type}) outs({out or name + '_e'} : {type}) -> {type}\n"


def zeros(name, type):
    return f"""{name}_0 = arith.constant 0 : i32  {name}_e = tensor.empty() : {type}
      {name} = linalg.fill ins({name}_0 : i32) outs({name}_e : {type}) -> {type}\n"""


def store(value, memory, type="memref<4xi32>"):
    return f"bufferization.materialize_in_destination {value} in restrict writable {memory} : ({T}, {type}) -> ()\n"


def run_into(source, arguments, expected, **options):
    """The last argument is a memref, and `expected` is what the call leaves in it."""
    text = bufferize.run(source, bufferize.Options(**options)).text
    seen = Executable(text, "entry", checked=True).observe(*arguments)
    assert not seen.faults
    np.testing.assert_array_equal(seen.arguments[-1], expected)
    return seen


def placed(whole, where, part):
    whole = whole.copy()
    whole[where] = part
    return whole


# Donated arguments.

PUT = f"%i = arith.constant 0 : index  %v = arith.constant 9 : i32  %r = tensor.insert %v into %s[%i] : {T}\n"


@both_ways
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (add("%p", "%x", "%x") + add("%r", "%y", "%p"), 2 * X + Y),
        (add("%s", "%x", "%y") + PUT, placed(X + Y, 0, 9)),
        (add("%r", "%x", "%x", out="%y"), 2 * X),
    ],
    ids=["chain", "then-updated", "as-outs"],
)
def test_a_result_for_the_callers_buffer_is_not_written_over_a_donated_argument(body, expected, donate):
    source = f"func.func @entry(%x: {T}, %y: {T}, %out: memref<4xi32>) {{ {body} {store('%r', '%out')} return }}"
    seen = run_into(source, [X, Y, 0 * X], expected, donate=donate)
    assert (seen.copied, seen.allocations) == (0, 0)


# Exceptions remain, above all where a slice of an argument is updated or a loop is given one argument twice.
WHOLE_TENSOR_RULES = {
    *("elementwise", "elementwise_into", "elementwise_arith", "named_elementwise", "map_into", "insert", "fill"),
    *("contraction", "reduce", "pad", "concat", "insert_into_later_fill", "store_in_later_window"),
}


@pytest.mark.parametrize("seed", range(3))
def test_generated_programs_copy_no_more_with_donation(seed):
    donate, random = Configuration("donate", {"donate": True}), Random(seed)
    with Judge() as judge:
        for _ in range(15):
            program = donate.generate(random, without=set(RULES) - WHOLE_TENSOR_RULES)
            verdict = judge(case := replace(Case.of(program, donate), weighs_donation=True))
            assert not verdict.failed, verdict.report(case)


# Reshapes.


def reshape_into_tile(made, inserted, groups, whole, strides):
    made_type, inserted_type, whole_type = tensor(*made), tensor(*inserted), tensor(*whole)
    reshape = "collapse_shape %m {}" if len(made) > len(inserted) else f"expand_shape %m {{}} output_shape {inserted}"
    source = f"""func.func @entry(%x: {made_type}) -> {whole_type} {{ {zeros("%z", whole_type)}
      {add("%m", "%x", "%x", made_type)}
      %c = tensor.{reshape.format(groups)} : {made_type} into {inserted_type}
      %r = tensor.insert_slice %c into %z{[0] * len(whole)} {inserted} {strides} : {inserted_type} into {whole_type}
      return %r : {whole_type} }}"""
    where = tuple(slice(0, size * step, step) for size, step in zip(inserted, strides, strict=True))
    return run(source, [ints(*made)], [placed(0 * ints(*whole), where, 2 * ints(*inserted))])


@pytest.mark.parametrize(
    "case",
    [
        ([2, 2, 2, 2], [4, 4], [[0, 1], [2, 3]], [8, 8], [1, 1]),
        ([2, 3], [6], [[0, 1]], [12], [2]),
        ([1, 4, 1, 2, 1], [4, 2], [[0, 1, 2], [3, 4]], [8, 8], [2, 3]),
        ([4, 3], [2, 2, 3], [[0, 1], [2]], [4, 2, 8], [1, 1, 1]),
    ],
    ids=["tile", "every-other", "unit-axes", "expanded"],
)
def test_a_reshaped_tensor_is_computed_in_a_strided_destination(case):
    assert reshape_into_tile(*case).copied == 0


def test_axes_with_a_gap_between_them_are_not_joined():
    assert reshape_into_tile([6], [2, 3], [[0, 1]], [4, 8], [1, 1]).copied == 24


def test_a_buffer_that_is_read_flat_does_not_go_to_a_tile():
    square, whole = tensor(2, 2), tensor(4, 4)
    source = f"""func.func @entry(%x: {square}, %i: index) -> ({whole}, i32) {{ {zeros("%z", whole)}
      {add("%m", "%x", "%x", square)}
      %c = tensor.collapse_shape %m [[0, 1]] : {square} into {T}
      %v = tensor.extract %c[%i] : {T}
      %r = tensor.insert_slice %m into %z[0, 0] [2, 2] [1, 1] : {square} into {whole}
      return %r, %v : {whole}, i32 }}"""
    run(source, [ints(2, 2), 2], [placed(0 * ints(4, 4), np.s_[:2, :2], 2 * ints(2, 2)), 6])


# Branches.


def branch(name, condition, then, other):
    """Each arm is some ops and what it yields."""
    arms = [f"{{ {ops} scf.yield {value} : {T} }}" for ops, value in (then, other)]
    return f"{name} = scf.if {condition} -> {T} {arms[0]} else {arms[1]}\n"


SUM, TWICE = (add("%a", "%x", "%y"), "%a"), (add("%b", "%x", "%x"), "%b")


def run_branch(body, flags, expected):
    source = f"""func.func @entry(%x: {T}, %y: {T}, %c: i1, %d: i1) -> {WIDE} {{ {zeros("%z", WIDE)} {body}
      %r = tensor.insert_slice %s into %z[1] [4] [2] : {T} into {WIDE}
      return %r : {WIDE} }}"""
    return run(source, [X, Y, *flags], [placed(0 * ints(8), np.s_[1::2], expected)])


@pytest.mark.parametrize(
    ("flags", "expected", "copied"), [((True, True), X + Y, 0), ((False, True), 2 * X, 0), ((False, False), Y, 16)]
)
def test_each_arm_computes_into_the_destination_or_copies_what_it_passes_on(flags, expected, copied):
    seen = run_branch(branch("%s", "%c", SUM, (branch("%n", "%d", TWICE, ("", "%y")), "%n")), flags, expected)
    assert (seen.copied, seen.allocations) == (copied, 1)


@pytest.mark.parametrize("flag", [True, False])
def test_the_result_of_a_branch_may_be_updated_on_its_way(flag):
    seen = run_branch(
        branch("%t", "%c", SUM, TWICE) + add("%s", "%t", "%y"), (flag, flag), (X + Y if flag else 2 * X) + Y
    )
    assert (seen.copied, seen.allocations) == (0, 1)


def test_two_branches_that_pass_on_one_argument_both_compute_in_place():
    source = f"""func.func @entry(%x: {T}, %y: {T}, %c: i1) -> {WIDE} {{ {zeros("%z", WIDE)}
      {branch("%s", "%c", SUM, ("", "%y"))} %r = tensor.insert_slice %s into %z[0] [4] [1] : {T} into {WIDE}
      {branch("%t", "%c", TWICE, ("", "%y"))} %u = tensor.insert_slice %t into %r[4] [4] [1] : {T} into {WIDE}
      return %u : {WIDE} }}"""
    seen = run(source, [X, Y, True], [[*(X + Y), *(2 * X)]])
    assert (seen.copied, seen.allocations) == (0, 1)


def test_an_arm_that_reads_the_destination_keeps_its_own_buffer():
    reverse = f"""%e = tensor.empty() : {T}
      %g = linalg.generic {{indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>],
        iterator_types = ["parallel"]}} ins(%old : {T}) outs(%e : {T}) {{ ^bb0(%p: i32, %q: i32): linalg.yield %p : i32
      }} -> {T}\n"""
    source = f"""func.func @entry(%w: {WIDE}, %x: {T}, %c: i1) -> {WIDE} {{ {add("%z", "%w", "%w", WIDE)}
      %old = tensor.extract_slice %z[0] [4] [1] : {WIDE} to {T}
      {branch("%s", "%c", (reverse, "%g"), TWICE)}
      %r = tensor.insert_slice %s into %z[0] [4] [1] : {T} into {WIDE}
      return %r : {WIDE} }}"""
    run(source, [ints(8), X, True], [placed(2 * ints(8), np.s_[:4], 2 * X[::-1])])


# Fills.


def spread(name, value, into):
    return f"{name} = tensor.insert_slice {value} into {into}[1] [4] [2] : {T} into {WIDE}\n"


def spread_out(part):
    return placed(0 * ints(8), np.s_[1::2], part)


@both_ways
def test_values_are_computed_in_a_later_fill_that_they_share(donate):
    source = f"""func.func @entry(%x: {T}, %y: {T}) -> ({WIDE}, {WIDE}) {{
      {add("%a", "%x", "%y")} {add("%b", "%x", "%x")} {zeros("%z", WIDE)}
      {spread("%r", "%a", "%z")} {spread("%s", "%b", "%z")}
      return %r, %s : {WIDE}, {WIDE} }}"""
    seen = run(source, [X, Y], [spread_out(X + Y), spread_out(2 * X)], donate=donate)
    assert (seen.copied, seen.allocations) == (0, 2)


def test_a_value_is_computed_in_a_later_fill_that_is_also_returned():
    source = f"""func.func @entry(%x: {T}, %y: {T}) -> ({WIDE}, {WIDE}) {{
      {add("%a", "%x", "%y")} {zeros("%z", WIDE)} {spread("%r", "%a", "%z")}
      return %r, %z : {WIDE}, {WIDE} }}"""
    assert run(source, [X, Y], [spread_out(X + Y), 0 * ints(8)]).copied == 0


@pytest.mark.parametrize("order", [(), ("order",)])
def test_a_gradient_that_is_read_again_is_computed_in_the_fill(order):
    source = f"""func.func @entry(%x: {T}, %y: {T}) -> ({WIDE}, {T}) {{
      {zeros("%z", WIDE)} {add("%a", "%x", "%y")} {spread("%r", "%a", "%z")}
      %h = tensor.extract_slice %r[0] [4] [1] : {WIDE} to {T}
      {add("%b", "%a", "%h")}
      return %r, %b : {WIDE}, {T} }}"""
    assert run(source, [X, Y], [spread_out(X + Y), X + Y + spread_out(X + Y)[:4]], disable=set(order)).copied == 0


def test_a_small_value_does_not_keep_a_large_fill_alive():
    large = tensor(64)
    source = f"""func.func @entry(%x: {T}, %w: {large}, %i: index) -> (i32, {large}, {T}) {{
      {add("%a", "%x", "%x")} {zeros("%z", large)}
      %r = tensor.insert_slice %a into %z[1] [4] [2] : {T} into {large}
      %v = tensor.extract %r[%i] : {large}
      %u = tensor.insert %v into %w[%i] : {large}
      %b = tensor.insert_slice %a into %u[4] [4] [1] : {T} into {large}
      return %v, %b, %x : i32, {large}, {T} }}"""
    expected = placed(placed(ints(64), 1, 2), np.s_[4:8], 2 * X)
    assert run(source, [X, ints(64), 1], [2, expected, X]).peak < 2 * 256


# Windows of the caller's buffer.

LATE_WINDOW = f"""%one = arith.constant 1 : index  %at = arith.addi %i, %one : index
  %w = memref.subview %out[%at] [4] [1] : memref<8xi32> to {WINDOW}\n"""
AS_TENSOR = f"""%t = bufferization.to_tensor %w restrict writable : {WINDOW} to {T}
  %done = bufferization.materialize_in_destination %r in %t : ({T}, {T}) -> {T}\n"""


def window_program(between, ending):
    return f"""func.func @entry(%x: {T}, %y: {T}, %i: index, %out: memref<8xi32>) {{
      {add("%p", "%x", "%y")} {add("%r", "%p", "%y")} {between} {LATE_WINDOW} {ending} return }}"""


@both_ways
@pytest.mark.parametrize("ending", [store("%r", "%w", WINDOW), AS_TENSOR], ids=["memref", "tensor"])
def test_a_result_is_computed_in_a_window_that_is_named_later(ending, donate):
    expected = placed(ints(8), np.s_[3:7], X + 2 * Y)
    seen = run_into(window_program("", ending), [X, Y, 2, ints(8)], expected, donate=donate)
    assert (seen.copied, seen.allocations) == (0, 0)


def test_a_window_is_not_filled_before_the_program_has_read_it():
    move = "%k = arith.constant 4 : index  %v = memref.load %out[%k] : memref<8xi32>\n"
    move += "memref.store %v, %out[%i] : memref<8xi32>\n"
    expected = placed(ints(8), np.s_[2:7], [5, *(X + 2 * Y)])
    run_into(window_program(move, store("%r", "%w", WINDOW)), [X, Y, 2, ints(8)], expected)
