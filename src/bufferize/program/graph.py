"""A module as plain data. Fields named `mlir` are handles that only `ir/`, the models and the rewriters open.

The classes that every stage reads for every op have slots. Python is slow to find a field whose default is on a class.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, cast

from ..sizes.instances import Counter, Instances
from ..sizes.layout import Layout, Shape
from ..sizes.polynomials import Bounds, Extent, Index, Sum
from .body_numbers import BodyNumbers
from .facts import Axes, Bounded, Computes, Counts, Effects, Motion, Operands, Reshape, Runs, Slice, Somewhere, Yields
from .location import Location

if TYPE_CHECKING:
    from .functions import Function

DYNAMIC = -(2**63)  # how MLIR marks an entry that an operand gives
NO_FACTS = Effects()
_UNBOUNDED = Bounds()


class Kind:
    """Bits. These, `Role` and `Step` are plain ints, because looking up an enum's members is slow in hot loops."""

    NUMBER, TENSOR, MEMREF, OTHER = 0, 1, 2, 4
    SHAPED = TENSOR | MEMREF


@dataclass(slots=True, eq=False, repr=False)
class Type:
    """What the engine needs to know of an MLIR type. There is one for each type."""

    mlir: Any
    kind: int = Kind.OTHER
    element: Any = None
    element_bytes: int | None = None
    shape: Shape | None = None  # None when unranked
    layout: Layout = None
    space: str | None = None
    encoding: str | None = None
    is_tensor: bool = False
    is_memref: bool = False
    is_index: bool = False
    is_number: bool = False
    is_static: bool = False
    mentions_tensors: bool = False
    is_strided: bool = True
    bytes: int | None = None
    _text: str = ""

    @property
    def text(self) -> str:
        self._text = self._text or str(self.mlir)
        return self._text


class Model(Protocol):
    """What the stages need of an op's model. Users subclass `BufferizableOp`."""

    @property
    def keeps_its_form(self) -> bool: ...

    def describe(self, op: Op) -> Effects: ...

    def rewrite(self, op: Op, b: Any) -> Sequence[Any]: ...

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | Bounded | None: ...

    def without_outputs(self, op: Op, outputs: Set[int], b: Any) -> dict[str, Any] | None: ...

    def converts(self, op: Op) -> bool: ...

    def left_by_mlir(self, op: Op) -> bool: ...


@dataclass(slots=True, eq=False, repr=False)
class Value:
    """An op's result or a block's argument."""

    mlir: Any
    type: Type
    op: Op | None
    block: Block
    number: int
    uses: Sequence[Use] = ()  # in program order
    slot: Slot | None = None
    computed: Index | None = None
    bounds: Bounds = _UNBOUNDED
    known_sizes: tuple[Index, ...] | None = None

    @property
    def position(self) -> int:
        return self.op.end if self.op else self.block.start

    @property
    def index(self) -> Index:
        """This index value as a sum that offsets and sizes can be made of."""
        if self.computed is None:
            self.computed = Sum({self: 1}, origin=self)
        return self.computed

    @property
    def sizes(self) -> tuple[Index, ...]:
        if self.known_sizes is None and self.type.is_static:
            self.known_sizes = cast("tuple[int, ...]", self.type.shape)
        if self.known_sizes is None:
            shape = enumerate(self.type.shape or ())
            self.known_sizes = tuple(Sum({Extent(self, axis): 1}) if size is None else size for axis, size in shape)
        return self.known_sizes

    @property
    def location(self) -> Location:
        return self.block.program.locate(self.mlir.location)


class Role:
    """What an op does with an operand. From `WRITE` on, it may depend on the layout or the place of the buffer."""

    READ = 0
    INSERT = 1
    INSPECT = 2
    WRITE = 3
    VIEW = 4
    CHOOSE = 5
    FLOW = 6
    CALL = 7
    RETURN = 8
    EXPOSE = 9
    DESTINATION = 10  # the shared tensor of a `Publish`
    FENCE = 11  # an operand of an op that stays on tensors
    FREE = 12


@dataclass(slots=True, eq=False, repr=False)
class Use:
    """One operand of one op, with what the op does to it."""

    op: Op
    number: int
    value: Value
    role: int
    reads: bool = False  # the op itself looks at the elements
    keeps: bool = False  # the elements, less any replaced part, live on in `result`
    writes: bool = False
    pinned: bool = False
    escapes: bool = False  # the buffer outlives the op as a memref
    result: Value | None = None
    part: Slice | Reshape | Somewhere | None = None
    within: Slice | None = None  # a bound on the elements that the op itself touches
    indexing: Axes | None = None  # which element each trip of the op's `Loops` touches
    aligned: Sequence[Value] = ()  # results that are written element by element as this is read
    slot: Slot | None = None
    successor: Block | None = None
    edge: int | None = None  # which of the op's successors that is
    needs_buffer: bool = True


class Slot:
    """Where control flow meets: any of the sources becomes the targets."""

    carried = False  # some source arrives round a back edge
    shared = False  # instances of a parallel region fill it together

    def __init__(self, targets: list[Value]) -> None:
        self.targets = targets  # block arguments come before results
        self.sources: list[Use] = []


