"""Tensors that lie in parts of one buffer, and stores that overlap them."""

from tests.generator import memrefs as m
from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.rules.linalg import checksum, computed
from tests.generator.value_types import Tensor

_MOST_TILES = 12  # More than any search that looks only at the last few tenants of a buffer.


def _some_shape(b, whole):
    require(whole.rank)
    return [b.between(1, size) for size in whole.shape]


def _part(b, buffer, shape, *, hidden=False):
    return m.subview(b, buffer, o.window(b, buffer.type.contents, shape), hidden=hidden)


@rule(2)
def subview(b, t):
    buffer = m.some_buffer(b, t)
    view = _part(b, buffer, _some_shape(b, buffer.type.contents))
    m.to_tensor(b, b.choose([view, buffer]))
    if buffer.type.writable:
        m.store(b, b.choose([buffer, view]))


@rule(2)
def materialize_over_its_source(b, t):
    buffer = m.writable_buffer(b, t)
    shape = _some_shape(b, buffer.type.contents)
    source, target = m.to_tensor(b, _part(b, buffer, shape)), _part(b, buffer, shape)
    m.materialize(b, o.cast(b, b.updated(source) if b.chance(50) else source, target.type.contents), target)
    m.load(b, buffer)


@rule(2)
def overlapping_materializations(b, t):
    """All the values are ready before the first store. Only one store is `restrict`, and no tensor lies there."""
    buffer = m.private_buffer(b, t)
    targets = [_part(b, buffer, _some_shape(b, t.type), hidden=True) for _ in range(b.between(2, 3))]
    sources = [computed(b, target.type.contents) for target in targets]
    promised = b.choose([*targets, None])
    for source, target in b.shuffled(zip(sources, targets, strict=True)):
        if b.chance(40):
            m.load(b, target)
        m.materialize(b, source, target, restrict=target is promised)
    m.load(b, buffer)


@rule(2)
def tiles_of_one_buffer(b, t):
    """Disjoint tiles as tensors, and then a store of one of them a little further on."""
    size, count = b.between(2, 4), b.choose([3, _MOST_TILES])
    whole = Tensor((size * count,))
    buffer, marks = m.private_buffer(b, o.constant(b, whole.shape)), b.choose(["", "restrict", "restrict writable"])
    stores = "writable" not in marks and not b.chance(25)

    def tile_at(offset):
        return m.subview(b, buffer, o.band(b, whole, 0, offset, size), hidden=True)

    # What a `restrict` tensor holds after a store to its memory is not defined, so no later rule may see it.
    tiles = [m.to_tensor(b, tile_at(n * size), marks, hidden=stores and bool(marks)) for n in range(count)]
    total = o.element(b)
    for tile in tiles:
        total = o.mix(b, o.extract(b, tile), total)
    if stores:
        moved = b.choose([0, b.below(count - 1)])
        target = tile_at(moved * size + b.between(1, size))
        m.materialize(b, tiles[moved], target)
        m.load(b, target)
    else:
        if "writable" in marks:
            b.program.unspecified.add(buffer)
        for tile in b.shuffled(tiles)[:2]:
            checksum(b, b.updated(tile))
