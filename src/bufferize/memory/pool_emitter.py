"""Allocates the pools of a plan, and puts each member in its pool.

    %a = memref.alloc                   %a = memref.view %pool[64]
    call @f(%a)                         %scratch = memref.view %pool[0]
                                        call @f(%a, %scratch)

The old allocations are only listed here. The emitter erases them last, when nothing refers to them.
"""

from __future__ import annotations

from typing import Any

from ..ir.builder import Builder
from ..ir.signatures import WORKSPACE, Parameter
from ..ir.surgery import Extensions
from ..program.functions import Function
from ..program.graph import Op
from ..sizes.envelopes import extreme, padded
from ..sizes.polynomials import Extent
from ..witness import Pooled, Witness
from .actions import Member, MemoryPlan, Pool, Space
from .arithmetic import Arithmetic


class PoolEmitter:
    def __init__(self, b: Builder, extensions: Extensions, witness: Witness | None) -> None:
        self.b, self.extensions, self.witness = b, extensions, witness
        self.workspaces: dict[Function, list[Parameter]] = {}  # the arguments that each function gains
        self.replacements: list[tuple[Op, Any]] = []  # each pooled allocation, and the memref to use instead
        self._entry: Arithmetic  # offsets are worked out as the function starts
        self._choices: list[Any] = []  # which layout the present pool takes

    def emit(self, plan: MemoryPlan) -> None:
        scratch: dict[Member, Any] = {}
        if plan.pools:
            self._entry = Arithmetic(self.b, plan.function.blocks[0].ops[0])
        for pool in plan.pools:
            sizes = [self._entry.of(extreme(layout.size)) for layout in pool.layouts]
            self._choices = self._entry.least(sizes)
            pool.root.mlir = self._allocate(pool, plan.function, sizes)
            for number, member in enumerate(pool.members):
                memref = self._place(pool, number)
                if self.witness:
                    self.witness.pooled.add(memref)
                if member.root:
                    self.replacements.append((member.op, memref))
                else:
                    scratch[member] = memref
        for call, members in plan.scratch.items():
            for member in members:
                self.extensions.add_operand(call, scratch[member] if member in scratch else self._round_call(member))

    def _bytes(self, size: int, space: Space) -> Any:
        return self.b.types.memref((size,), self.b.types.i8, None, space)

    def _allocate(self, pool: Pool, function: Function, sizes: list[Any]) -> Any:
        b = self.b
        if pool.before is None:
            type = self._bytes(pool.bytes, pool.space)
            self.workspaces.setdefault(function, []).append((type, {WORKSPACE: b.ir.UnitAttr.get()}))
            return function.blocks[0].mlir.add_argument(type, function.op.mlir.location)
        b.before(pool.before.mlir)
        if pool.offsets is None and pool.members[0].root:
            # A size may be negative if the loop makes no trip.
            arithmetic = Arithmetic(b, pool.before)
            sizes = [arithmetic.of(padded(size)) for size in pool.sizes]
            clone = b.clone(pool.members[0].op.mlir)
            for number, size in enumerate(sizes):
                clone.operands[number] = size
            return clone.result
        if sizes:
            size = self._entry.chosen(self._choices, sizes)
            return b.allocate((None,), b.types.i8, [size], pool.space, pool.alignment)
        return b.allocate((pool.bytes,), b.types.i8, (), pool.space, pool.alignment)

    def _place(self, pool: Pool, number: int) -> Any:
        """The memref of one member."""
        b, member = self.b, pool.members[number]
        b.before(member.op.mlir)
        if pool.offsets is not None:
            type = (
                member.root.mlir.type
                if member.root
                else self._bytes(member.slices.bytes if member.slices else member.bytes, member.space)
            )
            sizes = list(member.op.mlir.operands) if member.root else []
            view = b.value("memref.view", [pool.root.mlir, self._offset(pool, number), *sizes], type)
            if self.witness and (pool.layouts or member.slices or sizes):
                self.witness.members[view] = self._claim(pool, member)
            return view
        return self.witness.reborn(b, pool.root.mlir) if self.witness else pool.root.mlir

    def _offset(self, pool: Pool, number: int) -> Any:
        assert pool.offsets is not None
        b, member = self.b, pool.members[number]
        offsets = [self._entry.of(extreme(layout.offsets[number])) for layout in pool.layouts]
        offset = self._entry.chosen(self._choices, offsets) if offsets else pool.offsets[number]
        if member.slices is None:
            return b.number(offset)
        shift = Arithmetic(b, member.op, self._entry).of(member.slices.shift)
        return shift if isinstance(offset, int) and not offset else b.arith("addi", offset, shift)

    def _claim(self, pool: Pool, member: Member) -> Pooled:
        limits = None
        if pool.limits is not None:
            limits = {(s.tensor.number, s.axis): most for s, most in pool.limits.items() if isinstance(s, Extent)}
        slice_alignment = member.slices.alignment if member.slices else 1
        return Pooled(pool.alignment if pool.layouts else 1, slice_alignment, tuple(self._choices), limits)

    def _round_call(self, member: Member) -> Any:
        """Scratch memory that is in no pool is allocated just before its call, and freed just after."""
        b = self.b
        b.before(member.op.mlir)
        memref = b.allocate((member.bytes,), b.types.i8, (), member.space, member.alignment)
        b.after(member.op.mlir)
        b.free(memref)
        return memref
