"""Graphs of blocks. Each rule ends by opening a new block, whose arguments are its results."""

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import Returned, commas, declared, typed
from tests.generator.rules.regions import (
    MOST_TRIPS,
    any_of,
    branch_results,
    carried,
    increment,
    is_below,
    next_state,
    result_types,
    trip_count,
)
from tests.generator.value_types import Index


def _to(label, values):
    return f"{label}({typed(values)})" if values else label


def _opening(label, arguments):
    return f"\n{label}({declared(arguments)}):" if arguments else f"\n{label}:"


def _arm(b, t, wanted, join):
    """One way to the block `join`: its edge, the text of its block, and its meaning. It may be a bare edge."""
    if b.chance(30):
        values = any_of(b, wanted)
        return _to(join, values), "", lambda e: e(values)
    label, passed = b.symbol("^arm"), carried(b, t) if b.chance(40) else []
    with b.block([v.type for v in passed], same_region=True) as block:
        block.yields = branch_results(b, block.arguments[0] if passed else t, wanted)
    text = f"{_opening(label, block.arguments)}{block}cf.br {_to(join, block.yields)}"
    return _to(label, passed), text, lambda e: block.run(e, *e(passed))


def _fork(b, t, count, terminator, choose):
    require(b.place.branches)
    wanted, join = result_types(b, t), b.symbol("^join")
    edges, texts, meanings = zip(*(_arm(b, t, wanted, join) for _ in range(count)), strict=True)
    results = [b.value(result_type) for result_type in wanted]
    text = terminator(edges) + "".join(b.shuffled(texts)) + _opening(join, results)
    return b.raw(results, text, lambda e: meanings[choose(e)](e))[0]


@rule(4, updates=True, nests=True, takes_hollow=True)
def diamond(b, t):
    flag = o.condition(b)
    return _fork(b, t, 2, lambda edges: f"cf.cond_br {flag}, {commas(edges)}", lambda e: 0 if e(flag) else 1)


@rule(2, updates=True, nests=True)
def switch(b, t):
    key = o.as_element(b, o.index(b, 3))

    def terminator(edges):
        return f"cf.switch {key} : i32, [default: {edges[2]}, 0: {edges[0]}, 1: {edges[1]}]"

    return _fork(b, t, 3, terminator, lambda e: e(key) if e(key) in (0, 1) else 2)


@rule(4, updates=True, nests=True, takes_hollow=True)
def block_loop(b, t):
    """Tests at the top. What the header defines dominates the exit, and stays in scope with no edge to carry it."""
    require(b.place.branches)
    starts, count = [o.constant_index(b, 0), *carried(b, t)], trip_count(b)
    top, again, done = b.symbol("^top"), b.symbol("^again"), b.symbol("^done")
    with b.block([Index(MOST_TRIPS), *(v.type for v in starts[1:])], repeats=MOST_TRIPS + 1, same_region=True) as head:
        counter, *state = head.arguments
        b.grow(1)
        leaving = state if b.chance(50) else []
        head.yields = [is_below(b, counter, count)]
        dominating = b.tensors()
        with b.block(same_region=True) as body:
            body.yields = [increment(b, counter), *next_state(b, state)]

    def evaluate(e):
        values = e(starts)
        while head.run(e, *values)[0]:
            values = body.run(e)
        return e(leaving)

    results = [b.value(v.type) for v in leaving]
    text = f"cf.br {_to(top, starts)}{_opening(top, head.arguments)}{head}"
    text += f"cf.cond_br {head.yields[0]}, {again}, {_to(done, leaving)}"
    text += f"{_opening(again, [])}{body}cf.br {_to(top, body.yields)}{_opening(done, results)}"
    b.raw(results, text, evaluate)
    b.share(*(v for v in dominating if v not in b.place.scope))
    return (results or state)[0]


@rule(2, updates=True, nests=True)
def block_cycle(b, t):
    """One block that repeats itself, or two that take turns and can each be entered first: an irreducible loop."""
    require(b.place.branches)
    starts, count, flag = [o.constant_index(b, 0), *carried(b, t)], trip_count(b), o.condition(b)
    labels, done, blocks = [b.symbol("^turn") for _ in range(b.between(1, 2))], b.symbol("^done"), []
    for _ in labels:
        with b.block([Index(MOST_TRIPS), *(v.type for v in starts[1:])], repeats=MOST_TRIPS, same_region=True) as block:
            counter, *state = block.arguments
            following = increment(b, counter)
            block.yields = [is_below(b, following, count), following, *next_state(b, state)]
        blocks.append(block)
    leaves_with_old_state = b.chance(40)

    def evaluate(e):
        turn, again, values = 0 if e(flag) else -1, True, e(starts)
        while again:
            old = values
            again, *values = blocks[turn % len(blocks)].run(e, *values)
            turn += 1
        return (old if leaves_with_old_state else values)[1:]

    results = [b.value(v.type) for v in starts[1:]]
    text = f"cf.cond_br {flag}, {_to(labels[0], starts)}, {_to(labels[-1], starts)}"
    for label, other, block in zip(labels, labels[::-1], blocks, strict=True):
        again, *values = block.yields
        text += f"{_opening(label, block.arguments)}{block}"
        leaving = block.arguments if leaves_with_old_state else values
        text += f"cf.cond_br {again}, {_to(other, values)}, {_to(done, leaving[1:])}"
    return b.raw(results, text + _opening(done, results), evaluate)[0]


@rule(8, nests=True)
def early_return(b, t):
    wanted = b.place.function.result_types
    require(b.place.returns and wanted)
    flag, leave, stay = o.condition(b), b.symbol("^leave"), b.symbol("^stay")
    with b.block(same_region=True) as block:
        b.grow(1)
        block.yields = any_of(b, wanted)

    def evaluate(e):
        if e(flag):
            raise Returned(*block.run(e))
        return []

    b.raw([], f"cf.cond_br {flag}, {leave}, {stay}\n{leave}:{block}return {typed(block.yields)}\n{stay}:", evaluate)
