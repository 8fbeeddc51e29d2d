"""Ops whose results are unused or wholly overwritten do not run, and all others do."""

import numpy as np
import pytest

from tests.faults.running import compiled, program, through_opt
from tests.support import ints, run

pytestmark = pytest.mark.filterwarnings("error")
A, X = ints(4), ints(8, start=20)
FILL = "%e = tensor.empty() : !t8  %f = linalg.fill ins(%mark : i32) outs(%e : !t8) -> !t8"


def fills(body, expected, **options):
    text = f"func.func @entry(%a: !t4, %x: !t8) -> !t8 {{ CONSTANTS {body} return %r : !t8 }}"
    run(program(text), [A, X], [expected], **options)
    return compiled(text, **options).count("linalg.fill")


def halves(first, second, between=""):
    return f"""%l = tensor.insert_slice %a into %f[{first}] [4] [1] : !t4 into !t8 {between}
      %r = tensor.insert_slice %a into %l[{second}] [4] [1] : !t4 into !t8"""


@pytest.mark.parametrize("donate", [False, True])
@pytest.mark.parametrize(
    "start", [FILL, "%f = tensor.splat %mark : !t8", "%f = linalg.fill ins(%mark : i32) outs(%x : !t8) -> !t8"]
)
def test_a_fill_whose_halves_are_replaced_is_dropped(start, donate):
    assert fills(f"{start} {halves(4, 0)}", [*A, *A], donate=donate) == 0


def test_a_fill_stays_if_some_of_it_is_left_or_read_or_on_request():
    assert fills(f"{FILL} {halves(0, 3)}", [1, 2, 3, *A, 99]) == 1
    assert fills(f"{FILL} {halves(0, 4)}", [*A, *A], disable={"recompute"}) == 1
    read = halves(0, 4, "%s = tensor.extract_slice %l[2] [4] [1] : !t8 to !t4").replace("%a into %l", "%s into %l")
    assert fills(f"{FILL} {read}", [*A, 3, 4, 99, 99]) == 1


@pytest.mark.parametrize(("stop", "expected", "count"), [(8, [*A, *A], 0), (4, [*A, 99, 99, 99, 99], 1)])
@pytest.mark.parametrize(
    "loop",
    [
        """%r = scf.for %i = %c0 to %n step %c4 iter_args(%t = %f) -> !t8 {
          %u = tensor.insert_slice %a into %t[%i] [4] [1] : !t4 into !t8
          scf.yield %u : !t8 }""",
        """%r = scf.forall (%i) = (0) to (%n) step (4) shared_outs(%t = %f) -> !t8 {
          %s = tensor.extract_slice %t[%i] [4] [1] : !t8 to !t4
          %u = linalg.max ins(%a, %a : !t4, !t4) outs(%s : !t4) -> !t4
          scf.forall.in_parallel { tensor.parallel_insert_slice %u into %t[%i] [4] [1] : !t4 into !t8 } }""",
    ],
)
def test_a_loop_must_replace_every_tile(loop, stop, expected, count):
    assert fills(f"{FILL} %n = arith.constant {stop} : index {loop}", expected) == count


def test_a_grid_of_tiles_replaces_a_fill():
    whole, tile = "tensor<4x4xi32>", "tensor<2x2xi32>"
    inserts = "".join(
        f"%t{n + 1} = tensor.insert_slice %a into %t{n}[{corner}] [2, 2] [1, 1] : {tile} into {whole}\n"
        for n, corner in enumerate(["0, 0", "2, 2", "0, 2", "2, 0"])
    )
    text = f"""func.func @entry(%a: {tile}) -> {whole} {{ CONSTANTS
      %t0 = tensor.splat %mark : {whole} {inserts} return %t4 : {whole} }}"""
    run(program(text), [ints(2, 2)], [np.tile(ints(2, 2), (2, 2))])
    assert "linalg.fill" not in compiled(text)


UNUSED = """func.func private @twice(%t: !t4) -> !t4 { EFFECT %r = arith.addi %t, %t : !t4  return %r : !t4 }
func.func @entry(%a: !t4) -> i32 { CONSTANTS
  %u = tensor.insert %mark into %a[%c0] : !t4
  %w = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %u) -> !t4 {
    %n = func.call @twice(%t) : (!t4) -> !t4
    scf.yield %n : !t4 }
  %v = tensor.extract %w[%c1] : !t4
  %unused = arith.addi %v, %v : i32
  %r = tensor.extract %a[%c0] : !t4
  return %r : i32 }"""


def test_unused_ops_go_with_all_that_only_they_use():
    text = UNUSED.replace("EFFECT", "")
    seen = run(program(text), [A], [1])
    assert (seen.copied, seen.allocations) == (0, 0)
    assert run(program(text), [A], [1], disable={"recompute"}).copied == 16
    assert "scf.for" in through_opt(
        text, "--one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops'"
    )


def test_an_unused_op_that_may_stop_the_program_stays():
    text = UNUSED.replace("EFFECT", '%yes = arith.constant true  cf.assert %yes, "no"')
    assert run(program(text), [A], [1]).copied == 16


def test_an_unused_update_of_lent_memory_stays():
    text = """func.func @entry() -> i32 { CONSTANTS
      %m = memref.alloca() : !m4
      %t = bufferization.to_tensor %m restrict writable : !m4 to !t4
      %u = linalg.fill ins(%mark : i32) outs(%t : !t4) -> !t4
      %r = memref.load %m[%c0] : !m4
      return %r : i32 }"""
    run(program(text), [], [99])
