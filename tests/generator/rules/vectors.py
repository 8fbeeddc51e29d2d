"""Vector reads and writes of tensors, masked and out of bounds."""

import numpy as np

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.program import commas, dense


def _mask(b, width):
    spelling = f"vector<{width}xi1>"
    if b.chance(50):
        count = o.index(b, width)
        return b.op(spelling, f"vector.create_mask {count} : {spelling}", lambda e: np.arange(width) < e(count))
    lanes = b.numbers(width) % 3 > 0
    return b.op(spelling, f"arith.constant {dense(lanes)} : {spelling}", lambda e: lanes)


class _Transfer:
    """Where a one-dimensional vector lies in a tensor, and which of its lanes take part."""

    def __init__(self, b, tensor_type, width):
        require(tensor_type.rank)
        self.width, self.shape = width, tensor_type.shape
        self.axis = tensor_type.rank - 1 - (b.below(tensor_type.rank) if b.chance(25) else 0)
        in_bounds = width <= self.shape[self.axis] and not b.chance(30)
        self.at = [o.index(b, n - (width if in_bounds and i == self.axis else 1)) for i, n in enumerate(self.shape)]
        self.mask = _mask(b, width) if b.chance(40) else None
        self.in_region = self.mask and b.chance(50)
        loops = commas(f"d{i}" for i in range(tensor_type.rank))
        self.attributes = f"{{in_bounds = [{str(in_bounds).lower()}], "
        self.attributes += f"permutation_map = affine_map<({loops}) -> (d{self.axis})>}}"

    def spelled(self, head, tail, result_type):
        if self.in_region:
            return (
                f"vector.mask {self.mask} {{ {head} {self.attributes} : {tail} }} : {self.mask.type} -> {result_type}"
            )
        return f"{head}{f', {self.mask}' if self.mask else ''} {self.attributes} : {tail}"

    def lanes(self, e):
        """Each lane that takes part, with its place in the tensor."""
        for lane in range(self.width):
            place = list(e(self.at))
            place[self.axis] += lane
            if place[self.axis] < self.shape[self.axis] and (not self.mask or e(self.mask)[lane]):
                yield lane, tuple(place)


def _read(b, t, width):
    transfer, filler, spelling = _Transfer(b, t.type, width), o.element(b), f"vector<{width}xi32>"

    def evaluate(e):
        vector = np.full(width, e(filler))
        for lane, place in transfer.lanes(e):
            vector[lane] = e(t)[place]
        return vector

    # Inside vector.mask the lanes that are switched off are undefined, so reads take their mask as an operand.
    transfer.in_region = False
    head = f"vector.transfer_read {t}[{commas(transfer.at)}], {filler}"
    return b.op(spelling, transfer.spelled(head, f"{t.type}, {spelling}", spelling), evaluate)


def _vector(b, width):
    spelling = f"vector<{width}xi32>"
    if known := b.unread(b.visible(lambda t: t == spelling)):
        return b.choose(known)
    if b.chance(60):
        return _read(b, b.pick(b.tensors()), width)
    data = b.numbers(width)
    return b.op(spelling, f"arith.constant {dense(data)} : {spelling}", lambda e: data)


@rule(4, updates=True)
def transfer_write(b, t):
    require(t.type.rank)
    width = b.choose([min(t.type.shape[-1], 8), 2, 4])
    vector, transfer = _vector(b, width), _Transfer(b, t.type, width)

    def evaluate(e):
        array = e(t).copy()
        for lane, place in transfer.lanes(e):
            array[place] = e(vector)[lane]
        return array

    head = f"vector.transfer_write {vector}, {t}[{commas(transfer.at)}]"
    return b.op(t.type, transfer.spelled(head, f"{vector.type}, {t.type}", t.type), evaluate)


@rule(1, updates=True)
def transfer_whole(b, t):
    """A write that covers its destination, and so need not keep any of it."""
    require(1 <= t.type.rank <= 2 and t.type.size <= 16)
    source, filler, spelling = o.shaped(b, t.type.shape), o.element(b), t.type.static.spelled("i32", "vector")
    at = f"[{commas([o.constant_index(b, 0)] * t.type.rank)}]"
    inside = f"{{in_bounds = [{commas(['true'] * t.type.rank)}]}}"
    text = f"vector.transfer_read {source}{at}, {filler} {inside} : {source.type}, {spelling}"
    vector = b.op(spelling, text, lambda e: e(source), hidden=True)
    return b.op(t.type, f"vector.transfer_write {vector}, {t}{at} {inside} : {spelling}, {t.type}", lambda e: e(vector))


def _lanes(b, t):
    """Distinct places in a vector-shaped tensor, as an op spells them and as an array, and a mask."""
    require(t.type.rank == 1 and t.type.size >= 2)
    places = np.array(b.shuffled(range(t.type.size))[:2])
    offsets = b.op("vector<2xindex>", f"arith.constant {dense(places)} : vector<2xindex>", lambda e: None)
    return f"{t}[{o.constant_index(b, 0)}] [{offsets}]", places, _mask(b, 2)


@rule(1)
def vector_gather(b, t):
    (where, places, mask), rest = _lanes(b, t), _vector(b, 2)
    text = (
        f"vector.gather {where}, {mask}, {rest} : {t.type}, vector<2xindex>, {mask.type}, {rest.type} into {rest.type}"
    )
    vector = b.op(rest.type, text, lambda e: np.where(e(mask), e(t)[places], e(rest)))
    b.op("i32", f"vector.reduction <add>, {vector} : {vector.type} into i32", lambda e: e(vector).sum())


@rule(1, updates=True)
def vector_scatter(b, t):
    (where, places, mask), vector = _lanes(b, t), _vector(b, 2)

    def evaluate(e):
        array = e(t).copy()
        array[places[e(mask)]] = e(vector)[e(mask)]
        return array

    text = f"vector.scatter {where}, {mask}, {vector} : {t.type}, vector<2xindex>, {mask.type}, {vector.type}"
    return b.op(t.type, f"{text} -> {t.type}", evaluate)
