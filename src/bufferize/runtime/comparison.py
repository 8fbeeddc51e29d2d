"""Runs both builds of a function on one input, and says where they part."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bufferize.runtime.builds import COMPILE_TIMEOUT
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError, UnsuitableInputError
from bufferize.runtime.executable import Observation
from bufferize.runtime.heap import POISON
from bufferize.runtime.samples import Sample
from bufferize.runtime.sandbox import ChildDiedError, Sandbox
from bufferize.runtime.signature import Array

# Zero, large and positive, large and negative (as floats, then as integers), and noise: whatever a program computes
# from undefined memory, even through a comparison, changes under one of these.
_OTHER_POISONS = (0x00, 0x7B, 0xFB, 0x81, None)


@dataclass
class Comparison:
    name: str
    tested: Sandbox
    trusted: Sandbox
    timeout: float
    progress: Callable[[str], None]
    slowest: float = 0.0  # The seconds of the reference's longest run that ended.

    @property
    def patience(self) -> float:
        """The seconds after which a run that should be like the earlier ones is taken to hang."""
        return min(self.timeout, 10.0) + 10 * self.slowest

    def reference(self, sample: Sample, timeout: float, poison: int | None = POISON) -> Observation:
        self._prepare(self.trusted, "the reference", sample)
        start = time.monotonic()
        try:
            seen: Observation = self.trusted.call("observe", sample.values, poison, timeout=timeout)
        except ChildDiedError as error:
            raise UnsuitableInputError(f"on {sample.description} it {error}") from None
        except ProgramAssertionError as error:
            message = " ".join(str(error).split())
            raise UnsuitableInputError(f"on {sample.description} it fails an assertion: {message}") from None
        self.slowest = max(self.slowest, time.monotonic() - start)
        # Sizes that do not fit the program show as these. A leak or a bad free is wrong whatever the input.
        if misfits := [fault for fault in seen.faults if fault.startswith(("bad copy", "bad allocation"))]:
            raise UnsuitableInputError(f"on {sample.description} it makes a {misfits[0]}")
        return seen

    def problems(self, sample: Sample, expected: Observation) -> dict[str, str]:
        """What the optimised build does wrong, by kind."""
        self._prepare(self.tested, "the optimised build", sample)
        try:
            found: Observation = self.tested.call("observe", sample.values, POISON, timeout=self.patience)
        except ChildDiedError as error:
            return {"died": f"the compiled program {error}"}
        except ProgramAssertionError as error:
            return {"assertion": f"an assertion fails that holds in the reference build: {error}"}

        problems = {fault.partition(":")[0]: fault for fault in found.faults}
        for position in found.changed_arguments:
            if position not in expected.changed_arguments:
                problems[f"input {position}"] = f"changed input: argument {position} is not writable"
        return problems | self._differences(sample, _outputs(found, expected), expected)

    def _differences(self, sample: Sample, found: dict[str, Array], expected: Observation) -> dict[str, str]:
        wanted = _outputs(expected, expected)
        differing = {label: _unequal(wanted[label], found[label]) for label in wanted}
        for poison in _OTHER_POISONS:
            if not any(mask.any() for mask in differing.values()):
                break
            again = _outputs(self.reference(sample, self.patience, poison), expected)
            differing = {label: mask & ~_unequal(wanted[label], again[label]) for label, mask in differing.items()}
        return {
            label: f"{label} differs: {_describe(found[label], wanted[label], mask)}"
            for label, mask in differing.items()
            if mask.any()
        }

    def _prepare(self, build: Sandbox, which: str, sample: Sample) -> None:
        """Compiles ahead of a run, so that the time limit is on the run alone."""
        self.progress(f"checking @{self.name}: compiling {which}")
        try:
            build.call("compile", self.name, timeout=COMPILE_TIMEOUT)
        except ChildDiedError as error:
            raise NotRunnableError(f"MLIR's lowering {error}") from None
        self.progress(f"checking @{self.name}: running {which} on {sample.description}")


def computed(expected: Observation) -> dict[str, Array]:
    """The outputs of the reference, without the globals that it left as they were."""
    unchanged = {_global_label(name) for name in expected.globals if name not in expected.changed_globals}
    return {label: value for label, value in _outputs(expected, expected).items() if label not in unchanged}


def _outputs(seen: Observation, expected: Observation) -> dict[str, Array]:
    """An argument that the reference changes was a memref in the source, and is one more output."""
    return (
        {f"result {position}": np.asarray(value) for position, value in enumerate(seen.results)}
        | {f"argument {position}": seen.arguments[position] for position in expected.changed_arguments}
        | {_global_label(name): value for name, value in seen.globals.items()}
    )


def _global_label(name: str) -> str:
    return f"global @{name}"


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
