"""Sizes, strides and trip counts of zero."""

from dataclasses import replace

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import rule
from tests.generator.rules.linalg import combine_shifted_views, contracted
from tests.generator.rules.regions import counted_loop, trip_count
from tests.generator.rules.shapes import concatenated, padded
from tests.generator.value_types import ELEMENT


def _hollow(b, t, axis):
    """A tensor like `t` with nothing on one axis, which may have been through loops, branches and calls."""
    shape = tuple(0 if i == axis else size for i, size in enumerate(t.type.shape))
    hollow = o.tensor_of(b, b.some_dynamic(shape, 50))
    return b.updated(hollow) if b.chance(70) else hollow


@rule(2, updates=True)
def insert_nothing(b, t):
    hollow = _hollow(b, t, b.choose(range(t.type.rank)))
    window = o.window(b, t.type, hollow.type.shape)
    return window.insert(b, o.cast(b, hollow, window.type), t)


@rule(1)
def concat_nothing(b, t):
    axis = b.choose(range(t.type.rank))
    concatenated(b, b.shuffled([t, _hollow(b, t, axis)]), axis)


@rule(1)
def pad_nothing(b, t):
    padded(b, _hollow(b, t, b.choose(range(t.type.rank))))


@rule(1, updates=True)
def contract_nothing(b, t):
    """The op's loops never run, so its destination keeps its values."""
    return contracted(b, t, 0)


@rule(2)
def slice_with_stride_zero(b, t):
    """Its rows are one in memory, so an update of it cannot be in place."""
    axis = b.choose(range(t.type.rank))
    source, count, first = b.updated(t) if b.chance(60) else t, b.between(2, 4), b.below(t.type.shape[axis])
    band, zero = o.band(b, t.type, axis, first, count), o.constant_index(b, 0) if b.chance(30) else 0
    band = replace(band, strides=[zero if i == axis else 1 for i in range(t.type.rank)])
    text = f"tensor.extract_slice {source}{band} : {t.type} to {band.type}"
    repeated = b.op(band.type, text, lambda e: np.take(e(source), [first] * count, axis))
    if b.chance(75):
        b.updated(repeated)


def _rows_by_any_stride(b, t):
    """A slice whose stride on one axis is only known at run time and may be 0, with the axis and the rows it takes."""
    axis = b.choose(range(t.type.rank))
    room, count = t.type.shape[axis], b.between(2, 3)
    stride = o.index(b, (room - 1) // (count - 1))
    first = b.between(0, room - 1 - stride.type.most * (count - 1))
    band = replace(
        o.band(b, t.type, axis, first, count), strides=[stride if i == axis else 1 for i in range(t.type.rank)]
    )
    return band, axis, lambda e: [first + n * e(stride) for n in range(count)]


@rule(3, updates=True)
def slice_with_run_time_stride(b, t):
    """What is put back has one value throughout, since the order of writes to one element is not defined."""
    source = b.updated(t) if b.chance(60) else t
    band, axis, rows = _rows_by_any_stride(b, source)
    text = f"tensor.extract_slice {source}{band} : {source.type} to {band.type}"
    part = b.updated(b.op(band.type, text, lambda e: np.take(e(source), rows(e), axis)))
    filled = o.fill(b, part) if b.chance(50) else o.splat(b, o.extract(b, part), band.type)

    def inserted(e):
        whole = e(source).copy()
        whole[(*[slice(None)] * axis, rows(e))] = e(filled)
        return whole

    text = f"tensor.insert_slice {filled} into {source}{band} : {filled.type} into {source.type}"
    return b.op(source.type, text, inserted)


@rule(2, updates=True, nests=True)
def pad_that_traps_without_trips(b, t):
    """The border is the same on every trip, but it divides by their number, and so cannot be made before the loop."""
    count, total = trip_count(b), o.element(b)

    def share():
        # The cast is part of this op, or shrinking could put an element that is 0 in its place.
        cast, result = b.value(ELEMENT), b.value(ELEMENT)
        text = f"{cast} = arith.index_cast {count} : index to i32\n{result} = arith.divui {total}, {cast} : i32"
        return b.raw([result], text, lambda e: [e(total).astype(np.uint32) // e(count)])[0]

    def step(_, state):
        return [combine_shifted_views(b, padded(b, state[0], border=share)[0], state[0])]

    return counted_loop(b, [t], count, step)[0]
