"""The plan: every departure from "each op works in its operands' buffers", with its reason."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

from ..program.facts import Slice
from ..program.functions import Function
from ..program.graph import Block, Op, Program, Slot, Use, Value
from ..program.summary import Summary
from ..sizes.layout import Layout
from .conflicts import Conflict
from .conventions import Conventions
from .storage import Region, Storage


class Reason(Enum):
    """Why a buffer is made or a copy is needed."""

    RESULT = "result"
    REMADE = "remade"
    CONFLICT = "conflict"
    READ_ONLY = "read-only"
    PARALLEL = "parallel"
    LOOP_STATE = "loop-state"
    LAYOUT = "layout"
    MEMORY_SPACE = "memory-space"
    RETURNED = "returned"
    OUT_PARAMETER = "out-parameter"
    ENDANGERED = "endangered"
    INSERTED = "inserted"
    INSERTED_INPUT = "inserted-input"
    STORED = "stored"
    REQUESTED = "requested"
    TASK = "task"


class Contents(Enum):
    NOTHING = "nothing"
    COPY = "copy"
    FILL = "fill"
    INHERITED = "what its container holds"


class Placement(NamedTuple):
    """A buffer that is no allocation of its own, but the `part` of `container` that `inserted` would be copied to."""

    container: Allocation | Value
    part: Slice | None
    inserted: Value


class Allocation:
    """A new buffer with the shape of `like`, made for `op`."""

    storage: Storage
    contents = Contents.NOTHING
    conflict: Conflict | None = None
    placement: Placement | None = None
    reshaped = False  # it ends up in its placement under another shape
    result: Value | None = None  # what `op` computes in it

    def __init__(self, op: Op, like: Value, space: Any, reason: Reason) -> None:
        self.op, self.like, self.space, self.reason = op, like, space, reason
        self.first = op  # an earlier op, once that op's result has been placed inside it


class Spare(NamedTuple):
    """A second buffer for a loop's state: `allocation` takes it, and `freed` is the next trip's spare."""

    allocation: Allocation
    freed: Value
    choice: Value | None = None  # the next state, if that may be `freed` itself; then the spare stays the spare


class Copy(NamedTuple):
    op: Op
    value: Value
    reason: Reason
    conflict: Conflict | None = None


class Spot:
    """Where one tensor lives."""

    __slots__ = ("defined", "layout", "origin", "region", "settled")

    def __init__(self, region: Region, layout: Layout, defined: bool, origin: Value) -> None:
        self.region, self.layout, self.defined = region, layout, defined
        self.origin = origin  # the earliest tensor that names this same buffer
        self.settled = False  # another decision rests on this place


class FunctionPlan:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.storages: list[Storage] = []
        self.spots: dict[Value, Spot] = {}
        self.substitutes: dict[Use, Allocation | Value] = {}  # operands that get another buffer than their own
        self.created: dict[Value, Allocation] = {}
        self.reused: dict[Value, Value] = {}  # results without a destination that are written over an input
        self.unreachable: set[Value] = set()  # block arguments
        self.adopted: set[Value] = set()  # tensors that stay tensors
        self.detached: dict[Value, Allocation] = {}  # values that are copied as soon as they are defined
        self.transfers: dict[Use, Reason] = {}  # inserts, stores and returns that do copy
        self.fenced: dict[Use, Conflict | None] = {}  # ops that stay on tensors and could not write in place
        self.summaries: dict[Op, Summary] = {}  # what each call relies on
        self.uniform: dict[Value, Any] = {}
        self.remade: set[Use] = set()
        self.dropped: set[Op] = set()
        self.reordered: dict[Block, list[Op]] = {}  # with the order that each had
        self.layouts: dict[Slot, Layout] = {}  # for loop state that changes buffers
        self.spares: dict[Op, list[Spare]] = {}  # by the loop, or the branch that enters it
        self.early: set[Use] = set()  # publishes that go before the others of their terminator
        self.task_copies: dict[Op, list[Value]] = {}
        self.followers: set[Value] = set()  # borrowed tensors that are only a name for their memory
        self.snapshots: set[Slot] = set()
        self.outputs: dict[int, Value] = {}  # the out-parameter that stands for a result
        self.donated: dict[int, int] = {}  # result to argument
        self.strided_calls: list[tuple[Function, int]] = []  # parameters that are given a strided buffer
        self.passed_on: list[tuple[int, Function, int]] = []  # own parameters that a callee gets as they come

    def copies(self) -> Iterator[Copy]:
        for allocation in [*self.substitutes.values(), *self.detached.values()]:
            if isinstance(allocation, Allocation) and allocation.contents is Contents.COPY:
                yield Copy(allocation.op, allocation.like, allocation.reason, allocation.conflict)
        yield from (Copy(task, value, Reason.TASK) for task, values in self.task_copies.items() for value in values)
        for use, reason in self.transfers.items():
            if use not in self.remade:
                yield Copy(use.op, use.value, reason)


class Plan:
    def __init__(self, program: Program, conventions: Conventions) -> None:
        self.program, self.conventions = program, conventions
        self.functions: dict[Function, FunctionPlan] = {}  # callees come first
        self.strided: set[tuple[Function, int]] = set()  # parameters that take any strides

    def discard(self) -> None:
        for own in self.functions.values():
            for storage in own.storages:
                storage.whole.children.clear()
                storage.__dict__.clear()
            own.__dict__.clear()
        self.program.discard()
