"""What a caller needs to know about a function. Sets of arguments are bit masks."""

from enum import Enum
from typing import NamedTuple


class Outcome(NamedTuple):
    """One tensor result."""

    parameters: int = 0  # arguments that it may overlap
    exactly: int | None = None  # the argument that it always is
    siblings: int = 0  # earlier results that it may overlap
    writable: bool = True
    foreign: bool = False
    identity: bool = True
    provided: bool = False  # the caller allocates it and passes it in
    space: str | None = None

    def join(self, other: "Outcome") -> "Outcome":
        return Outcome(
            self.parameters | other.parameters,
            self.exactly if self.exactly == other.exactly else None,
            self.siblings | other.siblings,
            self.writable and other.writable,
            self.foreign or other.foreign,
            self.identity and other.identity,
            self.provided and other.provided,
            other.space,
        )


class Summary(NamedTuple):
    reads: int
    writes: int
    exposes: int  # arguments whose buffer outlives the call as a memref
    flexible: int  # arguments that may have any strides
    clobbers: bool  # it may write or free memory that is not a tensor's
    has_effects: bool
    results: tuple[Outcome, ...]
    pins: int = 0  # arguments that it is promised to write, for no other reason than to change them

    def join(self, other: "Summary") -> "Summary":
        return Summary(
            self.reads | other.reads,
            self.writes | other.writes,
            self.exposes | other.exposes,
            self.flexible & other.flexible,
            self.clobbers or other.clobbers,
            self.has_effects or other.has_effects,
            tuple(a.join(b) for a, b in zip(self.results, other.results, strict=True)),
            self.pins | other.pins,
        )


class Ownership(Enum):
    """What a call gives its caller."""

    OWNED = "new memory"
    BORROWED = "an argument's, a constant's or an earlier result's"
    FLAGGED = "the callee says at run time"
    COMPARED = "new memory, unless it has the address of an argument or of an earlier result"


class Returned(NamedTuple):
    ownership: Ownership
    argument: int | None = None  # the argument whose allocation it always is
    shifted: bool = False  # it may be a view that hides its address
    flag: int | None = None  # the result that says whether it is owned
    never_global: bool = False  # only promised where a caller needs to know

    @property
    def is_new_or_given(self) -> bool:
        return self.never_global or self.ownership in (Ownership.OWNED, Ownership.COMPARED)


class Contract(NamedTuple):
    results: list[Returned]
    frees: frozenset[int] = frozenset()  # arguments that the callee frees or keeps
    workspaces: int = 0  # last arguments that only hold its temporaries
    left_to_tasks: frozenset[int] = frozenset()  # arguments that a task may still use after the call


def members(mask: int) -> list[int]:
    found = []
    while mask:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return found
