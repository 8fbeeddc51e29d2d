"""The `fit` section: what `--max-memory` costs in run time, at limits from the default peak downwards."""

import importlib.util
from contextlib import ExitStack
from pathlib import Path

import bufferize
from benchmarks.processes import Failure
from benchmarks.programs import Workload
from benchmarks.quality import ask, same_results, start
from benchmarks.tables import US, Column, Row, Table, seconds, size, times

MODEL = "smollm_prefill"
SHARES = (0.8, 0.6, 0.45, 0.35, 0.28)  # of the default build's peak
ROUNDS = 5

COLUMNS = [
    Column("limit", "Limit", size),
    Column("peak", "Peak", size),
    Column("seconds", "Run time", seconds),
    Column("ratio", "Of the default's", times),
]


def measure(workload: Workload, timeout: float, folder: Path) -> Table:
    table = Table(f"{workload.name} under a limit", COLUMNS)
    with ExitStack() as children:
        runner, default = start(bufferize.run(workload.text).text, workload, children, timeout)
        runners = [(Row("default"), runner, default.peak, default.peak)]
        for share in SHARES:
            row, limit = Row(f"{share:.0%}"), int(share * default.peak)
            text = bufferize.run(workload.text, bufferize.Options(max_memory=limit)).text
            runner, seen = start(text, workload, children, timeout)
            if not same_results(seen, default):
                row.failures[US] = Failure("the results differ from those of the default build")
            runners.append((row, runner, limit, seen.peak))
        rounds = [[ask(runner, "time", timeout) for _, runner, _, _ in runners] for _ in range(ROUNDS)]
    best = list(map(min, zip(*rounds, strict=True)))
    for (row, _, limit, peak), taken in zip(runners, best, strict=True):
        row.values |= {"limit": limit, "peak": peak, "seconds": taken, "ratio": taken / best[0]}
        table.add(row)
    if importlib.util.find_spec("matplotlib"):
        from benchmarks import plot

        plot.draw_fits(table, folder / "fitting.svg")
    return table
