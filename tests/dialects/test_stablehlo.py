"""What `--stablehlo-legalize-to-linalg` leaves of JAX's programs, run and compared with JAX."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import bufferize
from bufferize.runtime.executable import Executable
from tests.support import floats, ints, run, shell

IF = """func.func @entry(%p: tensor<i1>, %x: tensor<2xf32> {jax.buffer_donor = DONOR}) -> tensor<2xf32> {
  %r = "stablehlo.if"(%p) ({
    %twice = arith.addf %x, %x : tensor<2xf32>
    %open = tensor.cast %twice : tensor<2xf32> to tensor<?xf32>
    stablehlo.return %open : tensor<?xf32>
  }, { stablehlo.return %x : tensor<2xf32> }) : (tensor<i1>) -> tensor<?xf32>
  %known = tensor.cast %r : tensor<?xf32> to tensor<2xf32>
  return %known : tensor<2xf32>
}"""
CASE = """func.func @entry(%i: tensor<i32>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %r = "stablehlo.case"(%i) ({ stablehlo.return %x : tensor<2xf32> },
    { %n = arith.negf %x : tensor<2xf32>  stablehlo.return %n : tensor<2xf32> },
    { %s = arith.mulf %x, %x : tensor<2xf32>  stablehlo.return %s : tensor<2xf32> }) : (tensor<i32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}"""


@pytest.mark.parametrize("taken", [False, True])
@pytest.mark.parametrize("donor", ["true", "false"])
def test_if(taken, donor):
    source = IF.replace("DONOR", donor)
    run(source, [np.array(taken), floats(2)], [floats(2) * (1 + taken)])
    assert ("bufferization.writable = true" in bufferize.run(source).text) == (donor == "true")


@pytest.mark.parametrize(("index", "expected"), [(0, [1, 2]), (1, [-1, -2]), (2, [1, 4]), (3, [1, 4]), (-1, [1, 4])])
def test_a_case_that_is_out_of_range_takes_the_last_branch(index, expected):
    run(CASE, [np.array(index, np.int32), floats(2)], [expected])


def lowered(function, *arguments, donate=(), passes=()):
    jax = pytest.importorskip("jax")
    text = jax.jit(function, donate_argnums=donate).lower(*arguments).as_text()
    tool = shutil.which("torch-mlir-opt", path=Path(sys.executable).parent)
    command = [tool, *passes, "--stablehlo-legalize-to-linalg"]
    return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout


def agrees_with_jax(function, *arguments, **how):
    text = bufferize.run(lowered(function, *arguments, **how)).text
    seen = Executable(text, checked=True).observe(*arguments)
    assert not (seen.faults or seen.changed_arguments)
    jax = pytest.importorskip("jax")
    for found, wanted in zip(seen.results, jax.tree.leaves(jax.jit(function)(*arguments)), strict=True):
        np.testing.assert_allclose(found, wanted, rtol=1e-5)
    return seen


def test_argmax_allocates_nothing_for_its_elements():
    jnp = pytest.importorskip("jax.numpy")
    x = np.array([1, 7, np.nan, 9], np.float32)
    agrees_with_jax(jnp.argmax, x)
    text = bufferize.run(lowered(jnp.argmax, x), bufferize.Options(memory="workspace")).text
    assert "memref.alloc" not in text and Executable(text)(x) == [2]


AT = np.array([2, 7, 0, 2, -1], np.int32)  # one repeats, one is out of bounds and one counts from the end
SCATTERS = {
    "add to rows": lambda jax, x: x.at[AT].add(x[0] * 2),
    "multiply columns": lambda jax, x: x.at[:, AT].multiply(3.0),
    "one element": lambda jax, x: x.at[x[0, 0].astype(np.int32), 2].set(9.0),
    "pairs": lambda jax, x: x.at[AT, AT[::-1]].max(8.5),
    "a window": lambda jax, x: x.at[1:3, AT[:1]].set(0.0),
    "batched": lambda jax, x: jax.vmap(lambda row, at: row.at[at].add(1.0))(
        x, AT[:4, None] + np.arange(2, dtype=np.int32)
    ),
}


@pytest.mark.parametrize("name", SCATTERS)
def test_scatter(name):
    jax = pytest.importorskip("jax")
    agrees_with_jax(lambda x: SCATTERS[name](jax, x), floats(4, 3))


def test_a_scatter_into_a_donated_argument_is_in_place():
    text = bufferize.run(lowered(lambda x, i: x.at[i].set(1.0), floats(64), np.int32(3), donate=0)).text
    assert "bufferize.argument = 0" in text
    assert ".copy" not in text


@pytest.mark.parametrize(
    ("shape", "axis"), [((1,), 0), ((2,), 0), ((13,), 0), ((16,), -1), ((5, 3), 0), ((2, 7, 2), 1)]
)
def test_sort_is_stable(shape, axis):
    jnp = pytest.importorskip("jax.numpy")
    x = np.random.default_rng(1).integers(0, 4, shape).astype(np.float32)
    agrees_with_jax(lambda x: (jnp.sort(x, axis), jnp.argsort(x, axis), x + 1), x)


def test_loops_and_branches_within_each_other():
    lax = pytest.importorskip("jax.lax")

    def step(state, x):
        state = lax.cond(x % 2 == 0, lambda s: s + x, lambda s: lax.fori_loop(0, x, lambda _, s: s * 2, s), state)
        return state, state.sum()

    agrees_with_jax(lambda state, xs: lax.scan(step, state, xs), ints(3), ints(4))


def test_the_remedy_for_unsigned_elements_works():
    random = pytest.importorskip("jax.random")
    key = np.array([0, 7], np.uint32)
    with pytest.raises(bufferize.UnsupportedError, match="run --stablehlo-convert-to-signless before"):
        bufferize.run(lowered(lambda key: random.uniform(key, (3,)), key))
    text = lowered(lambda key: random.uniform(key, (3,)), key, passes=["--stablehlo-convert-to-signless"])
    np.testing.assert_array_equal(bufferize.jit(text)(key.view(np.int32)), random.uniform(key, (3,)))


def test_an_op_that_the_lowering_leaves_is_not_sent_back_to_it():
    jnp = pytest.importorskip("jax.numpy")
    text = lowered(lambda x: jnp.fft.fft(x + 1), np.ones(4, np.complex64))
    with pytest.raises(bufferize.UnsupportedError, match=r"has left 'stablehlo\.fft'.*--allow-unknown-ops"):
        bufferize.run(text)
    assert "stablehlo.fft" in bufferize.run(text, bufferize.Options(allow_unknown_ops=True)).text


def test_the_remedy_for_chlo_works(tmp_path):
    special, tools = pytest.importorskip("jax.scipy.special"), Path(sys.executable).parent
    text, x = lowered(special.erf, floats(3) / 4), floats(3) / 4
    with pytest.raises(bufferize.UnsupportedError, match="--chlo-legalize-to-stablehlo"):
        bufferize.run(text)
    command = f"{tools}/iree-opt --chlo-legalize-to-stablehlo | {tools}/torch-mlir-opt --stablehlo-legalize-to-linalg"
    mended = shell(command, tmp_path, text.encode()).stdout
    np.testing.assert_allclose(bufferize.jit(mended)(x), special.erf(x), rtol=1e-5)


SCATTER = """func.func @entry(%x: tensor<?xf32>, %i: tensor<?xINDEX>, %u: tensor<?xf32>) -> tensor<?xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>): "stablehlo.return"(%b) : (tensor<f32>) -> ()
  }) {scatter_dimension_numbers = #stablehlo.scatter<FIELDS>}
      : (tensor<?xf32>, tensor<?xINDEX>, tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}"""
FIELDS = "inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1"


@pytest.mark.parametrize(
    ("fields", "index"),
    [
        (FIELDS, "index"),
        (FIELDS.replace(" ", ""), "i64"),
        (FIELDS.replace(" ", "\n\t").replace("0", " 0x0 "), "i64"),
        (", // why\n".join(["update_window_dims = [ ]", *reversed(FIELDS.split(", "))]), "i64"),
    ],
)
def test_a_generic_scatter_however_it_is_spelled(fields, index):
    source = SCATTER.replace("FIELDS", fields).replace("INDEX", index)
    run(source, [floats(4), np.array([3, 1]), floats(2) * 10], [[1, 20, 3, 10]])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (f"{FIELDS}, stride = [2]", "field 'stride', whose meaning is not known"),
        (f"{FIELDS}, index_vector_dim = 1", "'index_vector_dim' twice"),
        (FIELDS.replace("1", "-1"), "cannot have '-1' as 'index_vector_dim'"),
        (FIELDS.replace("0", "1"), "do not fit"),
        ("inserted_window_dims = [0], index_vector_dim = 1", "do not fit"),
    ],
)
def test_wrong_dimension_numbers_are_refused(fields, cause):
    with pytest.raises(bufferize.UnsupportedError, match=cause):
        bufferize.run(SCATTER.replace("FIELDS", fields).replace("INDEX", "i64"))


def test_a_window_that_is_partly_out_of_bounds_is_dropped_whole():
    lax = pytest.importorskip("jax.lax")
    numbers, starts = lax.ScatterDimensionNumbers((1,), (), (0,)), np.array([[4], [-1], [3], [0], [9]], np.int32)
    seen = agrees_with_jax(lambda x, i, u: lax.scatter_add(x, i, u, numbers), floats(5), starts, floats(5, 2))
    np.testing.assert_array_equal(seen.results[0], [8, 10, 3, 9, 11])


def test_the_gradient_of_a_checkpoint():
    jax = pytest.importorskip("jax")
    gradient = jax.grad(lambda x: jax.checkpoint(lambda y: jax.numpy.sin(y * y))(x).sum())
    assert "optimization_barrier" in lowered(gradient, floats(3) / 4)
    agrees_with_jax(gradient, floats(3) / 4)


def test_a_reduction_over_no_dimensions():
    source = """func.func @entry(%x: tensor<?x2xf32>, %floor: tensor<f32>) -> tensor<?x2xf32> {
      %r = stablehlo.reduce(%x init: %floor) across dimensions = [] : (tensor<?x2xf32>, tensor<f32>) -> tensor<?x2xf32>
       reducer(%a: tensor<f32>, %b: tensor<f32>) {
        %most = arith.maximumf %a, %b : tensor<f32>
        stablehlo.return %most : tensor<f32>
      }
      return %r : tensor<?x2xf32>
    }"""
    run(source, [floats(2, 2), np.array(2.5, np.float32)], [[[2.5, 2.5], [3, 4]]])


@pytest.mark.parametrize(("rows", "expected"), [(0, [0.5, 0.5, 0.5]), (2, [5.5, 7.5, 9.5])])
def test_a_reduction_over_an_axis_that_may_be_empty(rows, expected):
    matrix = f"tensor<{rows}x3xf32>"
    source = f"""func.func @entry(%x: {matrix}, %first: tensor<f32>) -> tensor<3xf32> {{
      %r = stablehlo.reduce(%x init: %first) across dimensions = [0] : ({matrix}, tensor<f32>) -> tensor<3xf32>
       reducer(%a: tensor<f32>, %b: tensor<f32>) {{
        %sum = arith.addf %a, %b : tensor<f32>
        stablehlo.return %sum : tensor<f32>
      }}
      return %r : tensor<3xf32>
    }}"""
    run(source, [floats(rows, 3), np.array(0.5, np.float32)], [expected])


@pytest.mark.parametrize("names", ["stablehlo.a", "stablehlo.a, chlo.b ", "stablehlo.a.b=1", "stablehlo.a\n= 1"])
def test_the_name_of_an_attribute_loads_no_dialect(names):
    assert '"stablehlo.mine"' in bufferize.run(f'"stablehlo.mine"() {{{names}}} : () -> ()').text


def test_a_return_with_no_operands_loads_the_dialect():
    source = """func.func @entry(%p: tensor<i1>) {
      "stablehlo.if"(%p) ({ stablehlo.return }, { stablehlo.return }) : (tensor<i1>) -> ()
      return
    }"""
    assert "stablehlo" not in bufferize.run(source).text


def test_generic_form_keeps_its_meaning():
    jnp = pytest.importorskip("jax.numpy")
    x = np.array([[3, 1], [2, 4]], np.float32)
    text = lowered(lambda x: jnp.sort(x, 0).at[1].add(1.0), x, passes=["--mlir-print-op-generic"])
    np.testing.assert_array_equal(bufferize.jit(text)(x), [[2, 1], [4, 5]])
