"""Grows a program by applying rules, and keeps track of what is in scope."""

import itertools
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from tests.generator.program import NAME, Block, Function, Op, Program, Value, commas
from tests.generator.value_types import Tensor

MOST_ELEMENTS = 64
_MOST_DEPTH = 3
_MOST_REPEATS = 64


@dataclass(frozen=True)
class Rule:
    apply: Callable
    weight: int
    updates: bool  # It takes its subject as a destination, and returns a value of the same type.
    nests: bool  # It makes regions or functions, and applies rules inside them.
    takes_hollow: bool  # It can also update a tensor that has no elements.


RULES: dict[str, Rule] = {}


def rule(weight, *, updates=False, nests=False, takes_hollow=False):
    """Registers `function(builder, subject)`, where the subject is a defined tensor that is in scope."""

    def register(function):
        assert function.__name__ not in RULES, f"two rules are called {function.__name__}"
        RULES[function.__name__] = Rule(function, weight, updates, nests, takes_hollow)
        return function

    return register


class Unfit(Exception):
    """The rule does not apply to this subject, or in this place."""


def require(condition):
    if not condition:
        raise Unfit


@dataclass(frozen=True)
class Place:
    """Where ops are being added."""

    function: Function
    block: Block
    scope: list[Value]
    depth: int = 0
    repeats: int = 1  # How often the block may run, which bounds the time that NumPy takes.
    parallel: bool = False  # The order of runs is not defined, so there must be no side effect.
    branches: bool = True  # The region may have several blocks.
    returns: bool = True  # The region is a function's own.


