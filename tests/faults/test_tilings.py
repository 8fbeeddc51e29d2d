"""Tiles and strides that are spelled with less usual arithmetic."""

import numpy as np
import pytest

from tests.faults.running import compiled, gives
from tests.support import ints, observe


def tiled(grid, prelude, offset, size, stride="1"):
    """Doubles each tile of twelve elements. `%n` is 3, which is only known at run time."""
    part, where = f"tensor<{'?' if '%' in size else size}xi32>", f"[{offset}][{size}][{stride}]"
    return f"""func.func @entry(%x: tensor<12xi32>, %n: index) -> tensor<12xi32> {{ CONSTANTS
      %five = arith.constant 5 : index
      %c12 = arith.constant 12 : index
      %r = scf.forall {grid} shared_outs(%o = %x) -> tensor<12xi32> {{
        {prelude}
        %s = tensor.extract_slice %o{where} : tensor<12xi32> to {part}
        %d = linalg.add ins(%s, %s : {part}, {part}) outs(%s : {part}) -> {part}
        scf.forall.in_parallel {{ tensor.parallel_insert_slice %d into %o{where} : {part} into tensor<12xi32> }}
      }}
      return %r : tensor<12xi32>
    }}"""


def selected(predicate, choices):
    return f"""%left = arith.subi %c12, %i : index
      %test = arith.cmpi {predicate}, %left, %c4 : index
      %size = arith.select %test, {choices} : index"""


def balanced(divide, parts="%c3", total="%all", reach="%c1"):
    """From `i * total / parts` to `(i + reach) * total / parts`."""
    return f"""%all = arith.muli %n, %c4 : index
      %next = arith.addi %i, {reach} : index
      %low = arith.muli %i, {total} : index
      %high = arith.muli %next, {total} : index
      %at = {divide} %low, {parts} : index
      %end = {divide} %high, {parts} : index
      %size = arith.subi %end, %at : index"""


def narrow(type, factor, cast="index_cast"):
    return f"""%k = arith.index_cast %i : index to {type}
      %factor = arith.constant {factor} : {type}
      %product = arith.muli %k, %factor : {type}
      %at = arith.{cast} %product : {type} to index"""


def unsigned_rest(limit):
    return f"%left = arith.subi %c12, %i : index\n%size = arith.minui %left, {limit} : index"


AFFINE_SHARES = """%at = affine.apply affine_map<(i)[n] -> ((i * n * 4) floordiv 5)>(%i)[%n]
  %size = affine.apply affine_map<(i)[n] -> (((i + 1) * n * 4) floordiv 5 - (i * n * 4) floordiv 5)>(%i)[%n]"""
LOWERED_SHARES = """%eleven = arith.constant 11 : index
  %below = arith.divsi %eleven, %n : index
  %share = arith.addi %below, %c1 : index
  %at = arith.muli %i, %share : index
  %left = arith.subi %c12, %at : index
  %most = arith.minsi %left, %share : index
  %size = arith.maxsi %most, %c0 : index"""
ROUNDED_OUTWARDS = balanced("arith.divui", "%five").replace("end = arith.div", "end = arith.ceildiv")
BY_N = "(%i) = (0) to (12) step (%n)"
THREE, BY_FOUR = "(%i) in (3)", "(%i) = (0) to (12) step (4)"
APART = {
    "index.mul": (THREE, "%four = index.constant 4\n%at = index.mul %i, %four", "%at", "4"),
    "index.shl": (THREE, "%at = index.shl %i, %c2", "%at", "4"),
    "arith.shli": (THREE, "%at = arith.shli %i, %c2 : index", "%at", "4"),
    "index.mins": (BY_FOUR, "%left = index.sub %c12, %i\n%size = index.mins %left, %c4", "%i", "%size"),
    "select less": (BY_FOUR, selected("slt", "%left, %c4"), "%i", "%size"),
    "select greater": (BY_FOUR, selected("sge", "%c4, %left"), "%i", "%size"),
    "linearized": (
        "(%i, %j) in (3, 2)",
        "%at = affine.linearize_index [%i, %j, %c0] by (3, 2, 2) : index",
        "%at",
        "2",
    ),
    "no outer bound": (
        "(%i, %j) in (3, 2)",
        "%at = affine.linearize_index [%i, %j, %c0] by (2, 2) : index",
        "%at",
        "2",
    ),
    "balanced in affine": ("(%i) in (5)", AFFINE_SHARES, "%at", "%size"),
    "balanced divui": (THREE, balanced("arith.divui"), "%at", "%size"),
    "balanced divsi": ("(%i) in (%n)", balanced("arith.divsi", "%n"), "%at", "%size"),
    "balanced static total": ("(%i) in (%n)", balanced("arith.divui", "%n", "%c12"), "%at", "%size"),
    "lowered num_threads": ("(%i) in (%n)", LOWERED_SHARES, "%at", "%size"),
    "i32": (THREE, narrow("i32", 4), "%at", "4"),
    "i64": (THREE, narrow("i64", 4), "%at", "4"),
    "i8 unsigned": (THREE, narrow("i8", 4, "index_castui"), "%at", "4"),
    "minui of the step": (BY_N, unsigned_rest("%n"), "%i", "%size"),
    "cyclic": ("(%i) in (%n)", "", "%i", "4", "%n"),
    "divided step": ("(%i) = (0) to (48) step (4)", "%at = arith.shrui %i, %c2 : index", "%at", "1"),
    "invariant size": (
        THREE,
        "%size = arith.divsi %c12, %n : index\n%at = arith.muli %i, %size : index",
        "%at",
        "%size",
    ),
}
OVERLAPPING = {
    "select the larger": ((BY_FOUR, selected("slt", "%c4, %left"), "%i", "%size"), range(12)),
    "step below the divisor": (("(%i) = (0) to (48) step (2)", "%at = index.divu %i, %c4", "%at", "1"), range(12)),
    "rounded up": (("(%i) in (22)", "%at = index.ceildivs %i, %c2", "%at", "1"), range(12)),
    "size from the counter": (
        (THREE, "%size = arith.ori %i, %c3 : index\n%half = arith.andi %i, %c1 : index", "%half", "%size"),
        range(4),
    ),
    "balanced with a halo": (("(%i) in (2)", balanced("arith.divui", reach="%c2"), "%at", "%size"), range(12)),
    "balanced with a spare counter": (("(%i, %j) in (3, 2)", balanced("arith.divui"), "%at", "%size"), range(12)),
    "balanced with two roundings": (
        (
            "(%i) in (5)",
            ROUNDED_OUTWARDS,
            "%at",
            "%size",
        ),
        range(12),
    ),
    "i32 that wraps": (("(%i) = (0) to (5) step (4)", narrow("i32", 2**30), "%at", "4"), range(4)),
    "i8 that wraps": (("(%i) = (0) to (129) step (64)", narrow("i8", 4), "%at", "4"), range(4)),
    "truncated counter": (("(%i) = (0) to (257) step (256)", narrow("i8", 1), "%at", "4"), range(4)),
    "minui of a negative": (
        (BY_N, "%minus = arith.subi %c0, %n : index\n" + unsigned_rest("%minus"), "%i", "%size"),
        range(12),
    ),
    "cycle of no distance": (
        ("(%i) in (2)", "%by = arith.remui %c3, %n : index\n%at = arith.muli %i, %by : index", "%at", "3", "4"),
        [0, 4, 8],
    ),
    "cycle too short": (("(%i) in (4)", "", "%i", "3", "%n"), range(10)),
    "strides that meet": (("(%i) in (2)", "%by = arith.addi %i, %c2 : index", "%i", "3", "%by"), [0, 1, 2, 4, 7]),
}


