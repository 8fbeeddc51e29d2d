"""A place in a source file."""

import re
from typing import NamedTuple


class Location(NamedTuple):
    file: str
    line: int = 0
    column: int = 0

    @property
    def is_users(self) -> bool:
        """Whether it is a line that the user may have written: not generated, and not in an installed package."""
        is_generated = self.file.startswith("<") and self.file != "<stdin>"
        return self.line > 0 and not (is_generated or re.search(r"(site|dist)-packages[/\\]|/lib/python3", self.file))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file
