"""Results as rows of raw numbers, and their Markdown form."""

import statistics
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from benchmarks.processes import Failure, Timeout

US, MLIR = "ours", "MLIR"


def seconds(value: float) -> str:
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.1f} ms"


def size(value: float) -> str:
    return f"{value / 2**20:,.2f} MiB" if value >= 2**14 else f"{value:,.0f} B"


def resident(value: float) -> str:
    return f"{value / 2**20:,.0f} MiB"


def times(value: float) -> str:
    return f"{value:.2f}x"


@dataclass
class Row:
    """One program's figures. A figure that could not be taken is absent, and `failures` says why."""

    name: str
    values: dict[str, Any] = field(default_factory=dict)
    failures: dict[str, Failure] = field(default_factory=dict)

    @contextmanager
    def attempt(self, side: str) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            self.failures[side] = failure

    @property
    def timed_out(self) -> bool:
        return any(isinstance(failure, Timeout) for failure in self.failures.values())

    def divide(self, key: str, numerator: str, denominator: str) -> None:
        if numerator in self.values and self.values.get(denominator):
            self.values[key] = self.values[numerator] / self.values[denominator]

    def data(self) -> dict[str, Any]:
        return {"name": self.name, **self.values, "failures": {side: str(why) for side, why in self.failures.items()}}


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    show: Callable[[Any], str] = str


@dataclass
class Table:
    title: str
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)

    def add(self, row: Row) -> None:
        """Also prints the row, since a whole table can take minutes."""
        if not self.rows:
            print("", *self.header(), sep="\n")
        self.rows.append(row)
        print(self.line(row), flush=True)

    def conclude(self, sentence: str) -> None:
        self.summary.append(sentence)
        print(f"\n{sentence}", flush=True)

    def conclude_with_mean(self, label: str, key: str, rows: list[Row]) -> None:
        """States how many rows the mean covers, so that a failure cannot flatter it unseen."""
        if ratios := [row.values[key] for row in rows if row.values.get(key)]:
            mean = times(statistics.geometric_mean(ratios))
            self.conclude(f"{label}: {mean} on the geometric mean, over {len(ratios)} of {len(rows)} programs.")

    def header(self) -> list[str]:
        headings = ["Program", *(column.heading for column in self.columns), "Failures"]
        return [f"## {self.title}", "", cells(headings), cells(["---", *["--:"] * len(self.columns), "---"])]

    def line(self, row: Row) -> str:
        figures = [column.show(row.values[column.key]) if column.key in row.values else "" for column in self.columns]
        return cells([row.name, *figures, "; ".join(f"{side}: {why}" for side, why in row.failures.items())])

    def markdown(self) -> str:
        return "\n\n".join(["\n".join([*self.header(), *map(self.line, self.rows)]), *self.summary])

    def data(self) -> dict[str, Any]:
        return {"title": self.title, "rows": [row.data() for row in self.rows], "summary": self.summary}


def cells(texts: list[str]) -> str:
    return "| " + " | ".join(text.replace("|", "\\|") for text in texts) + " |"
