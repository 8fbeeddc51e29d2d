"""Says how much room a member takes in its function's pool, or why it cannot go there.

%a = memref.alloc(%n) : memref<?xf32>       4 n bytes in an arena, and 256 in a workspace if n is at most 64
scf.forall (%i) in (8) {
  %b = memref.alloc : 64 bytes              512 bytes while the region runs; an instance starts at 64 * %i
}
"""

from __future__ import annotations

from collections.abc import Sequence

from ..cost.limits import MAX_DIMS, input_limits
from ..ir.signatures import RESULT
from ..options import Options
from ..program.formulas import Formulas, ceiling, parallel_ops
from ..program.functions import Function
from ..program.graph import Value
from ..sizes.envelopes import padded
from ..sizes.polynomials import Extent, Index, Symbol
from .actions import Member, Slices
from .arithmetic import can_emit, leaves
from .members import Candidate, Obstacle


class Sizer:
    def __init__(self, function: Function, options: Options) -> None:
        self.function, self.options = function, options
        self.formulas = Formulas(function)
        self.limits = input_limits(function, options.max_dim)
        self.fixed = self.limits if options.memory == "workspace" else None  # sizes count as their ceilings

    def measured(self, member: Member) -> Member:
        if member.formula is not None or not (member.root and member.root.value):
            return member
        formula = self.formulas.bytes(member.root.value, member.op.start)
        return member if formula is None else self._with_size(member, formula)

    def _with_size(self, member: Member, formula: Index) -> Member:
        formula = max(formula, 0) if isinstance(formula, int) else formula
        return member._replace(bytes=max(ceiling(formula, self.limits) or 0, 0), formula=formula)

    def fitted(self, member: Member) -> Candidate:
        """The member as its function's pool would hold it."""
        if member.formula is None:
            return Candidate(member, Obstacle.DATA)
        size = member.formula if self.fixed is None else ceiling(member.formula, self.fixed)
        if size is None:
            return Candidate(member, Obstacle.UNBOUNDED)
        found = self._sliced(member, size) if member.op.block.parallel >= 0 else Candidate(member, None)
        if not found.obstacle and self.fixed is None and not self._can_work_out_early(found.member):
            return Candidate(member, Obstacle.DYNAMIC)
        return found

    def _sliced(self, member: Member, size: Index) -> Candidate:
        regions = parallel_ops(member.op.block)
        # Threads of a device may not reach the pool, and another memory space may be one that they share.
        if member.space is not None or any("mapping" in op.attributes for op in regions):
            return Candidate(member, Obstacle.PARALLEL)
        numbering = self.formulas.numbering(regions, self.fixed)
        if numbering is None:
            is_counted = self.formulas.numbering(regions, None) is not None
            return Candidate(member, Obstacle.UNBOUNDED if is_counted else Obstacle.PARALLEL)
        alignment = max(self.options.alignment, member.alignment)
        stride = padded(size, alignment)
        slices = Slices(numbering.number * stride, alignment, member.bytes)
        if not can_emit(slices.shift):
            return Candidate(member, Obstacle.PARALLEL)
        widened = member._replace(start=regions[0].start, end=max(member.end, regions[0].end), slices=slices)
        return Candidate(self._with_size(widened, numbering.total * stride), None)

    def _can_work_out_early(self, member: Member) -> bool:
        """An integer argument may be anything at all on a run that never reaches the member."""
        formula = member.formula or 0
        if isinstance(formula, int):
            return True
        is_sure = member.op.block is self.function.blocks[0] or ceiling(formula, {}) is not None
        is_tame = is_sure or all(isinstance(leaf, Extent) for leaf in leaves(formula))
        return is_tame and can_emit(padded(formula, 2**20))

    def missing_bounds(self, member: Member) -> str:
        """The end of the refusal of a member whose size, or number of instances, has no ceiling."""
        formulas = self._open_formulas(member)
        inputs = list(dict.fromkeys(leaf for f in formulas for leaf in leaves(f) if leaf not in self.limits))
        extents = [leaf for leaf in inputs if isinstance(leaf, Extent) and self.function.public]
        dimensions = [leaf for leaf in extents if RESULT not in self.function.input_marks[leaf.tensor.number]]
        if dimensions and self._would_close(formulas, dimensions):
            names = " and ".join(map(self._name, dimensions))
            return f"it needs a bound on {names}; give --max-dim, or the argument attribute {MAX_DIMS}"
        names = " and ".join(self._name(leaf) for leaf in inputs if leaf not in dimensions) or "its size"
        whose = "" if self.function.public else f" of the private @{self.function.name}"
        return f"nothing in the program bounds {names}{whose}; use --memory=arena"

    def _open_formulas(self, member: Member) -> list[Index]:
        numbering = self.formulas.numbering(parallel_ops(member.op.block), None)
        return list(filter(self._is_open, (member.formula or 0, numbering.total if numbering else 1)))

    def _would_close(self, formulas: list[Index], dimensions: Sequence[Symbol]) -> bool:
        limits = self.limits | dict.fromkeys(dimensions, 1)
        return all(ceiling(formula, limits) is not None for formula in formulas)

    def why_returned(self, member: Member) -> str | None:
        """A result of dynamic size only becomes an argument if it has a bound."""
        is_open = member.formula is not None and self._is_open(member.formula)
        return f"it is returned, and {self.missing_bounds(member)}" if is_open else None

    def _is_open(self, formula: Index) -> bool:
        return ceiling(formula, self.limits) is None

    def _name(self, symbol: Symbol) -> str:
        if isinstance(symbol, Value):
            return f"argument {symbol.number}"
        assert isinstance(symbol, Extent)
        result = self.function.input_marks[symbol.tensor.number].get(RESULT)
        whose = f"argument {symbol.tensor.number}" if result is None else f"result {result.value}"
        return f"dimension {symbol.axis} of {whose}"
