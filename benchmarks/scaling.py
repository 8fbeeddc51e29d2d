"""The `scaling` section: how compile time and memory grow with the size of each generated shape."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from benchmarks import shapes
from benchmarks.interfaces import compile_with
from benchmarks.tables import MLIR, US, Column, Row, Table, resident, seconds, times

# The small sizes are for MLIR, which finishes few shapes at 1,000 ops.
SIZES = [100, 300, 1_000, 10_000, 100_000]
QUICK_SIZES = [300, 1_000, 10_000]
QUICK_SHAPES = ["shared_fill", "deep_calls"]

# Every shape at this size would take longer than the rest of the benchmark. `--sizes` asks for the others.
HUGE = 400_000
HUGE_SHAPES = ["element_updates", "shared_fill"]


@dataclass(frozen=True)
class Sweep:
    names: list[str]
    sizes: list[int]
    timeout: float
    scratch: Path

    def measure(self, interface: str) -> Table:
        title = f"Scaling of {interface}, to {self.sizes[-1]:,} ops"
        table = Table(title, self.columns())
        for name in self.names:
            table.add(self.climb(name, interface))
        if self.step:
            for what, key in (("time", "time_growth"), ("memory", "memory_growth")):
                conclude_with_worst(table, f"Worst growth in {what} from {self.step[0]:,} to {self.step[1]:,} ops", key)
        return table

    @property
    def step(self) -> tuple[int, int] | None:
        """The two sizes between which growth is reported: the largest, where start-up hides the least."""
        return max(pairwise(self.sizes), default=None)

    def columns(self) -> list[Column]:
        columns = [Column(f"seconds_{ops}", f"{ops:,} ops", seconds) for ops in self.sizes]
        columns += [Column(f"resident_{ops}", f"Memory at {ops:,}", resident) for ops in self.sizes[-2:]]
        if self.step:
            columns += [Column("time_growth", "Time growth", times), Column("memory_growth", "Memory growth", times)]
        return columns

    def climb(self, name: str, interface: str) -> Row:
        """Goes through the sizes until one fails or takes too long, since the larger ones would too."""
        row = Row(name)
        source = self.scratch / "shape.mlir"
        with row.attempt(MLIR if interface == "mlir" else US):
            for ops in self.sizes:
                source.write_text(shapes.generate(name, ops), encoding="utf-8")
                usage = compile_with(interface, source, self.timeout)
                row.values |= {f"seconds_{ops}": usage.seconds, f"resident_{ops}": usage.resident}
        if self.step:
            small, large = self.step
            row.divide("time_growth", f"seconds_{large}", f"seconds_{small}")
            row.divide("memory_growth", f"resident_{large}", f"resident_{small}")
        return row


def conclude_with_worst(table: Table, label: str, key: str) -> None:
    if finished := [row for row in table.rows if key in row.values]:
        worst = max(finished, key=lambda row: row.values[key])
        among = f"among the {len(finished)} of {len(table.rows)} shapes that finished"
        table.conclude(f"{label}: {times(worst.values[key])}, in {worst.name}, {among}.")
