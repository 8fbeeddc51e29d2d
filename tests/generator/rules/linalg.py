"""Linalg's structured ops."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import MOST_ELEMENTS, require, rule
from tests.generator.program import commas, declared, typed, types
from tests.generator.rules.shapes import padded
from tests.generator.rules.tensors import element_from_captured, replaced
from tests.generator.value_types import ELEMENT, Index, Tensor


def loops(rank):
    return [f"d{axis}" for axis in range(rank)]


def generic(ins, outs, maps, body, *, rank, reduced=()):
    """The text of a linalg.generic. Each map is a list of expressions, and `body` starts with its block's label."""
    maps = commas(f"affine_map<({commas(loops(rank))}) -> ({commas(results)})>" for results in maps)
    kinds = commas('"reduction"' if axis in reduced else '"parallel"' for axis in range(rank))
    operands = f"{f'ins({typed(ins)}) ' if ins else ''}outs({typed(outs)})"
    attributes = f"{{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
    return f"linalg.generic {attributes} {operands} {{\n{body}\n}} -> ({types(outs)})"


def _binary_body(b, count, left, right):
    """A body of `count` arguments that combines two of them, and the same as a function."""
    arguments, out = [b.value(ELEMENT) for _ in range(count)], b.value(ELEMENT)
    text, function = o.formula(b, arguments[left], arguments[right], out)
    return f"^bb0({declared(arguments)}):\n{text}\nlinalg.yield {out} : i32", function


def combined(b, ins, out, rank, result_type):
    """Combines two inputs, or one input with the destination."""
    body, function = _binary_body(b, len(ins) + 1, 0, 1)
    text = generic(ins, [out], [loops(rank)] * (len(ins) + 1), body, rank=rank)
    return b.op(result_type, text, lambda e: function(*e([*ins, out][:2])))


def computed(b, wanted):
    """A new tensor with no buffer of its own yet, so that it could be computed wherever it is copied to."""
    if b.chance(25):
        return b.updated(o.fill(b, o.empty(b, wanted)))
    return combined(b, [o.shaped(b, wanted.shape) for _ in range(2)], o.empty(b, wanted), wanted.rank, wanted)


def reworked(b, t, rank):
    """Some update of a tensor of which only the rank is known. Its first axis alone is dynamic."""
    if b.chance(25):
        x = o.element(b)
        text = f"linalg.fill ins({x} : i32) outs({t} : {t.type}) -> {t.type}"
        return b.op(t.type, text, lambda e: np.full_like(e(t), e(x)))
    out = t
    if b.chance(50):
        size = b.op("index", f"tensor.dim {t}, {o.constant_index(b, 0)} : {t.type}", lambda e: None)
        out = b.op(t.type, f"tensor.empty({size}) : {t.type}", lambda e: None)
    x, own, spare, result = o.element(b), b.value(ELEMENT), b.value(ELEMENT), b.value(ELEMENT)
    formula, function = o.formula(b, own, x, result)
    body = f"^bb0({declared([own, spare])}):\n{formula}\nlinalg.yield {result} : i32"
    return b.op(t.type, generic([t], [out], [loops(rank)] * 2, body, rank=rank), lambda e: function(e(t), e(x)))


@rule(5, updates=True, takes_hollow=True)
def fill(b, t):
    return o.fill(b, t)


@rule(4)
def shared_fill(b, t):
    filled = o.fill(b, o.empty(b, t.type))
    for _ in range(b.between(1, 3)):
        b.updated(filled)


@rule(8)
def elementwise(b, t):
    combined(b, b.shuffled([t, o.shaped(b, t.type.shape)]), o.destination(b, t.type), t.type.rank, t.type)


@rule(8, updates=True, takes_hollow=True)
def elementwise_into(b, t):
    ins = [o.shaped(b, t.type.shape) for _ in range(b.between(1, 2))]
    return combined(b, ins, t, t.type.rank, t.type)


