"""Loops and indexing maps as facts, and what follows from them."""

import pytest

import bufferize
from bufferize import (
    Affine,
    DestinationStyleOp,
    Elementwise,
    Insert,
    Loops,
    ModelError,
    Overwrite,
    Passes,
    Update,
    model,
    structured,
)
from tests.models.describing import described


def function(body, *shapes):
    """`%0`, `%1` and so on are arguments, of the types `!t0`, `!t1` and so on. `%r` has the type of the last."""
    aliases = "".join(f"!t{n} = tensor<{shape}xf32>\n" for n, shape in enumerate(shapes))
    arguments, last = ", ".join(f"%{n}: !t{n}" for n in range(len(shapes))), f"!t{len(shapes) - 1}"
    return f"{aliases}func.func @f({arguments}) -> {last} {{\n{body}\nreturn %r : {last}\n}}"


def generic(source, output, iterators=("parallel", "parallel"), first="", name="r"):
    maps = ", ".join(f"affine_map<(i, j) -> ({axes})>" for axes in (source, output))
    kinds = ", ".join(f'"{kind}"' for kind in iterators)
    return f"""%{name} = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
      ins(%0 : !t0) outs(%1 : !t1) {{ ^bb0(%x: f32, %y: f32): {first} linalg.yield %x : f32 }} -> !t1\n"""


@pytest.fixture
def last_op():
    """The op before the return. It is only good for its facts and uses, since its module is gone."""

    def find(body, *shapes):
        with described(function(body, *shapes)) as program:
            return program.functions[1].blocks[0].ops[-2]

    return find


def test_a_product_has_two_parallel_loops_and_a_sum(last_op):
    op = last_op("%r = linalg.matmul ins(%0, %1 : !t0, !t1) outs(%2 : !t2) -> !t2", "2x3", "3x4", "2x4")
    assert op.fact(Loops) == Loops((True, True, False))
    assert [use.indexing for use in op.uses] == [(0, 2), (2, 1), (0, 1)]
    assert op.fact(Update) == Update(2, 0, reads=True)
    assert not op.fact(Passes)


@pytest.mark.parametrize(
    ("expression", "axis"),
    [
        ("j", 1),
        ("0", Affine((), 0)),
        ("i * 2 + j + 1", Affine(((0, 2), (1, 1)), 1)),
        ("(3 - i) * 2", Affine(((0, -2),), 6)),
        ("j floordiv 2", None),
        ("i + j mod 2", None),
    ],
)
def test_an_axis_is_a_loop_a_sum_or_unknown(last_op, expression, axis):
    assert last_op(generic(expression, "i, j"), "?", "4x4").uses[0].indexing == (axis,)


@pytest.mark.parametrize(
    ("source", "output", "shapes", "derived"),
    [
        ("i, j", "i, j", ("4x4", "4x4"), {Insert, Overwrite}),
        ("0, j", "i, j", ("1x4", "1x4"), {Insert, Overwrite}),
        ("j, i", "i, j", ("4x4", "4x4"), {Overwrite}),
        ("j", "i, j", ("4", "4x4"), {Overwrite}),
        ("i, j", "i", ("4x4", "4"), {Overwrite}),
        ("i, j", "i", ("4x?", "4"), {Update}),  # the inner loop may not run at all
        ("i, j", "i, i", ("4x4", "4x4"), {Update}),
        ("i, j", "i + j", ("4x4", "7"), {Update}),
    ],
)
def test_what_follows_from_the_axes(last_op, source, output, shapes, derived):
    op = last_op(generic(source, output), *shapes)
    assert {kind for kind in (Insert, Overwrite, Update, Elementwise) if op.fact(kind)} == derived
    assert op.fact(Passes) == Passes(0, 0)
    assert all(use.indexing is not None for use in op.uses)


def test_a_loop_is_parallel_only_if_declared_so_and_indexed_plainly(last_op):
    assert last_op(generic("i, j", "i"), "4x4", "4").fact(Loops) == Loops((True, False))
    twins = generic("i, j", "i, j", name="twin") + generic("i, j", "i, j", ("reduction", "parallel"))
    assert last_op(twins, "4x4", "4x4").fact(Loops) == Loops((False, True))


def test_a_body_that_asks_where_it_is(last_op):
    assert last_op(generic("i, j", "i, j", first="%i = linalg.index 0 : index"), "4x4", "4x4").fact(Loops).sees_indices


@pytest.mark.parametrize("shape", ["2x3", "?x3"])
def test_arithmetic_on_tensors_has_loops_too(last_op, shape):
    op = last_op("%r = arith.addf %0, %1 : !t0", shape, shape)
    assert op.fact(Loops) == Loops((True, True))
    assert [use.indexing for use in op.uses] == [(0, 1), (0, 1)]


@model("structured_test.move")
class Move(DestinationStyleOp):
    def describe(self, op):
        return structured(op, Loops((True, True)), [op.integers("from"), (0, 1)], [False], Passes(0, 0))


def moved(axes, producer="math.exp %0 : !t0"):
    move = f'%r = "structured_test.move"(%p, %e) {{from = array<i64: {axes}>}} : (!t0, !t0) -> !t0'
    return bufferize.run(function(f"%e = tensor.empty() : !t0\n%p = {producer}\n{move}", "4x4")).text


def test_a_users_copy_goes_away_and_a_transpose_keeps_its_buffers_apart():
    assert "structured_test.move" not in moved("0, 1")
    assert moved("0, 1").count("memref.alloc") == 1
    assert moved("1, 0").count("memref.alloc") == 2
    assert "tensor<4x4xf32>)" not in moved("0, 1", "arith.constant dense<1.0> : !t0")


@pytest.mark.parametrize(("axes", "cause"), [("0", "has 2 dimensions, but 1 axes"), ("0, 2", "follows loop 2")])
def test_axes_that_do_not_fit_are_refused(axes, cause):
    with pytest.raises(ModelError, match=cause):
        moved(axes)
