"""Fills the HTML report's template. The page puts every string in as text, never as markup."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from importlib import resources
from string import Template
from typing import Any

from ..errors import Location
from .compiled import Compiled
from .records import KINDS, Buffer, Copy, Memory, Moment
from .sources import Excerpt, Sources

SCRIPTS = ("page_formulas.js", "page_memory.js", "page_details.js", "page_charts.js", "page.js")  # in this order
_WORD = re.compile(r'[\w$%."]*')


def page(result: Compiled, title: str) -> str:
    data = json.dumps({"title": title, **_Data(result.sources).of(result)}, separators=(",", ":"))
    style, script = _read("page.css"), "\n".join(['"use strict";', *map(_read, SCRIPTS)])
    return Template(_read("page.html")).substitute(
        policy=f"default-src 'none'; base-uri 'none'; style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        data=data.replace("<", "\\u003c"),
    )


def _read(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    """Lets this text, and no other, run under the page's content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


class _Data:
    """The records as JSON. Each line of the source, and each place in one, stands once and has a number."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._places: dict[tuple[Location, str | None], int] = {}
        self._lines: dict[str, int] = {}

    def of(self, result: Compiled) -> dict[str, Any]:
        functions = zip(result.memory, result.timelines, strict=True)
        ordered = sorted(functions, key=lambda pair: (pair[0].peak is not None, -(pair[0].peak or 0)))
        return {
            "kinds": KINDS,
            "copies": [self._copy(copy) for copy in result.copies],
            "moves": [move._asdict() | {"location": self._place(move.location)} for move in result.moves],
            "functions": [self._function(memory, timeline) for memory, timeline in ordered],
            "places": [self._quoted(location, name) for location, name in self._places],
            "lines": list(self._lines),
        }

    def _place(self, location: Location | None, name: str | None = None) -> int | None:
        return None if location is None else self._places.setdefault((location, name), len(self._places))

    def _quoted(self, location: Location, name: str | None) -> dict[str, Any]:
        text, start, end = self._sources.excerpt(location, name) or Excerpt("", 0, 0)
        if end == start + 1 and (word := _WORD.match(text, start)):  # a column stands for the word that starts there
            end = max(end, word.end())
        number = self._lines.setdefault(text, len(self._lines))
        return {"file": location.file, "line": location.line, "text": number, "meant": [start, end]}

    def _copy(self, copy: Copy) -> dict[str, Any]:
        name = self._sources.name(copy.definition, copy.result)
        places = {key: self._place(getattr(copy, key), name) for key in ("location", "definition", "write", "read")}
        return copy._asdict() | places | {"name": name}

    def _moment(self, moment: Moment | None) -> dict[str, Any] | None:
        return None if moment is None else moment._asdict() | {"location": self._place(moment.location)}

    def _buffer(self, buffer: Buffer) -> dict[str, Any]:
        uses = {"first_use": self._moment(buffer.first_use), "last_use": self._moment(buffer.last_use)}
        return buffer._asdict() | uses | {"location": self._place(buffer.location)}

    def _function(self, memory: Memory, timeline: list[Moment]) -> dict[str, Any]:
        return {
            "name": memory.function,
            "formula": memory.formula,
            "unbounded": memory.unbounded,
            "bounds": memory.bounds,
            "has_workspace": memory.workspace_bytes is not None,
            "arenas": [arena._asdict() for arena in memory.arenas],
            "buffers": [self._buffer(buffer) for buffer in memory.buffers],
            "held": [self._buffer(buffer) for buffer in memory.held],
            "timeline": [self._moment(moment) for moment in timeline],
        }
