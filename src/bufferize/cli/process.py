"""What both commands do as a process: errors, signals, progress, and files that are replaced whole."""

import gc
import os
import signal
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from ..errors import BufferizeError, Location
from ..ir import host

QUIET_SECONDS = 2.0


def run_command(command: Callable[[list[str]], int]) -> NoReturn:
    gc.disable()
    try:
        status = command(sys.argv[1:])
        sys.stdout.flush()
    except BufferizeError as error:
        print(error, file=sys.stderr)
        status = 1
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    sys.stderr.flush()
    os._exit(status)  # taking a large module apart op by op would only waste time


def read_input(name: str, context: Any) -> host.Input:
    return (
        host.parse(sys.stdin.buffer.read(), context, "<stdin>") if name == "-" else host.parse_file(Path(name), context)
    )


@contextmanager
def opened_for_output(name: str) -> Iterator[BinaryIO]:
    """A regular file appears whole or not at all. A device or a pipe is written as it is."""
    try:
        if name == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
            return
        mode = os.stat(name).st_mode if os.path.exists(name) else None
        if mode is not None and not stat.S_ISREG(mode):
            with open(name, "wb") as device:
                yield device
            return
        target = Path(name).resolve()
        temporary = target.with_name(f".bufferize-{os.urandom(6).hex()}.tmp")
        try:
            with temporary.open("xb") as file:
                yield file
            if mode is not None:
                temporary.chmod(stat.S_IMODE(mode))
            temporary.replace(target)
        finally:
            with suppress(OSError):
                temporary.unlink()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BufferizeError(
            f"cannot write the file: {error.strerror}", Location("<stdout>" if name == "-" else name)
        ) from None


class Progress:
    """Shows the present stage on a terminal, once the work has taken a while."""

    def __init__(self) -> None:
        self.stage, self.started = "parsing", time.monotonic()
        self.done = threading.Event()
        self.thread = threading.Thread(target=self._show, daemon=True)

    def __call__(self, stage: str) -> None:
        self.stage = stage

    def __enter__(self) -> "Progress":
        if sys.stderr.isatty():
            self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.done.set()
        if self.thread.is_alive():
            self.thread.join()

    def _show(self) -> None:
        if self.done.wait(QUIET_SECONDS):
            return
        while True:
            print(
                f"\r\x1b[Kbufferize: {self.stage} ({time.monotonic() - self.started:.0f} s)",
                end="",
                file=sys.stderr,
                flush=True,
            )
            if self.done.wait(0.25):
                break
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
