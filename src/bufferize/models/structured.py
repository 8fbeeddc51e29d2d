"""Derives what a structured op does to its operands from its loops and from how they index each operand.

    linalg.matmul ins(%a, %b) outs(%c)      loops (i, j, k)      %a[i, k], %b[k, j], %c[i, j]

Here `i` and `j` are parallel. `k` is not, because its trips all add to the same element of `%c`.
"""

from collections.abc import Sequence

from ..program.facts import (
    Affine,
    Axes,
    Effects,
    Elementwise,
    Fact,
    Indexes,
    Insert,
    Loops,
    Overwrite,
    Passes,
    Read,
    Update,
)
from ..program.graph import Op

_ZERO = Affine((), 0)
_SINGLE = -1  # stands for the index of a dimension that has one element, whichever loop gives it


def structured(
    op: Op, loops: Loops, axes: Sequence[Axes], reads_outputs: Sequence[bool], passes: Passes | None = None
) -> Effects:
    """All the facts of an op that is a nest of loops round a scalar body.

    `axes` has an entry for each operand, which is empty for a scalar. The last operands are the outputs, one for each
    result, and `reads_outputs` says for each whether the body uses its old element. A loop that some output does not
    index plainly is stated as not parallel. On buffers, where the op has no results, only its reads are stated.
    """
    inputs = len(op.operands) - len(reads_outputs)
    if not op.results:
        return Effects(*_reads(op, inputs))
    nest = _Nest(op, len(loops.parallel), axes, inputs)
    facts: list[Fact] = [Loops(nest.parallel(loops.parallel), loops.sees_indices)]
    facts += [Indexes(n, tuple(axes[n])) for n, value in enumerate(op.operands) if value.type.shape is not None]
    if passes is not None:
        facts.append(passes)
        if not reads_outputs[passes.result] and nest.is_plain_copy(passes.operand):
            return Effects(Insert(passes.operand, 0), Overwrite(inputs, 0), *facts)
    writes = [fact for result, reads in enumerate(reads_outputs) for fact in nest.writes(result, reads)]
    return Effects(*_reads(op, inputs), *writes, *facts)


def _reads(op: Op, inputs: int) -> list[Read]:
    return [Read(number) for number in range(inputs) if not op.operands[number].type.is_number]


class _Nest:
    """The loops of one op, with the trip counts that the shapes of its operands give away."""

    def __init__(self, op: Op, depth: int, axes: Sequence[Axes], inputs: int) -> None:
        if len(axes) != len(op.operands):
            raise ValueError(f"structured needs the axes of all {len(op.operands)} operands, but has {len(axes)}")
        self.op, self.axes, self.inputs = op, axes, inputs
        self.trips: list[int | None] = [None] * depth
        self.indices = [self._indices_of(number) for number in range(len(axes))]

    def _indices_of(self, operand: int) -> Axes:
        """The operand's axes, with `_SINGLE` where there is only one element to pick. Notes the trip counts."""
        shape, axes = self.op.operands[operand].type.shape or (), self.axes[operand]
        if len(axes) != len(shape):
            raise ValueError(f"operand {operand} has {len(shape)} dimensions, but {len(axes)} axes are given")
        indices = []
        for axis, size in zip(axes, shape, strict=True):
            if isinstance(axis, int) and not 0 <= axis < len(self.trips):
                raise ValueError(f"operand {operand} follows loop {axis}, but there are {len(self.trips)} loops")
            if isinstance(axis, int) and size is not None:
                self.trips[axis] = size
            indices.append(_SINGLE if size == 1 and (isinstance(axis, int) or axis == _ZERO) else axis)
        return tuple(indices)

    def parallel(self, declared: Sequence[bool]) -> tuple[bool, ...]:
        outputs = self.axes[self.inputs :]
        return tuple(free and all(loop in axes for axes in outputs) for loop, free in enumerate(declared))

    def times_written(self, output: int) -> list[int | None] | None:
        """The trips of the loops that the output does not follow. None if its own loops may miss an element."""
        own = [index for index in self.indices[output] if index != _SINGLE]
        if len(set(own)) < len(own) or not all(isinstance(loop, int) and self.trips[loop] != 1 for loop in own):
            return None
        return [count for loop, count in enumerate(self.trips) if loop not in own]

    def is_covered(self, output: int) -> bool:
        """Whether every element is written. A loop of unknown length may run zero times, and then none is."""
        others = self.times_written(output)
        return others is not None and all(others)

    def in_step_with(self, output: int) -> list[int]:
        """The tensor inputs whose elements are each read once, on the trip that writes the same one of the output."""
        others = self.times_written(output)
        if others is None or any(count != 1 for count in others):
            return []
        inputs = enumerate(self.op.operands[: self.inputs])
        return [n for n, value in inputs if value.type.is_tensor and self.indices[n] == self.indices[output]]

    def is_plain_copy(self, source: int) -> bool:
        """Whether the op has only this input and one output, and indexes the two alike."""
        return len(self.axes) == 2 and self.inputs == 1 and source in self.in_step_with(1)

    def writes(self, result: int, reads: bool) -> list[Fact]:
        output = self.inputs + result
        write = Overwrite(output, result) if self.is_covered(output) and not reads else Update(output, result, reads)
        in_step = self.in_step_with(output)
        return [Elementwise(in_step, result), write] if in_step else [write]
