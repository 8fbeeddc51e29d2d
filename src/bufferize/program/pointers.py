"""Finds the ops that may reach a memref's memory through its address.

%a = memref.extract_aligned_pointer_as_index %m
%p = llvm.inttoptr (a number worked out from %a)
llvm.store %x, %p                                       this uses %m, although it does not name it

An address is followed into the results of ops and the arguments of their regions, but not through memory, or from a
terminator to the arguments of a block.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .facts import Expose
from .functions import Function, ops_of
from .graph import Kind, Op, Value


class Pointers(NamedTuple):
    """Both give the memrefs that are pointed into."""

    uses: dict[Op, list[Value]]
    handed_on: dict[Op, list[Value]]  # by the terminators that pass a pointer, rather than a mere number


def find_pointers(function: Function) -> Pointers:
    found, search = Pointers({}, {}), _Search()
    for op in ops_of(function) if function.has_exposures else ():
        memrefs = search.behind(op.operands) if op.record is None else []
        if memrefs and op is op.block.ops[-1]:
            found.handed_on[op] = search.behind([value for value in op.operands if not value.type.is_number])
            search.leave(op, memrefs)
        elif memrefs or op.fact(Expose):
            arguments = [value for region in op.regions for block in region[:1] for value in block.arguments]
            search.note([*op.results, *arguments], [*memrefs, *_exposed(op)])
            if memrefs and op.busy:
                found.uses[op] = memrefs
    return found


class _Search:
    def __init__(self) -> None:
        self._behind: dict[Value, tuple[Value, ...]] = {}

    def behind(self, values: Sequence[Value]) -> list[Value]:
        return list(dict.fromkeys(memref for value in values for memref in self._behind.get(value, ())))

    def note(self, results: Sequence[Value], memrefs: list[Value]) -> None:
        for result in filter(_may_point, results):
            self._behind[result] = (*self._behind.get(result, ()), *memrefs)

    def leave(self, terminator: Op, memrefs: list[Value]) -> None:
        """The results of the op round it may point into those memrefs that are still in scope."""
        older = [memref for memref in memrefs if memref.block.depth < terminator.block.depth]
        self.note(terminator.parent.results if terminator.parent else (), older)


def _exposed(op: Op) -> list[Value]:
    operands = (op.operands[fact.operand] for fact in op.facts if isinstance(fact, Expose))
    return [value for value in operands if value.type.is_memref]


def _may_point(value: Value) -> bool:
    return value.type.kind == Kind.OTHER or (value.type.is_number and value.type.text in ("index", "i64"))
