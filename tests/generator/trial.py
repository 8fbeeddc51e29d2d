"""Bufferizes one program, runs it under the checking heap, and holds it against NumPy."""

import json
import re
import traceback
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from bufferize.errors import BufferizeError
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Executable
from bufferize.runtime.lowering import new_context
from bufferize.runtime.sandbox import ChildDiedError, Sandbox
from tests.generator.configurations import Configuration, MlirRefusedError

_TIMEOUT = 30
_TRIALS_PER_CONTEXT = 500  # A context never frees its types and attributes.


@dataclass(frozen=True)
class Case:
    """All that a trial needs, so a saved case outlives changes to the generator."""

    text: str
    configuration: Configuration
    inputs: list[list]
    expected: list[list]
    read_only: list[int]

    @staticmethod
    def of(program, configuration):
        marks, count = program.entry.writable, len(program.entry.body.arguments)
        read_only = [i for i in range(count) if not marks.get(i, configuration.donates)]
        return Case(str(program), configuration, _plain(program.inputs), _plain(program.expected()), read_only)

    def save(self, path: Path):
        """Writes the program to PATH.mlir, and the rest to PATH.json."""
        fields = asdict(self)
        path.with_suffix(".mlir").write_text(fields.pop("text"))
        path.with_suffix(".json").write_text(json.dumps(fields) + "\n")

    @staticmethod
    def load(path: Path):
        fields = json.loads(path.with_suffix(".json").read_text())
        fields["configuration"] = Configuration(**fields["configuration"])
        return Case(path.with_suffix(".mlir").read_text(), **fields)


def _plain(runs):
    return [[np.asarray(value).tolist() for value in run] for run in runs]


@dataclass(frozen=True)
class Verdict:
    kind: str  # The same for failures that probably share a cause.
    detail: str = ""

    @property
    def failed(self):
        return self not in (PASSED, DECLINED)

    def report(self, case):
        return f"{self.kind}\n{case.configuration}\n{case.text}\n{self.detail}"


PASSED = Verdict("passed")
DECLINED = Verdict("declined, as it may be")


class Judge:
    """Runs trials in a child process, since a wrong program may crash or hang."""

    def __init__(self):
        self._sandbox = Sandbox(_Trials)

    def __call__(self, case):
        try:
            return self._sandbox.call("run", case, timeout=_TIMEOUT)
        except ChildDiedError as error:
            return Verdict(f"{error} with {case.configuration.name}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._sandbox.close()


class _Trials:
    def __init__(self):
        self._count = 0
        self._context = None

    def run(self, case):
        if self._count % _TRIALS_PER_CONTEXT == 0:
            self._context = new_context()
        self._count += 1
        configuration = case.configuration
        try:
            output = configuration.bufferized(case.text)
            if configuration.name == "twice" and (again := configuration.bufferized(output)) != output:
                return Verdict("a second run changes the output", f"{output}\nbecomes\n{again}")
        except MlirRefusedError:
            return DECLINED
        except BufferizeError as error:
            if configuration.options.get("memory") == "workspace" and "workspace" in str(error):
                return DECLINED
            return Verdict(f"refused: {_gist(error)}", str(error))
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            return Verdict(
                f"{type(error).__name__} in {Path(frame.filename).stem}.{frame.name}", traceback.format_exc()
            )
        try:
            kind, detail = _execute(
                case, Executable(output, "entry", checked=True, traffic=False, context=self._context)
            )
        except (NotRunnableError, ProgramAssertionError) as error:
            kind, detail = f"cannot run: {_gist(error)}", str(error)
        return Verdict(kind, f"{detail}\n{output}") if kind else PASSED


def _execute(case, executable):
    """The kind and the detail of the first thing that is wrong, or two empty strings."""
    for inputs, expected in zip(case.inputs, case.expected, strict=True):
        seen = executable.observe(*inputs, owned=case.configuration.frees)
        found, on = [np.asarray(result).tolist() for result in seen.results], f"on {inputs}"
        if found != expected:
            return f"wrong result with {case.configuration.name}", f"{on}\nexpected {expected}\nbut got  {found}"
        if seen.faults:
            return (
                f"{seen.faults[0].partition(':')[0]} with {case.configuration.name}",
                f"{on}: {'; '.join(seen.faults)}",
            )
        if changed := [i for i in case.read_only if seen.arguments[i].tolist() != inputs[i]]:
            return f"changed input with {case.configuration.name}", f"{on}: arguments {changed}"
        # The program's own allocations are its own business.
        if case.configuration.name == "workspace" and seen.allocations and "memref.alloc" not in case.text:
            return "allocates despite a workspace", f"{on}: {seen.allocations} allocations"
    return "", ""


def _gist(error):
    """A message without its place, its types and its numbers."""
    message = str(error).splitlines()[0].rpartition("error: ")[2]
    return re.sub(r"\d+", "N", re.sub(r"(memref|tensor|vector)<.*>", "TYPE", message))[:100]
