"""Runs a program's optimised build beside one that trusts nothing, and reports where they part."""

from __future__ import annotations

import dataclasses
import time
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import bufferize
from bufferize.runtime import lowering
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Executable, Observation
from bufferize.runtime.heap import POISON
from bufferize.runtime.jit import bufferized_text
from bufferize.runtime.samples import Sample, sample_families
from bufferize.runtime.sandbox import ChildDiedError, Sandbox
from bufferize.runtime.signature import Array, Signature, public_functions

TIMEOUT = 120.0
_COMPILE_TIMEOUT = 3600.0
# Zero, large and positive, large and negative (as floats, then as integers), and noise: whatever a program computes
# from undefined memory, even through a comparison, changes under one of these.
_OTHER_POISONS = (0x00, 0x7B, 0xFB, 0x81, None)


@dataclass
class CheckReport:
    problems: list[str] = field(default_factory=list)
    checked: dict[str, int] = field(default_factory=dict)  # For each function, the number of inputs it was run on.
    skipped: dict[str, str] = field(default_factory=dict)  # For each function that could not be run, the cause.

    def __str__(self) -> str:
        lines = [f"checked @{name} on {count} input{'s' * (count != 1)}" for name, count in self.checked.items()]
        lines += [f"cannot check @{name}: {cause}" for name, cause in self.skipped.items()]
        return "\n".join(lines + self.problems) or "nothing to check: there is no public func.func"


def check(source: Any, options: bufferize.Options | None = None, *, timeout: float = TIMEOUT) -> CheckReport:
    """Checks every public function of `source`: text, a path, or a live module, which is left as it is.

    The reference build gives every operand a private copy, so it is right even where an op's model is not.
    `timeout` is the number of seconds that one run of the reference may take.
    """
    options = options or bufferize.Options()
    # Both are built here, where the user's models are registered. The reference takes the plainest ABI, since its
    # extra copies might not fit a workspace.
    optimised = bufferized_text(source, options)
    plain = dataclasses.replace(options, distrust=True, memory="heap", out_params=False)
    return compare_builds(optimised, bufferized_text(source, plain), timeout=timeout)


def compare_builds(optimised: str, reference: str, *, timeout: float = TIMEOUT) -> CheckReport:
    """Compares two bufferized forms of one program, each in a process of its own."""
    report = CheckReport()
    with Sandbox(_Build, optimised, False) as tested, Sandbox(_Build, reference, True) as trusted:
        for name in trusted.call("functions", timeout=_COMPILE_TIMEOUT):
            try:
                report.checked[name], problems = _Comparison(name, tested, trusted, timeout).run()
                report.problems += problems
            except NotRunnableError as error:
                report.skipped[name] = str(error)
    return report


class _Build:
    """The child's side: one build, with the function under test compiled."""

    def __init__(self, text: str, bounds: bool) -> None:
        self._text = text
        self._bounds = bounds
        self._executable: Executable | None = None

    def functions(self) -> list[str]:
        with lowering.new_context():
            return public_functions(lowering.parse(self._text))

    def compile(self, name: str) -> Signature:
        return self._compiled(name).signature

    def observe(self, name: str, values: list[Array], poison: int | None) -> Observation:
        executable = self._compiled(name)
        if executable.has_state:
            self._executable = None  # Each run starts from the globals' initial values.
        return executable.observe(*values, poison=poison)

    def _compiled(self, name: str) -> Executable:
        if self._executable is None or self._executable.signature.name != name:
            self._executable = Executable(self._text, name, checked=True, traffic=False, bounds=self._bounds)
        return self._executable


class _UnsuitableInputError(Exception):
    """The reference itself fails on a sample, so the sample says nothing about the optimised build."""


