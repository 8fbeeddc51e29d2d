"""The Python entry points, on live modules of more than one build of the bindings."""

import gc
import gzip
import importlib
import json
import subprocess
import sys

import numpy as np
import pytest
from torch_mlir import ir
from torch_mlir.passmanager import PassManager

import bufferize
from bufferize.tuning import RECURSION_LIMIT, tuned_interpreter
from tests.support import ROOT, ints, observe

T = "tensor<4xi32>"
LIVE = f"""func.func @entry(%t: {T} {{bufferization.writable = true}}, %v: i32, %i: index) -> ({T}, {T}) {{
  %new = tensor.insert %v into %t[%i] : {T}
  return %new, %t : {T}, {T}
}}"""
UNKNOWN = f'func.func @entry(%t: {T}) {{\n "broken.op"(%t) : ({T}) -> ()\n return }}'


def context():
    made = ir.Context()
    made.allow_unregistered_dialects = True
    return made


def test_a_live_module_is_rewritten_in_place():
    module = ir.Module.parse(LIVE, context())
    function = module.body.operations[0]
    assert bufferize.run(module).module is module
    assert "memref<4xi32>" in str(function.type)
    observe(str(module), [ints(4), 0, 0], [[0, 2, 3, 4], ints(4)])


def test_a_module_of_another_build_gives_a_right_program():
    """In a process of its own, since two builds of MLIR do not always share one."""
    pytest.importorskip("iree")
    script = """if True:
        import sys, bufferize
        from iree.compiler import ir
        module = ir.Module.parse(sys.stdin.read(), ir.Context())
        result = bufferize.run(module)
        assert "torch_mlir" not in sys.modules
        print(len(result.copies), str(module).count("memref.dealloc"), "tensor<" in str(module))"""
    source = (ROOT / "benchmarks/workloads/scan_kv_call.mlir").read_text()
    ours = bufferize.run(source)
    done = subprocess.run([sys.executable, "-c", script], input=source, text=True, capture_output=True)
    assert done.stdout.split() == [str(len(ours.copies)), str(ours.text.count("memref.dealloc")), "False"], done.stderr


def test_a_refusal_during_the_rewrite_leaves_a_live_module_as_it_was():
    @bufferize.model("broken.late")
    class Late(bufferize.BufferizableOp):
        def describe(self, op):
            return bufferize.Effects(bufferize.Read(0))

        def rewrite(self, op, b):
            raise RuntimeError("not today")

    module = ir.Module.parse(LIVE + UNKNOWN.replace("entry", "other").replace("broken.op", "broken.late"), context())
    before = str(module)
    with pytest.raises(bufferize.ModelError, match=r"broken\.late.*not today"):
        bufferize.run(module)
    assert str(module) == before


def test_errors_are_typed_and_carry_their_place():
    with pytest.raises(bufferize.UnsupportedError, match=r"'broken\.op' has no model") as caught:
        bufferize.run(UNKNOWN)
    assert caught.value.location[1:] == (2, 2)
    with pytest.raises(bufferize.InputError):
        bufferize.run("nonsense")
    with pytest.raises(ValueError, match="no optimisation named 'magic'"):
        bufferize.Options(disable={"magic"})


def test_an_incomplete_model_fails_when_it_is_registered():
    with pytest.raises(bufferize.ModelError, match="lacks describe and rewrite"):
        bufferize.model("broken.empty")(type("Empty", (bufferize.BufferizableOp,), {}))


def test_a_model_that_forgets_an_operand_is_refused():
    bufferize.model("broken.silent")(
        type("Silent", (bufferize.RetypedOp,), {"describe": lambda *_: bufferize.Effects()})
    )
    with pytest.raises(bufferize.ModelError, match="says nothing about tensor operand 0"):
        bufferize.run(UNKNOWN.replace("broken.op", "broken.silent"))


def test_the_plan_can_be_read_without_rewriting():
    module = ir.Module.parse(LIVE, context())
    before = str(module)
    (copy,) = bufferize.analyse(module).copies
    assert (copy.reason, copy.bytes, copy.definition.line, copy.write.line, copy.read.line) == ("conflict", 16, 1, 2, 3)
    assert str(module) == before


def test_it_runs_as_a_pass_and_a_refusal_fails_the_pipeline():
    with context():
        manager = PassManager("builtin.module")
        manager.add(bufferize.as_pass())
        manager.add("canonicalize")
        module = ir.Module.parse(LIVE)
        manager.run(module.operation)
        observe(str(module), [ints(4), 0, 0], [[0, 2, 3, 4], ints(4)])
        with pytest.raises(ir.MLIRError, match="has no model"):
            manager.run(ir.Module.parse(UNKNOWN).operation)


