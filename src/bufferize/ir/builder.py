"""Emits ops on buffers. Everything here takes and gives MLIR's own values and types."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from ..errors import UnsupportedError
from ..program.facts import Slice
from ..program.graph import Type
from ..sizes import layout
from ..sizes.layout import Shape
from ..sizes.polynomials import Extent
from .scalars import Number as Number
from .scalars import ScalarBuilder


class Builder(ScalarBuilder):
    def extent(self, extent: Extent) -> Any:
        return self.number(self.size(extent.tensor.mlir, extent.axis))

    def load(self, buffer: Any, indices: Sequence[Number]) -> Any:
        return self.value("memref.load", [buffer, *map(self.number, indices)], self.type_of(buffer).element)

    def store(self, scalar: Any, buffer: Any, indices: Sequence[Number]) -> None:
        self.create("memref.store", [scalar, buffer, *map(self.number, indices)])

    def size(self, buffer: Any, axis: Number) -> Number:
        shape = self.type_of(buffer).shape
        if shape is not None and isinstance(axis, int) and shape[axis] is not None:
            return shape[axis]
        return self.value("memref.dim", [buffer, self.number(axis)], self.types.index)

    def allocate(
        self, shape: Shape, element: Any, sizes: Sequence[Number] = (), space: Any = None, alignment: int = 0
    ) -> Any:
        """`sizes` has one entry for each dynamic dimension."""
        attributes = self.segments(len(sizes), 0)
        if alignment := alignment or self.alignment:
            attributes["alignment"] = self.types.integer(alignment)
        type = self.types.memref(shape, element, None, space)
        return self.create("memref.alloc", [self.number(size) for size in sizes], [type], attributes).result

    def allocate_like(self, buffer: Any, space: Any) -> Any:
        type = self.type_of(buffer)
        if type.shape is not None:
            sizes = [self.size(buffer, axis) for axis, size in enumerate(type.shape) if size is None]
            return self.allocate(type.shape, type.element, sizes, space)
        unranked = self.types.memref(None, type.element, None, space)
        if (ranked := self.with_rank(buffer)) is not None:
            return self.value("memref.cast", [self.allocate_like(ranked, space)], unranked)
        # Nothing allocates an unranked buffer, so a flat one is given the right shape.
        rank = self.value("memref.rank", [buffer], self.types.index)
        sizes_type = self.types.memref((None,), self.types.index, None, None)
        shape = self.create("memref.alloca", [rank], [sizes_type], self.segments(1, 0)).result  # as the descriptor is

        def measure(axis: Any, total: Any) -> list[Any]:
            size = self.size(buffer, axis)
            self.store(size, shape, [axis])
            return [self.arith("muli", total, size)]

        flat = self.allocate((None,), type.element, self.repeat(rank, [self.number(1)], measure), space)
        return self.value("memref.reshape", [flat, shape], unranked)

    def with_rank(self, buffer: Any) -> Any:
        """The buffer itself, or the ranked one that it was cast from. None if its rank is not known."""
        if self.type_of(buffer).shape is not None:
            return buffer
        is_cast = not isinstance(buffer.owner, self.ir.Block) and buffer.owner.operation.name == "memref.cast"
        return self.with_rank(buffer.owner.operands[0]) if is_cast else None

    def free(self, buffer: Any) -> None:
        """Free the allocation that `buffer` is, or is a view of."""
        type = self.type_of(buffer)
        if type.shape is None:
            buffer = self.windowed(
                "memref.reinterpret_cast",
                [buffer],
                [[0], [], []],
                self.types.memref((), type.element, None, type.space),
            )
        elif type.layout is not None and type.is_strided:
            buffer = self.metadata(buffer)[0]
        self.create("memref.dealloc", [buffer])

    def address(self, buffer: Any) -> Any:
        """It is the same for all views of one allocation."""
        return self.value("memref.extract_aligned_pointer_as_index", [buffer], self.types.index)

    def same_allocation(self, a: Any, b: Any) -> Any:
        return self.compare("eq", self.address(a), self.address(b))

    def copy(self, source: Any, destination: Any) -> None:
        self.create("memref.copy", self.ends_of_copy(source, destination))

    def ends_of_copy(self, *buffers: Any) -> list[Any]:
        """With their ranks, if both are known."""
        ranked = [self.with_rank(buffer) for buffer in buffers]
        return list(buffers) if any(one is None for one in ranked) else ranked

    def fill(self, scalar: Any, buffer: Any) -> None:
        if self.type_of(scalar).is_number:
            self._fill_with_number(scalar, buffer)
        else:
            self.generate(buffer, lambda *_: scalar)

    def _fill_with_number(self, scalar: Any, buffer: Any) -> Any:
        """Gives the body of the one op that does it."""
        op = self.create("linalg.fill", [scalar, buffer], [], self.segments(1, 1), regions=1)
        block = self.new_block(op.regions[0], [scalar.type] * 2)
        with self.detour():
            self.at_end(block)
            self.create("linalg.yield", [block.arguments[0]])
        return block

    def map(self, inputs: Sequence[Any], outputs: Sequence[Any], body: Callable[..., Sequence[Any]]) -> Any:
        """A `linalg.generic` over buffers of one shape. `body` gets an element of each, and gives the outputs'.

        Gives the op's block.
        """
        buffers, rank = [*inputs, *outputs], len(self.type_of(outputs[0]).shape or ())
        attributes = self.segments(len(inputs), len(outputs)) | self._identity_nest(rank, len(buffers))
        op = self.create("linalg.generic", buffers, [], attributes, regions=1)
        block = self.new_block(op.regions[0], [self.type_of(buffer).element for buffer in buffers])
        with self.detour():
            self.at_end(block)
            self.create("linalg.yield", body(*block.arguments))
        return block

    def _identity_nest(self, rank: int, operands: int) -> dict[str, Any]:
        ir, key = self.ir, ("identity maps", rank, operands)
        found: dict[str, Any] | None = self.types.memo.get(key)
        if found is None:
            maps = [ir.AffineMapAttr.get(ir.AffineMap.get_identity(rank))] * operands
            loops = [ir.Attribute.parse("#linalg.iterator_type<parallel>")] * rank
            found = {"indexing_maps": ir.ArrayAttr.get(maps), "iterator_types": ir.ArrayAttr.get(loops)}
            self.types.memo[key] = found
        return found

    def generate(self, buffer: Any, element: Callable[[list[Any], Any], Any]) -> None:
        """Set each element of `buffer` to `element(indices, old value)`."""

        def body(old: Any) -> list[Any]:
            axes = range(len(self.type_of(buffer).shape or ()))
            return [
                element(
                    [self.value("linalg.index", [], self.types.index, dim=self.types.integer(a)) for a in axes], old
                )
            ]

        self.map([], [buffer], body)

    def cast(self, buffer: Any, wanted: Any) -> Any:
        """The same buffer under another type, which the caller knows to be true of it."""
        have, want = self.type_of(buffer), self.types[wanted]
        if have is want:
            return buffer
        if have.shape is not None and want.shape is not None:
            ours, theirs = layout.spelled_out(have.layout, have.shape), layout.spelled_out(want.layout, want.shape)
            columns = zip(
                (*ours.strides, ours.offset),
                (*theirs.strides, theirs.offset),
                (*have.shape, 0),
                (*want.shape, 0),
                strict=True,
            )
            differing = [sizes for a, b, *sizes in columns if a is not None and b is not None and a != b]
            if any(1 not in sizes for sizes in differing):
                raise UnsupportedError(f"a {have.text} is needed as a {want.text}", self.types.locate(self.location))
            if differing:  # the strides of unit dimensions mean nothing, but a cast insists on them
                return self.reinterpret(*self.metadata(buffer), want)
        return self.value("memref.cast", [buffer], wanted)

    def metadata(self, buffer: Any) -> tuple[Any, list[list[Any]]]:
        """The base buffer, and the offset, sizes and strides."""
        type = self.type_of(buffer)
        rank, base = len(type.shape or ()), self.types.memref((), type.element, None, type.space)
        results = list(
            self.create(
                "memref.extract_strided_metadata", [buffer], [base, *[self.types.index] * (1 + 2 * rank)]
            ).results
        )
        return results[0], [results[1:2], results[2 : 2 + rank], results[2 + rank :]]

    def reinterpret(self, base: Any, metadata: list[list[Any]], type: Type) -> Any:
        strides, offset = layout.spelled_out(type.layout, type.shape or ())
        columns = zip(((offset,), type.shape or (), strides), metadata, strict=True)
        mixed = [
            [value if known is None else known for known, value in zip(*column, strict=True)] for column in columns
        ]
        return self.windowed("memref.reinterpret_cast", [base], mixed, type.mlir)

    def duplicate(self, buffer: Any, copy: Callable[[Any, Any], None] | None = None) -> Any:
        """A copy in new memory, of the very same type."""
        type = self.type_of(buffer)
        if layout.can_cast(None, type.layout, type.shape):
            fresh = self.cast(self.allocate_like(buffer, type.space), type.mlir)
        else:
            (offset,), sizes, strides = metadata = self.metadata(buffer)[1]
            for size, stride in zip(sizes, strides, strict=True):
                offset = self.arith("addi", offset, self.arith("muli", size, stride))
            fresh = self.reinterpret(
                self.allocate((None,), type.element, [self.arith("addi", offset, 1)], type.space), metadata, type
            )
        (copy or self.copy)(buffer, fresh)
        return fresh

    def windowed(self, name: str, operands: Sequence[Any], columns: Sequence[Sequence[Number]], type: Any) -> Any:
        """An op that ends in offsets, sizes and strides."""
        segments, operands, attributes = [1] * len(operands), list(operands), {}
        for key, column in zip(("static_offsets", "static_sizes", "static_strides"), columns, strict=True):
            known, before = _known(column), len(operands)
            if None in known:
                operands += [entry for entry in column if not isinstance(entry, int)]
            segments.append(len(operands) - before)
            attributes[key] = self.types.array(known)
        return self.create(name, operands, [type], attributes | self.segments(*segments)).result

    def with_shape(self, buffer: Any, shape: Shape | None) -> Any:
        type = self.type_of(buffer)
        if type.shape == shape:
            return buffer
        if _contradict(type.shape, shape):  # only in code that never runs, which must still verify
            buffer = self.with_shape(buffer, (None,) * len(shape or ()))
        if type.layout is not None and shape is not None:
            return self.cast(buffer, self.types.laid_out(shape, type.element, type.mlir.layout, type.space))
        return self.cast(
            buffer, self.types.memref(shape, type.element, layout.viewed(None, type.shape, None, shape), type.space)
        )

    def subview(
        self,
        buffer: Any,
        offsets: Sequence[Number],
        sizes: Sequence[Number],
        strides: Sequence[Number],
        shape: Shape | None = None,
    ) -> Any:
        """`shape` may drop dimensions of size one."""
        # A size may fold below 0 in code that never runs, and no type can say so.
        sizes = [self.number(size) if isinstance(size, int) and size < 0 else size for size in sizes]
        type, part = self.type_of(buffer), Slice(tuple(offsets), tuple(sizes), tuple(strides))
        known = _known(sizes)
        kept = layout.kept_axes(known, known if shape is None else shape)
        own = tuple([known[axis] for axis in kept])
        if not layout.can_drop_axes(known, layout.spelled_out(type.layout, type.shape or ()).strides, kept):
            return self.with_shape(self._subview_in_two_steps(buffer, part, own), shape)
        # A stride, an offset or a size that is constant but out of bounds is refused even where it never runs.
        if not _in_bounds(part, type.shape or ()):
            # Lowering folds an offset back in, and then refuses a negative one. Such code never runs.
            offsets = [self.number(max(offset, 0) if isinstance(offset, int) else offset) for offset in offsets]
            part = part._replace(offsets=tuple(offsets))
        strided = layout.sliced(type.layout, type.shape or (), part, kept)
        result = self.types.memref(own, type.element, strided, type.space)
        view = self.windowed("memref.subview", [buffer], [offsets, sizes, layout.plain_steps(sizes, strides)], result)
        return view if shape in (None, own) else self.with_shape(view, shape)

    def _subview_in_two_steps(self, buffer: Any, part: Slice, shape: Shape) -> Any:
        """Drops all the dimensions of size one, and then puts back those that the shape has."""
        long = self.subview(buffer, *part, tuple(size for size in shape if size != 1))
        dynamic = [size for size in part.sizes if not isinstance(size, int)]
        return self.regroup(long, layout.unit_groups(shape), shape, dynamic)

    def regroup(self, buffer: Any, groups: Sequence[Sequence[int]], shape: Shape, sizes: Sequence[Number] = ()) -> Any:
        """Collapse or expand to `shape`. `sizes` has one entry for each dynamic dimension of an expansion."""
        type = self.type_of(buffer)
        source = type.shape or ()
        if len(shape) == len(source):
            return self.with_shape(buffer, shape)
        reassociation = self.reassociation(groups)
        result = self.types.memref(shape, type.element, layout.reshaped(type.layout, source, groups, shape), type.space)
        if len(shape) < len(source):
            return self.value("memref.collapse_shape", [buffer], result, reassociation=reassociation)
        attributes = {"reassociation": reassociation, "static_output_shape": self.types.array(shape)}
        return self.value("memref.expand_shape", [buffer, *map(self.number, sizes)], result, **attributes)

    def reassociation(self, groups: Sequence[Sequence[int]]) -> Any:
        key, array = ("groups", *map(tuple, groups)), self.ir.ArrayAttr.get
        if key not in self.types.memo:
            self.types.memo[key] = array([array(list(map(self.types.integer, group))) for group in groups])
        return self.types.memo[key]

    def reshape_contiguous(self, buffer: Any, shape: Shape) -> Any:
        """Any static shape for a buffer whose elements lie side by side."""
        source = self.type_of(buffer).shape or ()
        if source == shape:
            return buffer
        flat = self.regroup(buffer, [range(len(source))] * bool(source), (math.prod(size or 0 for size in shape),))
        return self.regroup(flat, [range(len(shape))] * bool(shape), shape)

    def tightened(self, buffer: Any) -> Any:
        """With the identity layout, if its strides amount to that."""
        type = self.type_of(buffer)
        if type.layout is None or not layout.fits_identity(type.layout, type.shape):
            return buffer
        return self.cast(buffer, self.types.memref(type.shape, type.element, None, type.space))


def _known(numbers: Sequence[Number]) -> Shape:
    return tuple([number if isinstance(number, int) else None for number in numbers])


def _contradict(a: Shape | None, b: Shape | None) -> bool:
    return any(x != y and None not in (x, y) for x, y in zip(a or (), b or (), strict=False))


def _in_bounds(part: Slice, shape: Shape) -> bool:
    for offset, size, stride, extent in zip(*part, shape, strict=True):
        if isinstance(offset, int):
            last = (
                offset + (size - 1) * stride if isinstance(size, int) and isinstance(stride, int) and size else offset
            )
            if offset < 0 or last < 0 or (extent is not None and (offset >= extent or last >= extent)):
                return False
    return True
