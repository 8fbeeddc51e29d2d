"""Follows the output from top to bottom, and finds the place of every memref.

    %r = scf.for ... iter_args(%m = %a) { ... scf.yield %m }        %m and %r are %a
    %r = scf.if %c { scf.yield %a } else { scf.yield %b }           %r is a new root, with the sources %a and %b

A loop's argument is first taken to be the buffer that it starts as. If a trip hands back another, the walk is repeated.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ..ir.flags import Logic, condition_of, read_flag
from ..program import facts as f
from ..program.functions import Function, Step
from ..program.graph import Block, Op, Value
from ..program.summary import Summary, members
from ..sizes.bounds import is_at_least
from ..sizes.parts import Rearrange
from ..witness import Copies, Defines, Enters, Fills, Means, Note, Performed, Rewritten, Witness
from .casts import check_cast, check_contiguous
from .flows import Flows
from .lenders import Lenders
from .merges import note_merges
from .places import Place, Root, SizeNames, Trait
from .rearranging import rearranged
from .rejection import RejectedError
from .slots import Slot

_CALLERS_MEMORY = Trait.READ_ONLY | Trait.PROGRAM | Trait.OUTSIDE
_NAMES_MEMORY = (f.Borrow, f.Allocate)


class Trace:
    def __init__(
        self, function: Function, flows: Flows, rewritten: Rewritten, witness: Witness, lenders: Lenders
    ) -> None:
        self.function, self.flows, self.rewritten = function, flows, rewritten
        self.witness, self.lenders = witness, lenders
        self._changing: set[Value] = set()  # arguments of loops that do not stay in one place
        self._passes = 0
        while not self._walk():
            self._passes += 1
        _inherit_traits(self.roots)
        note_merges(self.roots)
        del self._places, self._arrivals

    def _walk(self) -> bool:
        """Says whether every guess held."""
        self.roots: list[Root] = []
        self._names = SizeNames()  # afresh, since a wrong guess equates sizes that differ
        self.at: dict[Op, list[Place]] = {}  # the places of the operands of each marker, call and free
        self.homes: dict[Value, Place] = {}  # where each tensor of the input is defined
        self.source_of: dict[Op | Block, Any] = {}  # the op or block of the input, for regions and loop headers
        self.shown_by: dict[Value, list[Place]] = {}  # the tensors' buffers that a memref from a call may show
        self._places: dict[Value, Place] = {}
        self._arrivals: dict[Value, dict[object, Place]] = {}
        self._globals: dict[str, Place] = {}
        self._entered: dict[Block, Op] = {}
        self._has_own_memrefs = False  # some of the homes are those of memrefs of the input
        self._has_held = True
        self._has_lent = False  # some tensor so far lies in the program's memory
        unreachable = self.flows.unreachable
        for step, item in self.function.steps:
            if step is Step.OP:
                if item.function is not None or item.block in unreachable:
                    continue
                if (record := item.record) is None:
                    self._pass(item)
                elif type(record) is not Performed:
                    self._read_marker(item)
                elif item.results:
                    self._pass(item)
                else:
                    self._perform(record, item)
            elif step is Step.BLOCK:
                if item not in unreachable:
                    self._begin(item)
            elif step is not Step.END_BLOCK and item.block not in unreachable:
                (self._enter if step is Step.ENTER else self._leave)(item)
        return self._has_held

    def _pass(self, op: Op) -> None:
        """An op with facts, whose regions need no visit. A view may also be the marker of the one in the input."""
        self._enter(op)
        if op.results:
            self._leave(op)
        if op.record:
            self._perform(op.record, op)

    def _new(self, value: Value, traits: int = 0) -> Place:
        self.roots.append(root := Root(value.position, self._names, self.witness.trusts_strides_to_move))
        root.is_dense = value.type.layout is None and value.type.shape is not None
        place = self._places[value] = Place.of(root, value.sizes, traits)
        return place

    def _begin(self, block: Block) -> None:
        for argument in block.arguments:
            if not argument.type.is_memref:
                continue
            if block is self.function.blocks[0]:
                self._receive(argument)
            else:
                self._join(argument, block)

    def _receive(self, argument: Value) -> None:
        source, number = self.rewritten.source, argument.number
        if number >= len(source.inputs):
            self._new(argument)  # a buffer for a result, or a workspace
        elif source.inputs[number].is_tensor:
            written = self.rewritten.convention.writes & self.rewritten.writable
            self._new(argument, 0 if written >> number & 1 else Trait.READ_ONLY).root.arguments = 1 << number
        else:
            self._new(argument, _CALLERS_MEMORY)

    def _join(self, value: Value, at: Block | Op) -> None:
        arrivals = self._arrivals.setdefault(value, {})
        first = next(iter(arrivals.values()), None)
        if first and value not in self._changing and all(place.is_same(first) for place in arrivals.values()):
            self._places[value] = first
        elif value in self.flows.targets or arrivals:
            root = self._new(value).root
            root.sources, root.join = arrivals, at
        else:
            self._new(value, _CALLERS_MEMORY)

    def _enter(self, op: Op) -> None:
        if op.regions and (source := self._entered.get(op.block)):
            self.source_of[op] = source
        if op in self.flows.passages:
            for edge, number, target in self.flows.leaving(op):
                if target.type.is_memref:
                    self._arrive(target, edge, self._handed_on(op, number))
        elif op.fact(f.Free) or op.fact(f.Call):
            self.at[op] = [self._places[value] for value in op.operands if value.type.is_memref]

    def _handed_on(self, op: Op, number: int) -> Place:
        """A memref of the input goes on as what it is, whatever tensor it has been lent to."""
        place, source = self._places[op.operands[number]], self._entered.get(op.block)
        given = source.operands[number] if source and source.name == op.name and number < len(source.operands) else None
        own = self.homes.get(given) if given and given.type.is_memref else None
        return own if own and own.is_same(place) else place

    def _arrive(self, target: Value, edge: object, place: Place) -> None:
        self._arrivals.setdefault(target, {})[edge] = place
        guess = self._places.get(target)
        if guess and guess.root.sources is not self._arrivals[target] and not guess.is_same(place):
            # A long rotation would show one more changing argument in each pass, so after a few all of them change.
            self._changing.update(target.block.arguments if self._passes > 2 else [target])
            self._has_held = False

    def _leave(self, op: Op) -> None:
        fact: Any
        for fact in op.facts if op.results else ():
            if (define := _DEFINITIONS.get(type(fact))) and op.results[fact.result].type.is_memref:
                define(self, op, fact)
        for result in op.results:
            if not result.type.is_memref or result in self._places:
                continue
            if result in self.flows.targets:
                self._join(result, op)
            else:
                given = [self._places[value] for value in op.operands if value.type.is_memref]
                self._new(result, _CALLERS_MEMORY).root.sources = dict(enumerate(given))

    def _allocate(self, op: Op, fact: f.Allocate) -> None:
        root = self._new(op.results[fact.result]).root
        root.on_stack_since = -1 if fact.heap else root.born

    def _name_global(self, op: Op, fact: f.Borrow) -> None:
        result = op.results[fact.result]
        if fact.memory not in self._globals or not isinstance(fact.memory, str):
            self._globals[fact.memory] = self._new(result, Trait.READ_ONLY | Trait.GLOBAL)
            self._globals[fact.memory].root.born = 0
        self._places[result] = self._globals[fact.memory]

    def _view(self, op: Op, fact: f.View) -> None:
        source, result, part = self._places[op.operands[fact.operand]], op.results[fact.result], fact.part
        if op.record and isinstance(part, (f.Slice, f.Reshape)) and _views_a_tensor(op.record.op):
            self._places[result] = source  # only the root counts: the op that it marks says where in that it lies
            return
        if isinstance(part, f.Slice):
            source = source.piece(part, result.type.shape)
        elif isinstance(part, f.Reshape):
            source = source.reshaped(result.sizes)
        elif isinstance(part, f.Bytes) and result.mlir in self.witness.members:
            source = source.sliced(self._slot(op, result)).somewhere(result.sizes)
        elif isinstance(part, f.Bytes) and result.type.bytes is not None:
            self._check_member(op, source)
            if isinstance(source.sizes[0], int) and not is_at_least(source.sizes[0] - part.offset, result.type.bytes):
                source = source.somewhere(result.sizes)  # it is the program's own, and may be anywhere
            else:
                source = source.sliced(f.Slice((part.offset,), (result.type.bytes,), (1,))).somewhere(result.sizes)
        elif part is not None:
            source = source.somewhere(result.sizes)
        self._places[result] = source

    def _slot(self, op: Op, member: Value) -> f.Slice:
        slot: Slot | None = self.witness.slots.get(member.mlir)
        if slot is None:
            raise RejectedError(op, "has a buffer that may not keep to its own part of the pool")
        slot.instances_since = op.start if op.block.parallel >= 0 else -1
        return slot.box

    def _check_member(self, op: Op, block: Place) -> None:
        if block.root.born <= op.block.parallel and not block.all_traits & Trait.PROGRAM:
            raise RejectedError(op, "has one buffer for all the instances that run at once")

    def _choose(self, op: Op, fact: f.Choose) -> None:
        result = op.results[fact.result]
        self._arrivals[result] = {side: self._places[op.operands[n]] for side, n in enumerate(fact.operands)}
        self._join(result, op)
        root, condition = self._places[result].root, condition_of(op)
        logic = condition and read_flag(condition)
        if root.join is op and isinstance(logic, Logic) and logic.operator == "same":
            root.equal_on = self._places[logic.left], self._places[logic.right]

    def _read_marker(self, marker: Op) -> None:
        record, memrefs = marker.record, marker.operands
        if isinstance(record, Means):  # one value of the output may stand for several sizes of the input
            self._names.link(record.value, memrefs[0].index)
        elif isinstance(record, Defines):
            self._define(record, marker)
        elif isinstance(record, Enters):
            self._entered[marker.block] = record.op
            self._find_operands(record, marker)
        elif isinstance(record, (Copies, Fills)):
            places = self.at[marker] = [self._places[memref] for memref in memrefs if memref.type.is_memref]
            if isinstance(record, Copies) and self._has_lent:
                places[0] = self._as_copied(record.op, places[0])
        elif record is Note.CAST:
            check_cast(marker, self._places[memrefs[0]].is_dense, self.witness.trusts_unknown_strides)
        elif record is Note.NEW and self.lenders.may_be_new(memrefs[0]):
            self._new(memrefs[0])
        elif record is Note.REBORN:
            place = self._places[marker.results[0]] = self._places[memrefs[0]].with_traits(0)
            self._check_member(marker, place)

    def _find_operands(self, record: Enters, marker: Op) -> None:
        if memrefs := [value for value in marker.operands if value.type.is_memref]:
            places = self.at[marker] = [self._places[memref] for memref in memrefs]
            self._restore_memrefs(record, places)
            if self._has_lent:
                self._restore_lending(record, memrefs, places)

    def _restore_memrefs(self, record: Performed | Enters, places: list[Place]) -> None:
        """Lending a memref of the input to a tensor does not change what the memref is."""
        for position, number in enumerate(record.operands):
            if (value := record.op.operands[number]).type.is_memref:
                places[position] = self.homes.get(value, places[position])

    def _restore_lending(self, record: Performed | Enters, memrefs: Sequence[Value], places: list[Place]) -> None:
        """Of two tensors in one memref, each takes it for the program's, and follows it, as where it was defined."""
        for position, number in enumerate(record.operands):
            value, place = record.op.operands[number], places[position]
            home = self.homes.get(value) if value.type.is_tensor else None
            if home and (home.traits ^ place.traits) & (Trait.FOLLOWED | Trait.PROGRAM) and home.is_same(place):
                places[position] = self._places[memrefs[position]] = place.with_traits(home.traits)

    def _as_copied(self, op: Op, source: Place) -> Place:
        """A copy for an op follows the memory if every operand that it may be of does, and is in it if any is."""
        homes = [self.homes[value] for value in op.operands if value.type.is_tensor and value in self.homes]
        if not (traits := [home.traits for home in homes if home.is_same(source)]):
            return source
        own = min(each & Trait.FOLLOWED for each in traits) | max(
            each & source.traits & Trait.PROGRAM for each in traits
        )
        return source.with_traits(source.traits & ~(Trait.FOLLOWED | Trait.PROGRAM) | own)

    def _define(self, record: Defines, marker: Op) -> None:
        if record.block:
            self.source_of[marker.block] = record.block
        for value, memref in zip(record.values, marker.operands, strict=True):
            if record.block is None:
                self._places[memref].root.is_opaque = True
                self._places[memref] = self._places[memref].with_traits(Trait.READ_ONLY)
            self._settle(value, memref, self._places[memref])
        if record.values:
            self.at[marker] = [self._places[memref] for memref in marker.operands]

    def _settle(self, value: Value, memref: Value, place: Place) -> Place:
        type = value.type
        if type.is_memref:
            self._has_own_memrefs = True
        elif type.shape != place.sizes and type.is_tensor and type.shape is not None:
            place = place.named(value.sizes)
        self._places[memref] = self.homes[value] = place
        return place

    def _perform(self, record: Performed, marker: Op) -> None:
        op, count = record.op, len(record.operands)
        if self._entered:
            self._entered.pop(marker.block, None)
        memrefs = marker.operands
        if record.positions is not None:
            memrefs = tuple(map((memrefs + marker.results).__getitem__, record.positions))
        found = self.at[marker] = list(map(self._places.__getitem__, memrefs))
        assert len(found) == count + len(record.results)
        if self._has_own_memrefs:
            self._restore_memrefs(record, found)
        if self._has_lent:
            self._restore_lending(record, memrefs, found)
        if record.convention or op.fact(f.View) or op.fact(f.Borrow) or op.fact(f.Allocate):
            found[count:] = self._result_places(record, found, memrefs)
        if op.fact(f.Contiguous):
            check_contiguous(record, memrefs, self.witness.trusts_unknown_strides)
        for position, number in enumerate(record.results, count):
            found[position] = self._settle(op.results[number], memrefs[position], found[position])
            if record.convention:
                self._settle_uncast(memrefs[position])

    def _result_places(self, record: Performed, places: list[Place], memrefs: Sequence[Value]) -> Iterable[Place]:
        """For an op whose facts or convention say more of its results than their memrefs do."""
        given, made = by_number(record, places)
        if made and not record.op.opaque:
            self._place_results(record.op, given, made, memrefs)
        if record.convention:
            self._returned(record.op, record.convention, given, made)
            for number, memref in zip(record.results, memrefs[len(record.operands) :], strict=True):
                if record.op.results[number].type.is_memref:
                    made[number] = self._returned_memref(record, number, memref, given, made[number])
        return made.values()

    def _place_results(self, op: Op, given: dict[int, Place], made: dict[int, Place], memrefs: Sequence[Value]) -> None:
        """A result that is a view, or names memory, lies where the op's facts say."""
        for fact in op.facts:
            if isinstance(fact, f.View) and isinstance(fact.part, Rearrange):
                made[0] = rearranged(op, given[0], made[0], memrefs[0].type, memrefs[-1].type)
            elif isinstance(fact, f.View) and op.results[fact.result].type.is_tensor:
                made[fact.result] = _viewed(op, fact, given[fact.operand], made[fact.result])
            elif isinstance(fact, f.View) and fact.operand in given and fact.result in made:
                # The memref may have been lent to a tensor since, which is nothing to its views.
                made[fact.result] = made[fact.result].with_traits(given[fact.operand].traits)
            elif isinstance(fact, _NAMES_MEMORY) and fact.result in made:
                made[fact.result] = self._borrowed(op, fact, made[fact.result])

    def _settle_uncast(self, memref: Value) -> None:
        """Later code may skip the cast of a call's result."""
        if memref.op and memref.op.fact(f.View) == f.View(0, 0):
            self._places[memref.op.operands[0]] = self._places[memref]

    def _borrowed(self, op: Op, fact: f.Borrow | f.Allocate, place: Place) -> Place:
        if isinstance(fact, f.Allocate):
            return place.with_traits(Trait.PROGRAM | Trait.READ_ONLY)
        traits = (place.traits | Trait.READ_ONLY) & ~(Trait.LENT | Trait.EXCLUSIVE | Trait.FOLLOWED)
        if fact.memory is not None:
            self._has_lent = True
            traits |= Trait.PROGRAM | Trait.EXCLUSIVE * fact.exclusive
            traits |= Trait.FOLLOWED * (op.results[fact.result] in self.witness.follows_memory)
        if isinstance(fact.memory, str) and (named := self._globals.get(fact.memory)):
            # A tensor that is computed there for a later store is within the reach of calls, too.
            self._globals[fact.memory] = named.with_traits(named.traits | Trait.PROGRAM)
        if fact.writable and fact.exclusive:
            traits = traits & ~(Trait.READ_ONLY | Trait.REPEATS) | Trait.LENT
        return place.with_traits(traits)

    def _returned(self, op: Op, convention: Summary, given: dict[int, Place], made: dict[int, Place]) -> None:
        """A tensor result may only be what the convention says, and the callee is held to that."""
        first = op.fact(f.Call).first
        for number, outcome in enumerate(convention.results):
            if not op.results[number].type.is_tensor or outcome.provided:
                continue
            if outcome.exactly is not None:
                if not made[number].is_same(given[first + outcome.exactly]):
                    raise RejectedError(op, f"takes result {number} for another buffer than the callee returns")
                continue
            arguments = [given[first + n] for n in members(outcome.parameters | convention.exposes * outcome.foreign)]
            siblings = [made[n] for n in members(outcome.siblings) if op.results[n].type.is_tensor]
            made[number].root.sources = dict(enumerate(arguments + siblings))
            made[number] = made[number].with_traits(0 if outcome.writable else Trait.READ_ONLY)

    def _returned_memref(
        self, record: Performed, number: int, memref: Value, given: dict[int, Place], place: Place
    ) -> Place:
        """Of the tensor operands, it can only show those that the callee is allowed to expose."""
        assert record.convention is not None
        call, lenders = record.op, self.lenders.of(memref)
        roots = {self._places[value].root for value in lenders or () if value.type.is_memref}
        exposed = record.convention.exposes << call.fact(f.Call).first
        lent = {n: own for n, own in given.items() if lenders is None or own.root in roots}
        place.root.sources = {n: own for n, own in lent.items() if call.operands[n].type.is_memref or exposed >> n & 1}
        if shown := [own for n, own in lent.items() if exposed >> n & 1]:
            self.shown_by[call.results[number]] = shown
        return place.with_traits(Trait.READ_ONLY | Trait.OUTSIDE) if exposed else place


