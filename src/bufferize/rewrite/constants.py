"""Keeps tensor constants as globals, one for each distinct value in a symbol table."""

import re
from typing import Any

from ..analysis.program import Op
from ..ir.builder import Builder


class Globals:
    def __init__(self) -> None:
        self.symbols: dict[tuple[Op, Any, Any], str] = {}
        self.taken: dict[Op, set[str]] = {}
        self.counts: dict[tuple[Op, str], int] = {}

    def constant(self, b: Builder, op: Op, value: Any, type: Any) -> str:
        """The name of a global that holds the attribute `value`. The data is shared, not copied."""
        entry = op
        while entry.parent and entry.parent.name != "builtin.module" and entry.parent.parent:
            entry = entry.parent
            if entry.function:
                break
        table = entry.parent or entry
        if (table, value, type) not in self.symbols:
            name = self.symbols[table, value, type] = self._fresh_name(table, type)
            ir = b.ir
            attributes = {
                "sym_name": ir.StringAttr.get(name),
                "sym_visibility": ir.StringAttr.get("private"),
                "type": ir.TypeAttr.get(type),
                "initial_value": value,
                "constant": ir.UnitAttr.get(),
            }
            if b.alignment:
                attributes["alignment"] = b.types.integer(b.alignment)
            with b.detour():
                b.before(entry.mlir)
                b.location = op.mlir.location
                b.create("memref.global", attributes=attributes)
        return self.symbols[table, value, type]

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
