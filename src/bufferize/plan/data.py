"""Places the results of ops that compute, view, assemble or borrow tensors."""

from __future__ import annotations

from ..analysis.boxes import covers
from ..analysis.conflicts import Conflict
from ..analysis.layout import Layout, can_reshape, dynamic, join, viewed
from ..analysis.liveness import FOREVER, enclosing_loop, needs
from ..analysis.memory_hazards import Origin
from ..analysis.program import Op, Role, Use, Value
from ..analysis.storage import Region, Rigidity, Storage, part_of, rely_on
from ..errors import ConstraintError
from ..facts import Borrow, Create, Reshape, Slice, Store, Undefined
from .conventions import require_strides
from .decisions import Reason
from .forward import Destination, Forwarder
from .state import State


class DataPlanner:
    def __init__(self, state: State, forwarder: Forwarder, results_escape: bool) -> None:
        self.state, self.plan, self.forwarder = state, state.plan, forwarder
        self.reuses = state.options.enables("reuse")
        self.results_escape = results_escape  # a caller may go on using what is returned, uncopied
        self.borrowed: dict[Origin, list[tuple[Value, Storage]]] = {}

    def place(self, op: Op) -> None:
        state, uses = self.state, op.uses
        if state.options.distrust:
            for use in uses:
                if use.role in (Role.READ, Role.INSERT, Role.VIEW, Role.CHOOSE) and use.value.type.shape is not None:
                    state.relocate(use, Reason.REQUESTED)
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
                placed.append((result, *self._create(op, result, fact), op.fact(Undefined) is None, None))
            elif isinstance(fact, Store):
                self._store(next(use for use in uses if use.number == fact.operand), fact)
            elif isinstance(fact, Borrow) and op.results[fact.result].type.is_tensor:
                self._borrow(op, op.results[fact.result], fact)
        for use in uses:
            if use.role is Role.VIEW:
                self._view(use)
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
        insert = next((u for u in op.uses if u.role is Role.INSERT and u.result is use.result), None)
        target = None
        if use not in self.plan.remade:
            target = part_of(state.place(value), value, use.part or use.within)
            if insert and self.is_there(insert, target) and not state.always_copy:
                state.spots[insert.value].settled = True
                return state.place(value), state.spots[value].layout, state.spots[value].origin
        obstacle = state.claim(use, target)
        only_for_effect = use.pinned and not (use.result and use.result.uses)
        if obstacle and only_for_effect and state.options.mlir_conventions and state.place(value).storage.parameters:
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
            dying = None if needs(use) or insert else self._dying_input(op, use, use.result)
            if dying:
                self.plan.substitutes[use] = dying
            else:
                state.relocate(use, *obstacle)
        region, layout = state.operand(use)
        origin = state.origin(use)
        destination = Destination(region, layout, value, origin)
        if insert:
            self.insert([insert], destination)
        elif not obstacle and not use.keeps and self.reuses:
            # An input that the result could be written over could have been computed in the destination.
            for aligned in [u for u in op.uses if use.result in u.aligned][:1]:
                if not state.interference.find(state.operand(aligned)[0], op, use, use.result):
                    self.forwarder.forward([aligned], destination, whole=True)
        if use.pinned:
            region.storage.scratch = False
        state.write(part_of(region, value, use.part))
        return region, layout, origin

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
        if dying := self._dying_input(op, None, result):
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
        if storage.writable and in_memref:
            origin = state.hazards.origin(memory)
            storage.born = origin.position if isinstance(origin, Value) and origin.op and not op.block.loops else 0
        if in_memref:
            require_strides(result, memory.type)
        state.settle(result, storage.whole, memory.type.layout if in_memref else None)
        if memory is not None:
            escapes = self.results_escape and not (fact.exclusive and state.options.mlir_conventions)
            self.borrowed.setdefault(state.hazards.origin(memory), []).append((result, storage))
            if threat := state.hazards.threat(result, fact, escapes):
                state.detach(result, Reason.ENDANGERED, Conflict(result, None, None, threat))

    def _store(self, use: Use, fact: Store) -> None:
        state, memory = self.state, fact.memory
        region = state.operand(use)[0]
        tenants = self.borrowed.get(state.hazards.origin(memory), [])
        for tensor, storage in tenants[-8:]:
            if region is storage.whole and tensor.op and tensor.op.fact(Borrow).memory == memory:
                state.spots[use.value].settled = True
                return
            if state.interference.overlap(region, storage.whole):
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


def _in_words(reason: Reason, conflict: Conflict | None) -> str:
    if conflict and conflict.reader:
        return f"its old contents are still needed at {conflict.reader.location}"
    return "it is read-only" if reason is Reason.READ_ONLY else "its buffer is in use"