def by_number(record: Performed, places: list[Place]) -> tuple[dict[int, Place], dict[int, Place]]:
    """Sorts the places of a marker into those of the op's operands and those of its results."""
    given, made = {}, {}
    for position, number in enumerate(record.operands):
        given[number] = places[position]
    for position, number in enumerate(record.results, len(record.operands)):
        made[number] = places[position]
    return given, made


def _views_a_tensor(op: Op) -> bool:
    view = op.fact(f.View)
    return bool(view) and view.result == 0 and op.results[0].type.is_tensor and not op.opaque


def _viewed(op: Op, fact: f.View, source: Place, made: Place) -> Place:
    """A model is trusted to make the view that its fact describes, but of the right buffer."""
    result, part = op.results[fact.result], fact.part
    if made.root is not source.root:
        raise RejectedError(op, "gives a view of another buffer than its operand's")
    if op.operands[fact.operand].type.shape is not None:
        source = source.named(op.operands[fact.operand].sizes)
    if isinstance(part, f.Slice):
        return source.piece(part, result.type.shape)
    if isinstance(part, f.Reshape):
        return source.reshaped(result.sizes)
    return source if part is None else source.somewhere(result.sizes)


def _inherit_traits(roots: list[Root]) -> None:
    """Give each root the traits of all that it may be."""
    followers: dict[Root, list[Root]] = {}
    pending = [root for root in reversed(roots) if root.sources and not root.is_opaque]
    for root in pending:
        for source in root.sources.values():
            followers.setdefault(source.root, []).append(root)
    while pending:
        root = pending.pop()
        before = root.traits, root.arguments, root.on_stack_since
        for source in root.sources.values():
            root.traits |= source.all_traits
            root.arguments |= source.root.arguments
            root.on_stack_since = max(root.on_stack_since, source.root.on_stack_since)
        if before != (root.traits, root.arguments, root.on_stack_since):
            pending += followers.get(root, ())


_DEFINITIONS: dict[type[Any], Any] = {
    f.Allocate: Trace._allocate,
    f.Borrow: Trace._name_global,
    f.View: Trace._view,
    f.Choose: Trace._choose,
}
