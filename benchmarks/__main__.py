"""The benchmark's command line: picks the programs, runs the sections and writes the results."""

import argparse
import importlib.util
import json
import os
import platform
import shlex
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from benchmarks import baseline, compile_time, fitting, interfaces, quality, scaling
from benchmarks.builds import Builds
from benchmarks.programs import HEADLINE, QUICK, WORKLOADS
from benchmarks.shapes import SHAPES
from benchmarks.tables import US, Table

WORKLOAD_SECTIONS = {"compile": compile_time.measure, "quality": quality.measure}
SECTIONS = [*WORKLOAD_SECTIONS, "scaling", "fit"]


def sizes(text: str) -> list[int]:
    counts = sorted({int(count) for count in text.split(",")})
    if counts[0] < 10:
        raise argparse.ArgumentTypeError("a shape needs at least 10 ops")
    return counts


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=f"Measure bufferize beside {baseline.MLIR_OPT}. Exits with 1 if bufferize fails on any program.",
        epilog=f"Workloads: {', '.join(WORKLOADS)}. Shapes: {', '.join(SHAPES)}.",
    )
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)} (default: all)")
    add("--quick", action="store_true", help="a few small programs, in under a minute")
    add("--headline", action="store_true", help="of the workloads, only the models at their real widths")
    add("--only", action="append", choices=[*WORKLOADS, *SHAPES], metavar="NAME", help="a workload or shape; repeats")
    add("--interface", action="append", choices=[*interfaces.OURS, "all"], help="for scaling; repeats")
    add("--sizes", type=sizes, metavar="N,N", help="the op counts for scaling")
    add("--timeout", type=float, default=180, metavar="SECONDS", help="for one process (default: 180)")
    add("--mlir-timeout", type=float, metavar="SECONDS", help="for MLIR on one shape; 0 leaves it out (default: 5)")
    add("-o", "--output", type=Path, default=Path(__file__).with_name("results"), metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := [section for section in arguments.sections if section not in SECTIONS]:
        parser.error(f"no section named {', '.join(unknown)}: choose from {', '.join(SECTIONS)}")
    if not shutil.which(baseline.MLIR_OPT):
        parser.error(f"{baseline.MLIR_OPT} is not on PATH: Debian has it in mlir-22-tools")
    if arguments.mlir_timeout is None:
        arguments.mlir_timeout = 2 if arguments.quick else 5
    return arguments


def chosen(arguments: argparse.Namespace, every: list[str], quick: list[str]) -> list[str]:
    if arguments.only:
        return [name for name in every if name in arguments.only]
    return quick if arguments.quick else every


def chosen_interfaces(asked: list[str]) -> list[str]:
    return [interface for interface in interfaces.OURS if interface in asked or "all" in asked]


def measure_workloads(arguments: argparse.Namespace, sections: list[str], scratch: Path) -> list[Table]:
    names = chosen(arguments, HEADLINE if arguments.headline else list(WORKLOADS), QUICK)
    workloads = [WORKLOADS[name] for name in names]
    builds = Builds(scratch, arguments.timeout)
    measures = [measure for section, measure in WORKLOAD_SECTIONS.items() if section in sections and workloads]
    return [table for measure in measures for table in measure(workloads, builds)]


def measure_shapes(arguments: argparse.Namespace, scratch: Path) -> list[Table]:
    names = chosen(arguments, list(SHAPES), scaling.QUICK_SHAPES)
    if not names:
        return []
    counts = arguments.sizes or (scaling.QUICK_SIZES if arguments.quick else scaling.SIZES)
    ours = chosen_interfaces(arguments.interface or ["bufferize"])
    sweep = scaling.Sweep(names, counts, arguments.timeout, scratch)
    sweeps = {interface: sweep.measure(interface) for interface in ours}
    if arguments.mlir_timeout:
        sweeps["mlir"] = scaling.Sweep(names, counts, arguments.mlir_timeout, scratch).measure("mlir")
    if importlib.util.find_spec("matplotlib"):
        from benchmarks import plot

        plot.draw(sweeps, counts, arguments.mlir_timeout, arguments.output / "scaling.svg")
    tables = list(sweeps.values())
    huge = [name for name in names if name in scaling.HUGE_SHAPES]
    if huge and not (arguments.quick or arguments.sizes):
        tables.append(scaling.Sweep(huge, [scaling.HUGE], arguments.timeout, scratch).measure(ours[0]))
    return tables


def write_results(tables: list[Table], folder: Path) -> None:
    setting = {
        "command": shlex.join(["python", "-m", "benchmarks", *sys.argv[1:]]),
        "machine": f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores",
        "software": f"Python {platform.python_version()}, torch-mlir {version('torch-mlir')}, {baseline.MLIR_OPT}",
        "baseline": baseline.PIPELINE,
    }
    data = {**setting, "tables": [table.data() for table in tables]}
    (folder / "results.json").write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
    facts = "\n".join(f"- {key.capitalize()}: `{value}`" for key, value in setting.items())
    page = "\n\n".join(["# Benchmark results", facts, *(table.markdown() for table in tables)])
    (folder / "results.md").write_text(page + "\n", encoding="utf-8")


def main() -> int:
    arguments = parse_arguments()
    sections = arguments.sections or SECTIONS
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        tables = measure_workloads(arguments, sections, Path(scratch))
        if "scaling" in sections:
            tables += measure_shapes(arguments, Path(scratch))
    if "fit" in sections and chosen(arguments, [fitting.MODEL], []):
        tables.append(fitting.measure(WORKLOADS[fitting.MODEL], arguments.timeout, arguments.output))
    if not tables:
        sys.exit("nothing to measure: compile and quality take workloads, and scaling takes shapes")
    write_results(tables, arguments.output)
    print(f"\nResults are in {arguments.output}")
    return int(any(US in row.failures for table in tables for row in table.rows))


if __name__ == "__main__":
    sys.exit(main())