@rule(3, updates=True)
def elementwise_reordered(b, t):
    """Reads an input, often the destination itself, reversed or transposed, so that in place would be wrong."""
    shape, rank = t.type.shape, t.type.rank
    require(rank)
    order = b.shuffled(range(rank))
    turned = tuple(shape[axis] for axis in order)
    source = t if turned == shape and not b.chance(40) else o.shaped(b, turned)
    flipped = [b.below(rank)] if order == sorted(order) else []
    reading = [f"{shape[axis] - 1} - d{axis}" if axis in flipped else f"d{axis}" for axis in order]
    plain, out = o.shaped(b, shape), o.destination(b, t.type) if b.chance(40) else t
    body, function = _binary_body(b, 3, 0, 1)
    text = generic([source, plain], [out], [reading, loops(rank), loops(rank)], body, rank=rank)
    return b.op(t.type, text, lambda e: function(np.flip(e(source).transpose(np.argsort(order)), flipped), e(plain)))


@rule(3)
def generic_with_two_results(b, t):
    outs = [o.tensor_of(b, t.type), o.destination(b, t.type)]
    x, kept, spare, first, second = (b.value(ELEMENT) for _ in range(5))
    (text1, function1), (text2, function2) = o.formula(b, x, kept, first), o.formula(b, kept, x, second)
    body = f"^bb0({declared([x, kept, spare])}):\n{text1}\n{text2}\nlinalg.yield {first}, {second} : i32, i32"
    text = generic([t], outs, [loops(t.type.rank)] * 3, body, rank=t.type.rank)
    b.ops([t.type] * 2, text, lambda e: [function1(e(t), e(outs[0])), function2(e(outs[0]), e(t))])


@rule(2)
def reduction_with_a_second_result(b, t):
    """A sum and a count, of which each may feed the other, and often only one is used."""
    require(t.type.rank == 2 and t.type == t.type.static)
    outs = [o.shaped(b, t.type.shape[:1]) for _ in range(2)]
    x, total, count, new_total, new_count = (b.value(ELEMENT) for _ in range(5))
    crosses = b.chance(30)
    body = f"""^bb0({declared([x, total, count])}):
        {new_total} = arith.addi {total}, {count if crosses else x} : i32
        {new_count} = arith.xori {count}, {x} : i32
        linalg.yield {new_total}, {new_count} : i32, i32"""
    text = generic([t], outs, [loops(2), ["d0"], ["d0"]], body, rank=2, reduced=[1])

    def evaluate(e):
        sums, counts = e(outs[0]), e(outs[1])
        for column in e(t).T:
            sums, counts = sums + (counts if crosses else column), counts ^ column
        return [sums, counts]

    b.ops([out.type for out in outs], text, evaluate)


@rule(3, updates=True)
def generic_that_covers_part(b, t):
    """Writes a diagonal, a row or every other element, without reading the destination."""
    shape = t.type.shape
    require(shape)
    if len(shape) == 1:
        count = (shape[0] + 1) // 2
        writing, at = ["d0 * 2"], np.arange(count) * 2
    elif len(shape) == 2 and shape[0] == shape[1] and not b.chance(30):
        count = shape[0]
        writing, at = ["d0", "d0"], (np.arange(count),) * 2
    else:
        count, row = shape[-1], [b.below(size) for size in shape[:-1]]
        writing, at = [*row, "d0"], tuple(row)
    source = o.shaped(b, (count,))
    x, spare = b.value(ELEMENT), b.value(ELEMENT)
    text = generic([source], [t], [["d0"], writing], f"^bb0({declared([x, spare])}):\nlinalg.yield {x} : i32", rank=1)
    return b.op(t.type, text, lambda e: replaced(e(t), at, e(source)))


@rule(3, updates=True, nests=True)
def generic_with_captures(b, t):
    shape, rank = t.type.shape, t.type.rank
    with b.block([ELEMENT, *(Index(n - 1) for n in shape)], repeats=t.type.size, parallel=True) as body:
        body.yields = [element_from_captured(b)]
    own, *counters = body.arguments
    head = "\n".join([f"^bb0({own}: i32):", *(f"{v} = linalg.index {i} : index" for i, v in enumerate(counters))])
    text = generic([], [t], [loops(rank)], f"{head}{body}linalg.yield {body.yields[0]} : i32", rank=rank)
    return b.op(t.type, text, lambda e: np.reshape([body.run(e, e(t)[at], *at) for at in np.ndindex(shape)], shape))


@rule(4, updates=True)
def stencil(b, t):
    """Pads a tensor and combines two shifted views of it, as a solver does with its state."""
    return combine_shifted_views(b, padded(b, t)[0], t)


def combine_shifted_views(b, whole, t):
    """The next value of `t`, from two parts of a larger tensor."""
    views = [o.window(b, whole.type, t.type.shape).extract(b, whole) for _ in range(2)]
    return combined(b, views, t if b.chance(40) else o.empty(b, t.type), t.type.rank, t.type)


