"""What a caller needs to know about a function. Sets of arguments are bit masks."""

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

    def join(self, other: "Summary") -> "Summary":
        return Summary(
            self.reads | other.reads,
            self.writes | other.writes,
            self.exposes | other.exposes,
            self.flexible & other.flexible,
            self.clobbers or other.clobbers,
            self.has_effects or other.has_effects,
            tuple(a.join(b) for a, b in zip(self.results, other.results, strict=True)),
        )


def members(mask: int) -> list[int]:
    found = []
    while mask:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return found
