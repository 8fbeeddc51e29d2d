"""The tensor dialect."""

import itertools
from collections.abc import Sequence
from typing import Any

from ..modelling import (
    DYNAMIC,
    BufferizableOp,
    Builder,
    Computes,
    Create,
    Effects,
    Index,
    Insert,
    Inspect,
    Motion,
    Op,
    Publish,
    Read,
    Reshape,
    Slice,
    Sum,
    Undefined,
    Uniform,
    Unwraps,
    Update,
    Value,
    View,
    Wraps,
    declare_motion,
    model,
    product,
    shared,
)
from .arith import OnEachElement

declare_motion(Motion.FREE, "tensor.yield")

_READS, _INSERTS = Effects(Read(0)), Effects(Update(1, 0, reads=False))


def given_sizes(op: Op, first: int) -> tuple[Index, ...]:
    """The result's sizes, with the operands from `first` on for its dynamic dimensions."""
    given = iter(op.operands[first:])
    return tuple(next(given).index if size is None else size for size in op.results[0].type.shape or ())


def box_at(op: Op, first: int, sizes: tuple[int, ...] | None = None) -> Slice | None:
    """The elements that start at the indices from operand `first` on. It only repays its cost inside a region."""
    if not op.parent or op.parent.function:
        return None
    ones = (1,) * len(op.operands[first - 1].sizes)
    return Slice(tuple(value.index for value in op.operands[first : first + len(ones)]), sizes or ones, ones)


def slice_of(op: Op, first: int, piece: Value) -> Slice:
    """The slice whose offsets start at the operand `first`, and which holds the tensor `piece`."""
    offsets, first = op.mixed("static_offsets", first)
    sizes, last = op.mixed("static_sizes", first)
    if last > first and len(sizes) > len(piece.type.shape or ()):
        # Only a size that is spelled 1 can be dropped, so an operand that happens to be 1 must not look like one.
        given = iter(
            Sum({value: 1}, origin=value) if value.index == 1 else value.index for value in op.operands[first:]
        )
        sizes = tuple(next(given) if size == DYNAMIC else size for size in op.integers("static_sizes"))
    return Slice(offsets, sizes, op.mixed("static_strides", last)[0])


def view_of_slice(op: Op) -> Effects:
    """The facts of an op whose result is a slice of its first operand."""

    def facts() -> Effects:
        return Effects(View(0, 0, slice_of(op, 1, op.results[0])))

    if len(op.operands) > 1:  # equal sums may be held by different values, so only static slices are shared
        return facts()
    given = op.attributes
    return shared(op, (given["static_offsets"], given["static_sizes"], given["static_strides"]), facts)


def _groups(op: Op, reassociation: Any) -> tuple[tuple[int, ...], ...]:
    return tuple(map(op.types.integers, reassociation))


def _as_index(b: Builder, integer: Any) -> Any:
    return integer if integer.type == b.types.index else b.value("arith.index_cast", [integer], b.types.index)


@model("tensor.bitcast")
class Bitcast(OnEachElement):
    def on_scalars(self, op: Op, b: Builder, scalars: Sequence[Any]) -> list[Any]:
        """`arith.bitcast` takes no signed or unsigned integers. Their signs are only names, which lowering drops."""

        def signless(type: Any) -> Any:
            return b.ir.IntegerType.get_signless(type.width) if isinstance(type, b.ir.IntegerType) else type

        def converted(name: str, value: Any, type: Any) -> Any:
            return value if value.type == type else b.value(name, [value], type)

        rename, wanted = "builtin.unrealized_conversion_cast", op.results[0].type.element
        bits = converted(rename, scalars[0], signless(scalars[0].type))
        return [converted(rename, converted("arith.bitcast", bits, signless(wanted)), wanted)]


@model("tensor.empty")
class Empty(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        if op.operands:
            return Effects(Create(0, given_sizes(op, 0)), Undefined(0))
        sizes = op.results[0].sizes
        return shared(op, ("empty", sizes), lambda: Effects(Create(0, sizes), Undefined(0)))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.result(op)]


