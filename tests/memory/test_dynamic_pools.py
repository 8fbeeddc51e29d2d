"""Arenas, workspaces and hoisting where sizes are only known at run time, or instances run at once."""

import numpy as np
import pytest

import bufferize
from bufferize.errors import ConstraintError, VerificationError, VerificationWarning
from bufferize.memory import packing, sizing
from bufferize.memory.actions import Layout
from bufferize.memory.layouts import lay_out
from bufferize.program.formulas import value_at
from tests.memory.planning import plans
from tests.support import floats, run

ROWS, SQUARE, W = "tensor<?x4xf32>", "tensor<?x?xf32>", "tensor<4x4xf32>"
START = """
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0.0 : f32
"""
MATRIX = floats(4, 4) / 32


def matmul(name, a, b, sizes="%n", types=(ROWS, W, ROWS), op="linalg.matmul"):
    left, right, result = types
    return f"""
  {name}_e = tensor.empty({sizes}) : {result}
  {name}_f = linalg.fill ins(%z : f32) outs({name}_e : {result}) -> {result}
  {name} = {op} ins({a}, {b} : {left}, {right}) outs({name}_f : {result}) -> {result}"""


def gram(name, a, b, type=ROWS):
    """The transpose of `a` times `b`, which has a static shape."""
    maps = ", ".join(f"affine_map<(i, j, k) -> ({axes})>" for axes in ("k, i", "k, j", "i, j"))
    return matmul(name, a, b, "", (type, type, W), f"linalg.matmul indexing_maps = [{maps}]")


def entry(body, arguments="", result=W, name="@entry"):
    return f"""func.func {name}(%x: {ROWS}, %w: {W}{arguments}) -> {result} {{ {START}
  %n = tensor.dim %x, %c0 : {ROWS} {body}
  return %r : {result}
}}
"""


LAYERS_BODY = matmul("%a", "%x", "%w") + matmul("%b", "%a", "%w") + matmul("%c", "%b", "%w") + gram("%r", "%b", "%c")
LAYERS = entry(LAYERS_BODY)
_BY_ROWS = ", ".join(f"affine_map<(i, j, k) -> ({axes})>" for axes in ("i, k", "j, k", "i, j"))
ATTENTION = entry(
    matmul("%q", "%x", "%w")
    + matmul("%s", "%q", "%x", "%n, %n", (ROWS, ROWS, SQUARE), f"linalg.matmul indexing_maps = [{_BY_ROWS}]")
    + matmul("%a", "%s", "%x", "%n", (SQUARE, ROWS, ROWS))
    + matmul("%b", "%a", "%w")
    + gram("%r", "%a", "%b")
)


def layers(x):
    return (x @ MATRIX @ MATRIX).T @ (x @ MATRIX @ MATRIX @ MATRIX)


def attention(x):
    a = x @ MATRIX @ x.T @ x
    return a.T @ (a @ MATRIX)


def rows(count):
    return floats(count, 4) / 64


def tiles(bound):
    """Each instance takes two rows through three temporaries, of which the first dies before the last is made."""
    tile = "tensor<2x4xf32>"
    types = (tile, W, tile)
    return entry(
        f"""
  %e = tensor.empty(%n) : {ROWS}
  %t = scf.forall (%i) = (0) to ({bound}) step (2) shared_outs(%o = %e) -> {ROWS} {{
    %s = tensor.extract_slice %x[%i, 0] [2, 4] [1, 1] : {ROWS} to {tile}
    {matmul("%a", "%s", "%w", "", types)} {matmul("%b", "%a", "%w", "", types)} {matmul("%c", "%b", "%w", "", types)}
    {matmul("%d", "%c", "%w", "", types)}
    scf.forall.in_parallel {{ tensor.parallel_insert_slice %d into %o[%i, 0] [2, 4] [1, 1] : {tile} into {ROWS} }}
  }} {gram("%r", "%t", "%x")}"""
    )


def with_length(length):
    """Two temporaries with `%m` rows, where `length` defines that."""
    return f"""{length}
  %s = tensor.extract_slice %x[0, 0] [%m, 4] [1, 1] : {ROWS} to {ROWS}
  {matmul("%a", "%s", "%w", "%m")} {matmul("%b", "%a", "%w", "%m")} {gram("%g", "%a", "%b")}"""


def first_rows(x, count):
    a = x[:count] @ MATRIX
    return a.T @ (a @ MATRIX)


def in_loop(length):
    return entry(
        f"""
  %r = scf.for %i = %c0 to %k step %c1 iter_args(%sum = %w) -> {W} {{ {with_length(length)}
    %next = arith.addf %sum, %g : {W}
    scf.yield %next : {W}
  }}""",
        ", %k: index",
    )


