"""Bufferizes one program, runs it under the checking heap, and holds it against NumPy."""

import json
import re
import traceback
import warnings
from dataclasses import asdict, dataclass, field
from itertools import cycle, repeat
from pathlib import Path
from unittest.mock import patch

import numpy as np

from bufferize.errors import BufferizeError
from bufferize.ir import host
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Executable
from bufferize.runtime.lowering import new_context
from bufferize.runtime.sandbox import ChildDiedError, Sandbox
from tests.generator.configurations import Configuration, MlirRefusedError
from tests.generator.harness import harnessed
from tests.generator.harness.instances import ORDERS
from tests.generator.harness.wrapper import WRAPPER
from tests.generator.value_types import Buffer

_TIMEOUT = 30
_TRIALS_PER_CONTEXT = 500  # A context never frees its types and attributes.
# The documented limits of a workspace: the words of each refusal, and what a program must hold to deserve it.
_WORKSPACE_LIMITS = {
    "only known at run time": r"tensor<[\dx]*[?*]",
    "depends on data": r"tensor<[\dx]*[?*]",
    "needs a bound": r"tensor<[\dx]*[?*]",
    "nothing in the program bounds": r"tensor<[\dx]*[?*]",
    "it is returned": r"-> .*tensor<[\dx]*[?*]",  # a result whose size is no formula in the arguments
    "recursive": r"@recursive",
    "parallel instance": r"scf\.forall|async\.execute|tensor\.(generate|pad)|linalg\.generic",
    "one trip of a loop": r"(scf|affine)\.for |scf\.while|custom\.repeat|\^top|\^turn",
}


