"""Both commands as processes: files as they come, refusals, and `mlir-opt`'s spelling."""

import os
import pty
import re
import signal
import subprocess
import time

import pytest

import bufferize
from benchmarks import shapes
from bufferize.cli.opt import transform
from tests.support import ENVIRONMENT, ints, observe, shell

T = "tensor<4xi32>"
UPDATE = f"""func.func @entry(%t: {T}, %v: i32, %i: index) -> ({T}, i32) {{
  %new = tensor.insert %v into %t[%i] : {T}
  %old = tensor.extract %t[%i] : {T}
  return %new, %old : {T}, i32
}}
"""
SWAP = f"""func.func @entry(%a: {T}, %b: {T}, %n: index) -> {T} {{
  %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b) -> ({T}, {T}) {{
    scf.yield %y, %x : {T}, {T}
  }}
  return %r#0 : {T}
}}"""
BOUNDARIES = "--one-shot-bufferize=bufferize-function-boundaries"


@pytest.mark.parametrize(
    "saved",
    [UPDATE, UPDATE.replace("\n", "\r\n"), "\ufeff" + UPDATE, "// déjà {{ (\n" + UPDATE],
    ids=["plain", "crlf", "bom", "comment"],
)
def test_a_file_as_users_save_it_gives_the_same_output(tmp_path, saved):
    (tmp_path / "my modèle.mlir").write_bytes(saved.encode())
    expected = bufferize.run(UPDATE).text.encode()
    assert shell("bufferize 'my modèle.mlir'", tmp_path).stdout == expected
    assert shell("bufferize -", tmp_path, saved.encode()).stdout == expected


def test_bytecode_in_and_output_onto_the_input(tmp_path):
    done = shell("bufferize-opt --emit-bytecode -o m && chmod 640 m && bufferize m -o m", tmp_path, UPDATE.encode())
    assert done.returncode == 0, done.stderr
    observe((tmp_path / "m").read_text(), [ints(4), 0, 0], [[0, 2, 3, 4], 1])
    assert [(p.name, p.stat().st_mode & 0o777) for p in tmp_path.iterdir()] == [("m", 0o640)]


def test_a_pipe_is_written_and_not_replaced(tmp_path):
    done = shell("mkfifo out; cat out & bufferize --example -o out; wait; test -p out", tmp_path)
    assert done.returncode == 0
    assert b"memref.subview" in done.stdout


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (UPDATE.replace("into", "onto").encode(), r"in\.mlir:2:\d+: error: "),
        (UPDATE.encode("utf-16"), "neither UTF-8 text nor MLIR bytecode"),
        (b"func.func @f(%c: i1) {" + b"scf.if %c {" * 1500 + b"}" * 1500 + b"return }", "nested more than 1,000"),
        (b'"a.b"() {x = ' + b"[" * 50_000 + b"]" * 50_000 + b"} : () -> ()", "nested more than 1,000"),
        (
            b'func.func @f(%t: tensor<1xf32>) { %r = "stablehlo.abs"(%t) : (tensor<1xf32>) -> tensor<1xf32> return }',
            "legalize-to-linalg",
        ),
        (
            b"func.func @f(%t: tensor<1xf32>) { %r = tosa.abs %t : (tensor<1xf32>) -> tensor<1xf32> return }",
            "tosa-to-linalg",
        ),
        (b"func.func @f() { %r = torch.constant.none return }", "linalg-on-tensors"),
        (
            b"func.func private @f(tensor<8xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>)",
            "sparsifier",
        ),
    ],
    ids=["syntax", "utf-16", "regions", "arrays", "stablehlo", "tosa", "torch", "sparse"],
)
def test_a_refusal_names_the_cause_and_keeps_the_old_output(tmp_path, source, message):
    (tmp_path / "in.mlir").write_bytes(source)
    (tmp_path / "out").write_text("kept")
    done = shell("bufferize in.mlir -o out", tmp_path)
    assert (done.returncode, (tmp_path / "out").read_text()) == (1, "kept")
    assert re.search(message, done.stderr.decode())
    assert b"Traceback" not in done.stderr


def test_nesting_up_to_the_limit_is_accepted():
    body = f"%v = tensor.extract %t[%i] : {T}  vector.print %v : i32"
    source = f"func.func @f(%c: i1, %t: {T}, %i: index) {{" + "scf.if %c {" * 1000 + body + "}" * 1000 + " return }"
    assert "memref.load" in bufferize.run(source).text


