"""Structured ops, all through one model that reads their indexing maps and their bodies, never their names."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..errors import UnsupportedError
from ..models.interface import DestinationStyleOp, declare_motion, model
from ..program.facts import Effects, Elementwise, Fact, Insert, Motion, Overwrite, Read, Uniform, Update
from ..program.graph import Block, Op
from ..rewrite.builder import OpBuilder
from ..sizes.layout import Shape

declare_motion(Motion.FREE, "linalg.yield", "linalg.index")

Indexing = tuple[str | None, ...]  # an expression for each dimension, or None where its size is 1


class Body(NamedTuple):
    reads: tuple[bool, ...]  # for each output, whether its old element is used
    only_yields: str | None  # "input" or "captured" where the op computes nothing: a copy or a fill


class Output(NamedTuple):
    covered: bool  # every element is written
    aligned: tuple[int, ...]  # inputs that are read in step with it


@model("linalg.*")
class Structured(DestinationStyleOp):
    def has_fixed_body(self, name: str) -> bool:
        return name not in ("linalg.generic", "linalg.map", "linalg.reduce")

    def describe(self, op: Op) -> Effects:
        if not (op.regions or op.is_quiet):
            if not op.has_tensors:
                return Effects()
            raise UnsupportedError(f"'{op.name}' has no indexing maps and no model; decompose it first", op.location)
        types = op.block.program.types
        shapes = tuple([value.type for value in op.operands])
        body = types.memo.get((op.name, shapes)) if op.is_quiet else None
        if body is None:
            body = types.memo[op.name, shapes] = _study_body(op.body)
        key = (types.indexing_maps(op.mlir), shapes, body)
        if key not in types.memo:
            types.memo[key] = _facts(op, body, [str(attribute.value) for attribute in key[0]])
        facts: Effects = types.memo[key]
        if (
            body.only_yields
            and facts
            and type(facts[-1]) is Overwrite
            and all(v.type.is_number for v in op.operands[:-1])
        ):
            value = op.operands[0] if body.only_yields == "input" else op.body.ops[0].operands[0]
            return Effects(*facts, Uniform(0, value))
        return facts

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        if op.fact(Insert) and (b.is_in_place(op) or b.operands(op)[0] is None):
            b.insert(op, b.result(op))
            return [b.result(op)]
        return b.without_results(op)


def _study_body(block: Block) -> Body:
    yielded = block.ops[-1].operands
    reads = tuple(
        next(iter(old.mlir.uses), None) is not None for old in block.arguments[len(block.arguments) - len(yielded) :]
    )
    if len(block.ops) == 1 == len(yielded):
        if yielded[0].block is not block:
            return Body(reads, "captured")
        if len(block.arguments) == 2 and yielded[0].number == 0:
            return Body(reads, "input")
    return Body(reads, None)


def _facts(op: Op, body: Body, maps: list[str]) -> Effects:
    inputs = len(op.operands) - len(body.reads)
    facts: list[Fact] = [Read(number) for number in range(inputs) if not op.operands[number].type.is_number]
    for number, output in enumerate(
        _study(maps, [v.type.shape or () for v in op.operands], inputs) if op.results else ()
    ):
        overwrites = output.covered and not body.reads[number]
        if overwrites and body.only_yields == "input" and output.aligned and op.operands[0].type.is_tensor:
            return Effects(Insert(0, 0), Overwrite(1, 0))
        if aligned := [n for n in output.aligned if op.operands[n].type.is_tensor]:
            facts.append(Elementwise(aligned, number))
        facts.append(
            Overwrite(inputs + number, number) if overwrites else Update(inputs + number, number, body.reads[number])
        )
    return Effects(*facts)


def _study(maps: list[str], shapes: list[Shape], inputs: int) -> list[Output]:
    loops = [name for name in maps[0][1 : maps[0].index(")")].split(", ") if name]
    trips: dict[str, int] = {}
    indexings: list[Indexing] = []
    for text, shape in zip(maps, shapes, strict=True):
        expressions = [e for e in text.partition("-> ")[2][1:-1].split(", ") if e]
        trips.update((e, size) for e, size in zip(expressions, shape, strict=True) if e in loops and size is not None)
        indexings.append(
            tuple(
                None if size == 1 and (e in loops or e == "0") else e
                for e, size in zip(expressions, shape, strict=True)
            )
        )
    outputs = []
    for indexing in indexings[inputs:]:
        used = [e for e in indexing if e is not None]
        onto = len(set(used)) == len(used) and all(e in loops and trips.get(e) != 1 for e in used)
        others = [trips.get(loop) for loop in loops if loop not in used]
        once = onto and all(count == 1 for count in others)
        aligned = tuple(
            number
            for number in range(inputs)
            if once and indexings[number] == indexing and (shapes[number] or not indexing)
        )
        # A loop that the output does not index may run zero times, and then nothing is written.
        outputs.append(Output(onto and all(others), aligned))
    return outputs


@model("linalg.softmax")
class Softmax(DestinationStyleOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Overwrite(1, 0)) if op.results else Effects(Read(0))
