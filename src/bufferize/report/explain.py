"""Prints the totals, then the copies as compiler diagnostics, the other moves and the peaks; or all that as JSON."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from ..errors import Location
from ..sizes.units import in_units
from .compiled import Compiled
from .records import KINDS, Buffer, Copy, Memory, Move, Remedy, moved
from .words import NO_REMEDY

# How many are shown by default, so that it all fits a screen or two.
REMARKS, ROWS, FUNCTIONS = 4, 6, 2

T = TypeVar("T")


def explain(result: Compiled, colour: bool = False, everything: bool = False) -> str:
    return "".join(f"{line}\n" for line in _Explanation(result, colour, everything).lines())


class _Explanation:
    def __init__(self, result: Compiled, colour: bool, everything: bool) -> None:
        self.result, self.colour, self.everything = result, colour, everything
        self.is_cut = False

    def lines(self) -> Iterator[str]:
        result = self.result
        functions, others = self._first(sorted(result.memory, key=_by_peak), FUNCTIONS)
        totals = [_moved(result.moves), _totals(result.copies), *map(summary, functions)]
        yield from (self._paint("1", line) for line in totals)
        yield from [f"and {_counted(len(others), 'function')} with no higher peak"] * bool(others)
        if result.limit is not None:
            heading, *changes = _fitting(result.limit, result.remedies)
            yield from ("", self._paint("1", heading), *self._first(changes, ROWS)[0])
        yield from self._remarks()
        yield from self._table("what moves most:", result.moves)
        for memory in functions:
            yield from self._table(f"live at the peak of @{memory.function}:", memory.live_at_peak)
        yield from ["", "--explain-all lists the rest"] * self.is_cut

    def _paint(self, code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour else text

    def _first(self, items: Sequence[T], count: int) -> tuple[Sequence[T], Sequence[T]]:
        shown = len(items) if self.everything else count
        self.is_cut |= len(items) > shown
        return items[:shown], items[shown:]

    def _grouped(self, items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
        """Repeats, as in the layers of a model, are one entry."""
        groups: dict[Hashable, list[T]] = {}
        for number, item in enumerate(items):
            groups.setdefault(number if self.everything else key(item), []).append(item)
        return list(groups.values())

    def _remarks(self) -> Iterator[str]:
        groups = self._grouped(self.result.copies, lambda c: (c.op, c.type, c.loop_depth, c.cause, c.remedy))
        shown, rest = self._first(sorted(groups, key=_by_bytes), REMARKS)
        for group in shown:
            yield from ("", *self._remark(group[0], len(group)))
        if others := [copy for group in rest for copy in group]:
            yield from (
                "",
                f"and {len(others)} smaller, with {in_units(sum(copy.bytes or 0 for copy in others))} in all",
            )

    def _remark(self, copy: Copy, times: int) -> Iterator[str]:
        depth = f"at loop depth {copy.loop_depth}" if copy.loop_depth else "outside any loop"
        again = f", and {_counted(times - 1, 'other')} like it" * (times > 1)
        name = self.result.sources.name(copy.definition, copy.result)
        message = f"'{copy.op}' copies {copy.type} ({in_units(copy.bytes)}, {depth}{again}): {copy.cause}"
        yield from self._diagnostic(copy.location, "remark", message, name)
        notes = {copy.definition: "the tensor is defined here", copy.write: "its buffer is written here"}
        for location, note in (notes | {copy.read: "this is the op in the way"}).items():
            if location and location != copy.location:
                yield from self._diagnostic(location, "note", note, name)
        yield f"{self._paint('1;32', 'help:')} {copy.remedy}" if copy.remedy != NO_REMEDY else f"note: {copy.remedy}"

    def _diagnostic(self, location: Location, kind: str, message: str, name: str | None) -> Iterator[str]:
        colour = "1;35" if kind == "remark" else "1;36"
        yield f"{self._paint('1', f'{location}:')} {self._paint(colour, kind + ':')} {message}"
        if excerpt := self.result.sources.excerpt(location, name):
            text, start, end = excerpt.cut()
            yield f"{location.line:6} | {text}"
            yield from [f"{'':6} | {' ' * start}{self._paint('1;32', '^' * (end - start))}"] * (end > start)

    def _table(self, heading: str, rows: Sequence[Buffer | Move]) -> Iterator[str]:
        groups = self._grouped(rows, lambda row: (getattr(row, "kind", ""), row.type, row.bytes, self._users_line(row)))
        shown, rest = self._first(sorted(groups, key=_by_bytes), ROWS)
        yield from ("", self._paint("1", heading)) if rows else ()
        for first, *repeats in shown:
            size = in_units(None if first.bytes is None else first.bytes * (1 + len(repeats)))
            kind, times = (
                f"{first.kind:9}  " if isinstance(first, Move) else "",
                f"{len(repeats) + 1} x " * bool(repeats),
            )
            yield f"  {size:>14}  {kind}{times}{first.type}  {first.location}"
            if self._users_line(first) and (excerpt := self.result.sources.excerpt(first.location)):
                yield f"  {'':14}  | {excerpt.cut().text.strip()}"
        if others := [row for group in rest for row in group]:
            yield f"  {in_units(sum(row.bytes or 0 for row in others)):>14}  in {len(others)} more"

    def _users_line(self, row: Buffer | Move) -> Location | None:
        """Each layer has lines of its own in MLIR, but they share those of the user's Python."""
        return row.location if row.location.file.endswith(".py") else None


