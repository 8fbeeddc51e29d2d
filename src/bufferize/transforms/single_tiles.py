"""Gives its one value to a counter of a parallel region that has no other.

    scf.forall (%i) = (0) to (3) step (3) shared_outs(%out = %t) {
      %s = linalg.add ... outs(%out)                        in place, because the part below is all of %out
      tensor.parallel_insert_slice %s into %out[%i] [3] [1]
    }

Without this, `%out[%i] [3] [1]` and `%out` would count as different places.
"""

from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..program.facts import Counts, Runs
from ..program.functions import Function
from .purity import Purity


def fix_counters(function: Function, purity: Purity, conventions: Conventions, b: Builder) -> bool:
    has_changed = False
    for op in purity.ops:
        for fact in op.facts if op.slots and op.runs is Runs.IN_PARALLEL else ():
            if isinstance(fact, Counts) and isinstance(fact.start, int) and trips(fact) == 1:
                counter = op.body.arguments[fact.argument].mlir
                if next(iter(counter.uses), None):
                    b.before(op.mlir)
                    counter.replace_all_uses_with(b.number(fact.start))
                    has_changed = True
    return has_changed


def trips(counts: Counts) -> int | None:
    """How many values the counter takes, if that is known."""
    distance, step = counts.stop - counts.start, counts.step
    return max(0, -(-distance // step)) if isinstance(distance, int) and isinstance(step, int) and step > 0 else None
