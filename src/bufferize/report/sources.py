"""Finds and quotes the user's own line: in their Python where a location names it, and otherwise in the input."""

import linecache
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import Location
from ..ir import host

WIDTH = 160  # of a quoted line
MAX_QUOTED = 4000  # of a line that may be expanded; beyond that come the elements of a constant
MAX_PYTHON_BYTES = 2**22
_ANY_OP = b"builtin.unrealized_conversion_cast to i1"


class Excerpt(NamedTuple):
    """A line, and the stretch of it that is meant. That may be empty."""

    text: str
    start: int
    end: int

    def cut(self) -> "Excerpt":
        """To a readable width round that stretch."""
        first = self.start - WIDTH // 4 if self.end > WIDTH - 8 else 0
        text = "... " * bool(first) + self.text[first : first + WIDTH] + " ..." * (len(self.text) > first + WIDTH)
        shift = 4 * bool(first) - first
        return Excerpt(text, self.start + shift, self.end + shift)


class Sources:
    """No file is opened but the input, and the Python files that its locations name."""

    def __init__(self, source: host.Input) -> None:
        self._source = source
        self._found: dict[Any, Location] = {}
        # One long line may be quoted for each of thousands of results.
        self._printable: dict[tuple[str, int], str] = {}
        self._result_names: dict[Location, list[str]] = {}

    @cached_property
    def _lines(self) -> list[bytes]:
        text = self._source.text
        data = Path(text).read_bytes() if isinstance(text, str) else text
        return [] if data.startswith(b"ML\xefR") else data.split(b"\n")

    def locate(self, location: Any) -> Location:
        key = location.attr  # the bindings hash a location by its wrapper
        if key not in self._found:
            found = host.locate(location, self._source.name)
            self._found[key] = found if found.is_users else self._in_input.get(key, found)
        return self._found[key]

    @cached_property
    def _in_input(self) -> dict[Any, Location]:
        """The first line of the input on which each location is spelled out. MLIR's parser keeps only the location."""
        if not self._source.has_locations:
            return {}
        aliases = [line for line in self._lines if re.match(rb"#[\w$.-]+ = loc\(", line)]
        spelled = list(self._spelled_locations())
        text = b"\n".join([*aliases, *(b"%s %s" % (_ANY_OP, location) for _, location in spelled)])
        context = self._source.module.context
        ir = host.sibling(context, "ir")
        try:
            module = ir.Module.parse(text, context)
        except ir.MLIRError:  # the ops are not laid out one to a line
            return {}
        pairs = reversed(list(zip(module.body.operations, spelled, strict=True)))
        found = {op.location.attr: Location(self._source.name or "-", line, 0) for op, (line, _) in pairs}
        found.pop(ir.Location.unknown(context).attr, None)  # ops that share this have nothing else in common
        return found

    def _spelled_locations(self) -> Iterator[tuple[int, bytes]]:
        """An op with regions has its location after its last brace, which stands below its first line."""
        starts: dict[int, int] = {}  # by indentation
        for number, line in enumerate(self._lines, 1):
            indent = re.match(rb"[ \t]*", line).end()  # type: ignore[union-attr]
            if line[indent : indent + 1] not in b"}^":
                starts[indent] = number
            if (at := line.rfind(b" loc(", -MAX_QUOTED)) > 0 and line[:1] != b"#" and line.rstrip().endswith(b")"):
                yield starts.get(indent, number), line[at:].rstrip()

    def _line(self, file: str, number: int) -> str:
        if file == self._source.name:
            line = self._lines[number - 1][:MAX_QUOTED] if 0 < number <= len(self._lines) else b""
            return line.decode("utf-8-sig", "replace")
        is_python = file.endswith(".py") and "\0" not in file and Path(file).is_file()
        return linecache.getline(file, number) if is_python and Path(file).stat().st_size <= MAX_PYTHON_BYTES else ""

    def name(self, definition: Location, result: int | None) -> str | None:
        """What the input calls the `result` of the op at this place, or the block argument that is there."""
        if definition.file != self._source.name:
            return None
        if result is None:
            line = self._line(definition.file, definition.line)
            found = re.match(r"%[\w$.-]+", line[max(definition.column - 1, 0) :])
            return found[0] if found else None
        if definition not in self._result_names:
            self._result_names[definition] = self._names_at(definition)
        names = self._result_names[definition]
        return names[result] if result < len(names) else None

    def _names_at(self, op: Location) -> list[str]:
        line, column = self._line(op.file, op.line), max(op.column - 1, 0)
        given = re.search(r"((?:%[\w$.:-]+,? *)+)= *$", line[:column]) if column else re.match(r" *(%[^=]*)=", line)
        groups = re.findall(r"(%[\w$.-]+)(?::(\d+))?", given[1] if given else "")
        return [f"{name}#{n}" if count else name for name, count in groups for n in range(int(count or 1))]

    def _printable_line(self, file: str, number: int) -> str:
        if (file, number) not in self._printable:
            line = self._line(file, number)
            self._printable[file, number] = "".join(c if c.isprintable() else " " for c in line).rstrip()
        return self._printable[file, number]

    def excerpt(self, location: Location, name: str | None = None) -> Excerpt | None:
        """The line, in which the value of that `name` is meant. Without one, the location's column is."""
        text = self._printable_line(location.file, location.line)
        column = min(max(location.column - 1, 0), len(text))
        if name and location.file == self._source.name and (span := _find(name, text, column) or _find(name, text, 0)):
            return Excerpt(text, *span)
        return Excerpt(text, column, column + bool(location.column)) if text else None


def _find(name: str, text: str, start: int) -> tuple[int, int] | None:
    """Where the value is next named. `%r#1` is also named by `%r:2 =`, which defines it."""
    at, (stem, is_one_of_several, _) = start, name.partition("#")
    while (at := text.find(name, at)) >= 0 and re.match(r"[\w$.#-]", text[at + len(name) :]):
        at += 1
    spans = [(at, at + len(name))] if at >= 0 else []
    if is_one_of_several and (found := re.compile(rf"{re.escape(stem)}(?=:\d+ *[,=])").search(text, start)):
        spans.append(found.span())
    return min(spans, default=None)