def test_a_closed_pipe_is_quiet(tmp_path):
    (tmp_path / "big.mlir").write_text(shapes.generate("element_updates", 4000))
    assert shell("bufferize big.mlir | head -c 6", tmp_path).stderr == b""


def test_long_work_shows_progress_on_a_terminal_and_ctrl_c_is_quiet(tmp_path):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        ["bufferize", "-", "-o", "out"],
        cwd=tmp_path,
        env=ENVIRONMENT,
        stdin=subprocess.PIPE,
        stderr=theirs,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it as ignored
    )
    assert b"bufferize: parsing" in os.read(ours, 200)  # its input never ends
    time.sleep(0.1)
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 130
    assert not list(tmp_path.iterdir())


def test_require_destination_passing_names_the_yield():
    with pytest.raises(bufferize.ConstraintError, match="require-destination-passing") as caught:
        bufferize.run(SWAP, bufferize.Options(require_destination_passing=True))
    assert caught.value.location.line == 3


def test_the_spellings_of_a_pass_agree():
    expected = transform(UPDATE, [BOUNDARIES, "--canonicalize"])
    assert "strided<[?], offset: ?>" in expected
    assert transform(UPDATE, [BOUNDARIES[1:] + "=true", "-canonicalize"]) == expected
    ours = "one-shot-bufferize{bufferize-function-boundaries=1 analysis-heuristic=top-down}"
    pipeline = f"builtin.module({ours}, func.func(canonicalize))"
    assert transform(UPDATE, ["--pass-pipeline", pipeline]) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([BOUNDARIES], "allow-return-allocs-from-loops"),
        (["--one-shot-bufferize=magic"], "no option 'magic'"),
        (["--one-shot-bufferize=print-conflicts"], "requires 'test-analysis-only'"),
        (["--one-shot-bufferize=must-infer-memory-space copy-before-write=maybe"], "cannot be 'maybe'"),
        (["--no-such-pass"], "cannot run --no-such-pass"),
    ],
)
def test_opt_refusals(arguments, message):
    with pytest.raises(bufferize.BufferizeError, match=message):
        transform(SWAP, arguments)


def test_annotations():
    text = transform(UPDATE, [f"{BOUNDARIES} test-analysis-only print-conflicts dump-alias-sets"])
    wanted = [
        '["none", "false", "none"]',
        "C_0[CONFL-WRITE: 1]",
        "C_0[READ: 0]",
        "C_0[DEF: bbArg 0]",
        'access = "read"',
        '[["%inserted"]]',
    ]
    assert [piece for piece in wanted if piece not in text] == []


def test_split_input_and_expected_errors():
    expecting = SWAP.replace("    scf.yield", "    // expected-error @+1 {{not equivalent}}\n    scf.yield")
    flags = [BOUNDARIES, "--split-input-file", "--verify-diagnostics"]
    assert transform(f"{UPDATE}// -----\n{expecting}", flags).count("// -----") == 1
    with pytest.raises(bufferize.InputError, match=r":9:5: error: unexpected error"):
        transform(f"{UPDATE}// -----\n{SWAP}", flags)


def test_eliminating_empty_tensors_alone_stays_on_tensors():
    source = f"""func.func @entry(%t: {T}, %v: i32) -> {T} {{
      %e = tensor.empty() : tensor<2xi32>
      %f = linalg.fill ins(%v : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
      %r = tensor.insert_slice %f into %t[1] [2] [1] : tensor<2xi32> into {T}
      return %r : {T} }}"""
    text = transform(source, ["--eliminate-empty-tensors"])
    assert "tensor.extract_slice" in text
    assert "tensor.empty" not in text
    observe(bufferize.run(text).text, [ints(4), 0], [[1, 0, 0, 4]])


def test_freeing_alone_follows_mlirs_abi():
    memref = "memref<4xi32>"
    source = f"""func.func @entry(%m: {memref}, %c: i1) -> {memref} {{
      %new = memref.alloc() : {memref}
      memref.copy %m, %new : {memref} to {memref}
      %r = arith.select %c, %m, %new : {memref}
      return %r : {memref} }}"""
    text = transform(source, ["--buffer-deallocation-pipeline"])
    assert [observe(text, [ints(4), c], [ints(4)]).allocations for c in (True, False)] == [2, 1]


def test_a_report_and_an_output_in_one_folder(tmp_path):
    assert shell("bufferize --example -o out.mlir --report out.html", tmp_path).returncode == 0
    assert (tmp_path / "out.mlir").read_text().startswith("module")
    assert (tmp_path / "out.html").read_text().startswith("<!doctype html>")
