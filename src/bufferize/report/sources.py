"""Quotes lines of the input."""

from collections.abc import Mapping
from pathlib import Path

from ..errors import Location

WIDTH = 160  # of a quoted line


class Sources:
    """The lines of the input, by the name that locations give it. Other files are never opened."""

    def __init__(self, inputs: Mapping[str, bytes | Path]) -> None:
        self.inputs = inputs
        self._lines: dict[str, list[bytes]] = {}

    def lines(self, name: str) -> list[bytes]:
        if name not in self._lines:
            source = self.inputs.get(name, b"")
            data = source.read_bytes() if isinstance(source, Path) else source
            self._lines[name] = [] if data.startswith(b"ML\xefR") else data.split(b"\n")
        return self._lines[name]

    def excerpt(self, location: Location) -> tuple[str, int] | None:
        """The line, cut to a readable width round the column, and where the column is in it."""
        lines = self.lines(location.file)
        if not 0 < location.line <= len(lines):
            return None
        line, column = lines[location.line - 1], max(location.column - 1, 0)
        start = column - WIDTH // 4 if column > WIDTH // 2 else 0
        before, after = (
            part.decode("utf-8-sig", "replace") for part in (line[start:column], line[column : start + WIDTH])
        )
        text = "".join(c if c.isprintable() else " " for c in before + after).rstrip()
        return text + " ..." * (len(line.rstrip()) > start + WIDTH), len(before)
