"""The `bufferize-opt` command: the same engine behind `mlir-opt`'s spelling and defaults."""

import io
import os
import re
import warnings
from functools import cached_property
from typing import Any, BinaryIO

from .. import __version__
from ..errors import BufferizeError, InputError
from ..ir import handover, host, printing
from ..models.plugins import load_entry_points, load_plugin
from .general_options import LEVELS, MARKER, CommandLine, describe_options
from .pass_runner import PassRunner, anchored, whole_jobs
from .process import run_command
from .progress import Progress
from .spelling import Pass, spell_pipeline
from .streams import mention, opened_for_output, read_data, read_input, say
from .timing import Timer

USAGE = """\
usage: bufferize-opt [FILE] [passes] [options] [@FILE]

Passes run in the order given. These four are ours, and any other is handed to MLIR:
  --one-shot-bufferize[="OPTIONS"]   with MLIR 22's options
  --buffer-deallocation-pipeline
  --eliminate-empty-tensors
  --bufferize[="OPTIONS"]            the whole bufferize command, as in "memory=arena donate explain"

Options, with one dash or two. A switch also takes =true or =false, and @FILE stands for the words in FILE:
"""


class Request:
    def __init__(self, line: CommandLine) -> None:
        self.line, self.timer = line, Timer()
        self.input = line.inputs[0] if line.inputs else "-"
        self.name = "<stdin>" if self.input == "-" else self.input
        self.data = read_data(self.input) if line.get("run-reproducer") else None
        if self.data is not None:
            from .reproducers import stored_passes

            line.passes[:0] = stored_passes(self.data, self.name)
        self.jobs = whole_jobs(line.passes)
        self.runner = PassRunner(line, self.jobs, self.timer)

    @property
    def is_lean(self) -> bool:
        """Whether no code runs but the engine's own."""
        return not (load_entry_points() or self.line.get("plugin")) and all(job.is_lean for job in self.jobs.values())

    @cached_property
    def context(self) -> Any:
        """The pieces of a split input each get another."""
        return self._new_context()

    def _new_context(self) -> Any:
        # `bufferize` reads any op, since a plugin may have a model for it.
        context = host.new_context(self.line.get("allow-unregistered-dialect", bool(self.jobs)))
        if irdl := self.line.get("irdl-file"):
            handover.define_dialects(host.parse_file(irdl, context))
        return context

    def prepare(self) -> None:
        """Load the plugins, and refuse a faulty command line before any time goes into the input."""
        line = self.line
        for path in line.get("plugin", ()):
            load_plugin(path)
        for job in self.jobs.values():
            job.load_plugins()
        line.passes = [anchored(step, self.context) for step in line.passes]
        for name in (*line.get("mlir-print-ir-before", ()), *line.get("mlir-print-ir-after", ())):
            if all(step.name != name for step in line.passes):
                anchored(Pass(name), self.context)
        if len(line.inputs) > 1:
            raise InputError(f"expected one input file, but got {' and '.join(line.inputs)}")
        if line.get("emit-bytecode-version") is not None and not line.get("emit-bytecode"):
            raise InputError("--emit-bytecode-version needs --emit-bytecode")
        if line.get("dump-pass-pipeline"):
            pipeline = spell_pipeline(line.passes)
            count = len(re.findall(r"(?m)^  [^ )]", pipeline))  # a nested pipeline counts as one
            mention(f"Pass Manager with {count} passes:\n{pipeline}\n\n")

    def process(self, data: bytes | None, context: Any) -> host.Input:
        """Run the passes on `data`, or with None on the input file."""
        with self.timer.timing("Parser"), Progress():
            source = read_input(self.input, context) if data is None else host.parse(data, context, self.name)
        if self.line.get("verify-roundtrip"):
            printing.check_round_trip(source)
        if reproducer := self.line.get("mlir-generate-reproducer"):
            from .reproducers import write_reproducer

            write_reproducer(reproducer, source, self.line.passes)
        with handover.hearing(context, self._show):
            self.runner.run(source, self.line.passes)
        return source

    def _show(self, kind: str, diagnostic: Any) -> None:
        level = self.line.get("mlir-diagnostic-verbosity-level", "remarks")
        if self.line.get("verify-diagnostics") or LEVELS.index(f"{kind}s") > LEVELS.index(level):
            return
        notes = [] if self.line.get("mlir-disable-diagnostic-notes") else diagnostic.notes
        for label, part in [(kind, diagnostic), *(("note", note) for note in notes)]:
            place = host.locate(part.location)
            mention(f"{place._replace(file=self.name) if place.file == '-' else place}: {label}: {part.message}\n")

    def write(self, source: host.Input, file: BinaryIO) -> None:
        style = self.line.style()
        for job in self.jobs.values():  # the output is that of `bufferize`, unless the command line says otherwise
            wanted = job.style(source)
            style = self.line.style(wanted.locations)
            style = style._replace(generic=style.generic or wanted.generic, bytecode=style.bytecode or wanted.bytecode)
        with self.timer.timing("Output"):
            printing.write(source.module.operation, file, style)

    def _pieces(self, data: bytes) -> list[bytes]:
        if marker := self.line.get("split-input-file"):
            return re.split(rb"(?m)^[ \t]*" + re.escape(os.fsencode(marker)) + rb"(?!-).*$", data)
        return [data]

    def process_pieces(self, data: bytes, file: BinaryIO) -> list[BufferizeError]:
        """Each piece is padded with the lines before it, so that locations stay true."""
        from .expectations import verify_diagnostics

        errors, lines, marker = [], 0, self.line.get("output-split-marker", MARKER)
        for number, piece in enumerate(self._pieces(data)):
            file.write(os.fsencode(f"\n{marker}\n") if number else b"")
            padded, error = b"\n" * lines + piece, None
            lines += piece.count(b"\n")
            try:
                self.write(self.process(padded, self._new_context() if number else self.context), file)
            except BufferizeError as refusal:
                error = refusal
            try:
                if checked := self.line.get("verify-diagnostics"):
                    verify_diagnostics(padded.decode(errors="replace"), self.name, error, checked == "only-expected")
                elif error:
                    raise error
            except BufferizeError as problem:
                errors.append(problem)
        return errors

    def run(self) -> None:
        """From the input file to the output file."""
        output = self.line.get("o", "-")
        if not (self.line.get("split-input-file") or self.line.get("verify-diagnostics")):
            source = self.process(self.data, self.context)
            with opened_for_output(output) as file:
                self.write(source, file)
            return
        data = read_data(self.input) if self.data is None else self.data
        with opened_for_output(output) as file:
            if errors := self.process_pieces(data, file):
                file.flush()
                mention("".join(f"{_as_shown(error, self.line)}\n" for error in errors[:-1]))
                raise errors[-1]


