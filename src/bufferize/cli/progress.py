"""Shows the present stage, once the work has taken a while."""

import os
import sys
import threading
import time
from contextlib import suppress

from .streams import mention

QUIET_SECONDS = 2.0
LOG_SECONDS = 10.0
_CLEAR_LINE = "\r\x1b[K"


class Progress:
    """A terminal gets one line that is redrawn. Anything else gets a line now and then, and only if `logs`."""

    def __init__(self, logs: bool = False) -> None:
        self.stage, self.started = "parsing", time.monotonic()
        self.done = threading.Event()
        show = self._redraw if sys.stderr.isatty() else self._log if logs else None
        self.thread = show and threading.Thread(target=show, daemon=True)

    def __call__(self, stage: str) -> None:
        self.stage = stage

    def __enter__(self) -> "Progress":
        if self.thread:
            self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.done.set()
        if self.thread:
            self.thread.join()

    def _line(self, width: int = 0) -> str:
        """Cut to fit `width`, because a line that wraps cannot be redrawn."""
        start, end = f"bufferize: {self.stage}", f" ({time.monotonic() - self.started:.0f} s)"
        return (start[: width - len(end) - 1] if width else start) + end

    def _log(self) -> None:
        while not self.done.wait(LOG_SECONDS):
            mention(f"{self._line()}\n")

    def _redraw(self) -> None:
        if self.done.wait(QUIET_SECONDS):
            return
        with suppress(OSError):  # the terminal has gone
            while not self.done.is_set():
                mention(_CLEAR_LINE + self._line(os.get_terminal_size(sys.stderr.fileno()).columns))
                self.done.wait(0.25)
        mention(_CLEAR_LINE)
