"""A generated program: a tree of ops, each with its text and a NumPy function that computes it."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field

import numpy as np

from tests.generator.value_types import ELEMENT, Index, Tensor

NAME = re.compile(r"%v\d+\b")
_BLOCK = re.compile(r"\$(\d+)\$")


@dataclass(eq=False)
class Value:
    name: str
    type: object

    def __str__(self):
        return self.name


class Env:
    """The values of one running function. Call it on a value, a number or a list of them."""

    def __init__(self, state):
        self.values = {}
        self.state = state  # The program's globals, by symbol.

    def __call__(self, key):
        if isinstance(key, Value):
            return self.values[key]
        return tuple(map(self, key)) if isinstance(key, list | tuple) else key

    def bind(self, values, contents):
        for value, content in zip(values, contents, strict=True):
            if isinstance(value.type, Tensor):
                content = np.array(content).astype(np.int32)
                assert content.shape == value.type.shape, f"{value}: {value.type} got shape {content.shape}"
            elif isinstance(value.type, Index):
                assert 0 <= content <= value.type.most, f"{value} is {content}, above {value.type.most}"
            elif value.type == ELEMENT:
                content = np.array(content).astype(np.int32)[()]
            self.values[value] = content


class Returned(Exception):
    """Leaves a function from the middle, with its results as `args`."""


@dataclass(eq=False)
class Op:
    results: list[Value]
    text: str  # A block inside it is written as that block's placeholder.
    evaluate: Callable[[Env], list]
    rule: str
    alternatives: list[Value]  # What was in scope, and so could stand in for a result.
    stand_ins: list[Value | None] | None = None  # Set when the op has been cut out, one for each result.


@dataclass(eq=False)
class Block:
    """A run of ops. The op that holds it spells its arguments and its terminator."""

    number: int
    arguments: list[Value]
    ops: list[Op] = field(default_factory=list)
    yields: list[Value] = field(default_factory=list)

    def __str__(self):
        return f"\n${self.number}$\n"

    def run(self, env, *arguments):
        env.bind(self.arguments, arguments)
        for op in self.ops:
            if op.stand_ins is None:
                env.bind(op.results, op.evaluate(env))
            else:
                env.values.update({r: env.values.get(s) for r, s in zip(op.results, op.stand_ins, strict=True)})
        return env(self.yields)


@dataclass(eq=False)
class Function:
    name: str
    public: bool
    body: Block | None = None
    result_types: list | None = None  # Known ahead of the body only if that may return early or call itself.
    writable: dict[int, bool] = field(default_factory=dict)  # The arguments' `bufferization.writable` marks.
    has_effects: bool = False

    @property
    def type(self):
        return f"({types(self.body.arguments)}) -> ({commas(self.result_types or [v.type for v in self.body.yields])})"

    def call(self, state, arguments):
        try:
            return self.body.run(Env(state), *arguments)
        except Returned as returned:
            return returned.args

    def __str__(self):
        marks = {i: f" {{bufferization.writable = {str(mark).lower()}}}" for i, mark in self.writable.items()}
        arguments = commas(f"{v}: {v.type}{marks.get(i, '')}" for i, v in enumerate(self.body.arguments))
        head = f"func.func {'' if self.public else 'private '}@{self.name}({arguments}) -> ({types(self.body.yields)})"
        return f"{head} {{{self.body}return {typed(self.body.yields)}\n}}"


@dataclass(frozen=True)
class Outcome:
    """What one call of the entry point returns, and how it leaves its arguments and the globals."""

    results: list
    arguments: list
    globals: dict[str, np.ndarray]


@dataclass
class Program:
    functions: list[Function] = field(default_factory=list)  # The first is the entry point.
    blocks: list[Block] = field(default_factory=list)
    globals: dict[str, tuple[str, np.ndarray]] = field(default_factory=dict)  # Text and initial value, by symbol.
    inputs: list[list] = field(default_factory=list)  # Argument lists, run in this order on the same globals.
    unspecified: set[Value] = field(default_factory=set)  # Buffers that a tensor may or may not be updated in.

    @property
    def entry(self):
        return self.functions[0]

    def globals_like(self, prefix, shape):
        return [name for name, (_, data) in self.globals.items() if data.shape == shape and name.startswith(prefix)]

    def expected(self):
        """An outcome for each input."""
        state, outcomes = {symbol: initial for symbol, (_, initial) in self.globals.items()}, []
        with np.errstate(over="ignore"):
            for inputs in self.inputs:
                # Stores change arrays in place, and so must not reach the program's own or an earlier outcome's.
                state = {symbol: array.copy() for symbol, array in state.items()}
                arguments = [copy(argument) for argument in inputs]
                outcomes.append(Outcome(list(self.entry.call(state, arguments)), arguments, state))
        return outcomes

    def live_ops(self):
        """The ops that the text shows, each before those inside it."""
        return self._render()[1]

    def __str__(self):
        return self._render()[0]

    def _render(self):
        live, renamed = [], {}

        def block_text(match):
            lines = []
            for op in self.blocks[int(match[1])].ops:
                if op.stand_ins is None:
                    live.append(op)
                    lines.append(_BLOCK.sub(block_text, op.text))
                else:
                    pairs = zip(op.results, op.stand_ins, strict=True)
                    renamed.update({r.name: renamed.get(s.name, s.name) for r, s in pairs if s})
            return "\n".join(lines)

        # Only what the entry point reaches is shown, so that a cut call takes its callee with it.
        waiting = {f.name: str(f) for f in self.functions} | {name: text for name, (text, _) in self.globals.items()}
        parts = [_BLOCK.sub(block_text, waiting.pop(self.entry.name))]
        for part in parts:
            parts += [_BLOCK.sub(block_text, waiting.pop(s)) for s in re.findall(r"@(\w+)", part) if s in waiting]
        return _indented(NAME.sub(lambda name: renamed.get(name[0], name[0]), "\n".join(parts))), live


def _indented(text):
    lines, depth = [], 0
    for line in filter(None, map(str.strip, text.splitlines())):
        lines.append("  " * (depth - line.startswith(("}", "^"))) + line)
        depth += line.count("{") - line.count("}")
    return "\n".join(lines) + "\n"


def commas(items):
    return ", ".join(map(str, items))


def types(values):
    return commas(value.type for value in values)


def typed(values):
    """`%a, %b : A, B`, as terminators and linalg ops spell their operands."""
    return f"{commas(values)} : {types(values)}" if values else ""


def declared(values):
    """`%a: A, %b: B`, as blocks spell their arguments."""
    return commas(f"{value}: {value.type}" for value in values)


def bound(arguments, starts):
    """`%a = %x, %b = %y`, as loops spell their initial values."""
    return commas(f"{argument} = {start}" for argument, start in zip(arguments, starts, strict=True))


def dense(array):
    return f"dense<{np.asarray(array).tolist() if np.size(array) else ''}>".lower()
