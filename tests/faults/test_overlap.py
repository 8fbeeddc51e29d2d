"""Parts of a buffer that may be the same elements, and tiles that never are."""

import numpy as np
import pytest

from tests.faults.running import ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints, observe


def tiled(shape, grid, prelude, offsets, sizes):
    """Doubles each tile of a tensor. `%n` is its first size, and `%tile` a number that the caller picks."""
    whole = f"tensor<{shape}xi32>"
    part = f"tensor<{''.join('?x' if '%' in size else f'{size}x' for size in sizes.split(', '))}i32>"
    where = f"[{offsets}][{sizes}][{', '.join('1' for _ in sizes.split(','))}]"
    return f"""func.func @entry(%x: {whole}, %tile: index) -> {whole} {{ CONSTANTS
      %n = tensor.dim %x, %c0 : {whole}
      %tiles = affine.apply affine_map<()[n, t] -> (n ceildiv t)>()[%n, %tile]
      %r = scf.forall {grid} shared_outs(%o = %x) -> {whole} {{
        {prelude}
        %s = tensor.extract_slice %o{where} : {whole} to {part}
        %d = linalg.add ins(%s, %s : {part}, {part}) outs(%s : {part}) -> {part}
        scf.forall.in_parallel {{ tensor.parallel_insert_slice %d into %o{where} : {part} into {whole} }}
      }}
      return %r : {whole}
    }}"""


def apply(name, expression):
    return f"%{name} = affine.apply affine_map<(i) -> ({expression})>(%i)\n"


CLAMPED = tiled("6", "(%i) in (2)", "%at = affine.min affine_map<(i) -> (i * 4, 2)>(%i)", "%at", "4")
OVERLAPPING = {
    "clamped": CLAMPED,
    "sliding": tiled("6", "(%i) in (3)", "", "%i", "4"),
    "wider than the step": tiled("6", "(%i) in (2)", apply("at", "i * 2"), "%at", "4"),
    "remainder of the counter": tiled("6", "(%i) in (4)", apply("at", "(i mod 2) * 3"), "%at", "3"),
    "unused counter": tiled("6", "(%i, %j) in (2, 2)", apply("at", "i * 3"), "%at", "3"),
    "wrapping": tiled(
        "6",
        "(%i) in (2)",
        """%half = arith.constant -9223372036854775808 : index
        %far = arith.muli %i, %half : index
        %at = arith.addi %far, %far : index""",
        "%at",
        "6",
    ),
}


@pytest.mark.parametrize("donate", [False, True])
@pytest.mark.parametrize("kind", OVERLAPPING)
def test_each_instance_reads_overlapping_tiles_as_they_were(kind, donate):
    gives(compiled(OVERLAPPING[kind], donate=donate), [ints(6), 1], [[2, 4, 6, 8, 10, 12]])


def test_the_drop_in_trusts_the_tiles():
    assert "memref.alloc" not in through_opt(CLAMPED, ONE_SHOT)


REST = "%size = affine.min affine_map<(at)[n] -> (4, n - at)>(%at)[%n]"
TILINGS = {
    "even": ("12", "(%i) in (3)", apply("at", "i * 4"), "%at", "4"),
    "remainder": ("10", "(%i) in (3)", apply("at", "i * 4") + REST, "%at", "%size"),
    "stepped": ("?", "(%at) = (0) to (%n) step (4)", REST, "%at", "%size"),
    "grid": (
        "10x6",
        "(%i, %j) in (3, 2)",
        f"{apply('at', 'i * 4')}{REST}\n%column = arith.muli %j, %c3 : index",
        "%at, %column",
        "%size, 3",
    ),
    "dynamic tile": (
        "?",
        "(%i) in (%tiles)",
        """%at = affine.apply affine_map<(i)[t] -> (i * t)>(%i)[%tile]
        %size = affine.min affine_map<(i)[n, t] -> (n - i * t, t)>(%i)[%n, %tile]""",
        "%at",
        "%size",
    ),
    "dynamic step": (
        "?",
        "(%at) = (0) to (%n) step (%tile)",
        "%size = affine.min affine_map<(at)[n, t] -> (n - at, t)>(%at)[%n, %tile]",
        "%at",
        "%size",
    ),
    "arith": (
        "?",
        "(%i) in (%tiles)",
        """%at = arith.muli %i, %tile : index
        %left = arith.subi %n, %at : index
        %size = arith.minsi %left, %tile : index""",
        "%at",
        "%size",
    ),
    "delinearized": (
        "4x6",
        "(%i) in (4)",
        """%ij:2 = affine.delinearize_index %i into (2, 2) : index, index
        %row = arith.muli %ij#0, %c2 : index
        %column = arith.muli %ij#1, %c3 : index""",
        "%row, %column",
        "2, 3",
    ),
    "floordiv and mod": (
        "4x6",
        "(%i) in (4)",
        apply("row", "(i floordiv 2) * 2") + apply("column", "(i mod 2) * 3"),
        "%row, %column",
        "2, 3",
    ),
    "num_threads": (
        "?",
        "(%i) in (4)",
        """%at = affine.apply affine_map<(i)[n] -> (i * (n ceildiv 4))>(%i)[%n]
        %left = affine.min affine_map<(i)[n] -> (n - i * (n ceildiv 4), n ceildiv 4)>(%i)[%n]
        %size = affine.max affine_map<(left) -> (0, left)>(%left)""",
        "%at",
        "%size",
    ),
}


