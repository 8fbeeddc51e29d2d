"""What the engine tells the verifier: which memref stands for which tensor, and which flag for which buffer.

The witness is written into the output as marker ops, so that it follows every later change to the values:

    linalg.add ins(%a, %a) outs(%b)
    unrealized_conversion_cast %a, %a, %b, %b       Performed: the operands and the result of the input's linalg.add

Markers do not count as uses, and they are erased before anything is printed.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from .program.functions import Function
from .program.graph import Block, Op, Value
from .program.summary import Contract, Summary
from .sizes.polynomials import Index

MARKER = "builtin.unrealized_conversion_cast"


class Performed(NamedTuple):
    """After the code for `op`. The marker has the memrefs of these operands, and then of these results.

    Where that code is one op with a scalar body, or ends in a view of the operand, that op is its own marker.
    The memrefs are then at `positions` among its operands and results.
    """

    op: Op
    operands: Sequence[int]
    results: Sequence[int]
    convention: Summary | None = None  # of a call
    positions: Sequence[int] | None = None


class Enters(NamedTuple):
    """Before a terminator or an op with regions. The marker has the memrefs of these operands."""

    op: Op
    operands: Sequence[int]


class Defines(NamedTuple):
    """The marker has the memrefs of a block's arguments, or of a tensor that comes from an op that stays on tensors."""

    values: Sequence[Value]
    block: Block | None = None


class Purpose(Enum):
    TEMPORARY = "only tensors see the destination"
    STORE = "the program asked for this write to its memory"
    PUBLISH = "the program asked for this write to a shared tensor"


class Copies(NamedTuple):
    """Before a copy from the marker's first memref to its second. With `by_model`, after an op that did the same."""

    op: Op
    purpose: Purpose = Purpose.TEMPORARY
    by_model: bool = False


class Fills(NamedTuple):
    """Before a fill of the marker's memref with `scalar`, which a `Uniform` fact names.

    A fill with a number is one op with a scalar body, so it is its own marker.
    """

    op: Op
    scalar: Any
    purpose: Purpose = Purpose.TEMPORARY


class Means(NamedTuple):
    """The marker's index value is this offset or size of the input."""

    value: Index


class Holds(NamedTuple):
    """The marker's memref arrives from a branch or a loop, and is owned if `owned`, or else if its flag is set."""

    owned: bool | None


class Receives(NamedTuple):
    """Before a call through a function value, or one with a result that is `Note.NEW`."""

    contract: Contract


class Note(Enum):
    OFFERS = "the first memref's ownership passes to the second, if they have one address"
    UNMANAGED = "the program frees this allocation itself"
    NEW = "a model's code frees this memref, and so promises that it is new memory if a call returned it"
    OWN_FREE = "the next op is one of the program's own frees"
    REBORN = "a hoisted buffer starts to serve another allocation, whose uses are those of the marker's result"
    CAST = "the second memref is the first under another layout"


Record = Performed | Enters | Defines | Copies | Fills | Means | Holds | Receives | Note


class Pooled(NamedTuple):
    """A view is a member of a pool, and its offset or its size is only known at run time."""

    alignment: int  # what its size is rounded up to
    slice_alignment: int  # the same, for the part of one parallel instance
    choices: tuple[Any, ...]  # the conditions that pick the pool's layout
    limits: Mapping[tuple[int, int], int] | None  # the user's bounds, by argument and axis, if the offsets are static


class Rewritten(NamedTuple):
    """One function of the input, with what its convention lets it do."""

    source: Function
    convention: Summary
    calls: Mapping[Op, Summary]  # the convention of each of its calls
    writable: int  # the arguments that it may overwrite, as a bit mask
    declared: int  # the arguments whose access the user has declared
    gives_results: bool
    given_order: Mapping[Block, Sequence[Op]]  # of each block that was reordered


class Witness:
    trusts_tiles = False  # the parts that parallel instances publish are taken to be disjoint
    trusts_parallel_writes = False
    trusts_unknown_strides = False
    trusts_strides_to_move = False

    def __init__(self) -> None:
        self.records: dict[Any, Record] = {}  # by the result of the marker
        self.functions: dict[int, Rewritten] = {}  # by ordinal
        self.contracts: dict[int, Contract] | None = None  # by ordinal; None if nothing was freed
        self.bodies: dict[Any, Performed | Fills] = {}  # of the ops that are their own markers
        self.views: dict[Any, Performed] = {}  # the same, by the result
        self.follows_memory: set[Value] = set()  # borrowed tensors that are only a name for their memory
        self.pooled: set[Any] = set()  # the memref of each member of a pool
        self.members: dict[Any, Pooled] = {}  # by the view
        self.slots: dict[Any, Any] = {}  # the verifier's own findings about those

    def record_of(self, operation: Any) -> Record | None:
        results = operation.results
        return self.records.get(results[0]) if len(results) == 1 else None

    def mark(self, b: Any, record: Record, operands: Sequence[Any] = ()) -> None:
        """Put a marker at the insertion point of the builder `b`."""
        self.records[b.create(MARKER, operands, [b.types.i1]).result] = record

    def reborn(self, b: Any, buffer: Any) -> Any:
        """The buffer under a name of its own, so that the uses of one turn can be told from those of the next."""
        name = b.create(MARKER, [buffer], [buffer.type]).result
        self.records[name] = Note.REBORN
        return name


def erase_markers(ops: Iterable[Op]) -> None:
    for op in ops:
        if op.record is not None and op.name == MARKER:
            if op.results:
                op.mlir.result.replace_all_uses_with(op.mlir.operands[0])
            op.mlir.erase()
