"""What PyTorch and JAX leave beside linalg: `tm_tensor`, and StableHLO's control flow."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import bound, declared, typed, types
from tests.generator.rules.regions import branch_results, next_state, trip_count
from tests.generator.value_types import ELEMENT


def _is_static(t):
    return t.type == t.type.static and t.type.rank > 0 and 0 not in t.type.shape


def _body(b, computes, result="i32"):
    x, y, z = (b.value(ELEMENT) for _ in range(3))
    return f"{{\n^bb0({declared([x, y])}):\n{z} = {computes} {x}, {y} : i32\ntm_tensor.yield {z} : {result}\n}}"


@rule(1, updates=True)
def front_scan(b, t):
    require(_is_static(t))
    outs, inclusive = [o.tensor_of(b, t.type), o.shaped(b, t.type.shape[1:])], b.chance(50)
    text = f"tm_tensor.scan dimension(0) inclusive({str(inclusive).lower()}) ins({typed([t])}) outs({typed(outs)})"

    def evaluate(e):
        terms = e(t) if inclusive else np.concatenate([e(outs[1])[None], e(t)[:-1]])
        sums = np.cumsum(terms, 0, dtype=np.int32)
        return [sums, np.array(sums[-1]) if len(sums) > 1 else e(outs[1])]

    return b.ops([out.type for out in outs], f"{text} {_body(b, 'arith.addi')} -> {types(outs)}", evaluate)[0]


@rule(1, updates=True)
def front_sort(b, t):
    require(_is_static(t))
    text = f"tm_tensor.sort dimension(0) outs({typed([t])}) {_body(b, 'arith.cmpi sle,', 'i1')} -> {t.type}"
    return b.op(t.type, text, lambda e: np.sort(e(t), 0))


@rule(1, updates=True)
def front_scatter(b, t):
    """Subtracts two rows, which may go to the same place."""
    require(_is_static(t))
    rows, at = o.shaped(b, (2, 1, *t.type.shape[1:])), [b.below(t.type.shape[0]) for _ in range(2)]
    require(rows.type == rows.type.static)
    where = b.op("tensor<2x1xi64>", f"arith.constant dense<[[{at[0]}], [{at[1]}]]> : tensor<2x1xi64>", lambda e: at)
    text = f"tm_tensor.scatter {{dimension_map = array<i64: 0>}} unique_indices(false) ins({typed([rows, where])})"

    def evaluate(e):
        result = e(t).copy()
        for row, position in zip(e(rows), at, strict=True):
            result[position] = row[0] - result[position]
        return result

    return b.op(t.type, f"{text} outs({typed([t])}) {_body(b, 'arith.subi')} -> {t.type}", evaluate)


def _as_tensor(b, index):
    number = b.op(ELEMENT, f"arith.index_cast {index} : index to i32", lambda e: np.int32(e(index)))
    return b.op("tensor<i32>", f"tensor.from_elements {number} : tensor<i32>", lambda e: e(number))


@rule(1, updates=True, nests=True)
def front_case(b, t):
    key, blocks = _as_tensor(b, o.index(b, 3)), []
    for _ in range(2):
        with b.block() as block:
            block.yields = branch_results(b, t, [t.type])
        blocks.append(block)
    regions = ", ".join(f"{{{block}stablehlo.return {typed(block.yields)}\n}}" for block in blocks)
    text = f'"stablehlo.case"({key}) ({regions}) : (tensor<i32>) -> {t.type}'
    return b.ops([t.type], text, lambda e: blocks[min(e(key), 1)].run(e))[0]


@rule(1, updates=True, nests=True)
def front_while(b, t):
    """Counts down in a tensor, as JAX does."""
    count = trip_count(b)
    starts = [_as_tensor(b, count), t, o.tensor_of(b, t.type)]
    with b.block([start.type for start in starts], repeats=count.type.most) as body:
        left, *state = body.arguments
        yields = next_state(b, state)
        one = b.op("tensor<i32>", "arith.constant dense<1> : tensor<i32>", lambda e: 1)
        body.yields = [
            b.op("tensor<i32>", f"arith.subi {left}, {one} : tensor<i32>", lambda e: e(left) - e(one)),
            *yields,
        ]
    zero, more = b.value(ELEMENT), b.value(ELEMENT)
    text = f"""stablehlo.while({bound(body.arguments, starts)}) : {types(starts)} cond {{
        {zero} = arith.constant dense<0> : tensor<i32>
        {more} = arith.cmpi sgt, {left}, {zero} : tensor<i32>
        stablehlo.return {more} : tensor<i1>
    }} do {{{body}stablehlo.return {typed(body.yields)}\n}}"""

    def evaluate(e):
        values = e(starts)
        while values[0] > 0:
            values = body.run(e, *values)
        return values

    return b.ops([start.type for start in starts], text, evaluate)[1]
