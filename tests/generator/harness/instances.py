"""Runs the instances of each `scf.forall` in an order that the caller picks, so that a race gives a wrong value."""

import math

from tests.generator.harness.splice import body_of, ops_of, splice

# On turn n, instance (n * factor + shift) % count runs. A prime factor above the count makes that a permutation.
# 5039 is one below a multiple of every count up to 10, so the second order is backwards.
ORDERS = [(1, 0), (5039, 5039), (101, 1), (103, 2)]
ORDER = "instance_order"
ORDER_TYPE = "memref<2xindex>"
ORDER_GLOBAL = f'memref.global "private" @{ORDER} : {ORDER_TYPE} = dense<0>'


def shuffle(forall):
    """The generator's grids are static, and count up from 0 in steps of 1."""
    block, counts = body_of(forall), list(forall.attributes["staticUpperBound"])
    counters = {f"i{axis}": counter for axis, counter in enumerate(block.arguments)}
    uses = [[(use.owner, use.operand_number) for use in counter.uses] for counter in counters.values()]
    strides = [math.prod(counts[axis + 1 :]) for axis in range(len(counts))]
    turn = " + ".join(f"{name} * {stride}" for name, stride in zip(counters, strides, strict=True))
    text = f"""
        %zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        %order = memref.get_global @{ORDER} : {ORDER_TYPE}
        %factor = memref.load %order[%zero] : {ORDER_TYPE}
        %shift = memref.load %order[%one] : {ORDER_TYPE}
        %turn = affine.apply affine_map<({", ".join(counters)}) -> ({turn})>(%{", %".join(counters)})
        %scaled = arith.muli %turn, %factor : index
        %instance = arith.addi %scaled, %shift : index"""
    for axis, (stride, count) in enumerate(zip(strides, counts, strict=True)):
        text += f"\n%new{axis} = affine.apply affine_map<(n) -> ((n floordiv {stride}) mod {count})>(%instance)"
    permuted = splice(ops_of(block)[0], text, ORDER_GLOBAL, **counters)[-len(counts) :]
    for op, places in zip(permuted, uses, strict=True):
        for user, number in places:
            user.operands[number] = op.result
