"""Compiles a program in each way that a user can, and runs it in the most hostile way that its meaning allows."""

import numpy as np
import pytest

import bufferize
from bufferize.runtime.executable import Executable
from bufferize.runtime.lowering import new_context
from tests.generator.harness import harnessed
from tests.generator.harness.instances import ORDERS
from tests.generator.harness.wrapper import WRAPPER
from tests.support import ROOT, shell

ONE_SHOT = "--one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map'"
FREE = "--buffer-deallocation-pipeline"

every_mode = pytest.mark.parametrize(
    "options", [{}, {"donate": True}, {"memory": "arena"}], ids=["default", "donate", "arena"]
)

_PRELUDE = "".join(f"!t{n} = tensor<{n}xi32>\n!m{n} = memref<{n}xi32>\n" for n in (2, 4, 6, 8))
_CONSTANTS = " ".join(f"%c{n} = arith.constant {n} : index" for n in range(5)) + " %mark = arith.constant 99 : i32"


def program(text):
    """Defines the types `!t4` and `!m4` and their like. `CONSTANTS` stands for `%c0` to `%c4`, and `%mark`, 99."""
    return _PRELUDE + text.replace("CONSTANTS", _CONSTANTS)


def compiled(text, **options):
    return bufferize.run(program(text), bufferize.Options(**options)).text


def through_opt(text, passes):
    done = shell(f"bufferize-opt - {passes}", ROOT, program(text).encode())
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return done.stdout.decode()


def gives(output, arguments, expected, owned=True):
    """Tasks run as late as they may, parallel instances in several orders, and released stack is poisoned."""
    context = new_context()
    executable = Executable(harnessed(output, len(arguments), [], context), WRAPPER, checked=True, context=context)
    for order in ORDERS if "scf.forall" in output else ORDERS[:1]:
        seen = executable.observe(*arguments, order, owned=owned)
        assert [np.asarray(result).tolist() for result in seen.results] == expected
        assert not seen.faults
        assert not (owned and seen.changed_arguments)
    return seen
