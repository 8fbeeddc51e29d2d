"""Puts small temporaries on the stack.

    scf.for ... {                       %t = memref.alloca
      %t = memref.alloc                 scf.for ... { ... }
    }
    scf.forall ... {                    scf.forall ... {
      %u = memref.alloc                   memref.alloca_scope { %u = memref.alloca ... }
    }                                   }

Each is made once, where its function or its parallel instance starts, so no loop makes the stack grow. One of dynamic
size is a view of as many bytes as it can need.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..cost.limits import input_limits
from ..ir.builder import Builder
from ..options import Options
from ..program.facts import Allocate, Counts, Runs
from ..program.formulas import Formulas, ceiling
from ..program.functions import Function
from ..program.graph import Block, Op, Value
from ..witness import Witness
from .members import alignment_of
from .roots import Root, with_followers

MAX_DEPTH = 256 * 1024  # bytes of a function and the callees under it, unless one buffer may be larger
MAX_FOLLOWERS = 64  # a buffer that may become more memrefs than this stays where it is
MAX_ALIGNMENT = 4096


class OnStack(NamedTuple):
    allocation: Op
    scope: Block  # a function's entry block, or the body of a parallel op
    bytes: int
    alignment: int


class Stack:
    """It is given callees first."""

    def __init__(self, options: Options) -> None:
        self.options, self.limit = options, options.stack_limit
        self.buffers: dict[Function, list[OnStack]] = {}
        self._depths: dict[Function, int] = {}
        self._call_unknown: set[Function] = set()  # a call through a function value may come back to them

    def place(self, function: Function, roots: Iterable[Root]) -> None:
        """The roots that go on the stack no longer own memory, so nothing pools or frees them."""
        if not self.limit:
            return
        depth = max((self._depths.get(call.callee, 0) for call in function.calls if call.callee), default=0)
        placed = self.buffers[function] = []
        if not (self._may_recur(function) or function.has_tasks) and function.has_stack:
            for root, buffer in self._candidates(function, roots):
                if depth + buffer.bytes <= max(MAX_DEPTH, self.limit):
                    depth += buffer.bytes + -buffer.bytes % buffer.alignment
                    root.allocated = False
                    placed.append(buffer)
        self._depths[function] = depth

    def _may_recur(self, function: Function) -> bool:
        if any(call.callee is None or call.callee in self._call_unknown for call in function.calls):
            self._call_unknown.add(function)
        return function.recursive or function in self._call_unknown

    def _candidates(self, function: Function, roots: Iterable[Root]) -> Iterator[tuple[Root, OnStack]]:
        formulas, limits = Formulas(function), input_limits(function, self.options.max_dim)
        for root in roots:
            if root.allocated and root.value and (op := root.value.op) and _is_plain_allocation(op, root.value):
                formula = formulas.bytes(root.value, op.start)
                size = None if formula is None else ceiling(formula, limits)
                scope = _scope(op, function) if size is not None and 0 <= size <= self.limit else None
                if scope and _is_short_lived(root) and (alignment := alignment_of(op)) <= MAX_ALIGNMENT:
                    yield root, OnStack(op, scope, size or 0, alignment)


def _is_plain_allocation(op: Op, value: Value) -> bool:
    """Memory of another space, or with another layout, is not the stack's to give."""
    is_fresh = op.fact(Allocate) and all(operand.type.is_index for operand in op.operands)
    return bool(is_fresh) and value.type.space is None and value.type.layout is None and value.type.is_strided


def _scope(op: Op, function: Function) -> Block | None:
    """None inside a region that may run at any time, or that cannot hold a scope."""
    while (parent := op.parent) and parent is not function.op:
        if parent.runs not in (Runs.ONCE, Runs.REPEATEDLY):
            is_loop = parent.runs is Runs.IN_PARALLEL and parent.fact(Counts) and len(op.block.region) == 1
            return op.block if is_loop and _hands_on_nothing(op.block.ops[-1]) else None
        op = parent
    return function.blocks[0]


def _hands_on_nothing(terminator: Op) -> bool:
    return not terminator.operands and not any(block.ops for region in terminator.regions for block in region)


def _is_short_lived(root: Root) -> bool:
    followers = list(islice(with_followers([root]), MAX_FOLLOWERS + 1))
    return len(followers) <= MAX_FOLLOWERS and not any(
        _outlives_trip(other) or other.position < root.position for other in followers
    )


def _outlives_trip(root: Root) -> bool:
    is_carried = root.value is not None and root.value.slot is not None and root.value.slot.carried
    return root.returned or root.unmanaged or root.freed or is_carried


def emit_stack(stack: Stack, b: Builder, witness: Witness | None) -> list[tuple[Op, Any]]:
    """Gives each allocation, with the memref to use instead."""
    replacements = []
    for op, scope, size, alignment in (buffer for buffers in stack.buffers.values() for buffer in reversed(buffers)):
        type = op.results[0].type
        b.at_start(scope.mlir)
        b.location = op.mlir.location
        reserved = type.mlir if type.is_static else b.types.memref((size,), b.types.i8, None, None)
        memref = b.value("memref.alloca", [], reserved, alignment=b.types.integer(alignment), **b.segments(0, 0))
        b.before(op.mlir)
        if not type.is_static:
            memref = b.value("memref.view", [memref, b.number(0), *op.mlir.operands], type.mlir)
        elif witness:
            memref = witness.reborn(b, memref)
        replacements.append((op, memref))
    return replacements


def parallel_bodies(stack: Stack) -> list[Any]:
    scopes = {buffer.scope: function for function, buffers in stack.buffers.items() for buffer in buffers}
    return [scope.mlir for scope, function in scopes.items() if scope is not function.blocks[0]]


def release_after_each_instance(bodies: Iterable[Any], b: Builder) -> None:
    """Put all of each body in a scope. Instances that are run one after another would otherwise pile up."""
    for body in bodies:
        *ops, terminator = (view.operation for view in body.operations)
        b.before(terminator)
        b.at_end(b.new_block(b.create("memref.alloca_scope", regions=1).regions[0]))
        end = b.create("memref.alloca_scope.return")
        for op in ops:
            op.move_before(end)
