"""The options of the whole job, which the `bufferize` command and the pass `--bufferize` both take."""

import argparse
from contextlib import suppress
from functools import partial

from .. import __version__
from ..options import MEMORY_MODES, OPTIMISATIONS, Options


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected a positive number of seconds, but got '{text}'")


def new_parser() -> argparse.ArgumentParser:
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
        "--donate-args",
        action="append",
        default=[],
        metavar="POSITIONS",
        help="the same for some arguments, counted from 0, such as 0,3-5,8-",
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
    add("--explain", action="store_true", help="give the totals, and say why the largest copies exist")
    add("--explain-all", action="store_true", help="the same, with every copy, move and function")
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
    add("--emit-header", metavar="FILE", help="write a C header, and rename the program's functions to go with it")
    add(
        "--emit-object",
        metavar="FILE",
        help="write an object file for this machine's CPU, and its C header beside it; its kernels are simple loops",
    )
    add("--version", action="version", version=f"bufferize {__version__}")
    parser.formatter_class = argparse.HelpFormatter  # not before, as asking for the terminal's width is slow to import
    return parser


def options_from(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> Options:
    if (arguments.inputs or arguments.timeout) and not arguments.check:
        parser.error("--input and --timeout need --check")
    try:
        return Options(
            donate=arguments.donate,
            donate_args=",".join(arguments.donate_args),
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
