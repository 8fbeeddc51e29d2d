"""Emits views that go through a buffer in another order, or go through it more than once."""

from collections.abc import Sequence
from typing import Any

from ..sizes import layout
from ..sizes.layout import Shape
from ..sizes.steps import Step, stepped
from .builder import Builder, Number


def restride(b: Builder, buffer: Any, steps: Sequence[Step], repeats: Sequence[Number] = ()) -> Any:
    """`repeats` has the size of each dynamic step that stays where it is."""
    type = b.type_of(buffer)
    shape, source = tuple(step.size for step in steps), type.shape or ()
    strided = stepped(type.layout, source, steps)
    result = b.types.memref(shape, type.element, strided, type.space)
    order = [step.axis for step in steps if step.axis is not None and step == Step(source[step.axis], step.axis)]
    if len(order) == len(steps) == len(source):
        permutation = b.ir.AffineMapAttr.get(b.ir.AffineMap.get_permutation(order))
        return b.value("memref.transpose", [buffer], result, permutation=permutation)
    if None not in (*shape, *strided.strides, strided.offset):
        return b.windowed("memref.reinterpret_cast", [buffer], [[strided.offset], shape, strided.strides], result)
    base, (offset, sizes, strides) = b.metadata(buffer)
    given = iter(repeats)
    sizes = [next(given) if step[:2] == (None, None) else step.size or sizes[step.axis or 0] for step in steps]
    strides = [
        b.times(strides[step.axis or 0], step.span) if known is None else known
        for step, known in zip(steps, strided.strides, strict=True)
    ]
    return b.reinterpret(base, [offset, sizes, strides], b.types[result])


def move_unit_dimensions(b: Builder, buffer: Any, shape: Shape) -> Any:
    """For a shape that differs from the buffer's only in dimensions of size 1. An identity layout stays one."""
    source = b.type_of(buffer).shape or ()
    if source == shape:
        return buffer
    sizes = [b.size(buffer, axis) for axis, size in enumerate(source) if size is None]
    long = b.regroup(buffer, layout.unit_groups(source), tuple(size for size in source if size != 1))
    return b.regroup(long, layout.unit_groups(shape), shape, sizes)
