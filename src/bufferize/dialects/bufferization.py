"""The ops that sit between tensors and buffers."""

from collections.abc import Sequence
from typing import Any

from ..modelling import (
    Allocate,
    Borrow,
    BufferizableOp,
    Builder,
    Create,
    Effects,
    Expose,
    Free,
    Insert,
    Inspect,
    Motion,
    Op,
    Overwrite,
    Read,
    RetypedOp,
    Store,
    Undefined,
    UnsupportedError,
    model,
)
from .tensor import given_sizes


@model("bufferization.alloc_tensor")
class AllocTensor(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        space = str(op.attributes["memory_space"]) if "memory_space" in op.attributes else None
        if op.results[0].type.shape is None:
            raise UnsupportedError("an unranked tensor cannot be allocated; cast it to a rank first", op.location)
        if not op.integers("operandSegmentSizes")[1]:
            return Effects(Create(0, given_sizes(op, 0), space), Undefined(0))
        return Effects(Create(0, op.operands[0].sizes, space), Insert(0, 0))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.insert(op, b.result(op))
        return [b.result(op)]


@model("bufferization.dealloc_tensor")
class DeallocTensor(BufferizableOp):
    """Where buffers are freed for the user it is only a hint, and one that lifetimes already give."""

    def describe(self, op: Op) -> Effects:
        return Effects(Inspect(0), Free(0), Motion.GUARD)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.free_if_asked(b.operands(op)[0])
        return []


@model("bufferization.to_tensor")
class ToTensor(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        exclusive, writable = "restrict" in op.attributes, "writable" in op.attributes
        return Effects(Borrow(0, writable, op.operands[0], exclusive), Motion.GUARD)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.with_shape(op.operands[0].mlir, op.results[0].type.shape)]


@model("bufferization.to_buffer")
class ToBuffer(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Expose(0, writes="read_only" not in op.attributes))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.cast(b.operands(op)[0], op.results[0].type.mlir)]


@model("bufferization.materialize_in_destination")
class Materialize(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        if op.results:
            return Effects(Overwrite(1, 0, pinned=True), Insert(0, 0), Motion.GUARD)
        return Effects(Store(0, op.operands[1], exclusive="restrict" in op.attributes))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        destination = b.operands(op)[1]
        b.insert(op, destination)
        return [destination] if op.results else []


@model("bufferization.clone")
class Clone(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Allocate(0))


@model("bufferization.dealloc")
class Dealloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(*map(Free, range(op.integers("operandSegmentSizes")[0])))
