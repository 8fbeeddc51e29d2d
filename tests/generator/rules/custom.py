"""Ops that only the models in `models.py` describe."""

from dataclasses import replace

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import MOST_ELEMENTS, require, rule
from tests.generator.program import commas, declared, types
from tests.generator.rules.linalg import combine_shifted_views, combined
from tests.generator.rules.regions import carried, counted_loop, loop_body, next_state, run_trips, trip_count
from tests.generator.value_types import Tensor


def _generic_form(name, operands, result_types, regions=""):
    return f'"custom.{name}"({commas(operands)}) {regions} : ({types(operands)}) -> ({commas(result_types)})'


def _op(b, name, operands, result_type, evaluate):
    return b.op(result_type, _generic_form(name, operands, [result_type]), evaluate)


def _with_rows(t, count):
    result = Tensor((count, *t.type.shape[1:]))
    require(result.size <= MOST_ELEMENTS)
    return result


def _static_with_rows(b, t):
    require(t.type.rank)
    return o.cast(b, t, t.type.static)


@rule(3, updates=True, takes_hollow=True)
def custom_kernel(b, t):
    operands = b.choose([[t], [t, o.destination(b, t.type)], [o.tensor_of(b, t.type), t]])
    return _op(b, "kernel", operands, t.type, lambda e: e(operands[0]) * 7)


@rule(3)
def custom_view(b, t):
    t = _static_with_rows(b, t)
    count = b.between(1, t.type.shape[0])
    first = o.index(b, t.type.shape[0] - count)
    rows = _op(b, "rows", [t, first], _with_rows(t, count), lambda e: e(t)[e(first) : e(first) + count])
    if b.chance(60):
        o.band(b, t.type, 0, first, count).insert(b, b.updated(rows), t)


@rule(2)
def custom_with_scratch(b, t):
    """The copy is read again after an update, so it must be kept, which the undefined result need not be."""
    name, step = b.choose([("copy_and_scratch", 1), ("scratch_and_copy", -1)])
    wanted = [t.type, replace(t.type, defined=False)][::step]
    results = b.ops(wanted, _generic_form(name, [t], wanted), lambda e: [e(t), np.full_like(e(t), o.NOTHING)][::step])
    copy, scratch = results[::step]
    b.updated(copy)
    if b.chance(50):
        o.fill(b, scratch)
    o.extract(b, copy)


@rule(2)
def custom_twice(b, t):
    t = _static_with_rows(b, b.updated(t) if b.chance(50) else t)
    _op(b, "twice", [t], _with_rows(t, 2 * t.type.shape[0]), lambda e: np.concatenate([e(t), e(t)]))


def _periodic_stencil(b, t):
    rows = [-1, *range(t.type.shape[0]), 0]
    whole = _op(b, "wrap", [t], _with_rows(t, len(rows)), lambda e: e(t)[rows])
    around = combine_shifted_views(b, whole, t)
    # A last step that is elementwise in the state lets a loop keep that inside its border.
    return combined(b, [t, around], o.empty(b, t.type), t.type.rank, t.type) if b.chance(60) else around


@rule(3, updates=True, nests=True)
def custom_border(b, t):
    """In a loop, the border differs from trip to trip."""
    start = _static_with_rows(b, t)
    if b.chance(40):
        return o.cast(b, _periodic_stencil(b, start), t.type)
    (last,) = counted_loop(b, [start], trip_count(b), lambda _, state: [_periodic_stencil(b, state[0])])
    return o.cast(b, last, t.type)


@rule(3, updates=True, nests=True)
def custom_loop(b, t):
    starts, count = carried(b, t), trip_count(b)
    body, wanted = loop_body(b, starts, count, lambda _, state: next_state(b, state)), [v.type for v in starts]
    # MLIR takes an unknown op with exactly one region for a symbol table, and would find no callee from inside it.
    regions = f"({{\n^bb0({declared(body.arguments)}):{body}{_generic_form('again', body.yields, [])}\n}}, {{}})"
    text = _generic_form("repeat", [count, *starts], wanted, regions)
    return b.ops(wanted, text, lambda e: run_trips(e, body, starts, count))[0]
