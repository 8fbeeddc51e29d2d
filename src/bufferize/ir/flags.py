"""Reads back the ops that `Builder` emits for ownership flags."""

from typing import Literal, NamedTuple

from ..program.graph import Op, Value

_CONNECTIVES: dict[str, Literal["and", "or", "xor"]] = {"arith.andi": "and", "arith.ori": "or", "arith.xori": "xor"}
_COMPARISONS: dict[int, Literal["same", "differ"]] = {0: "same", 1: "differ"}


class Logic(NamedTuple):
    """`same` is true where two memrefs have one address, and `differ` where they do not."""

    operator: Literal["and", "or", "xor", "same", "differ"]
    left: Value
    right: Value


def read_flag(value: Value) -> Logic | bool | None:
    """How an `i1` value is computed, or None if in no way that flags are."""
    op = value.op
    if op is None:
        return None
    if op.name == "arith.constant":
        truth = getattr(op.attributes["value"], "value", None)
        return None if truth is None else bool(truth)
    if op.name in _CONNECTIVES:
        return Logic(_CONNECTIVES[op.name], *op.operands)
    if op.name == "arith.cmpi" and (comparison := _COMPARISONS.get(op.attributes["predicate"].value)):
        owners = [side.op for side in op.operands]
        memrefs = [o.operands[0] for o in owners if o and o.name == "memref.extract_aligned_pointer_as_index"]
        return Logic(comparison, *memrefs) if len(memrefs) == 2 else None
    return None


def condition_of(op: Op) -> Value | None:
    """The flag that picks the op's first region or first choice, and otherwise its second."""
    return op.operands[0] if op.name in ("scf.if", "arith.select") else None
