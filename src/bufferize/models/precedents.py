"""Copies the uses of one op to another that has the same facts, since a network repeats a few ops many times."""

from typing import NamedTuple

from ..program import facts as f
from ..program.graph import Op, Use

# Of an op whose results have static shapes, these say nothing but what is in its uses.
_LOCAL = frozenset(
    [f.Read, f.Inspect, f.Update, f.Overwrite, f.Elementwise, f.View, f.Create, f.Insert, f.Undefined]
) | {f.Loops, f.Indexes, f.Passes, f.Unwraps, f.Wraps}


class Precedent(NamedTuple):
    """An op on tensors that has been described, and whose uses nothing has changed since."""

    op: Op
    motion: f.Motion

    def applies_to(self, op: Op) -> bool:
        """Given that the op has the same facts, and is bufferized."""
        first = self.op
        if op.name != first.name or op.regions or not op.has_tensors:
            return False
        if len(op.operands) != len(first.operands) or len(op.results) != len(first.results):
            return False
        for number, value in enumerate(op.operands):
            if value.type.kind != first.operands[number].type.kind:
                return False
        for value in op.results:
            type = value.type
            if type.kind != first.results[value.number].type.kind or not (type.is_static or type.is_number):
                return False
        return True

    def repeat(self, op: Op) -> f.Motion:
        op.uses = uses = []
        for given in self.op.uses:
            use = Use(op, given.number, op.operands[given.number], given.role)
            use.reads, use.keeps, use.writes = given.reads, given.keeps, given.writes
            use.pinned, use.needs_buffer = given.pinned, given.needs_buffer
            use.part, use.within, use.indexing = given.part, given.within, given.indexing
            if given.result:
                use.result = op.results[given.result.number]
            if given.aligned:
                use.aligned = [op.results[result.number] for result in given.aligned]
            uses.append(use)
        return self.motion


def precedent_of(op: Op, motion: f.Motion) -> Precedent | None:
    is_plain = op.has_tensors and not (op.opaque or op.regions)
    return Precedent(op, motion) if is_plain and _LOCAL.issuperset(map(type, op.facts)) else None
