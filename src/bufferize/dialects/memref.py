"""What the memref ops allocate, free and alias. They are never rewritten."""

from ..analysis.program import Op
from ..facts import Allocate, Borrow, Effects, Expose, Free, Inspect, Read, Somewhere, View
from ..interface import RetypedOp, model


@model("memref.alloc", "memref.alloca")
class Alloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Allocate(0, heap=op.name == "memref.alloc"))


@model("memref.realloc")
class Realloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Free(0), Allocate(0))


@model("memref.dealloc")
class Dealloc(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Free(0))


@model("memref.get_global")
class GetGlobal(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Borrow(0, memory=op.symbol("name")))


@model(
    "memref.cast", "memref.subview", "memref.collapse_shape", "memref.expand_shape", "memref.reinterpret_cast",
    "memref.transpose", "memref.memory_space_cast", "memref.assume_alignment", "memref.extract_strided_metadata",
    "vector.type_cast",
)  # fmt: skip
class SameAllocation(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(View(0, 0))


@model("memref.reshape")
class ReshapeByBuffer(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(View(0, 0), Read(1))


@model("memref.view")
class ShiftedView(RetypedOp):
    """Its address is not its allocation's, which `Somewhere` tells the memory stage."""

    def describe(self, op: Op) -> Effects:
        return Effects(View(0, 0, Somewhere()))


@model("memref.load", "memref.copy", "affine.load", "affine.vector_load", "vector.load", "vector.maskedload")
class ReadsFirst(RetypedOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0))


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
        return Effects(Inspect(0))


@model("memref.extract_aligned_pointer_as_index")
class Address(RetypedOp):
    def describe(self, op: Op) -> Effects:
        # An address that is only compared cannot be followed to the memory.
        users = [use.owner.operation.name for use in op.results[0].mlir.uses]
        return Effects(Inspect(0) if all(name == "arith.cmpi" for name in users) else Expose(0, writes=False))
