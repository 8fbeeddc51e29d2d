"""Works out how freely each op may be reordered, and which ops the later stages have to visit."""

from ..program import facts as f
from ..program.facts import Motion
from ..program.graph import Kind, Op


def keep_busy(op: Op, motion: Motion) -> None:
    """Mark the op for a visit. The ops round it need one too, and move no more freely than it does."""
    op.busy, outer = True, op.block.op
    while outer and not (outer.holds_busy_ops and outer.motion >= motion):
        outer.busy, outer.holds_busy_ops, outer.motion = True, True, max(outer.motion, motion)
        outer = outer.block.op


def motion_of(op: Op, kinds: int, by_name: Motion) -> Motion:
    """`kinds` has a bit for each kind of value that the op has, and `by_name` is what `declare_motion` said."""
    declared: Motion | None = op.fact(Motion)
    if declared is not None:
        return declared
    if kinds & Kind.MEMREF:
        return Motion.BARRIER if _may_write_memrefs(op) else Motion.GUARD
    if not op.model:
        return min(by_name, Motion.GUARD) if op.results or op.regions else by_name
    if op.fact(f.Store) or op.fact(f.Expose):
        return Motion.BARRIER
    if _is_ordered_by_its_values(op):
        return Motion.FREE
    return Motion.GUARD if kinds & Kind.TENSOR else by_name


def _is_ordered_by_its_values(op: Op) -> bool:
    """An op that makes or hands on nothing can only be there for its side effect."""
    return bool(op.results or op.regions or op.successors or op.fact(f.Call) or op.fact(f.Return))


def _may_write_memrefs(op: Op) -> bool:
    """An op is taken to write each memref operand, unless its model says that it only looks at it or hands it on."""
    if not op.model:
        return True
    if any(op.fact(kind) for kind in (f.Flow, f.Choose, f.Borrow, f.Branch, f.Return)):
        return False
    harmless = {fact.operand for fact in op.facts if isinstance(fact, f.Read | f.Inspect | f.View)}
    return any(value.type.is_memref and number not in harmless for number, value in enumerate(op.operands))
