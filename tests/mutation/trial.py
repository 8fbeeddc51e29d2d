"""Tries mutants of the compiler on one program."""

import warnings
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from bufferize.errors import BufferizeError, ModelError, VerificationError, VerificationWarning
from bufferize.ir import host
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Executable
from bufferize.runtime.lowering import new_context
from bufferize.runtime.sandbox import ChildDiedError, Sandbox
from tests.generator.configurations import configure
from tests.generator.harness import harnessed
from tests.generator.harness.wrapper import WRAPPER
from tests.generator.trial import _execute
from tests.mutation.guards import GUARDS
from tests.mutation.switches import BrokenStandIn

WITNESSES = Path(__file__).parent / "witnesses"
# Those that optimise, in one run of the compiler.
CONFIGURATIONS = ["default", "donate", "arena", "out-params", "opt-deallocation", "workspace", "arena", "disable"]
_TIMEOUT = 20
_CALLS_PER_CONTEXT = 2000  # A context never frees its types and attributes.


class Fate(Enum):
    """What becomes of a mutant on one program, the least telling first."""

    SAME = "the output is the same"
    HARMLESS = "the output differs, runs right and is accepted"
    STOPPED = "the compiler fails, so there is no output"
    DOUBTED = "the verifier rejects the output, though no run shows it wrong"
    CAUGHT = "the output runs wrong, and the verifier rejects it"
    ESCAPED = "the output runs wrong, and the verifier accepts it"


NOTICED = (Fate.STOPPED, Fate.DOUBTED, Fate.CAUGHT)


class Outcome(NamedTuple):
    fate: Fate
    detail: str = ""


class Output(NamedTuple):
    text: str | None
    error: str = ""
    is_refusal: bool = False


def generated(number, seed=0, size=8):
    """The same program and configuration for the same seed and number."""
    random = Random(f"mutation/{seed}/{number}")
    configuration = configure(CONFIGURATIONS[number % len(CONFIGURATIONS)], random)
    return configuration.generate(random, size=size), configuration


class Lab:
    """Compiles in one child process and runs in another, so that a wrong program cannot damage the compiler."""

    def __init__(self):
        self._compiler, self._runner = Sandbox(Worker), Sandbox(Worker)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._compiler.close()
        self._runner.close()

    def try_mutants(self, case, names):
        """The outcome for each of the guards."""
        usual, reached = self._ask_compiler("survey", case, names)
        outcomes, faults = dict.fromkeys(names, Outcome(Fate.SAME)), {}
        for name in reached:
            output = self.compile(case, name)
            if output.text == usual.text:
                continue
            if output.text is None:
                outcomes[name] = Outcome(Fate.STOPPED, output.error)
                continue
            if output.text not in faults:  # several mutants often give one output
                faults[output.text] = self.fault(case, output.text)
            outcomes[name] = self._judge(case, name, output.text, faults[output.text])
        return outcomes

    def _judge(self, case, name, text, fault):
        rejection = self.compile(case, name, verify=True).error
        if rejection and not rejection.startswith((VerificationWarning.__name__, VerificationError.__name__)):
            return Outcome(Fate.STOPPED, rejection)
        if fault and not rejection:
            self._runner.close()  # an earlier program may have damaged it
            fault = self.fault(case, text)
        if rejection:
            return Outcome(Fate.CAUGHT if fault else Fate.DOUBTED, f"{fault}\n{rejection}".strip())
        return Outcome(Fate.ESCAPED, f"{fault}\n{text}") if fault else Outcome(Fate.HARMLESS)

    def compile(self, case, name=None, verify=False):
        """With that guard off, if one is named."""
        try:
            return self._ask_compiler("compile", case, name, verify)
        except ChildDiedError as error:
            return Output(None, f"the compiler {error}")

    def _ask_compiler(self, *request):
        try:
            return self._compiler.call(*request, timeout=_TIMEOUT)
        except ChildDiedError:  # an earlier mutant may have damaged it, so only a fresh one's crash counts
            return self._compiler.call(*request, timeout=_TIMEOUT)

    def fault(self, case, text):
        """What goes wrong when an output runs, or an empty string."""
        try:
            return self._runner.call("fault", case, text, timeout=_TIMEOUT)
        except ChildDiedError as error:
            return str(error)


class Worker:
    """What runs in a lab's child processes."""

    def __init__(self):
        self._calls, self._context = 0, None

    @contextmanager
    def _shared_context(self):
        if self._calls % _CALLS_PER_CONTEXT == 0:
            self._context = new_context()
        self._calls += 1
        with patch.object(host, "new_context", lambda *_: self._context):
            yield self._context

    def survey(self, case, names):
        """The usual output, and the guards that had a say in it. No other mutant needs to be compiled."""
        reached = set()
        with ExitStack() as stack:
            for name in names:
                stack.enter_context(GUARDS[name].watched(partial(reached.add, name)))
            output = self.compile(case, None, verify=False)
        if output.text is None and not output.is_refusal:
            raise RuntimeError(f"with every guard on, {output.error}\n{case.text}")
        return output, [name for name in names if name in reached or output.is_refusal]

    def compile(self, case, name, verify):
        configuration = case.configuration if verify else _unverified(case.configuration)
        with self._shared_context(), warnings.catch_warnings(), ExitStack() as stack:
            warnings.simplefilter("error", VerificationWarning)
            if name:
                stack.enter_context(GUARDS[name].switched_off())
            try:
                return Output(configuration.bufferized(case.text))
            except BrokenStandIn as error:
                raise RuntimeError(str(error)) from None
            except Exception as error:
                is_refusal = isinstance(error, BufferizeError) and not isinstance(error, ModelError | VerificationError)
                return Output(None, f"{type(error).__name__}: {error}", is_refusal)

    def fault(self, case, text):
        if not case.inputs:
            return ""  # the harness cannot run every op, so some witnesses are only compiled
        with self._shared_context() as context:
            try:
                runnable = harnessed(text, len(case.inputs[0]), case.globals, context)
                executable = Executable(runnable, WRAPPER, checked=True, traffic=False, context=context)
                return " ".join(_execute(case, executable)).strip()
            except (NotRunnableError, ProgramAssertionError) as error:
                return f"cannot run: {error}"


def _unverified(configuration):
    if configuration.passes:
        return replace(configuration, passes=[*configuration.passes, "--no-verify"])
    return replace(configuration, options={**configuration.options, "verify": False})
