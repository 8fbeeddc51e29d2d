"""Structured control flow, with any yields."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import bound, commas, declared, typed, types
from tests.generator.rules.linalg import reworked
from tests.generator.rules.slices import observe_open_ended
from tests.generator.value_types import CONDITION, Index, Tensor

MOST_TRIPS = 3


def carried(b, t):
    """The values that enter a loop or a call: `t`, then others, often of its type and sometimes `t` again."""
    values = [t]
    for _ in range(b.choose([0, 1, 1, 2])):
        kind = b.below(6)
        values.append(o.element(b) if kind == 5 else b.pick(b.tensors()) if kind == 4 else o.tensor_of(b, t.type))
    return values


def any_of(b, wanted_types):
    return [o.operand_of(b, wanted) for wanted in wanted_types]


def next_state(b, state):
    """What a loop's body yields: its state updated, kept, permuted, duplicated or replaced."""
    b.grow(2)
    following = []
    for value in state:
        kind = b.below(10)
        if not isinstance(value.type, Tensor):
            following.append(o.mix(b, value, o.extract(b, b.pick(b.tensors()))))
        else:
            following.append(b.updated(value) if kind < 6 else value if kind < 8 else o.tensor_of(b, value.type))
    if b.chance(30):
        b.grow(1)
    alike = [i for i, value in enumerate(state) if value.type == state[0].type]
    if b.chance(45):
        sources = alike[1:] + alike[:1] if not b.chance(30) else [b.choose(alike) for _ in alike]
        moved = dict(zip(alike, sources, strict=True))
        following = [following[moved.get(i, i)] for i in range(len(state))]
    return following


def trip_count(b):
    return o.index(b, MOST_TRIPS) if b.chance(60) else o.constant_index(b, b.choose([2, 3, 1, 0]))


def branch_results(b, t, wanted_types):
    b.grow(2)
    return [b.updated(t) if b.chance(50) else o.tensor_of(b, t.type), *any_of(b, wanted_types[1:])]


def _branch(b, t, wanted_types, terminator="scf.yield", **place):
    with b.block(**place) as block:
        block.yields = branch_results(b, t, wanted_types)
    return block, f"{{{block}{terminator} {typed(block.yields)}\n}}"


def result_types(b, t):
    return [value.type for value in carried(b, t)]


def if_else(b, flag, *arms):
    """Each of the two `arms` makes its ops, and gives what it yields."""
    blocks = []
    for arm in arms:
        with b.block() as block:
            block.yields = arm()
        blocks.append(block)
    then, other = (f"{{{block}scf.yield {typed(block.yields)}\n}}" for block in blocks)
    wanted = [value.type for value in blocks[0].yields]
    text = f"scf.if {flag} -> ({commas(wanted)}) {then} else {other}"
    return b.ops(wanted, text, lambda e: blocks[0 if e(flag) else 1].run(e))


@rule(7, updates=True, nests=True, takes_hollow=True)
def scf_if(b, t):
    flag, wanted = o.condition(b), result_types(b, t)
    return if_else(b, flag, *[lambda: branch_results(b, t, wanted)] * 2)[0]


@rule(2, updates=True, nests=True)
def index_switch(b, t):
    key, wanted = o.index(b, 3), result_types(b, t)
    blocks, texts = zip(*(_branch(b, t, wanted) for _ in range(3)), strict=True)
    text = f"scf.index_switch {key} -> {commas(wanted)}\ncase 0 {texts[0]}\ncase 1 {texts[1]}\ndefault {texts[2]}"
    return b.ops(wanted, text, lambda e: blocks[min(e(key), 2)].run(e))[0]


@rule(2, updates=True, nests=True)
def execute_region(b, t):
    wanted = result_types(b, t)
    # MLIR cannot lower several blocks that are nested in a linalg or affine op.
    block, text = _branch(b, t, wanted, branches=b.place.branches)
    return b.ops(wanted, f"scf.execute_region -> ({commas(wanted)}) {text}", block.run)[0]


def _symbol(b):
    """An index that affine ops accept: an argument of the function."""
    return b.choose([v for v in b.place.function.body.arguments if isinstance(v.type, Index)])


@rule(1, updates=True, nests=True)
def affine_if(b, t):
    key, wanted = _symbol(b), result_types(b, t)
    (then, then_text), (other, other_text) = (_branch(b, t, wanted, "affine.yield") for _ in range(2))
    text = f"affine.if affine_set<()[s] : (s - 2 >= 0)>()[{key}] -> ({commas(wanted)}) {then_text} else {other_text}"
    return b.ops(wanted, text, lambda e: (then if e(key) >= 2 else other).run(e))[0]


