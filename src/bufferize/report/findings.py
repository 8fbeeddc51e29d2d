"""Collects the copies, the moves and the memory while the plans exist, and makes records of them when asked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..conventions.base import Conventions
from ..cost.estimates import estimate
from ..cost.peak import Usage
from ..cost.remedies import Applied, RemedyKind
from ..errors import Location
from ..ir import host
from ..memory.actions import Clone, MemoryPlan
from ..plan import Cause, Detail, Plan, Reason
from ..plan import Copy as CopyAction
from ..program.functions import Function, callees_first
from ..program.graph import Op, Value
from .lifetimes import Lifetimes, shape_of
from .moves import idle_writes
from .records import Copy, Memory, Moment, Move, Remedy
from .sources import Sources
from .words import remedy, sentence


class Findings:
    """Keeps MLIR's locations, which are cheap, until someone asks where things are."""

    def __init__(self, source: host.Input) -> None:
        self.sources = Sources(source)  # it also keeps the context of the locations alive
        self.locate = self.sources.locate
        self.clear()

    def clear(self) -> None:
        self.limit: int | None = None
        self.applied: list[Applied] = []
        self._copies: list[tuple[int, Copy]] = []  # each with its weight. Types and locations are still MLIR's
        self._moves: list[tuple[int, Move]] = []
        self._lifetimes: list[Lifetimes] = []

    def note_plan(self, plan: Plan) -> None:
        depths = _depths_of_callers(list(plan.functions))
        for function, own in plan.functions.items():
            for action in own.actions.transfers():
                if isinstance(action, CopyAction):
                    self._note_copy(function, depths[function], action.op, action.value, action.cause, plan.conventions)

    def _note_copy(
        self, function: Function, depth: int, op: Op, value: Value, cause: Cause, conventions: Conventions
    ) -> None:
        write = cause.writer or (op if cause.value or (cause.reader and cause.reason is Reason.CONFLICT) else None)
        places: list[Any] = [thing and thing.mlir.location for thing in (op, value, write, cause.reader)]
        words = cause.reason.value, sentence(op, cause), remedy(op, value, cause, function, conventions)
        what = function.name, op.name, value.type.text, value.type.bytes, depth + len(op.block.loops)
        copy = Copy(*what, *words, *places)._replace(result=value.number if value.op else None)
        self._copies.append((estimate(value), copy))

    def note_memory(
        self, plans: Mapping[Function, MemoryPlan], usages: Mapping[Function, Usage], conventions: Conventions
    ) -> None:
        depths, cause = _depths_of_callers(list(plans)), Cause(Reason.RETURNED, detail=Detail.ON_SOME_PATHS)
        for function, plan in plans.items():
            clones = [
                ("copy", step.op, step.op.operands[step.number]) for _, step in plan.steps if isinstance(step, Clone)
            ]
            for _, op, value in clones:
                self._note_copy(function, depths[function], op, value, cause, conventions)
            for kind, op, buffer in (*idle_writes(function), *clones):
                type: Any = buffer.type
                depth = depths[function] + len(op.block.loops)
                self._moves.append(
                    (estimate(buffer), Move(function.name, kind, type, type.bytes, depth, op.mlir.location))
                )
            if function in usages and (function.op.function or plan.lifetimes):
                self._lifetimes.append(Lifetimes(plan, usages[function], conventions.options.max_dim))

    def copies(self) -> list[Copy]:
        """Largest first."""
        found = []
        for _, copy in sorted(self._copies, key=lambda pair: (-pair[0], -pair[1].loop_depth)):
            places = {name: getattr(copy, name) for name in ("location", "definition", "write", "read")}
            located: dict[str, Any] = {name: self.locate(place) for name, place in places.items() if place is not None}
            found.append(copy._replace(**located))
        return found

    def moves(self) -> list[Move]:
        """Largest first."""
        ordered = sorted(self._moves, key=lambda pair: -pair[0])
        return [move._replace(type=shape_of(move.type), location=self.locate(move.location)) for _, move in ordered]

    def memory(self) -> list[Memory]:
        return [own.memory(self.locate) for own in self._lifetimes]

    def timelines(self) -> list[list[Moment]]:
        """For each entry of `memory`, the ops that work on buffers."""
        return [own.timeline(self.locate) for own in self._lifetimes]

    def remedies(self) -> list[Remedy]:
        """Those that save most come first. Repeats, as in the layers of a model, are one entry."""
        alike: dict[tuple[str, RemedyKind, int, int, int], list[Location]] = {}
        for function, kind, place, ops, times, saved in self.applied:
            alike.setdefault((function, kind, ops, times, saved), []).append(self.locate(place))
        found = [Remedy(*key, len(places), min(places)) for key, places in alike.items()]
        return sorted(found, key=lambda remedy: -remedy.bytes)


def _depths_of_callers(functions: list[Function]) -> dict[Function, int]:
    """The most loops that are round any chain of calls to each function. A recursion counts as one."""
    depths = dict.fromkeys(functions, 0)
    for group in reversed(callees_first(functions)):
        depth = max(depths[function] for function in group) + group[0].recursive
        for call in (call for function in group for call in function.calls if call.callee):
            assert call.callee is not None
            depths[call.callee] = max(depths[call.callee], depth + len(call.block.loops))
        depths.update(dict.fromkeys(group, depth))
    return depths
