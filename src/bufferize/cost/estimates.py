"""The bytes of a tensor, as a polynomial and as a number by which two costs can be compared."""

import math

from ..program.graph import Value
from ..sizes.bounds import highest
from ..sizes.polynomials import Index, factors

# A size that has no bound is taken to be larger than any static one, so costs compare by how fast they grow.
UNBOUNDED = 2**24
ASSUMED_TRIPS = 4  # of a loop, where a copy inside one is weighed against a copy outside
POINTER_BYTES = 8  # for an element of unknown size


def estimate(value: Value) -> int:
    """The most bytes that the value can have."""
    type = value.type
    if type.bytes is not None:
        return type.bytes
    extents = [UNBOUNDED] if type.shape is None else map(_most, value.sizes)
    return math.prod(extents) * (type.element_bytes or POINTER_BYTES)


def _most(size: Index) -> int:
    if isinstance(size, int):
        return max(size, 0)
    if (bound := highest(size)) is not None:
        return max(bound, 0)
    return max(sum(max(factor, 0) * UNBOUNDED ** len(factors(term)) for term, factor in size.terms.items()), 1)
