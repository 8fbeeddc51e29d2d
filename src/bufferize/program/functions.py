"""Functions, their call graph, and the order in which one body is walked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .facts import Runs
from .graph import Block, Loop, Op, Type, Use

if TYPE_CHECKING:
    from .summary import Summary


class Step:
    OP = 0  # an op whose regions, if any, need no visit
    ENTER = 1
    BLOCK = 2
    END_BLOCK = 3
    LEAVE = 4


class Function:
    """A function-like op, or the module itself for whatever stands outside one."""

    summary: Summary
    attribute_names: tuple[str, str, str]  # of its type, of its arguments' attributes and of its results'
    address_taken = recursive = called_in_loop = False
    public = True
    has_boundary = True  # False where its signature stays on tensors
    has_tensors = has_tasks = frees_tensors = False

    def __init__(self, op: Op, name: str) -> None:
        self.op, self.name = op, name
        self.ordinal = len(op.block.program.functions)  # the same before and after rewriting
        self.blocks = op.regions[0] if op.regions else []
        self.inputs: list[Type] = []
        self.outputs: list[Type] = []
        self.input_marks: list[dict[str, Any]] = []
        self.output_marks: list[dict[str, Any]] = []
        self.calls: list[Op] = []
        self.returns: list[Op] = []
        self.callers: list[Function] = []
        self.steps: list[tuple[int, Any]] = []
        self.step_positions: list[int] = []

    @property
    def internal(self) -> bool:
        """Every caller is known, so the calling convention is ours to choose."""
        return bool(self.blocks) and not self.public and not self.address_taken

    def number(self) -> None:
        """List the steps of a walk, and give positions to ops, blocks and loops in that order."""
        steps = self.steps = []
        positions = self.step_positions = []
        position = 0
        stack = [self._enter(self.op, [self.blocks])]
        open_loops: list[tuple[Loop, Block | None]] = []
        item: Any
        while stack:
            step, item = next(stack[-1], (None, None))
            if step is None:
                stack.pop()
                continue
            position += 1
            if step is Step.OP:
                item.start = item.end = position
                if not item.busy:
                    continue
                if (item.holds_busy_ops or item.slots or (item.opaque and item.regions)) and item.function is None:
                    step = Step.ENTER
                    stack.append(self._enter(item, item.regions))
                    if item.runs in (Runs.REPEATEDLY, Runs.IN_PARALLEL):
                        open_loops.append((Loop(position + 1), None))
                for result in item.results:
                    result.uses = []
                for use in item.uses:
                    _record(use)
            elif step is Step.BLOCK:
                item.start = position
                owner = item.op
                if item.latch:
                    open_loops.append((Loop(position), item.latch))
                if owner is not self.op:
                    item.parallel = owner.start if owner.runs is Runs.IN_PARALLEL else owner.block.parallel
                item.loops = tuple(loop for loop, _ in open_loops)
                for argument in item.arguments:
                    argument.uses = []
            elif step is Step.END_BLOCK:
                item.end = position
                while open_loops and open_loops[-1][1] is item:
                    open_loops.pop()[0].end = position
            elif item is self.op:
                continue
            else:
                item.end = position
                if item.runs in (Runs.REPEATEDLY, Runs.IN_PARALLEL):
                    open_loops.pop()[0].end = position - 1
            steps.append((step, item))
            positions.append(position)

    @staticmethod
    def _enter(op: Op, regions: Any) -> Iterator[tuple[int, Any]]:
        for region in regions:
            for block in region:
                yield Step.BLOCK, block
                for inner in block.ops:
                    yield Step.OP, inner
                yield Step.END_BLOCK, block
        yield Step.LEAVE, op


def _record(use: Use) -> None:
    uses = use.value.uses
    if isinstance(uses, list):
        uses.append(use)


def callees_first(functions: list[Function]) -> list[list[Function]]:
    """The groups of mutually recursive functions, by Kosaraju's two searches. Sets `recursive`."""
    finished: list[Function] = []
    seen: set[Function] = set()
    for root in functions:
        stack = [] if root in seen else [(root, iter(root.callers))]
        seen.add(root)
        while stack:
            caller = next((f for f in stack[-1][1] if f not in seen), None)
            if caller is None:
                finished.append(stack.pop()[0])
            else:
                seen.add(caller)
                stack.append((caller, iter(caller.callers)))
    groups = []
    for root in reversed(finished):
        if root in seen:
            seen.remove(root)
            group = [root]
            for function in group:
                for call in function.calls:
                    if call.callee in seen:
                        seen.remove(call.callee)
                        group.append(call.callee)
            for function in group:
                function.recursive = len(group) > 1 or function in function.callers
            groups.append(group)
    for group in reversed(groups):
        for function in group:
            for call in function.calls:
                if call.callee and (function.called_in_loop or _in_loop(call, function)):
                    call.callee.called_in_loop = True
    return groups


def _in_loop(op: Op, function: Function) -> bool:
    while op.parent and op.parent is not function.op:
        op = op.parent
        if op.runs is Runs.REPEATEDLY:
            return True
    return False
