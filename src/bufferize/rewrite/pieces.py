"""Runs a structured op once for each outer step of an operand whose buffer is split.

    linalg.batch_matmul ins(%a, %b)         scf.for %i = 0 to 3 {
    %a: 9x1x64, %b: 9x64x512,                 linalg.batch_matmul ins(3x1x64 of %a, 3x64x512 of %b)
    and the buffer of %b is 3x3x64x512      }

Only parallel loops are cut, so each element is computed exactly as before.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from ..ir.builder import Builder
from ..ir.restriding import restride
from ..program.graph import Op, Use
from ..sizes import steps
from ..sizes.steps import Step


def run_in_pieces(b: Builder, op: Op, operands: Sequence[Any], emit: Callable[[list[Any]], object]) -> None:
    """`emit` is given the operands of one piece, inside the loops."""
    walks = {use: _walk(b, use, operands[use.number]) for use in op.uses}
    cuts: dict[Any, set[int]] = {}
    for use, groups in walks.items():
        for loop, group in zip(use.indexing or (), groups, strict=True):
            if len(group) > 1:
                cuts.setdefault(loop, set()).update(steps.cuts(step.size for step in group))
    # The new loops from the outside in, each as the op's loop that it is cut from and its trips.
    nest = [(loop, a // b) for loop, own in cuts.items() for a, b in pairwise(sorted(own - {1}, reverse=True))]
    stacks = {use: _stacked(b, use, operands[use.number], groups, cuts) for use, groups in walks.items()}

    def run(counters: Sequence[Any], _: Sequence[Any]) -> list[Any]:
        pieces = list(operands)
        for use, stack in stacks.items():
            own = [counter for (loop, _), counter in zip(nest, counters, strict=True) if loop in (use.indexing or ())]
            pieces[use.number] = _piece(b, stack, own)
        emit(pieces)
        return []

    b.nest([trips for _, trips in nest], [], run)


def _walk(b: Builder, use: Use, buffer: Any) -> list[list[Step]]:
    type = b.type_of(buffer)
    groups = steps.by_dimension(type.shape or (), use.value.type.shape or ())
    return [steps.merged(group, type.layout, type.shape or ()) for group in groups]


def _stacked(b: Builder, use: Use, buffer: Any, groups: list[list[Step]], cuts: dict[Any, set[int]]) -> Any:
    """A view with a leading dimension for each new loop that the operand follows, and then those of one piece."""
    indexing = use.indexing or ()
    if b.type_of(buffer).shape == use.value.type.shape and cuts.keys().isdisjoint(indexing):
        return buffer
    groups = [steps.refined(group, cuts.get(loop, ())) for loop, group in zip(indexing, groups, strict=True)]
    outer = [step for loop in cuts if loop in indexing for step in groups[indexing.index(loop)][:-1]]
    return restride(b, buffer, outer + [group[-1] if group else Step(1, None) for group in groups])


def _piece(b: Builder, stack: Any, counters: list[Any]) -> Any:
    if not counters:
        return stack
    shape = (b.type_of(stack).shape or ())[len(counters) :]
    sizes = [*[1] * len(counters), *shape]
    return b.subview(stack, [*counters, *[0] * len(shape)], sizes, [1] * len(sizes), shape)
