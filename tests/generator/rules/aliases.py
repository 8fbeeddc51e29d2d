"""Many tensors that may be one another, so that only a run can tell which of them owns a buffer."""

from tests.generator import operands as o
from tests.generator.builder import require, rule
from tests.generator.rules.calls import call_function, new_function
from tests.generator.rules.regions import counted_loop, if_else, trip_count
from tests.generator.value_types import CONDITION

MOST_DEPTH = 2


def _sum(b, x, y):
    return b.op(x.type, f"arith.addi {x}, {y} : {x.type}", lambda e: e(x) + e(y))


def _helper(b, tensor_type):
    """Each of its two results is new memory on some calls, and an argument or the other result on others."""

    def body(x, y, flag):
        (first,) = if_else(b, flag, lambda: [_sum(b, x, y)], lambda: [x])
        return [first, o.select(b, flag, y, first) if b.chance(60) else first]

    return new_function(b, [tensor_type, tensor_type, CONDITION], body)


def _weave(b, helper, older, steps, depth):
    """Gives two of the tensors, after some steps that each make new ones of any two."""
    pool = list(older)

    def two():
        return [b.choose(pool[-4:] if b.chance(50) else pool) for _ in range(2)]

    def inner(*state):
        return _weave(b, helper, [*pool, *state], b.below(3), depth + 1)

    for _ in range(steps):
        kind, (x, y) = b.below(9 if depth < MOST_DEPTH else 6), two()
        if kind < 2:
            pool.append(o.select(b, o.condition(b), x, y))
        elif kind < 4:
            pool += call_function(b, helper, [x, y, o.condition(b)])
        elif kind == 4:
            pool.append(_sum(b, x, y))
        elif kind == 5:
            window = o.window(b, x.type)
            pool.append(window.insert(b, window.extract(b, x), y))
        elif kind < 8:
            pool += if_else(b, o.condition(b), inner, inner)
        else:
            pool += counted_loop(b, [x, y], trip_count(b), lambda _, state: inner(*state))
    return two()


@rule(3, updates=True, nests=True)
def web_of_aliases(b, t):
    require(t.type.rank and not b.static)
    return _weave(b, _helper(b, t.type), [t, o.tensor_of(b, t.type)], b.between(4, 8), 0)[0]
