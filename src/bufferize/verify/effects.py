"""What one op of the input does to the needs, going backwards over it.

    %r = tensor.insert_slice %piece into %t[4] [2]        in the buffer M

A need for `%r` in M becomes one for `%piece` in M[4:6], and one for `%t` in M with a hole there. A copy moves needs
from its destination to its source. Any other write that meets a need is a wrong program.
"""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from ..program import facts as f
from ..program.graph import Op, Value
from ..program.summary import Summary
from ..sizes.boxes import may_repeat_elements, tile
from ..witness import Copies, Fills, Performed, Purpose
from .globals import OpenGlobals
from .meaning import Meaning
from .needs import Need, Needs, Write, Writer
from .places import Parts, Place, Trait
from .rejection import RejectedError
from .visits import Visit

_WRITERS = {Purpose.TEMPORARY: Writer.TENSOR, Purpose.STORE: Writer.PROGRAM, Purpose.PUBLISH: Writer.PUBLISH}
_TENSOR = Writer.TENSOR  # looking up an enum's member is slow
_PROGRAMS_WRITERS = (Writer.PROGRAM, Writer.EXPOSED)
_GUARDED = Trait.READ_ONLY | Trait.LENT
_IS_MEMREF = attrgetter("type.is_memref")
_PASSES_ON = (f.Flow, f.Choose, f.Borrow, f.Branch, f.Return, f.Store)


class Published(NamedTuple):
    shared: Place
    part: f.Slice


