"""Sets Python up for a compilation, and puts its settings back when the last of those that overlap has ended."""

import gc
import sys
from _thread import allocate_lock  # `threading` takes a millisecond to import
from collections.abc import Iterator
from contextlib import contextmanager

RECURSION_LIMIT = 100_000  # the verifier recurses into regions, with a few frames for each of up to 1,000 levels

_lock = allocate_lock()
_running: list[tuple[bool, int]] = []  # for each compilation, the settings from before the first


@contextmanager
def tuned_interpreter() -> Iterator[bool]:
    """Gives whether the collector was on. It would scan the growing program again and again, and free nothing."""
    with _lock:
        was_collecting, limit = before = _running[0] if _running else (gc.isenabled(), sys.getrecursionlimit())
        _running.append(before)
        gc.disable()
        sys.setrecursionlimit(max(limit, RECURSION_LIMIT))
    try:
        yield was_collecting
    finally:
        with _lock:
            _running.pop()
            if not _running:
                sys.setrecursionlimit(limit)
            if was_collecting:  # at once, or threads that always overlap would never collect
                gc.enable()
