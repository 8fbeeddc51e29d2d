"""Compiles each workload once with each command, for the sections that time it and run it."""

from dataclasses import dataclass, field
from pathlib import Path

from benchmarks import baseline
from benchmarks.interfaces import compile_with, output_of
from benchmarks.processes import Failure, Usage, run_once
from benchmarks.programs import Workload
from benchmarks.tables import MLIR, US

COMMANDS = {US: "bufferize", MLIR: "mlir"}


@dataclass(frozen=True)
class Build:
    output: Path
    usage: Usage


@dataclass
class Builds:
    scratch: Path
    timeout: float
    _outcomes: dict[tuple[str, str], Build | Failure] = field(default_factory=dict)

    def source(self, workload: Workload) -> Path:
        """The one file that both sides read."""
        path = self.scratch / f"{workload.name}.mlir"
        if not path.exists():
            path.write_text(baseline.with_read_only_arguments(workload.text), encoding="utf-8")
        return path

    def tuned(self, workload: Workload, pipeline: str) -> str:
        """What MLIR makes of the workload with one of `baseline.TUNED`."""
        return run_once([*baseline.command(baseline.TUNED[pipeline]), self.source(workload)], self.timeout).printed

    def get(self, workload: Workload, side: str) -> Build:
        key = workload.name, side
        if key not in self._outcomes:
            source, command = self.source(workload), COMMANDS[side]
            try:
                self._outcomes[key] = Build(output_of(command, source), compile_with(command, source, self.timeout))
            except Failure as failure:
                self._outcomes[key] = failure
        outcome = self._outcomes[key]
        if isinstance(outcome, Failure):
            raise outcome
        return outcome