def _by_bytes(group: Sequence[Buffer | Move | Copy]) -> tuple[bool, int]:
    """What has a dynamic size may be the largest."""
    return group[0].bytes is not None, -(group[0].bytes or 0) * len(group)


def _by_peak(memory: Memory) -> tuple[bool, int]:
    return memory.peak is not None, -(memory.peak or 0)


def _moved(moves: list[Move]) -> str:
    if not moves:
        return "moved: nothing"
    totals = moved(moves)
    parts = [
        f"{count} {kind if count == 1 else plural} ({in_units(totals[plural]['bytes'])})"
        for kind, plural in KINDS.items()
        if (count := totals[plural]["count"])
    ]
    return f"moved: {in_units(totals['bytes'])} by {', '.join(parts)}{_caveats(moves)}"


def _totals(copies: list[Copy]) -> str:
    if not copies:
        return "total: no copies"
    size = in_units(sum(copy.bytes or 0 for copy in copies))
    text = f"total: {len(copies)} {'copy' if len(copies) == 1 else 'copies'}, {size}"
    return text + _caveats(copies)


def _caveats(rows: Sequence[Copy | Move]) -> str:
    dynamic, looped = sum(row.bytes is None for row in rows), sum(row.loop_depth > 0 for row in rows)
    unsized = f", not counting {dynamic} of dynamic size" * bool(dynamic)
    return unsized + f"; {looped} in loops, counted once" * bool(looped)


def summary(memory: Memory) -> str:
    text = f"@{memory.function}: peak {_peak(memory)}"
    if memory.workspace_bytes is not None:
        text += f", workspace {memory.workspace_bytes} bytes"
    elif memory.arena_bytes:
        text += f", arena {in_units(memory.arena_bytes)}"
    return f"{text}; reached by '{memory.peak_at.op}' at {memory.peak_at.location}" if memory.peak_at else text


def _peak(memory: Memory) -> str:
    if memory.formula is None:
        return f"unbounded, as {memory.unbounded}" if memory.peak is None else in_units(memory.peak)
    if memory.peak is None:
        return f"{memory.formula} bytes"
    return f"{in_units(memory.peak)} at the bounds, of {memory.formula} bytes"


def _fitting(limit: int, remedies: list[Remedy]) -> Iterator[str]:
    if not remedies:
        yield f"limit of {in_units(limit)}: met with nothing recomputed or split"
        return
    yield f"limit of {in_units(limit)}: met by {_counted(sum(remedy.places for remedy in remedies), 'change')}"
    for remedy in remedies:
        ops = _counted(remedy.ops, "op")
        if remedy.kind == "split":
            what = f"split {ops} into a loop of {_counted(remedy.times, 'piece')}"
        else:
            what = f"recomputed {ops} for {_counted(remedy.times, 'reader')}, which repeats that work"
        more = f", and {_counted(remedy.places - 1, 'place')} like it" * (remedy.places > 1)
        yield f"  {in_units(remedy.bytes):>14}  saved in @{remedy.function}: {what}  {remedy.location}{more}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def as_json(result: Compiled) -> str:
    def plain(record: Any) -> Any:
        if type(record) in (list, tuple):
            return [plain(item) for item in record]
        return (
            {name: plain(field) for name, field in record._asdict().items()} if hasattr(record, "_asdict") else record
        )

    functions = [plain(memory) | {"live_at_peak": plain(memory.live_at_peak)} for memory in result.memory]
    totals = {"copies": len(result.copies), "bytes": sum(copy.bytes or 0 for copy in result.copies)}
    report = {
        "moved": moved(result.moves),
        "moves": plain(result.moves),
        "copies": plain(result.copies),
        "totals": totals,
        "memory": functions,
        "limit": result.limit,
        "remedies": plain(result.remedies),
    }
    return json.dumps(report) + "\n"
