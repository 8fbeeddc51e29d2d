"""Programs are fitted in a limit, run under the counting heap, and held against NumPy and against that limit."""

import random
import re

import numpy as np
import pytest

import bufferize
from bufferize.runtime.executable import Executable
from bufferize.sizes.units import parse_bytes
from tests.generator.configurations import configure
from tests.support import ROOT, shell

ADD = """linalg.generic {{indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}}
    ins({0}, {1} : {2}, {2}) outs({3} : {2}) {{
    ^bb0(%p: i32, %q: i32, %o: i32):
      %s = arith.addi %p, %q : i32
      linalg.yield %s : i32
    }} -> {2}"""


def two_layers(rows):
    """The hidden tensor is 32 times as wide as the result."""
    size = "%n" if rows == "?" else ""
    return f"""!x = tensor<{rows}x2xi32>
    !h = tensor<{rows}x64xi32>
    func.func @entry(%x: !x, %w: tensor<64x2xi32>, %v: tensor<64x2xi32>) -> !x {{
      %c0 = arith.constant 0 : index
      %zero = arith.constant 0 : i32
      %n = tensor.dim %x, %c0 : !x
      %et = tensor.empty() : tensor<2x64xi32>
      %t = linalg.transpose ins(%w : tensor<64x2xi32>) outs(%et : tensor<2x64xi32>) permutation = [1, 0]
      %eh = tensor.empty({size}) : !h
      %zh = linalg.fill ins(%zero : i32) outs(%eh : !h) -> !h
      %h = linalg.matmul ins(%x, %t : !x, tensor<2x64xi32>) outs(%zh : !h) -> !h
      %m = tensor.dim %h, %c0 : !h
      %ex = tensor.empty({size.replace("n", "m")}) : !x
      %zx = linalg.fill ins(%zero : i32) outs(%ex : !x) -> !x
      %r = linalg.matmul ins(%h, %v : !h, tensor<64x2xi32>) outs(%zx : !x) -> !x
      return %r : !x
    }}"""


def numbers(*shape):
    return np.random.default_rng(0).integers(-9, 9, shape, np.int32)


def run(source, arguments, **options):
    result = bufferize.run(source, bufferize.Options(**options))
    seen = Executable(result.text, "entry", checked=True).observe(*arguments)
    assert not seen.faults
    return result.text, seen


@pytest.mark.parametrize("memory", ["heap", "arena"])
@pytest.mark.parametrize(("rows", "actual"), [(128, 128), (127, 127), ("?", 128), ("?", 37), ("?", 0)])
def test_rows_are_split_until_the_program_fits(rows, actual, memory):
    x, w, v = numbers(actual, 2), numbers(64, 2), numbers(64, 2)[::-1].copy()
    text, seen = run(two_layers(rows), [x, w, v], max_memory="6K", max_dim=128, memory=memory)
    assert seen.results[0].tolist() == (x @ w.T @ v).tolist()
    assert seen.peak <= 6 * 1024
    assert (text.count("scf.for"), text.count("linalg.matmul"), text.count("linalg.transpose")) == (1, 2, 0)


def test_a_program_that_fits_is_left_as_it_is():
    assert (
        bufferize.run(two_layers(128), bufferize.Options(max_memory="1M")).text == bufferize.run(two_layers(128)).text
    )


def test_a_limit_that_cannot_be_met_is_refused_with_one_that_can():
    with pytest.raises(bufferize.ConstraintError, match=r"In the way: 1 KiB for memref<128x2xi32>") as refusal:
        bufferize.run(two_layers(128), bufferize.Options(max_memory=100))
    least = int(re.search(r"\((\d+) bytes\)", str(refusal.value))[1])
    _, seen = run(two_layers(128), [numbers(128, 2), numbers(64, 2), numbers(64, 2)], max_memory=least)
    assert seen.peak <= least < 2048


def test_a_dimension_without_a_bound_is_named():
    with pytest.raises(bufferize.ConstraintError, match=r"dimension 0 of argument 0.*--max-dim"):
        bufferize.run(two_layers("?"), bufferize.Options(max_memory="1M"))


def test_a_reduction_is_never_split():
    source = """func.func @entry(%x: tensor<1024xi32>, %z: tensor<i32>) -> tensor<i32> {
      %y = arith.muli %x, %x : tensor<1024xi32>
      %r = linalg.reduce { arith.addi } ins(%y : tensor<1024xi32>) outs(%z : tensor<i32>) dimensions = [0]
      return %r : tensor<i32>
    }"""
    with pytest.raises(bufferize.ConstraintError, match="does not fit"):
        bufferize.run(source, bufferize.Options(max_memory="2K"))