class Effects:
    def __init__(self, meaning: Meaning, needs: Needs, homes: Mapping[Value, Place], is_visible: bool) -> None:
        """`homes` says where each tensor is defined. With `is_visible`, other code than ours sees the arguments."""
        self.meaning, self.needs, self.homes, self.is_visible = meaning, needs, homes, is_visible
        self.writes: list[Write] = []  # those that were kept so far, from the last to the first
        self.keeps_writes = False  # only those in regions, or beside tasks, are ever looked at again
        self.memory_writes: list[Write] = []  # those that the program makes to its own memory
        self.published: list[Published] = []
        self._views: dict[Value, tuple[Place, Value, Place]] = {}  # those passed, with their sources and both places
        self.touches_memory = False
        self.read_arguments = 0  # a bit mask
        # Where a store that is still to come lets a tensor be computed in the program's memory.
        self._open_stores: list[tuple[Place, Op]] = []
        self._open_globals = OpenGlobals()
        self.lent_memory_is_read = False  # by the program, before the next update that it asked for

    def need(self, tensor: Value, home: Place, reader: Op) -> None:
        if tensor not in self.meaning.undefined:
            self.needs.add(Need(tensor, home, home, reader))

    def define(self, tensor: Value, place: Place, op: Op) -> list[Need]:
        """The needs for a tensor that comes to be in this place."""
        wanted = []
        for need in self.needs.take(tensor):
            if need.home is place or need.home.is_same(place):
                wanted.append(need)
            elif tensor in self.meaning.uniform:
                self.needs.add(need)  # an earlier fill with the same scalar may still meet it
            elif not need.is_void:
                raise RejectedError(need.reader, f"reads a buffer in which '{op.name}' has not put its result")
        return wanted

    def write(self, write: Write) -> None:
        for need in self.needs.destroyed_by(write):
            raise destruction(write, need)
        if self.keeps_writes:
            write.serial = len(self.writes)
            self.writes.append(write)
            if write.place:
                write.place.root.family.writes.append(write)
        if write.writer in _PROGRAMS_WRITERS:
            self.memory_writes.append(write)

    def _check_permission(self, place: Place, op: Op, is_asked_for: bool) -> None:
        if not (place.traits | place.root.traits) & _GUARDED or place.is_empty or self._open_globals.allow(place, op):
            return
        if any(memory.contains(place) and store.block.start <= op.start for memory, store in self._open_stores[-1:]):
            return
        if place.all_traits & Trait.READ_ONLY:
            raise RejectedError(op, "writes a buffer that is read-only")
        if self.lent_memory_is_read and not is_asked_for:
            raise RejectedError(op, "writes the program's memory before the program has read it")

    def transfer(self, record: Copies | Fills, places: list[Place], position: int) -> None:
        destination = places[-1]
        moved = self._meet_needs(record, places[0], destination)
        write = Write(destination, record.op, self._writer_of(record), position)
        if record.purpose is not Purpose.STORE:
            # An insert with a stride of 0 asks for its elements to be written over one another.
            inserts = record.op.fact(f.Insert) or record.op.fact(f.Publish)
            is_insert = inserts and destination.cut and may_repeat_elements(destination.cut[1])
            checked = destination.cut[0] if is_insert and destination.cut else destination
            lent = self.meaning.lent
            self._check_permission(checked, record.op, bool(lent) and not lent.isdisjoint(record.op.results))
        for need in moved:  # a copy must not overwrite its own source either
            self.needs.add(need)
        if isinstance(record, Fills) or not places[0].is_same(destination):
            self.write(write)
            # That is undefined even if nothing needs the result.
            if isinstance(record, Copies) and self._overlap(write, places[0]):
                raise RejectedError(record.op, "copies between buffers that overlap")

    def _meet_needs(self, record: Copies | Fills, source: Place, destination: Place) -> list[Need]:
        """Takes away the needs that a copy or a fill supplies. Gives those that a copy passes on to its source."""
        needs, moved = self.needs, []
        for need in [need for need in needs.near(destination) if self._is_met_by(need, destination)]:
            if need.holes and need.holes.contain(destination):
                needs.remove(need)  # all of it is replaced before it is read
            elif isinstance(record, Fills):
                if _is_same_scalar(self.meaning.uniform.get(need.tensor), record.scalar):
                    needs.remove(need)
            elif home := need.home.moved(destination, source):
                needs.remove(need)
                need.move(self._as_defined(need.tensor, home))
                moved.append(self._through_views(need))
        return moved

    def _as_defined(self, tensor: Value, place: Place) -> Place:
        """That its buffer is later lent to another tensor does not put this one in the program's memory."""
        home = self.homes.get(tensor) if place.traits & Trait.PROGRAM else None
        return place.with_traits(home.traits) if home and home.is_same(place) else place

    def _writer_of(self, record: Copies | Fills) -> Writer:
        writer, store = _WRITERS[record.purpose], record.op.fact(f.Store)
        return Writer.EXPOSED if store and writer is Writer.PROGRAM and store.memory in self.meaning.exposed else writer

    def _is_met_by(self, need: Need, destination: Place) -> bool:
        """Whether a copy or a fill supplies all of the need's home, on every path to its reader."""
        if need.scope is not self.needs.scope or need.tensor.type.is_memref:
            return False
        return destination.contains(need.home)

    def _through_views(self, need: Need) -> Need:
        """A need for a view is one for the same elements of what it looks at."""
        while view := self._views.get(need.tensor):
            place, source, source_place = view
            if need.home.is_same(place):
                need.move(place)
            elif not (need.home.is_same(source_place) and place.is_all_of(source_place)):
                break
            need.tensor, need.home = source, source_place
        return need

    def perform(self, record: Performed, places: list[Place], position: int, scratch: Sequence[Place]) -> Visit:
        """`scratch` is memory that a callee is given for its temporaries."""
        visit, op = Visit(record, places, position), record.op
        self._open_globals.pass_over(op, record.convention, visit.given)
        self._define_results(visit)
        if op.opaque:
            self._read_all(visit)
        elif op.has_tensors:
            for fact in op.facts:
                if apply := _EFFECTS.get(type(fact)):
                    apply(self, visit, fact)
        if not op.has_tensors or op.clobbers or visit.convention or any(map(_IS_MEMREF, op.operands)):
            self._use_memory(visit)
        for place in scratch:
            visit.writes.append((Write(place, op, _TENSOR, position), None, None))
        if visit.writes:
            self._make_writes(visit)
        self._make_reads(visit)
        return visit

    def _read_all(self, visit: Visit) -> None:
        for number in visit.given:
            if visit.op.operands[number].type.is_tensor:
                visit.read(number)

    def _define_results(self, visit: Visit) -> None:
        op, meaning = visit.op, self.meaning
        for number, place in visit.made.items():
            result = op.results[number]
            if not (result in meaning.views and op.has_tensors):
                visit.wanted[number] = self.define(result, place, op)
            if result in meaning.lent:
                self.lent_memory_is_read = False

    def _make_writes(self, visit: Visit) -> None:
        op = visit.op
        for count, (write, operand, result) in enumerate(visit.writes):
            if write.writer is _TENSOR:
                assert write.place is not None
                is_asked_for = operand is not None and op.operands[operand] in self.meaning.lent
                self._check_permission(write.place, op, is_asked_for)
                self._check_own_operands(visit, write, operand, result)
                if count and any(self._overlap(write, other.place) for other, _, _ in visit.writes[:count]):
                    raise RejectedError(op, "writes two results to one buffer")
            self.write(write)

    def _make_reads(self, visit: Visit) -> None:
        op, add, undefined = visit.op, self.needs.add, self.meaning.undefined
        for number, home, want, _ in visit.reads:
            if (tensor := op.operands[number]) not in undefined:
                add(Need(tensor, home, want, op))
        for need in visit.earlier:
            if need.tensor not in undefined:
                add(need)
        for write, operand, result in visit.writes if visit.convention else ():
            if write.writer is not _TENSOR:  # the callee may store first and read afterwards
                writer = Writer.EXPOSED if operand is not None or result else write.writer
                self.write(Write(write.place, op, writer, write.position, write.spares))

    def _overlap(self, write: Write, place: Place | None) -> bool:
        return bool(write.place and place and self.needs.aliases.overlap(write.place, place))

    def _check_own_operands(self, visit: Visit, write: Write, operand: int | None, result: int | None) -> None:
        written = write.place
        assert written is not None
        overlap = self.needs.aliases.overlap
        for number, _, place, _ in visit.reads:
            if number == operand or (place.root is written.root and visit.is_in_step(number, written, result)):
                continue
            if not overlap(written, place) or (write.spares and write.spares.contain(place)):
                continue
            is_defined = visit.op.operands[number] not in self.meaning.undefined
            if is_defined and not visit.is_in_step(number, written, result):
                raise RejectedError(visit.op, f"overwrites its operand {number} while it reads it")

    # One method for each kind of fact.

    def _read(self, visit: Visit, fact: f.Read | f.Expose) -> None:
        if visit.op.operands[fact.operand].type.is_tensor:
            if fact.operand not in visit.given and isinstance(fact, f.Read) and _inserts(visit.op, fact.operand):
                return  # it is made again in the result, where the op finds it
            place = visit.operand(fact.operand)
            within = fact.within if isinstance(fact, f.Read) else None
            visit.reads.append((fact.operand, place, place.sliced(within) if within else place, None))

    def _elementwise(self, visit: Visit, fact: f.Elementwise) -> None:
        for number in fact.operands:
            visit.read(number, fact.result)

    def _create(self, visit: Visit, fact: f.Create) -> None:
        op, place = visit.op, visit.made[fact.result]
        if op.results[fact.result] not in self.meaning.undefined:
            self._assemble(visit, place, None, fact.result)

    def _overwrite(self, visit: Visit, fact: f.Overwrite) -> None:
        self._assemble(visit, self._destination(visit, fact), fact.operand, fact.result)

    def _destination(self, visit: Visit, fact: f.Update | f.Overwrite) -> Place:
        place = visit.operand(fact.operand) if fact.result is None else visit.made[fact.result]
        named = self.homes.get(visit.op.operands[fact.operand]) if fact.pinned and self.is_visible else None
        if named and (named.root.arguments or named.all_traits & Trait.LENT) and not named.is_same(place):
            raise RejectedError(visit.op, "does not write the destination that it names")
        return place

    def _assemble(self, visit: Visit, place: Place, operand: int | None, result: int | None) -> None:
        """The op writes the place, but for the parts that its `Insert` facts account for."""
        op = visit.op
        if not op.fact(f.Insert):
            visit.writes.append((Write(place, op, _TENSOR, visit.position), operand, result))
            return
        inserts = [fact for fact in op.facts if isinstance(fact, f.Insert) and fact.result == result]
        pieces, parts = [self._inserted(visit, fact) for fact in inserts], [fact.part for fact in inserts if fact.part]
        if len(parts) > 1 and tile(parts, place.sizes):
            _note_pieces(op, pieces)
        elif not any(piece.is_same(place) for piece in pieces):
            write = Write(place, op, _TENSOR, visit.position, Parts(pieces) if pieces else None)
            visit.writes.append((write, operand, result))

    def _inserted(self, visit: Visit, fact: f.Insert) -> Place:
        """Where the operand has to be by now, if that part of the result is wanted."""
        value, whole, wanted = visit.op.operands[fact.operand], visit.made[fact.result], visit.wanted.get(fact.result)
        piece = whole.piece(fact.part, value.type.shape) if fact.part else whole
        piece = piece if value.type.shape is None else piece.named(value.sizes)
        if wanted and not _is_impossible(fact.part) and (len(wanted) > 1 or piece.meets(wanted[0].want)):
            visit.earlier.append(Need(value, piece, piece, visit.op))
        return piece

    def _update(self, visit: Visit, fact: f.Update) -> None:
        op, home = visit.op, self._destination(visit, fact)
        old, box = op.operands[fact.operand], fact.part or fact.within
        written = home.sliced(box).with_traits(home.traits) if box else home  # the op gets all of it, and no view
        self._assemble(visit, written, fact.operand, fact.result)
        if fact.reads and fact.part is None:
            visit.earlier.append(Need(old, home, home, op))
            return
        for need in visit.wanted.get(-1 if fact.result is None else fact.result, ()):
            is_hit = fact.part and written.meets(need.want)
            if is_hit and written.contains(need.want):
                continue
            need.tensor = old
            if is_hit or (fact.part and _may_widen(need, op)):
                need.holes = need.holes or Parts()
                need.holes.places[written.key] = written
            visit.earlier.append(need)

    def _view(self, visit: Visit, fact: f.View) -> None:
        source, result = visit.op.operands[fact.operand], visit.op.results[fact.result]
        if source.type.is_tensor:
            # A need in another buffer stays as it is, until a copy of the whole source leads it back to this one.
            self._views[result] = visit.made[fact.result], source, visit.operand(fact.operand)
            visit.earlier += map(self._through_views, self.needs.take(result))

    def _choose(self, visit: Visit, fact: f.Choose) -> None:
        for number in fact.operands if visit.wanted[fact.result] else ():
            check_arrival(visit.op, visit.operand(number), visit.made[fact.result])
            visit.read(number)

    def _publish(self, visit: Visit, fact: f.Publish) -> None:
        value, shared = visit.op.operands[fact.operand], visit.operand(fact.destination)
        piece = shared.piece(fact.part, value.type.shape).named(value.sizes)
        self.published.append(Published(shared, fact.part))
        visit.earlier.append(Need(value, piece, piece, visit.op))

    def _store(self, visit: Visit, fact: f.Store) -> None:
        # The marker's operand is the memory that is stored to.
        place = visit.operand(fact.operand)
        self.touches_memory = True
        self._open_stores = [(place, visit.op)] if fact.exclusive else []
        visit.earlier.append(Need(visit.op.operands[fact.operand], place, place, visit.op))

    def _call(self, visit: Visit, fact: f.Call) -> None:
        op, convention = visit.op, visit.convention
        assert convention is not None
        for number in visit.given:
            if op.operands[number].type.is_tensor:
                place, bit = visit.operand(number), 1 << (number - fact.first)
                if convention.reads & bit:
                    visit.read(number)
                if convention.writes & bit:
                    visit.writes.append((Write(place, op, _TENSOR, visit.position), number, None))
        for number, outcome in enumerate(convention.results):
            if outcome.provided:
                visit.writes.append((Write(visit.made[number], op, _TENSOR, visit.position), None, number))

    def _use_memory(self, visit: Visit) -> None:
        """What the input's own op does to memrefs. It may write each one that its facts do not speak for."""
        op, convention = visit.op, visit.convention
        read, untouched = _harmless_operands(op)
        for number, place in visit.given.items():
            value = op.operands[number]
            if not value.type.is_memref:
                continue
            if value in self.meaning.exposed:
                visit.earlier.append(Need(value, place, place, op))
            if number not in untouched:
                self._touch_memory()
                if number not in read and (convention is None or convention.clobbers):
                    self._write_memory(visit, number, place)
        if _may_write_any_memory(op, convention):
            visit.writes.append((Write(None, op, Writer.PROGRAM, visit.position), None, None))
        if convention.has_effects if convention else op.model is None and op.clobbers:
            self._touch_memory()

    def _touch_memory(self) -> None:
        self.touches_memory = self.lent_memory_is_read = True
        self._open_stores = []

    def _write_memory(self, visit: Visit, number: int, place: Place) -> None:
        op, value = visit.op, visit.op.operands[number]
        if value not in self.meaning.exposed:
            visit.writes.append((Write(place, op, Writer.PROGRAM, visit.position), number, None))
        elif value in self.meaning.exposed_to_writes:
            if place.all_traits & (Trait.READ_ONLY | Trait.PROGRAM) == Trait.READ_ONLY and not place.root.sources:
                raise RejectedError(op, "writes a buffer that is read-only")
            visit.writes.append((Write(place, op, Writer.EXPOSED, visit.position), number, None))


