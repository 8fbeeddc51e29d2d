"""The proofs about sizes may give up, but are never wrong. Each test also checks that they do not always give up."""

import itertools
import random
from dataclasses import dataclass

from bufferize.sizes.bounds import highest, lowest
from bufferize.sizes.box_index import BoxIndex
from bufferize.sizes.boxes import Slice, are_apart, composed, is_inside, tile
from bufferize.sizes.instances import Counter, Instances
from bufferize.sizes.polynomials import Bounds, Sum, quotient, substituted


@dataclass(eq=False)
class Unknown:
    position: int
    bounds: Bounds


def of(symbol):
    return Sum({symbol: 1})


def elements(box, values=None):
    axes = zip(*([substituted(index, values or {}) for index in column] for column in box), strict=True)
    return set(itertools.product(*([start + n * step for n in range(size)] for start, size, step in axes)))


def random_box(rng, reach=6):
    return Slice(*(tuple(rng.randint(low, high) for _ in range(2)) for low, high in ((0, reach), (1, 4), (1, 2))))


def test_bounds_hold_for_every_value():
    rng, proved = random.Random(0), 0
    for _ in range(300):
        low, width = rng.randint(-3, 3), rng.randint(0, 6)
        i = Unknown(1, Bounds((low,), (low + width,)))
        limits = (4, 12 - of(i))
        n = Unknown(2, Bounds((), limits, limits))  # min(4, 12 - i)
        terms = rng.sample([of(i), of(n), of(i) * of(n), quotient(of(i), 3)], 2)
        index = sum(term * rng.randint(-3, 3) for term in terms) + rng.randint(-5, 5)
        values = [substituted(index, {i: at, n: min(4, 12 - at)}) for at in range(low, low + width + 1)]
        least, most = lowest(index), highest(index)
        assert least is None or least <= min(values)
        assert most is None or most >= max(values)
        proved += least is not None and most is not None
    assert proved > 150


def test_boxes_are_apart_or_inside_only_if_their_elements_are():
    rng, apart, inside = random.Random(1), 0, 0
    for _ in range(3000):
        a, b = random_box(rng, 3), random_box(rng, 3)
        if are_apart(a, b):
            apart += 1
            assert not elements(a) & elements(b)
        if is_inside(a, b):
            inside += 1
            assert elements(a) <= elements(b)
    assert apart > 500
    assert inside > 10


def test_a_slice_of_a_slice_picks_the_same_elements():
    rng = random.Random(2)
    for _ in range(200):
        outer, inner = random_box(rng), random_box(rng)
        (x, y), (dx, dy) = outer.offsets, outer.strides
        assert elements(composed(outer, inner)) == {(x + i * dx, y + j * dy) for i, j in elements(inner)}


def test_boxes_tile_only_without_a_gap():
    first = Slice((0, 0), (2, 3), (1, 1))
    assert tile([first, Slice((2, 0), (3, 3), (1, 1))], (5, 3))
    assert not tile([first, Slice((3, 0), (2, 3), (1, 1))], (5, 3))


def test_the_index_finds_every_box_that_meets_and_few_others():
    rng, index, held = random.Random(3), BoxIndex(), {}
    found = scanned = 0
    index.add("anywhere", None)
    for item in range(400):
        box = random_box(rng, 60)
        near = set(index.near(box))
        assert {"anywhere", *(other for other, own in held.items() if own & elements(box))} <= near <= set(index.items)
        found, scanned = found + len(near), scanned + len(index.items)
        index.add(item, box)
        held[item] = elements(box)
        if rng.random() < 0.3:
            index.remove(gone := rng.choice(list(held)))
            del held[gone]
    assert found < scanned / 3


def test_instances_never_meet_only_if_no_two_do():
    rng, proved = random.Random(4), 0
    for _ in range(600):
        step = rng.randint(1, 2)
        trips = range(0, rng.randint(2, 6) * step, step)
        i = Unknown(5, Bounds((0,), (trips[-1],)))
        half = quotient(of(i), 2)
        offsets = [rng.choice([of(i), half, of(i) - half * 2, 0]) * rng.randint(-1, 4) for _ in range(2)]
        a, b = (
            box._replace(offsets=tuple(x + y for x, y in zip(offsets, box.offsets, strict=True)))
            for box in (random_box(rng, 1), random_box(rng, 1))
        )
        if Instances([Counter(i, step)], 5).never_meet(a, b):
            proved += 1
            for one, other in itertools.permutations(trips, 2):
                assert not elements(a, {i: one}) & elements(b, {i: other})
    assert proved > 30


def test_shares_of_a_range_never_meet_only_if_no_two_do():
    rng, proved = random.Random(5), 0
    for _ in range(600):
        step, parts = rng.randint(1, 2), rng.randint(2, 5)
        trips = range(0, parts * step, step)
        i, n = Unknown(5, Bounds((0,), (trips[-1],))), Unknown(1, Bounds())
        start = quotient(of(i) * of(n), parts)
        end = quotient((of(i) + rng.randint(1, 3)) * of(n) + rng.choice([0, 0, 1]), parts)
        share = Slice((start,), (end - start,), (rng.choice([1, 1, 2]),))
        if Instances([Counter(i, step)], 5).never_meet(share, share):
            proved += 1
            for total, (one, other) in itertools.product(range(9), itertools.permutations(trips, 2)):
                assert not elements(share, {i: one, n: total}) & elements(share, {i: other, n: total})
    assert proved > 50
