"""Every measurement runs in a process of its own, so that a crash or a hang costs only one row."""

import json
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

STOPWATCH = Path(__file__).with_name("stopwatch.py")
CHECKOUT = Path(__file__).parent.parent

Command = list[str | Path]


class Failure(Exception):
    """A measurement that could not be taken, with the reason in one line."""


class Timeout(Failure):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"over {seconds:g} s")


@dataclass(frozen=True)
class Usage:
    seconds: float
    resident: int
    printed: str = ""


def run_once(command: Command, timeout: float) -> Usage:
    watched = [sys.executable, "-I", "-S", STOPWATCH, str(timeout), *command]
    done = subprocess.run(watched, capture_output=True, text=True, cwd=CHECKOUT)
    if done.returncode:
        raise Failure(cause(done.stderr, done.returncode))
    printed, _, last_line = done.stdout.rstrip().rpartition("\n")
    report = json.loads(last_line)
    if report["seconds"] >= timeout:
        raise Timeout(timeout)
    if report["status"]:
        raise Failure(cause(done.stderr, report["status"]))
    return Usage(report["seconds"], report["resident"], printed)


def cause(stderr: str, status: int) -> str:
    """The first diagnostic without its location, or else the last line, which is where a traceback ends."""
    if status < 0:
        return f"killed by {signal.Signals(-status).name}"
    lines = stderr.strip().splitlines() or [f"exit status {status}"]
    diagnostics = [line.partition("error: ")[2] for line in lines if "error: " in line]
    return (diagnostics[0] if diagnostics else lines[-1])[:160]


def best_of(command: Command, timeout: float, *, runs: int = 3, budget: float = 1.5) -> Usage:
    """The fastest of a few runs. Once they have taken `budget` seconds, noise matters too little to go on."""
    taken = [run_once(command, timeout)]
    while len(taken) < runs and sum(usage.seconds for usage in taken) < budget:
        taken.append(run_once(command, timeout))
    return min(taken, key=lambda usage: usage.seconds)


def run_module(module: str, arguments: Command, timeout: float) -> tuple[Any, Usage]:
    """Runs one of this package's modules, which answers with JSON."""
    usage = run_once([sys.executable, "-m", f"{__package__}.{module}", *arguments], timeout)
    return json.loads(usage.printed), usage
