"""Prepares a bufferized module for MLIR's lowering: expands what MLIR cannot lower, and plants probes.

Each expansion is a call to a function that is written here as text, or that the host supplies in Python.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import linalg

from bufferize.runtime import support
from bufferize.runtime.attention import attention, attention_operands
from bufferize.runtime.editing import all_ops, append_text, call_before, integer_before
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.heap import ALIGNMENT
from bufferize.runtime.signature import has_identity_layout
from bufferize.runtime.variables import Variable


class Action(Enum):
    COPY = auto()
    COUNT_COPIED = auto()
    COUNT_FILLED = auto()
    COUNT_REARRANGED = auto()


@dataclass(frozen=True)
class HostCall:
    """A function on memrefs that the program calls and the host must supply."""

    action: Action
    ranks: tuple[int | None, ...]
    element_bytes: int


@dataclass
class Needs:
    """What the expanded program asks of whoever runs it."""

    host_calls: dict[str, HostCall] = field(default_factory=dict)
    assertions: list[str] = field(default_factory=list)  # The message of assertion N is at N - 1.
    bytes_outside_heap: int = 0
    has_state: bool = False
    lists_blocks: bool = False  # It allocates with `support.LISTING_ALLOCATOR`.
    variables: dict[str, Variable | None] = field(default_factory=dict)
    probes: dict[int, list[int]] = field(default_factory=dict)  # Those of each op of the source.


def expand(module: Any, *, checked: bool, traffic: bool) -> Needs:
    expander, ops = _Expander(checked, traffic), all_ops(module)
    if _has_half_precision(ops):
        expander.support.append(support.HALF_PRECISION)
    for op in ops:
        expander.visit(op)
    if expander.support:
        append_text(module, "\n".join(expander.support))
    return expander.needs


def expand_attention(module: Any) -> None:
    """This comes before the pass that lowers the other ops of its dialect, which would take this one too."""
    expander = _Expander(checked=False, traffic=False, prefix=f"{support.PREFIX}attention")
    for op in all_ops(module):
        if op.name == "tm_tensor.attention" and not op.results:
            expander.replace(op, attention(op), attention_operands(op))
    append_text(module, "\n".join(expander.support))


def _has_half_precision(ops: list[Any]) -> bool:
    types = {value.type for op in ops for value in op.results}
    types |= {argument.type for op in ops for region in op.regions for block in region for argument in block.arguments}
    return any("f16" in str(value_type) for value_type in types)


class _Expander:
    def __init__(self, checked: bool, traffic: bool, prefix: str = support.PREFIX) -> None:
        self.prefix = prefix
        self.checked = checked
        self.traffic = traffic
        self.needs = Needs()
        self.support: list[str] = []
        self._names: dict[object, str] = {}

    def visit(self, op: Any) -> None:
        name = op.name
        if name == "memref.copy" or (self.checked and name == "linalg.copy" and _is_strided_copy(op)):
            self._copy(op)
        elif name == "cf.assert":
            self._assert(op)
        elif name == "linalg.softmax" and not op.results:
            self.replace(op, _softmax(op))
        elif name in ("vector.gather", "vector.scatter") and _is_strided_row(op):
            self.replace(op, _lane_loop(op), ("base", "start", "offsets", "mask", "lanes"))
        elif name in ("memref.alloc", "memref.alloca", "memref.global"):
            self._storage(op)
        elif self.traffic and name.startswith("linalg.") and op.regions and not op.results:
            self._count_traffic(op)

    def _storage(self, op: Any) -> None:
        attributes = op.attributes
        if op.name == "memref.alloc":
            # The checking heap aligns every block itself. MLIR's padding would hide the sizes and the guards.
            if self.checked and "alignment" in attributes and attributes["alignment"].value <= ALIGNMENT:
                del attributes["alignment"]
        elif op.name == "memref.alloca":
            self.needs.bytes_outside_heap += _static_bytes(op.result.type)
        elif "constant" not in attributes and not attributes["sym_name"].value.startswith(support.PREFIX):
            self.needs.bytes_outside_heap += _static_bytes(attributes["type"].value)
            self.needs.has_state = True

    def _count_traffic(self, op: Any) -> None:
        if action := _traffic_of(op):
            self._call_host(op, action, [op.operands[-1]])

    def _copy(self, op: Any) -> None:
        source, target = (value.type for value in op.operands)
        ranked = source.has_rank and target.has_rank
        # The host does not know how LLVM pads a vector element.
        if (self.checked or not ranked) and not isinstance(target.element_type, ir.VectorType):
            self._call_host(op, Action.COPY, list(op.operands))
            op.erase()
            return
        if self.traffic:
            self._call_host(op, Action.COUNT_COPIED, [op.operands[1]])
        if ranked and not (has_identity_layout(source) and has_identity_layout(target)):
            # MLIR would call a support library that the bindings do not ship.
            self.replace(op, f"linalg.copy ins(%in : {source}) outs(%out : {target})")

    def _assert(self, op: Any) -> None:
        if not self.needs.assertions:
            self.support.append(support.ASSERTIONS)
            if not self.checked:  # The checking heap goes with its call, whatever it still holds.
                self.support.append(support.LISTING_ALLOCATOR)
                self.needs.lists_blocks = True
        self.needs.assertions.append(op.attributes["msg"].value)
        number = integer_before(op, ir.IntegerType.get_signless(32), len(self.needs.assertions))
        call_before(op, support.ASSERT, [op.operands[0], number])
        op.erase()

    def replace(self, op: Any, body: str, names: tuple[str, ...] = ("in", "out")) -> None:
        """Replaces an op by a function. Its `body` knows the operands by `names`, and calls any result %result."""
        arguments = ", ".join(f"%{name}: {value.type}" for name, value in zip(names, op.operands, strict=True))
        types = [result.type for result in op.results]
        arrow, returned = (f"-> {types[0]}", f"%result : {types[0]}") if types else ("", "")
        definition = f"({arguments}) {arrow} {{\n{body}\nreturn {returned}\n}}"
        call = call_before(op, self._function(definition, definition), list(op.operands), types)
        for old, new in zip(op.results, call.results, strict=True):
            old.replace_all_uses_with(new)
        op.erase()

    def _call_host(self, op: Any, action: Action, buffers: list[Any]) -> None:
        types = [buffer.type for buffer in buffers]
        name = self._function((action, *types), f"({', '.join(map(str, types))})")
        ranks = tuple(t.rank if t.has_rank else None for t in types)
        self.needs.host_calls[name] = HostCall(action, ranks, _element_bytes(types[0].element_type))
        call_before(op, name, buffers)

    def _function(self, key: object, definition: str) -> str:
        if key not in self._names:
            self._names[key] = f"{self.prefix}{len(self._names)}"
            self.support.append(f"func.func private @{self._names[key]}{definition}")
        return self._names[key]


def _is_strided_copy(op: Any) -> bool:
    """Whether a `linalg.copy` may stand for a `memref.copy`, and so is checked like one."""
    source, target = types = [value.type for value in op.operands]
    is_plain = all(isinstance(t, ir.MemRefType) for t in types) and source.element_type == target.element_type
    return is_plain and not all(map(has_identity_layout, types))


def _traffic_of(op: Any) -> Action | None:
    """How to count what a linalg op writes, if it computes nothing."""
    if op.name in ("linalg.fill", "linalg.copy"):
        return Action.COUNT_FILLED if op.name == "linalg.fill" else Action.COUNT_COPIED
    block = op.regions[0].blocks[0]
    body = list(block)
    if len(body) != 1 or len(body[0].operands) != 1:
        return None
    maps = list(linalg.get_indexing_maps(op))
    for argument, operand, indexing in zip(block.arguments, op.operands, maps, strict=False):
        if argument == body[0].operands[0] and isinstance(operand.type, ir.MemRefType):
            return Action.COUNT_COPIED if indexing == maps[-1] else Action.COUNT_REARRANGED
    return Action.COUNT_FILLED


def _element_bytes(element: Any) -> int:
    if isinstance(element, ir.VectorType):
        return int(math.prod(element.shape)) * _element_bytes(element.element_type)
    if isinstance(element, ir.ComplexType):
        return 2 * _element_bytes(element.element_type)
    if isinstance(element, ir.IndexType):
        return 8
    if not isinstance(element, ir.IntegerType | ir.FloatType):
        raise NotRunnableError(f"the size of a {element} is not known")
    return 1 << ((int(element.width) - 1) // 8).bit_length()


def _static_bytes(memref_type: Any) -> int:
    if not memref_type.has_static_shape:
        return 0
    return int(math.prod(memref_type.shape)) * _element_bytes(memref_type.element_type)


def _softmax(op: Any) -> str:
    """Loops that take one row at a time, so they need no buffer and the output may be the input."""
    source, target = (value.type for value in op.operands)
    axis, element = op.attributes["dimension"].value, source.element_type
    others = [d for d in range(source.rank) if d != axis]
    at = f"[{', '.join(f'%i{d}' for d in range(source.rank))}]"
    row = f"scf.for %i{axis} = %zero to %n{axis} step %one"
    lines = ["%zero = arith.constant 0 : index", "%one = arith.constant 1 : index"]
    for d in range(source.rank):
        lines += [f"%d{d} = arith.constant {d} : index", f"%n{d} = memref.dim %in, %d{d} : {source}"]
    lines += [f"scf.for %i{d} = %zero to %n{d} step %one {{" for d in others]
    lines.append(f"""
        %nothing = arith.constant 0.0 : {element}
        %lowest = arith.constant {ir.FloatAttr.get(element, -math.inf)}
        %largest = {row} iter_args(%so_far = %lowest) -> {element} {{
          %x = memref.load %in{at} : {source}
          %next = arith.maxnumf %so_far, %x : {element}
          scf.yield %next : {element}
        }}
        %total = {row} iter_args(%so_far = %nothing) -> {element} {{
          %x = memref.load %in{at} : {source}
          %shifted = arith.subf %x, %largest : {element}
          %power = math.exp %shifted : {element}
          memref.store %power, %out{at} : {target}
          %next = arith.addf %so_far, %power : {element}
          scf.yield %next : {element}
        }}
        {row} {{
          %power = memref.load %out{at} : {target}
          %share = arith.divf %power, %total : {element}
          memref.store %share, %out{at} : {target}
        }}""")
    return "\n".join(lines + ["}"] * len(others))


def _is_strided_row(op: Any) -> bool:
    """Whether a gather or scatter of one row of lanes is on a one-dimensional memref that may have gaps."""
    base, lanes = op.operands[0].type, op.operands[-1].type
    return isinstance(base, ir.MemRefType) and base.rank == lanes.rank == 1 and not has_identity_layout(base)


def _lane_loop(op: Any) -> str:
    """A gather or scatter, one lane at a time. MLIR lowers them only where the stride is known to be 1."""
    base, _, offsets, mask, lanes = (value.type for value in op.operands)
    element = lanes.element_type
    if op.results:
        access = f"""%x = memref.load %base[%at] : {base}
            %new = vector.insert %x, %so_far[%lane] : {element} into {lanes}"""
    else:
        access = f"""%x = vector.extract %so_far[%lane] : {element} from {lanes}
            memref.store %x, %base[%at] : {base}"""
    offset = f"vector.extract %offsets[%lane] : {offsets.element_type} from {offsets}"
    if not isinstance(offsets.element_type, ir.IndexType):
        offset += f"\n%wide = arith.index_cast %offset : {offsets.element_type} to index"
    return f"""
        %zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        %count = arith.constant {lanes.shape[0]} : index
        %result = scf.for %lane = %zero to %count step %one iter_args(%so_far = %lanes) -> {lanes} {{
          %on = vector.extract %mask[%lane] : i1 from {mask}
          %next = scf.if %on -> {lanes} {{
            %offset = {offset}
            %at = arith.addi %start, {"%wide" if "%wide" in offset else "%offset"} : index
            {access}
            scf.yield {"%new" if op.results else "%so_far"} : {lanes}
          }} else {{
            scf.yield %so_far : {lanes}
          }}
          scf.yield %next : {lanes}
        }}"""
