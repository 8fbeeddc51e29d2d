"""The conventions of MLIR's One-Shot Bufferize, which `bufferize-opt` follows."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from ..errors import ConstraintError
from ..options import Options
from ..program.facts import Borrow
from ..program.functions import Function
from ..program.graph import Op, Type, Value
from ..sizes.layout import Layout, dynamic
from .base import Conventions, Layouts, Policy

_OPTIMISATIONS = frozenset({"slices", "forward", "recompute"})  # those that keep MLIR's ops and signatures


@dataclass(frozen=True)
class MlirSettings:
    """The options of `--one-shot-bufferize` that the `bufferize` command does not have."""

    function_boundaries: bool = True
    boundary_layout: Layouts = "identity"
    unknown_layout: Layouts = "dynamic"
    dialects: Collection[str] | None = None
    loops_yield_in_place: bool = False
    copy_before_write: bool = False
    unanalysed_functions: Collection[str] = ()
    check_parallel_regions: bool = True
    memory_space: Literal["default", "infer", "encoding"] = "default"
    eliminates_empty_tensors: bool = False  # `--eliminate-empty-tensors` has come before


class MlirConventions(Conventions):
    allow_unknown_ops_flag = "allow-unknown-ops"
    infers_through_casts = trusts_tiles = trusts_unknown_strides = trusts_strides_to_move = keeps_given_buffers = True
    protects_unknown_ops = False

    def __init__(self, options: Options, settings: MlirSettings) -> None:
        super().__init__(options)
        self.settings = settings
        self.rewrites_signatures = settings.function_boundaries
        self.is_partial = settings.dialects is not None
        self.boundary_layout = settings.boundary_layout
        self.trusts_parallel_writes = not settings.check_parallel_regions
        self.loops_yield_in_place = settings.loops_yield_in_place

    def _skips_analysis(self, function: Function) -> bool:
        return self.settings.copy_before_write or function.name in self.settings.unanalysed_functions

    def _policy(self, function: Function, enabled: frozenset[str]) -> Policy:
        # A tensor that the program frees must keep the buffer that the program gave it.
        forwards_results = self.settings.eliminates_empty_tensors and not function.frees_tensors
        return Policy(enabled & _OPTIMISATIONS, forwards_results, self._skips_analysis(function))

    def selects(self, dialect: str) -> bool:
        return self.settings.dialects is None or dialect in self.settings.dialects

    def leaves_on_tensors(self, op: Op) -> bool:
        return self.options.allow_unknown_ops and op.model is not None and op.model.left_by_mlir(op)

    def is_name_for_memory(self, fact: Borrow, function: Function) -> bool:
        """These are the cases in which MLIR accepts a `to_tensor`."""
        return isinstance(fact.memory, Value) and (fact.exclusive or self._skips_analysis(function))

    def expands(self, dialect: str) -> bool:
        return not (self.options.allow_unknown_ops or self.is_partial)  # MLIR's pass would leave them

    def _is_writable_unmarked(self, function: Function, number: int) -> bool:
        return True

    def is_marked_writable(self, function: Function, number: int) -> bool | None:
        return None

    def space(self, type: Type) -> Any:
        return type.encoding if self.settings.memory_space == "encoding" else None

    def new_space(self, type: Type, op: Op) -> Any:
        if self.settings.memory_space == "infer":
            cause = "could not infer the memory space, which must-infer-memory-space demands"
            raise ConstraintError(cause, op.location)
        return self.space(type)

    def unknown_layout(self, type: Type) -> Layout:
        return dynamic(type.shape) if self.settings.unknown_layout == "dynamic" else None
