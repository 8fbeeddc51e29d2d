"""Makes a whole program: the entry point, its results and its inputs."""

import numpy as np

import tests.generator.rules  # noqa: F401
from tests.generator.builder import Builder
from tests.generator.program import Function
from tests.generator.rules.regions import MOST_TRIPS, any_of
from tests.generator.value_types import CONDITION, ELEMENT, Buffer, Index, Tensor

_SHAPES = [(4,), (6,), (8,), (4, 4), (2, 4), (3, 3), (4, 2), (2, 2, 3)]
_STEERING = [CONDITION, CONDITION, Index(MOST_TRIPS), Index(MOST_TRIPS)]
_SETTINGS = [(True, False, 3, 1), (False, True, 0, 2), (True, True, 2, 0), (False, False, 1, 3)]
_MOST_RESULTS = 6


def generate(random, *, size=8, without=(), static=False, bounded=False):
    """A program of up to `size` rules, not counting those that a rule needs to finish its own pattern."""
    b = Builder(random, without=without, static=static, bounded=bounded)
    # Tensors of one shape can stand in for one another, which is where aliasing comes from.
    shape = b.choose(_SHAPES)
    tensors = [b.some_dynamic(b.choose(_SHAPES) if i and b.chance(20) else shape) for i in range(b.between(1, 3))]
    entry = Function("entry", public=True)
    entry.writable = {i: not b.chance(30) for i in range(len(tensors)) if b.chance(30)}
    if b.chance(12):
        entry.result_types = [b.choose(tensors) for _ in range(b.between(1, 3))]
    with b.function(entry, [*tensors, *_STEERING]) as body:
        b.fuel = b.between(min(2, size), size)
        while b.fuel > 0:
            b.apply_any()
        body.yields = any_of(b, entry.result_types) if entry.result_types else _results(b, body.arguments)
    buffers = [value.type.contents for value in body.arguments if isinstance(value.type, Buffer)]  # Rules add them.
    b.program.inputs = [
        [*_arrays(b, tensors), *map(np.bool_, setting[:2]), *setting[2:], *_arrays(b, buffers)] for setting in _SETTINGS
    ]
    return b.program


def _arrays(b, tensor_types):
    return [b.numbers(tensor_type.shape) for tensor_type in tensor_types]


def _results(b, arguments):
    """What nothing has read, so that little is dead, and a few that were read, which must have survived since."""
    candidates = b.visible(lambda t: t == ELEMENT or (isinstance(t, Tensor) and t.defined))
    results = [value for value in b.unread(candidates) if value not in arguments][-_MOST_RESULTS:]
    results += [b.choose(b.tensors()) for _ in range(b.choose([0, 1, 1, 2]) if results else 1)]
    defined = [value for op in b.place.block.ops for value in op.results]
    return b.shuffled(results + [value for value in b.open_ended if value in defined])