@pytest.mark.parametrize("kind", APART)
def test_tiles_that_lie_apart_are_updated_in_place(kind):
    seen = observe(compiled(tiled(*APART[kind]), donate=True), [ints(12), 3], [2 * ints(12)])
    assert (seen.copied, seen.allocations) == (0, 0)


@pytest.mark.parametrize("kind", OVERLAPPING)
def test_tiles_that_meet_are_read_as_they_were(kind):
    tiling, doubled = OVERLAPPING[kind]
    expected = ints(12)
    expected[list(doubled)] *= 2
    assert observe(compiled(tiled(*tiling), donate=True), [ints(12), 3], [expected]).copied


def by_row_and_column(row, column):
    """Doubles the element of a 4x3 tensor that each of twelve instances picks."""
    return f"""!whole = tensor<4x3xi32>
    !one = tensor<1x1xi32>
    func.func @entry(%x: !whole, %n: index, %m: index) -> !whole {{
      %r = scf.forall (%i) in (12) shared_outs(%o = %x) -> !whole {{
        %row = {row} : index
        %column = {column} : index
        %s = tensor.extract_slice %o[%row, %column][1, 1][1, 1] : !whole to !one
        %d = linalg.add ins(%s, %s : !one, !one) outs(%s : !one) -> !one
        scf.forall.in_parallel {{
          tensor.parallel_insert_slice %d into %o[%row, %column][1, 1][1, 1] : !one into !whole
        }}
      }}
      return %r : !whole
    }}"""


@pytest.mark.parametrize("sign", ["ui", "si"])
def test_a_quotient_and_its_remainder_tell_the_instance(sign):
    source = by_row_and_column(f"arith.div{sign} %i, %n", f"arith.rem{sign} %i, %n")
    seen = observe(compiled(source, donate=True), [ints(4, 3), 3, 0], [2 * ints(4, 3)])
    assert (seen.copied, seen.allocations) == (0, 0)


@pytest.mark.parametrize(
    ("row", "column", "n", "m", "doubled"),
    [
        ("arith.divui %i, %n", "arith.remui %i, %m", 3, 2, np.s_[:, :2]),
        ("arith.divui %i, %n", "arith.remsi %i, %n", -3, 0, np.s_[0]),
        ("arith.remui %i, %n", "arith.remui %i, %n", 1, 0, np.s_[0, 0]),
    ],
    ids=["two divisors", "two signs", "two remainders"],
)
def test_halves_of_different_divisions_do_not(row, column, n, m, doubled):
    expected = ints(4, 3)
    expected[doubled] *= 2
    observe(compiled(by_row_and_column(row, column), donate=True), [ints(4, 3), n, m], [expected])


@pytest.mark.parametrize("zero", ["index.constant 0", "index.sub %c2, %c2", "index.remu %c4, %c2"])
def test_a_stride_of_zero_is_seen_in_index_ops(zero):
    source = f"""func.func @entry(%x: !t4) -> !t4 {{ CONSTANTS
      %d = arith.addi %x, %x : !t4
      %zero = {zero}
      %v = tensor.extract_slice %d[0][4][%zero] : !t4 to !t4
      %r = linalg.add ins(%v, %v : !t4, !t4) outs(%v : !t4) -> !t4
      return %r : !t4
    }}"""
    gives(compiled(source), [ints(4)], [[4] * 4])