@model("tensor.splat")
class Splat(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Create(0, given_sizes(op, 1)), Uniform(0, op.operands[0]))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.fill(op.operands[0].mlir, b.result(op))
        return [b.result(op)]


@model("tensor.from_elements")
class FromElements(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Create(0)) if op.results[0].type.shape else Effects(Create(0), Wraps())

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        buffer = b.result(op)
        positions = itertools.product(*(range(size or 0) for size in op.results[0].type.shape or ()))
        for element, indices in zip(op.operands, positions, strict=True):
            b.store(element.mlir, buffer, indices)
        return [buffer]


@model("tensor.generate")
class Generate(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Create(0, given_sizes(op, 0)))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.generate(b.result(op), lambda indices, _: b.inline(op.body, indices)[0])
        return [b.result(op)]


@model("tensor.dim")
class Dim(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        tensor, axis = op.operands[0], op.operands[1].index
        if isinstance(axis, int) and 0 <= axis < len(tensor.sizes):
            return Effects(Inspect(0, buffer=False), Computes(0, tensor.sizes[axis]))
        return Effects(Inspect(0))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        known = op.fact(Computes)
        return [b.number(b.index(known.value) if known else b.size(*b.operands(op)))]


@model("tensor.rank")
class Rank(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Inspect(0))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.value("memref.rank", b.operands(op), b.types.index)]


