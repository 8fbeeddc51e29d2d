"""Functions, their call graph, and the order in which one body is walked."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .constants import constants
from .facts import Call, Runs
from .graph import Block, Loop, Op, Type

if TYPE_CHECKING:
    from ..sizes.polynomials import Index


_REPEATING = (Runs.REPEATEDLY, Runs.IN_PARALLEL)


@constants
class Step:
    OP = 0  # an op whose regions, if any, need no visit
    ENTER = 1
    BLOCK = 2
    END_BLOCK = 3
    LEAVE = 4


class Function:
    """A function-like op, or the module itself for whatever stands outside one."""

    attribute_names: tuple[str, str, str]  # of its type, of its arguments' attributes and of its results'
    address_taken = recursive = called_in_loop = False
    public = True
    has_boundary = True  # False where its signature stays on tensors
    has_tensors = has_tasks = has_exposures = has_stack = frees_tensors = False

    def __init__(self, op: Op, name: str) -> None:
        self.op, self.name = op, name
        # The same in every reading of the module, even if an op's model has declared a function meanwhile.
        known = op.types.ordinals
        self.ordinal: int = known.setdefault((op.block.mlir, name), len(known))
        self.blocks = op.regions[0] if op.regions else []
        self.inputs: list[Type] = []
        self.outputs: list[Type] = []
        self.input_marks: list[dict[str, Any]] = []
        self.output_marks: list[dict[str, Any]] = []
        self.result_sizes: dict[int, tuple[Index, ...]] = {}  # of dynamic results, as formulas in the inputs
        self.calls: list[Op] = []
        self.returns: list[Op] = []
        self.callers: list[Function] = []
        self.steps: list[tuple[int, Any]] = []
        self.step_positions: list[int] = []

    @property
    def internal(self) -> bool:
        """Every caller is known, so the calling convention is ours to choose."""
        return bool(self.blocks) and not self.public and not self.address_taken

    def op_at(self, position: int) -> Op:
        """The op that starts or ends there, or else the last one before. The end of a region stands for its op."""
        step, item = self.steps[max(bisect_right(self.step_positions, position) - 1, 0)]
        found: Op = item.op if step in (Step.BLOCK, Step.END_BLOCK) else item
        return found

    def number(self) -> None:
        """List the steps of a walk, and give positions to ops, blocks and loops in that order."""
        self.steps, self.step_positions = [], []
        _Numbering(self).run()


class _Numbering:
    """One walk of a function. Regions may nest too deeply to recurse, so each entered op has a generator on a stack."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.position = 0
        self.open_loops: list[tuple[Loop, Block | None]] = []  # each with its last block, if branches make it

    def run(self) -> None:
        stack = [self._blocks(self.function.blocks)]
        while stack:
            entered = next(stack[-1], None)
            if entered is None:
                stack.pop()
            else:
                stack.append(self._regions(entered))

    def _list(self, step: int, item: Op | Block) -> None:
        self.function.steps.append((step, item))
        self.function.step_positions.append(self.position)

    def _regions(self, op: Op) -> Iterator[Op]:
        repeats = op.runs in _REPEATING
        if repeats:
            self.open_loops.append((Loop(self.position + 1), None))
        for region in op.regions:
            yield from self._blocks(region)
        if repeats:
            self.open_loops.pop()[0].end = self.position
        op.end = self.position = self.position + 1
        self._list(Step.LEAVE, op)

    def _blocks(self, region: list[Block]) -> Iterator[Op]:
        """Number the blocks and their ops, pausing at each op whose regions are to be walked."""
        steps, positions = self.function.steps, self.function.step_positions
        for block in region:
            self._open(block)
            for op in block.ops:
                op.start = op.end = self.position = self.position + 1
                if not op.busy:
                    continue
                for result in op.results:
                    result.uses = []
                for use in op.uses:
                    if isinstance(uses := use.value.uses, list):
                        uses.append(use)
                if (op.regions or op.slots) and _is_entered(op):
                    self._list(Step.ENTER, op)
                    yield op
                else:
                    steps.append((Step.OP, op))
                    positions.append(op.start)
            self._close(block)

    def _open(self, block: Block) -> None:
        block.start = self.position = self.position + 1
        if block.latch:
            self.open_loops.append((Loop(block.start), block.latch))
        owner = block.op
        if owner and owner is not self.function.op:
            block.parallel = owner.start if owner.runs is Runs.IN_PARALLEL else owner.block.parallel
        block.loops = tuple([loop for loop, _ in self.open_loops]) if self.open_loops else ()
        for argument in block.arguments:
            argument.uses = []
        self._list(Step.BLOCK, block)

    def _close(self, block: Block) -> None:
        block.end = self.position = self.position + 1
        while self.open_loops and self.open_loops[-1][1] is block:
            self.open_loops.pop()[0].end = block.end
        self._list(Step.END_BLOCK, block)


def _is_entered(op: Op) -> bool:
    """Whether the walk goes into the op's regions. A nested function has a walk of its own."""
    return bool(op.holds_busy_ops or op.slots or (op.opaque and op.regions)) and op.function is None


def ops_of(function: Function) -> list[Op]:
    """All of them, busy or not, each before those of its regions."""
    found: list[Op] = []
    stack = [iter([op for block in function.blocks for op in block.ops])]
    while stack:
        for op in stack[-1]:
            found.append(op)
            if op.regions and op.function is None:
                stack.append(iter([inner for region in op.regions for block in region for inner in block.ops]))
                break
        else:
            stack.pop()
    return found


def signature_of(call: Op) -> tuple[list[Type], list[Type]]:
    return [value.type for value in call.operands[call.fact(Call).first :]], [value.type for value in call.results]


def callees_first(functions: list[Function]) -> list[list[Function]]:
    """The groups of mutually recursive functions, by Kosaraju's two searches. Sets `recursive` and `called_in_loop`."""
    ungrouped = set(order := _callers_first(functions))
    groups = [_take_group(root, ungrouped) for root in reversed(order) if root in ungrouped]
    for group in reversed(groups):
        for function in group:
            function.recursive = len(group) > 1 or function in function.callers
            for call in function.calls:
                if call.callee and (function.called_in_loop or _in_loop(call, function)):
                    call.callee.called_in_loop = True
    return groups


def _callers_first(functions: list[Function]) -> list[Function]:
    """The order in which a depth-first search along the callers finishes with each function."""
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
    return finished


def _take_group(root: Function, ungrouped: set[Function]) -> list[Function]:
    """Remove from `ungrouped` the root and all that its calls reach there, which are those that can call it back."""
    ungrouped.remove(root)
    group = [root]
    for function in group:
        for call in function.calls:
            if call.callee in ungrouped:
                ungrouped.remove(call.callee)
                group.append(call.callee)
    return group


def _in_loop(op: Op, function: Function) -> bool:
    while op.parent and op.parent is not function.op:
        op = op.parent
        if op.runs is Runs.REPEATEDLY:
            return True
    return False
