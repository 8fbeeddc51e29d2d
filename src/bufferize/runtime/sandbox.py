"""Keeps an object in a child process, so that a native crash or a hang in it is only an exception here."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, Self

# A fresh interpreter, because forking is unsafe once MLIR has started threads, and multiprocessing's other
# start methods run the user's main script again.
_CHILD = "import sys; from bufferize.runtime.sandbox import serve; serve(int(sys.argv[1]))"
_LONGEST_WAIT = 2e6  # Seconds. The system counts milliseconds in 32 bits.


class ChildDiedError(RuntimeError):
    """The child crashed or was stopped for taking too long. The next call starts another."""


class Sandbox:
    """Calls methods of `factory(*arguments)`, which lives in the child. All that crosses must pickle."""

    def __init__(self, factory: Callable[..., object], *arguments: object) -> None:
        self._recipe = (factory, arguments)
        self._child: tuple[subprocess.Popen[bytes], Connection] | None = None

    def call(self, method: str, *arguments: object, timeout: float) -> Any:
        """The method's result. An exception that it raises is raised here."""
        fresh = self._child is None
        process, connection = self._child = self._child or _start()
        try:
            if fresh:
                connection.send(self._recipe)
            connection.send((method, arguments))
            if not connection.poll(min(timeout, _LONGEST_WAIT)):
                self.close()
                raise ChildDiedError(f"did not finish in {round(timeout, 1):g} s")
            result, error = connection.recv()
        except (EOFError, ConnectionError):
            status = process.wait()
            self.close()
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            raise ChildDiedError(f"crashed ({cause})") from None
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        if self._child is not None:
            process, connection = self._child
            self._child = None
            process.kill()
            process.communicate()
            connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _start() -> tuple[subprocess.Popen[bytes], Connection]:
    ours, theirs = Pipe()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _CHILD, str(theirs.fileno())],
            pass_fds=[theirs.fileno()],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    return process, ours


def _end_with_parent() -> None:
    """Standard input ends when the parent does, however it dies. A program that hangs must not outlive it."""
    os.read(0, 1)
    os._exit(1)


def serve(descriptor: int) -> None:
    """The child's side. It ends when the parent closes the connection."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    connection = Connection(descriptor)
    factory, arguments = connection.recv()
    host = factory(*arguments)
    while True:
        method, arguments = connection.recv()
        try:
            connection.send((getattr(host, method)(*arguments), None))
        except Exception as error:
            connection.send((None, error))
