"""Keeps tensor constants as globals, one for each distinct value in a symbol table."""

import re
from typing import Any

from ..analysis.program import Op
from ..ir.builder import Builder


class Globals:
    def __init__(self) -> None:
        self.symbols: dict[tuple[Op, bool, Any, Any], str] = {}
        self.taken: dict[Op, set[str]] = {}
        self.counts: dict[tuple[Op, str], int] = {}

    def constant(self, b: Builder, op: Op, value: Any, type: Any) -> str:
        """The name of a global that holds `value`: an attribute, whose data is shared, or its text."""
        entry = op
        while entry.parent and entry.parent.name != "builtin.module" and entry.parent.parent:
            entry = entry.parent
            if entry.function:
                break
        table = entry.parent or entry
        key = (table, isinstance(value, str), value, type)
        if key not in self.symbols:
            name = self.symbols[key] = self._fresh_name(table, type)
            with b.detour():
                b.before(entry.mlir)
                b.location = op.mlir.location
                made = (
                    _global_from_text(b, name, type, value) if isinstance(value, str) else _global(b, name, type, value)
                )
                if b.alignment:
                    made.attributes["alignment"] = b.types.integer(b.alignment)
        return self.symbols[key]

    def _fresh_name(self, table: Op, type: Any) -> str:
        if table not in self.taken:
            self.taken[table] = {
                op.attributes["sym_name"].value for op in table.body.ops if "sym_name" in op.attributes
            }
        name = stem = "__constant_" + re.sub(r"\W", "_", str(type).removeprefix("memref<").removesuffix(">"))
        while name in self.taken[table]:
            self.counts[table, stem] = self.counts.get((table, stem), -1) + 1
            name = f"{stem}_{self.counts[table, stem]}"
        self.taken[table].add(name)
        return name


def _global(b: Builder, name: str, type: Any, value: Any) -> Any:
    attributes = {
        "sym_name": b.ir.StringAttr.get(name),
        "sym_visibility": b.ir.StringAttr.get("private"),
        "type": b.ir.TypeAttr.get(type),
        "initial_value": value,
        "constant": b.ir.UnitAttr.get(),
    }
    return b.create("memref.global", attributes=attributes)


def _global_from_text(b: Builder, name: str, type: Any, value: str) -> Any:
    parsed = b.ir.Module.parse(f'memref.global "private" constant @{name} : {type} = {value} {b.location}')
    return b.clone(parsed.body.operations[0].operation)
