"""Puts the blocks of a region in an order where each loop is one stretch and definitions precede uses."""

from collections.abc import Callable, Sequence

from .graph import Block


def order_blocks(region: list[Block]) -> None:
    """Sort `region`, and set each block's `rank`, `predecessors` and `latch`. Unreachable blocks go last."""
    predecessors: dict[Block, list[Block]] = {block: [] for block in region}
    for block in region:
        for successor in block.successors:
            predecessors[successor].append(block)
    for block in region:
        block.predecessors = predecessors[block]
    _sort(region, lambda block: block.successors[::-1])
    if any(successor.rank <= block.rank for block in region for successor in block.successors):
        # The successor that is visited first is placed last, so exits come first.
        header, depth = _nest_loops(region)

        def exits_first(block: Block) -> list[Block]:
            def stays(successor: Block) -> int:
                entered = header[successor] is successor and successor.rank > block.rank
                return depth[successor] - entered

            return sorted(block.successors, key=stays, reverse=True)[::-1]

        _sort(region, exits_first)
        _find_latches(region)


def _sort(region: list[Block], successors: Callable[[Block], Sequence[Block]]) -> None:
    """Reverse post-order, from the entry and then from each block that it does not reach."""
    seen: set[Block] = set()
    trees: list[list[Block]] = []
    for root in [region[0], *(block for block in region if not block.predecessors), *region]:
        if root in seen:
            continue
        seen.add(root)
        trees.append([])
        stack = [(root, iter(successors(root)))]
        while stack:
            following = next((block for block in stack[-1][1] if block not in seen), None)
            if following is None:
                trees[-1].append(stack.pop()[0])
            else:
                seen.add(following)
                stack.append((following, iter(successors(following))))
    region[:] = [block for tree in trees for block in reversed(tree)]
    for rank, block in enumerate(region):
        block.rank = rank


def _nest_loops(region: list[Block]) -> tuple[dict[Block, Block | None], dict[Block, int]]:
    """Each block's innermost loop header and loop depth, by collapsing loops from the inside out."""
    collapsed: dict[Block, Block] = {}
    enclosing: dict[Block, Block] = {}
    headers: set[Block] = set()

    def outermost(block: Block) -> Block:
        while block in collapsed:
            collapsed[block] = block = collapsed.get(collapsed[block], collapsed[block])
        return block

    for header in reversed(region):
        pending = [block for block in header.predecessors if block.rank >= header.rank]
        if pending:
            headers.add(header)
        while pending:
            block = outermost(pending.pop())
            if block.rank > header.rank:
                collapsed[block] = enclosing[block] = header
                pending.extend(block.predecessors)
    depth: dict[Block, int] = {}
    for block in region:
        depth[block] = (depth[enclosing[block]] if block in enclosing else 0) + (block in headers)
    return {block: block if block in headers else enclosing.get(block) for block in region}, depth


def _find_latches(region: list[Block]) -> None:
    """Loops that overlap are stretched until they nest, so that one stretch covers every way back."""
    later: list[tuple[int, int]] = []
    for header in reversed(region):
        last = max((block.rank for block in header.predecessors), default=-1)
        if last >= header.rank:
            while later and later[-1][0] <= last:
                last = max(last, later.pop()[1])
            later.append((header.rank, last))
            header.latch = region[last]
