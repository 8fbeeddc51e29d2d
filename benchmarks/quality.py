"""The `quality` section: what the compiled workloads move, hold and take to run, and whether they are right."""

import statistics
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import numpy as np

from benchmarks import baseline
from benchmarks.builds import Builds
from benchmarks.execution import Runner
from benchmarks.processes import Failure
from benchmarks.programs import OUTLIER, Workload
from benchmarks.tables import MLIR, US, Column, Row, Table, seconds, size, times
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.executable import Observation
from bufferize.runtime.sandbox import ChildDiedError, Sandbox

COUNTS = ("moved", "copied", "filled", "rearranged", "peak", "allocations")
TOLERANCE = 1e-4  # of a result's largest magnitude
FEWEST_ROUNDS, MOST_ROUNDS = 2, 15
BUDGET_SECONDS = 1.0


def pair(key: str, heading: str, show: Callable[[Any], str]) -> list[Column]:
    return [Column(f"{US}_{key}", heading, show), Column(f"{MLIR}_{key}", "MLIR's", show)]


COLUMNS = [
    *pair("moved", "Moved", size),
    Column("moved_ratio", "Ratio", times),
    *pair("peak", "Peak", size),
    Column("peak_ratio", "Ratio", times),
    *pair("seconds", "Run time", seconds),
    Column("speedup", "As fast", times),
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
    # Not the geometric mean, which one program that moves nothing would bring to 0.
    if ratios := [row.values["moved_ratio"] for row in table.rows if "moved_ratio" in row.values]:
        mean = times(statistics.mean(ratios))
        table.conclude(
            f"Bytes moved against MLIR's best: {mean} on the mean, over {len(ratios)} of {len(table.rows)} programs."
        )
    table.conclude_with_mean("Peak memory against MLIR's best", "peak_ratio", table.rows)
    table.conclude_with_mean("As fast as MLIR's build", "speedup", table.rows)
    return [table]


def compare(workload: Workload, builds: Builds) -> Row:
    row = Row(workload.name)
    runners: dict[str, Sandbox] = {}
    seen: dict[str, Observation] = {}
    with ExitStack() as children:
        with row.attempt(US):
            text = builds.get(workload, US).output.read_text(encoding="utf-8")
            runners[US], seen[US] = start(text, workload, children, builds.timeout)
            row.values |= least(US, [seen[US]])
        with row.attempt(MLIR):
            rivals = start_tuned(workload, builds, children)
            row.values |= least(MLIR, [observation for _, observation in rivals.values()])
            best = row.values["timed_pipeline"] = min(
                rivals, key=lambda name: (rivals[name][1].moved, rivals[name][1].peak)
            )
            runners[MLIR], seen[MLIR] = rivals[best]
        time_in_turns(runners, row, builds.timeout)
    if len(seen) == 2:
        row.values["same_results"] = same_results(seen[US], seen[MLIR])
        if not row.values["same_results"]:
            row.failures.setdefault(US, Failure("the results differ from those of MLIR's build"))
    if not row.failures:
        row.divide("moved_ratio", f"{US}_moved", f"{MLIR}_moved")
        row.divide("peak_ratio", f"{US}_peak", f"{MLIR}_peak")
        row.divide("speedup", f"{MLIR}_seconds", f"{US}_seconds")
    return row


def start(text: str, workload: Workload, children: ExitStack, timeout: float) -> tuple[Sandbox, Observation]:
    """A process that holds the build, and what its counted run did."""
    runner = children.enter_context(Sandbox(Runner, text, workload.dynamic_size))
    seen = ask(runner, "observe", timeout)
    require_sound(seen)
    return runner, seen


def start_tuned(workload: Workload, builds: Builds, children: ExitStack) -> dict[str, tuple[Sandbox, Observation]]:
    """Each distinct, sound build that MLIR's pipelines give. With none, the usual pipeline's failure is raised."""
    rivals, texts, failures = {}, set(), []
    for pipeline in baseline.TUNED:
        try:
            if (text := builds.tuned(workload, pipeline)) not in texts:
                texts.add(text)
                rivals[pipeline] = start(text, workload, children, builds.timeout)
        except Failure as failure:
            failures.append(failure)
    if not rivals:
        raise failures[0]
    return rivals


def least(side: str, runs: list[Observation]) -> dict[str, int]:
    """Each figure comes from the build that does best on it."""
    return {f"{side}_{count}": min(getattr(run, count) for run in runs) for count in COUNTS}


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
    return len(ours.results) == len(theirs.results) and all(map(agree, ours.results, theirs.results))


def agree(ours: Any, theirs: Any) -> bool:
    """BLAS adds in an order that depends on the strides, so floats may differ by rounding."""
    if ours.dtype.kind != "f" or ours.shape != theirs.shape:
        return np.array_equal(ours, theirs)
    return np.allclose(ours, theirs, rtol=0, atol=TOLERANCE * np.abs(theirs[np.isfinite(theirs)]).max(initial=0))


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
