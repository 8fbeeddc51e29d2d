"""The Python entry points."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .conventions.ours import OurConventions
from .errors import BufferizeError, InputError
from .ir import host, printing
from .models.plugins import load_entry_points
from .options import Options
from .pipeline import pipeline_for

if TYPE_CHECKING:
    from .report.findings import Findings
    from .report.records import Copy, Memory, Moment, Move, Remedy

Source = Any  # MLIR text or bytecode, a path, or a live module


class Plan:
    """The copies that bufferizing would leave."""

    def __init__(self, findings: Findings) -> None:
        self._findings, self.sources = findings, findings.sources

    @cached_property
    def copies(self) -> list[Copy]:
        """Largest first."""
        return self._findings.copies()


class Result(Plan):
    """The bufferized `module`, with the copies that remain and the memory that it uses."""

    def __init__(self, source: host.Input, findings: Findings) -> None:
        super().__init__(findings)
        self.module, self.has_locations = source.module, source.has_locations
        self.locate = findings.locate  # where an MLIR location of the module is in the source

    @cached_property
    def moves(self) -> list[Move]:
        """Every copy, transpose, broadcast and fill of the output, largest first."""
        return self._findings.moves()

    @cached_property
    def memory(self) -> list[Memory]:
        """One entry for each function that has a body."""
        return self._findings.memory()

    @cached_property
    def timelines(self) -> list[list[Moment]]:
        """For each entry of `memory`, the ops that work on buffers, in order."""
        return self._findings.timelines()

    @property
    def limit(self) -> int | None:
        """`max_memory` in bytes, if it was given."""
        return self._findings.limit

    @cached_property
    def remedies(self) -> list[Remedy]:
        """What was recomputed or split to meet the limit."""
        return self._findings.remedies()

    @property
    def text(self) -> str:
        return printing.as_text(self.module.operation, locations=self.has_locations)

    def explain(self, everything: bool = False) -> str:
        """The totals and the largest entries, or with `everything` each entry."""
        from .report.explain import explain

        return explain(self, everything=everything)


def load(source: Source) -> host.Input:
    if isinstance(source, host.Input):
        return source
    if host.is_live(source):
        host.verify(source.operation, InputError)
        host.require_module(source.operation)
        return host.Input(source, None, False)
    is_file_name = isinstance(source, str) and source.endswith((".mlir", ".mlirbc")) and "\n" not in source
    if is_file_name or isinstance(source, os.PathLike):
        return host.parse_file(source, host.new_context())
    if isinstance(source, str | bytes):
        return host.parse(source, host.new_context())
    raise TypeError(f"expected MLIR text, a path or a live MLIR module, but got a {type(source).__name__}")


def run(source: Source, options: Options | None = None, *, progress: Callable[[str], None] | None = None) -> Result:
    """Bufferize. A live module is rewritten in place, and after a refusal it is as it was."""
    load_entry_points()
    loaded = load(source)
    rewrite(loaded, options or Options(), progress, findings := _new_findings(loaded), is_live=loaded.module is source)
    return Result(loaded, findings)


def _new_findings(source: host.Input) -> Findings:
    from .report.findings import Findings  # the commands need not load it, unless they explain

    return Findings(source)


def rewrite(
    loaded: host.Input,
    options: Options,
    progress: Callable[[str], None] | None = None,
    findings: Findings | None = None,
    is_live: bool = False,
) -> None:
    """`run` without a result, which saves working out the copies and the memory."""
    module = loaded.module.operation
    load_entry_points()
    with (
        pipeline_for(module, OurConventions(options), loaded.name, progress) as pipeline,
        host.Original(loaded) as original,
    ):
        pipeline.findings = findings
        try:
            pipeline.run(original.restore)
        except BaseException:
            if is_live and pipeline.has_changed_module:
                original.restore()
            raise


def analyse(source: Source, options: Options | None = None) -> Plan:
    """Decide where each tensor would live, and leave the module alone."""
    load_entry_points()
    findings = _new_findings(loaded := load(source))
    scratch = loaded.module.operation.clone(False).operation
    try:
        with pipeline_for(scratch, OurConventions(options or Options()), loaded.name) as pipeline:
            pipeline.findings = findings
            pipeline.plan()
    finally:
        scratch.erase()
    return Plan(findings)


def as_pass(options: Options | None = None) -> Callable[[Any, Any], None]:
    """A callable for `PassManager.add`. A refusal becomes a diagnostic, and fails the pass."""

    def bufferize(operation: Any, running: Any) -> None:
        try:
            rewrite(load(operation), options or Options(), is_live=True)
        except BufferizeError as error:
            ir, place = host.sibling(operation, "ir"), error.location
            location = ir.Location.file(*place, context=operation.context) if place else operation.location
            location.emit_error(error.cause)
            running.signal_pass_failure()

    return bufferize
