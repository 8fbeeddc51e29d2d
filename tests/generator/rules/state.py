"""State that is updated under a condition, replaced piece by piece, or kept in a global."""

from functools import partial

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.rules.globals import _global, _load, _store
from tests.generator.rules.linalg import combined, computed
from tests.generator.rules.parallel import _forall
from tests.generator.rules.regions import counted_loop, if_else, tiling, trip_count


def _successor(b, t):
    """An update of `t`, or something computed from it in a new tensor."""
    if b.chance(50):
        return b.updated(b.updated(t) if b.chance(30) else t)
    return combined(b, [t, o.shaped(b, t.type.shape)], o.empty(b, t.type), t.type.rank, t.type)


@rule(3, updates=True, nests=True)
def select_updated_or_old(b, t):
    x, y = b.shuffled([_successor(b, t), _successor(b, t) if b.chance(25) else t])
    b.grow(1)
    return o.select(b, o.condition(b), x, y)


@rule(3, updates=True, nests=True)
def loop_updates_on_some_trips(b, t):
    def arm(state, passes):
        handed_on = state if passes else _successor(b, state)
        b.grow(1)
        return [handed_on]

    def step(_, state):
        arms = [partial(arm, state[0], passes) for passes in b.shuffled([True, False])]
        results = if_else(b, o.condition(b), *arms)
        b.grow(1)
        return results

    return counted_loop(b, [t], trip_count(b), step)[0]


@rule(2, updates=True, nests=True)
def states_swapped_on_some_trips(b, t):
    def step(_, state):
        swapped = if_else(b, o.condition(b), lambda: state[::-1], lambda: b.choose([state, state, [state[0]] * 2]))
        return [_successor(b, each) if b.chance(50) else each for each in swapped]

    return counted_loop(b, [t, o.tensor_of(b, t.type)], trip_count(b), step)[0]


@rule(3, nests=True)
def fill_replaced_in_tiles(b, t):
    """Sometimes a tile is left out, and then the fill shows."""
    axis, size, count = tiling(b, t)
    whole, count = o.fill(b, o.destination(b, t.type)), count - b.chance(25)
    require(count)

    def tile_at(counter):
        return o.band(b, t.type, axis, o.shifted(b, counter, 0, size), size)

    def put(tile, into):
        return tile.insert(b, computed(b, tile.type), into)

    kind = b.below(3)
    if kind == 0:
        for number in b.shuffled(range(count)):
            whole = put(o.band(b, t.type, axis, number * size, size), whole)
    elif kind == 1:
        counted_loop(b, [whole], o.constant_index(b, count), lambda i, state: [put(tile_at(i), state[0])])
    else:
        _forall(b, whole, [count], tile_at, lambda tile, _: computed(b, tile.type))


@rule(2, updates=True, nests=True)
def forall_with_one_instance(b, t):
    axis = b.choose(range(t.type.rank))
    size = t.type.shape[axis] if b.chance(50) else b.between(1, t.type.shape[axis])

    def part_for(tile, out):
        return tile.extract(b, b.updated(out)) if b.chance(60) else b.updated(tile.extract(b, out))

    return _forall(b, t, [1], lambda counter: o.band(b, t.type, axis, counter, size), part_for)


@rule(2, updates=True, nests=True)
def forall_slices_its_original(b, t):
    axis, size, count = tiling(b, t)

    def tile_at(counter):
        return o.band(b, t.type, axis, o.shifted(b, counter, 0, size), size)

    return _forall(b, t, [count], tile_at, lambda tile, _: b.updated(tile.extract(b, t)))


@rule(4, nests=True)
def global_updated_among_other_ops(b, t):
    name = _global(b, t.type.shape, "state")
    state = _load(b, name, t.type.static)
    for _ in range(b.between(1, 2)):
        b.grow(1)
        state = _successor(b, state)
    b.grow(1)
    _store(b, name, state)
