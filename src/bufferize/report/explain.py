"""Prints the bytes moved, the remaining copies as compiler diagnostics, and the peaks; or all that as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ..errors import Location
from ..sizes.units import in_units
from .compiled import Compiled
from .findings import Buffer, Copy, Memory, Move, Remedy, moved
from .moves import KINDS

ROWS_SHOWN = 10


def explain(result: Compiled, colour: bool = False) -> str:
    def paint(code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if colour else text

    def diagnostic(location: Location, kind: str, message: str, quote: bool = True) -> Iterator[str]:
        yield f"{paint('1', f'{location}:')} {paint('1;35' if kind == 'remark' else '1;36', kind + ':')} {message}"
        if quote and (excerpt := result.sources.excerpt(location)):
            yield f"{location.line:6} | {excerpt[0]}"
            yield f"{'':6} | {' ' * excerpt[1]}{paint('1;32', '^')}"

    lines = [paint("1", _moved(result.moves)), *_largest(result.moves), ""]
    for copy in result.copies:
        depth = f", at loop depth {copy.loop_depth}" if copy.loop_depth else ", outside any loop"
        lines += diagnostic(
            copy.location, "remark", f"'{copy.op}' copies {copy.type} ({in_units(copy.bytes)}{depth}): {copy.cause}"
        )
        if copy.definition != copy.location:
            lines += diagnostic(copy.definition, "note", "the tensor is defined here")
        if copy.write and copy.write != copy.location:
            lines += diagnostic(copy.write, "note", "its buffer is written here")
        if copy.read:
            lines += diagnostic(copy.read, "note", "the old contents are needed here")
        lines += [f"{paint('1;32', 'help:')} {copy.remedy}", ""]
    lines.append(paint("1", _totals(result.copies)))
    if result.limit is not None:
        heading, *changes = _fitting(result.limit, result.remedies)
        lines += [paint("1", heading), *changes]
    for memory in result.memory:
        lines.append(paint("1", summary(memory)))
        lines += _largest(memory.live_at_peak)
    return "\n".join(lines) + "\n"


def _largest(rows: Sequence[Buffer | Move]) -> Iterator[str]:
    for row in rows[:ROWS_SHOWN]:
        kind = f"{row.kind:9}  " if isinstance(row, Move) else ""
        yield f"  {in_units(row.bytes):>14}  {kind}{row.type}  {row.location}"
    if rest := rows[ROWS_SHOWN:]:
        yield f"  {in_units(sum(row.bytes or 0 for row in rest)):>14}  in {len(rest)} more"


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
    return text + "; live at the peak:" * bool(memory.held)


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
        if isinstance(record, list):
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
