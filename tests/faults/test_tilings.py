"""Tiles and strides that are spelled with less usual arithmetic."""

import pytest

from tests.faults.running import compiled, gives
from tests.support import ints, observe


def tiled(grid, prelude, offset, size, stride="1"):
    """Doubles each tile of twelve elements. `%n` is 3, which is only known at run time."""
    part, where = f"tensor<{'?' if '%' in size else size}xi32>", f"[{offset}][{size}][{stride}]"
    return f"""func.func @entry(%x: tensor<12xi32>, %n: index) -> tensor<12xi32> {{ CONSTANTS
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
    observe(compiled(tiled(*tiling)), [ints(12), 3], [expected])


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