class Builder:
    """Every choice is one `randrange`, with 0 the simplest outcome, so Hypothesis or a seeded `Random` can drive it."""

    def __init__(self, random, *, without=(), static=False, bounded=False):
        self.random = random
        self.static = static  # Nothing that must allocate, such as dynamic shapes or recursion: for a workspace.
        self.bounded = bounded  # Dynamic shapes all the same, as the workspace is given a bound on them.
        self.program = Program()
        self.place = None
        self.fuel = 0  # The number of rules still to apply.
        self.open_ended = []  # Values of the entry block whose size depends on the input. Rules never pick them.
        self.freeable = set()  # Buffers that the program allocated itself.
        self._numbers = itertools.count()
        self._used = set()
        self._rule = "entry"
        self._data = np.random.default_rng(self.below(1000))
        # Each program gets a part of the rules, so that rare ones meet each other often.
        share, lots = self.choose([1, 0.5, 0.25]), self._data.random(len(RULES))
        names = [name for name, lot in zip(RULES, lots, strict=True) if lot < share or RULES[name].weight >= 8]
        self._rules = [name for name in names if name not in without for _ in range(RULES[name].weight)]
        self._updates = [name for name in self._rules if RULES[name].updates]
        self._hollow_updates = [name for name in self._updates if RULES[name].takes_hollow]

    # Choices

    def below(self, limit):
        return self.random.randrange(limit) if limit > 1 else 0

    def between(self, least, most):
        return least + self.below(most - least + 1)

    def chance(self, percent):
        return self.below(100) >= 100 - percent

    def choose(self, items):
        require(items)
        return items[self.below(len(items))]

    def shuffled(self, items):
        items = list(items)
        return [items.pop(self.below(len(items))) for _ in range(len(items))]

    def numbers(self, shape=()):
        return self._data.integers(1, 100, shape, np.int32)

    def some_dynamic(self, shape, percent=15):
        axes = frozenset() if (self.static and not self.bounded) or not self.chance(percent) else range(len(shape))
        return Tensor(tuple(shape), frozenset(axis for axis in axes if not self.chance(30)))

    # Scope

    def visible(self, test):
        return [value for value in self.place.scope if test(value.type)]

    def pick(self, values):
        """Favours values that nothing reads yet, since a wrong value shows only if it reaches a result."""
        unread = self.unread(values)
        return self.choose(unread[::-1] if unread and not self.chance(50) else values[::-1])

    def unread(self, values):
        return [value for value in values if value.name not in self._used]

    def tensors(self, test=lambda _: True):
        """Those that have elements to read."""
        return self.visible(lambda t: isinstance(t, Tensor) and t.defined and 0 not in t.shape and test(t))

    def share(self, *values):
        """Lets later rules pick these values."""
        self.place.scope.extend(values)

    # Emitting

    def value(self, value_type):
        return Value(f"%v{next(self._numbers)}", value_type)

    def symbol(self, prefix):
        return f"{prefix}{next(self._numbers)}"

    def op(self, result_type, text, evaluate, *, hidden=False):
        """Adds an op with one result. A `hidden` result is for the calling rule alone."""
        return self.ops([result_type], text, lambda e: [evaluate(e)], hidden=hidden)[0]

    def ops(self, result_types, text, evaluate, *, hidden=False):
        results = [self.value(t) for t in result_types]
        return self.raw(results, text, evaluate, hidden=hidden, prefix=f"{commas(results)} = " if results else "")

    def raw(self, results, text, evaluate, *, hidden=False, prefix=""):
        """Adds text that defines `results` in its own way."""
        self._used.update(set(NAME.findall(text)) - {result.name for result in results})
        alternatives = [] if hidden else list(self.place.scope)
        self.place.block.ops.append(Op(results, prefix + text, evaluate, self._rule, alternatives))
        if not hidden:
            self.share(*results)
        return results

    def effect(self, text, perform):
        """Adds an op with no result. Its rule must have called `allow_effects`."""
        self.ops([], text, lambda e: (perform(e), [])[1])

    def allow_effects(self):
        require(not self.place.parallel)
        self.place.function.has_effects = True

    @contextmanager
    def block(self, argument_types=(), *, repeats=1, parallel=False, branches=False, same_region=False):
        """Opens a block that sees the present scope and its own arguments."""
        outer = self.place
        require(outer.repeats * repeats <= _MOST_REPEATS)
        block = self._new_block(argument_types)
        inner = replace(
            outer,
            block=block,
            scope=outer.scope + block.arguments,
            depth=outer.depth + 1,
            repeats=outer.repeats * max(repeats, 1),
            parallel=outer.parallel or parallel,
            branches=branches or same_region,
            returns=outer.returns and same_region,
        )
        with self._inside(inner):
            yield block

    @contextmanager
    def function(self, function, argument_types, *, repeats=1):
        """Opens the body of a new function, which keeps to the limits of the place that will call it."""
        function.body = self._new_block(argument_types)
        self.program.functions.append(function)
        inner = Place(function, function.body, list(function.body.arguments))
        if outer := self.place:
            require(outer.repeats * repeats <= _MOST_REPEATS)
            inner = replace(inner, depth=outer.depth + 1, repeats=outer.repeats * repeats, parallel=outer.parallel)
        with self._inside(inner):
            yield function.body

    def _new_block(self, argument_types):
        self.program.blocks.append(Block(len(self.program.blocks), [self.value(t) for t in argument_types]))
        return self.program.blocks[-1]

    @contextmanager
    def _inside(self, place):
        outer, self.place = self.place, place
        try:
            yield
        finally:
            self.place = outer

    # Applying rules

    def grow(self, most):
        """Applies up to `most` rules here."""
        for _ in range(self.between(0, most)):
            if self.fuel > 0:
                self.apply_any()

    def apply_any(self):
        self._apply(self._rules, lambda: self.pick(self.tensors()))

    def updated(self, subject):
        """The result of some op that has `subject` as its destination."""
        names = self._updates if subject.type.size else self._hollow_updates
        return self._apply(names, lambda: subject) or subject

    def _apply(self, names, subject):
        outer_rule, place = self._rule, self.place
        self.fuel -= 1
        try:
            for _ in range(8):
                op_count, scope = len(place.block.ops), list(place.scope)
                try:
                    self._rule = self.choose(names)
                    require(not RULES[self._rule].nests or (place.depth < _MOST_DEPTH and self.fuel >= 0))
                    return RULES[self._rule].apply(self, subject())
                except Unfit:
                    del place.block.ops[op_count:]
                    place.scope[:] = scope
            return None
        finally:
            self._rule = outer_rule
