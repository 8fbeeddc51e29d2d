"""Tells the loads and stores of global tensors from other ops with effects."""

from .facts import Borrow, Store
from .graph import Op, Value


def moves_a_global(op: Op) -> bool:
    """Whether all that the op does is to load or store one global tensor, which may be a constant."""
    fact = op.fact(Borrow) or op.fact(Store)
    if fact is None or op.opaque or op.regions or isinstance(fact.memory, Value):
        return False
    return op.has_tensors and len(op.operands) + len(op.results) == 1


def named_global(op: Op) -> str | None:
    """For such an op. A constant has no name."""
    name: str | None = (op.fact(Borrow) or op.fact(Store)).memory
    return name
