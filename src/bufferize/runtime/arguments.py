"""Checks a caller's values against a function's signature."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from bufferize.runtime.signature import BFLOAT16, Array, Signature, ValueType


def convert_arguments(signature: Signature, values: Sequence[object]) -> list[Array]:
    """One array for each argument, 0-d for a scalar. A caller's array is not copied."""
    name, expected = signature.name, len(signature.arguments)
    if len(values) != expected:
        raise TypeError(f"@{name} takes {expected} argument{'s' * (expected != 1)}, but got {len(values)}")
    return [
        _convert(value, argument.type, f"argument {position} of @{name} is {argument.type.spelling}")
        for position, (value, argument) in enumerate(zip(values, signature.arguments, strict=True))
    ]


def _convert(value: object, expected: ValueType, subject: str) -> Array:
    array = _as_array(value)
    if array.dtype != expected.dtype:
        # An array's dtype is taken as meant. Python numbers and lists have none, and a scalar costs nothing to convert.
        flexible = not expected.is_memref or isinstance(value, int | float | complex | list | tuple)
        if not (flexible and _converts(array, expected)):
            came = array.dtype if hasattr(value, "dtype") else type(value).__name__
            raise TypeError(f"{subject}: expected {expected.dtype}, but got {came}")
        converted = array.astype(expected.dtype)
        if expected.dtype.kind in "iu" and not np.array_equal(converted, array):
            raise ValueError(f"{subject}: {value} is out of range")
        array = converted
    if not expected.fits(array.shape):
        shape = ", ".join("?" if size is None else str(size) for size in expected.shape or ())
        wanted = f"shape ({shape})" if expected.is_memref else "a scalar"
        raise ValueError(f"{subject}: expected {wanted}, but got shape ({', '.join(map(str, array.shape))})")
    return array


def _as_array(value: Any) -> Array:
    if str(getattr(value, "dtype", "")) == "torch.bfloat16":  # PyTorch will not hand that type to NumPy
        value = np.asarray(value.view(sys.modules["torch"].int16)).view(BFLOAT16)
    return np.asarray(value)


def _converts(array: Array, expected: ValueType) -> bool:
    both_integers = array.dtype.kind in "iu" and expected.dtype.kind in "iu"
    like = np.dtype(np.float32) if expected.dtype == BFLOAT16 else expected.dtype  # NumPy takes it for no float.
    return both_integers or array.size == 0 or np.can_cast(array.dtype, like, "same_kind")
