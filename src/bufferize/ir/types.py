"""Reads and makes MLIR types and small attributes, each only once."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, cast

from ..errors import Location
from ..program.facts import Axes
from ..program.graph import DYNAMIC, Kind, Type
from ..sizes.layout import Layout, Shape, Strided
from . import affine, host

_ARRAYS_KEPT = 4096  # a network repeats a few, but unrolled tiles each have their own offsets


def _known(numbers: list[int]) -> Shape:
    return tuple([None if number == DYNAMIC else number for number in numbers] if DYNAMIC in numbers else numbers)


def _text(attribute: Any) -> str | None:
    """Memory spaces are kept as text, because an attribute raises when it is compared with None."""
    return None if attribute is None else str(attribute)


def _marked(numbers: Sequence[int | None]) -> list[int]:
    return [DYNAMIC if number is None else number for number in numbers]


def _integers(array: Any) -> tuple[int, ...]:
    # The array's own iterator ends with a C++ exception, which takes longer than all the rest.
    return tuple([e if isinstance(e, int) else e.value for e in map(array.__getitem__, range(len(array)))])


def _array(ir: Any, bits: int, *numbers: int | None) -> Any:
    return (ir.DenseI64ArrayAttr if bits == 64 else ir.DenseI32ArrayAttr).get(_marked(numbers))


class Types(dict[Any, Type]):
    """Maps an MLIR type to its description."""

    def __init__(self, operation: Any, name: str | None = None) -> None:
        self.ir: Any = host.sibling(operation, "ir")
        self.name = name  # of an input that MLIR only knows as "-"
        self.index = self.ir.IndexType.get()
        self.i1 = self.ir.IntegerType.get_signless(1)
        self.i8 = self.ir.IntegerType.get_signless(8)
        self.i64 = self.ir.IntegerType.get_signless(64)
        self.memo: dict[Any, Any] = {}  # for models too: attributes are uniqued, so they make good keys
        self.symbols: dict[Any, list[str]] = {}  # those that each attribute names
        self.ordinals: dict[tuple[Any, str], int] = {}  # of each function, by its block and its name
        self.without_memref: dict[Type, Type] = {}  # a tensor that no memref can hold, by each type that mentions it
        self.mention_tensors = False  # whether any type that is no tensor does
        self.have_encodings = False  # whether any tensor type has one
        self._attribute_names: dict[str, list[str]] = {}  # of the op of each name that was last asked for them
        self.integers = lru_cache(_ARRAYS_KEPT)(_integers)  # those of an array attribute
        self._array = lru_cache(_ARRAYS_KEPT)(partial(_array, self.ir))
        host.wrap_complex_constants(self.ir)

    def __missing__(self, mlir: Any) -> Type:
        ir, found = self.ir, Type(mlir)
        self[mlir] = found
        if isinstance(mlir, (ir.RankedTensorType, ir.UnrankedTensorType)):
            found.kind, found.is_tensor = Kind.TENSOR, True
        elif isinstance(mlir, (ir.MemRefType, ir.UnrankedMemRefType)):
            found.kind, found.is_memref = Kind.MEMREF, True
        elif isinstance(mlir, (ir.IndexType, ir.IntegerType, ir.FloatType, ir.VectorType, ir.ComplexType)):
            found.kind, found.is_number, found.is_index = Kind.NUMBER, True, mlir == self.index
            found.element_bytes = self._bytes(mlir)
        elif isinstance(mlir, ir.FunctionType):
            parts = [self[part] for part in (*mlir.inputs, *mlir.results)]
            found.mentions_tensors = any(part.is_tensor or part.mentions_tensors for part in parts)
            if tensor := next(filter(None, map(self.without_memref.get, parts)), None):
                self.without_memref[found] = tensor
        if found.kind & Kind.SHAPED:
            self._describe_shaped(mlir, found)
        self.mention_tensors |= found.mentions_tensors
        return found

    def _give_shape(self, found: Type, shape: Shape | None, element: Type) -> None:
        found.element, found.shape = element.mlir, shape
        found.element_bytes = element.element_bytes if element.is_number else None  # a nested memref is a descriptor
        found.is_static = shape is not None and None not in shape
        if found.is_static and found.element_bytes:
            found.bytes = math.prod(cast("tuple[int, ...]", shape)) * found.element_bytes

    def _describe_shaped(self, mlir: Any, found: Type) -> None:
        element = self[mlir.element_type]
        self._give_shape(found, _known(mlir.shape) if mlir.has_rank else None, element)
        if found.is_memref:
            found.space = _text(mlir.memory_space)
            found.layout = None if found.shape is None else self._layout(found, len(found.shape))
        elif found.shape is not None:
            found.encoding = _text(mlir.encoding)
            self.have_encodings |= found.encoding is not None
        if not (element.is_number or self._is_storable(found.element)):
            # It is never given a buffer. An op on it is refused, unless that op stays on tensors.
            self.without_memref[found] = found
            found.is_tensor, found.mentions_tensors = False, True

    def _is_storable(self, element: Any) -> bool:
        try:
            return self.memref((), element) is not None
        except self.ir.MLIRError:
            return False

    def _layout(self, found: Type, rank: int) -> Layout:
        mlir = found.mlir
        layout = mlir.layout
        if isinstance(layout, self.ir.AffineMapAttr) and layout.value == self.ir.AffineMap.get_identity(rank):
            return None
        try:
            strides, offset = mlir.get_strides_and_offset()
        except RuntimeError:  # an affine map that no strides express
            found.is_strided = False
            return Strided((None,) * rank, None)
        return Strided(_known(strides), None if offset == DYNAMIC else offset)

    def _bytes(self, element: Any) -> int | None:
        """The room that LLVM gives one element, which it pads to a power of two."""
        ir, count = self.ir, 1
        if isinstance(element, ir.ComplexType):
            element, count = element.element_type, 2
        elif isinstance(element, ir.VectorType) and not element.scalable:
            *outer, lanes = element.shape or [1]
            element, count = element.element_type, math.prod(outer) << (lanes - 1).bit_length()
        if isinstance(element, ir.IntegerType | ir.FloatType):
            return count << ((int(element.width) + 7) // 8 - 1).bit_length()
        return count * 8 if element == self.index else None

    def memref(self, shape: Shape | None, element: Any, layout: Layout = None, space: Any = None) -> Any:
        key = (shape, element, layout, space)
        made = self.memo.get(key)
        if made is None:
            if shape is None:
                made = self.ir.UnrankedMemRefType.get(element, space and self.ir.Attribute.parse(space))
            else:
                strided = layout and self.ir.StridedLayoutAttr.get(*_marked([layout.offset]), _marked(layout.strides))
                made = self.laid_out(shape, element, strided, space)
                if space is None and made not in self:
                    self._describe_as_made(made, shape, element, layout)
            self.memo[key] = made
        return made

    def _describe_as_made(self, mlir: Any, shape: Shape, element: Any, layout: Layout) -> None:
        """Each view at a static offset has a type of its own, and to ask MLIR about that takes longer than the view."""
        found = self[mlir] = Type(mlir)
        found.kind, found.is_memref, found.layout = Kind.MEMREF, True, layout
        self._give_shape(found, shape, self[element])

    def laid_out(self, shape: Shape, element: Any, layout: Any, space: Any) -> Any:
        return self.ir.MemRefType.get(_marked(shape), element, layout, space and self.ir.Attribute.parse(space))

    def with_layout(self, tensor: Type, layout: Any, space: Any) -> Type | None:
        """The memref type for `tensor` under a layout attribute, or None if the two do not fit."""
        if tensor.shape is None or not isinstance(layout, self.ir.AffineMapAttr | self.ir.StridedLayoutAttr):
            return None
        try:
            return self[self.laid_out(tensor.shape, tensor.element, layout, space)]
        except self.ir.MLIRError:
            return None

    def array(self, numbers: Sequence[int | None], bits: int = 64) -> Any:
        return self._array(bits, *numbers)

    def integer(self, number: int) -> Any:
        return self.ir.IntegerAttr.get(self.i64, number)

    def symbol(self, attribute: Any) -> str:
        name = attribute.value
        return name if isinstance(name, str) else "::".join(name)

    def attributes(self, operation: Any) -> dict[str, Any]:
        """Asking by name is much faster than listing them, and ops of one name tend to have the same ones."""
        given, name = operation.attributes, operation.name
        if not (count := len(given)):
            return {}
        found = {key: given[key] for key in self._attribute_names.get(name, ()) if key in given}
        if len(found) != count:
            found = {named.name: named.attr for named in map(given.__getitem__, range(count))}
            if self.is_registered(operation):
                self._attribute_names[name] = list(found)
        return found

    def is_registered(self, operation: Any) -> bool:
        name = operation.name
        found: bool | None = self.memo.get(name)
        if found is None:
            found = self.memo[name] = operation.context.is_registered_operation(name)
        return found

    def is_symbol_table(self, operation: Any) -> bool:
        key = ("symbol table", operation.name)
        if key not in self.memo:
            try:
                self.memo[key] = self.ir.SymbolTable(operation) is not None
            except TypeError:
                self.memo[key] = False
        return bool(self.memo[key])

    def splat(self, attribute: Any) -> Any:
        """The one integer or float that all of a constant's elements equal, or None."""
        if not (isinstance(attribute, self.ir.DenseElementsAttr) and attribute.is_splat):
            return None
        element = attribute.type.element_type
        plain = isinstance(element, self.ir.FloatType | self.ir.IndexType) or getattr(element, "is_signless", False)
        return attribute.get_splat_value() if plain else None

    def axes(self, affine_map: Any) -> Axes:
        """The results of an affine map, as the axes of an `Indexes` fact."""
        key = ("axes", affine_map)
        found: Axes | None = self.memo.get(key)
        if found is None:
            found = self.memo[key] = affine.axes_of(affine_map, self.ir)
        return found

    def indexing_maps(self, operation: Any) -> Any:
        """The array attribute that holds the maps of a linalg op, whether it is generic or named."""
        attributes = operation.attributes
        if operation.name == "linalg.generic":
            return attributes["indexing_maps"]
        memo = "linalg.memoized_indexing_maps"
        had_memo = memo in attributes
        if "linalg" not in self.memo:
            self.memo["linalg"] = host.sibling(operation, "_mlir_libs._mlirDialectsLinalg")
        maps = self.memo["linalg"].get_indexing_maps(operation)
        if not had_memo and memo in attributes:
            del attributes[memo]
        return maps

    def locate(self, location: Any) -> Location:
        return host.locate(location, self.name)
