"""Turns the facts about one op into its uses, its slots, and what is known of its results.

    %r = tensor.insert_slice %piece into %t[0] [4] [1]      Insert(0, 0, part), Update(1, 0, part=part)

These facts give `%piece` a use whose role is `INSERT` and `%t` one whose role is `WRITE`. Both lead to `%r`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from ..errors import ModelError
from ..program import facts as f
from ..program.facts import Motion, Runs
from ..program.functions import Function
from ..program.graph import Kind, Op, Role, Slot, Use, Value
from ..sizes.layout import kept_axes
from ..sizes.polynomials import Bounds, Index, Sum, symbols, wrapped
from .precedents import Precedent

_BY_NUMBER = attrgetter("number")
_NO_INDEXING: Mapping[int, f.Axes] = {}


class Digest:
    """What depends on the facts alone. It is worked out once for all the ops that share one `Effects`."""

    __slots__ = ("facts", "first", "indexing", "is_shared", "precedent", "runs")

    def __init__(self, op: Op) -> None:
        by_kind: dict[type[Any], Any] = {}
        for fact in op.facts:
            by_kind.setdefault(type(fact), fact)
        self.is_shared = False
        self.precedent: Precedent | None = None
        self.facts = op.facts  # kept alive, because digests are looked up by its id
        self.first = by_kind.get
        self.runs: Runs | None = by_kind.get(Runs)
        self.indexing = _indexing_of(op) if f.Indexes in by_kind else _NO_INDEXING


def _indexing_of(op: Op) -> Mapping[int, f.Axes]:
    indexing = {fact.operand: fact.axes for fact in op.facts if isinstance(fact, f.Indexes)}
    for operand, axes in indexing.items():
        if len(axes) != (rank := len(op.operands[operand].type.shape or ())):
            raise ValueError(f"operand {operand} has {rank} dimensions, but {len(axes)} axes are given")
    return indexing


class UseMaker:
    """Serves one op at a time: `apply`, perhaps `fence`, and then `finish`.

    It tracks either tensors or, for the memory stage, memrefs. With `only_facts` it makes no uses or slots at all.
    """

    function: Function  # the one that the op is in

    def __init__(self, tensors: bool, only_facts: bool = False) -> None:
        self.tensors = tensors
        self.kind = None if only_facts else Kind.TENSOR if tensors else Kind.MEMREF
        self._other_handlers = _HANDLERS_OF_FACTS if only_facts else _HANDLERS_WITHOUT_TENSORS
        self.uses: dict[int, Use] = {}
        self.further_uses: list[Use] = []  # each insert, and each view of an operand after its first
        self.indexing = _NO_INDEXING

    def apply(self, op: Op, digest: Digest) -> None:
        self.indexing = digest.indexing
        handlers = _HANDLERS if self.tensors and op.has_tensors else self._other_handlers
        for fact in op.facts:
            if (handler := handlers[type(fact)]) is not None:
                handler(self, op, fact)

    def fence(self, op: Op) -> None:
        """Assume the worst of each operand that no fact has accounted for."""
        for number, value in enumerate(op.operands) if self.kind else ():
            if number not in self.uses and (value.type.is_tensor if self.tensors else not value.type.is_number):
                use = self.uses[number] = Use(op, number, value, Role.FENCE)
                use.reads = True

    def finish(self, op: Op) -> None:
        if self.uses or self.further_uses:
            op.uses = uses = [*self.uses.values(), *self.further_uses]
            if len(uses) > 1:
                uses.sort(key=_BY_NUMBER)
            if self.indexing:
                for use in op.uses:
                    use.indexing = self.indexing.get(use.number)
            self.uses, self.further_uses = {}, []
        self.indexing = _NO_INDEXING

    def check_complete(self, op: Op) -> None:
        """Refuse a model that says nothing about one of the op's tensors."""
        uses = [*self.uses.values(), *self.further_uses]
        described = {use.number for use in uses} if self.further_uses else self.uses
        for number, value in enumerate(op.operands):
            if value.type.is_tensor and number not in described:
                raise _silence(op, f"operand {number}")
        placed = {use.result for use in uses if use.role is not Role.INSERT}
        for value in op.results:
            if value.type.is_tensor and value not in placed and not _has_own_source(op, value):
                raise _silence(op, f"result {value.number}")
        if op.regions:
            _check_region_arguments(op)

    def _use(self, op: Op, number: int, role: int, result: int | None = None) -> Use:
        """Facts about an operand of the kind that this stage does not track make a use that is thrown away."""
        value = op.operands[number]
        use = self.uses.get(number)
        is_further = role is Role.INSERT or (use is not None and use.role is role is Role.VIEW)
        if use is None or is_further:
            use = Use(op, number, value, role)
        elif role not in (Role.READ, Role.INSPECT):
            if use.role not in (Role.READ, Role.INSPECT) and value.type.is_tensor:
                raise ValueError(f"operand {number} is given to two facts that each decide where its buffer goes")
            use.role = role
        elif role is Role.READ and use.role is Role.INSPECT:
            use.role = role
        use.needs_buffer = True
        if value.type.kind == self.kind:
            if is_further:
                self.further_uses.append(use)
            else:
                self.uses[number] = use
            if result is not None:
                use.result = op.results[result]
        return use

    def _read(self, op: Op, fact: f.Read | f.Store) -> None:
        use = self._use(op, fact.operand, Role.READ)
        if use.role is Role.READ:
            use.within = fact.within if isinstance(fact, f.Read) and not use.reads else None
        use.reads = True

    def _inspect(self, op: Op, fact: f.Inspect) -> None:
        if fact.operand not in self.uses:
            self._use(op, fact.operand, Role.INSPECT).needs_buffer = fact.buffer

    def _write(self, op: Op, fact: f.Update | f.Overwrite) -> None:
        use = self._use(op, fact.operand, Role.WRITE, fact.result)
        use.writes, use.pinned, use.within = True, fact.pinned, None
        if isinstance(fact, f.Update):
            use.keeps, use.part, use.within = True, fact.part, fact.within
            use.reads |= fact.reads and fact.part is None
        if use.result and not use.result.type.is_static:
            _set_sizes(use.result, use.value.sizes)

    def _elementwise(self, op: Op, fact: f.Elementwise) -> None:
        for number in fact.operands:
            use = self._use(op, number, Role.READ)
            use.reads, use.within = True, use.within if use.role is Role.WRITE else None
            use.aligned = [*use.aligned, op.results[fact.result]]

    def _view(self, op: Op, fact: f.View) -> None:
        use = self._use(op, fact.operand, Role.VIEW, fact.result)
        use.keeps, use.part = True, fact.part
        if use.result and self.tensors and use.result.type.shape is not None:
            if isinstance(fact.part, f.Slice):
                sizes = fact.part.sizes
                _set_sizes(use.result, [sizes[axis] for axis in kept_axes(sizes, use.result.type.shape)])
            elif isinstance(fact.part, f.Reshape):
                _set_sizes(use.result, fact.part.sizes)
            elif fact.part is None:
                _set_sizes(use.result, use.value.sizes)

    def _choose(self, op: Op, fact: f.Choose) -> None:
        for number in fact.operands:
            self._use(op, number, Role.CHOOSE, fact.result).keeps = True

    def _create(self, op: Op, fact: f.Create) -> None:
        if fact.sizes is None and not op.results[fact.result].type.is_static:
            raise ValueError("Create needs the sizes of a result whose shape is dynamic")
        _set_sizes(op.results[fact.result], fact.sizes)

    def _insert(self, op: Op, fact: f.Insert) -> None:
        use = self._use(op, fact.operand, Role.INSERT, fact.result)
        use.reads, use.part = True, fact.part

    def _publish(self, op: Op, fact: f.Publish) -> None:
        use = self._use(op, fact.operand, Role.INSERT)
        use.reads, use.part = True, fact.part
        self._use(op, fact.destination, Role.DESTINATION).part = fact.part

    def _expose(self, op: Op, fact: f.Expose) -> None:
        use = self._use(op, fact.operand, Role.EXPOSE)
        use.reads, use.escapes, use.writes = True, True, fact.writes
        self.function.has_exposures = True

    def _free(self, op: Op, fact: f.Free) -> None:
        if not self.tensors:
            self._use(op, fact.operand, Role.FREE)
        elif op.operands[fact.operand].type.is_tensor:
            self.function.frees_tensors = True

    def _computes(self, op: Op, fact: f.Computes) -> None:
        result, value = op.results[fact.result], fact.value
        if result.computed is not None and not self.tensors:
            return  # the verifier has given it the meaning that it had in the input
        if isinstance(value, int):
            result.computed = wrapped(value)
        elif value.is_small:
            result.computed = Sum(value.terms, value.constant, result)
            for symbol in symbols(value):  # sums are emitted from their symbols, so those must stay ahead of the op
                if isinstance(symbol, Value) and symbol.block is op.block:
                    capture(op, symbol)

    def _bounded(self, op: Op, fact: f.Bounded) -> None:
        op.results[fact.result].bounds = Bounds(fact.least, fact.most, fact.among)

    def _counts(self, op: Op, fact: f.Counts) -> None:
        _, start, stop, step = fact
        distance = stop - start - 1
        last = distance - distance % step if isinstance(distance, int) and isinstance(step, int) and step else distance
        op.regions[0][0].arguments[fact.argument].bounds = Bounds((start,), (start + last,))

    def _starts(self, op: Op, fact: f.Starts) -> None:
        self.function.has_tasks = True

    def _flow(self, op: Op, fact: f.Flow) -> None:
        targets = [
            op.results if isinstance(target, f.Results) else op.regions[target.region][0].arguments[target.first :]
            for target in fact.targets
        ]
        sources = [source for spec in fact.sources for source in op.senders(spec)]
        entered = any(sender is op for sender, _ in sources)
        for sender, _ in sources:
            sender.yields = sender is not op
        slots = list(op.slots)
        for position, values in enumerate(zip(*targets, strict=True)):
            if values[0].type.kind == self.kind:
                slot = Slot(sorted(values, key=lambda value: value.op is not None))
                slot.shared = entered and op.runs is Runs.IN_PARALLEL
                slot.carried = entered and op.runs is Runs.REPEATEDLY and len(sources) > 1
                slots.append(slot)
                for value in values:
                    value.slot = slot
                    if slot.shared:
                        _set_sizes(value, op.operands[sources[0][1] + position].sizes)
                for sender, first in sources:
                    self._feed(slot, sender, first + position, own=sender is op)
        op.slots = slots

    def _feed(self, slot: Slot, sender: Op, number: int, own: bool) -> Use:
        use = Use(sender, number, sender.operands[number], Role.FLOW)
        use.slot, use.keeps, use.result = slot, True, slot.targets[0]
        slot.sources.append(use)
        if own:
            self.uses[number] = use
        elif isinstance(sender.uses, list):
            sender.uses.append(use)
        else:
            sender.uses = [use]
        return use

    def _branch(self, op: Op, fact: f.Branch) -> None:
        successor = op.successors[fact.successor]
        for argument in successor.arguments:
            if argument.type.kind == self.kind:
                slot = argument.slot = argument.slot or Slot([argument])
                slot.carried = successor.latch is not None
                use = self._feed(slot, op, fact.first + argument.number, own=True)
                use.successor, use.edge = successor, fact.successor

    def _call(self, op: Op, fact: f.Call) -> None:
        self.function.calls.append(op)
        op.busy = True
        for number in range(fact.first, len(op.operands)):
            self._use(op, number, Role.CALL).reads = True

    def _return(self, op: Op, fact: f.Return) -> None:
        self.function.returns.append(op)
        op.busy = True
        for number in range(len(op.operands)):
            self._use(op, number, Role.RETURN).reads = True


