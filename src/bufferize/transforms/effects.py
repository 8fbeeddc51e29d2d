"""Narrows what calls and exposures are taken to do, to what they really do.

func.call @sum(%t)                          only reads %t, if the summary of @sum says so
%m = bufferization.to_buffer %t             only reads %t, if nothing stores to %m
"""

from collections.abc import Mapping

from ..analysis.memory import ProgramMemory
from ..program.facts import Call, Expose, Motion
from ..program.functions import Function
from ..program.graph import Op, Role
from ..program.summary import Summary


def bind_calls(function: Function, summaries: Mapping[Op, Summary]) -> None:
    for op, summary in summaries.items():
        first, reads = op.fact(Call).first, _elements_needed(summary)
        for use in op.uses:
            if use.role is Role.CALL:
                bit = 1 << (use.number - first)
                use.reads, use.writes, use.escapes = (
                    bool(mask & bit) for mask in (reads, summary.writes, summary.exposes)
                )
        op.clobbers = summary.clobbers
        motion = Motion.BARRIER if summary.clobbers else Motion.GUARD if summary.has_effects else Motion.FREE
        outer: Op | None = op
        while outer and outer is not function.op and outer.motion < motion:
            outer.motion, outer = motion, outer.parent


def _elements_needed(summary: Summary) -> int:
    """The arguments that the callee reads, or may return a part of unchanged."""
    aliased = 0
    for outcome in summary.results:
        aliased |= outcome.parameters if outcome.exactly is None else 0
    return summary.reads | (aliased & ~summary.writes)


def narrow_exposures(function: Function) -> None:
    memory = ProgramMemory(function)
    for op in memory.ops:
        for use in op.uses if op.fact(Expose) and op.results else ():
            if use.role is Role.EXPOSE and use.writes:
                use.writes = not memory.is_only_read(op.results[0])
