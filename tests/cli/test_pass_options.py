"""What each option of `bufferize-opt`'s own passes changes."""

import re

import pytest

from bufferize import BufferizeError
from bufferize.cli.opt import transform

T = "tensor<8xf32>"
UPDATE = f"""func.func @f(%t: {T}, %v: f32, %i: index) -> {T} {{
  %u = tensor.insert %v into %t[%i] : {T}
  return %u : {T}
}}"""
NEW = f"""func.func @f() -> {T} {{
  %t = bufferization.alloc_tensor() : {T}
  return %t : {T}
}}"""
UNKNOWN = f"""func.func @f(%i: index) -> f32 {{
  %t = "acme.make"() : () -> {T}
  %x = tensor.extract %t[%i] : {T}
  return %x : f32
}}"""


def one_shot(source, options=""):
    arguments = ["--allow-unregistered-dialect", f"--one-shot-bufferize=bufferize-function-boundaries {options}"]
    return transform(source, arguments)


def test_allow_unknown_ops():
    with pytest.raises(BufferizeError, match=r"acme\.make.*allow-unknown-ops"):
        one_shot(UNKNOWN)
    assert "bufferization.to_buffer" in one_shot(UNKNOWN, "allow-unknown-ops")


def test_unknown_type_conversion():
    assert "strided<[?], offset: ?>" in one_shot(UNKNOWN, "allow-unknown-ops")
    assert "strided" not in one_shot(UNKNOWN, "allow-unknown-ops unknown-type-conversion=identity-layout-map")
    with pytest.raises(BufferizeError, match="not a valid value"):
        one_shot(UNKNOWN, "unknown-type-conversion=infer-layout-map")


@pytest.mark.parametrize("option", ["analysis-fuzzer-seed=7", "analysis-heuristic=top-down"])
def test_the_options_that_order_mlirs_search_change_nothing(option):
    assert one_shot(UPDATE, option) == one_shot(UPDATE)


def test_buffer_alignment():
    assert "alignment = 16 " in one_shot(NEW, "buffer-alignment=16")
    assert "alignment" not in one_shot(NEW, "buffer-alignment=0")


def test_copy_before_write():
    assert "memref.copy" not in one_shot(UPDATE)
    assert "memref.copy" in one_shot(UPDATE, "copy-before-write")


def test_no_analysis_func_filter():
    f, g = one_shot(UPDATE + UPDATE.replace("@f", "@g"), "no-analysis-func-filter=g").split("@g")
    assert "memref.copy" not in f
    assert "memref.copy" in g


def test_check_parallel_regions():
    source = f"""func.func @f(%t: {T}, %v: f32, %m: memref<8xf32>) {{
      scf.forall (%i) in (8) {{
        %u = linalg.fill ins(%v : f32) outs(%t : {T}) -> {T}
        %x = tensor.extract %u[%i] : {T}
        memref.store %x, %m[%i] : memref<8xf32>
      }}
      return
    }}"""
    assert "memref.alloc" in one_shot(source)
    assert "memref.alloc" not in one_shot(source, "check-parallel-regions=false")


@pytest.mark.parametrize(("layout", "is_strided"), [("infer", False), ("identity", False), ("fully-dynamic", True)])
def test_function_boundary_type_conversion(layout, is_strided):
    assert ("strided" in one_shot(NEW, f"function-boundary-type-conversion={layout}-layout-map")) == is_strided


def test_dialect_filter():
    assert "tensor.insert" in one_shot(UPDATE, "dialect-filter=func")
    assert "tensor.insert" not in one_shot(UPDATE, "dialect-filter=func,tensor")


def test_must_infer_memory_space():
    with pytest.raises(BufferizeError, match="could not infer the memory space"):
        one_shot(NEW, "must-infer-memory-space")
    given = NEW.replace("alloc_tensor()", "alloc_tensor() {memory_space = 2 : i64}")
    assert "memref<8xf32, 2>" in one_shot(given, "must-infer-memory-space")


def test_use_encoding_for_memory_space():
    source = NEW.replace(T, "tensor<8xf32, 3 : i64>")
    assert "memref<8xf32, 3>" in one_shot(source, "use-encoding-for-memory-space")
    with pytest.raises(BufferizeError, match="cannot be used with"):
        one_shot(source, "use-encoding-for-memory-space must-infer-memory-space")


@pytest.mark.parametrize("is_dynamic", [False, True])
def test_private_function_dynamic_ownership(is_dynamic):
    source = """func.func private @g(%m: memref<8xf32>, %c: i1) -> memref<8xf32> {
      %r = scf.if %c -> memref<8xf32> {
        %a = memref.alloc() : memref<8xf32>
        scf.yield %a : memref<8xf32>
      } else {
        scf.yield %m : memref<8xf32>
      }
      return %r : memref<8xf32>
    }
    func.func @f(%m: memref<8xf32>, %c: i1, %i: index) -> f32 {
      %r = call @g(%m, %c) : (memref<8xf32>, i1) -> memref<8xf32>
      %x = memref.load %r[%i] : memref<8xf32>
      return %x : f32
    }"""
    text = transform(source, [f"--buffer-deallocation-pipeline=private-function-dynamic-ownership={is_dynamic:d}"])
    assert bool(re.search(r"@g\(.*-> \(memref<8xf32>, i1\)", text)) == is_dynamic
    assert ("memref.copy" in text) != is_dynamic
