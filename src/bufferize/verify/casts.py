"""Checks that a cast of ours claims only strides and offsets that are known, and that no op gets gaps it cannot take.

    %s = memref.subview %a[%i] [1] [1]                              its offset is %i
    memref.cast %s : memref<1xf32, strided<[1], offset: ?>> to memref<1xf32>        rejected: this says that it is 0

The types of views, joins and calls carry what is known, and MLIR checks those. Only a cast can add to it.
"""

from collections.abc import Iterator, Sequence

from ..program.facts import Contiguous, Create, View, contiguity
from ..program.graph import Op, Type, Value
from ..sizes.boxes import Slice, covers
from ..sizes.layout import Shape, dynamic, fits_identity, spelled_out
from ..witness import Enters, Performed
from .rejection import RejectedError


def check_cast(marker: Op, is_dense: bool, trusts_unknown_strides: bool) -> None:
    """With `is_dense`, the source is known to be all of a buffer with the identity layout."""
    source, wanted = marker.operands[0], marker.operands[1].type
    if (is_dense and wanted.layout is None) or any(_implies(type, wanted) for type in _types_of(source)):
        return
    op, is_unknown = _served_op(marker), source.type.layout == dynamic(source.type.shape)
    if not (trusts_unknown_strides and is_unknown and op.fact(Contiguous)):
        raise RejectedError(op, f"takes a {source.type.text} for a {wanted.text}, which it may not be")


def check_contiguous(record: Performed, memrefs: Sequence[Value], trusts_unknown_strides: bool) -> None:
    """`memrefs` are those of the op's operands and then of its results."""
    op = record.op
    if op.opaque:
        return  # it still takes a tensor, and whoever bufferizes it later picks the buffer
    created = {fact.result for fact in op.facts if type(fact) is Create}
    wanted = [(f"operand {n}", op.operands[n].type.is_tensor and contiguity(op.facts, n)) for n in record.operands]
    wanted += [(f"result {n}", n in created and contiguity(op.facts)) for n in record.results]
    for (what, asked), memref in zip(wanted, memrefs, strict=True):
        layout, shape = memref.type.layout, memref.type.shape
        if asked and not (asked.admits(layout, shape) or (trusts_unknown_strides and layout == dynamic(shape))):
            raise RejectedError(op, f"needs {what} to be contiguous, and it may not be")


def _types_of(memref: Value) -> Iterator[Type]:
    """Its own type, and those that it had before earlier casts, and before slices that take all of it."""
    yield memref.type
    cut_to = None  # the shape after the latest slice, which only a type of that very shape can speak for
    while memref.op and (view := memref.op.fact(View)) and len(memref.op.results) == 1:
        if view != View(0, 0):
            part = view.part
            if not (
                isinstance(part, Slice) and covers(part, part.sizes) and part.sizes == (cut_to or memref.type.shape)
            ):
                return
            cut_to = part.sizes
        memref = memref.op.operands[view.operand]
        if cut_to is None or memref.type.shape == cut_to:
            yield memref.type


def _implies(known: Type, wanted: Type) -> bool:
    if wanted.shape is None or wanted.layout == dynamic(wanted.shape):
        return True
    if known.shape is None or len(known.shape) != len(wanted.shape):
        return False
    shape: Shape = tuple(a if b is None else b for a, b in zip(known.shape, wanted.shape, strict=True))
    if 0 in shape:
        return True  # no element is ever addressed
    if wanted.layout is None:
        return fits_identity(known.layout, shape)
    strides, offset = spelled_out(known.layout, shape)
    columns = zip(shape, strides, wanted.layout.strides, strict=True)
    return wanted.layout.offset in (None, offset) and all(
        size == 1 or claimed in (None, stride) for size, stride, claimed in columns
    )


def _served_op(marker: Op) -> Op:
    """The op of the input whose code has the cast, or else the terminator that hands it on."""
    records = (op.record for op in marker.block.ops if op.start > marker.start)
    return next((record.op for record in records if isinstance(record, Performed | Enters)), marker.block.ops[-1])
