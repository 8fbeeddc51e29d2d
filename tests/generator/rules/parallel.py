"""`scf.forall`. Every instance sees the shared outputs as they were before the loop, and inserts a tile."""

import math

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import bound, commas, types
from tests.generator.rules.linalg import combined, reworked
from tests.generator.rules.regions import tiling
from tests.generator.value_types import Index, Tensor


def _forall(b, t, counts, tile_at, part_for):
    """A grid of `counts`. An instance inserts `part_for(tile, out)` into `tile_at(*counters)` of each output."""
    outs = [t, *([o.tensor_of(b, t.type)] if b.chance(25) else [])]
    argument_types = [*(Index(count - 1) for count in counts), *(v.type for v in outs)]
    with b.block(argument_types, repeats=math.prod(counts), parallel=True) as body:
        counters, shared = body.arguments[: len(counts)], body.arguments[len(counts) :]
        tile = tile_at(*counters)
        b.grow(1)
        body.yields = [part_for(tile, out) for out in shared]

    def evaluate(e):
        results = [array.copy() for array in e(outs)]
        for instance in np.ndindex(*counts):
            for part, whole in zip(body.run(e, *instance, *e(outs)), results, strict=True):
                tile.write(e, part, whole)
        return results

    inserts = "\n".join(
        f"tensor.parallel_insert_slice {part} into {out}{tile} : {tile.type} into {t.type}"
        for part, out in zip(body.yields, shared, strict=True)
    )
    text = f"scf.forall ({commas(counters)}) in ({commas(counts)}) shared_outs({bound(shared, outs)})"
    text += f" -> ({types(outs)}) {{{body}scf.forall.in_parallel {{\n{inserts}\n}}\n}}"
    return b.ops([t.type] * len(outs), text, evaluate)[0]


def _any_part(b, tile, out):
    part = o.tensor_of(b, tile.type) if b.chance(30) else tile.extract(b, out)
    return part if b.chance(15) else b.updated(part)


def _affine_min(b, counter, scale, shift, limit):
    text = f"affine.min affine_map<(d) -> (d * {scale} + {shift}, {limit})>({counter})"
    return b.op(Index(limit), text, lambda e: min(e(counter) * scale + shift, limit), hidden=True)


def _ragged_tiling(b, room):
    """A tile size that does not divide `room`, and the number of tiles that cover it."""
    size = b.choose([size for size in range(2, room) if room % size and room < 4 * size])
    return size, -(-room // size)


@rule(5, updates=True, nests=True)
def forall(b, t):
    axis, size, count = tiling(b, t)

    def tile_at(counter):
        return o.band(b, t.type, axis, o.shifted(b, counter, 0, size), size)

    return _forall(b, t, [count], tile_at, lambda tile, out: _any_part(b, tile, out))


@rule(3, updates=True, nests=True)
def forall_over_grid(b, t):
    require(t.type.rank >= 2)
    first, second = tiling(b, t), tiling(b, t)
    require(first[0] != second[0])
    axes, sizes, counts = zip(first, second, strict=True)

    def tile_at(*counters):
        spans = zip(axes, counters, sizes, strict=True)
        return o.box(b, t.type, {axis: (o.shifted(b, counter, 0, size), size) for axis, counter, size in spans})

    return _forall(b, t, counts, tile_at, lambda tile, out: _any_part(b, tile, out))


@rule(3, updates=True, nests=True)
def forall_with_remainder(b, t):
    """The last tile is smaller, as MLIR's tiling makes it."""
    require(t.type.rank and not b.static)
    room, *rest = t.type.shape
    size, count = _ragged_tiling(b, room)

    def tile_at(counter):
        offsets = [o.shifted(b, counter, 0, size), *[0] * len(rest)]
        spelling = str(Tensor(t.type.shape, frozenset([0])))
        return o.Window(offsets, [_affine_min(b, counter, -size, room, size), *rest], [1] * t.type.rank, spelling)

    def part_for(tile, out):
        source = o.tensor_of(b, t.type) if b.chance(30) else out
        return reworked(b, tile.extract(b, source), t.type.rank)

    return _forall(b, t, [count], tile_at, part_for)


@rule(3, updates=True, nests=True)
def forall_with_clamped_tiles(b, t):
    """The last tile is moved back to fit. An element depends on its place alone, so both instances agree on it."""
    axis = b.choose(range(t.type.rank))
    room = t.type.shape[axis]
    size, count = _ragged_tiling(b, room)
    other = o.tensor_of(b, t.type)

    def tile_at(counter):
        return o.band(b, t.type, axis, _affine_min(b, counter, size, 0, room - size), size)

    def part_for(tile, out):
        part = tile.extract(b, out)
        for _ in range(b.between(1, 2)):
            target = o.empty(b, tile.type) if b.chance(40) else part
            part = combined(b, [part, tile.extract(b, b.choose([other, out]))], target, t.type.rank, tile.type)
        return part

    return _forall(b, t, [count], tile_at, part_for)
