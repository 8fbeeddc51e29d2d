"""Computes a cheap, long-lived tensor again just before each of its readers, instead of keeping it.

%mask = linalg.generic ins(%iota)           %mask = linalg.generic ins(%iota)
%a = linalg.add ins(%x, %mask)              %a = linalg.add ins(%x, %mask)
... the peak ...                            ... the peak ...
%b = linalg.add ins(%y, %mask)              %again = linalg.generic ins(%iota)
                                            %b = linalg.add ins(%y, %again)
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from ..ir.builder import Builder
from ..program.facts import Loops, Motion
from ..program.graph import Op, Role, Use, Value
from .cuts import is_blank, is_view
from .load import Load

MAX_OPS = 12  # that are run again for one reader
LEAST_DISTANCE = 24  # ops between a tensor and its last reader; nearer ones are left to splitting
LEAST_SHARE = 32  # a tensor must be this fraction of the budget to be worth it
LEAST_GAIN = 8  # and this many times as large as what must be kept in its stead


class Recomputed(NamedTuple):
    value: Value
    recipe: list[Op]  # in program order
    readers: list[tuple[Use, list[Op]]]  # each with the views through which it reads


def find_recomputed(load: Load, budget: int) -> Iterator[Recomputed]:
    hot = list(accumulate((during > budget for during in load.during), initial=0))
    barriers = list(accumulate((op.motion is Motion.BARRIER for op in load.ops), initial=0))
    taken: set[Op] = set()
    for op in reversed(load.ops):
        if op in taken or not _is_elementwise(op) or load.held(op.results[0])[1] * LEAST_SHARE < budget:
            continue
        readers, recipe = _readers(op.results[0], [], load), _recipe(op, load)
        if not (readers and recipe):
            continue
        made, last = load.number[op], max(load.number[use.op] for use, _ in readers)
        is_kept_at_peak = hot[last] > hot[made + 1] and last - made > LEAST_DISTANCE
        if is_kept_at_peak and barriers[last] == barriers[load.number[recipe[0]]]:
            taken.update(recipe)
            yield Recomputed(op.results[0], recipe, readers)


def _is_elementwise(op: Op) -> bool:
    loops = op.fact(Loops)
    is_pure = not (op.motion or op.opaque or op.holds_busy_ops or is_blank(op))
    return bool(loops) and all(loops.parallel) and len(op.results) == 1 and is_pure and not op.uses[-1].pinned


def _readers(value: Value, views: list[Op], load: Load) -> list[tuple[Use, list[Op]]] | None:
    """None if anything but an op of the block reads it."""
    found = []
    for use in value.uses:
        if use.role is Role.INSPECT and not use.needs_buffer:
            continue
        if use.op not in load.number or len(views) > MAX_OPS or use.role not in (Role.READ, Role.VIEW):
            return None
        later = (
            _readers(use.op.results[0], [*views, use.op], load) if use.role is Role.VIEW and is_view(use.op) else None
        )
        if use.role is Role.VIEW and later is None:
            return None
        found += [(use, views)] if later is None else later
    return found


def _recipe(op: Op, load: Load) -> list[Op] | None:
    """The ops that make the tensor from small ones."""
    allowance = load.held(op.results[0])[1] // LEAST_GAIN
    recipe, pending = {op}, [op]
    while pending:
        for use in pending.pop().uses:
            maker, size = use.value.op, load.held(use.value)[1]
            if maker in recipe or maker is None or maker not in load.number or is_blank(maker):
                continue
            if size <= allowance:
                allowance -= size
            elif len(recipe) < MAX_OPS and (_is_elementwise(maker) or is_view(maker)):
                recipe.add(maker)
                pending.append(maker)
            else:
                return None
    return sorted(recipe, key=load.number.__getitem__)


def recompute(found: Recomputed, b: Builder) -> None:
    """The first ops stay, without these users."""
    for use, views in found.readers:
        b.before(use.op.mlir)
        twins: dict[Value, Any] = {}
        for op in [*found.recipe, *views]:
            clone = b.clone(op.mlir)
            for number, value in enumerate(op.operands):
                if value in twins:
                    clone.operands[number] = twins[value]
            twins[op.results[0]] = clone.result
        use.op.mlir.operands[use.number] = twins[use.value]
