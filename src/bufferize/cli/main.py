"""The `bufferize` command: the whole job, with safe defaults."""

import argparse
import os
import sys
from contextlib import nullcontext
from pathlib import Path

from .. import __version__, api
from ..ir import host, printing
from ..options import MEMORY_MODES, OPTIMISATIONS, Options
from ..plugins import load_entry_points, load_plugin
from .process import Progress, opened_for_output, read_input, run_command


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bufferize", description="Turn an MLIR program on tensors into one on buffers."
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
    add("--out-params", action="store_true", help="return statically shaped results through extra arguments")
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
    add("--plugin", action="append", default=[], metavar="FILE", help="load op models from a Python file")
    add("--explain", action="store_true", help="say why each remaining copy exists")
    add("--format", choices=("text", "json"), default="text", help="of the explanation")
    add("--report", metavar="FILE", help="write an HTML page of memory over time and of the copies")
    add("--check", action="store_true", help="run the result beside a build that shares no buffer, and compare")
    add("--mlir-print-debuginfo", action="store_true", help="print locations, even if the input spells out none")
    add("--mlir-print-op-generic", action="store_true", help="print ops in generic form")
    add("--emit-bytecode", action="store_true", help="write bytecode")
    add("--version", action="version", version=f"bufferize {__version__}")
    return parser


def _command(words: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_args(words)
    try:
        options = Options(
            donate=arguments.donate,
            memory=arguments.memory,
            out_params=arguments.out_params,
            disable=frozenset(name for names in arguments.disable for name in names.split(",")),
            allow_unknown_ops=arguments.allow_unknown_ops,
            require_destination_passing=arguments.require_destination_passing,
            alignment=arguments.alignment,
            search_seconds=arguments.search,
        )
    except ValueError as error:
        parser.error(str(error))
    if not (load_entry_points() or arguments.plugin or arguments.check):
        host.start_lean()
    for path in arguments.plugin:
        load_plugin(path)
    explains = arguments.explain or arguments.format == "json"
    output = arguments.output or (None if explains or arguments.check or arguments.report else "-")
    verdict = explanation = None
    with Progress() as progress:
        context = host.new_context()
        if arguments.example:
            source = host.parse(Path(__file__).with_name("example.mlir").read_bytes(), context, "example.mlir")
        else:
            source = read_input(arguments.input, context)
        if arguments.check:
            from ..runtime.check import check

            progress("checking")
            verdict = check(source.module, options)
        result = api.run(source, options, progress=progress)
        if explains:
            from ..report.explain import as_json, explain

            progress("explaining")
            terminal = (sys.stderr if output == "-" else sys.stdout).isatty()
            explanation = (
                as_json(result)
                if arguments.format == "json"
                else explain(result, terminal and not os.environ.get("NO_COLOR"))
            )
        progress("writing")
        failed = bool(verdict and verdict.problems)
        # The report is finished first and appears last, so that a failure leaves both files as they were.
        with opened_for_output(arguments.report) if arguments.report else nullcontext() as report:
            if report:
                from ..report.page import page

                report.write(page(result, source.name or "").encode())
            if output and not failed:
                with opened_for_output(output) as file:
                    printing.write(
                        source.module.operation,
                        file,
                        locations=source.has_locations or arguments.mlir_print_debuginfo,
                        generic=arguments.mlir_print_op_generic,
                        bytecode=arguments.emit_bytecode,
                    )
    if explanation:
        (sys.stderr if output == "-" else sys.stdout).buffer.write(explanation.encode(errors="replace"))
    elif options.memory == "workspace":
        for memory in result.memory:
            if memory.workspace_bytes is not None:
                print(f"@{memory.function}: workspace of {memory.workspace_bytes} bytes", file=sys.stderr)
    if verdict:
        print(verdict, file=sys.stderr if failed or explains or output == "-" else sys.stdout)
    return int(failed)


def main() -> None:
    run_command(_command)
