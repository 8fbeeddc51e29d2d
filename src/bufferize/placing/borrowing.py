"""Places tensors that lie in the program's own memory, and those that go there.

%t = bufferization.to_tensor %m         %t is copied here, because of the store
memref.store %v, %m[%i]
%x = tensor.extract %t[%i]
"""

from ..analysis.hazards import Hazards, overwrites_after
from ..analysis.memory import Origin
from ..analysis.unwritten import Filling, Unwritten
from ..errors import UnsupportedError
from ..plan import Cause, Detail, Reason
from ..program.facts import Borrow, Expose, Store
from ..program.graph import Op, Role, Type, Use, Value
from ..program.positions import FOREVER, enclosing_loop
from ..sizes.layout import can_cast
from .draft import Contents, NewBuffer, Transfer
from .forward import Destination, Forwarder
from .gate import Gate
from .globals import Globals
from .places import Rigidity, Storage, rely_on


class Borrowing:
    def __init__(self, gate: Gate, forwarder: Forwarder, loop_states: set[Storage]) -> None:
        self.gate, self.draft, self.memory, self.conventions = gate, gate.draft, gate.memory, gate.conventions
        self.forwarder, self.loop_states, self.function = forwarder, loop_states, gate.draft.function
        self.hazards = Hazards(gate.memory, gate.liveness)
        self.globals = Globals(gate, forwarder, Hazards(gate.memory, gate.liveness, is_writable=True))
        self.followers: set[Value] = set()  # tensors that are only a name for their memory
        self._unwritten = Unwritten(gate.memory)
        self._awaited: dict[Value, tuple[Op, Op]] = {}  # for a follower and its views, its op and the last first write
        self._borrowed: dict[Storage, Origin] = {}  # the memory, as the program named it
        self._lenders: set[Origin] = set()

    def place(self, op: Op) -> None:
        for use in op.uses if op.fact(Expose) else ():
            if use.role is Role.EXPOSE:
                self._expose(use)
        for fact in op.facts if op.fact(Borrow) or op.fact(Store) else ():
            if type(fact) is Store:
                self._store(next(use for use in op.uses if use.number == fact.operand), fact)
            elif type(fact) is Borrow and op.results[fact.result].type.is_tensor:
                self._borrow(op, fact)

    def _expose(self, use: Use) -> None:
        gate, op = self.gate, use.op
        for result in op.results:
            if result.type.is_memref:
                self._fit_type(use, result.type)
        place = gate.take(use).place if use.writes else self.draft.operand(use)[0]
        is_written = not all(map(self.memory.is_only_read, op.results))
        if is_written and place.storage.writable and enclosing_loop(op.block, place.storage.born):
            place = gate.relocate(use, Cause(Reason.LOOP_STATE))  # the next trip may write it before it comes here
        rely_on(place, Rigidity.FIXED)
        gate.expose(place, op)

    def _fit_type(self, use: Use, wanted: Type) -> None:
        if use not in self.draft.remade:
            place, layout = self.draft.operand(use)
            if place.storage.space == wanted.space and can_cast(layout, wanted.layout, wanted.shape):
                return
        if not can_cast(None, wanted.layout, wanted.shape):
            cause = f"no buffer of type {wanted.text} holds this tensor; ask for a dynamic layout"
            raise UnsupportedError(cause, use.op.location)
        is_elsewhere = use not in self.draft.remade and self.draft.operand(use)[0].storage.space != wanted.space
        self.gate.relocate(use, Cause(Reason.MEMORY_SPACE if is_elsewhere else Reason.LAYOUT), wanted.space)

    def _borrow(self, op: Op, fact: Borrow) -> None:
        result, memory = op.results[fact.result], fact.memory
        memref = memory.type if isinstance(memory, Value) else None
        require_strides(result, memref)
        space = memref.space if memref else fact.space or self.conventions.new_space(result.type, op)
        layout = memref.layout if memref else None
        # It is older than any loop or parallel region, whatever the position of the op that names it.
        storage = self.draft.storage(result, op.block, 0, space)
        storage.is_foreign, storage.is_programs = True, memref is not None
        storage.writable = fact.writable and fact.exclusive and not (layout and 0 in layout.strides)
        if storage.writable and memref:
            storage.born = self._birth(memory, op)
        self.gate.settle(result, storage.whole, layout)
        if memory is not None:
            self._borrowed[storage] = memory
            self._lenders.add(self.memory.origin(memory))
            if not self.globals.lend(op, is_returned=self._escape(result, self.globals.hazards) is not None):
                self._protect(op, result, fact)

    def _birth(self, memory: Value, op: Op) -> int:
        origin = self.memory.origin(memory)
        return origin.position if isinstance(origin, Value) and origin.op and not op.block.loops else 0

    def _protect(self, op: Op, result: Value, fact: Borrow) -> None:
        """Copy a borrowed tensor at once if its memory may change, unless it is only a name for that memory."""
        hazards, is_name = self.hazards, self.conventions.is_name_for_memory(fact, self.function)
        filling = self._unwritten.filling(fact.memory, op, hazards.reach[result])
        is_copied_on_return = is_name or self.conventions.gives_results(self.function)
        hazard = hazards.freer(result, fact, is_name) or hazards.releaser(result, fact, is_copied_on_return)
        if filling and hazard:
            raise _too_early(op, f"is gone at {hazard.location} while needed")
        if filling and not is_name:
            self._await(op, result, filling)
        if filling or is_name:
            self.followers.add(result)
        elif not hazard:
            hazard = self._escape(result, hazards) or hazards.overwriter(result, fact)
        if hazard:
            self.gate.detach(result, Cause(Reason.ENDANGERED, value=result, writer=hazard))
        elif self.draft.place(result).storage.writable:
            self._protect_overwrites(result, fact, is_name, is_copied_on_return)

    def _protect_overwrites(self, borrowed: Value, fact: Borrow, is_name: bool, is_copied_on_return: bool) -> None:
        """A result may not be written over the borrowed tensor if the memory would not last as long as it."""
        hazards = self.hazards
        for use, result in overwrites_after(borrowed, self.gate.liveness):
            hazard = hazards.freer(result, fact, is_name) or hazards.releaser(result, fact, is_copied_on_return)
            if not (hazard or borrowed in self.followers):
                hazard = self._escape(result, hazards) or hazards.overwriter(result, fact)
            if hazard:
                self.gate.endangered[use] = Cause(Reason.ENDANGERED, value=result, writer=hazard)

    def rescue_results(self, op: Op) -> None:
        """A pinned write has to happen in the program's memory, so its result is copied out afterwards."""
        for use in op.uses if self.gate.endangered and not op.slots else ():
            if use.pinned and use.result and use in self.gate.endangered:
                self.gate.detach(use.result, self.gate.endangered[use])

    def _await(self, op: Op, result: Value, filling: Filling) -> None:
        if filling.is_mixed:
            raise _too_early(op, f"may hold older elements too, which a write up to {filling.writer.location} changes")
        self.draft.homes[result].is_relied_on = True
        pending = [result]
        for value in pending:
            if value not in self._awaited or self._awaited[value][1].start < filling.writer.start:
                self._awaited[value] = op, filling.writer
                pending += [heir for use in value.uses for heir in _names_made_by(use)]

    def check_followers(self) -> None:
        """A copy that is made before the writes would miss them."""
        draft = self.draft
        for value, (op, writer) in self._awaited.items():
            uses = [use for use in value.uses if use.escapes or _names_made_by(use)]
            made = [buffer for use in uses if isinstance(buffer := draft.substitutes.get(use), NewBuffer)]
            for copy in (draft.detached.get(value), *(buffer for buffer in made if buffer.contents is Contents.COPY)):
                if copy and copy.op.start < writer.start:
                    raise _too_early(op, f"has to be copied at {copy.op.location}, before that")

    def _escape(self, result: Value, hazards: Hazards) -> Op | None:
        """The return after which a caller may go on using the tensor, or a memref of it, uncopied."""
        function = self.function
        as_memref = hazards.reach[result] == FOREVER and any(type.is_memref for type in function.outputs)
        escapes = function.callers and (as_memref or not self.conventions.gives_results(function))
        return hazards.outlived_return(result) if escapes else None

    def _store(self, use: Use, fact: Store) -> None:
        draft, place = self.draft, self.draft.operand(use)[0]
        if place is place.storage.whole and self._borrowed.get(place.storage) == fact.memory:
            draft.homes[use.value].is_relied_on = True
            return
        origin = self.memory.origin(fact.memory)
        cause: Cause | None = Cause(Reason.STORED, detail=Detail.SAME_BUFFER)
        if self._may_lie_in(place.storage, origin):
            self.gate.relocate(use, Cause(Reason.CONFLICT, use.op, use.value))
        elif origin in self._lenders:
            cause = Cause(Reason.STORED, detail=Detail.DESTINATION_IN_USE)
        else:
            cause = self._compute_in(use, fact)
        if cause:
            draft.transfers[use] = Transfer(cause)

    def _may_lie_in(self, storage: Storage, origin: Origin) -> bool:
        if storage in self._borrowed:
            return self.memory.origin(self._borrowed[storage]) == origin
        return origin in self._lenders and (storage.is_foreign or storage in self.loop_states)

    def _compute_in(self, use: Use, fact: Store) -> Cause | None:
        """Gives the cause if the tensor has to be copied there."""
        memory = fact.memory
        if not isinstance(memory, Value):
            return Cause(Reason.STORED)
        host = self.draft.storage(use.value, use.op.block, 0, memory.type.space)
        host.is_foreign, host.writable = True, False
        destination = Destination(host.whole, memory.type.layout, memory, memory)
        if not fact.exclusive:
            is_only = self.forwarder.could_forward(use, destination)
            return Cause(Reason.STORED, detail=Detail.NOT_EXCLUSIVE_ONLY if is_only else Detail.NOT_EXCLUSIVE)
        self.forwarder.forward([use], destination)
        is_there = self.draft.place(use.value).storage is host
        return None if is_there else self.forwarder.why_copied(use, destination, Reason.STORED)


def _names_made_by(use: Use) -> list[Value]:
    """The tensors that are the operand, or a part of it, under another name."""
    if use.slot:
        return use.slot.targets
    return [use.result] if use.result and use.role in (Role.VIEW, Role.CHOOSE) else []


def _too_early(op: Op, trouble: str) -> UnsupportedError:
    cause = f"this tensor names memory that is written after it, and {trouble}"
    return UnsupportedError(f"{cause}; put '{op.name}' after the writes", op.location)


def require_strides(tensor: Value, buffer: Type | None) -> None:
    """MLIR has no views or casts of a buffer whose layout is another affine map, so it may only be read."""
    if buffer and not buffer.is_strided and (use := next((u for u in tensor.uses if u.role >= Role.WRITE), None)):
        cause = f"'{use.op.name}' needs a strided buffer, not {buffer.text}; spell its layout as strided<...>"
        raise UnsupportedError(cause, use.op.location)
