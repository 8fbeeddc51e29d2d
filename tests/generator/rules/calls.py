"""Calls: private and public, repeated, indirect and recursive."""

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import Function, commas, typed
from tests.generator.rules.linalg import computed
from tests.generator.rules.regions import (
    MOST_TRIPS,
    any_of,
    branch_results,
    carried,
    counted_loop,
    next_state,
    result_types,
    trip_count,
)
from tests.generator.value_types import CONDITION, ELEMENT, Index, Tensor


def _steering(b):
    return [o.condition(b), o.index(b, MOST_TRIPS)]


def _argument_types(values):
    return [Index(MOST_TRIPS) if isinstance(v.type, Index) else v.type for v in values]


def _helper(b, argument_types, wanted):
    """A new function. Its results are arguments, slices, constants, updates or one tensor twice, as they fall."""
    function = Function(b.symbol("helper"), public=b.chance(20), result_types=wanted if b.chance(30) else None)
    with b.function(function, argument_types) as body:
        body.yields = branch_results(b, body.arguments[0], wanted)
    return function


def new_function(b, argument_types, body):
    """A private function that returns `body(*arguments)`."""
    function = Function(b.symbol("helper"), public=False)
    with b.function(function, argument_types) as block:
        block.yields = body(*block.arguments)
    return function


def call_function(b, function, arguments):
    if function.has_effects:
        b.allow_effects()
    text = f"func.call @{function.name}({commas(arguments)}) : {function.type}"
    return b.ops([v.type for v in function.body.yields], text, lambda e: function.call(e.state, e(arguments)))


@rule(7, updates=True, nests=True, takes_hollow=True)
def call(b, t):
    arguments, wanted = [*carried(b, t), *_steering(b)], result_types(b, t)
    if t.type.rank and b.chance(25):
        wanted.append(Tensor(tuple(b.between(1, size) for size in t.type.shape)))
    function = _helper(b, _argument_types(arguments), wanted)
    results = call_function(b, function, arguments)
    if b.chance(40):
        # Another call, whose arguments alias in other ways and may have other layouts.
        call_function(b, function, any_of(b, _argument_types(arguments)))
    return results[0]


@rule(4, updates=True, nests=True)
def insert_into_call_result(b, t):
    """The part is ready before the call, which fills the very buffer that the part could be computed in."""
    require(t.type.rank)

    def make(x, own):
        fresh = o.splat(b, x, t.type) if b.chance(60) else computed(b, t.type)
        return [b.updated(b.choose([fresh, own])) if b.chance(30) else fresh]

    function = new_function(b, [ELEMENT, t.type], make)

    def step(_, state):
        window = o.window(b, t.type)
        part = computed(b, window.type)
        (whole,) = call_function(b, function, [o.extract(b, part), state[0]])
        return [window.insert(b, part, whole)]

    return (counted_loop(b, [t], trip_count(b), step) if b.chance(50) else step(None, [t]))[0]


@rule(2, updates=True, nests=True, takes_hollow=True)
def call_indirect(b, t):
    require(not b.static)  # A function whose address is taken returns heap memory, and is given no workspace.
    arguments, wanted = [*carried(b, t), *_steering(b)], result_types(b, t)
    first, second = (_helper(b, _argument_types(arguments), wanted) for _ in range(2))
    if first.has_effects or second.has_effects:
        b.allow_effects()
    x, y = (b.op(f.type, f"func.constant @{f.name} : {f.type}", lambda e, f=f: f, hidden=True) for f in (first, second))
    flag = o.condition(b)
    callee = b.op(x.type, f"arith.select {flag}, {x}, {y} : {x.type}", lambda e: e(x if e(flag) else y), hidden=True)
    text = f"func.call_indirect {callee}({commas(arguments)}) : {callee.type}"
    results = b.ops(wanted, text, lambda e: e(callee).call(e.state, e(arguments)))
    if b.chance(25):
        call_function(b, first, any_of(b, _argument_types(arguments)))
    return results[0]


@rule(3, updates=True, nests=True, takes_hollow=True)
def recursion(b, t):
    """One function that calls itself, or two that call each other, until a counter runs out."""
    require(not b.static)
    arguments = [*carried(b, t), *_steering(b)]
    argument_types, wanted = _argument_types(arguments), [v.type for v in arguments[:-2]]
    functions = [Function(b.symbol("recursive"), public=b.chance(15)) for _ in range(b.choose([1, 1, 2]))]
    signature = f"({commas(argument_types)}) -> ({commas(wanted)})"
    for function, callee in zip(functions, functions[::-1], strict=True):
        with b.function(function, argument_types, repeats=MOST_TRIPS) as body:
            body.yields = _recursive_body(b, body.arguments, callee, signature)
    functions[0].has_effects = any(function.has_effects for function in functions)
    return call_function(b, functions[0], arguments)[0]


def _recursive_body(b, arguments, callee, signature):
    *state, flag, depth = arguments
    wanted = [v.type for v in state]
    text = f"arith.cmpi eq, {depth}, {o.constant_index(b, 0)} : index"
    finished = b.op(CONDITION, text, lambda e: e(depth) == 0, hidden=True)
    with b.block() as base:
        base.yields = next_state(b, state) if b.chance(50) else state
    with b.block() as deeper:
        text = f"arith.subi {depth}, {o.constant_index(b, 1)} : index"
        passed = [*next_state(b, state), flag, b.op(depth.type, text, lambda e: e(depth) - 1, hidden=True)]
        text = f"func.call @{callee.name}({commas(passed)}) : {signature}"
        returned = b.ops(wanted, text, lambda e: callee.call(e.state, e(passed)))
        deeper.yields = next_state(b, returned) if b.chance(50) else returned
    text = f"scf.if {finished} -> ({commas(wanted)}) {{{base}scf.yield {typed(base.yields)}\n}} else {{"
    text += f"{deeper}scf.yield {typed(deeper.yields)}\n}}"
    return b.ops(wanted, text, lambda e: (base if e(finished) else deeper).run(e))
