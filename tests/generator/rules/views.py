"""Transposes and broadcasts in the patterns that become views."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import MOST_ELEMENTS, require, rule
from tests.generator.program import declared, typed
from tests.generator.rules.linalg import combined, computed, contracted, generic, loops, named
from tests.generator.rules.shapes import collapsed, expanded_to, joining
from tests.generator.value_types import ELEMENT, Tensor


def rearranged(b, t, axes, repeats=2):
    """Each of `axes` is one of `t`, or None for a new one. Nothing but the calling rule sees the result at first."""
    shape = tuple(repeats if axis is None else t.type.shape[axis] for axis in axes)
    require(np.prod(shape) <= MOST_ELEMENTS)
    dynamic = {
        n for n, axis in enumerate(axes) if axis in t.type.dynamic or (axis is None and b.some_dynamic([1]).dynamic)
    }
    result, x, spare = Tensor(shape, frozenset(dynamic)), b.value(ELEMENT), b.value(ELEMENT)
    reading = ["0" if size == 1 and b.chance(30) else f"d{axes.index(axis)}" for axis, size in enumerate(t.type.shape)]
    body = f"^bb0({declared([x, spare])}):\nlinalg.yield {x} : i32"
    text = generic([t], [o.empty(b, result)], [reading, loops(len(axes))], body, rank=len(axes))
    new = [n for n, axis in enumerate(axes) if axis is None]

    def evaluate(e):
        return np.broadcast_to(np.expand_dims(e(t).transpose([a for a in axes if a is not None]), new), shape)

    return b.op(result, text, evaluate)


def _any_axes(b, t):
    axes = b.shuffled(range(t.type.rank))
    for _ in range(b.choose([0, 1, 1, 2])):
        axes.insert(b.below(len(axes) + 1), None)
    return axes


def _only_read(b, first, source, read):
    """Hides what was made since `first`, so that it stays a view, and may update the source before it is read."""
    views = b.place.scope[first:]
    if not b.chance(15):
        del b.place.scope[first:]
    if b.chance(40):
        b.updated(source)
    return read(views[-1])


def _read_elementwise(b, view):
    return combined(b, [view, o.shaped(b, view.type.shape)], o.destination(b, view.type), view.type.rank, view.type)


@rule(5)
def rearrange_and_read(b, t):
    first = len(b.place.scope)
    view = rearranged(b, t, _any_axes(b, t), b.choose([2, 1, 3]))
    if view.type.rank and b.chance(30):
        view = o.window(b, view.type).extract(b, view)
    if b.chance(30):
        rearranged(b, view, _any_axes(b, view))
    _only_read(b, first, t, lambda view: o.extract(b, view) if b.chance(20) else _read_elementwise(b, view))


@rule(3, updates=True)
def update_from_own_view(b, t):
    """In place would be wrong."""
    axes = b.shuffled(range(t.type.rank))
    require(tuple(t.type.shape[axis] for axis in axes) == t.type.shape)
    return combined(b, [rearranged(b, t, axes)], t, t.type.rank, t.type)


def _merged_batches(b, t):
    """Repeats or swaps the batches of a stack of matrices and collapses them, as attention does with its heads."""
    require(t.type.rank and not t.type.dynamic and t.type.size % 2 == 0)
    flat = t if t.type.rank == 1 else collapsed(b, t, [list(range(t.type.rank))])
    inner = b.choose([n for n in (2, 1, 3) if t.type.size // 2 % n == 0])
    stack = expanded_to(b, flat, [[0, 1, 2]], Tensor((2, t.type.size // 2 // inner, inner)))
    view = rearranged(b, stack, b.choose([[0, None, 1, 2], [None, 0, 2, 1], [1, 0, None, 2], [2, 0, 1, None]]))
    view = collapsed(b, view, joining(4, 0))
    return rearranged(b, view, [0, 2, 1]) if b.chance(40) else view


@rule(5)
def batches_of_a_view(b, t):
    def multiply(view):
        batch, rows, columns = view.type.shape
        if b.chance(30):
            return _read_elementwise(b, view)
        other = view if rows == columns and b.chance(50) else o.tensor_of(b, Tensor((batch, 1, rows)))
        out = o.tensor_of(b, Tensor((batch, other.type.shape[1], columns)))
        return named(b, "batch_matmul", [other, view], out, lambda e: e(out) + e(other) @ e(view))

    first = len(b.place.scope)
    _merged_batches(b, t)
    _only_read(b, first, t, multiply)


@rule(4)
def computed_then_transposed_and_collapsed(b, t):
    require(t.type.rank >= 2)
    first = len(b.place.scope)
    made = contracted(b, o.fill(b, o.empty(b, t.type)), 2) if b.chance(30) else computed(b, t.type)
    if b.chance(50):
        wider = Tensor((1, *t.type.shape), frozenset(axis + 1 for axis in t.type.dynamic))
        made = expanded_to(b, made, joining(wider.rank, 0), wider)
    axes = b.shuffled(range(made.type.rank))[::-1]
    result = Tensor(tuple(made.type.shape[axis] for axis in axes), frozenset(map(axes.index, made.type.dynamic)))
    text = f"linalg.transpose ins({typed([made])}) outs({typed([o.empty(b, result)])}) permutation = {axes}"
    turned = b.op(result, text, lambda e: e(made).transpose(axes))
    collapsed(b, turned, joining(result.rank, b.below(result.rank - 1)))
    _only_read(b, first, t, lambda view: _read_elementwise(b, view))
