"""Runs the passes of `bufferize-opt` in order: ours itself, and all others through MLIR."""

from collections.abc import Iterator
from contextlib import nullcontext
from itertools import groupby, takewhile
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..ir import handover, host
from .dumps import Dumps, title
from .general_options import CommandLine, refuse_if_llvms
from .passes import OWN_PASSES, run_own
from .progress import Progress
from .spelling import MODULE, Pass
from .timing import Timer

if TYPE_CHECKING:
    from .whole_job import WholeJob

WHOLE_JOB, INTERPRETER = "bufferize", "transform-interpreter"
_OURS = (*OWN_PASSES, WHOLE_JOB)
# On the command line a pass finds its own kind of op, which for all but a few is the module or a function.
_USUAL_ANCHORS = ((MODULE,), (MODULE, "func.func"), (MODULE, "gpu.module"))


def whole_jobs(passes: list[Pass]) -> "dict[str, WholeJob]":
    """Each `--bufferize`, by the text of its options."""
    if not (texts := {step.options: step for step in passes if step.name == WHOLE_JOB}):
        return {}
    from .whole_job import WholeJob  # most runs need not load it

    return {text: WholeJob(step) for text, step in texts.items()}


def anchored(step: Pass, context: Any) -> Pass:
    """The pass under the ops that it will run on. One that cannot run is refused."""
    if step.name in _OURS:
        return step._replace(anchors=(MODULE,))
    problems = []
    for anchors in [step.anchors] if step.anchors else _USUAL_ANCHORS:
        problems.append(handover.problem_with(step._replace(anchors=anchors).nested(), context))
        if problems[-1] is None:
            return step._replace(anchors=anchors)
    if "does not refer to a registered pass" not in str(problems[0]):
        raise InputError(f"cannot run --{step.name}: {problems[0]}")
    refuse_if_llvms(step.name)
    raise InputError(
        f"cannot run --{step.name}: it is not an option, one of our passes, or a pass of MLIR {handover.mlir_version()}"
    )


class PassRunner:
    def __init__(self, line: CommandLine, jobs: "dict[str, WholeJob]", timer: Timer) -> None:
        self.line, self.jobs, self.timer, self.dumps = line, jobs, timer, Dumps(line)
        self.verifies_each = line.get("verify-each", True)

    def run(self, source: host.Input, passes: list[Pass]) -> None:
        """`passes` are anchored."""
        module = source.module.operation
        for number, operation, step in self._runs(module, passes):
            current = source._replace(is_changed=number > 0)
            with self.dumps.around(step.name, operation), self.timer.timing(title(step.name), number):
                self._run_one(current, operation, step, passes[:number])
        if not self.verifies_each:
            host.verify(module, InputError, source.name)

    def _runs(self, module: Any, passes: list[Pass]) -> Iterator[tuple[int, Any, Pass]]:
        """Each pass with its number and an op to start from. To show each function, we must visit them ourselves."""
        for anchors, group in groupby(enumerate(passes), lambda entry: entry[1].anchors):
            path = list(takewhile(lambda name: name != "any", anchors[1:])) if self.dumps.is_wanted else []
            operations, steps = [module], list(group)
            for name in path:
                operations = [op for parent in operations for op in handover.children(parent) if op.name == name]
            for operation in operations:
                for number, step in steps:
                    yield number, operation, step._replace(anchors=anchors[len(path) :])

    def _run_one(self, source: host.Input, operation: Any, step: Pass, earlier: list[Pass]) -> None:
        if step.name in (*_OURS, INTERPRETER) and not self.verifies_each:
            host.verify(source.module.operation, InputError, source.name)
        if step.name == WHOLE_JOB:
            self.jobs[step.options].run(source)
            return
        with nullcontext(lambda _: None) if self.dumps.is_wanted else Progress() as progress:
            progress(step.name)
            if step.name in OWN_PASSES:
                run_own(source, step, earlier, verify=not self.line.get("no-verify"))
            elif not (step.name == INTERPRETER and self._run_schedule(source, operation, step, earlier)):
                display = self.line.get("mlir-pass-statistics-display", "pipeline")
                statistics = display if self.line.get("mlir-pass-statistics") else None
                handover.run_pipeline(operation, step.nested(), source.name, self.verifies_each, statistics)

    def _run_schedule(self, source: host.Input, operation: Any, step: Pass, earlier: list[Pass]) -> bool:
        from .interpreter import run_schedule  # most runs need not load it

        step = step if operation.parent is None else step._replace(anchors=(MODULE, *step.anchors))
        warns = self.line.get("mlir-diagnostic-verbosity-level") != "errors"
        if has_run := run_schedule(source, step, earlier, not self.line.get("no-verify"), warns):
            host.verify(operation, InputError, source.name)
        return has_run