@pytest.mark.parametrize("count", [0, 1, 3, 16, 50])
@pytest.mark.parametrize(("source", "truth"), [(LAYERS, layers), (ATTENTION, attention)], ids=["layers", "attention"])
def test_arena_is_one_allocation_at_any_length(source, truth, count):
    assert run(source, [rows(count), MATRIX], [truth(rows(count))], memory="arena").allocations == 2


@pytest.mark.parametrize("count", [0, 5, 20])
def test_workspace_holds_any_length_up_to_the_bound(count):
    x = rows(count)
    assert run(ATTENTION, [x, MATRIX], [attention(x)], memory="workspace", max_dim=20).allocations == 0


def test_private_callee_has_its_own_arena():
    call = f"\n%r = func.call @inner(%x, %w) : ({ROWS}, {W}) -> {W}"
    source = entry(LAYERS_BODY, name="private @inner") + entry(call)
    assert run(source, [rows(7), MATRIX], [layers(rows(7))], memory="arena").allocations == 2
    with pytest.raises(ConstraintError, match="dimension 0 of argument 0 of the private @inner; use --memory=arena"):
        bufferize.run(source, bufferize.Options(memory="workspace", max_dim=8))


@pytest.mark.parametrize("count", [2, 9])
def test_size_may_be_negative_where_it_is_never_reached(count):
    length = "\n%m = arith.subi %n, %c5 : index"
    source = entry(f"""
  %c5 = arith.constant 5 : index
  %long = arith.cmpi sgt, %n, %c5 : index {matmul("%y", "%x", "%w")}
  %h = scf.if %long -> {W} {{ {with_length(length)}
    scf.yield %g : {W}
  }} else {{ scf.yield %w : {W} }} {matmul("%u", "%y", "%h")} {gram("%r", "%u", "%y")}""")
    x = rows(count)
    u = x @ MATRIX @ (first_rows(x, count - 5) if count > 5 else MATRIX)
    run(source, [x, MATRIX], [u.T @ (x @ MATRIX)], memory="arena")


def test_program_may_bound_its_own_sizes():
    source = in_loop("\n%m = affine.min affine_map<(d) -> (3, d)>(%i)")
    expected = MATRIX + sum(first_rows(rows(4), min(3, i)) for i in range(5))
    assert run(source, [rows(4), MATRIX, 5], [expected], memory="workspace").allocations == 0


FROM_DATA = f"""
  %f = tensor.extract %w[%c0, %c0] : {W}
  %int = arith.fptosi %f : f32 to i64
  %m = arith.index_cast %int : i64 to index"""


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (LAYERS, "needs a bound on dimension 0 of argument 0; give --max-dim"),
        (in_loop("\n%m = arith.addi %k, %c0 : index"), "nothing in the program bounds argument 2; use --memory=arena"),
        (in_loop(FROM_DATA), "depends on data, or on arithmetic that we cannot bound; use --memory=arena"),
    ],
    ids=["dimension", "integer", "data"],
)
def test_refusal_advises_only_what_helps(source, words):
    with pytest.raises(ConstraintError, match=words):
        bufferize.run(source, bufferize.Options(memory="workspace"))


def test_size_from_data_stays_on_the_heap():
    run(in_loop(FROM_DATA), [rows(4), MATRIX, 2], [MATRIX], memory="arena")


@pytest.mark.parametrize(("options", "allocations"), [({"memory": "arena"}, 2), ({"memory": "workspace"}, 0)])
@pytest.mark.parametrize("bound", ["6", "%n"])
def test_instances_have_their_own_slices(bound, options, allocations):
    x = rows(6)
    expected = (x @ np.linalg.matrix_power(MATRIX, 4)).T @ x
    assert run(tiles(bound), [x, MATRIX], [expected], max_dim=10, **options).allocations == allocations


@pytest.mark.parametrize(("count", "trips"), [(5, 1), (5, 6), (0, 0)])
def test_size_that_a_loop_does_not_change_is_hoisted(count, trips):
    source, x = in_loop("\n%m = arith.subi %n, %c1 : index"), rows(count)
    assert run(source, [x, MATRIX, trips], [MATRIX + trips * first_rows(x, count - 1)]).allocations <= 4


def test_size_that_a_loop_changes_is_not_hoisted():
    expected = MATRIX + sum(first_rows(rows(4), i) for i in range(4))
    run(in_loop("\n%m = arith.addi %i, %c0 : index"), [rows(4), MATRIX, 4], [expected])


