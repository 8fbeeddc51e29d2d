"""Places the results of ops that compute, view, assemble or borrow tensors."""

from __future__ import annotations

from ..analysis.liveness import needs
from ..analysis.memory_hazards import Origin
from ..errors import ConstraintError, UnsupportedError
from ..program.facts import Borrow, Contiguous, Create, Reshape, Slice, Store, Undefined
from ..program.graph import Op, Role, Use, Value
from ..program.positions import FOREVER, enclosing_loop
from ..sizes.boxes import covers
from ..sizes.layout import Layout, can_reshape, dynamic, is_contiguous, join, viewed
from .conflicts import Conflict
from .conventions import require_strides
from .decisions import Reason
from .forward import Destination, Forwarder
from .state import State
from .storage import Region, Rigidity, Storage, part_of, rely_on


class DataPlanner:
    def __init__(self, state: State, forwarder: Forwarder, gives_results: bool) -> None:
        self.state, self.plan, self.forwarder = state, state.plan, forwarder
        self.reuses = state.options.enables("reuse")
        self.gives_results = gives_results  # a result that is not the function's own is copied when it is returned
        self.borrowed: dict[Storage, Value] = {}
        self.lenders: set[Origin] = set()

    def place(self, op: Op) -> None:
        state, uses = self.state, op.uses
        if state.options.distrust:
            for use in uses:
                only_looks = use.role in (Role.READ, Role.INSERT, Role.VIEW, Role.CHOOSE)
                if only_looks and use.value.type.shape is not None and use not in self.plan.substitutes:
                    state.relocate(use, Reason.REQUESTED)
        gapless = [use for fact in op.facts if type(fact) is Contiguous for use in uses if use.number == fact.operand]
        for use in gapless:
            self._make_contiguous(use)
        for use in uses:
            if use.reads and use not in self.plan.remade:
                state.touch(state.operand(use)[0], use)
        # Results become residents only when all the op's writes are decided, as they are not in each other's way.
        placed: list[tuple[Value, Region, Layout, bool, Value | None]] = []
        for use in uses:
            if use.role is Role.WRITE:
                region, layout, origin = self._write(use)
                if len(op.results) != 1:
                    state.lock(region, op.end, op)
                if use.result:
                    placed.append((use.result, region, layout, True, origin))
            elif use.role is Role.EXPOSE:
                self._expose(use)
        for fact in op.facts:
            if isinstance(fact, Create):
                result = op.results[fact.result]
                placed.append((result, *self._create(op, result, fact), not _is_undefined(result), None))
            elif isinstance(fact, Store):
                self._store(next(use for use in uses if use.number == fact.operand), fact)
            elif isinstance(fact, Borrow) and op.results[fact.result].type.is_tensor:
                self._borrow(op, op.results[fact.result], fact)
        for use in uses:
            if use.role is Role.VIEW:
                self._view(use)
        for use in gapless:
            rely_on(state.operand(use)[0], Rigidity.CONTIGUOUS if use.value.type.is_static else Rigidity.FIXED)
        for result, region, layout, defined, origin in placed:
            state.settle(result, region.resolved(), layout, defined, origin)
        for result in op.results:
            if result.type.is_tensor and result not in state.spots and not result.slot:
                self.join(result, [use for use in uses if use.role is Role.CHOOSE and use.result is result])

    def share_one_space(self, sources: list[Use]) -> str | None:
        state = self.state
        space = state.operand(sources[0])[0].storage.space
        for use in sources:
            if state.operand(use)[0].storage.space != space:
                state.relocate(use, Reason.MEMORY_SPACE, space=space)
        return space

    def join(self, value: Value, sources: list[Use]) -> None:
        """Place a value that is one of `sources`."""
        state, space = self.state, self.share_one_space(sources)
        if value.written_at >= 0 and value.slot and not value.slot.carried:
            self._copy_on_edges(value, sources)
        regions, layouts = zip(*map(state.operand, sources), strict=True)
        region = regions[0]
        if any(other is not region for other in regions):
            storage = state.merge(value, regions, space)
            storage.scratch = not storage.parameters and all(r.is_whole and r.storage.scratch for r in regions)
            region = storage.whole
        state.settle(value, region, join(layouts, value.type.shape), any(map(state.is_defined, sources)))

    def _copy_on_edges(self, value: Value, sources: list[Use]) -> None:
        """A value that will be updated is copied only on the paths that bring a buffer which cannot be."""
        state = self.state
        blocked: list[tuple[Use, Reason, Conflict | None]] = []
        for use in sources:
            if use not in self.plan.substitutes and state.is_defined(use) and len(use.op.successors) < 2:
                if not state.place(use.value).storage.writable:
                    blocked.append((use, Reason.READ_ONLY, None))
                elif use.value.last > value.written_at:
                    reader = next(later for later in reversed(use.value.uses) if needs(later))
                    if reader.op.start > value.written_at:
                        blocked.append((use, Reason.CONFLICT, Conflict(use.value, reader.op, reader)))
        for use, reason, conflict in blocked if len(blocked) < len(sources) else ():
            state.relocate(use, reason, conflict)

    def _write(self, use: Use) -> tuple[Region, Layout, Value | None]:
        state, op, value = self.state, use.op, use.value
        inserts = [u for u in op.uses if u.role is Role.INSERT and u.result is use.result]
        # Only a lone insert that accounts for all that is written can make the write unnecessary.
        insert = (
            inserts[0] if len(inserts) == 1 and inserts[0].part == use.part and (use.part or not use.keeps) else None
        )
        target = None
        if use in self.plan.substitutes:  # it has a buffer of its own already
            state.write(state.operand(use)[0])
            return *state.operand(use), None
        if use not in self.plan.remade:
            target = part_of(state.place(value), value, use.part or use.within)
            if insert and self.is_there(insert, target) and not state.always_copy:
                state.spots[insert.value].settled = True
                return state.place(value), state.spots[value].layout, state.spots[value].origin
        obstacle = state.claim(use, target)
        if (
            obstacle
            and use.pinned
            and use not in self.plan.remade
            and self._is_seen_outside(state.place(value).storage)
        ):
            raise ConstraintError(
                f"'{op.name}' cannot write its destination in place: {_in_words(*obstacle)}", op.location
            )
        if obstacle and insert and not use.keeps and self._may_alias(insert, use):
            # A copy of a whole tensor into a new buffer: the original will do as well.
            self.plan.substitutes[use] = insert.value
            spot = state.spots[insert.value]
            spot.settled = True
            return state.place(insert.value), spot.layout, None
        if obstacle:
            dying = None if needs(use) or inserts else self._dying_input(op, use, use.result)
            if dying:
                self.plan.substitutes[use] = dying
            else:
                state.relocate(use, *obstacle)
        region, layout = state.operand(use)
        origin = state.origin(use)
        destination = Destination(region, layout, value, origin)
        if inserts:
            self.insert(inserts, destination)
        elif not obstacle and not use.keeps and self.reuses:
            # An input that the result could be written over could have been computed in the destination.
            for aligned in [u for u in op.uses if use.result in u.aligned][:1]:
                if not state.interference.find(state.operand(aligned)[0], op, use, use.result):
                    self.forwarder.forward([aligned], destination, whole=True)
        if use.pinned:
            region.storage.scratch = False
        state.write(part_of(region, value, use.part))
        return region, layout, origin

    def _is_seen_outside(self, storage: Storage) -> bool:
        return not self.plan.function.internal and (bool(storage.parameters) or (storage.foreign and storage.writable))

    def _make_contiguous(self, use: Use) -> None:
        state, shape = self.state, use.value.type.shape or ()
        if use in self.plan.remade:
            return  # it gets a new buffer, which `place` keeps contiguous
        layout = state.operand(use)[1]
        # MLIR gives such an op a buffer of unknown strides as it is.
        if not (is_contiguous(layout, shape) or (state.options.mlir_conventions and layout == dynamic(shape))):
            state.relocate(use, Reason.LAYOUT)

    def _may_alias(self, insert: Use, use: Use) -> bool:
        if (
            not self.state.options.forwards_results
            or insert in self.plan.remade
            or insert.value.type is not use.value.type
        ):
            return False
        space = (
            self.state.space_for(use.value, use.op)
            if use in self.plan.remade
            else self.state.place(use.value).storage.space
        )
        return self.state.place(insert.value).storage.space == space

    def is_there(self, insert: Use, target: Region) -> bool:
        return insert not in self.plan.remade and self.state.operand(insert)[0].extent is target.resolved().extent

    def insert(self, inserts: list[Use], destination: Destination) -> None:
        self.forwarder.forward(inserts, destination)
        for use in inserts:
            there = self.is_there(use, part_of(destination.region, destination.shaped, use.part))
            if not there and self.state.is_defined(use):
                storage = None if use in self.plan.remade else self.state.operand(use)[0].storage
                given = storage is not None and (storage.parameters or storage.foreign)
                self.plan.transfers[use] = Reason.INSERTED_INPUT if given else Reason.INSERTED

    def _dying_input(self, op: Op, writer: Use | None, result: Value | None) -> Value | None:
        """An input that the result can be written over. Only whole buffers qualify, so the peak cannot rise."""
        state, best, best_rank = self.state, None, -1
        if result is None or not self.reuses:
            return None
        for use in op.uses:
            value = use.value
            if (
                result not in use.aligned
                or value.type is not result.type
                or value.last > op.start
                or use in self.plan.substitutes
            ):
                continue
            region = state.place(value)
            storage = region.storage
            carried = storage in state.carried and storage.block.op is op.block.op
            if not (storage.scratch and region.is_whole and (carried or storage.block is op.block)):
                continue
            # A buffer that cannot be freed anyway is the best to keep using, above all one that the result returns to.
            rank = int(carried or storage.parameters != 0)
            if carried:
                returns_to = [u.slot for u in result.uses if u.slot and u.slot.carried]
                rank = (
                    1
                    if not returns_to
                    else 2
                    if any(state.place(s.targets[0]) is region for s in returns_to if s.targets[0] in state.spots)
                    else 0
                )
            if (
                rank > best_rank
                and state.spots[value].layout is None
                and not state.obstacle(region, op, writer, result)
            ):
                best, best_rank = value, rank
        if best:
            state.spots[best].settled = True
        return best

    def _create(self, op: Op, result: Value, fact: Create) -> tuple[Region, Layout]:
        state = self.state
        inserts = [use for use in op.uses if use.role is Role.INSERT and use.result is result]
        if not inserts and (dying := self._dying_input(op, None, result)):
            self.plan.reused[result] = dying
            region = state.place(dying)
        else:
            space = fact.space
            if space is None:
                known = [use for use in inserts if use not in self.plan.remade]
                space = state.operand(known[0])[0].storage.space if known else state.space_for(result, op)
            allocation = self.plan.created[result] = state.allocate(op, result, space, Reason.RESULT)
            allocation.result, region = result, allocation.storage.whole
            if inserts:
                final = all(
                    use.role in (Role.READ, Role.INSERT, Role.INSPECT, Role.VIEW, Role.RETURN) for use in result.uses
                )
                self.insert(inserts, Destination(region, None, result, None, final))
        if len(op.results) > 1:
            state.lock(region, op.end, op)
        state.write(region)
        return region, None

    def _view(self, use: Use) -> None:
        state, value, result = self.state, use.value, use.result
        assert result is not None
        region, layout = state.operand(use)
        part, shape = use.part, value.type.shape
        if isinstance(part, Reshape):
            if shape is None or not can_reshape(layout, shape, part, result.type.shape):
                region, layout = state.relocate(use, Reason.LAYOUT), None
            if part.groups is None or len(result.sizes) < len(value.sizes):
                regrouped = part.groups is not None and value.type.is_static
                rely_on(region, Rigidity.CONTIGUOUS if regrouped else Rigidity.FIXED)
        layout = viewed(layout, shape, part, result.type.shape)
        if isinstance(part, Slice) and covers(part, value.sizes):
            part = None if len(result.sizes) == len(value.sizes) else Reshape()
        state.settle(result, region.viewed(part, result.sizes), layout, state.spots[value].defined)

    def _expose(self, use: Use) -> None:
        state = self.state
        region = (state.take(use) if use.writes else state.operand(use))[0]
        storage, op = region.storage, use.op
        if (
            storage.writable
            and enclosing_loop(op.block, storage.born)
            and not all(map(state.hazards.is_only_read, op.results))
        ):
            region = state.relocate(use, Reason.LOOP_STATE)  # the next trip may write it before it comes here
        state.exposed |= region.storage.parameters
        rely_on(region, Rigidity.FIXED)
        state.lock(region, FOREVER, use.op)

    def _borrow(self, op: Op, result: Value, fact: Borrow) -> None:
        state, memory = self.state, fact.memory
        in_memref = isinstance(memory, Value)
        space = memory.type.space if in_memref else fact.space or state.space_for(result, op)
        # It is older than any loop or parallel region, whatever the position of the op that names it.
        storage = state.storage(result, op.block, 0, space)
        storage.foreign, storage.writable = True, fact.writable and fact.exclusive
        if in_memref and memory.type.layout and 0 in memory.type.layout.strides:
            storage.writable = False
        if storage.writable and in_memref:
            state.lends_memory = True
            origin = state.hazards.origin(memory)
            storage.born = origin.position if isinstance(origin, Value) and origin.op and not op.block.loops else 0
        if in_memref:
            require_strides(result, memory.type)
        state.settle(result, storage.whole, memory.type.layout if in_memref else None)
        if memory is not None:
            self.borrowed[storage] = result
            self.lenders.add(state.hazards.origin(memory))
            self._protect(op, result, fact)

    def _protect(self, op: Op, result: Value, fact: Borrow) -> None:
        """Copy a borrowed tensor at once if its memory may change, unless it is only a name for that memory."""
        state, options = self.state, self.state.options
        hazards, is_unwritten = state.hazards, state.hazards.is_unwritten(op, fact.memory)
        # Where MLIR accepts the op, it takes the tensor to be its memory.
        as_in_mlir = (
            options.mlir_conventions and isinstance(fact.memory, Value) and (fact.exclusive or state.skips_analysis)
        )
        threat = hazards.release(result, fact, self.gives_results or as_in_mlir)
        if threat and is_unwritten:
            cause = f"this tensor names memory that is written after it, and is gone at {threat.location} while needed"
            raise UnsupportedError(f"{cause}; put '{op.name}' after the writes", op.location)
        if is_unwritten or as_in_mlir:
            self.plan.followers.add(result)
        else:
            threat = threat or hazards.threat(result, fact, self._may_outlive_return(result))
        if threat:
            state.detach(result, Reason.ENDANGERED, Conflict(result, None, None, threat))

    def _may_outlive_return(self, result: Value) -> bool:
        """A caller may go on using, uncopied, a tensor that is returned or a memref of it."""
        function = self.plan.function
        as_memref = any(type.is_memref for type in function.outputs) and self.state.hazards.is_exposed(result)
        return bool(function.callers) and (as_memref or not self.gives_results)

    def _store(self, use: Use, fact: Store) -> None:
        state, memory = self.state, fact.memory
        region, origin = state.operand(use)[0], state.hazards.origin(memory)
        tenants, storage = origin in self.lenders, region.storage
        if (tensor := self.borrowed.get(storage)) and tensor.op:
            own = tensor.op.fact(Borrow).memory
            if region is storage.whole and own == memory:
                state.spots[use.value].settled = True
                return
            overlaps = state.hazards.origin(own) == origin
        else:
            overlaps = tenants and (storage.foreign or storage in state.carried)
        if overlaps:
            region = state.relocate(use, Reason.CONFLICT, Conflict(use.value, use.op))
        source = region.storage.allocation
        if fact.exclusive and not tenants and source and state.hazards.quiet(source.first.start, use.op.start):
            host = state.storage(use.value, use.op.block, 0, memory.type.space)
            host.foreign, host.writable = True, False
            self.forwarder.forward([use], Destination(host.whole, memory.type.layout, memory, memory))
            if state.place(use.value).storage is host:
                return
        self.plan.transfers[use] = Reason.STORED

    def fence(self, op: Op) -> list[Region]:
        """An op that stays on tensors may read, write and alias all of its operands."""
        state, options = self.state, self.state.options
        regions = []
        for use in op.uses:
            if use.role is not Role.FENCE:
                continue
            region = state.place(use.value)
            returns = op is op.block.ops[-1]
            obstacle = None if returns else state.obstacle(region, op, use, None)
            if obstacle and (options.mlir_conventions or op.model):
                self.plan.fenced[use] = obstacle[1]  # it keeps value semantics, so the copy is left to its own pass
            elif obstacle:
                region = state.relocate(use, *obstacle)
            state.touch(region)
            rely_on(region, Rigidity.FIXED)
            if returns or op.regions:
                state.lock(region, FOREVER if returns else op.end, op)
            regions.append(region)
        return regions

    def adopt(self, value: Value, sources: list[Region]) -> None:
        """Place a tensor that comes from an op that stays on tensors."""
        state = self.state
        encoded = state.options.memory_space == "encoding"
        storage = state.merge(value, sources, value.type.encoding if encoded else None)
        storage.foreign, storage.writable, storage.born = True, False, 0
        layout = dynamic(value.type.shape) if state.options.unknown_layout == "dynamic" else None
        self.plan.adopted.add(value)
        state.settle(value, storage.whole, layout)


def _is_undefined(result: Value) -> bool:
    assert result.op is not None
    return any(isinstance(fact, Undefined) and fact.result == result.number for fact in result.op.facts)


def _in_words(reason: Reason, conflict: Conflict | None) -> str:
    if conflict and conflict.reader:
        return f"its old contents are still needed at {conflict.reader.location}"
    if reason is Reason.READ_ONLY:
        return "it is read-only; for an argument, pass --donate or mark it bufferization.writable = true"
    return "its buffer is in use"