def test_callbacks_replace_allocating_freeing_and_copying():
    def copy(b, source, destination):
        b.create("device.copy", [source, destination])

    options = bufferize.Options(
        allocate=lambda b, type, sizes: b.value("device.alloc", sizes, type),
        deallocate=lambda b, buffer: b.create("device.free", [buffer]),
        copy=copy,
    )
    source = f"""func.func @f(%t: {T}, %v: i32, %i: index) -> i32 {{
      %new = tensor.insert %v into %t[%i] : {T}
      %e = tensor.extract %new[%i] : {T}
      return %e : i32 }}"""
    text = bufferize.run(source, options).text
    assert [text.count(name) for name in ("device.alloc", "device.copy", "device.free", "memref.alloc")] == [1, 1, 1, 0]


def test_locations_and_discardable_attributes_survive():
    source = f"""func.func @f(%t: {T} {{my.name = "t"}}) -> {T} {{
      %r = linalg.add {{my.tag}} ins(%t, %t : {T}, {T}) outs(%t : {T}) -> {T} loc("model.py":7:3)
      return %r : {T} }}"""
    text = bufferize.run(source).text
    assert all(piece in text for piece in ("my.tag", 'my.name = "t"', '"model.py":7:3'))


def test_models_load_from_an_entry_point(tmp_path):
    (tmp_path / "acme-1.dist-info").mkdir()
    (tmp_path / "acme-1.dist-info/METADATA").write_text("Name: acme\nVersion: 1\n")
    (tmp_path / "acme-1.dist-info/entry_points.txt").write_text("[bufferize.models]\nacme = acme_models\n")
    (tmp_path / "acme_models.py").write_text(
        "from bufferize import *\n@model('broken.op')\nclass M(RetypedOp):\n"
        " def describe(self, op): return Effects(Read(0))"
    )
    script = f"import bufferize; print(bufferize.run({UNKNOWN!r}).text)"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, text=True, capture_output=True)
    assert '"broken.op"(%arg0) : (memref<4xi32>)' in done.stdout, done.stderr


def test_a_users_model_wins_over_a_built_in_one_that_loads_on_first_use():
    script = """import bufferize
from bufferize.models.interface import lookup
@bufferize.model("vector.transfer_read")
class Own(bufferize.RetypedOp):
    def describe(self, op): return bufferize.Effects(bufferize.Read(0))
print(*(type(lookup(f"vector.transfer_{way}")[0]).__module__ for way in ("read", "write")))"""
    done = subprocess.run([sys.executable, "-c", script], text=True, capture_output=True)
    assert done.stdout == "__main__ bufferize.dialects.vector\n", done.stderr


def test_the_json_explanation_names_the_three_places():
    explain = importlib.import_module("bufferize.report.explain")
    report = json.loads(explain.as_json(bufferize.run(LIVE)))
    assert [report["copies"][0][key]["line"] for key in ("definition", "write", "read")] == [1, 2, 3]
    assert report["totals"] == {"copies": 1, "bytes": 16}
    assert report["memory"][0]["peak"] == 16


@pytest.mark.parametrize("name", ["cg_while", "mlp", "scan_kv_call", "tiled_fused_mlp", "llama_decode_dyncache"])
def test_the_weights_go_with_the_result(name):
    """Without waiting for the collector, which may not run for a long time."""
    [path] = (ROOT / "benchmarks" / "workloads").glob(f"{name}.mlir*")
    result = bufferize.run(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())
    assert result.explain()
    gc.disable()
    try:
        contexts = ir.Context._get_live_count()
        del result
        assert ir.Context._get_live_count() == contexts - 1
    finally:
        gc.enable()


ADDS = """func.func @entry(%x: tensor<8xf32>) -> tensor<8xf32> {
  %r = arith.addf %x, %x : tensor<8xf32>
  return %r : tensor<8xf32>
}"""


def test_a_single_function_is_refused_and_left_alone():
    module = ir.Module.parse(ADDS, ir.Context())
    before = str(module)
    with pytest.raises(bufferize.InputError, match="give its whole module"):
        bufferize.run(module.body.operations[0])
    assert str(module) == before


def test_compilations_that_overlap_leave_the_interpreter_as_it_was():
    limit, first, second = sys.getrecursionlimit(), tuned_interpreter(), tuned_interpreter()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert sys.getrecursionlimit() == RECURSION_LIMIT
    second.__exit__(None, None, None)
    assert (sys.getrecursionlimit(), gc.isenabled()) == (limit, True)


def test_jit_supplies_a_workspace_for_each_memory_space():
    source = """
    func.func @entry(%x: tensor<4xf32>, %i: index) -> f32 {
      %near = bufferization.alloc_tensor() copy(%x) {memory_space = 1 : i64} : tensor<4xf32>
      %sum = arith.addf %x, %x : tensor<4xf32>
      %a = tensor.extract %near[%i] : tensor<4xf32>
      %b = tensor.extract %sum[%i] : tensor<4xf32>
      %r = arith.addf %a, %b : f32
      return %r : f32
    }"""
    options = bufferize.Options(memory="workspace")
    assert bufferize.run(source, options).text.count("bufferize.workspace") == 2
    assert bufferize.jit(source, options)(np.float32([1, 2, 3, 4]), 2) == 9
