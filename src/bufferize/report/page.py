"""Fills the HTML report's template. The page puts every string in as text, never as markup."""

from __future__ import annotations

import json
from importlib import resources

from ..errors import Location
from .compiled import Compiled
from .records import Buffer, moved


def page(result: Compiled, title: str) -> str:
    places: dict[Location, int] = {}

    def place(location: Location | None) -> int | None:
        return None if location is None else places.setdefault(location, len(places))

    copies = [
        {
            **{name: getattr(copy, name) for name in ("op", "type", "bytes", "loop_depth", "cause", "remedy")},
            **{name: place(getattr(copy, name)) for name in ("location", "definition", "write", "read")},
        }
        for copy in result.copies
    ]
    moves = [move._asdict() | {"location": place(move.location)} for move in result.moves]

    def rows(buffers: list[Buffer]) -> list[list[object]]:
        return [[*buffer[:-1], place(buffer.location)] for buffer in buffers]

    functions = [
        memory._asdict() | {"buffers": rows(memory.buffers), "held": rows(memory.held)}
        for memory in sorted(result.memory, key=lambda memory: (memory.peak is not None, -(memory.peak or 0)))
    ]
    lines = [[*location, (result.sources.excerpt(location) or [""])[0]] for location in places]
    data = json.dumps(
        {
            "title": title,
            "moved": moved(result.moves),
            "moves": moves,
            "copies": copies,
            "functions": functions,
            "places": lines,
        },
        separators=(",", ":"),
    )
    template = resources.files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    return template.replace("@DATA@", data.replace("<", "\\u003c"))