def _note_pieces(op: Op, pieces: list[Place]) -> None:
    if all(value.type.is_static for value in op.operands):
        return  # their numbers tell them apart
    for frame, box in (piece.key for piece in pieces):
        if box:
            frame.note_piece(box, op)


def _harmless_operands(op: Op) -> tuple[set[int], set[int]]:
    """The numbers of the operands that the op only reads, and of those whose elements it does not touch."""
    facts = () if op.opaque else op.facts
    read = {fact.operand for fact in facts if isinstance(fact, f.Read)}
    if any(isinstance(fact, _PASSES_ON) for fact in facts) or (op.opaque and op.model is not None):
        return read, set(range(len(op.operands)))
    return read, {fact.operand for fact in facts if isinstance(fact, f.Inspect | f.View)}


def _may_write_any_memory(op: Op, convention: Summary | None) -> bool:
    return convention.clobbers if convention else op.model is None and op.clobbers


def _may_widen(need: Need, op: Op) -> bool:
    """A need that moves from trip to trip is later taken to cover more, and then it matters what the op replaces."""
    return any(not need.want.is_steady(loop.start) for loop in op.block.loops)


def _is_impossible(part: f.Slice | None) -> bool:
    """A negative offset or size can only stand in code that never runs."""
    return part is not None and any(isinstance(n, int) and n < 0 for n in (*part.offsets, *part.sizes))


def _inserts(op: Op, operand: int) -> bool:
    return any(isinstance(fact, f.Insert) and fact.operand == operand for fact in op.facts)


def _is_same_scalar(a: Any, b: Any) -> bool:
    return a is b or (a is not None and not isinstance(a, Value) and not isinstance(b, Value) and a == b)


def destruction(write: Write, need: Need) -> RejectedError:
    reader = need.reader
    return RejectedError(write.op, f"overwrites elements that '{reader.name}' at {reader.location} still needs")


def check_arrival(op: Op, source: Place, target: Place) -> None:
    """The buffer that a tensor is handed on in must be one that the receiving memref can be."""
    if not source.is_same(target) and not target.root.has_source(source):
        raise RejectedError(op, "hands on a tensor in another buffer than the one that receives it")


_EFFECTS: dict[type[Any], Any] = {
    f.Read: Effects._read,
    f.Expose: Effects._read,
    f.Elementwise: Effects._elementwise,
    f.Create: Effects._create,
    f.Overwrite: Effects._overwrite,
    f.Update: Effects._update,
    f.View: Effects._view,
    f.Choose: Effects._choose,
    f.Publish: Effects._publish,
    f.Store: Effects._store,
    f.Call: Effects._call,
}
