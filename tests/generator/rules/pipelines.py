"""Chains of structured ops and views, which `--max-memory` can turn into loops."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import MOST_ELEMENTS, Unfit, require, rule
from tests.generator.program import commas
from tests.generator.rules.linalg import combined, contracted, generic, loops
from tests.generator.rules.shapes import collapse_shape, concatenated, expand_shape, reshape
from tests.generator.rules.views import rearranged
from tests.generator.value_types import ELEMENT, Tensor


def _elementwise(b, t):
    combined(b, [t, o.shaped(b, t.type.shape)], o.empty(b, t.type), t.type.rank, t.type)


def _product(b, t):
    require(t.type.rank == 2)
    contracted(b, _zeros_like(b, t), 2)
    combined(b, [t, b.place.scope[-1]], o.empty(b, t.type), 2, t.type)


def _zeros_like(b, t):
    return o.fill(b, o.empty(b, t.type))


def _looked_up(b, t):
    """Reads the tensor from inside the body, and adds where it is, as torch-mlir's broadcasts and masks do."""
    require(t.type.rank)
    spare, found, place, out = (b.value(ELEMENT) for _ in range(4))
    counters, axis = [b.value("index") for _ in t.type.shape], b.below(t.type.rank)
    lines = [f"^bb0({spare}: i32):", *(f"{v} = linalg.index {n} : index" for n, v in enumerate(counters))]
    lines += [
        f"{found} = tensor.extract {t}[{commas(counters)}] : {t.type}",
        f"{place} = arith.index_cast {counters[axis]} : index to i32",
        f"{out} = arith.addi {found}, {place} : i32\nlinalg.yield {out} : i32",
    ]
    text = generic([], [o.empty(b, t.type)], [loops(t.type.rank)], "\n".join(lines), rank=t.type.rank)
    b.op(t.type, text, lambda e: e(t) + np.indices(t.type.shape)[axis])


def _widened(b, t):
    require(t.type.rank <= 2)
    axes = b.shuffled(range(t.type.rank))
    axes.insert(b.below(len(axes) + 1), None)
    rearranged(b, t, axes, b.choose([2, 3]))


def _sliced(b, t):
    axis = b.choose(range(t.type.rank))
    size = b.between(1, t.type.shape[axis])
    o.band(b, t.type, axis, t.type.shape[axis] - size, size).extract(b, t)


def _doubled(b, t):
    concatenated(b, [t, t], b.choose(range(t.type.rank)))


def _summed(b, t):
    axis = b.choose(range(t.type.rank))
    kept = [n for n in range(t.type.rank) if n != axis]
    result = Tensor(tuple(t.type.shape[n] for n in kept), frozenset(map(kept.index, t.type.dynamic - {axis})))
    start = o.fill(b, o.empty(b, result))
    text = f"linalg.reduce {{ arith.addi }} ins({t} : {t.type}) outs({start} : {result}) dimensions = [{axis}]"
    b.op(result, text, lambda e: e(start) + e(t).sum(axis))


_STAGES = [_elementwise, _product, _looked_up, _widened, _sliced, _doubled, collapse_shape, expand_shape, reshape]


@rule(4)
def pipeline(b, t):
    """Only its last result is for other rules."""
    for stage in [*(b.choose(_STAGES) for _ in range(b.between(2, 6))), _elementwise, _summed]:
        ops, known = len(b.place.block.ops), len(b.place.scope)
        try:
            require(t.type.size <= MOST_ELEMENTS)
            stage(b, t)
        except Unfit:
            del b.place.block.ops[ops:], b.place.scope[known:]
            continue
        t = b.place.scope[-1]
        del b.place.scope[known:]
    b.share(t)
