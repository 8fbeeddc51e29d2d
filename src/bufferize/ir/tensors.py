"""Emits ops on tensors, for the transforms that change the input before it is bufferized."""

from collections.abc import Sequence
from typing import Any

from ..program.graph import Block, Type
from ..sizes.layout import kept_axes
from ..sizes.polynomials import Extent, Index
from .builder import Builder, Number


class TensorBuilder(Builder):
    def index(self, index: Index) -> Number:
        """An int, or a value that holds the sum."""
        return index if isinstance(index, int) else self.sum(index)

    def extent(self, extent: Extent) -> Any:
        return self.value("tensor.dim", [extent.tensor.mlir, self.number(extent.axis)], self.types.index)

    def element(self, tensor: Any, indices: Sequence[Number] = ()) -> Any:
        return self.value("tensor.extract", [tensor, *map(self.number, indices)], self.type_of(tensor).element)

    def as_type(self, value: Any, type: Any) -> Any:
        return value if value.type == type else self.value("tensor.cast", [value], type)

    def inline(self, block: Block, arguments: Sequence[Any]) -> list[Any]:
        """Move a block's ops to the insertion point, and return what its terminator is given."""
        for old, new in zip(block.arguments, arguments, strict=True):
            old.mlir.replace_all_uses_with(new)
        self.move_here(block.mlir)
        return list(block.ops[-1].mlir.operands)

    def tensor_type(self, shape: Sequence[int | None], like: Type) -> Any:
        dynamic = self.ir.ShapedType.get_dynamic_size()
        return self.ir.RankedTensorType.get([dynamic if size is None else size for size in shape], like.element)

    def empty(self, like: Type, sizes: Sequence[Number]) -> Any:
        """A dimension is dynamic where it is so in `like`, or where its size is a value."""
        pairs = zip(sizes, like.shape or (), strict=True)
        shape = [size if isinstance(size, int) and known is not None else None for size, known in pairs]
        given = [self.number(size) for size, known in zip(sizes, shape, strict=True) if known is None]
        return self.value("tensor.empty", given, self.tensor_type(shape, like))

    def window(self, source: Any, box: list[list[Number]], type: Any) -> Any:
        """An `extract_slice`, cast to `type` if that knows fewer of its sizes."""
        wanted, shape = self.types[type], [size if isinstance(size, int) else None for size in box[1]]
        kept = [shape[axis] for axis in kept_axes(shape, wanted.shape or ())]
        piece = self.windowed("tensor.extract_slice", [source], box, self.tensor_type(kept, wanted))
        return self.as_type(piece, type)

    def reshape(self, source: Any, groups: Sequence[Sequence[int]] | None, type: Any, sizes: Sequence[Number]) -> Any:
        if groups is None:
            listed = self.ir.RankedTensorType.get([len(sizes)], self.types.index)
            shape = self.value("tensor.from_elements", list(map(self.number, sizes)), listed)
            return self.value("tensor.reshape", [source, shape], type)
        reassociation = self.reassociation(groups)
        if len(sizes) < len(self.type_of(source).shape or ()):
            return self.value("tensor.collapse_shape", [source], type, reassociation=reassociation)
        given = [size for size in sizes if not isinstance(size, int)]
        known = self.types.array(self.types[type].shape or ())
        return self.value(
            "tensor.expand_shape", [source, *given], type, reassociation=reassociation, static_output_shape=known
        )
