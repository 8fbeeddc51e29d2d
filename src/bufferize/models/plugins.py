"""Loads users' op models, from files and from installed packages."""

import functools
import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from ..errors import BufferizeError, Location, ModelError

ENTRY_POINT_GROUP = "bufferize.models"


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Run a Python file, whose `@model` classes register themselves."""
    import runpy
    import traceback

    try:
        runpy.run_path(str(path), run_name="bufferize_plugin")
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        cause = error.cause if isinstance(error, BufferizeError) else f"{type(error).__name__}: {error}"
        raise ModelError(
            f"cannot load the plug-in: {cause}",
            Location(str(path), lines[-1] or 0, 1) if lines else Location(str(path)),
        ) from error


@functools.cache
def load_entry_points() -> bool:
    """Says whether any installed package has models."""
    # Importing `importlib.metadata` takes longer than a small compilation, so first see whether it has work to do.
    if not any(f"[{ENTRY_POINT_GROUP}]".encode() in text for folder in sys.path for text in _declarations(folder)):
        return False
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            entry.load()
        except Exception as error:
            raise ModelError(f"cannot load the models of '{entry.value}': {type(error).__name__}: {error}") from error
    return True


def _declarations(folder: str) -> Iterator[bytes]:
    """The entry points of each package that is installed there."""
    names: list[str] = []
    with suppress(OSError):  # the path may list what is no folder
        names = os.listdir(folder or ".")
    for name in names:
        if name.endswith("-info"):
            with suppress(OSError), open(os.path.join(folder, name, "entry_points.txt"), "rb") as file:
                yield file.read()
