"""Structured ops, all through one model that reads their indexing maps and their bodies, never their names."""

from collections.abc import Set
from typing import Any, NamedTuple

from ..modelling import (
    Block,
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
    Type,
    Uniform,
    UnsupportedError,
    declare_motion,
    model,
    structured,
)

declare_motion(Motion.FREE, "linalg.yield")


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
        return name not in ("linalg.generic", "linalg.map", "linalg.reduce")

    def describe(self, op: Op) -> Effects:
        if not (op.regions or op.is_quiet):
            if not op.has_tensors:
                return Effects()
            raise UnsupportedError(f"'{op.name}' has no indexing maps and no model; decompose it first", op.location)
        memo, types = op.types.memo, tuple([value.type for value in op.operands])
        body = _body_of(op, types)
        maps, iterators = _nest_of(op)
        key = (maps, iterators, types, body)
        facts: Effects | None = memo.get(key)
        if facts is None:
            facts = memo[key] = _facts(op, body, maps, iterators)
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


def _body_of(op: Op, types: tuple[Type, ...]) -> Body:
    """The body of a named op follows from its name and its types, so it is only read once."""
    memo = op.types.memo
    body: Body | None = memo.get((op.name, types)) if op.is_quiet else None
    if body is None:
        body = memo[op.name, types] = _study_body(op.body)
    return body


def _study_body(block: Block) -> Body:
    yielded = block.ops[-1].operands
    old_elements = block.arguments[len(block.arguments) - len(yielded) :]
    reads = tuple([next(iter(old.mlir.uses), None) is not None for old in old_elements])
    if len(block.ops) == 1 == len(yielded):
        if yielded[0].block is not block:
            return Body(reads, "captured", False)
        if len(block.arguments) == 2 and yielded[0].number == 0:
            return Body(reads, "input", False)
    return Body(reads, None, "linalg.index" in [inner.name for inner in block.ops])


def _nest_of(op: Op) -> tuple[Any, Any]:
    """The attributes that hold the indexing maps and the iterator types. On buffers neither is needed."""
    if not op.results:
        return None, None
    return op.types.indexing_maps(op.mlir), op.attributes["iterator_types"] if op.name == "linalg.generic" else None


def _facts(op: Op, body: Body, maps: Any, iterators: Any) -> Effects:
    if maps is None:
        return structured(op, Loops(()), (), body.reads)
    # A named op has no iterator types. Its parallel loops are those that its outputs index, which `structured` finds.
    parallel = (True,) * maps[0].value.n_dims if iterators is None else tuple("parallel" in str(i) for i in iterators)
    axes = [op.types.axes(attribute.value) for attribute in maps]
    passes = Passes(0, 0) if body.only_yields == "input" and op.operands[0].type.is_tensor else None
    return structured(op, Loops(parallel, body.sees_indices), axes, body.reads, passes)


def _is_fill(op: Op, facts: Effects) -> bool:
    """Whether an op that computes nothing takes only scalars, and writes all of its output."""
    return all(value.type.is_number for value in op.operands[:-1]) and any(type(fact) is Overwrite for fact in facts)


@model("linalg.softmax")
class Softmax(DestinationStyleOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Overwrite(1, 0)) if op.results else Effects(Read(0))