def named(b, name, ins, out, evaluate):
    return b.op(out.type.filled, f"linalg.{name} ins({typed(ins)}) outs({typed([out])}) -> {out.type}", evaluate)


@rule(3, updates=True, takes_hollow=True)
def copy(b, t):
    source = o.shaped(b, t.type.shape)
    return named(b, "copy", [source], o.destination(b, t.type) if b.chance(40) else t, lambda e: e(source))


@rule(3)
def named_elementwise(b, t):
    name, function = b.choose([("sub", np.subtract), ("add", np.add), ("max", np.maximum)])
    other = o.shaped(b, t.type.shape)
    named(b, name, [t, other], o.destination(b, t.type), lambda e: function(e(t), e(other)))


@rule(5, updates=True)
def contraction(b, t):
    return contracted(b, t, b.choose([*t.type.shape, 2]))


def contracted(b, t, depth):
    shape = t.type.shape
    require(len(shape) <= 2)
    require(depth * max(shape, default=1) <= MOST_ELEMENTS)
    x, y = o.shaped(b, (*shape[:1], depth)), o.shaped(b, (depth, *shape[1:]))
    return named(b, ["dot", "matvec", "matmul"][len(shape)], [x, y], t, lambda e: e(t) + e(x) @ e(y))


@rule(1, updates=True)
def convolution(b, t):
    require(t.type.rank == 1)
    signal, kernel = o.shaped(b, (t.type.size + 1,)), o.shaped(b, (2,))
    return named(b, "conv_1d", [signal, kernel], t, lambda e: e(t) + np.correlate(e(signal), e(kernel)))


@rule(2, updates=True, takes_hollow=True)
def map_into(b, t):
    source, x, own, out = o.tensor_of(b, t.type), b.value(ELEMENT), b.value(ELEMENT), b.value(ELEMENT)
    captured = o.element(b) if b.chance(50) else None
    formula, function = o.formula(b, x, captured or own, out)
    text = f"linalg.map ins({typed([source])}) outs({typed([t])}) ({declared([x, own])}) {{\n{formula}\n"
    return b.op(t.type, f"{text}linalg.yield {out} : i32\n}}", lambda e: function(e(source), e(captured or t)))


@rule(3)
def transpose(b, t):
    require(t.type.rank)
    order = b.shuffled(range(t.type.rank))[::-1]
    result = Tensor(tuple(t.type.shape[axis] for axis in order), frozenset(map(order.index, t.type.dynamic)))
    text = f"linalg.transpose ins({typed([t])}) outs({typed([o.destination(b, result)])}) permutation = {order}"
    b.op(result, text, lambda e: e(t).transpose(order))


def _without_axis(tensor_type, axis):
    shape = tensor_type.shape
    return Tensor(shape[:axis] + shape[axis + 1 :], frozenset(i - (i > axis) for i in tensor_type.dynamic - {axis}))


@rule(2, updates=True)
def broadcast(b, t):
    axis = b.choose(range(t.type.rank))
    source = o.tensor_of(b, _without_axis(t.type, axis))
    text = f"linalg.broadcast ins({typed([source])}) outs({typed([t])}) dimensions = [{axis}]"
    return b.op(t.type, text, lambda e: np.broadcast_to(np.expand_dims(e(source), axis), t.type.shape))


@rule(3)
def reduce(b, t):
    axis = b.choose(range(t.type.rank))
    start = o.tensor_of(b, _without_axis(t.type, axis))
    text = f"linalg.reduce {{ arith.addi }} ins({typed([t])}) outs({typed([start])}) dimensions = [{axis}]"
    b.op(start.type, text, lambda e: e(start) + e(t).sum(axis))


@rule(3)
def checksum(b, t):
    """Reads every element now, and lets the tensor die: a wrong one then shows in whatever uses the sum."""
    start, rank = o.tensor_of(b, Tensor(())), t.type.rank
    x, total, out = (b.value(ELEMENT) for _ in range(3))
    body = f"^bb0({declared([x, total])}):\n{out} = arith.addi {x}, {total} : i32\nlinalg.yield {out} : i32"
    text = generic([t], [start], [loops(rank), []], body, rank=rank, reduced=range(rank))
    return o.extract(b, b.op(start.type, text, lambda e: e(start) + e(t).sum()))
