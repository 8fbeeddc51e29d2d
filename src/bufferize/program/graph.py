"""A module as plain data. Fields named `mlir` are handles that only `ir/`, the models and the rewriters open.

Every stage reads these classes for every op, so they have slots: Python is slow to find a default that is on a class.
They are no dataclasses, which take longer to define and to fill.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from typing import TYPE_CHECKING, Any, Protocol, cast

from ..sizes.layout import Layout, Shape
from ..sizes.polynomials import Bounds, Extent, Index, Sum
from .constants import constants
from .facts import Axes, Bounded, Computes, Effects, Motion, Operands, Reshape, Runs, Slice, Somewhere, Yields
from .location import Location

if TYPE_CHECKING:
    from ..sizes.instances import Instances
    from .functions import Function

DYNAMIC = -(2**63)  # how MLIR marks an entry that an operand gives
NO_FACTS = Effects()
_NO_FACT, _UNBOUNDED = dict[Any, Any]().get, Bounds()
_FREE, _IN_PARALLEL = Motion.FREE, Runs.IN_PARALLEL


@constants
class Kind:
    """Bits."""

    NUMBER, TENSOR, MEMREF, OTHER = 0, 1, 2, 4
    SHAPED = TENSOR | MEMREF


class Type:
    """What the engine needs to know of an MLIR type. There is one for each type."""

    __slots__ = (
        "_text", "bytes", "element", "element_bytes", "encoding", "is_index", "is_memref", "is_number", "is_static",
        "is_strided", "is_tensor", "kind", "layout", "mentions_tensors", "mlir", "shape", "space",
    )  # fmt: skip

    def __init__(self, mlir: Any) -> None:
        self.mlir, self.kind, self._text = mlir, Kind.OTHER, ""
        self.element: Any = None
        self.element_bytes: int | None = None
        self.shape: Shape | None = None  # None when unranked
        self.layout: Layout = None
        self.space: str | None = None
        self.encoding: str | None = None
        self.bytes: int | None = None
        self.is_tensor = self.is_memref = self.is_index = self.is_number = False
        self.is_static = self.mentions_tensors = False
        self.is_strided = True

    @property
    def text(self) -> str:
        self._text = self._text or str(self.mlir)
        return self._text


class Model(Protocol):
    """What the stages need of an op's model. Users subclass `BufferizableOp`."""

    @property
    def keeps_its_form(self) -> bool: ...

    @property
    def is_retyped(self) -> bool: ...

    def describe(self, op: Op) -> Effects: ...

    def rewrite(self, op: Op, b: Any) -> Sequence[Any]: ...

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | Bounded | None: ...

    def without_outputs(self, op: Op, outputs: Set[int], b: Any) -> dict[str, Any] | None: ...

    def converts(self, op: Op) -> bool: ...

    def left_by_mlir(self, op: Op) -> bool: ...


class Value:
    """An op's result or a block's argument."""

    __slots__ = ("block", "bounds", "computed", "known_sizes", "mlir", "number", "op", "slot", "type", "uses")

    def __init__(self, mlir: Any, type: Type, op: Op | None, block: Block, number: int) -> None:
        self.mlir, self.type, self.op = mlir, type, op
        self.block, self.number = block, number
        self.uses: Sequence[Use] = ()  # in program order
        self.slot: Slot | None = None
        self.computed: Index | None = None
        self.bounds = _UNBOUNDED
        self.known_sizes: tuple[Index, ...] | None = None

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


@constants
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


class Use:
    """One operand of one op, with what the op does to it."""

    __slots__ = (
        "aligned", "edge", "escapes", "indexing", "keeps", "needs_buffer", "number", "op", "part", "pinned", "reads",
        "result", "role", "slot", "successor", "value", "within", "writes",
    )  # fmt: skip

    def __init__(self, op: Op, number: int, value: Value, role: int) -> None:
        self.op, self.number = op, number
        self.value, self.role = value, role
        self.reads = False  # the op itself looks at the elements
        self.keeps = False  # the elements, less any replaced part, live on in `result`
        self.writes = self.pinned = False
        self.escapes = False  # the buffer outlives the op as a memref
        self.result: Value | None = None
        self.part: Slice | Reshape | Somewhere | None = None
        self.within: Slice | None = None  # a bound on the elements that the op itself touches
        self.indexing: Axes | None = None  # which element each trip of the op's `Loops` touches
        self.aligned: Sequence[Value] = ()  # results that are written element by element as this is read
        self.slot: Slot | None = None
        self.successor: Block | None = None
        self.edge: int | None = None  # which of the op's successors that is
        self.needs_buffer = True


class Slot:
    """Where control flow meets: any of the sources becomes the targets."""

    __slots__ = ("carried", "shared", "sources", "targets")

    def __init__(self, targets: list[Value]) -> None:
        self.targets = targets  # block arguments come before results
        self.sources: list[Use] = []
        self.carried = False  # some source arrives round a back edge
        self.shared = False  # instances of a parallel region fill it together


