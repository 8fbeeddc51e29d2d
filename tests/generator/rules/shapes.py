"""Ops that change a tensor's shape or type: reshapes, casts, pads, concatenations and packs."""

import math

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import MOST_ELEMENTS, require, rule
from tests.generator.program import Value, commas, declared, dense
from tests.generator.rules.tensors import element_from_captured
from tests.generator.value_types import Index, Tensor

_UNRANKED = "tensor<*xi32>"


def joining(rank, axis):
    """The reassociation that joins `axis` with the next, of `rank` axes."""
    return [[i, i + 1] if i == axis else [i] for i in range(rank) if i != axis + 1]


def collapsed(b, t, groups):
    shape = tuple(math.prod(t.type.shape[i] for i in group) for group in groups)
    result = Tensor(shape, frozenset(n for n, group in enumerate(groups) if t.type.dynamic & set(group)))
    return b.op(result, f"tensor.collapse_shape {t} {groups} : {t.type} into {result}", lambda e: e(t).reshape(shape))


def expanded_to(b, t, groups, result):
    text = f"tensor.expand_shape {t} {groups} output_shape [{commas(o.sizes(b, result))}] : {t.type} into {result}"
    return b.op(result, text, lambda e: e(t).reshape(result.shape))


def _split(b, t):
    require(1 <= t.type.rank <= 3)
    axis, shape = b.below(t.type.rank), t.type.shape
    inner = b.choose([n for n in (2, 3, 4, 1) if shape[axis] % n == 0])
    dynamic = frozenset(i + (i > axis) for i in t.type.dynamic)
    result = Tensor((*shape[:axis], shape[axis] // inner, inner, *shape[axis + 1 :]), dynamic)
    groups = joining(result.rank, axis)
    return expanded_to(b, t, groups, result), groups


@rule(4)
def collapse_shape(b, t):
    if t.type == Tensor((1,)):
        collapsed(b, t, [])
    else:
        collapsed(b, t, joining(t.type.rank, b.choose(range(t.type.rank - 1))))


@rule(3)
def expand_shape(b, t):
    _split(b, t) if t.type.rank else expanded_to(b, t, [], Tensor((1,)))


@rule(3, updates=True)
def update_reshaped(b, t):
    if t.type.rank >= 2 and not b.chance(30):
        groups = joining(t.type.rank, b.below(t.type.rank - 1))
        return expanded_to(b, b.updated(collapsed(b, t, groups)), groups, t.type)
    expanded, groups = _split(b, t)
    return collapsed(b, b.updated(expanded), groups)


@rule(2)
def reshape(b, t):
    rows = b.choose([n for n in (2, 3, 4, 1) if t.type.size % n == 0])
    result = b.some_dynamic(b.choose([(t.type.size,), (rows, t.type.size // rows)]))
    spelling = f"tensor<{result.rank}xindex>"
    if b.chance(50):
        text = f"tensor.from_elements {commas(o.constant_index(b, size) for size in result.shape)} : {spelling}"
    else:
        text = f"arith.constant {dense(result.shape)} : {spelling}"
    shape = b.op(spelling, text, lambda e: None)
    b.op(
        result,
        f"tensor.reshape {t}({shape}) : ({t.type}, {spelling}) -> {result}",
        lambda e: e(t).reshape(result.shape),
    )


@rule(3)
def cast(b, t):
    o.cast(b, t, b.some_dynamic(t.type.shape, 70))


@rule(2)
def cast_through_unranked(b, t):
    require(not b.static)

    def unranked(v):
        return b.op(_UNRANKED, f"tensor.cast {v} : {v.type} to {_UNRANKED}", lambda e: e(v))

    middle = first = unranked(t)
    if b.chance(40):
        flag, second = o.condition(b), unranked(o.shaped(b, t.type.shape))
        text = f"arith.select {flag}, {first}, {second} : {_UNRANKED}"
        middle = b.op(_UNRANKED, text, lambda e: e(first if e(flag) else second))
    b.grow(1)
    o.cast(b, middle, b.some_dynamic(t.type.shape))
    if b.place.depth == 0 and b.chance(30):
        b.open_ended.append(middle)


def padded(b, t, *, computed=False, border=None):
    """The padded tensor, and how much comes before `t` on each axis. `border()` adds a body that gives one value."""
    low, high = ([b.choose([1, 0, 2]) for _ in t.type.shape] for _ in range(2))
    shape = tuple(map(sum, zip(low, t.type.shape, high, strict=True)))
    require(t.type.rank and 0 < math.prod(shape) <= MOST_ELEMENTS)
    before = [o.constant_index(b, n) if not b.static and b.chance(8) else n for n in low]
    result = Tensor(shape, t.type.dynamic | {axis for axis, n in enumerate(before) if isinstance(n, Value)})
    outside = None if computed or border else o.element(b)
    with b.block([Index(n - 1) for n in shape], repeats=result.size if computed else 1, parallel=True) as body:
        body.yields = [border() if border else outside or element_from_captured(b)]

    def evaluate(e):
        places = np.ndindex(shape) if computed else [(0,) * len(shape)]
        whole = np.resize([body.run(e, *at) for at in places], shape)
        return o.Window(low, t.type.shape, [1] * len(low), t.type).write(e, e(t), whole)

    text = f"tensor.pad {t} {'nofold ' * b.chance(10)}low[{commas(before)}] high[{commas(high)}] {{\n"
    text += f"^bb0({declared(body.arguments)}):{body}tensor.yield {body.yields[0]} : i32\n}} : {t.type} to {result}"
    return b.op(result, text, evaluate), low


@rule(5)
def pad(b, t):
    padded(b, b.updated(t) if b.chance(40) else t)


@rule(1)
def pad_that_shifts(b, t):
    """A negative width takes away at one end what the other gains."""
    require(t.type.rank)
    axis, step, outside = b.choose(range(t.type.rank)), b.choose([1, -1]), o.element(b)
    low = [step * (other == axis) for other in range(t.type.rank)]

    def evaluate(e):
        shifted = np.roll(e(t), step, axis)
        np.moveaxis(shifted, axis, 0)[min(step, 0)] = e(outside)
        return shifted

    indices = declared([b.value(Index(size - 1)) for size in t.type.shape])
    text = f"tensor.pad {t} low[{commas(low)}] high[{commas(-n for n in low)}] {{\n^bb0({indices}):"
    return b.op(t.type, f"{text} tensor.yield {outside} : i32\n}} : {t.type} to {t.type}", evaluate)


@rule(1, nests=True)
def pad_with_computed_border(b, t):
    padded(b, t, computed=True)


def concatenated(b, parts, axis):
    shape = list(parts[0].type.shape)
    shape[axis] = sum(part.type.shape[axis] for part in parts)
    require(math.prod(shape) <= MOST_ELEMENTS)
    result = Tensor(tuple(shape), frozenset().union(*(part.type.dynamic for part in parts)))
    text = f"tensor.concat dim({axis}) {commas(parts)} : ({commas(part.type for part in parts)}) -> {result}"
    return b.op(result, text, lambda e: np.concatenate(e(parts), axis))


def _partner(b, t, axis):
    shape = list(t.type.shape)
    shape[axis] = b.choose([shape[axis], 1, 2])
    partner = o.shaped(b, shape)
    return b.updated(partner) if b.chance(40) else partner


@rule(4)
def concat(b, t):
    axis = b.choose(range(t.type.rank))
    concatenated(b, b.shuffled([t, *(_partner(b, t, axis) for _ in range(b.choose([1, 2, 0])))]), axis)


@rule(3)
def concats_with_common_prefix(b, t):
    axis = b.choose(range(t.type.rank))
    parts = [b.updated(t) if b.chance(60) else t]
    for _ in range(b.between(2, 3)):
        # Mostly the list grows, as in a DenseNet. Sometimes it forks, and the two cannot share their tails.
        parts = [*(parts[:-1] if len(parts) > 1 and b.chance(25) else parts), _partner(b, t, axis)]
        whole = concatenated(b, parts, axis)
        if b.chance(25):
            b.updated(whole)


@rule(2)
def pack_and_unpack(b, t):
    require(1 <= t.type.rank <= 2)
    t = o.cast(b, t, t.type.static)
    shape, rank = t.type.shape, t.type.rank
    axes = b.shuffled(range(rank))[: b.between(1, rank)]
    tiles = {axis: b.choose([2, 3, 1]) for axis in axes}
    order = b.shuffled(range(rank))
    counts = [-(-size // tiles.get(axis, 1)) for axis, size in enumerate(shape)]
    rounded = [count * tiles.get(axis, 1) for axis, count in enumerate(counts)]
    packed_type = Tensor((*(counts[axis] for axis in order), *tiles.values()))
    require(packed_type.size <= MOST_ELEMENTS)

    # For each packed element, its place in the source once that is rounded up to whole tiles.
    grid = np.indices(packed_type.shape)
    places = tuple(
        grid[order.index(axis)] * tiles[axis] + grid[rank + axes.index(axis)]
        if axis in tiles
        else grid[order.index(axis)]
        for axis in range(rank)
    )
    inside = tuple(map(slice, shape))

    def pack(e):
        whole = np.full(rounded, e(filler))
        whole[inside] = e(t)
        return whole[places]

    def unpack(e):
        whole = np.zeros(rounded, np.int32)
        whole[places] = e(source)
        return whole[inside]

    filler = o.element(b) if tuple(rounded) != shape else 0
    layout = f"outer_dims_perm = {order} inner_dims_pos = {axes} inner_tiles = {list(tiles.values())}"
    text = f"linalg.pack {t} {f'padding_value({filler} : i32) ' if filler else ''}{layout}"
    packed = b.op(packed_type, f"{text} into {o.destination(b, packed_type)} : {t.type} -> {packed_type}", pack)
    if b.chance(70):
        source = b.updated(packed) if b.chance(50) else packed
        text = f"linalg.unpack {source} {layout} into {o.destination(b, t.type)} : {packed_type} -> {t.type}"
        b.op(t.type, text, unpack)
