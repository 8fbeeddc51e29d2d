"""The ways to compile a file: each of our interfaces, and MLIR's two."""

import sysconfig
from pathlib import Path

from benchmarks import baseline
from benchmarks.processes import Command, Usage, best_of, run_module

OURS = ["bufferize", "bufferize-opt", "api", "arena", "explain", "report", "check", "xdsl"]
IN_PROCESS = {"api": "api", "check": "check", "xdsl": "xdsl", "mlir-passes": "mlir"}

# Not from PATH: the commands must belong to the same installation as the API.
SCRIPTS = Path(sysconfig.get_path("scripts"))


def output_of(interface: str, source: Path) -> Path:
    return source.with_suffix(f".{interface}.mlir")


def command_line(interface: str, source: Path) -> Command:
    ours = SCRIPTS / "bufferize"
    one_shot = f"--one-shot-bufferize={baseline.ONE_SHOT_OPTIONS}"
    commands: dict[str, Command] = {
        "bufferize": [ours],
        "bufferize-opt": [SCRIPTS / "bufferize-opt", one_shot, "--buffer-deallocation-pipeline"],
        "arena": [ours, "--memory=arena"],
        "explain": [ours, "--explain"],
        "report": [ours, "--report", source.with_suffix(".html")],
        "mlir": [*baseline.command()],
    }
    return [*commands[interface], source, "-o", output_of(interface, source)]


def compile_with(interface: str, source: Path, timeout: float) -> Usage:
    """The time of a whole command, or of the call alone for a library. The memory is always the whole process's."""
    if interface in IN_PROCESS:
        seconds, usage = run_module("in_process", [IN_PROCESS[interface], source], timeout)
        return Usage(seconds, usage.resident)
    return best_of(command_line(interface, source), timeout)