class Op:
    """An op as models see it: `name`, `operands`, `results`, `regions`, `attributes` and the helpers below."""

    __slots__ = (
        "block", "busy", "callee", "captures", "clobbers", "end", "fact", "facts", "function", "has_tensors",
        "holds_busy_ops", "is_quiet", "mlir", "model", "motion", "name", "opaque", "operands", "record", "regions",
        "results", "runs", "site", "slots", "start", "successors", "takes_address", "unread_operands", "uses", "yields",
    )  # fmt: skip

    def __init__(self, mlir: Any, name: str, block: Block) -> None:
        self.mlir, self.name, self.block = mlir, name, block
        self.operands: tuple[Value, ...] = ()
        self.results: tuple[Value, ...] = ()
        self.regions: Sequence[list[Block]] = ()
        self.successors: Sequence[Block] = ()
        self.captures: Sequence[Value] = ()  # values of its own block that its regions use
        self.unread_operands: tuple[Value, ...] = ()  # the numbers that the body of a quiet op takes from outside
        self.uses: Sequence[Use] = ()
        self.slots: Sequence[Slot] = ()
        self.facts = NO_FACTS
        self.fact: Callable[[type[Any]], Any] = _NO_FACT  # the first fact of a kind, or None
        self.model: Model | None = None
        self.function: Function | None = None  # the function that it defines
        self.callee: Function | None = None
        self.site: Any = None  # MLIR's location, kept for after the op is erased
        self.record: Any = None  # what it tells the verifier, if it is a marker
        self.runs: Runs = _IN_PARALLEL
        self.motion: Motion = _FREE  # takes in the ops of its regions
        self.clobbers = False  # it may itself write or free memory that is not a tensor's
        self.busy = False  # the analysis has to visit it
        self.is_quiet = False  # its regions are known to hold only scalar code, and were not read
        self.holds_busy_ops = self.has_tensors = self.takes_address = False
        self.opaque = False  # it stays on tensors
        self.yields = False  # its parent's `Flow` accounts for its operands
        self.start = self.end = 0

    @property
    def attributes(self) -> Any:
        return self.mlir.attributes

    @property
    def types(self) -> Any:
        """The module's table of types and attributes, which the builder also has."""
        return self.block.program.types

    @property
    def used_values(self) -> tuple[Value, ...]:
        """Its operands, and those of the ops in its body if that was not read."""
        return self.operands + self.unread_operands

    @property
    def parent(self) -> Op | None:
        return self.block.op

    @property
    def body(self) -> Block:
        return self.block.program.read_body(self) if self.is_quiet else self.regions[0][0]

    @property
    def location(self) -> Location:
        return self.block.program.locate(self.mlir.location if self.site is None else self.site)

    def integers(self, name: str) -> tuple[int, ...]:
        """An array attribute, which is empty if absent."""
        attributes = self.mlir.attributes
        return self.block.program.types.integers(attributes[name]) if name in attributes else ()

    def symbol(self, name: str) -> str:
        return str(self.types.symbol(self.attributes[name]))

    @property
    def instances(self) -> Instances:
        """What tells apart the instances of its parallel region."""
        from .body_numbers import instances_of  # most runs need not load it

        return instances_of(self)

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
        given = iter(self.operands[first : first + len(entries)])
        return tuple([next(given).index if e == DYNAMIC else e for e in entries]), first + entries.count(DYNAMIC)


class Loop:
    """A stretch of positions that may run again: a repeated region, or blocks under a back edge."""

    def __init__(self, start: int = 0) -> None:
        self.start = self.end = start


class Block:
    __slots__ = (
        "arguments", "depth", "end", "latch", "loops", "mlir", "number", "op", "ops", "parallel", "predecessors",
        "program", "rank", "region", "start", "successors",
    )  # fmt: skip

    def __init__(self, mlir: Any, op: Op | None, region: list[Block], program: Program) -> None:
        self.mlir, self.op = mlir, op
        self.region, self.program = region, program
        self.depth: int = op.block.depth + 1 if op else 0
        self.number = len(region)  # in the text; `rank` is in the order of the walk
        self.arguments: tuple[Value, ...] = ()
        self.ops: list[Op] = []
        self.successors: Sequence[Block] = ()
        self.predecessors: Sequence[Block] = ()
        self.loops: tuple[Loop, ...] = ()  # outermost first
        self.parallel = -1  # where the innermost enclosing parallel region starts
        self.latch: Block | None = None  # for a loop's header, the last block of the loop
        self.start = self.end = self.rank = 0


class Program:
    root: Op

    def __init__(self, types: Any, read_body: Callable[[Op], Block]) -> None:
        self.types, self.read_body = types, read_body  # the `ir.types.Types` of its module
        self.ops: list[Op] = []  # in textual order, each before those of its regions
        self.names: set[str] = set()  # of those ops, which saves a search for one that is rare
        self.functions: list[Function] = []
        self.function_values: list[Value] = []  # values whose type is a signature with tensors

    def named(self, name: str) -> list[Op]:
        return [op for op in self.ops if op.name == name] if name in self.names else []

    def locate(self, location: Any) -> Location:
        found: Location = self.types.locate(location)
        return found

    def discard(self) -> None:
        """Break the cycles, so that the next stage can have the memory without a run of the collector."""
        for op in self.ops:
            if op.results:
                _unlink(op.results)
            if op.regions:
                _unlink_regions(op)
            op.mlir = op.record = None
            op.uses = op.captures = op.successors = ()
        for function in self.functions:
            function.__dict__.clear()
        self.ops, self.functions = [], []
        del self.root


def _unlink_regions(op: Op) -> None:
    for region in op.regions:
        for block in region:
            _unlink(block.arguments)
            del block.mlir, block.op, block.region, block.program, block.arguments, block.ops
            block.successors = block.predecessors = ()
            block.latch = None
    op.slots = op.regions = ()


def _unlink(values: Sequence[Value]) -> None:
    for value in values:
        if value.slot:
            value.slot.sources = []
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