@model("tensor.extract")
class Extract(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        box = box_at(op, 1)
        if not op.operands[0].type.shape:
            return Effects(Read(0, box), Unwraps())
        return _READS if box is None else Effects(Read(0, box))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        buffer, *indices = b.operands(op)
        return [b.load(buffer, indices)]


@model("tensor.insert")
class InsertElement(BufferizableOp):
    """Replaces one element, so the rest of the destination is kept."""

    def describe(self, op: Op) -> Effects:
        box = box_at(op, 2)
        return _INSERTS if box is None else Effects(Update(1, 0, reads=False, within=box))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        scalar, destination, *indices = b.operands(op)
        b.store(scalar, destination, indices)
        return [destination]


@model("tensor.cast")
class Cast(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(View(0, 0))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.with_shape(b.operands(op)[0], op.results[0].type.shape)]


@model("tensor.extract_slice")
class ExtractSlice(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return view_of_slice(op)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        return [b.slice(b.operands(op)[0], op.fact(View).part, op.results[0].type.shape)]


@model("tensor.insert_slice")
class InsertSlice(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        part = slice_of(op, 2, op.operands[0])
        return Effects(Insert(0, 0, part), Update(1, 0, part=part))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.insert(op, b.result(op))
        return [b.result(op)]


@model("tensor.parallel_insert_slice")
class ParallelInsertSlice(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        return Effects(Publish(0, 1, slice_of(op, 2, op.operands[0])), Motion.FREE)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.insert(op, b.operands(op)[1])
        return []


@model("tensor.collapse_shape", "tensor.expand_shape")
class Regroup(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        attribute = op.attributes["reassociation"]
        without_sizes = shared(op, ("regroup", attribute), lambda: Effects(View(0, 0, Reshape(_groups(op, attribute)))))
        if op.results[0].type.is_static:
            return without_sizes
        groups = _groups(op, attribute)
        if op.name == "tensor.expand_shape":
            return Effects(View(0, 0, Reshape(groups, op.mixed("static_output_shape", 1)[0])))
        sizes = []
        for group in groups:
            size: Index | None = 1
            for axis in group:
                size = None if size is None else product(size, op.operands[0].sizes[axis])
            if size is None:
                return without_sizes
            sizes.append(size)
        return Effects(View(0, 0, Reshape(groups, tuple(sizes))))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        result, shape = op.results[0], op.results[0].type.shape or ()
        expands = op.name == "tensor.expand_shape"
        sizes = [b.index(size) for size, known in zip(result.sizes, shape, strict=True) if expands and known is None]
        return [b.regroup(b.operands(op)[0], op.fact(View).part.groups, shape, sizes)]


@model("tensor.reshape")
class ReshapeByTensor(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        maker = op.operands[1].op
        is_listed = maker is not None and maker.name == "tensor.from_elements"
        sizes = tuple(value.index for value in maker.operands) if maker and is_listed else None
        return Effects(View(0, 0, Reshape(None, sizes)), Read(1))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        source, shape = b.operands(op)
        if not op.operands[1].type.is_static:
            shape = self._as_plain_indices(b, shape)
        return [b.value("memref.reshape", [b.tightened(source), shape], b.result_type(op))]

    @staticmethod
    def _as_plain_indices(b: Builder, shape: Any) -> Any:
        """MLIR's lowering reads a shape of unknown length as adjacent indices, whatever its type says."""
        type, index = b.type_of(shape), b.types.index
        if type.element == index and type.layout is None:
            return shape
        plain = b.allocate((None,), index, [b.size(shape, 0)], type.space)
        b.map([shape], [plain], lambda size, _: [_as_index(b, size)])
        return plain


@model("tensor.concat")
class Concat(BufferizableOp):
    def describe(self, op: Op) -> Effects:
        axis, shape = op.attributes["dim"].value, op.results[0].type.shape or ()
        sizes = [first if known is None else known for known, first in zip(shape, op.operands[0].sizes, strict=True)]
        pieces = []
        reached: Index = 0
        for number, value in enumerate(op.operands):
            sizes[axis] = value.sizes[axis]
            corner = tuple(reached if a == axis else 0 for a in range(len(shape)))
            pieces.append(Insert(number, 0, Slice(corner, tuple(sizes), (1,) * len(shape))))
            reached += sizes[axis]
        sizes[axis] = reached
        return Effects(Create(0, tuple(sizes)), *pieces)

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        b.insert(op, b.result(op))
        return [b.result(op)]


class Indexed(BufferizableOp):
    """`gather` and `scatter`: the last dimension of the indices holds one coordinate for each named dimension."""

    def left_by_mlir(self, op: Op) -> bool:
        return True

    @staticmethod
    def coordinates(b: Builder, table: Any, position: list[Any], axes: Sequence[int], rank: int) -> list[Any]:
        """Where in the indexed tensor the element at `position` of the gathered one lies."""
        batch = len(b.type_of(table).shape or ()) - 1
        rest = position[batch:]
        if len(rest) == rank:
            rest = [index for axis, index in enumerate(rest) if axis not in axes]
        free, found = iter(rest), []
        for axis in range(rank):
            index = b.load(table, [*position[:batch], axes.index(axis)]) if axis in axes else next(free)
            found.append(_as_index(b, index))
        return found


@model("tensor.gather")
class Gather(Indexed):
    def describe(self, op: Op) -> Effects:
        (source, table), axes = op.operands, op.integers("gather_dims")
        batch, keeps_axes = (
            table.sizes[:-1],
            len(op.results[0].type.shape or ()) == len(table.sizes) - 1 + len(source.sizes),
        )
        rest = [1 if axis in axes else size for axis, size in enumerate(source.sizes) if keeps_axes or axis not in axes]
        return Effects(Read(0), Read(1), Create(0, (*batch, *rest)))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        (source, table), axes, rank = b.operands(op), op.integers("gather_dims"), len(op.operands[0].sizes)
        b.generate(b.result(op), lambda position, _: b.load(source, self.coordinates(b, table, position, axes, rank)))
        return [b.result(op)]


@model("tensor.scatter")
class Scatter(Indexed):
    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Update(1, 0, reads=False), Read(2))

    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        source, destination, table = b.operands(op)
        axes, rank = op.integers("scatter_dims"), len(op.operands[1].sizes)
        sizes = [b.index(size) for size in op.operands[0].sizes]

        def loops(position: list[Any]) -> list[Any]:
            if len(position) < len(sizes):
                b.repeat(sizes[len(position)], [], lambda index: loops([*position, index]))
            else:
                b.store(b.load(source, position), destination, self.coordinates(b, table, position, axes, rank))
            return []

        loops([])
        return [destination]
