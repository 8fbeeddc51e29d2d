"""Finds which ops of the source a run has reached.

The source's ops are numbered in their locations, which bufferizing hands on to the ops that it makes of them. Probes in
the bufferized program then tell which of those ran.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from torch_mlir import ir

from bufferize.errors import Location
from bufferize.ir import host
from bufferize.runtime.editing import all_ops, append_text, call_before, integer_before, value_before
from bufferize.runtime.signature import functions_of
from bufferize.runtime.support import PREFIX

MARKS = f"{PREFIX}marks"  # A global with one byte for each probe.
_MARK = f"{PREFIX}mark"
_TAG = re.compile(rf'"{PREFIX}op (\d+) ([^"]*)"')
# Ops whose blocks may be skipped and may hold any op. Any other region counts as having run with its op.
_CONTROL_FLOW = frozenset(
    {
        *("func.func", "affine.for", "affine.if", "affine.parallel", "scf.execute_region", "scf.for"),
        *("scf.forall", "scf.if", "scf.index_switch", "scf.parallel", "scf.while"),
    }
)


@dataclass(frozen=True)
class SourceOp:
    name: str
    location: Location
    parent: int | None  # The number of the op that holds it.


def number_ops(source: host.Input) -> list[SourceOp]:
    """Tags the ops that do some work. An op's number is its place in the list."""
    ops = [op for op in all_ops(source.module)[:-1] if op.name != "arith.constant" and (op.operands or op.regions)]
    numbers = {op: number for number, op in enumerate(ops)}
    numbered = []
    for number, op in enumerate(ops):
        location = host.locate(op.location)
        if location.file == "-" and source.name:
            location = location._replace(file=source.name)
        numbered.append(SourceOp(op.name, location, numbers.get(op.parent)))
        op.location = ir.Location.name(f"{PREFIX}op {number} {op.name}", op.location, context=op.context)
    return numbered


def plant_probes(module: Any) -> dict[int, list[int]]:
    """For each numbered op that the module holds, the probes of which any one shows that it ran."""
    planter = _Planter()
    pending = [(function, 0) for function in functions_of(module).values()]
    while pending:
        pending += planter.visit(*pending.pop())
    marks = f"memref<{planter.count}xi8>"
    append_text(
        module,
        f"""memref.global @{MARKS} : {marks} = dense<0>
        func.func private @{_MARK}(%probe: index, %trips: index) {{
          %zero = arith.constant 0 : index
          %runs = arith.cmpi ne, %trips, %zero : index
          scf.if %runs {{
            %marks = memref.get_global @{MARKS} : {marks}
            %yes = arith.constant 1 : i8
            memref.store %yes, %marks[%probe] : {marks}
          }}
          return
        }}""",
    )
    return {number: sorted(probes) for number, probes in (planter.helpers | planter.namesakes).items()}


class _Planter:
    def __init__(self) -> None:
        self.count = 0
        # An op that kept its name speaks for itself. The allocations and copies made for it may run when it does not.
        self.namesakes: dict[int, set[int]] = defaultdict(set)
        self.helpers: dict[int, set[int]] = defaultdict(set)

    def visit(self, op: Any, probe: int) -> list[tuple[Any, int]]:
        """Takes an op and the probe of its block, and returns the same for the ops directly inside it."""
        if op.name.startswith("linalg.") and (sizes := _dynamic_sizes(op)):
            probe = self._plant(op, sizes)
        inside = []
        for block in (block for region in op.regions for block in region):
            body = [view.operation for view in block]
            inner = self._plant(body[0], []) if op.name in _CONTROL_FLOW else probe
            inside += [(child, inner) for child in body]
        if op.name == "func.func":
            probe = inside[0][1]
        if tag := _TAG.search(str(op.location)):
            (self.namesakes if tag[2] == op.name else self.helpers)[int(tag[1])].add(probe)
        return inside

    def _plant(self, op: Any, sizes: list[Any]) -> int:
        """A probe ahead of `op`, which is set unless one of `sizes` is 0."""
        index = ir.IndexType.get()
        trips = integer_before(op, index, 1)
        for size in sizes:
            trips = value_before(op, "arith.minui", index, [trips, size])
        call_before(op, _MARK, [integer_before(op, index, self.count), trips])
        self.count += 1
        return self.count - 1


def _dynamic_sizes(op: Any) -> list[Any]:
    index = ir.IndexType.get()
    return [
        value_before(op, "memref.dim", index, [value, integer_before(op, index, axis)])
        for value in op.operands
        if isinstance(value.type, ir.MemRefType)
        for axis in range(value.type.rank)
        if value.type.is_dynamic_dim(axis)
    ]
