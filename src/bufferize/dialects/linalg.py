"""Structured ops, all through one model that reads their indexing maps and their bodies, never their names."""

import re
from collections.abc import Set
from functools import lru_cache
from typing import Any, NamedTuple

from ..modelling import (
    DestinationStyleOp,
    Effects,
    Loops,
    Motion,
    Op,
    Overwrite,
    Passes,
    Read,
    RetypedOp,
    Trip,
    Uniform,
    UnsupportedError,
    declare_motion,
    model,
    shared,
    structured,
)

declare_motion(Motion.FREE, "linalg.yield")

_WITH_OWN_BODY = ("linalg.generic", "linalg.map", "linalg.reduce")
_OUTLINES_KEPT = 1024


@model("linalg.index")
class TripIndex(RetypedOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        return Effects(Trip(op.attributes["dim"].value))


class Body(NamedTuple):
    reads: tuple[bool, ...]  # for each output, whether its old element is used
    only_yields: str | None  # "input" or "captured" where the op computes nothing: a copy or a fill
    sees_indices: bool


@model("linalg.*")
class Structured(DestinationStyleOp):
    """A model of a network repeats a few ops many times, so equal ops share their facts."""

    def has_fixed_body(self, name: str) -> bool:
        return name not in _WITH_OWN_BODY

    def may_skip_body(self, name: str) -> bool:
        return True

    def describe(self, op: Op) -> Effects:
        if not (op.regions or op.is_quiet):
            if not op.has_tensors:
                return Effects()
            raise UnsupportedError(f"'{op.name}' has no indexing maps and no model; decompose it first", op.location)
        body, (maps, iterators) = _body_of(op), _nest_of(op)
        outlines = [_outline(value.type.is_tensor, value.type.is_number, value.type.shape) for value in op.operands]
        facts = shared(op, (maps, iterators, body, *outlines), lambda: _facts(op, body, maps, iterators))
        if body.only_yields and _is_fill(op, facts):
            value = op.operands[0] if body.only_yields == "input" else op.body.ops[0].operands[0]
            return Effects(*facts, Uniform(0, value))
        return facts

    def without_outputs(self, op: Op, outputs: Set[int], b: Any) -> dict[str, Any] | None:
        if op.name != "linalg.generic":
            return None
        maps = [each for number, each in enumerate(op.attributes["indexing_maps"]) if number not in outputs]
        inputs = len(op.operands) - len(op.results)
        return {"indexing_maps": b.ir.ArrayAttr.get(maps), **b.segments(inputs, len(maps) - inputs)}


@lru_cache(_OUTLINES_KEPT)
def _outline(is_tensor: bool, is_number: bool, shape: tuple[int | None, ...] | None) -> str:
    """All that the facts depend on in an operand's type: which sizes are 0, 1, more, or unknown."""
    return f"{is_tensor} {is_number} {shape and [size and min(size, 2) for size in shape]}"


def _body_of(op: Op) -> Body:
    """The body of a named op follows from its name and the types of its elements, so it is only studied once."""
    if op.name in _WITH_OWN_BODY:
        return _study_body(op, not op.is_quiet and _sees_indices(op))
    memo, key = op.types.memo, (op.name, *[value.type.element or value.type for value in op.operands])
    body: Body | None = memo.get(key)
    if body is None:
        body = memo[key] = _study_body(op, _sees_indices(op))
    return body


def _sees_indices(op: Op) -> bool:
    return "linalg.index" in [inner.name for inner in op.body.ops]


def _study_body(op: Op, sees_indices: bool) -> Body:
    """This asks MLIR, because most bodies are not read."""
    block, outputs = op.mlir.regions[0].blocks[0], len(op.results) or len(op.body.ops[-1].operands)
    arguments = block.arguments
    reads = tuple([_is_used(arguments[number]) for number in range(len(arguments) - outputs, len(arguments))])
    if outputs == 1 == len(block.operations):
        is_used = [_is_used(argument) for argument in arguments]
        if not any(is_used):
            return Body(reads, "captured", False)
        if is_used == [True, False]:
            return Body(reads, "input", False)
    return Body(reads, None, sees_indices)


def _is_used(value: Any) -> bool:
    return next(iter(value.uses), None) is not None


def _nest_of(op: Op) -> tuple[Any, Any]:
    """The attributes that hold the indexing maps and the iterator types. On buffers neither is needed."""
    if not op.results:
        return None, None
    return op.types.indexing_maps(op.mlir), op.attributes["iterator_types"] if op.name == "linalg.generic" else None


def _facts(op: Op, body: Body, maps: Any, iterators: Any) -> Effects:
    if maps is None:
        return structured(op, Loops(()), (), body.reads)
    # A named op has no iterator types. Its parallel loops are those that its outputs index, which `structured` finds.
    parallel = (True,) * maps[0].value.n_dims if iterators is None else _parallel_loops(op, iterators)
    axes = [op.types.axes(maps[number].value) for number in range(len(maps))]
    passes = Passes(0, 0) if body.only_yields == "input" and op.operands[0].type.is_tensor else None
    return structured(op, Loops(parallel, body.sees_indices), axes, body.reads, passes)


def _parallel_loops(op: Op, iterators: Any) -> tuple[bool, ...]:
    memo, key = op.types.memo, ("parallel loops", iterators)
    found: tuple[bool, ...] | None = memo.get(key)
    if found is None:
        # To take the array apart would import the dialect's Python classes, which takes longer than most compilations.
        found = memo[key] = tuple([kind == "parallel" for kind in re.findall(r"<(\w+)>", str(iterators))])
    return found


def _is_fill(op: Op, facts: Effects) -> bool:
    """Whether an op that computes nothing takes only scalars, and writes all of its output."""
    return all(value.type.is_number for value in op.operands[:-1]) and any(type(fact) is Overwrite for fact in facts)


@model("linalg.softmax")
class Softmax(DestinationStyleOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Overwrite(1, 0)) if op.results else Effects(Read(0))
