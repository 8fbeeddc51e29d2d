"""Rearranges the elements of a constant at compile time."""

from collections.abc import Sequence
from typing import Any

from .types import Types

_READABLE = ("f16", "f32", "f64", "i8", "i16", "i32", "i64")  # what the bindings show as a Python buffer


def are_readable(attribute: Any, types: Types) -> bool:
    """The bindings cannot read a `dense_resource`."""
    is_dense = isinstance(attribute, types.ir.DenseElementsAttr) and not attribute.is_splat
    return is_dense and str(attribute.type.element_type) in _READABLE


def transposed(attribute: Any, order: Sequence[int], wanted: Any, types: Types) -> Any:
    """The elements under the tensor type `wanted`. `order` may leave out dimensions of size 1."""
    import numpy as np

    array = np.asarray(attribute)
    units = [axis for axis in range(array.ndim) if axis not in order]
    array = np.ascontiguousarray(array.transpose([*units, *order])).reshape(wanted.shape)
    return types.ir.DenseElementsAttr.get(array, type=wanted)