def test_a_mask_is_computed_again_rather_than_kept():
    square = "tensor<32x32xi32>"
    products = "\n".join(
        f"%a{n + 1} = linalg.matmul ins(%a{n}, %x : {square}, {square}) outs(%z : {square}) -> {square}"
        for n in range(30)
    )
    source = f"""#same = affine_map<(i, j) -> (i, j)>
    func.func @entry(%x: {square}) -> {square} {{
      %zero = arith.constant 0 : i32
      %e = tensor.empty() : {square}
      %z = linalg.fill ins(%zero : i32) outs(%e : {square}) -> {square}
      %mask = {ADD.format("%x", "%x", square, "%e")}
      %a0 = {ADD.format("%x", "%mask", square, "%e")}
      {products}
      %r = {ADD.format("%a30", "%mask", square, "%e")}
      return %r : {square}
    }}"""
    x = np.eye(32, dtype=np.int32)[::-1].copy()
    text, seen = run(source, [x], max_memory="8K")
    assert seen.results[0].tolist() == (5 * x).tolist()
    assert seen.peak <= 8 * 1024
    assert "scf.for" not in text


def test_the_command_takes_the_limit_and_checks_the_result():
    done = shell("bufferize - --max-memory=6KiB --check -o -", ROOT, two_layers(128).encode())
    assert done.returncode == 0, done.stderr
    assert b"scf.for" in done.stdout


@pytest.mark.parametrize(
    ("text", "size"), [("4096", 4096), ("512K", 2**19), ("1.5MiB", 3 * 2**19), ("2GB", 2 * 10**9), ("1 kb", 1000)]
)
def test_sizes_are_read_as_users_write_them(text, size):
    assert parse_bytes(text) == size


@pytest.mark.parametrize("text", ["", "-1", "much", "1.5.2M", "1XB"])
def test_other_sizes_are_refused(text):
    with pytest.raises(ValueError, match="expected a size"):
        parse_bytes(text)


def test_the_generator_makes_programs_that_are_split():
    def gains_a_loop(seed):
        chooser = random.Random(seed)
        configuration = configure("fit", chooser)
        source = str(configuration.generate(chooser))
        return configuration.bufferized(source).count("scf.for ") > source.count("scf.for ")

    assert sum(map(gains_a_loop, range(60))) >= 6


@bufferize.model("fitted.spread")
class Spread(bufferize.DestinationStyleOp):
    """Repeats each element of a vector along a row. It has no rewrite that works, so it must become a view."""

    def describe(self, op):
        return bufferize.structured(op, bufferize.Loops((True, True)), [(0,), (0, 1)], [False], bufferize.Passes(0, 0))


@bufferize.model("fitted.square")
class Square(bufferize.BufferizableOp):
    def describe(self, op):
        return bufferize.structured(op, bufferize.Loops((True, True)), [(0, 1), (0, 1)], [False])

    def rewrite(self, op, b):
        b.map(b.operands(op)[:1], [b.result(op)], lambda x, _: [b.arith("muli", x, x)])
        return [b.result(op)]


def test_a_users_ops_become_views_and_are_split():
    source = """!wide = tensor<32x64xi32>
    func.func @entry(%x: tensor<32xi32>) -> tensor<32xi32> {
      %e = tensor.empty() : !wide
      %b = "fitted.spread"(%x, %e) : (tensor<32xi32>, !wide) -> !wide
      %s = "fitted.square"(%b, %e) : (!wide, !wide) -> !wide
      %r = linalg.reduce { arith.addi } ins(%s : !wide) outs(%x : tensor<32xi32>) dimensions = [1]
      return %r : tensor<32xi32>
    }"""
    x = numbers(32)
    text, seen = run(source, [x], max_memory="2K")
    assert seen.results[0].tolist() == (x + 64 * x * x).tolist()
    assert seen.peak <= 2048
    assert "fitted." not in text


def test_the_xdsl_pass_takes_the_limit():
    generic = bufferize.api.load(two_layers(128)).module.operation.get_asm(print_generic_op_form=True)
    command = """xdsl-opt --allow-unregistered-dialect -p 'one-shot-bufferize{max_memory="6K"}'"""
    done = shell(command, ROOT, generic.encode())
    assert done.returncode == 0, done.stderr
    assert b"scf.for" in done.stdout
