"""The `compile` section: what it costs to compile the workloads, as a command and inside a running process."""

import sys

from benchmarks import shapes
from benchmarks.builds import COMMANDS, Builds
from benchmarks.interfaces import command_line, compile_with
from benchmarks.processes import best_of
from benchmarks.programs import OUTLIER, Workload
from benchmarks.tables import MLIR, US, Column, Row, Table, resident, seconds, times

BINDINGS = "bindings"

TIMES = [
    Column(f"{US}_seconds", "Ours", seconds),
    Column(f"{MLIR}_seconds", "MLIR", seconds),
    Column("speedup", "As fast as MLIR", times),
]


def measure(workloads: list[Workload], builds: Builds) -> list[Table]:
    return [start_up(builds), whole_process(workloads, builds), in_process(workloads, builds)]


def start_up(builds: Builds) -> Table:
    """No tool on MLIR's Python bindings can start faster than they load, so that is the floor to compare with."""
    floor = Column(f"{BINDINGS}_seconds", "Importing the bindings and creating a context", seconds)
    table = Table("Start-up", [*TIMES[:2], floor, Column("overhead_seconds", "Ours above that", seconds)])
    source = builds.scratch / "tiny.mlir"
    source.write_text(shapes.generate("shared_fill", 3), encoding="utf-8")
    commands = {side: command_line(command, source) for side, command in COMMANDS.items()}
    commands[BINDINGS] = [sys.executable, "-c", "from torch_mlir import ir; ir.Context()"]
    row = Row("one layer")
    for side, command in commands.items():
        with row.attempt(side):
            row.values[f"{side}_seconds"] = best_of(command, builds.timeout, runs=15, budget=3).seconds
    if not row.failures.keys() & {US, BINDINGS}:
        row.values["overhead_seconds"] = row.values[f"{US}_seconds"] - row.values[floor.key]
    table.add(row)
    return table


def whole_process(workloads: list[Workload], builds: Builds) -> Table:
    memory = [Column(f"{US}_resident", "Our memory", resident), Column(f"{MLIR}_resident", "MLIR's memory", resident)]
    table = Table("Compile time, whole process", [*TIMES, *memory])
    for workload in workloads:
        row = Row(workload.name)
        for side in (US, MLIR):
            with row.attempt(side):
                usage = builds.get(workload, side).usage
                row.values |= {f"{side}_seconds": usage.seconds, f"{side}_resident": usage.resident}
        row.divide("speedup", f"{MLIR}_seconds", f"{US}_seconds")
        table.add(row)
    table.conclude_with_mean("As fast as MLIR", "speedup", table.rows)
    return table


def in_process(workloads: list[Workload], builds: Builds) -> Table:
    """Both sides rewrite a parsed module in place through the same build of MLIR: no start-up, parsing or printing."""
    table = Table("Compile time, in process", TIMES)
    models = []
    for workload in workloads:
        row = Row(workload.name)
        interfaces = {US: "api"} if workload.name == OUTLIER else {US: "api", MLIR: "mlir-passes"}
        for side, interface in interfaces.items():
            with row.attempt(side):
                row.values[f"{side}_seconds"] = compile_with(interface, builds.source(workload), builds.timeout).seconds
        row.divide("speedup", f"{MLIR}_seconds", f"{US}_seconds")
        table.add(row)
        if workload.from_pytorch and workload.name != OUTLIER:
            models.append(row)
    table.conclude_with_mean(f"As fast as MLIR on the PyTorch models without {OUTLIER}", "speedup", models)
    return table
