"""Places the tensors that flow round loops.

A loop takes ownership of its state when it is entered. Inside, each carried tensor has a storage of its
own. When the loop closes, state that came back in the same buffer turns out to have been in its initial
buffer all along. Other state rotates among buffers that the loop then keeps for good.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..program.graph import Op, Slot, Use, Value, passed_through
from ..program.positions import FOREVER
from ..sizes.layout import Layout, dynamic, fits_identity, join
from .data import DataPlanner
from .decisions import Reason, Spare
from .destination_passing import check_loop_yield, must_yield_in_place
from .forward import Destination
from .state import State
from .storage import Pool, Region, Rigidity, Storage, rely_on


class Carried(NamedTuple):
    slot: Slot
    storage: Storage
    layout: Layout
    entries: list[Use]
    returns: list[Use]  # along back edges


class OpenLoop(NamedTuple):
    start: int
    carried: list[Carried]
    merges: int  # how many merged storages there were before it


class LoopPlanner:
    def __init__(self, state: State, data: DataPlanner) -> None:
        self.state, self.plan, self.data, self.forwarder = state, state.plan, data, data.forwarder
        self.borrowed: dict[Slot, bool] = {}
        self.loosened: set[Op] = set()  # loops whose state may have any strides

    def is_borrowed(self, slot: Slot) -> bool:
        """Whether no trip hands back a buffer of its own making, so that the loop need not own its state."""
        if slot not in self.borrowed:
            argument, (entries, returns) = slot.targets[0], _edges(slot)
            others = [use.value for use in returns if passed_through(use.value) is not argument]
            captured = all(value.position < entries[0].op.start for value in others)
            # What an op that stays on tensors yields is read-only, and a lone slot has no neighbour to overwrite it.
            loop = argument.block.op
            foreign = bool(loop and len(loop.slots) == 1) and all(value.op and value.op.opaque for value in others)
            remade = any(use in self.plan.remade for use in slot.sources)
            self.borrowed[slot] = (
                (captured or foreign) and not remade and not (others and must_yield_in_place(returns[0], self.state))
            )
        return self.borrowed[slot]

    def borrow(self, slot: Slot) -> None:
        state, argument, (entries, returns) = self.state, slot.targets[0], _edges(slot)
        others = [use for use in returns if passed_through(use.value) is not argument]
        known = entries + [use for use in others if use.value in state.spots]
        self.data.join(argument, known)
        until = argument.block.latch.end if argument.block.latch else entries[0].op.end
        if others:
            spot = state.spots[argument]
            storage = state.merge(argument, [spot.region], spot.region.storage.space)
            storage.writable = False
            if len(known) < len(entries) + len(others):
                storage.foreign, storage.born, spot.layout = True, 0, dynamic(argument.type.shape)
                state.private.append((entries[0].op.start, until))
            elif spot.layout is None:
                rely_on(spot.region, Rigidity.FIXED)
            else:  # other strides are not final, since an enclosing loop may yet start from a copy
                spot.layout = dynamic(argument.type.shape)
            self.plan.layouts[slot] = spot.layout
            state.settle(argument, storage.whole, spot.layout)
        state.lock(state.place(argument), until, entries[0].op)  # no trip may change what the next one starts with

    def open(self, slots: Sequence[Slot], start: int) -> OpenLoop:
        state, carried = self.state, []
        for slot in slots:
            argument, (entries, returns) = slot.targets[0], _edges(slot)
            self.data.share_one_space(entries)
            regions, layouts = zip(*map(state.operand, entries), strict=True)
            layout = join(layouts, argument.type.shape)
            for use, region in zip(entries, regions, strict=True) if argument.block.latch else ():
                state.lock(region, argument.block.latch.end, use.op)  # type: ignore[union-attr]
            storage = state.storage(argument, argument.block, start, regions[0].storage.space)
            storage.scratch = True
            state.carried.add(storage)
            carried.append(Carried(slot, storage, layout, entries, returns))
            state.settle(argument, storage.whole, layout)
        return OpenLoop(start, carried, len(state.merges))

    def close(self, loop: OpenLoop, op: Op | None) -> None:
        """`op` is the loop, or None for one that is made of branches."""
        state = self.state
        edges: dict[tuple[Op, object], list[tuple[Carried, Use]]] = {}
        for carried in loop.carried:
            for use in carried.returns:
                edges.setdefault((use.op, use.edge), []).append((carried, use))
        for edge in edges.values():
            self._hand_back(loop, edge)
        rotating = [carried for carried in loop.carried if not self._is_stable(carried)]
        if rotating:
            self._rotate(loop, rotating, op)
        for carried in loop.carried:
            slot, storage = carried.slot, carried.storage
            state.carried.discard(storage)
            origin, layout = None, self.plan.layouts.get(slot, carried.layout)
            if slot not in self.plan.layouts:
                storage.place_in(state.operand(carried.entries[0])[0])
                origin = state.origin(carried.entries[0])
                state.write(storage.whole.resolved())
            for target in slot.targets:
                if op and target.op is op:
                    state.settle(target, storage.whole.resolved(), layout, True, origin)
        for storage in state.merges[loop.merges :]:
            storage.inherit()

    def _is_stable(self, carried: Carried) -> bool:
        operand = self.state.operand
        first = operand(carried.entries[0])[0]
        return all(operand(use)[0] is carried.storage.whole for use in carried.returns) and all(
            operand(use)[0] is first for use in carried.entries
        )

    def _hand_back(self, loop: OpenLoop, edge: list[tuple[Carried, Use]]) -> None:
        """The next trip needs buffers that are writable, its own and apart from one another."""
        state = self.state
        for _, use in edge:
            if use in self.plan.remade:
                state.relocate(use, Reason.REMADE)
        busy = {state.operand(use)[0].storage.pool for _, use in edge}
        for carried, use in edge:
            if carried.storage.pool not in busy and self._same_sizes(use.value, carried.slot.targets[0]):
                name = _visible(carried, use)
                # Another edge of a branch may still need the old state. That can only be asked of the latest op.
                only_edge = len(use.op.successors) < 2
                if not only_edge and (
                    use.op.block.end != state.now or state.interference.find(carried.storage.whole, use.op, None)
                ):
                    continue
                if name and not state.interference.locked(carried.storage.whole, use.op.start):
                    destination = Destination(carried.storage.whole, carried.layout, name, name)
                    self.forwarder.forward([use], destination, whole=True)
        taken: dict[Pool, list[Region]] = {}
        for carried, use in sorted(edge, key=lambda pair: state.operand(pair[1])[0] is not pair[0].storage.whole):
            region = state.operand(use)[0]
            storage = region.storage
            if region is not carried.storage.whole:
                check_loop_yield(use, carried.slot.targets[0], state)
            others = taken.setdefault(storage.pool, [])
            state.interference.budget.earn()
            if (
                not region.is_writable
                or storage.born < loop.start
                or storage.space != carried.storage.space
                or state.interference.locked(region, use.op.start)
                or len(others) > 64
                or any(state.interference.overlap(region, other) for other in others)
            ):
                state.relocate(use, Reason.LOOP_STATE, space=carried.storage.space)
            else:
                others.append(region)

    @staticmethod
    def _same_sizes(a: Value, b: Value) -> bool:
        return a.type.shape is not None and a.sizes == b.sizes

    def _rotate(self, loop: OpenLoop, rotating: list[Carried], op: Op | None) -> None:
        state = self.state
        for carried in rotating:
            for use in carried.entries:
                region = state.operand(use)[0]
                if not region.is_whole and region.storage.live_until > state.now:
                    state.relocate(use, Reason.LOOP_STATE)  # or the loop would keep part of a tensor that lives on
        uses = [use for carried in rotating for use in (*carried.entries, *carried.returns)]
        strided = [use for use in uses if not fits_identity(state.operand(use)[1], use.value.type.shape)]
        loose = bool(strided) and op is not None
        loose = loose and all(carried.storage.rigidity is Rigidity.FREE for carried in rotating)
        states = {carried.storage.whole for carried in rotating}
        for use in () if loose else strided:
            if state.operand(use)[0] not in states:  # those will all have the identity layout
                state.relocate(use, Reason.LAYOUT)
        hub = state.storage(uses[0].value, uses[0].op.block, loop.start, None)
        hub.origins = [state.operand(use)[0] for carried in rotating for use in carried.entries]
        hub.inherit()
        state.merges.append(hub)
        for region in hub.origins:
            state.touch(region)
            state.lock(region, FOREVER, uses[0].op)
        for use in () if loose else uses:
            rely_on(state.operand(use)[0], Rigidity.FIXED)
        if op and loose:
            self.loosened.add(op)
        elif state.options.enables("loops"):
            self._double_buffer(rotating)
        scratch = not loose and all(r.is_whole and r.storage.scratch and not r.storage.parameters for r in hub.origins)
        for carried in rotating:
            storage = carried.storage
            self.plan.layouts[carried.slot] = dynamic(carried.slot.targets[0].type.shape) if loose else None
            storage.origins, storage.scratch = [hub.whole], scratch
            storage.block = op.block if op else storage.block
            storage.inherit()
            state.merges.append(storage)

    def _double_buffer(self, rotating: list[Carried]) -> None:
        """New state is computed in the buffer that the previous trip's old state has left."""
        state = self.state
        edges = [*rotating[0].entries, *rotating[0].returns]
        if len(edges) != 2 or any(len(use.op.successors) > 1 for use in edges):
            return  # a further operand can only be appended where an op has one place to send it
        yielded = [state.operand(carried.returns[0])[0] for carried in rotating]
        kept = Counter(region.storage.pool for region in yielded)
        freed: dict[object, list[Value]] = {}
        names: dict[Storage, Value] = {}
        for carried in rotating:
            storage, name = carried.storage, _visible(carried, carried.returns[0])
            if name and name.type.is_static and not state.interference.locked(storage.whole, state.now):
                names[storage] = name
                if storage.pool not in kept:
                    freed.setdefault((name.type, storage.space), []).append(name)
        for carried, region in zip(rotating, yielded, strict=True):
            use, storage = carried.returns[0], region.storage
            new = [r.resolved() for r in storage.sources if r.resolved() is not carried.storage.whole] or [region]
            allocation = new[0].storage.allocation
            if len(new) > 1 or not (
                allocation and allocation.like.type.is_static and region.is_whole and new[0].is_whole
            ):
                continue
            block = new[0].storage.block
            if block.loops != use.op.block.loops or not use.op.block.start <= block.start <= use.op.block.end:
                continue
            if len(storage.sources) == 2 and carried.storage in names and kept[storage.pool] == 1:
                spare = Spare(allocation, names[carried.storage], use.value)
            elif not storage.sources and (free := freed.get((use.value.type, allocation.space))):
                spare = Spare(allocation, free.pop())
            else:
                continue
            self.plan.spares.setdefault(edges[0].op, []).append(spare)
            new[0].storage.allocation = None


def _edges(slot: Slot) -> tuple[list[Use], list[Use]]:
    start = slot.targets[0].block.start
    return [u for u in slot.sources if u.op.start < start], [u for u in slot.sources if u.op.start > start]


def _visible(carried: Carried, use: Use) -> Value | None:
    """The name that a carried tensor has where `use` hands back its successor."""
    argument = carried.slot.targets[0]
    if argument.block.region is use.op.block.region:
        return (
            argument if use.successor is None or argument.block is use.op.block or _dominates(argument, use) else None
        )
    return next((value for value in use.op.block.region[0].arguments if passed_through(value) is argument), None)


def _dominates(argument: Value, use: Use) -> bool:
    """A header dominates its latch unless the loop has a second way in. A use of the argument there proves it."""
    return any(other.op.block is use.op.block for other in argument.uses)
