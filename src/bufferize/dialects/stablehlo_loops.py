"""`stablehlo.scatter`, `sort` and `reduce`, where they have no form in linalg. Each becomes loops over single elements.

Their regions work on tensors of rank 0, so each element is wrapped in one on the way in and taken out on the way back.
"""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from ..modelling import ExpandedOp, Number, Op, TensorBuilder, model
from .stablehlo_numbers import ScatterNumbers, scatter_numbers


def _sizes(b: TensorBuilder, tensor: Any) -> list[Number]:
    shape = enumerate(b.type_of(tensor).shape or ())
    return [b.value("tensor.dim", [tensor, b.number(a)], b.types.index) if n is None else n for a, n in shape]


def _apply(b: TensorBuilder, op: Op, elements: Sequence[Any]) -> list[Any]:
    wrapped = [b.value("tensor.from_elements", [x], b.ir.RankedTensorType.get([], x.type)) for x in elements]
    return [b.element(tensor) for tensor in b.inline(op.body, wrapped)]


def _put(b: TensorBuilder, elements: Sequence[Any], tensors: Sequence[Any], at: Sequence[Any]) -> list[Any]:
    return [b.value("tensor.insert", [x, t, *at], t.type) for x, t in zip(elements, tensors, strict=True)]


def _is_plain(op: Op, tensors: Sequence[Any], b: TensorBuilder) -> bool:
    """Whether the region takes these tensors' own elements, where StableHLO would also allow wider ones."""
    return [b.type_of(tensor).element for tensor in tensors] == [value.type.element for value in op.body.arguments]


@model("stablehlo.scatter")
class Scatter(ExpandedOp):
    """Each element of the updates is combined with one of the input.

    A window that is partly out of bounds is dropped whole, as JAX documents and XLA does.
    """

    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any] | None:
        operands, count = list(op.mlir.operands), len(op.results)
        inputs, indices, updates = operands[:count], operands[count], operands[count + 1 :]
        index_type = b.type_of(indices).element
        is_signed = index_type == b.types.index or getattr(index_type, "is_signless", False)
        if not (_is_plain(op, inputs + updates, b) and is_signed):
            return None
        numbers, limits, sizes = scatter_numbers(op), _sizes(b, inputs[0]), _sizes(b, updates[0])
        left_out = numbers.inserted_window_dims + numbers.input_batching_dims
        spanned = [axis for axis in range(len(limits)) if axis not in left_out]
        window = dict(zip(spanned, numbers.update_window_dims, strict=True))  # from the input's axes to the updates'

        def update(source: list[Any], state: Sequence[Any]) -> Sequence[Any]:
            target, checks = _window_start(b, source, indices, numbers, len(limits)), []
            for axis, own in window.items():
                places = b.arith("addi", b.arith("subi", limits[axis], sizes[own]), 1)
                checks.append(b.compare("ult", target[axis], places))
                target[axis] = b.arith("addi", target[axis], source[own])
            checks += [b.compare("ult", at, limit) for at, limit in zip(target, limits, strict=True)]

            def combined() -> list[Any]:
                elements = [*(b.element(t, target) for t in state), *(b.element(u, source) for u in updates)]
                return _put(b, _apply(b, op, elements), state, target)

            is_inside = reduce(partial(b.arith, "andi"), checks) if checks else b.boolean(True)
            return b.branch(is_inside, [tensor.type for tensor in state], combined, lambda: state)

        return b.nest(sizes, inputs, update)


def _window_start(b: TensorBuilder, source: list[Any], indices: Any, numbers: ScatterNumbers, rank: int) -> list[Any]:
    """The place in the input of the window that holds the update's element at `source`."""
    vector_axis, start = numbers.index_vector_dim, [b.number(0)] * rank
    row = [at for axis, at in enumerate(source) if axis not in numbers.update_window_dims]
    for axis, own in zip(numbers.input_batching_dims, numbers.scatter_indices_batching_dims, strict=True):
        start[axis] = row[own - (own > vector_axis)]
    has_vectors = len(row) < len(b.type_of(indices).shape or ())
    for position, axis in enumerate(numbers.scatter_dims_to_operand_dims):
        at = [*row[:vector_axis], b.number(position), *row[vector_axis:]] if has_vectors else row
        index = b.element(indices, at)
        start[axis] = index if index.type == b.types.index else b.value("arith.index_cast", [index], b.types.index)
    return start


