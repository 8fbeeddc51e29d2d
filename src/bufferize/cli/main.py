"""The `bufferize` command: the whole job, with safe defaults."""

import argparse
import io
import os
import sys
from contextlib import ExitStack, nullcontext, redirect_stdout
from typing import TYPE_CHECKING

from .. import api
from ..ir import host, printing
from ..models.plugins import load_entry_points, load_plugin
from ..options import Options
from .arguments import new_parser, options_from
from .process import run_command
from .progress import Progress
from .streams import opened_for_output, read_input, say

if TYPE_CHECKING:
    from ..runtime.verdict import CheckReport
    from .c_files import CFiles


def _is_for_c(arguments: argparse.Namespace) -> bool:
    return bool(arguments.emit_header or arguments.emit_object)


def is_lean(arguments: argparse.Namespace) -> bool:
    """Whether no code runs but the engine's own."""
    return not (load_entry_points() or arguments.plugin or arguments.check or _is_for_c(arguments))


def _read(arguments: argparse.Namespace) -> host.Input:
    context = host.new_context(lean=is_lean(arguments))
    if arguments.example:
        example = os.path.join(os.path.dirname(__file__), "example.mlir")
        return host.parse(host.read_bytes(example), context, "example.mlir")
    return read_input(arguments.input, context)


def _check(arguments: argparse.Namespace, source: host.Input, options: Options, progress: Progress) -> "CheckReport":
    from ..runtime.check import TIMEOUT, check

    return check(
        source, options, inputs=arguments.inputs or (), timeout=arguments.timeout or TIMEOUT, progress=progress
    )


def _compile(source: host.Input, options: Options, progress: Progress, is_reported: bool) -> api.Result | None:
    if is_reported:
        return api.run(source, options, progress=progress)
    api.rewrite(source, options, progress)
    return None


def _c_files(arguments: argparse.Namespace, source: host.Input, output: str | None) -> "CFiles | None":
    if not _is_for_c(arguments):
        return None
    from .c_files import CFiles

    return CFiles(arguments.emit_header, arguments.emit_object, source, output, arguments.report)


def _explanation(result: api.Result, arguments: argparse.Namespace, aside: bool) -> str:
    from ..report.explain import as_json, explain

    colour = (sys.stderr if aside else sys.stdout).isatty() and not os.environ.get("NO_COLOR")
    return as_json(result) if arguments.format == "json" else explain(result, colour, arguments.explain_all)


def style_of(arguments: argparse.Namespace, source: host.Input) -> printing.Style:
    return printing.Style(
        locations=source.has_locations or arguments.mlir_print_debuginfo,
        generic=arguments.mlir_print_op_generic,
        bytecode=arguments.emit_bytecode,
    )


def _write(
    arguments: argparse.Namespace,
    source: host.Input,
    result: api.Result | None,
    output: str | None,
    c_files: "CFiles | None",
) -> None:
    # The report is finished first and appears last, so that a failure leaves all files as they were.
    with opened_for_output(arguments.report) if arguments.report else nullcontext() as report, ExitStack() as later:
        if result and report:
            from ..report.page import page

            report.write(page(result, source.name or "").encode(errors="replace"))
            report.flush()
        if result and c_files:
            later.enter_context(c_files.written(result))
        if output:
            with opened_for_output(output) as file:
                printing.write(source.module.operation, file, style_of(arguments, source))


def _workspaces(result: api.Result) -> str:
    sized = (memory for memory in result.memory if memory.workspace_bytes is not None)
    return "".join(f"@{memory.function}: workspace of {memory.workspace_bytes} bytes\n" for memory in sized)


def run_job(arguments: argparse.Namespace, options: Options, given: host.Input | None = None) -> int:
    """As a pass, it is `given` its module, and standard output belongs to whoever runs the passes."""
    explains = any((arguments.explain, arguments.explain_all, arguments.format == "json"))
    has_other_use = any((given, explains, arguments.check, arguments.report, arguments.emit_object))
    output = arguments.output or (None if has_other_use else "-")
    # Whether standard output is taken.
    aside = given is not None or "-" in (output, arguments.emit_header, arguments.emit_object)
    with Progress(logs=arguments.check) as progress:
        source = given or _read(arguments)
        c_files = _c_files(arguments, source, output)
        verdict = _check(arguments, source, options, progress) if arguments.check else None
        failed = verdict is not None and not verdict.passed
        is_reported = any((explains, arguments.report, c_files, options.memory == "workspace"))
        result = _compile(source, options, progress, is_reported)
        progress("explaining")
        explanation = _explanation(result, arguments, aside) if result and explains else ""
        progress("writing")
        _write(arguments, source, result, *((None, None) if failed else (output, c_files)))
    if explains:
        say(explanation, aside=aside)
    elif result and options.memory == "workspace":
        say(_workspaces(result), aside=True)
    if verdict:
        say(f"{verdict}\n", aside=any((aside, failed, explains)))
    return int(failed)


def _command(words: list[str]) -> int:
    parser = new_parser()
    try:
        with redirect_stdout(io.StringIO()) as printed:  # argparse would hide a failure to write its help
            arguments = parser.parse_args(words)
    finally:
        say(printed.getvalue())
    options = options_from(parser, arguments)
    if is_lean(arguments):
        host.start_lean()
    for path in arguments.plugin:
        load_plugin(path)
    return run_job(arguments, options)


def main() -> None:
    run_command(_command)
