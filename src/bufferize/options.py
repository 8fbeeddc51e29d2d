"""Everything that a user can ask of the engine."""

import re
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from .sizes.units import parse_bytes

if TYPE_CHECKING:
    from .ir.builder import Builder

OPTIMISATIONS = ("recompute", "reuse", "forward", "slices", "loops", "calls", "order", "views")
MEMORY_MODES = ("heap", "arena", "workspace")


@dataclass(frozen=True)
class Options:
    """The defaults are those of the `bufferize` command. `docs/python.md` describes each field."""

    donate: bool = False
    memory: Literal["heap", "arena", "workspace"] = "heap"
    out_params: bool = False
    disable: Collection[str] = frozenset()
    allow_unknown_ops: bool = False
    require_destination_passing: bool = False
    alignment: int = 64
    search_seconds: float = 0.0
    verify: bool = True
    max_dim: int | None = None
    max_stack: int | str = 0
    max_memory: int | str | None = None
    distrust: bool = False
    allocate: "Callable[[Builder, Any, Sequence[Any]], Any] | None" = None
    deallocate: "Callable[[Builder, Any], None] | None" = None
    copy: "Callable[[Builder, Any, Any], None] | None" = None
    donate_args: str | Collection[int | range] = ()

    def __post_init__(self) -> None:
        if unknown := sorted(set(self.disable) - set(OPTIMISATIONS)):
            raise ValueError(f"there is no optimisation named {unknown[0]!r}: choose from {', '.join(OPTIMISATIONS)}")
        if self.memory not in MEMORY_MODES:
            raise ValueError(f"memory is {self.memory!r}: choose from {', '.join(MEMORY_MODES)}")
        if not 0 <= self.alignment <= 2**32 or self.alignment & (self.alignment - 1):
            raise ValueError(f"alignment is {self.alignment}: it must be a power of two up to 2**32, or 0 for none")
        if self.max_dim is not None and not 0 <= self.max_dim < 2**63:
            raise ValueError(f"max_dim is {self.max_dim}: it must be from 0 to 2**63 - 1")
        for size in (self.max_stack, self.max_memory or 0):
            parse_bytes(size)
        _ = self.donated_spans

    @property
    def stack_limit(self) -> int:
        return parse_bytes(self.max_stack)

    @property
    def memory_limit(self) -> int | None:
        return None if self.max_memory is None else parse_bytes(self.max_memory)

    @cached_property
    def donated_spans(self) -> tuple[range, ...]:
        given = self.donate_args
        return tuple(map(_span, given.split(",") if isinstance(given, str) and given else given))

    def donates(self, position: int) -> bool:
        return self.donate or (bool(self.donate_args) and any(position in span for span in self.donated_spans))

    def without_optimisations(self) -> "Options":
        return replace(self, disable=frozenset(OPTIMISATIONS))

    def enables(self, optimisation: str) -> bool:
        return not self.distrust and optimisation not in self.disable


def _span(positions: str | int | range) -> range:
    """`3`, `3-5` with both ends, or `3-` for all from there."""
    if isinstance(positions, range) and positions and positions.start >= 0 and positions.step > 0:
        return positions
    found = re.fullmatch(r" *(\d{1,18})(-(\d{1,18})?)? *", str(positions), re.ASCII)
    if found and (span := range(int(found[1]), sys.maxsize if found[2] == "-" else int(found[3] or found[1]) + 1)):
        return span
    raise ValueError(f"donate_args has {positions!r}: give positions from 0 and ranges of them, as in 0,3-5,8-")
