"""What the memref ops allocate, free and alias. They are never rewritten."""

from collections.abc import Callable
from functools import cache

from ..modelling import (
    Allocate,
    Awaits,
    Borrow,
    Bytes,
    Computes,
    Effects,
    Expose,
    Free,
    Index,
    Inspect,
    Op,
    Read,
    Reshape,
    RetypedOp,
    Somewhere,
    Starts,
    View,
    model,
)
from .tensor import view_of_slice

# Ops that share one `Effects` are cheaper to describe, and an output has thousands of these.
_FREES, _RESHAPES = Effects(Free(0)), Effects(View(0, 0, Reshape()))
_SAME, _REARRANGES = Effects(View(0, 0)), Effects(View(0, 0, Somewhere(keeps_address=True)))
_READS, _INSPECTS = Effects(Read(0)), Effects(Inspect(0))


@cache
def _allocates(heap: bool, is_manual: bool) -> Effects:
    return Effects(Allocate(0, heap, is_manual))


@model("memref.alloc", "memref.alloca")
class Alloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _allocates(op.name == "memref.alloc", "bufferization.manual_deallocation" in op.attributes)


@model("memref.realloc")
class Realloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Free(0), Allocate(0))


@model("memref.dealloc")
class Dealloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _FREES


@model("memref.get_global")
class GetGlobal(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Borrow(0, memory=op.symbol("name")))


@model("memref.cast", "memref.memory_space_cast", "memref.assume_alignment", "memref.extract_strided_metadata")
class SameElements(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _SAME


@model("memref.distinct_objects")
class DistinctObjects(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(*(View(number, number) for number in range(len(op.operands))))


@model("memref.subview")
class Subview(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return view_of_slice(op)


@model("memref.collapse_shape", "memref.expand_shape")
class Regroup(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _RESHAPES


@model("memref.reinterpret_cast", "memref.transpose", "vector.type_cast")
class Rearranged(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _SAME if restates_metadata(op) else _REARRANGES


def restates_metadata(op: Op) -> bool:
    """Whether a `reinterpret_cast` puts a memref together again from its own offset, sizes and strides."""
    parts = op.operands[0].op
    if op.name != "memref.reinterpret_cast" or not parts or parts.name != "memref.extract_strided_metadata":
        return False
    before, after = parts.operands[0].type, op.results[0].type
    return all(value.op is parts for value in op.operands) and len(before.shape or ()) == len(after.shape or ())


@model("memref.reshape")
class ReshapeByBuffer(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(View(0, 0, Reshape()), Read(1))


@model("memref.view")
class Retype(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(View(0, 0, Bytes(op.operands[1].index)))


@model("memref.dma_start", "affine.dma_start")
class StartTransfer(RetypedOp):
    """Its last memref is the tag that `dma_wait` names, with the indices of the element after it."""

    def describe(self, op: Op) -> Effects:
        tag = max(number for number, value in enumerate(op.operands) if value.type.is_memref)
        return Effects(Read(0), Starts([_tag(op, tag)]))


@model("memref.dma_wait", "affine.dma_wait")
class AwaitTransfer(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Awaits(_tag(op, 0), one=True))


def _tag(op: Op, number: int) -> object:
    memref, indices = op.operands[number], op.operands[number + 1 :]
    if "tag_map" not in op.attributes:
        return memref, *(value.index for value in indices[: len(memref.sizes)])
    map = op.attributes["tag_map"]
    return memref, map, *(value.index for value in indices[: map.value.n_inputs])


@model("memref.load", "memref.copy", "affine.load", "affine.vector_load", "vector.load", "vector.maskedload")
class ReadsFirst(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _READS


@model("memref.store", "affine.store", "affine.vector_store", "vector.store", "vector.maskedstore")
class Stores(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return (
            Effects(Expose(0, writes=True))
            if op.operands[0].type.is_memref and op.name.endswith(".store")
            else Effects()
        )


@model("memref.dim", "memref.rank")
class Measures(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return _INSPECTS

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | None:
        sizes, axis = op.operands[0].sizes, known(op.operands[1].index) if op.name == "memref.dim" else None
        return Computes(0, sizes[axis]) if isinstance(axis, int) and 0 <= axis < len(sizes) else None


@model("memref.extract_aligned_pointer_as_index")
class Address(RetypedOp):
    def describe(self, op: Op) -> Effects:
        # An address that is only compared cannot be followed to the memory.
        users = [use.owner.operation.name for use in op.results[0].mlir.uses]
        return _INSPECTS if all(name == "arith.cmpi" for name in users) else Effects(Expose(0, writes=False))
