"""What an op can say about itself. Operands, results and regions are named by their position."""

from collections.abc import Sequence
from enum import Enum, IntEnum
from typing import Any, NamedTuple

from ..sizes.boxes import Slice as Slice
from ..sizes.layout import Layout, Shape, fits_identity, is_contiguous
from ..sizes.parts import Bytes as Bytes
from ..sizes.parts import Reshape as Reshape
from ..sizes.parts import Somewhere as Somewhere
from ..sizes.polynomials import Index


class Read(NamedTuple):
    """The op reads the operand's elements. On a memref, it says that the op writes none."""

    operand: int
    within: Slice | None = None  # no element outside it is read


class Inspect(NamedTuple):
    """The op looks at the operand's shape alone. With `buffer=False` its rewrite does not need the buffer."""

    operand: int
    buffer: bool = True


class Contiguous(NamedTuple):
    """The op finds elements by their row-major position, so the operand's buffer may have no gaps.

    Nor may that of any result that it `Create`s. With `identity`, they have no offset either.
    """

    operand: int | None = None
    identity: bool = False

    def admits(self, layout: Layout, shape: Shape | None) -> bool:
        return fits_identity(layout, shape) if self.identity else is_contiguous(layout, shape or ())


def contiguity(facts: Sequence[object], operand: int | None = None) -> Contiguous | None:
    """The most that the facts ask of an operand's buffer, or else of a created result's."""
    asked = [fact for fact in facts if type(fact) is Contiguous and operand in (None, fact.operand)]
    return max(asked, key=lambda fact: fact.identity, default=None)


class Update(NamedTuple):
    """The op writes some of the operand and keeps the rest. `result`, if any, is that same buffer.

    `reads=False` promises that old elements are only kept, never looked at. `part` promises that exactly
    this slice is replaced. `pinned` says that the write matters even if nothing uses the result.
    """

    operand: int
    result: int | None = None
    reads: bool = True
    part: Slice | None = None
    pinned: bool = False
    within: Slice | None = None  # no element outside it is written


class Overwrite(NamedTuple):
    """The op writes every element of the operand and reads none. `result`, if any, is that same buffer."""

    operand: int
    result: int | None = None
    pinned: bool = False


class Elementwise(NamedTuple):
    """The op reads each element of these operands once, just before it writes the same element of `result`."""

    operands: Sequence[int]
    result: int


class Loops(NamedTuple):
    """The op is a nest of loops round a scalar body, with one entry in `parallel` for each loop.

    A loop is parallel only if its trips are independent and every output indexes it plainly.
    `sees_indices` says that the body asks where it is, as `linalg.index` does.
    """

    parallel: tuple[bool, ...]
    sees_indices: bool = False


class Trip(NamedTuple):
    """In the body of an op with `Loops`, the result says which trip of this loop is running."""

    loop: int


class Affine(NamedTuple):
    """An index that is `constant` plus a multiple of each of some loops, given as (loop, coefficient) pairs."""

    terms: tuple[tuple[int, int], ...]
    constant: int


Axes = tuple[int | Affine | None, ...]


def follows_plainly(axes: Axes, loop: int) -> bool:
    """Whether the loop is at most one whole axis, and part of no sum."""
    sums = (axis for axis in axes if isinstance(axis, Affine))
    return axes.count(loop) <= 1 and not any(term[0] == loop for axis in sums for term in axis.terms)


class Indexes(NamedTuple):
    """Which element of the operand each trip of the `Loops` touches.

    For each dimension, `axes` has the number of the loop that it follows, an `Affine` sum, or None for anything else.
    A result that the op `Create`s is indexed by the identity.
    """

    operand: int
    axes: tuple[int | Affine | None, ...]


class Passes(NamedTuple):
    """Each element written to the result is one of the operand, unchanged: a transpose, a broadcast or a copy."""

    operand: int
    result: int


class View(NamedTuple):
    """The result is the operand's buffer, or with `part` some of it. Nothing is read or written."""

    operand: int
    result: int
    part: Slice | Reshape | Somewhere | None = None


class Choose(NamedTuple):
    """The result is the whole of one of these operands, picked at run time."""

    operands: Sequence[int]
    result: int


class Create(NamedTuple):
    """The result needs a buffer, which `Builder.result` provides. `sizes` is required for a dynamic shape.

    `space` is a memory space as MLIR prints it.
    """

    result: int
    sizes: tuple[Index, ...] | None = None
    space: str | None = None


class Undefined(NamedTuple):
    """The result's elements have no defined values."""

    result: int


class Uniform(NamedTuple):
    """Every element of the result equals `scalar`: a value of the program, or an MLIR attribute."""

    result: int
    scalar: Any


class Elements(NamedTuple):
    """The result is a constant with the elements of this attribute, which the bindings can read."""

    result: int
    elements: Any


class Insert(NamedTuple):
    """The operand is copied unchanged into the result, or into `part` of it. See `Builder.insert`."""

    operand: int
    result: int
    part: Slice | None = None


class Publish(NamedTuple):
    """An instance of a parallel region copies `operand` into `part` of the shared tensor `destination`."""

    operand: int
    destination: int
    part: Slice


