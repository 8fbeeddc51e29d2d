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
from ..witness import Note, Witness
from .actions import Member, MemoryPlan, Pool, Space


class PoolEmitter:
    def __init__(self, b: Builder, extensions: Extensions, witness: Witness | None) -> None:
        self.b, self.extensions, self.witness = b, extensions, witness
        self.workspaces: dict[Function, list[Parameter]] = {}  # the arguments that each function gains
        self.replacements: list[tuple[Op, Any]] = []  # each pooled allocation, and the memref to use instead

    def emit(self, plan: MemoryPlan) -> None:
        scratch: dict[Member, Any] = {}
        for pool in plan.pools:
            pool.root.mlir = self._allocate(pool, plan.function)
            for number, member in enumerate(pool.members):
                memref = self._place(pool, number)
                if member.root:
                    self.replacements.append((member.op, memref))
                else:
                    scratch[member] = memref
        for call, members in plan.scratch.items():
            for member in members:
                self.extensions.add_operand(call, scratch[member] if member in scratch else self._round_call(member))

    def _bytes(self, size: int, space: Space) -> Any:
        return self.b.types.memref((size,), self.b.types.i8, None, space)

    def _allocate(self, pool: Pool, function: Function) -> Any:
        b = self.b
        if pool.before is None:
            type = self._bytes(pool.bytes, pool.space)
            self.workspaces.setdefault(function, []).append((type, {WORKSPACE: b.ir.UnitAttr.get()}))
            return function.blocks[0].mlir.add_argument(type, function.op.mlir.location)
        b.before(pool.before.mlir)
        if pool.offsets is None and pool.members[0].root:
            return b.clone(pool.members[0].op.mlir).result
        return b.allocate((pool.bytes,), b.types.i8, (), pool.space, pool.alignment)

    def _place(self, pool: Pool, number: int) -> Any:
        """The memref of one member."""
        b, member = self.b, pool.members[number]
        b.before(member.op.mlir)
        if pool.offsets is not None:
            type = member.root.mlir.type if member.root else self._bytes(member.bytes, member.space)
            return b.value("memref.view", [pool.root.mlir, b.number(pool.offsets[number])], type)
        if member.root and self.witness:
            self.witness.mark(b, Note.REBORN, [pool.root.mlir])
        return pool.root.mlir

    def _round_call(self, member: Member) -> Any:
        """Scratch memory that is in no pool is allocated just before its call, and freed just after."""
        b = self.b
        b.before(member.op.mlir)
        memref = b.allocate((member.bytes,), b.types.i8, (), member.space, member.alignment)
        b.after(member.op.mlir)
        b.free(memref)
        return memref
