"""Vector reads and writes of tensors."""

from collections.abc import Sequence
from typing import Any

from ..modelling import (
    BufferizableOp,
    Builder,
    Contiguous,
    DestinationStyleOp,
    Effects,
    Flow,
    Motion,
    Op,
    Overwrite,
    Read,
    Results,
    RetypedOp,
    Runs,
    Slice,
    Update,
    Yields,
    declare_motion,
    model,
)
from .tensor import box_at

declare_motion(Motion.FREE, "vector.*")
declare_motion(Motion.GUARD, "vector.print")


def _transferred(op: Op, tensor: int, vector: Any) -> Slice | None:
    """A box round the elements of the operand `tensor` that a transfer of the vector type touches."""
    type = op.operands[tensor].type
    if not type.is_tensor or vector.scalable or type.element != vector.element_type:
        return None
    sizes = [1] * len(type.shape or ())
    for axis, lanes in zip(op.types.axes(op.attributes["permutation_map"].value), vector.shape, strict=True):
        if isinstance(axis, int):
            sizes[axis] = lanes
    return box_at(op, tensor + 1, tuple(sizes))


@model("vector.transfer_read")
class TransferRead(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0, _transferred(op, 0, op.results[0].type.mlir)))


@model("vector.gather")
class Gather(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Contiguous(0))


@model("vector.scatter")
class Scatter(DestinationStyleOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Update(0, 0, reads=False), Contiguous(0)) if op.results else Effects()


@model("vector.transfer_write")
class TransferWrite(DestinationStyleOp):
    def describe(self, op: Op) -> Effects:
        if not op.results:
            return Effects()
        if self._covers(op):
            return Effects(Overwrite(1, 0))
        return Effects(Update(1, 0, reads=False, within=_transferred(op, 1, op.operands[0].type.mlir)))

    @staticmethod
    def _covers(op: Op) -> bool:
        vector, tensor = op.operands[0].type.mlir, op.operands[1].type
        shape, indices = tensor.shape or (), op.operands[2:]
        if len(indices) != len(shape) or (op.parent and op.parent.name == "vector.mask"):
            return False  # it is masked
        return (
            tensor.is_static
            and tensor.element == vector.element_type
            and all(index.index == 0 for index in indices)
            and op.types.axes(op.attributes["permutation_map"].value) == tuple(range(len(shape)))
            and all(lanes >= (size or 0) for lanes, size in zip(vector.shape, shape, strict=True))
        )


@model("vector.mask")
class Mask(BufferizableOp):
    """Its one op loses its tensor results, and so does the mask."""

    def describe(self, op: Op) -> Effects:
        return Effects(Runs.SEALED, Flow([Yields()], [Results()]))

    def converts(self, op: Op) -> bool:
        return any(value.type.is_tensor for inner in op.body.ops for value in inner.operands)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        terminator = op.body.ops[-1]
        if not terminator.uses:
            return b.retype(op)
        yielded = b.operands(terminator)
        with b.detour():
            b.before(terminator.mlir)
            b.create(terminator.name, [value.mlir for value in terminator.operands if not value.type.is_tensor])
        b.discard(terminator)
        new = b.rebuild(op, b.operands(op), [v.type.mlir for v in op.results if not v.type.is_tensor])
        others = iter(new.results)
        return [yielded[v.number] if v.type.is_tensor else next(others) for v in op.results]