def capture(op: Op, value: Value) -> None:
    """Note that the op needs a value of its own block that is not among its operands."""
    if not isinstance(op.captures, list):
        op.captures = []
    op.captures.append(value)


def _has_own_source(op: Op, result: Value) -> bool:
    """Whether a result that lies in no operand's buffer comes from a flow, a call, a new buffer or borrowed memory."""
    if result.slot or op.fact(f.Call):
        return True
    return any(isinstance(fact, (f.Create, f.Borrow)) and fact.result == result.number for fact in op.facts)


def _check_region_arguments(op: Op) -> None:
    for region in op.regions:
        for value in region[0].arguments if region else ():
            if value.type.is_tensor and not value.slot:
                raise _silence(op, f"region argument {value.number}")


def _silence(op: Op, what: str) -> ModelError:
    return ModelError(f"the model of '{op.name}' says nothing about tensor {what}", op.location)


def _set_sizes(value: Value, sizes: Sequence[Index] | None) -> None:
    shape = value.type.shape
    if shape is not None and sizes is not None and len(sizes) == len(shape) and not value.type.is_static:
        value.known_sizes = tuple(given if size is None else size for size, given in zip(shape, sizes, strict=True))


_HANDLERS: dict[type[Any], Callable[[UseMaker, Op, Any], None] | None] = {
    f.Read: UseMaker._read,
    f.Store: UseMaker._read,
    f.Inspect: UseMaker._inspect,
    f.Update: UseMaker._write,
    f.Overwrite: UseMaker._write,
    f.Elementwise: UseMaker._elementwise,
    f.View: UseMaker._view,
    f.Choose: UseMaker._choose,
    f.Create: UseMaker._create,
    f.Insert: UseMaker._insert,
    f.Publish: UseMaker._publish,
    f.Expose: UseMaker._expose,
    f.Free: UseMaker._free,
    f.Computes: UseMaker._computes,
    f.Bounded: UseMaker._bounded,
    f.Counts: UseMaker._counts,
    f.Starts: UseMaker._starts,
    f.Flow: UseMaker._flow,
    f.Branch: UseMaker._branch,
    f.Call: UseMaker._call,
    f.Return: UseMaker._return,
    **dict.fromkeys(
        [
            f.Undefined,
            f.Uniform,
            f.Elements,
            f.Equals,
            f.Wraps,
            f.Unwraps,
            f.Asserts,
            f.Trip,
            f.Borrow,
            f.Allocate,
            Runs,
            Motion,
        ]
    ),
    **dict.fromkeys([f.Contiguous, f.Awaits, f.Enrols, f.ReleasesStack, f.Loops, f.Indexes, f.Passes, f.Divides]),
}
_HANDLERS_WITHOUT_TENSORS = _HANDLERS | dict.fromkeys(
    [f.Read, f.Store, f.Inspect, f.Update, f.Overwrite, f.Elementwise, f.Create, f.Insert, f.Publish]
)
_HANDLERS_OF_FACTS = _HANDLERS_WITHOUT_TENSORS | dict.fromkeys([f.View, f.Choose, f.Free, f.Branch])
