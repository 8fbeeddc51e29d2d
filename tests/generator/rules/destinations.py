"""New tensors on their way to a destination: through reshapes and branches, into fills and into late windows."""

import math

from tests.generator import memrefs as m
from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import commas, typed
from tests.generator.rules.linalg import checksum, computed
from tests.generator.value_types import Tensor


def _factors(b, size):
    inner = b.choose([n for n in (2, 3, 1, size) if size % n == 0])
    return b.choose([[size // inner, inner], [size // inner, inner], [size]])


def _collapsed(b, shape):
    """A new tensor of this shape, computed with some axes split."""
    parts = [_factors(b, size) for size in shape]
    split, wanted = Tensor(tuple(size for part in parts for size in part)), Tensor(shape)
    if not wanted.rank < split.rank <= 4:
        return computed(b, wanted)
    axes, source = iter(range(split.rank)), computed(b, split)
    groups = [[next(axes) for _ in part] for part in parts]
    text = f"tensor.collapse_shape {source} {groups} : {source.type} into {wanted}"
    return b.op(wanted, text, lambda e: e(source).reshape(shape))


def _expanded(b, shape):
    """A new tensor of this shape, computed with two axes joined."""
    if len(shape) < 2:
        return computed(b, Tensor(shape))
    axis, wanted = b.below(len(shape) - 1), Tensor(shape)
    source = computed(b, Tensor((*shape[:axis], math.prod(shape[axis : axis + 2]), *shape[axis + 2 :])))
    groups = [[i, i + 1] if i == axis else [i] for i in range(len(shape)) if i != axis + 1]
    text = f"tensor.expand_shape {source} {groups} output_shape [{commas(shape)}] : {source.type} into {wanted}"
    return b.op(wanted, text, lambda e: e(source).reshape(shape))


def _branched(b, shape, depth=2):
    """The result of a branch whose arms mostly make new tensors."""
    flag, wanted, arms = o.condition(b), Tensor(shape), []
    for _ in range(2):
        with b.block() as arm:
            arm.yields = [o.tensor_of(b, wanted) if b.chance(20) else o.cast(b, _new(b, shape, depth - 1), wanted)]
        arms.append(arm)
    then, other = (f"{{{arm}scf.yield {typed(arm.yields)}\n}}" for arm in arms)
    text = f"scf.if {flag} -> ({wanted}) {then} else {other}"
    return b.ops([wanted], text, lambda e: arms[0 if e(flag) else 1].run(e))[0]


def _new(b, shape, depth=0):
    if depth and b.chance(25):
        return _branched(b, shape, depth)
    return b.choose([_collapsed, _expanded, lambda b, shape: computed(b, Tensor(shape))])(b, shape)


def _some_shape(b, whole):
    require(whole.rank)
    return tuple(b.choose([size, max(size // 2, 1), b.between(1, size)]) for size in whole.shape)


def _insert(b, t, make):
    window = o.window(b, t.type, _some_shape(b, t.type))
    part = make(b, window.type.shape)
    return window.insert(b, o.cast(b, b.updated(part) if b.chance(20) else part, window.type), t)


@rule(3, updates=True)
def insert_reshaped(b, t):
    return _insert(b, t, _new)


@rule(3, updates=True, nests=True)
def insert_from_branch(b, t):
    return _insert(b, t, _branched)


@rule(2)
def insert_into_later_fill(b, t):
    """As in a convolution's backward pass, where the parts are read again afterwards."""
    parts = [_new(b, _some_shape(b, t.type)) for _ in range(b.between(1, 2))]
    zeros = o.fill(b, o.empty(b, t.type))
    for part in parts:
        window = o.window(b, t.type, part.type.shape)
        window.insert(b, o.cast(b, part, window.type), zeros)
        if b.chance(50):
            checksum(b, part)


@rule(2)
def store_in_later_window(b, t):
    buffer, shape = m.private_buffer(b, t), _some_shape(b, t.type)
    source = _new(b, shape)
    if b.chance(20):
        m.load(b, buffer)
    target = m.subview(b, buffer, o.window(b, t.type, shape), hidden=True)
    m.materialize(b, o.cast(b, source, target.type.contents), target, restrict=True)
    m.load(b, buffer)


@rule(1)
def insert_into_later_window(b, t):
    buffer, shape = m.private_buffer(b, t), _some_shape(b, t.type)
    source = _new(b, shape)
    b.program.unspecified.add(buffer)
    whole = m.to_tensor(b, m.subview(b, buffer, o.window(b, t.type, t.type.shape), hidden=True), "restrict writable")
    window = o.window(b, whole.type, shape)
    window.insert(b, o.cast(b, source, window.type), whole)
