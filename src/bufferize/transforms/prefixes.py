"""Lets an op that assembles tensors take an earlier one's result as one piece.

    %ab = tensor.concat %a, %b                  %ab = tensor.concat %a, %b
    %abc = tensor.concat %a, %b, %c             %abc = tensor.concat %ab, %c

`%ab` can then be computed inside `%abc`, and the pieces are never copied.
"""

from ..program.facts import Create
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Role, Use, Value
from ..sizes.boxes import Slice, tile, whole


class _Prefix:
    """A node of a trie of pieces."""

    def __init__(self) -> None:
        self.result: Value | None = None  # the tensor that is made of exactly these pieces
        self.longer: dict[object, _Prefix] = {}


def share_prefixes(function: Function) -> None:
    tries: dict[Block, _Prefix] = {}
    assemblers = [op for step, op in function.steps if step is Step.OP and op.fact(Create) and _only_assembles(op)]
    if any([_share(op, tries.setdefault(op.block, _Prefix())) for op in assemblers]):  # noqa: C419
        function.number()


def _only_assembles(op: Op) -> bool:
    is_piece = (use.role is Role.INSERT and isinstance(use.part, Slice) for use in op.uses)
    return len(op.uses) > 1 and len(op.results) == 1 and all(is_piece)


def _share(op: Op, node: _Prefix) -> bool:
    result, longest = op.results[0], None
    for count, use in enumerate(op.uses, 1):
        node = node.longer.setdefault((use.value, use.part), _Prefix())
        longest = (count, node.result) if node.result else longest
    if tile([use.part for use in op.uses if isinstance(use.part, Slice)], result.sizes):
        node.result = result
    if longest is None:
        return False
    count, earlier = longest
    piece = Use(op, -1, earlier, Role.INSERT)
    piece.reads, piece.result, piece.part = True, result, whole(earlier.sizes)
    op.uses = [piece, *op.uses[count:]]
    return True
