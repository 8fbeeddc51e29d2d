"""The plan: what placing has decided, as a list of actions. The rewriter and the reports read nothing else of it.

An op works in its operands' own buffers unless the plan says otherwise. Each departure is an action with one cause:

    %new = tensor.insert %v into %t[%i]         Allocate(buffer)     because tensor.extract still needs %t
    %old = tensor.extract %t[%i]                Copy(%t, buffer)     for the same cause
"""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from enum import Enum, auto
from typing import Any, NamedTuple

from .conventions.base import Conventions
from .program.functions import Function
from .program.graph import Op, Program, Slot, Use, Value
from .program.prepared import Prepared
from .program.summary import Summary
from .sizes.boxes import Slice
from .sizes.layout import Layout


class Reason(Enum):
    """Why a buffer is made or a copy is needed."""

    RESULT = "result"
    REMADE = "remade"
    CONFLICT = "conflict"
    SEARCH_LIMIT = "search-limit"
    READ_ONLY = "read-only"
    PARALLEL = "parallel"
    LOOP_STATE = "loop-state"
    LAYOUT = "layout"
    REPEATS = "repeats"
    MEMORY_SPACE = "memory-space"
    RETURNED = "returned"
    OUT_PARAMETER = "out-parameter"
    ENDANGERED = "endangered"
    INSERTED = "inserted"
    INSERTED_INPUT = "inserted-input"
    STORED = "stored"
    REQUESTED = "requested"
    TASK = "task"


class Detail(Enum):
    """Which of a reason's several cases holds. `report/words.py` has a sentence for each."""

    # Whose the read-only or returned buffer is.
    ARGUMENT = auto()
    PART_OF_ARGUMENT = auto()
    CONSTANT = auto()
    PROGRAMS_MEMORY = auto()
    BORROWED_STATE = auto()
    MIXED = auto()
    # What else makes a result a copy.
    TWICE = auto()
    ARENA = auto()
    SHOWN_AS_MEMREF = auto()
    UNRANKED = auto()
    ON_SOME_PATHS = auto()
    # In loops and parallel regions.
    OLDER_THAN_LOOP = auto()
    WORKSPACE = auto()
    OVERLAPPING_PARTS = auto()
    READS_OTHER_PARTS = auto()
    # Why a tensor was not computed where it goes.
    SWITCHED_OFF = auto()
    OTHER_SPACE = auto()
    PLACED_BY_ITS_OP = auto()
    PART = auto()
    OTHER_BLOCK = auto()
    OTHER_BLOCK_ONLY = auto()  # and nothing else is in the way
    SAME_BUFFER = auto()
    TIED = auto()
    CHANGED_LATER = auto()
    NEEDED_LATER = auto()
    STRIDES = auto()
    LATE_OFFSETS = auto()
    ASSERTION = auto()
    DESTINATION_IN_USE = auto()
    LATE_DESTINATION = auto()
    PEAK = auto()
    OTHER_ARM = auto()
    NOT_EXCLUSIVE = auto()
    NOT_EXCLUSIVE_ONLY = auto()


class Cause(NamedTuple):
    """A reason, with what is in the way: `reader` needs `value` through `use`, and `writer` would destroy it.

    Without a `value`, `reader` is just the op that is in the way.
    """

    reason: Reason
    reader: Op | None = None
    value: Value | None = None
    use: Use | None = None
    writer: Op | None = None
    detail: Detail | None = None
    argument: int | None = None  # the one that the buffer is


class Buffer:
    """A buffer that is no tensor's own, with the shape of `like`. It is made for `op`."""

    def __init__(self, op: Op, like: Value, space: Any, cause: Cause) -> None:
        self.op, self.like, self.space, self.cause = op, like, space, cause


Holder = Buffer | Value  # a value stands for its own buffer


class Allocate(NamedTuple):
    """With `keeps_type`, the new memory is given the very type of the buffer that `like` has."""

    buffer: Buffer
    keeps_type: bool = False
    order: tuple[int, ...] | None = None  # of the dimensions in memory, if that is not their own


class View(NamedTuple):
    """The buffer is `part` of `container`, where `inserted` would be copied. With `reshaped`, under another shape."""

    buffer: Buffer
    container: Holder
    part: Slice | None
    inserted: Value
    reshaped: bool


class Copy(NamedTuple):
    """`value` goes from `source` to `part` of `destination`. Without one, to the buffer that the op's model names."""

    op: Op
    value: Value
    source: Holder
    destination: Holder | None
    part: Slice | None
    cause: Cause


class Fill(NamedTuple):
    """As `Copy`, for a tensor whose elements all equal `scalar`."""

    op: Op
    value: Value
    scalar: Any
    destination: Holder | None
    part: Slice | None
    cause: Cause


Action = Allocate | View | Copy | Fill


class Spare(NamedTuple):
    """A second buffer for a loop's state. It starts as `first`, is `present` in a trip, and `freed` in the next."""

    first: Buffer
    present: Buffer
    freed: Value
    choice: Value | None = None  # the next state, if that may be `freed` itself; then the spare stays the spare


class Actions(NamedTuple):
    """Each list is in the order in which its actions must run."""

    before: Mapping[Op, Sequence[Action]]
    inside: Mapping[Op, Sequence[Copy | Fill]]  # where the op's model calls `insert`
    after: Mapping[Op, Sequence[Action]]  # these give some of its results new buffers

    def transfers(self) -> Iterator[Copy | Fill]:
        for actions in (actions for stage in self for actions in stage.values()):
            yield from (action for action in actions if isinstance(action, Copy | Fill))


class Boundary(NamedTuple):
    """One function's side of its calls."""

    calls: Mapping[Op, Summary]  # what each call relies on
    outputs: Mapping[int, Value]  # the out-parameter that stands for a result
    donated: Mapping[int, int]  # the argument that a result always is


class Residence(NamedTuple):
    layout: Layout
    space: Any
    alias_group: object


class FunctionPlan(NamedTuple):
    source: Prepared
    actions: Actions
    buffers: Mapping[Use | Value, Holder]  # for operands that do not get their own, and for results that are made
    residence: Callable[[Value], Residence]
    layouts: Mapping[Slot, Layout]  # for loop state that changes buffers
    spares: Mapping[Op, Sequence[Spare]]  # by the loop, or the branch that enters it
    boundary: Boundary
    adopted: Set[Value]  # tensors that stay tensors
    followers: Set[Value]  # borrowed tensors that are only a name for their memory
    unresolved: Mapping[Use, Cause]  # operands of ops that stay on tensors, which could not be written in place
    discard: Callable[[], None]  # lets go of what placing kept, after which `residence` no longer answers


class Plan:
    def __init__(self, program: Program, conventions: Conventions) -> None:
        self.program, self.conventions = program, conventions
        self.is_closed = conventions.is_closed(program)
        self.functions: dict[Function, FunctionPlan] = {}  # callees come first
        self.summaries: dict[Function, Summary] = {}
        self.strided: set[tuple[Function, int]] = set()  # parameters that take any strides
