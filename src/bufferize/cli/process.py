"""Runs a command as a process, which ends with a status and at most one error, whatever goes wrong."""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Callable
from typing import NoReturn

from ..errors import BufferizeError
from .streams import mention, reserve_closed_streams, say

Command = Callable[[list[str]], int]


def run_command(command: Command) -> NoReturn:
    gc.disable()
    reserve_closed_streams()
    warnings.showwarning = lambda warning, *_: mention(f"{warning}\n")
    message = ""
    try:
        status = _status(command)
        say("")  # what is still buffered may not fit the disk
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except Exception as error:
        status, message = 1, f"{_refusal(error)}\n"
    mention(message)
    os._exit(status)  # taking a large module apart op by op would only waste time


def _status(command: Command) -> int:
    try:
        return command(sys.argv[1:])
    except SystemExit as request:  # from argparse, or from a plug-in
        if isinstance(request.code, int | None):
            return request.code or 0
        raise BufferizeError(str(request.code)) from None


def _refusal(error: Exception) -> BufferizeError:
    if isinstance(error, BufferizeError):
        return error
    if isinstance(error, MemoryError):
        return BufferizeError("out of memory")
    if isinstance(error, RecursionError):
        return BufferizeError("out of stack: the input is nested too deeply, or a model calls itself without end")
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    place, message = "/".join(frame.filename.split(os.sep)[-2:]), " ".join(str(error).split())
    return BufferizeError(f"internal error at {place}:{frame.lineno}: {type(error).__name__}: {message}")
