"""Structured ops, all through one model that reads their indexing maps and their bodies, never their names."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..analysis.layout import Shape
from ..analysis.program import Op
from ..errors import UnsupportedError
from ..facts import Effects, Elementwise, Fact, Insert, Motion, Overwrite, Read, Uniform, Update
from ..interface import DestinationStyleOp, declare_motion, model
from ..rewrite.builder import OpBuilder

declare_motion(Motion.FREE, "linalg.yield", "linalg.index")

Indexing = tuple[str | None, ...]  # an expression for each dimension, or None where its size is 1


class Output(NamedTuple):
    covered: bool  # every element is written
    aligned: tuple[int, ...]  # inputs that are read in step with it


@model("linalg.*")
class Structured(DestinationStyleOp):
    def describe(self, op: Op) -> Effects:
        if not op.regions:
            if not op.has_tensors:
                return Effects()
            raise UnsupportedError(f"'{op.name}' has no indexing maps and no model; decompose it first", op.location)
        body = op.body
        yielded = body.ops[-1].operands
        inputs = len(op.operands) - len(yielded)
        facts: list[Fact] = [Read(number) for number in range(inputs) if not op.operands[number].type.is_number]
        if not op.results:
            return Effects(*facts)
        for number, output in enumerate(_outputs(op, inputs)):
            old = body.arguments[number - len(yielded)]
            reads = next(iter(old.mlir.uses), None) is not None
            if reads or not output.covered:
                facts.append(Update(inputs + number, number, reads))
            else:
                facts.append(Overwrite(inputs + number, number))
                if len(body.ops) == 1 == len(yielded) and (plain := _without_arithmetic(op, inputs, output)):
                    return Effects(facts[-1], plain)
            if output.aligned:
                facts.append(Elementwise(output.aligned, number))
        return Effects(*facts)

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        if op.fact(Insert) and (b.is_in_place(op) or b.operands(op)[0] is None):
            b.insert(op, b.result(op))
            return [b.result(op)]
        return b.without_results(op)


def _without_arithmetic(op: Op, inputs: int, output: Output) -> Fact | None:
    """An op whose body only yields is a fill or a copy."""
    value = op.body.ops[0].operands[0]
    if value.block is not op.body:
        return None if inputs else Uniform(0, value)
    if inputs != 1 or value.number != 0:
        return None
    source = op.operands[0]
    if source.type.is_tensor:
        return Insert(0, 0) if output.aligned else None
    return Uniform(0, source) if source.type.is_number else None


def _outputs(op: Op, inputs: int) -> list[Output]:
    types = op.block.program.types
    maps = types.indexing_maps(op.mlir)
    key = (maps, inputs, *(value.type for value in op.operands))
    if key not in types.memo:
        texts = [str(attribute.value) for attribute in maps]
        types.memo[key] = _study(texts, [value.type.shape or () for value in op.operands], inputs)
    return types.memo[key]  # type: ignore[no-any-return]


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