@model("stablehlo.reduce")
class Reduce(ExpandedOp):
    """The lowering leaves one over no dimensions, or of a tensor without elements."""

    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any] | None:
        operands, count, reduced = list(op.mlir.operands), len(op.results), op.integers("dimensions")
        if not _is_plain(op, operands, b):
            return None
        inputs, initial = operands[:count], [b.element(tensor) for tensor in operands[count:]]
        sizes = _sizes(b, inputs[0])
        kept = [axis for axis in range(len(sizes)) if axis not in reduced]

        def combine(outer: list[Any], inner: list[Any], totals: Sequence[Any]) -> Sequence[Any]:
            counters = dict(zip([*kept, *reduced], [*outer, *inner], strict=True))
            at = [counters[axis] for axis in range(len(sizes))]
            return _apply(b, op, [*totals, *(b.element(tensor, at) for tensor in inputs)])

        def total(outer: list[Any], state: Sequence[Any]) -> Sequence[Any]:
            return _put(b, b.nest([sizes[axis] for axis in reduced], initial, partial(combine, outer)), state, outer)

        shape = [sizes[axis] for axis in kept]
        return b.nest(shape, [b.empty(result.type, shape) for result in op.results], total)


@model("stablehlo.sort")
class Sort(ExpandedOp):
    """A stable merge sort. Each pass merges pairs of sorted runs into new tensors, which doubles their length."""

    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any] | None:
        inputs = list(op.mlir.operands)
        sizes = _sizes(b, inputs[0])
        axis = (op.attributes["dimension"].value if "dimension" in op.attributes else -1) % len(sizes)
        length = sizes[axis]
        if not (isinstance(length, int) and _is_plain(op, [tensor for tensor in inputs for _ in range(2)], b)):
            return None

        def merge_all(number: Any, *runs: Any) -> Sequence[Any]:
            merge = partial(_merge, b, op, runs, axis, length, b.arith("shli", 1, number))
            return b.nest(sizes[:axis] + sizes[axis + 1 :], [b.empty(b.type_of(t), sizes) for t in runs], merge)

        return b.repeat(max(length - 1, 0).bit_length(), inputs, merge_all)


def _merge(
    b: TensorBuilder,
    op: Op,
    runs: Sequence[Any],
    axis: int,
    length: int,
    width: Any,
    row: list[Any],
    into: Sequence[Any],
) -> Sequence[Any]:
    """One row of one pass. The loop carries how many elements it has taken from the left run of the present pair."""

    def elements(position: Any) -> list[Any]:
        at = [*row[:axis], b.arith("minui", position, length - 1), *row[axis:]]
        return [b.element(tensor, at) for tensor in runs]

    def choose(condition: Any, first: Number, second: Number) -> Any:
        return b.value("arith.select", [condition, first := b.number(first), b.number(second)], first.type)

    def take(position: Any, taken: Any, *merged: Any) -> list[Any]:
        done = b.arith("remui", position, b.arith("muli", width, 2))
        taken = choose(b.compare("eq", done, 0), 0, taken)
        left = b.arith("addi", b.arith("subi", position, done), taken)
        right = b.arith("subi", b.arith("addi", position, width), taken)
        lefts, rights = elements(left), elements(right)
        (is_before,) = _apply(b, op, [element for pair in zip(rights, lefts, strict=True) for element in pair])
        has_right = b.arith(
            "andi", b.compare("ult", right, length), b.compare("ult", b.arith("subi", done, taken), width)
        )
        goes_right = b.arith("andi", has_right, b.arith("ori", is_before, b.compare("eq", taken, width)))
        chosen = list(map(partial(choose, goes_right), rights, lefts))
        return [
            choose(goes_right, taken, b.arith("addi", taken, 1)),
            *_put(b, chosen, merged, [*row[:axis], position, *row[axis:]]),
        ]

    return b.repeat(length, [b.number(0), *into], take)[1:]