def test_pool_has_a_formula_and_a_ceiling():
    source = """func.func @entry(%x: memref<?xf32>) {
      %c0 = arith.constant 0 : index
      %n = memref.dim %x, %c0 : memref<?xf32>
      %a = memref.alloc(%n) : memref<?x16xf32>
      return
    }"""
    [pool] = plans(source, memory="arena", max_dim=10)["entry"].pools
    assert (pool.bytes, pool.members[0].bytes, value_at(pool.formula, lambda _: 3)) == (640, 640, 192)


def assert_rejected(source, **options):
    """The fallback has no arena, so it is accepted with a warning."""
    with pytest.warns(VerificationWarning):
        bufferize.run(source, bufferize.Options(memory="arena", **options))


def lie_about_layouts(monkeypatch, lie):
    monkeypatch.setattr(
        "bufferize.memory.layouts.lay_out", lambda *arguments: [lie(layout) for layout in lay_out(*arguments)]
    )


def _at_sample(envelope):
    return (max(value_at(option, lambda _: 128) for option in envelope),)


LIES = {
    "all at the bottom": lambda layout: Layout([(0,)] * len(layout.offsets), layout.size),
    "right for one length": lambda layout: Layout(
        list(map(_at_sample, layout.offsets)), tuple(option + 2**20 for option in layout.size)
    ),
    "too small": lambda layout: Layout(layout.offsets, _at_sample(layout.size)),
    "before the start": lambda layout: Layout([tuple(o - 64 for o in one) for one in layout.offsets], layout.size),
}


@pytest.mark.parametrize("lie", LIES)
@pytest.mark.parametrize("source", [LAYERS, ATTENTION, tiles("%n")], ids=["layers", "attention", "tiles"])
def test_verifier_rejects_a_wrong_layout(monkeypatch, source, lie):
    lie_about_layouts(monkeypatch, LIES[lie])
    assert_rejected(source)


@pytest.mark.parametrize("position", [0, 1])
def test_verifier_checks_every_layout_that_may_be_chosen(monkeypatch, position):

    def two_layouts(*arguments):
        layouts = [lay_out(*arguments)[0]]
        wrong = LIES["all at the bottom"](layouts[0])
        layouts.insert(position, wrong._replace(size=tuple(option + 64 for option in wrong.size)))
        return layouts

    monkeypatch.setattr("bufferize.memory.layouts.lay_out", two_layouts)
    assert_rejected(LAYERS)


@pytest.mark.parametrize("count", [2, 40])
def test_program_takes_the_smallest_of_its_layouts(monkeypatch, count):

    def two_layouts(*arguments):
        [layout] = lay_out(*arguments)
        raised = Layout([tuple(o + 512 for o in one) for one in layout.offsets], tuple(o + 512 for o in layout.size))
        return [
            raised,
            Layout([tuple(o * 2 for o in one) for one in layout.offsets], tuple(o * 2 for o in layout.size)),
        ]

    monkeypatch.setattr("bufferize.memory.layouts.lay_out", two_layouts)
    seen = run(LAYERS, [rows(count), MATRIX], [layers(rows(count))], memory="arena")
    assert seen.peak == 64 + {2: 256, 40: 1280 + 512}[count]


def test_verifier_rejects_instances_that_share_a_slice(monkeypatch):
    honest = sizing.Slices
    monkeypatch.setattr(sizing, "Slices", lambda _, *rest: honest(0, *rest))
    assert_rejected(tiles("6"))


def test_verifier_knows_that_instances_are_out_of_step(monkeypatch):
    honest = sizing.Sizer.fitted

    def in_step(self, member):
        fitted = honest(self, member)
        return fitted._replace(member=fitted.member._replace(start=member.start, end=member.end))

    monkeypatch.setattr(sizing.Sizer, "fitted", in_step)
    assert_rejected(tiles("6"))


def test_verifier_rejects_a_workspace_that_is_packed_too_tightly(monkeypatch):
    honest = packing.pack
    monkeypatch.setattr(packing, "pack", lambda *a: ([offset // 2 for offset in honest(*a)[0]], honest(*a)[1]))
    with pytest.raises(VerificationError):
        bufferize.run(LAYERS, bufferize.Options(memory="workspace", max_dim=64))


def test_a_workspace_refuses_a_result_that_may_need_new_memory():
    source = """func.func @entry(%x: tensor<?xi32> {bufferization.writable = true}, %c: i1) -> tensor<?xi32> {
      %head = tensor.extract_slice %x[0] [2] [1] : tensor<?xi32> to tensor<2xi32>
      %short = tensor.cast %head : tensor<2xi32> to tensor<?xi32>
      %r = arith.select %c, %short, %x : tensor<?xi32>
      return %r : tensor<?xi32>
    }"""
    with pytest.raises(bufferize.ConstraintError, match="cannot go in the workspace, because it is returned"):
        bufferize.run(source, bufferize.Options(memory="workspace", max_dim=8))