class Borrow(NamedTuple):
    """The result lives in memory that the function does not own.

    `memory` is None if nothing can change it, else the memref value or the name of the global that holds it.
    `exclusive` promises that other code does not touch it.
    """

    result: int
    writable: bool = False
    memory: Any = None
    exclusive: bool = False
    space: str | None = None


class Expose(NamedTuple):
    """The operand's buffer is handed to code that may read it at any later time, and perhaps write it."""

    operand: int
    writes: bool


class Store(NamedTuple):
    """The operand is copied into `memory`: a memref value, or the name of a global."""

    operand: int
    memory: Any
    exclusive: bool = False


class Allocate(NamedTuple):
    """The memref result is new memory: on the heap, where it must be freed, or not.

    With `manual`, freeing it is left to the program.
    """

    result: int
    heap: bool = True
    manual: bool = False


class Free(NamedTuple):
    """The op frees the memref operand."""

    operand: int


class Operands(NamedTuple):
    """The op's operands from `first` on."""

    first: int = 0


class Yields(NamedTuple):
    """The operands, from `first` on, of every terminator that leaves the region."""

    region: int = 0
    first: int = 0


class Arguments(NamedTuple):
    """The region's arguments from `first` on."""

    region: int = 0
    first: int = 0


class Results:
    """The op's results."""


class Flow(NamedTuple):
    """The n-th value of any source becomes the n-th value of any target."""

    sources: Sequence[Operands | Yields]
    targets: Sequence[Arguments | Results]


class Runs(Enum):
    """How an op's regions run. An op that does not say is taken to run them in parallel."""

    ONCE = "at most one of the regions runs, once"
    REPEATEDLY = "the regions run one after another, any number of times"
    IN_PARALLEL = "many instances run at once"
    SEALED = "once, and no op may be added to the region"


class Branch(NamedTuple):
    """The operands from `first` on become the arguments of this successor."""

    successor: int
    first: int


class Call(NamedTuple):
    """The operands from `first` on go to the function `callee`, or with None to one chosen at run time."""

    callee: str | None
    first: int = 0


class Return:
    """The operands become the results of the enclosing function."""


class Computes(NamedTuple):
    """The index result has this value."""

    result: int
    value: Index


class Bounded(NamedTuple):
    """The index result is at least each of `least`, at most each of `most`, and one of `among` if that has any."""

    result: int
    least: tuple[Index, ...] = ()
    most: tuple[Index, ...] = ()
    among: tuple[Index, ...] = ()


class Divides(NamedTuple):
    """The index result is the quotient, or the remainder, of a division that rounds towards 0.

    The dividend is not negative. The divisor may be anything but 0.
    """

    result: int
    dividend: Index
    divisor: Index
    is_signed: bool
    is_remainder: bool


class Equals:
    """The op's result says whether its two operands are equal."""


class Wraps:
    """The op's result is a tensor of rank 0 that holds its first operand."""


class Unwraps:
    """The op's result is the element of its first operand, a tensor of rank 0. It does nothing else."""


class Asserts:
    """The program stops here unless the op's first operand is true."""


class Counts(NamedTuple):
    """This argument of the first region goes from `start` to below `stop`, in steps of the positive `step`.

    No two instances of a parallel region agree on all such arguments.
    """

    argument: int
    start: Index
    stop: Index
    step: Index = 1


class Starts(NamedTuple):
    """The op's work goes on after it: its regions, and what it does to its memrefs. `Awaits` ends it.

    `handles` are the values, or names, by which it can be awaited.
    """

    handles: Sequence[Any] = ()


class Awaits(NamedTuple):
    """The work that was started under this handle has ended, once the op or its own work has."""

    handle: Any
    one: bool = False  # it ends only one piece of that work, so each start needs a wait of its own
    inside: bool = False  # it ends only the work that its regions start


class Enrols(NamedTuple):
    """Awaiting `group` from now on also awaits `handle`."""

    handle: Any
    group: Any


class ReleasesStack:
    """Stack memory that the op's regions allocate is gone when the op ends."""


class Motion(IntEnum):
    """How freely an op may be reordered. A modelled op with results and no memref is `FREE` unless it says."""

    FREE = 0
    GUARD = 1  # has an effect, but not on buffers: later ops stay after it
    BARRIER = 2  # may write or free memory: no op moves across it


Fact = (
    Read | Inspect | Update | Overwrite | Elementwise | View | Choose | Create | Undefined | Uniform | Insert
    | Publish | Borrow | Expose | Store | Allocate | Free | Flow | Runs | Branch | Call | Return | Computes | Motion
    | Contiguous | Bounded | Counts | Starts | Awaits | Enrols | ReleasesStack | Loops | Indexes | Passes
    | Elements | Divides | Equals | Wraps | Unwraps | Asserts | Trip
)  # fmt: skip


class Effects(tuple[Fact, ...]):
    """All the facts about one op."""

    __slots__ = ()

    def __new__(cls, *facts: Fact) -> "Effects":
        return tuple.__new__(cls, facts)
