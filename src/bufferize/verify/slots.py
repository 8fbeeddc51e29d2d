"""Works out which bytes of its pool each member takes, where offsets or sizes are only known at run time.

    %pool = memref.alloc(128 n)
    %a = memref.view %pool[0][%n] : memref<?x16xf32>            from 0 to 64 n
    %b = memref.view %pool[64 n][%n] : memref<?x16xf32>         from 64 n to 128 n, so it never meets %a

Offsets are read from the output's own arithmetic. Where the program chooses among layouts, each choice is a case.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any, NamedTuple

from ..program import facts as f
from ..program.formulas import Formulas, ceiling, parallel_ops
from ..program.functions import Function
from ..program.graph import Op, Program, Value
from ..sizes.envelopes import Envelope, extreme, is_never_below, is_plain, options_of, padded, terms_of
from ..sizes.polynomials import Bounds, Extent, Index, Sum, Symbol, substituted, symbols
from ..witness import Pooled, Witness


class Span(NamedTuple):
    start: Envelope
    end: Envelope


class Slot:
    """The bytes of one member, or of all its instances, in each case. As a symbol it is both their start and size."""

    position, bounds = -2, Bounds()  # it is the same on every trip of any loop
    instances_since = -1  # each instance of the parallel ops round this position has a slice of its own

    def __init__(self, spans: Sequence[Span]) -> None:
        self.spans = spans

    @property
    def box(self) -> f.Slice:
        start, end = self.spans[0]
        is_static = all(span == (start, end) for span in self.spans) and len(start) == len(end) == 1
        is_shared = self.instances_since < 0 or start == end  # instances cannot differ in a slot of no bytes
        if is_static and is_shared and isinstance(start[0], int) and isinstance(end[0], int):
            return f.Slice(start, (end[0] - start[0],), (1,))
        return f.Slice((Sum({self: 1}),), (Sum({self: 1}),), (1,))


def slot_of(box: f.Slice | None) -> Slot | None:
    offset = box.offsets[0] if box and len(box.offsets) == 1 else 0
    term = next(iter(offset.terms)) if isinstance(offset, Sum) else None
    return term if isinstance(term, Slot) else None


def are_slots_apart(one: f.Slice, other: f.Slice) -> bool:
    """For two boxes in one pool, of which at least one is a slot."""
    slots = [slot for slot in map(slot_of, (one, other)) if slot]
    if not slots:
        return False
    cases = len(slots[0].spans)
    first, second = _spans(one, cases), _spans(other, cases)
    return len(first) == len(second) and all(
        is_never_below(a.start, b.end) or is_never_below(b.start, a.end) for a, b in zip(first, second, strict=True)
    )


def _spans(box: f.Slice, cases: int) -> Sequence[Span]:
    if slot := slot_of(box):
        return slot.spans
    (start,), (size,), (stride,) = box
    is_static = isinstance(start, int) and isinstance(size, int) and stride == 1
    return [Span((start,), (start + size,))] * cases if is_static else []


def are_all_apart(slots: Sequence[Slot]) -> bool:
    """For slots of one pool. In the order of their starts, each has to end before the next."""
    return all(
        is_never_below(upper.start, lower.end)
        for case in zip(*(slot.spans for slot in slots), strict=True)
        for lower, upper in pairwise(sorted(case, key=lambda span: tuple(map(_weight, span))))
    )


def _weight(envelope: Envelope) -> int:
    return max(sum(terms_of(option).values()) for option in envelope)


def find_slots(output: Program, witness: Witness) -> None:
    """`output` has been read without the input's names for its sizes. A member that gets no slot is rejected later."""
    for function in output.functions:
        function.number()
        finder = _Finder(function)
        for _, op in function.steps:
            if isinstance(op, Op) and op.fact(f.View) and (claim := witness.members.get(op.results[0].mlir)):
                witness.slots[op.results[0].mlir] = finder.slot(op, claim)


class _Finder:
    def __init__(self, function: Function) -> None:
        self.function, self.formulas = function, Formulas(function)
        self._readers: dict[tuple[Any, ...], list[_Reader]] = {}
        self._choices: dict[Value, tuple[Any, ...]] = {}  # by the pool

    def slot(self, view: Op, claim: Pooled) -> Slot | None:
        pool, offset = view.operands[:2]
        room = self._room(view, claim)
        if room is None or self._choices.setdefault(pool, claim.choices) != claim.choices:
            return None
        shift, size = room
        spans = []
        for reader in self._cases(claim.choices):
            start = options_of(reader.read(offset.index) - shift)
            end, capacity = tuple(option + size for option in start), options_of(reader.capacity(pool))
            is_sound = all(is_plain(option) and self.formulas.is_formula(option) for option in (*start, *capacity))
            if not (is_sound and is_never_below(capacity, end)):
                return None
            spans.append(Span(start, end))
        return Slot(spans)

    def _room(self, view: Op, claim: Pooled) -> tuple[Index, Index] | None:
        """How far this instance's slice lies from the first, and the bytes of all of them."""
        arguments = self.function.blocks[0].arguments
        limits: dict[Symbol, int] | None = None
        if claim.limits is not None:
            limits = {Extent(arguments[number], axis): most for (number, axis), most in claim.limits.items()}
        size = self.formulas.bytes(view.results[0], view.start)
        size = size if size is None or limits is None else ceiling(size, limits)
        numbering = self.formulas.numbering(parallel_ops(view.block), limits)
        if size is None or numbering is None:
            return None
        stride = padded(size, claim.slice_alignment)
        if view.block.parallel < 0:
            return 0, padded(size, claim.alignment)
        return numbering.number * stride, padded(numbering.total * stride, claim.alignment)

    def _cases(self, choices: tuple[Any, ...]) -> list[_Reader]:
        if choices not in self._readers:
            truths = product((0, 1), repeat=len(choices))
            self._readers[choices] = [_Reader(dict(zip(choices, case, strict=True))) for case in truths]
        return self._readers[choices]


class _Reader:
    """Reads arithmetic as it stands, given the truth of some conditions."""

    def __init__(self, truths: dict[Any, int]) -> None:
        self._truths = truths
        self._meanings: dict[Symbol, Index] = {}

    def read(self, index: Index) -> Index:
        for symbol in symbols(index):
            if isinstance(symbol, Value) and symbol not in self._meanings:
                self._meanings[symbol] = self._meaning(symbol)
        return substituted(index, self._meanings)

    def capacity(self, pool: Value) -> Index:
        is_dynamic = pool.op and pool.op.fact(f.Allocate) and pool.type.bytes is None
        return self.read(pool.op.operands[0].index) if pool.op and is_dynamic else pool.sizes[0]

    def _meaning(self, value: Value) -> Index:
        op = value.op
        if value.mlir in self._truths:
            return self._truths[value.mlir]
        fact = op and op.model and (op.model.evaluate(op, self.read) or op.fact(f.Computes) or op.fact(f.Bounded))
        if isinstance(fact, f.Computes) and fact.result == value.number:
            return self.read(fact.value)
        if isinstance(fact, f.Bounded) and fact.among and fact.among in (fact.least, fact.most):
            return extreme(map(self.read, fact.among), is_most=fact.among == fact.least)
        return Sum({value: 1})
