"""The memory plan: what is freed where, under which run-time flags, and what shares one allocation."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..program.functions import Function
from ..program.graph import Block, Op, Slot
from ..program.summary import Contract
from .buffers import Root


class Point(NamedTuple):
    """Before or after an op, or on one edge of a branch."""

    op: Op
    after: bool = False
    edge: int | None = None


class Computed:
    """A flag made of others. `same` compares the addresses of two memrefs."""

    def __init__(self, operator: str, *operands: Any) -> None:
        self.operator, self.operands = operator, operands


class Joined:
    """A flag that travels with a value: round a slot, into a block, or out of a function."""

    def __init__(self, key: Slot | Block | Function) -> None:
        self.key = key
        self.incoming: dict[Point, Flag] = {}


class Arrival(NamedTuple):
    """A joined flag where it comes out: among a block's arguments, or an op's results."""

    joined: Joined
    at: Block | Op


Flag = bool | Computed | Arrival  # whether a root owns its memory


class Release(NamedTuple):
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


class Member(NamedTuple):
    """A temporary, or the scratch memory of a call, with the positions between which it is in use."""

    op: Op
    root: Root | None
    bytes: int
    alignment: int
    space: Any
    start: int
    end: int


class Pool(NamedTuple):
    """One allocation for many members. With `offsets` it is a block of bytes, else it has the members' type."""

    root: Root
    before: Op | None  # None when the caller provides it
    members: list[Member]
    offsets: list[int] | None
    bytes: int
    alignment: int
    space: Any


class MemoryPlan:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.pools: list[Pool] = []
        self.scratch: dict[Op, list[Member]] = {}  # what each call has to provide
        self.lifetimes: list[Member] = []
        self.steps: list[tuple[Point, Action]] = []  # in program order
        self.result_flags: dict[int, Joined] = {}
        self.contract = Contract([])
        self.indirect_calls: dict[Op, Contract] = {}
        self.unmanaged: list[Root] = []  # allocations that the program frees itself

    @property
    def workspaces(self) -> list[Pool]:
        return [pool for pool in self.pools if pool.before is None]
