"""Prints the bytes moved, the remaining copies as compiler diagnostics, and the peaks; or all that as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ..errors import Location
from .compiled import Compiled
from .findings import Buffer, Copy, Memory, Move, moved
from .moves import KINDS

ROWS_SHOWN = 10


def size(count: int | None) -> str:
    if count is None:
        return "a dynamic size"
    for unit, scale in (("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10)):
        if count >= scale:
            return f"{count / scale:.4g} {unit}"
    return f"{count} B"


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
            copy.location, "remark", f"'{copy.op}' copies {copy.type} ({size(copy.bytes)}{depth}): {copy.cause}"
        )
        if copy.definition != copy.location:
            lines += diagnostic(copy.definition, "note", "the tensor is defined here")
        if copy.write and copy.write != copy.location:
            lines += diagnostic(copy.write, "note", "its buffer is written here")
        if copy.read:
            lines += diagnostic(copy.read, "note", "the old contents are needed here")
        lines += [f"{paint('1;32', 'help:')} {copy.remedy}", ""]
    lines.append(paint("1", _totals(result.copies)))
    for memory in result.memory:
        lines.append(paint("1", summary(memory)))
        lines += _largest(memory.live_at_peak)
    return "\n".join(lines) + "\n"


def _largest(rows: Sequence[Buffer | Move]) -> Iterator[str]:
    for row in rows[:ROWS_SHOWN]:
        kind = f"{row.kind:9}  " if isinstance(row, Move) else ""
        yield f"  {size(row.bytes):>14}  {kind}{row.type}  {row.location}"
    if rest := rows[ROWS_SHOWN:]:
        yield f"  {size(sum(row.bytes or 0 for row in rest)):>14}  in {len(rest)} more"


def _moved(moves: list[Move]) -> str:
    if not moves:
        return "moved: nothing"
    totals = moved(moves)
    parts = [
        f"{count} {kind if count == 1 else plural} ({size(totals[plural]['bytes'])})"
        for kind, plural in KINDS.items()
        if (count := totals[plural]["count"])
    ]
    return f"moved: {size(totals['bytes'])} by {', '.join(parts)}{_caveats(moves)}"


def _totals(copies: list[Copy]) -> str:
    if not copies:
        return "total: no copies"
    text = f"total: {len(copies)} {'copy' if len(copies) == 1 else 'copies'}, {size(sum(c.bytes or 0 for c in copies))}"
    return text + _caveats(copies)


def _caveats(rows: Sequence[Copy | Move]) -> str:
    dynamic, looped = sum(row.bytes is None for row in rows), sum(row.loop_depth > 0 for row in rows)
    unsized = f", not counting {dynamic} of dynamic size" * bool(dynamic)
    return unsized + f"; {looped} in loops, counted once" * bool(looped)


def summary(memory: Memory) -> str:
    text = f"@{memory.function}: peak {size(memory.peak)}"
    if memory.workspace_bytes is not None:
        text += f", workspace {memory.workspace_bytes} bytes"
    elif memory.arena_bytes:
        text += f", arena {size(memory.arena_bytes)}"
    return text + "; live at the peak:" * bool(memory.buffers)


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
    }
    return json.dumps(report) + "\n"
