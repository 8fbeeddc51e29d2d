"""Everything that a user can ask of the engine."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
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

    @property
    def stack_limit(self) -> int:
        return parse_bytes(self.max_stack)

    @property
    def memory_limit(self) -> int | None:
        return None if self.max_memory is None else parse_bytes(self.max_memory)

    def without_optimisations(self) -> "Options":
        return replace(self, disable=frozenset(OPTIMISATIONS))

    def enables(self, optimisation: str) -> bool:
        return not self.distrust and optimisation not in self.disable
