"""The `quality` section: what the compiled workloads copy, fill, hold and take to run, and whether they are right."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import numpy as np

from benchmarks.builds import Builds
from benchmarks.execution import Runner
from benchmarks.processes import Failure
from benchmarks.programs import OUTLIER, Workload
from benchmarks.tables import MLIR, US, Column, Row, Table, seconds, size, times
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Observation
from bufferize.runtime.sandbox import ChildDiedError, Sandbox

COUNTS = ("copied", "filled", "peak", "allocations")
FEWEST_ROUNDS, MOST_ROUNDS = 2, 15
BUDGET_SECONDS = 1.0


def pair(key: str, heading: str, show: Callable[[Any], str]) -> list[Column]:
    return [Column(f"{US}_{key}", heading, show), Column(f"{MLIR}_{key}", "MLIR's", show)]


COLUMNS = [
    *pair("copied", "Copied", size),
    *pair("filled", "Filled", size),
    *pair("peak", "Peak", size),
    *pair("allocations", "Allocations", str),
    *pair("seconds", "Run time", seconds),
    Column("speedup", "As fast as MLIR's", times),
    Column("same_results", "Same results", lambda same: "yes" if same else "NO"),
]


def measure(workloads: list[Workload], builds: Builds) -> list[Table]:
    table = Table("The compiled programs", COLUMNS)
    for workload in workloads:
        if workload.name != OUTLIER or len(workloads) == 1:
            table.add(compare(workload, builds))
    if len(table.rows) < len(workloads):
        table.conclude(f"LLVM takes minutes to compile {OUTLIER}, so it is run only alone: `--only {OUTLIER}`.")
    compared = [row for row in table.rows if "same_results" in row.values]
    agreeing = [row for row in compared if row.values["same_results"]]
    table.conclude(f"Both builds ran for {len(compared)} of {len(table.rows)} programs, and agree on {len(agreeing)}.")
    for count in ("copied", "filled"):
        ours, theirs = (sum(row.values[f"{side}_{count}"] for row in agreeing) for side in (US, MLIR))
        if theirs:
            table.conclude(f"Bytes {count} in those: {size(ours)}, which is {times(ours / theirs)} MLIR's.")
    table.conclude_with_mean("Peak memory against MLIR's", "peak_ratio", table.rows)
    table.conclude_with_mean("As fast as MLIR's build", "speedup", table.rows)
    return [table]


def compare(workload: Workload, builds: Builds) -> Row:
    row = Row(workload.name)
    runners: dict[str, Sandbox] = {}
    seen: dict[str, Observation] = {}
    with ExitStack() as children:
        for side in (US, MLIR):
            with row.attempt(side):
                text = builds.get(workload, side).output.read_text(encoding="utf-8")
                runner = children.enter_context(Sandbox(Runner, text))
                seen[side] = ask(runner, "observe", builds.timeout)
                row.values |= {f"{side}_{count}": getattr(seen[side], count) for count in COUNTS}
                require_sound(seen[side])
                runners[side] = runner
        time_in_turns(runners, row, builds.timeout)
    if len(seen) == 2:
        row.values["same_results"] = same_results(seen[US], seen[MLIR])
        if not row.values["same_results"]:
            row.failures.setdefault(US, Failure("the results differ from those of MLIR's build"))
    if not row.failures:
        row.divide("peak_ratio", f"{US}_peak", f"{MLIR}_peak")
        row.divide("speedup", f"{MLIR}_seconds", f"{US}_seconds")
    return row


def ask(runner: Sandbox, method: str, timeout: float) -> Any:
    try:
        return runner.call(method, timeout=timeout)
    except (ChildDiedError, NotRunnableError, ProgramAssertionError) as error:
        raise Failure(f"cannot be run: {' '.join(str(error).split())[:160]}") from None


def require_sound(seen: Observation) -> None:
    if seen.faults:
        raise Failure(seen.faults[0])
    if seen.changed_arguments:
        raise Failure(f"overwrites argument {seen.changed_arguments[0]}")
    # Undefined and freed memory read as NaN, and no workload computes one.
    if any(np.isnan(result).any() for result in seen.results):
        raise Failure("a result holds NaN")


def same_results(ours: Observation, theirs: Observation) -> bool:
    """Bufferization reorders no arithmetic, so even floats must match exactly."""
    return len(ours.results) == len(theirs.results) and all(map(np.array_equal, ours.results, theirs.results))


def time_in_turns(runners: dict[str, Sandbox], row: Row, timeout: float) -> None:
    """Records each side's best time. Taking turns spreads a busy spell of the machine over both."""
    spent = 0.0
    for finished in range(MOST_ROUNDS):
        if finished >= FEWEST_ROUNDS and spent > BUDGET_SECONDS:
            return
        for side in [side for side in runners if side not in row.failures]:
            with row.attempt(side):
                taken = ask(runners[side], "time", timeout)
                row.values[f"{side}_seconds"] = min(taken, row.values.get(f"{side}_seconds", taken))
                spent += taken
