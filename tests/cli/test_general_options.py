"""`bufferize-opt` on real command lines: general options, the pass `--bufferize`, schedules and unranked casts."""

import re
import shutil
import subprocess

import pytest

from bufferize import BufferizeError
from bufferize.cli.general_options import CommandLine, refuse_if_llvms
from bufferize.cli.opt import transform
from tests.support import floats, run, shell

T = "tensor<4xf32>"
ONE_SHOT = "--one-shot-bufferize=bufferize-function-boundaries"
UPDATE = f"""func.func @f(%t: {T}, %v: f32, %i: index) -> ({T}, f32) {{
  %new = tensor.insert %v into %t[%i] : {T}
  %old = tensor.extract %t[%i] : {T}
  return %new, %old : {T}, f32
}}"""
SCHEDULE = """module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.consumed}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %f "before" : !transform.any_op
    %parent = transform.get_parent_op %f : (!transform.any_op) -> !transform.any_op
    %m = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} TARGET
      {bufferize_function_boundaries = true, memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
    transform.annotate %m "test.after" : !transform.any_op
    transform.yield
  }
}"""


@pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")
def test_each_option_of_mlir_opt_is_taken_or_refused_by_name():
    text = subprocess.run(["mlir-opt-22", "--help-hidden"], capture_output=True, text=True, check=True).stdout
    names, unknown = set(re.findall(r"(?m)^  --?([^\s=\[<]+)", text)), []
    for name in names:
        try:
            if CommandLine([f"--{name}", "1"]).passes:
                refuse_if_llvms(name)
                unknown.append(name)
        except BufferizeError as error:
            assert name in str(error) or name in ("p", "pass-pipeline")
    assert "mlir-timing" in names
    assert unknown == []


def test_files_truths_and_numbers(tmp_path):
    (tmp_path / "words").write_text(f"'{ONE_SHOT[1:]} buffer-alignment=0x20'\n-mlir-print-op-generic=false")
    assert transform(UPDATE, [f"@{tmp_path}/words"]) == transform(UPDATE, [f"{ONE_SHOT} buffer-alignment=32"])


def test_dumps_round_our_pass(capfd):
    transform(UPDATE, [ONE_SHOT, "--mlir-print-ir-before-all", "--mlir-print-ir-after=one-shot-bufferize"])
    before, after = capfd.readouterr().err.split("IR Dump After OneShotBufferizePass (one-shot-bufferize)")
    assert "tensor.insert" in before
    assert "memref.store" in after


def test_the_pass_is_the_command(tmp_path):
    command = shell("bufferize - --donate --memory=arena --explain -o -", tmp_path, UPDATE.encode())
    as_pass = shell(
        "bufferize-opt -p 'builtin.module(bufferize{donate memory=arena explain})'", tmp_path, UPDATE.encode()
    )
    assert b"memref.store" in command.stdout
    assert (as_pass.stdout, as_pass.stderr) == (command.stdout, command.stderr)


@pytest.mark.parametrize("is_preloaded", [False, True])
@pytest.mark.parametrize("target", ["%root", "%parent"])
def test_whose_bufferizer_a_schedule_runs(target, is_preloaded, tmp_path, capfd, monkeypatch):
    from bufferize.pipeline import Pipeline

    runs, ours = [], Pipeline.bufferize
    monkeypatch.setattr(Pipeline, "bufferize", lambda self: runs.append(1) or ours(self))
    (library := tmp_path / "library.mlir").write_text(schedule := SCHEDULE.replace("TARGET", target))
    preload = [f"--transform-preload-library=transform-library-paths={library}"] * is_preloaded
    text = transform(UPDATE + ("" if is_preloaded else schedule), [*preload, "--transform-interpreter"])
    assert "linalg.copy ins" in text
    assert all(re.search(rf"attributes \{{.*{mark}", text) for mark in ("before", "after"))
    assert bool(runs) == (target == "%root") == ("MLIR's bufferizer runs" not in capfd.readouterr().err)


def test_an_unranked_cast_is_copied_with_its_rank():
    source = f"""func.func @entry(%t: {T}) -> {T} {{
      %u = tensor.cast %t : {T} to tensor<*xf32>
      %r = call @g(%u) : (tensor<*xf32>) -> {T}
      return %r : {T} }}
    func.func private @g(%u: tensor<*xf32>) -> {T} {{
      %t = tensor.cast %u : tensor<*xf32> to {T}
      %i = arith.constant 0 : index
      %v = arith.constant 9.0 : f32
      %r = tensor.insert %v into %t[%i] : {T}
      return %r : {T} }}"""
    run(source, [floats(4)], [[9, 2, 3, 4]])
    text = transform(
        source.replace(f"@entry(%t: {T}", f"@entry(%t: {T} {{bufferization.writable = false}}"), [ONE_SHOT]
    )
    assert "memref.copy" in text
    assert not re.search("scf.for|memref.dealloc", text)
