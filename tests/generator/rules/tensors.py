"""Ops that make a tensor, touch its elements, or choose between tensors."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import MOST_ELEMENTS, require, rule
from tests.generator.program import commas, declared, dense
from tests.generator.value_types import ELEMENT, Index, Tensor


def replaced(array, at, content):
    array = array.copy()
    array[at] = content
    return array


@rule(10, updates=True)
def insert(b, t):
    x, at = o.element(b), o.position(b, t.type)
    return b.op(t.type, f"tensor.insert {x} into {t}[{commas(at)}] : {t.type}", lambda e: replaced(e(t), e(at), e(x)))


@rule(4)
def extract(b, t):
    o.extract(b, t)


@rule(2)
def constant(b, t):
    o.constant(b, t.type.shape)


@rule(2)
def splat(b, t):
    o.splat(b, o.element(b), t.type)


@rule(1)
def from_elements(b, t):
    require(t.type.size <= 8)
    xs, result = [o.element(b) for _ in range(t.type.size)], t.type.static
    b.op(result, f"tensor.from_elements {commas(xs)} : {result}", lambda e: np.reshape(e(xs), result.shape))


@rule(1)
def wrapped_scalar(b, t):
    x = o.element(b)
    wrapped = b.op("tensor<i32>", f"tensor.from_elements {x} : tensor<i32>", lambda e: e(x))
    o.splat(b, b.op(ELEMENT, f"tensor.extract {wrapped}[] : tensor<i32>", lambda e: e(wrapped)), t.type)


def element_from_captured(b):
    """Ends a body that runs once for each element. It reads, and may update, tensors from outside."""
    b.grow(1)
    source = b.pick(b.tensors())
    return o.mix(b, o.extract(b, b.updated(source) if b.chance(50) else source), o.element(b))


@rule(3, nests=True)
def generate(b, t):
    sizes, shape = o.dynamic_sizes(b, t.type), t.type.shape
    with b.block([Index(n - 1) for n in shape], repeats=t.type.size, parallel=True) as body:
        body.yields = [element_from_captured(b)]
    text = f"tensor.generate {sizes} {{\n^bb0({declared(body.arguments)}):{body}"
    text += f"tensor.yield {body.yields[0]} : i32\n}} : {t.type}"
    b.op(t.type, text, lambda e: np.reshape([body.run(e, *at) for at in np.ndindex(shape)], shape))


@rule(3)
def elementwise_arith(b, t):
    name, function = b.choose([("subi", np.subtract), ("addi", np.add), ("xori", np.bitwise_xor)])
    other = o.tensor_of(b, t.type)
    b.op(t.type, f"arith.{name} {t}, {other} : {t.type}", lambda e: function(e(t), e(other)))


@rule(1)
def elementwise_through_other_width(b, t):
    """Buffers of another element size must not be confused with those of i32."""
    if b.chance(50):
        other, there, back, dtype = t.type.spelled("i8"), "trunci", "extsi", np.int8
    else:
        other, there, back, dtype = t.type.spelled("i64"), "extsi", "trunci", np.int64
    middle = b.op(other, f"arith.{there} {t} : {t.type} to {other}", lambda e: e(t).astype(dtype))
    b.grow(1)
    b.op(t.type, f"arith.{back} {middle} : {other} to {t.type}", lambda e: e(middle))


@rule(4)
def select(b, t):
    o.select(b, o.condition(b), t, o.tensor_of(b, t.type))


@rule(2)
def select_each_element(b, t):
    x, y, mask_type = o.tensor_of(b, t.type), o.tensor_of(b, t.type), t.type.spelled("i1")
    mask = b.op(mask_type, f"arith.cmpi slt, {x}, {y} : {t.type}", lambda e: e(x) < e(y))
    b.op(t.type, f"arith.select {mask}, {t}, {y} : {mask_type}, {t.type}", lambda e: np.where(e(mask), e(t), e(y)))


@rule(2)
def alloc_tensor_copy(b, t):
    b.op(t.type, f"bufferization.alloc_tensor() copy({t}) : {t.type}", lambda e: e(t))


@rule(2)
def materialize_in_destination(b, t):
    """Nothing reads the destination afterwards, which the op demands, but the source may be computed from it."""
    if b.chance(50):
        target = b.op(t.type, f"bufferization.alloc_tensor() copy({t}) : {t.type}", lambda e: e(t), hidden=True)
        source = b.updated(target)
    else:
        source, target = t, o.empty(b, t.type, hidden=True)
    text = f"bufferization.materialize_in_destination {source} in {target} : ({t.type}, {t.type}) -> {t.type}"
    b.op(t.type, text, lambda e: e(source))


def _rows(b, rows):
    spelling = f"tensor<{len(rows)}x1xindex>"
    return b.op(spelling, f"arith.constant {dense([[row] for row in rows])} : {spelling}", lambda e: rows)


def _gathered(b, source, count):
    """The type of `count` rows, with or without a unit axis in place of the one that was indexed."""
    return Tensor((count, *[1] * b.below(2), *source.shape[1:]))


@rule(1)
def gather(b, t):
    require(1 <= t.type.rank <= 3)
    t = o.cast(b, t, t.type.static)
    rows = [b.below(t.type.shape[0]) for _ in range(b.between(1, 4))]
    at, result = _rows(b, rows), _gathered(b, t.type, len(rows))
    require(result.size <= MOST_ELEMENTS)
    text = f"tensor.gather {t}[{at}] gather_dims([0]) : ({t.type}, {at.type}) -> {result}"
    b.op(result, text, lambda e: e(t)[rows].reshape(result.shape))


@rule(2, updates=True)
def scatter(b, t):
    require(1 <= t.type.rank <= 3 and not t.type.dynamic)
    rows = b.shuffled(range(t.type.shape[0]))[: b.between(1, t.type.shape[0])]
    at, source = _rows(b, rows), o.tensor_of(b, _gathered(b, t.type, len(rows)))
    text = f"tensor.scatter {source} into {t}[{at}] scatter_dims([0]) unique"
    text += f" : ({source.type}, {t.type}, {at.type}) -> {t.type}"
    return b.op(t.type, text, lambda e: replaced(e(t), rows, e(source).reshape(-1, *t.type.shape[1:])))


@rule(1)
def extract_after_update(b, t):
    """The smallest conflict: the old value is read once the new one exists."""
    at = o.position(b, t.type)
    for source in (b.updated(t), t):
        b.op(ELEMENT, f"tensor.extract {source}[{commas(at)}] : {t.type}", lambda e, source=source: e(source)[e(at)])
