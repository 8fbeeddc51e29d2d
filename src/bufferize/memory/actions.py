"""The memory plan: what is freed where, under which run-time flags, and what shares one allocation."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ..program.functions import Function
from ..program.graph import Block, Op, Slot, Value
from ..program.summary import Contract
from ..sizes.envelopes import Envelope
from ..sizes.polynomials import Index, Symbol
from .roots import Root

Space = str | None  # a memory space


class Point(NamedTuple):
    """Before or after an op, or on one edge of a branch."""

    op: Op
    after: bool = False
    edge: int | None = None


class Operator(Enum):
    SAME = "two memrefs have one address"
    DIFFER = "they have different addresses"
    AND = "both flags are set"
    OR = "either flag is set"


class Computed:
    """A flag that is worked out at run time."""

    __slots__ = ("operands", "operator")

    def __init__(self, operator: Operator, *operands: Any) -> None:
        self.operator, self.operands = operator, operands


class Joined:
    """A flag that travels with a value: round a slot, into a block, or out of a function."""

    __slots__ = ("incoming", "key")

    def __init__(self, key: Slot | Block | Function) -> None:
        self.key = key
        self.incoming: dict[Point, Flag] = {}


class Arrival(NamedTuple):
    """A joined flag where it comes out: among a block's arguments, or an op's results."""

    joined: Joined
    at: Block | Op


Flag = bool | Computed | Arrival  # whether a root owns its memory


class Release(NamedTuple):
    """The root is freed where `flag` is set."""

    root: Root
    flag: Flag


class Clone(NamedTuple):
    """A returned buffer that the caller must own is copied, unless `flag` says that it is ours to give."""

    op: Op
    number: int
    flag: Flag


class Claim(NamedTuple):
    """A root arrives from a branch or a loop under this flag. Only the verifier is told."""

    root: Root
    flag: Flag


class Offer(NamedTuple):
    """`heir` takes over from `giver` if they have one address. Only the verifier is told."""

    giver: Root
    heir: Root


Action = Computed | Release | Clone | Claim | Offer


class Slices(NamedTuple):
    """Each parallel instance has its own part of a member, `shift` bytes from the start."""

    shift: Index
    alignment: int
    bytes: int  # of one instance, as in `Member`


class Layout(NamedTuple):
    """The offsets of a pool's members, and its size, for all inputs."""

    offsets: list[Envelope]
    size: Envelope


class Member(NamedTuple):
    """A temporary, or the scratch memory of a call, with the positions between which it is in use."""

    op: Op
    root: Root | None
    bytes: int  # the most under the limits on dimensions, or 0 if there is no most
    alignment: int
    space: Space
    start: int
    end: int
    formula: Index | None = None  # the most bytes, in the function's inputs; None if that depends on data
    slices: Slices | None = None  # with these, the sizes and the positions are those of all instances together

    @property
    def has_dynamic_type(self) -> bool:
        return bool(self.root and self.root.value and self.root.value.type.bytes is None)


class Pool(NamedTuple):
    """One allocation for many members. With `offsets` it is plain bytes, else it has the members' type."""

    root: Root
    before: Op | None  # None when the caller provides it
    members: list[Member]
    offsets: list[int] | None
    bytes: int  # this and the offsets are the most under the limits on dimensions, or 0 if there is no most
    alignment: int
    space: Space
    formula: Index | None = None  # its bytes, in the function's inputs; None if that depends on data
    layouts: Sequence[Layout] = ()  # where offsets are worked out at run time; the smallest is taken
    sizes: Sequence[Index] = ()  # the dynamic dimensions of a pool that has its members' type
    limits: Mapping[Symbol, int] | None = None  # those that its offsets rely on


class MemoryPlan:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.roots: list[Root] = []
        self.root_of: Callable[[Value], Root | None] = lambda value: None
        self.pools: list[Pool] = []
        self.scratch: dict[Op, list[Member]] = {}  # what each call has to provide
        self.lifetimes: list[Member] = []  # of every heap buffer, pooled or not
        self.steps: list[tuple[Point, Action]] = []  # in program order
        self.result_flags: dict[int, Joined] = {}
        self.contract = Contract([])
        self.own_contracts: dict[Op, Contract] = {}  # of the calls that have no callee's to go by
        self.unmanaged: list[Root] = []  # allocations that the program frees itself

    def discard(self) -> None:
        """Break the cycles, so that the next stage can have the memory without a run of the collector."""
        for root in self.roots:
            root.sources, root.followers = (), []
        for _, step in self.steps:
            if isinstance(step, Claim) and isinstance(step.flag, Arrival):
                step.flag.joined.incoming.clear()

    def result_flag(self, number: int) -> Joined:
        """Whether the caller owns this result. It only becomes a result itself if a caller needs it."""
        if number not in self.result_flags:
            self.result_flags[number] = Joined(self.function)
        return self.result_flags[number]

    @property
    def workspaces(self) -> list[Pool]:
        return [pool for pool in self.pools if pool.before is None]
