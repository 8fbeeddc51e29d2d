"""The types and ownership marks of a bufferized function, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from torch_mlir import ir

from bufferize.runtime.errors import NoDtypeError, NotRunnableError

Array = NDArray[Any]
Extents = tuple[int | None, ...]  # None stands for a dynamic entry.

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
_DTYPES = {
    "bf16": BFLOAT16.name,
    "i1": "bool",
    "index": "int64",
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"{sign}i{bits}": f"int{bits}" for sign in ("", "s") for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
}


@dataclass(frozen=True)
class ValueType:
    """A scalar or memref type."""

    spelling: str
    dtype: np.dtype[Any]
    is_memref: bool = False
    shape: Extents | None = ()  # None when unranked.
    layout: Extents | None = None  # The offset, then the strides; None for the identity.
    limits: tuple[int, ...] = ()  # Of an argument's sizes, if any is bounded. A negative entry is no bound.
    formulas: tuple[str, ...] = ()  # The sizes of a dynamic out-parameter.

    @property
    def static_shape(self) -> tuple[int, ...]:
        return tuple(size or 0 for size in self.shape or ())

    def fits(self, shape: tuple[int, ...]) -> bool:
        return self.shape is None or agrees(self.shape, shape)


@dataclass(frozen=True)
class Argument:
    type: ValueType
    writable: bool = False


@dataclass(frozen=True)
class Result:
    type: ValueType
    argument: int | None = None  # The donated argument that this result is; the caller does not free it.


@dataclass(frozen=True)
class Signature:
    """A function's operands are its `arguments`, then its `out_parameters`, then its `workspaces`."""

    name: str
    arguments: tuple[Argument, ...]
    results: tuple[Result, ...]
    out_parameters: dict[int, ValueType]  # By the position of the original result.
    workspaces: tuple[ValueType, ...]  # One for each memory space.


def agrees(expected: Extents, found: tuple[int, ...]) -> bool:
    return len(expected) == len(found) and all(e is None or e == f for e, f in zip(expected, found, strict=True))


def functions_of(module: Any) -> dict[str, Any]:
    """The module's `func.func` ops by name, declarations included."""
    ops = (view.operation for view in module.body)
    return {op.attributes["sym_name"].value: op for op in ops if op.name == "func.func"}


def has_body(function: Any) -> bool:
    return len(function.regions[0].blocks) > 0


def public_functions(module: Any) -> list[str]:
    return [
        name
        for name, op in functions_of(module).items()
        if has_body(op) and ("sym_visibility" not in op.attributes or op.attributes["sym_visibility"].value == "public")
    ]


def find_entry(module: Any, name: str | None) -> Any:
    """The function called `name`, or by default the one that is evidently the program's entry point."""
    functions, public = functions_of(module), public_functions(module)
    if name is None:
        likely = public if len(public) == 1 else [n for n in ("entry", "main", "forward") if n in public]
        if likely:
            return functions[likely[0]]
        problem = "cannot tell which function to run: name one with entry="
    elif name in functions and has_body(functions[name]):
        return functions[name]
    else:
        problem = f"the module defines no func.func @{name}"
    raise ValueError(f"{problem} (public functions: {', '.join(public) or 'none'})")


def read_signature(function: Any) -> Signature:
    function_type = function.attributes["function_type"].value
    arguments, out_parameters, workspaces = [], {}, []
    for value_type, marks in _marked(function, "arg_attrs", function_type.inputs):
        if "bufferize.workspace" in marks:
            workspaces.append(value_type)
        elif "bufferize.result" in marks:
            out_parameters[marks["bufferize.result"].value] = value_type
        else:
            writable = "bufferization.writable" in marks and marks["bufferization.writable"].value
            arguments.append(Argument(value_type, writable))
    results = [
        Result(value_type, marks["bufferize.argument"].value if "bufferize.argument" in marks else None)
        for value_type, marks in _marked(function, "res_attrs", function_type.results)
    ]
    name = function.attributes["sym_name"].value
    return Signature(name, tuple(arguments), tuple(results), out_parameters, tuple(workspaces))


def _marked(function: Any, attribute: str, types: Any) -> list[tuple[ValueType, Any]]:
    marks = function.attributes[attribute] if attribute in function.attributes else [{}] * len(types)
    return [(_with_marks(read_type(t), m), m) for t, m in zip(types, marks, strict=True)]


def _with_marks(value_type: ValueType, marks: Any) -> ValueType:
    limits = marks["bufferize.max_dims"] if "bufferize.max_dims" in marks else ()  # noqa: SIM401
    formulas = marks["bufferize.shape"] if "bufferize.shape" in marks else ()  # noqa: SIM401
    return replace(value_type, limits=tuple(limits), formulas=tuple(text.value for text in formulas))


def read_type(mlir_type: Any) -> ValueType:
    is_memref = isinstance(mlir_type, ir.MemRefType | ir.UnrankedMemRefType)
    element = str(mlir_type.element_type if is_memref else mlir_type)
    if element not in _DTYPES:
        raise NoDtypeError(str(mlir_type))
    spelling, dtype = str(mlir_type), np.dtype(_DTYPES[element])
    if not is_memref:
        return ValueType(spelling, dtype)
    if not mlir_type.has_rank:
        return ValueType(spelling, dtype, True, None)
    layout = None
    if not has_identity_layout(mlir_type):
        try:
            strides, offset = mlir_type.get_strides_and_offset()
        except RuntimeError:
            raise NotRunnableError(f"the layout of {mlir_type} is not strided") from None
        layout = _extents([offset, *strides])
    return ValueType(spelling, dtype, True, _extents(mlir_type.shape), layout)


def has_identity_layout(memref_type: Any) -> bool:
    return bool(memref_type.layout == ir.AffineMapAttr.get(ir.AffineMap.get_identity(memref_type.rank)))


def _extents(entries: list[int]) -> Extents:
    return tuple(None if ir.ShapedType.is_dynamic_size(entry) else entry for entry in entries)