def _as_shown(error: BufferizeError, line: CommandLine) -> BufferizeError:
    return type(error)(error.cause, error.location) if line.get("mlir-disable-diagnostic-notes") else error


def transform(text: str, arguments: list[str]) -> str:
    """What the command prints for `text`, without a new process."""
    load_entry_points()
    request, output = Request(CommandLine(arguments)), io.BytesIO()
    request.prepare()
    if errors := request.process_pieces(text.encode(), output):
        raise errors[0]
    return output.getvalue().decode()


def _answer(line: CommandLine) -> str | None:
    """For an option that asks about the command, and runs nothing."""
    if line.get("help"):
        return USAGE + describe_options()
    if line.get("version"):
        return f"bufferize-opt {__version__}\nMLIR {handover.mlir_version()} parses, prints and runs the other passes\n"
    if line.get("show-dialects"):
        return f"Available Dialects: {','.join(handover.dialect_names())}\n"
    return None


def _command(words: list[str]) -> int:
    line = CommandLine(words)
    if answer := _answer(line):
        say(answer)
        return 0
    request = Request(line)
    if request.is_lean:
        host.start_lean()
    if line.get("mlir-diagnostic-verbosity-level") == "errors":
        warnings.simplefilter("ignore")
    request.prepare()
    try:
        request.run()
    except BufferizeError as error:
        raise _as_shown(error, line) from None
    finally:
        if line.get("mlir-timing"):
            by_name, as_json = line.get("mlir-timing-display") == "list", line.get("mlir-output-format") == "json"
            mention(request.timer.report(by_name, as_json))
    return 0


def main() -> None:
    run_command(_command)