@dataclass(slots=True, eq=False, repr=False)
class Op:
    """An op as models see it: `name`, `operands`, `results`, `regions`, `attributes` and the helpers below."""

    mlir: Any
    name: str
    block: Block
    operands: list[Value] = field(default_factory=list)
    results: list[Value] = field(default_factory=list)
    regions: Sequence[list[Block]] = ()
    successors: Sequence[Block] = ()
    captures: Sequence[Value] = ()  # values of its own block that its regions use
    uses: Sequence[Use] = ()
    slots: Sequence[Slot] = ()
    facts: Effects = NO_FACTS
    fact: Callable[[type[Any]], Any] = dict[Any, Any]().get  # the first fact of a kind, or None
    model: Model | None = None
    function: Function | None = None  # the function that it defines
    callee: Function | None = None
    site: Any = None  # MLIR's location, kept for after the op is erased
    record: Any = None  # what it tells the verifier, if it is a marker
    runs: Runs = Runs.IN_PARALLEL
    motion: Motion = Motion.FREE  # takes in the ops of its regions
    clobbers: bool = False  # it may itself write or free memory that is not a tensor's
    busy: bool = False  # the analysis has to visit it
    holds_busy_ops: bool = False
    is_quiet: bool = False  # its regions are known to hold only scalar code, and were not read
    has_tensors: bool = False
    takes_address: bool = False
    opaque: bool = False  # it stays on tensors
    yields: bool = False  # its parent's `Flow` accounts for its operands
    start: int = 0
    end: int = 0

    @property
    def attributes(self) -> Any:
        return self.mlir.attributes

    @property
    def types(self) -> Any:
        """The module's table of types and attributes, which the builder also has."""
        return self.block.program.types

    @property
    def parent(self) -> Op | None:
        return self.block.op

    @property
    def body(self) -> Block:
        return self.block.program.read_body(self.mlir) if self.is_quiet else self.regions[0][0]

    @property
    def location(self) -> Location:
        return self.block.program.locate(self.mlir.location if self.site is None else self.site)

    def integers(self, name: str) -> tuple[int, ...]:
        """An array attribute, which is empty if absent."""
        return tuple(self.types.integers(self.attributes[name])) if name in self.attributes else ()

    def symbol(self, name: str) -> str:
        return str(self.types.symbol(self.attributes[name]))

    @property
    def instances(self) -> Instances:
        """What tells apart the instances of its parallel region."""
        counts = [fact for fact in self.facts if isinstance(fact, Counts)]
        counters = [Counter(self.body.arguments[fact.argument], fact.step) for fact in counts]
        if not counters:
            return Instances(counters, self.start)
        numbers = BodyNumbers(self.body, self.start)
        return Instances(counters, self.start, numbers.invariants.__contains__, numbers.divisions, numbers.call_of)

    def senders(self, source: Operands | Yields) -> list[tuple[Op, int]]:
        """The ops that a flow's source stands for, each with its first operand."""
        if isinstance(source, Operands):
            return [(self, source.first)]
        return [(block.ops[-1], source.first) for block in self.regions[source.region] if not block.successors]

    def mixed(self, name: str, first: int) -> tuple[tuple[Index, ...], int]:
        """An array whose dynamic entries are the operands from `first` on, and the number of the next operand."""
        entries = self.integers(name)
        if DYNAMIC not in entries:
            return entries, first
        given = iter(self.operands[first:])
        return tuple(next(given).index if e == DYNAMIC else e for e in entries), first + entries.count(DYNAMIC)


class Loop:
    """A stretch of positions that may run again: a repeated region, or blocks under a back edge."""

    def __init__(self, start: int = 0) -> None:
        self.start = self.end = start


class Block:
    successors: Sequence[Block] = ()
    predecessors: Sequence[Block] = ()
    loops: tuple[Loop, ...] = ()  # outermost first
    parallel = -1  # where the innermost enclosing parallel region starts
    latch: Block | None = None  # for a loop's header, the last block of the loop
    start = end = rank = 0

    def __init__(self, mlir: Any, op: Op | None, region: list[Block], program: Program) -> None:
        self.mlir, self.op, self.region, self.program = mlir, op, region, program
        self.depth: int = op.block.depth + 1 if op else 0
        self.number = len(region)  # in the text; `rank` is in the order of the walk
        self.arguments: list[Value] = []
        self.ops: list[Op] = []


class Program:
    root: Op

    def __init__(self, types: Any, read_body: Callable[[Any], Block]) -> None:
        self.types, self.read_body = types, read_body  # the `ir.types.Types` of its module
        self.ops: list[Op] = []  # in textual order, each before those of its regions
        self.functions: list[Function] = []
        self.function_values: list[Value] = []  # values whose type is a signature with tensors

    def locate(self, location: Any) -> Location:
        found: Location = self.types.locate(location)
        return found

    def discard(self) -> None:
        """Break the cycles, so that the next stage can have the memory without a run of the collector."""
        for op in self.ops:
            _unlink(op.results)
            for region in op.regions:
                for block in region:
                    _unlink(block.arguments)
                    block.__dict__.clear()
            op.mlir = op.record = None
            op.uses = op.slots = op.captures = op.regions = ()
        for function in self.functions:
            function.__dict__.clear()
        self.ops = []


def _unlink(values: list[Value]) -> None:
    for value in values:
        value.mlir = value.op = value.slot = value.computed = value.known_sizes = None
        value.uses, value.bounds = (), _UNBOUNDED


def passed_through(value: Value) -> Value:
    """Look through block arguments that have only one source."""
    while (
        value.op is None
        and value.slot
        and not (value.slot.carried or value.slot.shared)
        and len(value.slot.sources) == 1
    ):
        value = value.slot.sources[0].value
    return value


def is_view_of(value: Value, whole: Value) -> bool:
    while value is not whole and value.op and value.op.uses and value.op.uses[0].role is Role.VIEW:
        value = value.op.uses[0].value
    return value is whole