@dataclass
class _Comparison:
    name: str
    tested: Sandbox
    trusted: Sandbox
    timeout: float

    def run(self) -> tuple[int, list[str]]:
        """The number of samples compared, and each problem with the first sample that showed it."""
        signature = self._compile(self.trusted)
        cause = ""
        for family in sample_families(signature):
            count, problems = 0, dict[str, str]()
            for sample in family:
                try:
                    for kind, problem in self._compare(sample).items():
                        problems.setdefault(kind, f"@{self.name}{sample.description}: {problem}")
                    count += 1
                except _UnsuitableInputError as error:
                    cause = cause or f"on {sample.description} it {error}"
            if count:
                return count, list(problems.values())
        raise NotRunnableError(f"no made-up input suits it, even unoptimised: {cause}")

    def _compare(self, sample: Sample) -> dict[str, str]:
        """The problems on one sample, by their kind."""
        self._compile(self.trusted)
        start = time.monotonic()
        expected = self._reference(sample, POISON)
        patience = min(self.timeout, 10.0) + 10 * (time.monotonic() - start)
        self._compile(self.tested)
        try:
            found: Observation = self.tested.call("observe", self.name, sample.values, POISON, timeout=patience)
        except ChildDiedError as error:
            return {"died": f"the compiled program {error}"}
        except ProgramAssertionError as error:
            return {"assertion": f"an assertion fails that holds in the reference build: {error}"}

        problems = {fault.partition(":")[0]: fault for fault in found.faults}
        # What the reference changes too was a memref in the source, and is one more output.
        in_out = expected.changed_arguments
        for position in found.changed_arguments:
            if position not in in_out:
                problems[f"input {position}"] = f"changed input: argument {position} is not writable"
        return problems | self._differences(sample, _outputs(found, in_out), expected)

    def _differences(self, sample: Sample, found: dict[str, Array], expected: Observation) -> dict[str, str]:
        wanted = _outputs(expected, expected.changed_arguments)
        differing = {label: _unequal(wanted[label], found[label]) for label in wanted}
        for poison in _OTHER_POISONS:
            if not any(mask.any() for mask in differing.values()):
                break
            again = _outputs(self._reference(sample, poison), expected.changed_arguments)
            differing = {label: mask & ~_unequal(wanted[label], again[label]) for label, mask in differing.items()}
        return {
            label: f"{label} differs: {_describe(found[label], wanted[label], mask)}"
            for label, mask in differing.items()
            if mask.any()
        }

    def _reference(self, sample: Sample, poison: int | None) -> Observation:
        try:
            seen: Observation = self.trusted.call("observe", self.name, sample.values, poison, timeout=self.timeout)
        except ChildDiedError as error:
            raise _UnsuitableInputError(str(error)) from None
        except ProgramAssertionError as error:
            raise _UnsuitableInputError(f"fails an assertion: {' '.join(str(error).split())}") from None
        # Sizes that do not fit the program show as these. A leak or a bad free is wrong whatever the input.
        if misfits := [fault for fault in seen.faults if fault.startswith(("bad copy", "bad allocation"))]:
            raise _UnsuitableInputError(f"makes a {misfits[0]}")
        return seen

    def _compile(self, build: Sandbox) -> Signature:
        """Compiles ahead of a run, so that the time limit is on the run alone."""
        try:
            signature: Signature = build.call("compile", self.name, timeout=_COMPILE_TIMEOUT)
        except ChildDiedError as error:
            raise NotRunnableError(f"MLIR's lowering {error}") from None
        return signature


def _outputs(observation: Observation, in_out: list[int]) -> dict[str, Array]:
    results = {f"result {position}": np.asarray(value) for position, value in enumerate(observation.results)}
    return results | {f"argument {position}": observation.arguments[position] for position in in_out}


def _unequal(wanted: Array, other: Array) -> Array:
    """Which elements differ. No arithmetic is reordered between builds, so floats too must agree exactly."""
    if wanted.shape != other.shape:
        return np.ones(wanted.shape if wanted.size else (), bool)
    return np.asarray((wanted != other) & ~(np.isnan(wanted) & np.isnan(other)))


def _describe(found: Array, wanted: Array, mask: Array) -> str:
    if found.shape != wanted.shape:
        return f"its shape is {found.shape}, but the reference build gives {wanted.shape}"
    first = tuple(int(index) for index in np.unravel_index(mask.argmax(), mask.shape))
    place = f"{mask.sum()} of {mask.size} elements; at {list(first)} " if first else ""
    return f"{place}it is {found[first]!s}, but the reference build gives {wanted[first]!s}"
