"""Whatever goes wrong, a command ends with one line, and leaves nothing behind."""

import os
import re
import signal
import subprocess
import sys

import pytest

import bufferize
from bufferize.cli.opt import transform
from tests.support import shell

SOURCE = b"func.func @f() { return }"
COMMANDS = pytest.mark.parametrize("command", ["bufferize", "bufferize-opt"])


def failure(command, folder):
    done = shell(command, folder, SOURCE)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == 1
    return line


@COMMANDS
@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("- <&-", "<stdin>: error: cannot read the file: Bad file descriptor"),
        ("- >&-", "<stdout>: error: cannot write the file: Bad file descriptor"),
        ("- >/dev/full", "<stdout>: error: cannot write the file: No space left on device"),
        ("--help >/dev/full", "<stdout>: error: cannot write the file: No space left on device"),
        ("- -o loop", "loop: error: cannot write the file: Too many levels of symbolic links"),
        ("- -o absent/", "absent/: error: cannot write the file: Is a directory"),
    ],
)
def test_streams_that_cannot_be_used(tmp_path, command, rest, message):
    (tmp_path / "loop").symlink_to("loop")
    assert failure(f"{command} {rest}", tmp_path) == message


@pytest.mark.parametrize("option", ["--explain", "--check"])
def test_findings_that_do_not_fit_the_disk(tmp_path, option):
    assert "No space left" in failure(f"bufferize - {option} >/dev/full", tmp_path)


@COMMANDS
def test_streams_that_are_not_needed_may_be_closed(tmp_path, command):
    (tmp_path / "in").write_bytes(SOURCE)
    assert shell(f"{command} in -o out <&- >&- 2>&-", tmp_path).returncode == 0
    assert "func.func @f" in (tmp_path / "out").read_text()
    for errors in ("2>&-", "2>/dev/full"):
        done = shell(f"{command} missing {errors}", tmp_path)
        assert (done.returncode, done.stdout) == (1, b"")


def plug_into_the_printer(folder, statement):
    """The printer runs while the temporary files exist."""
    lines = ["import signal", "from bufferize.ir import printing", f"def write(*a, **k): {statement}"]
    (folder / "plug.py").write_text("\n".join([*lines, "printing.write = write"]))


@COMMANDS
@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("raise ValueError('two\\nlines')", r"error: internal error at .*plug.py:3: ValueError: two lines"),
        ("raise MemoryError", "error: out of memory"),
        ("raise RecursionError", "error: out of stack.*"),
    ],
)
def test_an_unexpected_exception(tmp_path, command, statement, message):
    plug_into_the_printer(tmp_path, statement)
    assert re.fullmatch(message, failure(f"{command} - --plugin plug.py -o out", tmp_path))
    assert os.listdir(tmp_path) == ["plug.py"]


@pytest.mark.parametrize("command", ["bufferize --report report", "bufferize-opt"])
def test_sigterm_leaves_no_temporary_file(tmp_path, command):
    plug_into_the_printer(tmp_path, "signal.raise_signal(signal.SIGTERM)")
    done = shell(f"exec {command} - --plugin plug.py -o out", tmp_path, SOURCE)
    assert (done.returncode, done.stderr, os.listdir(tmp_path)) == (-signal.SIGTERM, b"", ["plug.py"])


def test_a_busy_sandbox_ends_with_its_parent(tmp_path):
    os.mkfifo(tmp_path / "alive")
    busy = "import time; alive = open('alive', 'w'); time.sleep(600)"
    script = f"""from bufferize.runtime.sandbox import Sandbox
Sandbox(exec, {busy!r}, {{}}).call('any', timeout=600)"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path) as parent, open(tmp_path / "alive") as alive:
        parent.terminate()
        assert alive.read() == ""  # It ends when the child does.


@pytest.mark.parametrize(
    "option", ["function-boundary-type-conversion=Identity-Layout-Map", "buffer-alignment=" + "9" * 5000], ids=len
)
def test_a_misspelled_value(option):
    with pytest.raises(bufferize.InputError, match=r"cannot be '.*'; it takes "):
        transform("", [f"--one-shot-bufferize={option}"])


def test_a_broken_expectation():
    with pytest.raises(bufferize.InputError, match=":1:1: error: invalid regular expression"):
        transform("// expected-error-re {{a {{(}} b}}", ["--verify-diagnostics"])


def test_a_name_that_is_not_utf8(tmp_path):
    done = shell("bufferize -", tmp_path, rb'func.func @"\FF"() { return }')
    assert (done.returncode, b"name is not UTF-8" in done.stderr) == (1, True)
