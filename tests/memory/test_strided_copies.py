"""Our copies to or from a strided buffer are `linalg.copy`, which needs no runner library."""

import shutil
import subprocess

import numpy as np
import pytest

import bufferize
from bufferize.cli.opt import transform
from bufferize.runtime.executable import Executable
from tests.support import ints, run

ELEMENTS = [
    "i32",
    "i1",
    "ui8",
    "index",
    "bf16",
    "complex<f32>",
    "vector<3xf32>",
    "vector<2x4xi8>",
    "!ptr.ptr<#llvm.address_space<0>>",
]
SHAPES = [("2x2x", "2, 2"), ("0x2x", "0, 2"), ("?x2x", "%n, 2"), ("", "1, 1")]
needs_mlir = pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")


def insertion(element="i32", shape="2x2x", sizes="2, 2", name="entry"):
    part, whole = f"tensor<{shape}{element}>", f"tensor<4x4x{element}>"
    return f"""func.func @{name}(%a: {part}, %t: {whole}, %n: index) -> {whole} {{
      %r = tensor.insert_slice %a into %t[1, 1] [{sizes}] [1, 1] : {part} into {whole}
      return %r : {whole} }}"""


def test_only_the_strided_copy_is_respelled_and_both_are_counted():
    text = bufferize.run(insertion()).text
    assert (text.count("memref.copy"), text.count("linalg.copy")) == (1, 1)
    expected = ints(4, 4)
    expected[1:3, 1:3] = ints(2, 2)
    assert run(insertion(), [ints(2, 2), ints(4, 4), 0], [expected]).copied == 64 + 16


@needs_mlir
@pytest.mark.parametrize("element", ELEMENTS)
def test_mlir_22_lowers_it_without_the_runner_library(element):
    text = bufferize.run("\n".join(insertion(element, *shape, f"f{n}") for n, shape in enumerate(SHAPES))).text
    passes = ["--convert-linalg-to-loops", "--expand-strided-metadata", "--finalize-memref-to-llvm"]
    done = subprocess.run(["mlir-opt-22", *passes], input=text, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert "memrefCopy" not in done.stdout


def test_an_unranked_copy_stays():
    source = "func.func @entry(%t: tensor<*xi32>) -> tensor<*xi32> { return %t : tensor<*xi32> }"
    assert "memref.copy" in bufferize.run(source).text


def test_the_programs_own_copy_stays():
    strided = "memref<2xi32, strided<[2]>>"
    own = f"""func.func @own(%a: {strided}, %b: {strided}) {{
      memref.copy %a, %b : {strided} to {strided}
      return }}"""
    text = bufferize.run(own + insertion()).text
    assert f"memref.copy %arg0, %arg1 : {strided}" in text
    assert text.count("linalg.copy") == 1


def test_the_callback_sees_every_copy_and_has_the_last_word():
    seen = []

    def copy(b, source, destination):
        seen.append(str(destination.type))
        b.copy(source, destination)

    assert "linalg.copy" not in bufferize.run(insertion(), bufferize.Options(copy=copy)).text
    assert ["strided" in type for type in seen] == [False, True]


def test_bufferize_opt_spells_copies_as_mlir_does():
    assert "linalg.copy" not in transform(insertion(), ["--one-shot-bufferize=bufferize-function-boundaries"])


def test_the_checking_heap_still_finds_an_overlap():
    low, high = "memref<3xi32, strided<[1]>>", "memref<3xi32, strided<[1], offset: 1>>"
    source = f"""func.func @entry(%m: memref<4xi32>) {{
      %low = memref.subview %m[0] [3] [1] : memref<4xi32> to {low}
      %high = memref.subview %m[1] [3] [1] : memref<4xi32> to {high}
      linalg.copy ins(%low : {low}) outs(%high : {high})
      return }}"""
    faults = Executable(source, checked=True).observe(np.zeros(4, np.int32)).faults
    assert faults == ["bad copy: the source and the target overlap"]
