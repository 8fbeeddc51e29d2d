"""Reads `#stablehlo.scatter<...>`.

In generic form the dialect is not loaded, so the attribute is the user's own text, and nothing has verified it.
"""

import re
from typing import NamedTuple

from ..modelling import Op, UnsupportedError

_NUMBER = r"(?:0x[0-9a-fA-F]+|[0-9]+)"
_LIST = rf"\[(?:{_NUMBER}(?:,{_NUMBER})*)?\]"


class ScatterNumbers(NamedTuple):
    """The fields have StableHLO's names. One that is left out is empty or 0."""

    update_window_dims: tuple[int, ...] = ()
    inserted_window_dims: tuple[int, ...] = ()
    input_batching_dims: tuple[int, ...] = ()
    scatter_indices_batching_dims: tuple[int, ...] = ()
    scatter_dims_to_operand_dims: tuple[int, ...] = ()
    index_vector_dim: int = 0


def scatter_numbers(op: Op) -> ScatterNumbers:
    text = str(op.attributes["scatter_dimension_numbers"]) if "scatter_dimension_numbers" in op.attributes else ""
    text = re.sub(r"\s*([<>\[\],=])\s*", r"\1", re.sub(r"//.*", "", text))
    if not (whole := re.fullmatch(r"#stablehlo(?:\.scatter<(.*)>|<scatter<(.*)>>)", text)):
        raise _refusal(op, "are not a #stablehlo.scatter<...>")
    fields: dict[str, tuple[int, ...]] = {}
    for field in filter(None, re.split(r",(?![^\[]*\])", whole[1] or whole[2] or "")):
        name, _, value = field.partition("=")
        if name not in ScatterNumbers._fields:
            raise _refusal(op, f"have the field '{name}', whose meaning is not known")
        if name in fields:
            raise _refusal(op, f"have the field '{name}' twice")
        if not re.fullmatch(_NUMBER if name == "index_vector_dim" else _LIST, value):
            raise _refusal(op, f"cannot have '{value}' as '{name}'")
        fields[name] = tuple(int(n, 16 if "x" in n else 10) for n in re.findall(_NUMBER, value))
    (vector_axis,) = fields.pop("index_vector_dim", (0,))
    numbers = ScatterNumbers(**fields, index_vector_dim=vector_axis)
    if not _fits(numbers, op):
        raise _refusal(op, "do not fit the shapes of its operands")
    return numbers


def _fits(numbers: ScatterNumbers, op: Op) -> bool:
    inputs, indices, updates = (op.operands[n].type.shape or () for n in (0, len(op.results), -1))
    window, inserted, batches, index_batches, indexed, vector_axis = numbers
    index_rows = [axis for axis in range(len(indices)) if axis != vector_axis]
    vector_size = indices[vector_axis] if vector_axis < len(indices) else 1
    choices = [
        (window, range(len(updates))),
        (inserted + batches, range(len(inputs))),
        (indexed + batches, range(len(inputs))),
        (index_batches, index_rows),
    ]
    return (
        all(len(set(axes) & set(allowed)) == len(axes) for axes, allowed in choices)
        and len(inputs) == len(window + inserted + batches)
        and len(updates) == len(window) + len(index_rows)
        and len(batches) == len(index_batches)
        and vector_axis <= len(indices)
        and vector_size in (None, len(indexed))
    )


def _refusal(op: Op, fault: str) -> UnsupportedError:
    return UnsupportedError(f"the scatter_dimension_numbers of '{op.name}' {fault}", op.location)