@dataclass(frozen=True)
class Case:
    """All that a trial needs, so a saved case outlives changes to the generator."""

    text: str
    configuration: Configuration
    inputs: list[list]
    expected: list[list]
    read_only: list[int]
    # What each run leaves in these memref arguments, and then in these globals.
    buffers: list[int] = field(default_factory=list)
    globals: list[str] = field(default_factory=list)
    memory: list[list] = field(default_factory=list)
    weighs_donation: bool = False  # Whether it must copy no more bytes than it does with the default options.

    @staticmethod
    def of(program, configuration):
        text, outcomes, read_only, buffers = str(program), program.expected(), [], []
        for position, argument in enumerate(program.entry.body.arguments):
            if isinstance(argument.type, Buffer):
                if argument not in program.unspecified:
                    buffers.append(position)
            elif not program.entry.writable.get(position, configuration.donates):
                read_only.append(position)
        shown = re.findall(r"\.global [^@]*@(\w+)", text)
        results = _plain(outcome.results for outcome in outcomes)
        memory = _plain([*(o.arguments[i] for i in buffers), *(o.globals[name] for name in shown)] for o in outcomes)
        return Case(text, configuration, _plain(program.inputs), results, read_only, buffers, shown, memory)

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
        self._sandbox = Sandbox(Trials)

    def __call__(self, case):
        try:
            return self._sandbox.call("run", case, timeout=_TIMEOUT)
        except ChildDiedError as error:
            return Verdict(f"{error} with {case.configuration.name}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._sandbox.close()


class Trials:
    """What runs in a judge's child process."""

    def __init__(self):
        self._count = 0
        self._context = None

    def run(self, case):
        if self._count % _TRIALS_PER_CONTEXT == 0:
            self._context = new_context()
        self._count += 1
        # Making a context and loading its dialects would take a fifth of the trial.
        with (
            patch.object(host, "new_context", lambda *_: self._context),
            warnings.catch_warnings(record=True) as caught,
        ):
            warnings.simplefilter("always")
            output = _compile(case)
        if caught:
            warned = "\n".join(str(warning.message) for warning in caught)
            return Verdict(f"rejected by the verifier: {_gist(warned.rpartition('be right: ')[2])}", warned)
        if isinstance(output, Verdict):
            return output
        try:
            kind, detail = _execute(case, executable := self._load(case, output))
            if not kind and case.weighs_donation:
                kind, detail = self._weigh_donation(case, executable)
        except (NotRunnableError, ProgramAssertionError) as error:
            kind, detail = f"cannot run: {_gist(error)}", str(error)
        return Verdict(kind, f"{detail}\n{output}") if kind else PASSED

    def _load(self, case, output):
        runnable = harnessed(output, len(case.inputs[0]), case.globals, self._context)
        return Executable(runnable, WRAPPER, checked=True, traffic=case.weighs_donation, context=self._context)

    def _weigh_donation(self, case, donated):
        """Permission to overwrite the arguments must not cost a copy."""
        with patch.object(host, "new_context", lambda *_: self._context):
            plain = Configuration("default").bufferized(case.text)
        ours, theirs = (
            sum(seen.copied for seen in _observations(case, each)) for each in (donated, self._load(case, plain))
        )
        if ours > theirs:
            return "copies more with donation", f"{ours} bytes, against {theirs} in\n{plain}"
        return "", ""


def _compile(case):
    """The bufferized text, or the verdict if there is none to run."""
    configuration = case.configuration
    try:
        output = configuration.bufferized(case.text)
        if configuration.name == "twice" and (again := configuration.bufferized(output)) != output:
            return Verdict("a second run changes the output", f"{output}\nbecomes\n{again}")
    except MlirRefusedError:
        return DECLINED
    except BufferizeError as error:
        return DECLINED if _is_workspace_limit(case, str(error)) else Verdict(f"refused: {_gist(error)}", str(error))
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return Verdict(f"{type(error).__name__} in {Path(frame.filename).stem}.{frame.name}", traceback.format_exc())
    return output


def _is_workspace_limit(case, refusal):
    if case.configuration.options.get("memory") != "workspace" or "cannot go in the workspace" not in refusal:
        return False
    return any(words in refusal and re.search(cause, case.text) for words, cause in _WORKSPACE_LIMITS.items())


def _observations(case, executable):
    for inputs, memory, order in zip(case.inputs, case.memory or repeat([]), cycle(ORDERS)):
        probes = [np.zeros_like(value, np.int32) for value in memory[len(case.buffers) :]]
        yield executable.observe(*inputs, order, *probes, owned=case.configuration.frees)


def _execute(case, executable):
    """The kind and the detail of the first thing that is wrong, or two empty strings."""
    name = case.configuration.name
    runs = zip(case.inputs, case.expected, case.memory or repeat([]), _observations(case, executable), strict=False)
    for inputs, expected, memory, seen in runs:
        left = [*(seen.arguments[i] for i in case.buffers), *seen.arguments[len(inputs) + 1 :]]
        (results, contents), on = _plain([seen.results, left]), f"on {inputs}"
        if results != expected:
            return f"wrong result with {name}", f"{on}\nexpected {expected}\nbut got  {results}"
        if contents != memory:
            where = f"in arguments {case.buffers} and globals {case.globals}"
            return f"wrong memory with {name}", f"{on}, {where}\nexpected {memory}\nbut got  {contents}"
        if seen.faults:
            return f"{seen.faults[0].partition(':')[0]} with {name}", f"{on}: {'; '.join(seen.faults)}"
        if changed := [i for i in case.read_only if seen.arguments[i].tolist() != inputs[i]]:
            return f"changed input with {name}", f"{on}: arguments {changed}"
        # The program's own allocations are its own business.
        if name == "workspace" and seen.allocations and "memref.alloc(" not in case.text:
            return "allocates despite a workspace", f"{on}: {seen.allocations} allocations"
    return "", ""


def _gist(error):
    """A message without its place, its types and its numbers."""
    message = str(error).splitlines()[0].rpartition("error: ")[2]
    return re.sub(r"\d+", "N", re.sub(r"(memref|tensor|vector)<.*>", "TYPE", message))[:100]
