"""The `bufferize` command: the whole job, with safe defaults."""

import argparse
import io
import os
import sys
from contextlib import nullcontext, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from .. import __version__, api
from ..ir import host, printing
from ..models.plugins import load_entry_points, load_plugin
from ..options import MEMORY_MODES, OPTIMISATIONS, Options
from .process import run_command
from .progress import Progress
from .streams import opened_for_output, read_input, say

if TYPE_CHECKING:
    from ..runtime.verdict import CheckReport


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected a positive number of seconds, but got '{text}'")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bufferize",
        description="Turn an MLIR program on tensors into one on buffers.",
        formatter_class=partial(argparse.HelpFormatter, width=80),
    )
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("input", nargs="?", help="MLIR text or bytecode; - reads standard input")
    source.add_argument("--example", action="store_true", help="take a small bundled program as the input")
    add(
        "-o",
        "--output",
        metavar="FILE",
        help="where the program goes (default: standard output, unless it is used for an explanation or a check)",
    )
    add(
        "--donate",
        action="store_true",
        help="let public functions overwrite and return their unmarked tensor arguments",
    )
    add(
        "--memory",
        choices=MEMORY_MODES,
        default="heap",
        help="where temporaries live: each on the heap, in one arena, or in the caller's workspace",
    )
    add("--out-params", action="store_true", help="return results of a static or bounded size through extra arguments")
    add("--max-dim", type=int, metavar="N", help="the most that a dynamic dimension of a public argument may be")
    add("--max-stack", default=0, metavar="SIZE", help="put temporaries of up to this size on the stack")
    add("--max-memory", metavar="SIZE", help="make each public function fit in this much, such as 512K or 1.5GiB")
    add(
        "--search",
        type=float,
        default=0.0,
        metavar="SECONDS",
        help="search this long for a smaller arena; the output may then vary",
    )
    add("--alignment", type=int, default=64, metavar="BYTES", help="of each buffer (default: 64)")
    add(
        "--disable",
        action="append",
        default=[],
        metavar="NAMES",
        help=f"switch off optimisations: {', '.join(OPTIMISATIONS)}",
    )
    add("--allow-unknown-ops", action="store_true", help="leave ops without a model on tensors")
    add("--require-destination-passing", action="store_true", help="refuse branches and loops that yield new buffers")
    add("--no-verify", action="store_true", help="do not check that the output computes what the input does")
    add("--plugin", action="append", default=[], metavar="FILE", help="load op models from a Python file")
    add("--explain", action="store_true", help="say why each remaining copy exists")
    add("--format", choices=("text", "json"), default="text", help="of the explanation")
    add("--report", metavar="FILE", help="write an HTML page of memory over time and of the copies")
    add("--check", action="store_true", help="run the result beside a build that shares no buffer, and compare")
    add(
        "--input",
        action="append",
        dest="inputs",
        metavar="FILE.npz",
        help="the arguments of one call for --check, in place of made-up ones; may be repeated",
    )
    add(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        help="the longest that one run of --check may take (default: 120)",
    )
    add("--mlir-print-debuginfo", action="store_true", help="print locations, even if the input spells out none")
    add("--mlir-print-op-generic", action="store_true", help="print ops in generic form")
    add("--emit-bytecode", action="store_true", help="write bytecode")
    add("--version", action="version", version=f"bufferize {__version__}")
    parser.formatter_class = argparse.HelpFormatter  # not before, as asking for the terminal's width is slow to import
    return parser


def _options(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> Options:
    if (arguments.inputs or arguments.timeout) and not arguments.check:
        parser.error("--input and --timeout need --check")
    try:
        return Options(
            donate=arguments.donate,
            memory=arguments.memory,
            out_params=arguments.out_params,
            disable=frozenset(name for names in arguments.disable for name in names.split(",")),
            allow_unknown_ops=arguments.allow_unknown_ops,
            require_destination_passing=arguments.require_destination_passing,
            alignment=arguments.alignment,
            search_seconds=arguments.search,
            max_dim=arguments.max_dim,
            max_stack=arguments.max_stack,
            max_memory=arguments.max_memory,
            verify=not arguments.no_verify,
        )
    except ValueError as error:
        parser.error(str(error))


def _is_lean(arguments: argparse.Namespace) -> bool:
    """Whether no code runs but the engine's own."""
    return not (load_entry_points() or arguments.plugin or arguments.check)


def _read(arguments: argparse.Namespace) -> host.Input:
    context = host.new_context(lean=_is_lean(arguments))
    if arguments.example:
        return host.parse(Path(__file__).with_name("example.mlir").read_bytes(), context, "example.mlir")
    return read_input(arguments.input, context)


def _check(arguments: argparse.Namespace, source: host.Input, options: Options, progress: Progress) -> "CheckReport":
    from ..runtime.check import TIMEOUT, check

    return check(
        source, options, inputs=arguments.inputs or (), timeout=arguments.timeout or TIMEOUT, progress=progress
    )


def _explanation(result: api.Result, form: str, aside: bool) -> str:
    from ..report.explain import as_json, explain

    terminal = (sys.stderr if aside else sys.stdout).isatty()
    return as_json(result) if form == "json" else explain(result, terminal and not os.environ.get("NO_COLOR"))


def _write(arguments: argparse.Namespace, source: host.Input, result: api.Result, output: str | None) -> None:
    # The report is finished first and appears last, so that a failure leaves both files as they were.
    with opened_for_output(arguments.report) if arguments.report else nullcontext() as report:
        if report:
            from ..report.page import page

            report.write(page(result, source.name or "").encode(errors="replace"))
            report.flush()
        if output:
            with opened_for_output(output) as file:
                printing.write(
                    source.module.operation,
                    file,
                    locations=source.has_locations or arguments.mlir_print_debuginfo,
                    generic=arguments.mlir_print_op_generic,
                    bytecode=arguments.emit_bytecode,
                )


def _workspaces(result: api.Result) -> str:
    sized = (memory for memory in result.memory if memory.workspace_bytes is not None)
    return "".join(f"@{memory.function}: workspace of {memory.workspace_bytes} bytes\n" for memory in sized)


def _compile(arguments: argparse.Namespace, options: Options) -> int:
    explains = arguments.explain or arguments.format == "json"
    output = arguments.output or (None if any((explains, arguments.check, arguments.report)) else "-")
    aside = output == "-"  # standard output is taken by the program
    with Progress(logs=arguments.check) as progress:
        source = _read(arguments)
        verdict = _check(arguments, source, options, progress) if arguments.check else None
        failed = verdict is not None and not verdict.passed
        is_reported = bool(explains or arguments.report) or options.memory == "workspace"
        result = api.compiled(source, options, progress, is_reported)
        progress("explaining")
        explanation = _explanation(result, arguments.format, aside) if explains else ""
        progress("writing")
        _write(arguments, source, result, None if failed else output)
    if explains:
        say(explanation, aside=aside)
    elif options.memory == "workspace":
        say(_workspaces(result), aside=True)
    if verdict:
        say(f"{verdict}\n", aside=any((aside, failed, explains)))
    return int(failed)


def _command(words: list[str]) -> int:
    parser = _parser()
    try:
        with redirect_stdout(io.StringIO()) as printed:  # argparse would hide a failure to write its help
            arguments = parser.parse_args(words)
    finally:
        say(printed.getvalue())
    options = _options(parser, arguments)
    if _is_lean(arguments):
        host.start_lean()
    for path in arguments.plugin:
        load_plugin(path)
    return _compile(arguments, options)


def main() -> None:
    run_command(_command)
