"""The `bufferize-opt` command: the same engine behind `mlir-opt`'s spelling and defaults."""

import io
import os
import re
from typing import BinaryIO

from ..errors import BufferizeError, InputError
from ..ir import host, printing
from ..models.plugins import load_entry_points, load_plugin
from .passes import Pass, parse_pipeline, run_passes
from .process import run_command
from .progress import Progress
from .streams import mention, opened_for_output, read_data, read_input, say

USAGE = """\
usage: bufferize-opt [FILE] [passes] [options]

Passes run in the order given. These three are ours, and any other is handed to MLIR:
  --one-shot-bufferize[="OPTIONS"]   with MLIR 22's options
  --buffer-deallocation-pipeline
  --eliminate-empty-tensors
  --pass-pipeline="builtin.module(...)"

Options, with one dash or two:
  -o FILE  --plugin=FILE  --split-input-file  --verify-diagnostics  --allow-unregistered-dialect
  --mlir-print-op-generic  --mlir-print-debuginfo  --emit-bytecode  --no-verify  --version
"""
_SWITCHES = {
    "split-input-file", "verify-diagnostics", "allow-unregistered-dialect", "mlir-print-op-generic",
    "mlir-print-debuginfo", "emit-bytecode", "help", "h", "version", "mlir-disable-threading", "verify-each",
    "mlir-print-local-scope", "no-verify",
}  # fmt: skip
_MARKER = "// -----"


class Request:
    def __init__(self, words: list[str]) -> None:
        self.input = self.output = "-"
        self.passes: list[Pass] = []
        self.switches: set[str] = set()
        self.marker = _MARKER
        self.has_plugins = False
        remaining, inputs = iter(words), []
        for word in remaining:
            name, equals, value = word.lstrip("-").partition("=")
            if word == "-" or not word.startswith("-"):
                inputs.append(word)
            elif name in ("o", "pass-pipeline", "p", "plugin"):
                self._take(name, value if equals else next(remaining, ""))
            elif name not in _SWITCHES:
                self.passes.append(Pass(name, value))
            elif value not in ("0", "false"):
                self.switches.add(name)
                self.marker = value or _MARKER if name == "split-input-file" else self.marker
        if len(inputs) > 1:
            raise InputError(f"expected one input file, but got {' and '.join(inputs)}")
        self.input = inputs[0] if inputs else "-"

    def _take(self, name: str, value: str) -> None:
        if not value:
            raise InputError(f"-{name} needs a value")
        if name == "o":
            self.output = value
        elif name == "plugin":
            load_plugin(value)
            self.has_plugins = True
        else:
            self.passes += parse_pipeline(value)

    def process(self, data: bytes | None) -> host.Input:
        """Run the passes on `data`, or with None on the input file."""
        context = host.new_context("allow-unregistered-dialect" in self.switches)
        source = read_input(self.input, context) if data is None else host.parse(data, context, self.name)
        run_passes(source, self.passes, verify="no-verify" not in self.switches)
        return source

    def write(self, source: host.Input, file: BinaryIO) -> None:
        printing.write(
            source.module.operation,
            file,
            locations="mlir-print-debuginfo" in self.switches,
            generic="mlir-print-op-generic" in self.switches,
            bytecode="emit-bytecode" in self.switches,
            local_scope="mlir-print-local-scope" in self.switches,
        )

    @property
    def name(self) -> str:
        return "<stdin>" if self.input == "-" else self.input

    def process_pieces(self, data: bytes, file: BinaryIO) -> list[BufferizeError]:
        """Each piece is padded with the lines before it, so that locations stay true."""
        from .expectations import verify_diagnostics

        marker = re.escape(os.fsencode(self.marker))
        pieces = (
            re.split(rb"(?m)^[ \t]*" + marker + rb"(?!-).*$", data) if "split-input-file" in self.switches else [data]
        )
        errors, lines = [], 0
        for number, piece in enumerate(pieces):
            file.write(os.fsencode(f"\n{self.marker}\n") if number else b"")
            padded, error = b"\n" * lines + piece, None
            lines += piece.count(b"\n")
            try:
                self.write(self.process(padded), file)
            except BufferizeError as refusal:
                error = refusal
            try:
                if "verify-diagnostics" in self.switches:
                    verify_diagnostics(padded.decode(errors="replace"), self.name, error)
                elif error:
                    raise error
            except BufferizeError as problem:
                errors.append(problem)
        return errors


def transform(text: str, arguments: list[str]) -> str:
    """What the command prints for `text`, without a new process."""
    load_entry_points()
    output = io.BytesIO()
    if errors := Request(arguments).process_pieces(text.encode(), output):
        raise errors[0]
    return output.getvalue().decode()


def _command(words: list[str]) -> int:
    request = Request(words)
    if request.switches & {"help", "h", "version"}:
        from .. import __version__

        say(f"bufferize-opt {__version__}\n" if "version" in request.switches else USAGE)
        return 0
    if not (load_entry_points() or request.has_plugins):
        host.start_lean()
    with Progress() as progress:
        progress("working")
        if not request.switches & {"split-input-file", "verify-diagnostics"}:
            source = request.process(None)
            with opened_for_output(request.output) as file:
                request.write(source, file)
            return 0
        data = read_data(request.input)
        with opened_for_output(request.output) as file:
            if errors := request.process_pieces(data, file):
                file.flush()
                mention("".join(f"{error}\n" for error in errors[:-1]))
                raise errors[-1]
    return 0


def main() -> None:
    run_command(_command)