@pytest.mark.parametrize("kind", TILINGS)
def test_ordinary_tiling_is_in_place(kind):
    x = ints(*map(int, TILINGS[kind][0].replace("?", "10").split("x")))
    seen = observe(compiled(tiled(*TILINGS[kind]), donate=True), [x, 3], [2 * x])
    assert (seen.copied, seen.allocations) == (0, 0)


@every_mode
@pytest.mark.parametrize("stride", ["0", "%c0"])
def test_a_slice_of_stride_zero_is_not_written_in_place(stride, options):
    source = f"""func.func @entry(%a: !t6, %b: !t4) -> !t4 {{ CONSTANTS
      %x = arith.addi %a, %a : !t6
      %same = tensor.extract_slice %x[2][4][{stride}] : !t6 to !t4
      %r = linalg.add ins(%same, %b : !t4, !t4) outs(%same : !t4) -> !t4
      return %r : !t4
    }}"""
    gives(compiled(source, **options), [ints(6), ints(4)], [[7, 8, 9, 10]])


@every_mode
@pytest.mark.parametrize(
    "same",
    [
        """%once = arith.addi %i, %most : index
        %twice = arith.addi %once, %most : index
        %j = arith.addi %twice, %c2 : index""",
        """%minus_two = arith.addi %most, %most : index
        %j = arith.addi %minus_two, %c3 : index""",
    ],
    ids=["sum", "constant"],
)
def test_offsets_that_wrap_to_the_same_elements(same, options):
    source = f"""func.func @entry(%a: !t4, %i: index) -> (!t2, !t4) {{ CONSTANTS
      %most = arith.constant {np.iinfo(np.int64).max} : index
      {same}
      %x = arith.addi %a, %a : !t4
      %old = tensor.extract_slice %x[%j][2][1] : !t4 to !t2
      %marks = tensor.splat %mark : !t2
      %new = tensor.insert_slice %marks into %x[%i][2][1] : !t2 into !t4
      return %old, %new : !t2, !t4
    }}"""
    gives(compiled(source, **options), [ints(4), 1], [[4, 6], [2, 99, 99, 8]])


def test_a_fill_that_an_earlier_publish_overwrites_is_made_again():
    source = """func.func @entry(%a: !t4, %b: !t4) -> (!t4, !t4) { CONSTANTS
      %r:2 = scf.forall (%i) in (4) shared_outs(%p = %a, %q = %b) -> (!t4, !t4) {
        %old = tensor.extract_slice %p[%i] [1] [1] : !t4 to tensor<1xi32>
        %own = tensor.extract_slice %q[%i] [1] [1] : !t4 to tensor<1xi32>
        %new = linalg.fill ins(%mark : i32) outs(%own : tensor<1xi32>) -> tensor<1xi32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %old into %q[%i] [1] [1] : tensor<1xi32> into !t4
          tensor.parallel_insert_slice %new into %p[%i] [1] [1] : tensor<1xi32> into !t4
        }
      }
      return %r#0, %r#1 : !t4, !t4
    }"""
    output = compiled(source, donate=True)
    gives(output, [np.arange(4, dtype=np.int32), np.zeros(4, np.int32)], [[99] * 4, [0, 1, 2, 3]], owned=False)
    assert "memref.alloc" not in output
