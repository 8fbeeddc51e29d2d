"""The standard streams, which may be closed or full, and files that are replaced whole."""

import errno
import os
import signal
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO

from ..errors import BufferizeError, InputError, Location
from ..ir import host


def reserve_closed_streams() -> None:
    """Stops a file from taking a closed stream's descriptor. To use input or output still fails; errors are dropped."""
    for name, access, mode in (("stdin", os.O_WRONLY, "r"), ("stdout", os.O_RDONLY, "w"), ("stderr", os.O_WRONLY, "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))


def read_data(name: str) -> bytes:
    if name != "-":
        return host.read_bytes(name)
    try:
        return sys.stdin.buffer.read()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Location("<stdin>")) from None


def read_input(name: str, context: Any) -> host.Input:
    return host.parse(read_data(name), context, "<stdin>") if name == "-" else host.parse_file(name, context)


def say(text: str, *, aside: bool = False) -> None:
    """Writes to standard output, or `aside` to standard error."""
    stream = sys.stderr if aside else sys.stdout
    with _writing("<stderr>" if aside else "<stdout>"):
        stream.flush()
        if text:
            stream.buffer.write(text.encode(errors="replace"))
            stream.buffer.flush()


def mention(text: str) -> None:
    """Writes to standard error what there is nowhere else to say."""
    with suppress(BufferizeError, BrokenPipeError):
        say(text, aside=True)


@contextmanager
def opened_for_output(name: str) -> Iterator[BinaryIO]:
    """A regular file appears whole or not at all. A device or a pipe is written as it is."""
    with _writing("<stdout>" if name == "-" else name):
        if name == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
            return
        if name.endswith(os.sep):  # `realpath` would drop the slash, and so name a file
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        try:
            mode = os.stat(name).st_mode
        except FileNotFoundError:
            mode = None
        if mode is not None and not stat.S_ISREG(mode):
            with open(name, "wb") as device:
                yield device
            return
        target = os.path.realpath(name)
        temporary = os.path.join(os.path.dirname(target), f".bufferize-{os.urandom(6).hex()}.tmp")
        with _removed_at_the_end(temporary):
            with open(temporary, "xb") as file:
                yield file
            if mode is not None:
                os.chmod(temporary, stat.S_IMODE(mode))
            os.replace(temporary, target)


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BufferizeError(f"cannot write the file: {error.strerror}", Location(name)) from None


@contextmanager
def _removed_at_the_end(path: str) -> Iterator[None]:
    """Even if a signal ends the process. It is caught only meanwhile, as a handler has to wait for MLIR to return."""

    def remove() -> None:
        with suppress(OSError):
            os.unlink(path)

    def remove_and_pass_on(number: int, frame: object) -> None:
        # No exception is raised, since this may run inside MLIR's printer.
        remove()
        signal.signal(number, previous[number])
        signal.raise_signal(number)

    previous: dict[int, Any] = {
        number: handler
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
        if (handler := signal.getsignal(number)) not in (signal.SIG_IGN, None)
    }
    for number in previous:
        signal.signal(number, remove_and_pass_on)
    try:
        yield
    finally:
        remove()
        for number, handler in previous.items():
            signal.signal(number, handler)
