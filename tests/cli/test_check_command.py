"""The statuses and options of `--check`."""

import threading

import numpy as np
import pytest

from bufferize.cli import progress
from tests.support import shell

EXTERNAL = b"func.func private @g()\n func.func @f() { func.call @g() : () -> ()\n return }"
BRANCH = b"""func.func @f(%c: i1, %x: f32) -> f32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  return %x : f32
^no:
  return %x : f32 }"""


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (EXTERNAL, b"cannot check @f: it calls @g"),
        (b"", b"nothing to check"),
        (b"func.func @f() { cf.br ^again\n ^again: cf.br ^again }", b"did not finish in 0.5 s"),
    ],
    ids=["external", "empty", "endless"],
)
def test_a_check_that_ran_nothing_fails(tmp_path, source, message):
    done = shell("bufferize - --check --timeout 0.5 -o out", tmp_path, source)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert message in done.stderr


def test_an_input_file(tmp_path):
    np.savez(tmp_path / "in.npz", True, 2.0)
    done = shell("bufferize - --check --input in.npz --timeout inf", tmp_path, BRANCH)
    assert (done.returncode, done.stdout) == (0, b"checked @f on 1 input\n<stdin>:6:3: note: func.return never ran\n")


@pytest.mark.parametrize(("options", "message"), [("--input x", b"need --check"), ("--timeout nan", b"positive")])
def test_wrong_options(tmp_path, options, message):
    assert message in shell(f"bufferize --example {options}", tmp_path).stderr


def test_a_long_check_is_logged_without_a_terminal(monkeypatch):
    lines, logged = [], threading.Event()
    monkeypatch.setattr(progress, "LOG_SECONDS", 0.001)
    monkeypatch.setattr(progress, "mention", lambda line: (lines.append(line), logged.set()))
    monkeypatch.setattr("sys.stderr.isatty", lambda: False)
    shown = progress.Progress(logs=True)
    shown("checking @f")
    with shown:
        assert logged.wait(60)
    assert lines[0].startswith("bufferize: checking @f (")
