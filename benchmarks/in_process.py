"""Times one job inside a warm process, and prints the seconds: `python -m benchmarks.in_process JOB FILE`."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from torch_mlir import ir
from torch_mlir.passmanager import PassManager

import bufferize
from benchmarks import baseline, shapes

MOST_RUNS = 7
BUDGET_SECONDS = 0.7

# A job does its untimed preparation, and returns the work to be timed.
Work = Callable[[], object]


def api(text: str) -> Work:
    module = ir.Module.parse(text, ir.Context())
    return lambda: bufferize.run(module)


def mlir(text: str) -> Work:
    module = ir.Module.parse(text, ir.Context())
    passes = PassManager.parse(baseline.PIPELINE, module.context)
    return lambda: passes.run(module.operation)


def check(text: str) -> Work:
    """Our share of `--check`: its two builds, without LLVM's compilation and the runs."""
    return lambda: (bufferize.run(text), bufferize.run(text, bufferize.Options(distrust=True)))


def xdsl(text: str) -> Work:
    """Our share of the xDSL pass: generic text in and out, without xDSL's own printer and parser."""
    generic = generic_form(ir.Module.parse(text, ir.Context()))
    return lambda: generic_form(bufferize.run(generic).module)


def generic_form(module: ir.Module) -> str:
    return module.operation.get_asm(print_generic_op_form=True)


JOBS = {job.__name__: job for job in (api, mlir, check, xdsl)}


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_time(job: Callable[[str], Work], text: str) -> float:
    # The first use of a job pays for its imports.
    job(shapes.generate("shared_fill", 3))()
    times: list[float] = []
    while len(times) < MOST_RUNS and sum(times) < BUDGET_SECONDS:
        times.append(seconds(job(text)))
    return min(times)


if __name__ == "__main__":
    print(best_time(JOBS[sys.argv[1]], Path(sys.argv[2]).read_text(encoding="utf-8")))
