"""Compiles a program, runs it under the checking heap, and holds it to the contract."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

import bufferize
from bufferize.runtime.executable import Executable

ROOT = Path(__file__).parent.parent
ENVIRONMENT = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def ints(*shape, start=1):
    return np.arange(start, start + int(np.prod(shape)), dtype=np.int32).reshape(shape)


def floats(*shape, start=1):
    return ints(*shape, start=start).astype(np.float32)


def observe(text, arguments, expected, definitions=""):
    """Run bufferized text, and fail on a wrong value, a leak, a bad free or a changed input."""
    seen = Executable(text, "entry", checked=True, definitions=definitions).observe(*arguments)
    assert not seen.faults
    assert not seen.changed_arguments
    for found, wanted in zip(seen.results, expected, strict=True):
        np.testing.assert_allclose(found, wanted, rtol=1e-5)
    return seen


def run(source, arguments, expected, definitions="", **options):
    text = bufferize.run(source, bufferize.Options(**options)).text
    assert "tensor<" not in text
    return observe(text, arguments, expected, definitions)


def shell(command, folder, stdin=b""):
    return subprocess.run(["bash", "-ec", command], cwd=folder, env=ENVIRONMENT, input=stdin, capture_output=True)
