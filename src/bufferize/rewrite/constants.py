"""Keeps tensor constants as globals, one for each distinct value in a symbol table."""

import re
from typing import Any

from ..errors import UnsupportedError
from ..ir.builder import Builder
from ..program.graph import Op


class Globals:
    def __init__(self) -> None:
        self.symbols: dict[tuple[Op, Any, Any], str] = {}
        self.taken: dict[Op, set[str]] = {}
        self.counts: dict[tuple[Op, str], int] = {}

    def buffer(self, b: Builder, op: Op, value: Any, type: Any) -> Any:
        """The buffer of a global that holds the attribute `value`."""
        name = b.ir.FlatSymbolRefAttr.get(self.constant(b, op, value, type))
        with b.detour():
            if screen := _outermost_screen(op):
                b.before(screen.mlir)
                b.location = op.mlir.location
            return b.create("memref.get_global", [], [type], {"name": name}).result

    def constant(self, b: Builder, op: Op, value: Any, type: Any) -> str:
        """The name of a global that holds the attribute `value`, whose data is shared."""
        entry = op
        while entry.parent and entry.parent.parent and not b.types.is_symbol_table(entry.parent.mlir):
            entry = entry.parent
        table = entry.parent or entry
        key = (table, value, type)
        if key not in self.symbols:
            name = self.symbols[key] = self._fresh_name(table, type)
            with b.detour():
                b.before(entry.mlir)
                b.location = op.mlir.location
                made = _global(b, name, type, value)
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


def _outermost_screen(op: Op) -> Op | None:
    """MLIR looks up no symbol from inside an unregistered op with one region, which might be a symbol table."""
    types, outer, screen, left_function = op.block.program.types, op.parent, None, False
    while outer and not types.is_symbol_table(outer.mlir):
        left_function |= outer.function is not None
        if len(outer.regions) == 1 and not types.is_registered(outer.mlir):
            screen = outer
            if left_function:
                cause = f"MLIR finds no global from inside the unregistered '{outer.name}'"
                raise UnsupportedError(f"{cause}; pass this constant as an argument", op.location)
        outer = outer.parent
    return screen


def _global(b: Builder, name: str, type: Any, value: Any) -> Any:
    attributes = {
        "sym_name": b.ir.StringAttr.get(name),
        "sym_visibility": b.ir.StringAttr.get("private"),
        "type": b.ir.TypeAttr.get(type),
        "initial_value": value,
        "constant": b.ir.UnitAttr.get(),
    }
    return b.create("memref.global", attributes=attributes)
