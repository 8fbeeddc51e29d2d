"""Constants, selects, index arithmetic, and the arith and math ops that apply to each element of a tensor."""

from collections.abc import Sequence
from typing import Any

from ..modelling import (
    Borrow,
    Bounded,
    BufferizableOp,
    Builder,
    Choose,
    Computes,
    Create,
    Effects,
    Elements,
    Elementwise,
    Index,
    Indexes,
    Loops,
    Motion,
    Op,
    Uniform,
    UnsupportedError,
    are_readable,
    declare_motion,
    is_at_least,
    model,
    product,
    quotient,
)

declare_motion(Motion.FREE, "arith.*", "math.*", "complex.*", "index.*", "ub.poison")


def _on_each_element(tensors: tuple[int, ...], sizes: tuple[Index, ...], results: int, memo: dict[Any, Any]) -> Effects:
    """One parallel loop for each dimension, which indexes every operand and result alike."""
    key = ("on each element", tensors, sizes, results)
    facts: Effects | None = memo.get(key)
    if facts is None:
        identity = tuple(range(len(sizes)))
        facts = Effects(
            *(fact for n in range(results) for fact in (Create(n, sizes), Elementwise(tensors, n))),
            Loops((True,) * len(sizes)),
            *(Indexes(number, identity) for number in tensors),
        )
        # Equal sums may be held by different values of the program, so only static sizes are shared.
        if all(isinstance(size, int) for size in sizes):
            memo[key] = facts
    return facts


@model("arith.*", "math.*")
class OnEachElement(BufferizableOp):
    """Becomes a `linalg.generic` round the same op on scalars."""

    def left_by_mlir(self, op: Op) -> bool:
        return op.name != "arith.index_cast"

    def describe(self, op: Op) -> Effects:
        tensors = [number for number, value in enumerate(op.operands) if value.type.is_tensor]
        if not tensors:
            return Effects()
        if any(value.type.is_tensor and value.type.shape is None for value in (*op.operands, *op.results)):
            raise UnsupportedError(
                f"'{op.name}' on unranked tensors cannot be bufferized; cast them to a rank first", op.location
            )
        sizes = op.operands[tensors[0]].sizes
        return _on_each_element(tuple(tensors), sizes, len(op.results), op.types.memo)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        operands, outputs = b.operands(op), [b.result(op, n) for n in range(len(op.results))]

        def body(*elements: Any) -> list[Any]:
            remaining = iter(elements)
            scalars = [next(remaining) if v.type.is_tensor else v.mlir for v in op.operands]
            return self.on_scalars(op, b, scalars)

        b.map([operands[use.number] for use in op.uses], outputs, body)
        return [b.with_shape(output, result.type.shape) for output, result in zip(outputs, op.results, strict=True)]

    def on_scalars(self, op: Op, b: Builder, scalars: Sequence[Any]) -> list[Any]:
        types = [result.type.element for result in op.results]
        return list(b.create(op.name, scalars, types, b.types.attributes(op.mlir)).results)


@model("arith.addi", "arith.subi", "arith.muli")
class IndexArithmetic(OnEachElement):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        if not op.results[0].type.is_index:
            return super().describe(op)
        left, right = (value.index for value in op.operands)
        value: Index | None = (
            product(left, right) if op.name == "arith.muli" else left + right * (1 if op.name == "arith.addi" else -1)
        )
        return Effects() if value is None else Effects(Computes(0, value))


@model("arith.minsi", "arith.maxsi", "arith.minui")
class IndexExtreme(OnEachElement):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        if not op.results[0].type.is_index:
            return super().describe(op)
        both = tuple(value.index for value in op.operands)
        if op.name == "arith.minui":  # a negative operand counts as huge, so only a constant is a sure bound
            limits = tuple(index for index in both if isinstance(index, int) and index >= 0)
            return Effects(Bounded(0, (0,) if limits else (), limits, both))
        return Effects(Bounded(0, (), both, both) if op.name == "arith.minsi" else Bounded(0, both, (), both))


@model("arith.divui", "arith.divsi", "arith.remui", "arith.remsi")
class IndexDivision(OnEachElement):
    """These round down only where the dividend is not negative, as with the counter of a loop."""

    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        if not op.results[0].type.is_index:
            return super().describe(op)
        dividend, divisor = (value.index for value in op.operands)
        times = quotient(dividend, divisor) if isinstance(divisor, int) and is_at_least(dividend, 0) else None
        if times is None:
            return Effects()
        return Effects(Computes(0, times if op.name.startswith("arith.div") else dividend - times * divisor))


@model("arith.select")
class Select(OnEachElement):
    def left_by_mlir(self, op: Op) -> bool:
        return op.operands[0].type.is_tensor

    def describe(self, op: Op) -> Effects:
        return super().describe(op) if op.operands[0].type.is_tensor else Effects(Choose([1, 2], 0))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return super().rewrite(op, b) if op.operands[0].type.is_tensor else b.retype(op)


@model("arith.constant")
class Constant(BufferizableOp):
    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        type = op.results[0].type
        if type.is_index:
            return Effects(Computes(0, op.attributes["value"].value))
        if not type.is_tensor:
            return Effects()
        if are_readable(elements := op.attributes["value"], op.types):
            return Effects(Borrow(0), Elements(0, elements))
        scalar = op.types.splat(elements)
        return Effects(Borrow(0)) if scalar is None else Effects(Borrow(0), Uniform(0, scalar))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.constant_buffer(op, op.attributes["value"], b.result_type(op))]
