"""Finds each load of a global whose block goes on to store that global, and the last op between that could tell.

    %old = ml_program.global_load @cache
    cf.assert %fits                                 the guard: the global must be unchanged up to here
    %new = tensor.insert_slice %row into %old
    ml_program.global_store @cache = %new

After the guard, nothing sees the global or stops the program until the store replaces all of it.
"""

from collections.abc import Iterator

from ..program.facts import Motion, Store
from ..program.functions import Function, Step
from ..program.globals import moves_a_global, named_global
from ..program.graph import Block, Op
from ..program.prepared import GlobalUpdate


def find_global_updates(function: Function) -> list[GlobalUpdate]:
    if function.has_tasks:
        return []
    return [update for step, block in function.steps if step is Step.BLOCK for update in _updates_in(block)]


def _updates_in(block: Block) -> Iterator[GlobalUpdate]:
    loads: dict[str | None, Op] = {}
    guard: Op | None = None
    for op in block.ops:
        if op.motion is Motion.FREE:
            continue
        if not moves_a_global(op):
            guard = op
        elif not op.fact(Store):
            loads[named_global(op)] = op
        elif load := loads.pop(named_global(op), None):
            yield GlobalUpdate(load, guard if guard and guard.start > load.start else None, op)
