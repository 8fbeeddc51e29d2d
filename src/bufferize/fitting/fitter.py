"""Applies the three remedies in order, and stops as soon as the estimate is within the target."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..conventions.base import Conventions
from ..cost.remedies import Applied, RemedyKind
from ..ir.tensors import TensorBuilder
from ..program.functions import Function, callees_first, signature_of
from ..program.graph import Op, Program
from ..transforms.preparation import prepare
from .load import Load, Scale
from .recomputing import find_recomputed, recompute
from .stretches import LEAST_ROOM, Search, Stretch
from .tiling import Tiler, erase_unused

MAX_ROUNDS = 6  # a later round can cut the loops of an earlier one again


class Fitter:
    """`describe` reads the module as it then is. With `is_thorough`, every change is weighed again afterwards."""

    def __init__(self, describe: Callable[[], Program], conventions: Conventions, b: TensorBuilder) -> None:
        self.describe, self.conventions, self.b = describe, conventions, b
        self.remedies: list[Applied] = []

    def run(self, target: int, is_thorough: bool) -> None:
        loads = list(self._overloaded(target))
        if sum(self._recompute(load, budget) for load, budget in loads):
            loads = list(self._overloaded(target))
        for _ in range(MAX_ROUNDS):
            outcomes = [outcome for load, budget in loads for outcome in self._split(load, budget)]
            is_done = all(stretch and stretch.is_enough for stretch in outcomes) and not is_thorough
            if is_done or not any(outcomes):
                return
            loads = list(self._overloaded(target))

    def _overloaded(self, target: int) -> Iterator[tuple[Load, int]]:
        """The blocks that are over their budgets once they are reordered, with those budgets."""
        functions = [function for group in callees_first(self.describe().functions) for function in group]
        peaks: dict[Function | None, int] = {}
        loads = {}
        for function in (f for f in functions if f.has_tensors and f.op.function):
            scale = self._scale(function)
            loads[function] = [Load(block, scale, lambda call: peaks.get(call.callee, 0)) for block in function.blocks]
            peaks[function] = max((load.peak for load in loads[function]), default=0)
        budgets: dict[Function | None, int] = {}
        for function in reversed(loads):
            for load in loads[function]:
                yield from _within(load, budgets.get(function, target), target // LEAST_ROOM, budgets)

    def _scale(self, function: Function) -> Scale:
        conventions = self.conventions
        calls = {call: conventions.unknown_callee(*signature_of(call), False) for call in function.calls}
        source = prepare(function, calls, conventions, None)
        return Scale(source, self.conventions.options.max_dim, self.conventions.read_only_arguments(function))

    def _recompute(self, load: Load, budget: int) -> bool:
        candidates = list(find_recomputed(load, budget))
        for found in candidates:
            recompute(found, self.b)
            self._note(
                load,
                "recompute",
                found.recipe[-1],
                len(found.recipe),
                len(found.readers),
                load.scale.bytes(found.value),
            )
        replaced = {op for found in candidates for op in (*found.recipe, *(v for _, own in found.readers for v in own))}
        erase_unused(sorted(replaced, key=load.number.__getitem__), self.b)
        return bool(candidates)

    def _split(self, load: Load, budget: int) -> list[Stretch | None]:
        outcomes = list(Search(load, budget).stretches())
        stretches = [stretch for stretch in reversed(outcomes) if stretch]
        for stretch in stretches:
            Tiler(stretch, self.b, load.scale.formulas).run()
            saved = max(load.during[load.number[op]] for op in stretch.gone) - stretch.peak
            self._note(load, "split", stretch.works[-1].op, len(stretch.works), stretch.pieces, saved)
        erase_unused(
            sorted({work.op for stretch in stretches for work in stretch.works}, key=load.number.__getitem__), self.b
        )
        return outcomes

    def _note(self, load: Load, kind: RemedyKind, op: Op, ops: int, times: int, saved: int) -> None:
        self.remedies.append(Applied(load.scale.source.function.name, kind, op.mlir.location, ops, times, saved))


def _within(load: Load, budget: int, floor: int, budgets: dict[Function | None, int]) -> Iterator[tuple[Load, int]]:
    """Inner blocks come first, since they may use what a change to the outer one replaces."""
    if load.peak <= budget:
        return
    for op, around in zip(load.ops, load.around, strict=True):
        left = max(budget - around, floor)
        for inner in load.inner.get(op, ()):
            yield from _within(inner, left, floor, budgets)
        if op.callee:
            budgets[op.callee] = min(budgets.get(op.callee, budget), left)
    for op in load.ops[:-1] if load.block in load.scale.source.given_order else ():
        op.mlir.move_before(load.ops[-1].mlir)
    yield load, budget
