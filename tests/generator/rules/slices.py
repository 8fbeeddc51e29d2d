"""Slices, and the ways that they overlap."""

import itertools
from dataclasses import replace

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.rules.linalg import reworked
from tests.generator.value_types import Tensor


@rule(8)
def extract_slice(b, t):
    require(t.type.rank)
    o.window(b, t.type).extract(b, t)


@rule(8, updates=True)
def insert_slice(b, t):
    require(t.type.rank)
    window = o.window(b, t.type)
    return window.insert(b, o.tensor_of(b, window.type), t)


@rule(8, updates=True)
def update_slice(b, t):
    """Extract, update and insert, which is in place unless something in between still needs the old values."""
    require(t.type.rank)
    window = o.window(b, t.type)
    part = b.updated(window.extract(b, t))
    if b.chance(25):
        part = b.updated(part)
    if b.chance(25):
        b.grow(2)
    return window.insert(b, part, b.updated(t) if b.chance(15) else t)


@rule(4, updates=True)
def move_slice(b, t):
    require(t.type.rank)
    shape = [b.between(1, size) for size in t.type.shape]
    source, target = o.window(b, t.type, shape), o.window(b, t.type, shape)
    part = source.extract(b, t)
    return target.insert(b, o.cast(b, b.updated(part) if b.chance(40) else part, target.type), t)


@rule(4, updates=True)
def update_neighbouring_slices(b, t):
    """Two slices at one base plus different constants, which are disjoint or miss being so by an element or two."""
    axis = b.choose([axis for axis, size in enumerate(t.type.shape) if size >= 2])
    room = t.type.shape[axis]
    size = b.between(1, room // 2)
    gap = min(room - size, max(0, size + b.choose([0, -1, 1])))
    base = o.index(b, room - size - gap)
    windows = [o.band(b, t.type, axis, o.shifted(b, base, shift), size) for shift in b.shuffled([0, gap])]
    parts = [window.extract(b, t) for window in windows]
    for window, part in b.shuffled(zip(windows, [b.updated(part) for part in parts], strict=True)):
        t = window.insert(b, part, t)
    return t


@rule(4)
def assemble(b, t):
    """Fills an empty tensor band by band, each computed somewhere that could have been the band itself."""
    axis = b.choose([axis for axis, size in enumerate(t.type.shape) if size >= 2])
    room = t.type.shape[axis]
    cuts = sorted({0, room, b.between(1, room - 1), b.between(1, room - 1)})
    bands = b.shuffled(o.band(b, t.type, axis, start, end - start) for start, end in itertools.pairwise(cuts))
    early = {i: b.updated(o.tensor_of(b, band.type)) for i, band in enumerate(bands) if b.chance(40)}
    whole = o.destination(b, t.type)
    for i, band in enumerate(bands):
        if i in early:
            part = early[i]
        elif b.chance(40):
            part = o.fill(b, replace(band, type=replace(band.type, defined=False)).extract(b, whole))
        else:
            part = b.updated(o.fill(b, o.empty(b, band.type)))
        whole = band.insert(b, part, whole, t.type if band is bands[-1] else whole.type)


@rule(3, updates=True)
def update_slice_of_varying_size(b, t):
    """The size depends on the input or the trip, and may be zero."""
    require(t.type.rank and not b.static)
    room, rest = t.type.shape[0], t.type.shape[1:]
    offset = b.below(room)
    size = o.index(b, room - offset)
    spelling = str(Tensor(t.type.shape, frozenset([0])))
    window = o.Window([offset, *[0] * len(rest)], [size, *rest], [1] * t.type.rank, spelling)
    return window.insert(b, reworked(b, window.extract(b, t), t.type.rank), t)


@rule(2)
def select_between_sizes(b, t):
    """One value whose size is not known until the condition is."""
    require(t.type.rank == 1 and not b.static)
    open_type, flag = "tensor<?xi32>", o.condition(b)
    other = b.pick(b.tensors(lambda candidate: candidate.rank == 1))
    x, y = (b.op(open_type, f"tensor.cast {v} : {v.type} to {open_type}", lambda e, v=v: e(v)) for v in (t, other))
    chosen = b.op(open_type, f"arith.select {flag}, {x}, {y} : {open_type}", lambda e: np.copy(e(x if e(flag) else y)))
    observe_open_ended(b, reworked(b, chosen, 1), min(t.type.size, other.type.size))


def observe_open_ended(b, vector, least):
    """Shares the first `least` elements of a vector of unknown size, and returns it whole where that is possible."""
    o.Window([0], [least], [1], Tensor((least,))).extract(b, vector)
    if b.place.depth == 0:
        b.open_ended.append(vector)
