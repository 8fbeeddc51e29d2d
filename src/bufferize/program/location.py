"""A place in a source file."""

from typing import NamedTuple


class Location(NamedTuple):
    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file