def loop_body(b, starts, count, step):
    """A block that takes a counter and the state, and yields `step(counter, state)`."""
    most = count.type.most
    with b.block([Index(max(most - 1, 0)), *(v.type for v in starts)], repeats=most) as body:
        counter, *state = body.arguments
        body.yields = step(counter, state)
    return body


def run_trips(e, body, starts, count):
    values = e(starts)
    for trip in range(e(count)):
        values = body.run(e, trip, *values)
    return values


def counted_loop(b, starts, count, step, *, affine=False):
    body = loop_body(b, starts, count, step)
    counter, *state = body.arguments
    if affine:
        dialect, bounds = "affine", f"0 to {count}"
    else:
        dialect, bounds = "scf", f"{o.constant_index(b, 0)} to {count} step {o.constant_index(b, 1)}"
    text = f"{dialect}.for {counter} = {bounds} iter_args({bound(state, starts)}) -> ({types(starts)}) {{"
    text += f"{body}{dialect}.yield {typed(body.yields)}\n}}"
    return b.ops([v.type for v in starts], text, lambda e: run_trips(e, body, starts, count))


@rule(10, updates=True, nests=True, takes_hollow=True)
def scf_for(b, t):
    return counted_loop(b, carried(b, t), trip_count(b), lambda _, state: next_state(b, state))[0]


@rule(2, updates=True, nests=True)
def affine_for(b, t):
    return counted_loop(b, carried(b, t), _symbol(b), lambda _, state: next_state(b, state), affine=True)[0]


def tiling(b, t):
    """An axis, a tile size, and the number of whole tiles."""
    axis = b.choose([axis for axis, size in enumerate(t.type.shape) if size >= 2])
    size = b.choose([n for n in (2, 1, 3) if 2 * n <= t.type.shape[axis]])
    return axis, size, min(t.type.shape[axis] // size, 4)


@rule(4, updates=True, nests=True)
def tiled_loop(b, t):
    axis, size, count = tiling(b, t)

    def step(counter, state):
        tile = o.band(b, t.type, axis, o.shifted(b, counter, 0, size), size)
        return [tile.insert(b, b.updated(tile.extract(b, t if b.chance(20) else state[0])), state[0])]

    return counted_loop(b, [t], o.constant_index(b, count), step)[0]


@rule(2, nests=True)
def growing_loop(b, t):
    require(t.type.rank == 1 and not b.static)
    open_type = "tensor<?xi32>"

    def step(_, state):
        head = o.Window([0], [t.type.size], [1], t.type.static).extract(b, state[0])
        parts = b.shuffled([reworked(b, state[0], 1) if b.chance(40) else state[0], b.updated(head)])
        text = f"tensor.concat dim(0) {commas(parts)} : ({types(parts)}) -> {open_type}"
        return [b.op(open_type, text, lambda e: np.concatenate(e(parts)))]

    start = b.op(open_type, f"tensor.cast {t} : {t.type} to {open_type}", lambda e: e(t), hidden=True)
    observe_open_ended(b, counted_loop(b, [start], trip_count(b), step)[0], t.type.size)


def increment(b, counter):
    text = f"arith.addi {counter}, {o.constant_index(b, 1)} : index"
    return b.op("index", text, lambda e: e(counter) + 1, hidden=True)


def is_below(b, counter, count):
    return b.op(CONDITION, f"arith.cmpi ult, {counter}, {count} : index", lambda e: e(counter) < e(count), hidden=True)


@rule(5, updates=True, nests=True, takes_hollow=True)
def scf_while(b, t):
    """The two regions may carry different lists: the first can pass on one value more than it was given."""
    starts, count = [o.constant_index(b, 0), *carried(b, t)], trip_count(b)
    state_types = [Index(MOST_TRIPS), *(v.type for v in starts[1:])]
    with b.block(state_types, repeats=MOST_TRIPS + 1) as before:
        counter, *state = before.arguments
        passed = next_state(b, state) if b.chance(40) else state
        extra = [b.pick(b.tensors())] if b.chance(25) else []
        before.yields = [is_below(b, counter, count), counter, *passed, *extra]
    go_on, *forwarded = before.yields
    with b.block([v.type for v in forwarded], repeats=MOST_TRIPS) as after:
        after.yields = [increment(b, after.arguments[0]), *next_state(b, after.arguments[1 : len(starts)])]

    def evaluate(e):
        again, *values = before.run(e, *e(starts))
        while again:
            again, *values = before.run(e, *after.run(e, *values))
        return values

    text = f"scf.while ({bound(before.arguments, starts)}) : ({types(starts)}) -> ({types(forwarded)}) {{"
    text += f"{before}scf.condition({go_on}) {typed(forwarded)}\n}} do {{\n"
    text += f"^bb0({declared(after.arguments)}):{after}scf.yield {typed(after.yields)}\n}}"
    return b.ops([v.type for v in forwarded], text, evaluate)[1]
