"""Tries inputs on one function until they have shown what they can, and keeps the evidence."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np

from bufferize.runtime.comparison import Comparison, computed
from bufferize.runtime.errors import UnsuitableInputError
from bufferize.runtime.executable import Observation
from bufferize.runtime.samples import Recipe, Sample, first_recipes, variations
from bufferize.runtime.signature import Signature


@dataclass
class Evidence:
    """What some runs have shown. Two NaNs agree whatever went wrong before them, so they show nothing."""

    reachable: set[int] = field(default_factory=set)  # Source ops, by number.
    ran: set[int] = field(default_factory=set)
    tested: set[int] = field(default_factory=set)  # Those that ran where some output was not all NaN.
    outputs: set[str] = field(default_factory=set)
    numeric: set[str] = field(default_factory=set)  # The outputs that held a number.
    all_nan: set[str] = field(default_factory=set)  # Those that, in some run, had elements but no number.
    unreadable: set[str] = field(default_factory=set)  # Globals of a type that NumPy lacks.

    @staticmethod
    def of(seen: Observation) -> Evidence:
        outputs = computed(seen)
        numeric = {label for label, value in outputs.items() if not np.isnan(value).all()}
        all_nan = {label for label, value in outputs.items() if value.size} - numeric
        ran = {number for number, has_run in seen.coverage.items() if has_run}
        tested = ran if numeric or not all_nan else set()
        return Evidence(set(seen.coverage), ran, tested, set(outputs), numeric, all_nan, set(seen.unreadable_globals))

    def add(self, other: Evidence) -> None:
        for name, members in vars(self).items():
            members |= getattr(other, name)

    def adds_to(self, other: Evidence) -> bool:
        return not (self.tested <= other.tested and self.numeric <= other.numeric)

    @property
    def is_complete(self) -> bool:
        return self.tested == self.reachable and self.numeric == self.outputs


class Search:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.evidence = Evidence()
        self.compared: list[str] = []  # The description of each sample that both builds ran on.
        self.problems: dict[str, str] = {}  # Of each kind, the first.
        self.failures: list[str] = []  # Why the reference could not run on a sample.
        self._deadline = time.monotonic() + comparison.timeout

    def compare(self, samples: Iterable[Sample]) -> None:
        with self._noting_failure():  # To make one up may fail too.
            for sample in samples:
                with self._noting_failure():
                    self._compare(sample, self.comparison.reference(sample, self.comparison.timeout))

    def make_up_inputs(self, signature: Signature, constants: Sequence[int]) -> None:
        """Finds a recipe that the program accepts, then varies it, keeping each change that shows more."""
        for recipe in first_recipes(signature):
            self.compare(recipe.samples(signature))
            if self.compared or self._is_over():
                break
        if not self.compared:
            recipe = first_recipes(signature)[0]
        for change in variations(signature, constants):
            if self._is_over():
                break
            if self._explore(varied := replace(recipe, **change), signature):
                recipe = varied

    def _explore(self, recipe: Recipe, signature: Signature) -> bool:
        """Compares only on the samples that show something new, and says whether there were any."""
        before, comparison = len(self.compared), self.comparison
        with self._noting_failure():
            for sample in recipe.samples(signature):
                if self._is_over():
                    break
                with self._noting_failure():
                    expected = comparison.reference(sample, min(comparison.patience, comparison.timeout))
                    if not self.compared or Evidence.of(expected).adds_to(self.evidence):
                        self._compare(sample, expected)
        return len(self.compared) > before

    def _compare(self, sample: Sample, expected: Observation) -> None:
        for kind, problem in self.comparison.problems(sample, expected).items():
            self.problems.setdefault(kind, f"@{self.comparison.name}{sample.description}: {problem}")
        self.compared.append(sample.description)
        self.evidence.add(Evidence.of(expected))

    def _is_over(self) -> bool:
        return bool(self.problems or (self.compared and self.evidence.is_complete)) or time.monotonic() > self._deadline

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except UnsuitableInputError as error:
            self.failures.append(str(error))
