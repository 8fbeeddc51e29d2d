"""Checks that each read in a function's output finds the tensor that the input read.

The walk goes backwards. A read adds a need, the op that makes the tensor meets it, and no write in between may
touch it. Needs that arise in a loop for tensors from outside it must also survive the rest of the loop's body.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import takewhile

from ..program import facts as f
from ..program.functions import Function
from ..program.graph import Block, Loop, Op, Value
from ..program.positions import FOREVER
from ..program.tasks import is_over, task_ends
from ..witness import Copies, Defines, Enters, Fills, Note, Performed, Rewritten, Witness
from .aliases import Aliases
from .boundary import check_arguments, check_donations, check_results
from .effects import Effects, check_arrival, destruction
from .flows import Flows
from .lenders import Lenders
from .meaning import Meaning
from .needs import Need, Needs, Write, Writer, is_within_reach
from .places import Place, Root, Trait
from .races import ParallelRegion, check_slices, from_outside
from .rejection import RejectedError
from .trace import Trace


class ContentsCheck:
    def __init__(
        self, function: Function, flows: Flows, rewritten: Rewritten, witness: Witness, lenders: Lenders
    ) -> None:
        self.function, self.flows, self.rewritten, self.witness = function, flows, rewritten, witness
        self.trace = Trace(function, flows, rewritten, witness, lenders)
        self.meaning = Meaning(rewritten.source, rewritten.calls, self.trace.shown_by)
        out_of_reach = self.meaning.exposed_apart_from(self._may_be_in_memory)
        self.needs = Needs(self.trace.roots, Aliases(self._loop_starts()), out_of_reach)
        self.effects = Effects(self.meaning, self.needs, self.trace.homes, not rewritten.source.internal)
        self._own_writes: dict[Op, list[Write]] = {}  # of the input's ops whose regions are being walked
        self._task_ends = task_ends(function)
        self.effects.keeps_writes = function.has_tasks
        self._lingering: dict[Loop, list[Need]] = {}  # what a task may still read during later trips

    def _may_be_in_memory(self, memref: Value) -> bool:
        home = self.trace.homes.get(memref)
        return home is None or bool(home.all_traits & Trait.PROGRAM)

    def _loop_starts(self) -> dict[object, int]:
        starts: dict[object, int] = {}
        for made, source in self.trace.source_of.items():
            if isinstance(made, Block):
                starts |= {made: source.start} if made.latch else {}
            elif made.runs is f.Runs.REPEATEDLY:
                starts |= {region[0]: source.start for region in made.regions if region}
        return starts

    def run(self) -> None:
        for need in self._walk_region(self.function.blocks):
            if not need.is_void:
                raise RejectedError(need.reader, "reads a buffer that does not hold its tensor")
        for loop, needs in self._lingering.items():
            self._check_later_trips(loop, needs)
        check_arguments(self.rewritten, self.effects)
        check_donations(self.rewritten, self.function)
        for root in self.trace.roots:  # these cycles would be left to the collector
            root.family = root.frames = root.equal_on = None
            root.sources.clear()

    def _walk_region(self, blocks: Sequence[Block]) -> list[Need]:
        """The needs that arise in a region and that code before it must meet."""
        if len(blocks) <= 1:
            return self._walk_block(blocks[0], ()) if blocks else []
        entering: dict[Block, dict[object, Need]] = {}
        heapify(pending := [-block.rank for block in blocks if block not in self.flows.unreachable])
        waiting = set(pending)
        while pending:
            waiting.remove(rank := heappop(pending))
            block = blocks[-rank]
            found = self._walk_block(block, self._after(block, entering))
            known = entering.setdefault(block, {})
            count = len(known)
            for need in found:
                holes = frozenset(need.holes.places) if need.holes else None
                known.setdefault((need.tensor, need.home.key, need.want.key, holes), need)
            for earlier in block.predecessors if len(known) > count else ():
                if -earlier.rank not in waiting and earlier not in self.flows.unreachable:
                    waiting.add(-earlier.rank)
                    heappush(pending, -earlier.rank)
        return list(entering[blocks[0]].values())

    def _after(self, block: Block, entering: dict[Block, dict[object, Need]]) -> Iterator[Need]:
        for successor in dict.fromkeys(block.successors):
            for need in entering.get(successor, {}).values():
                need = need.clone()
                if successor.rank <= block.rank:
                    since = self.trace.source_of[successor].start if successor in self.trace.source_of else 0
                    need.widen(since)
                    need.keep_steady_holes(since)
                yield need

    def _walk_block(self, block: Block, later: Iterable[Need]) -> list[Need]:
        needs, outer = self.needs, self.needs.scope
        needs.scope = {}
        for need in later:
            needs.add(need)
        ops, at = block.ops, self.trace.at
        for number in range(len(ops) - 1, -1, -1):
            op = ops[number]
            if type(record := op.record) is Performed:
                self._perform(record, op, ops, number)
            elif record is not None:
                self._read_marker(op, ops, number)
            elif op.holds_busy_ops and op.regions and op.function is None:
                self._walk_regions(op)
            elif op in at and op.fact(f.Free):
                self._free(op, ops[number - 1].record is Note.OWN_FREE)
        found = needs.take_scope()
        needs.scope = outer
        return found

    def _free(self, op: Op, is_own: bool) -> None:
        """Our own frees are checked by their ownership. The program's destroy what the buffer holds."""
        for place in self.trace.at[op] if is_own or self.witness.contracts is None else ():
            if place.root.arguments and len(place.enclosing) > 1:
                raise RejectedError(op, "frees the buffer of an argument, of which its tensor is only a part")
            self.effects.write(Write(place.steadied(-1), op, Writer.EXPOSED, op.start))

    def _perform(self, record: Performed, marker: Op, ops: list[Op], number: int) -> None:
        op, places = record.op, self.trace.at[marker]
        if op.fact(f.Starts):
            self._check_task_operands(record, places, ops, number)
        scratch = self._scratch(record, ops, number) if record.convention else ()
        visit = self.effects.perform(record, places, marker.start, scratch)
        if op.start != op.end and visit.writes:
            self._own_writes[op] = [write for write, _, _ in visit.writes]

    def _read_marker(self, marker: Op, ops: list[Op], number: int) -> None:
        record, places = marker.record, self.trace.at.get(marker, [])
        if isinstance(record, (Copies, Fills)):
            if isinstance(record, Copies) and not record.by_model and not _is_followed_by_copy(ops, number):
                raise RejectedError(record.op, "copies other buffers than it should")
            self.effects.transfer(record, places, marker.start)
        elif isinstance(record, Enters):
            self._hand_on(record, dict(zip(record.operands, places, strict=True)), marker)
        elif isinstance(record, Defines):
            for value, place in zip(record.values, places, strict=True):
                self._define(value, place, marker)

    def _scratch(self, record: Performed, ops: list[Op], number: int) -> list[Place]:
        """What the call passes beyond the input's operands and the buffers for its results."""
        assert record.convention is not None
        call = next(ops[n] for n in range(number, -1, -1) if ops[n].fact(f.Call))
        extra = len(call.operands) - len(record.op.operands) - sum(o.provided for o in record.convention.results)
        return self.trace.at[call][-extra:] if extra > 0 else []

    def _define(self, value: Value, place: Place, marker: Op) -> None:
        owner = value.op or value.block.op
        assert owner is not None
        wanted = self.effects.define(value, place, owner)
        if wanted and value.block is self.rewritten.source.blocks[0] and value.op is None:
            self.effects.read_arguments |= value.type.is_tensor << value.number
        elif wanted and value.op is None and owner.runs is f.Runs.IN_PARALLEL and owner.function is None:
            # Each instance sees a shared tensor as it was on entry.
            entries = [owner.operands[n] for _, n, target in self.meaning.flows.leaving(owner) if target is value]
            for need in wanted if entries else ():
                need.tensor = entries[0]
                self.needs.add(need)

    def _hand_on(self, record: Enters, places: dict[int, Place], marker: Op) -> None:
        op, effects = record.op, self.effects
        self._own_writes.pop(op, None)
        if op.opaque or op.fact(f.Return):
            for number, place in places.items():
                if op.operands[number].type.is_tensor or op.operands[number] in self.meaning.exposed:
                    effects.need(op.operands[number], place, op)
            if not op.opaque:
                check_results(self.rewritten, op, places, self.trace, effects, marker.start)
        for _, number, target in self.meaning.flows.leaving(op):
            value = op.operands[number]
            if value in self.meaning.exposed:
                effects.need(value, places[number], op)
            elif value.type.is_tensor and target in self.meaning.needed and target in self.trace.homes:
                self._send(op, value, places[number], target, marker)

    def _send(self, op: Op, value: Value, place: Place, target: Value, marker: Op) -> None:
        if target.op is None and target.block.op is op and op.runs is f.Runs.IN_PARALLEL:
            return  # what the instances read has been asked for, and the rest is needed only by the result
        check_arrival(op, place, self.trace.homes[target])
        if target.op and target.op.fact(f.ReleasesStack) and place.root.on_stack_since > marker.block.start:
            raise RejectedError(op, "hands on a buffer on the stack that is released")
        self.effects.need(value, place if value.type.shape is None else place.named(value.sizes), op)

    def _walk_regions(self, op: Op) -> None:
        effects, source = self.effects, self.trace.source_of.get(op)
        first_write, published, effects.published = len(effects.writes), effects.published, []
        kept_writes, effects.keeps_writes = effects.keeps_writes, True
        arising = self._walk_arms(op) if op.runs is f.Runs.ONCE else self._walk_in_turn(op.regions)
        effects.keeps_writes = kept_writes
        if op.runs is f.Runs.SEALED:
            published += effects.published
        elif op.runs is not f.Runs.ONCE:
            later = self._check_concurrency(op, source, arising, first_write) if op.runs is f.Runs.IN_PARALLEL else None
            since = source.start if source else 0
            for need in arising:
                need.keep_steady_holes(since)
            self._check_trips(arising, self._writes_near(arising, first_write) if later is None else later, since)
        self._check_survival(arising, self._own_writes.get(source, ()) if source else ())
        effects.published = published
        for need in arising:
            self.needs.add(need)

    def _walk_in_turn(self, regions: Sequence[list[Block]]) -> list[Need]:
        return [need for region in regions for need in self._walk_region(region)]

    def _walk_arms(self, op: Op) -> list[Need]:
        """Only one of them runs, so what one reads of the program's memory is nothing to the others."""
        effects, arising = self.effects, []
        is_read_after = is_read = effects.lent_memory_is_read
        for region in op.regions:
            effects.lent_memory_is_read = is_read_after
            arising += self._walk_region(region)
            is_read |= effects.lent_memory_is_read
        effects.lent_memory_is_read = is_read
        return arising

    def _check_trips(self, arising: list[Need], writes: list[Write], since: int) -> None:
        """What any trip needs must survive the writes of all the others."""
        written = {write.place.root.family for write in writes if write.place}
        wants = {need: need.want for need in arising if need.home.root.family in written or is_within_reach(need)}
        for need in wants:
            need.widen(since)
        self._check_survival(list(wants), writes)
        # Code before the loop cannot name what varies in it, so what holds there for one trip holds for all.
        for need, want in wants.items():
            need.want = want

    def _writes_near(self, arising: list[Need], first: int) -> list[Write]:
        """Of the writes that the walk has met from its `first` on, those that could concern these needs."""
        logs = [family.writes for family in dict.fromkeys(need.home.root.family for need in arising)]
        logs += [self.effects.memory_writes] * any(map(is_within_reach, arising))
        return [write for log in logs for write in takewhile(lambda write: write.serial >= first, reversed(log))]

    def _check_concurrency(self, op: Op, source: Op | None, arising: list[Need], first: int) -> list[Write]:
        """Gives the writes that may still come between the op's start and what its regions read."""
        writes = self.effects.writes[first:]
        if op.fact(f.Starts):
            _check_task_writes(op, writes)
            return self._check_task(op, arising)
        if self.witness.members:
            check_slices(op, writes)
        if self.witness.trusts_parallel_writes:
            return []
        instances = None if self.witness.trusts_tiles or source is None else source.instances
        region = ParallelRegion(op, self.effects.published, instances, self.needs.aliases)
        for need in arising:
            region.check_need(need)
        return [write for write in writes if not region.check_write(write)]

    def _check_task_operands(self, record: Performed, places: list[Place], ops: list[Op], number: int) -> None:
        """A task goes on reading its own operands, like those of the ops in its regions."""
        op, meaning = record.op, self.meaning
        given = [(op.operands[n], place) for n, place in zip(record.operands, places, strict=False)]
        read = [
            Need(value, place, place, op)
            for value, place in given
            if value in meaning.exposed or (value.type.is_tensor and value not in meaning.undefined)
        ]
        task = next((ops[n] for n in range(number, -1, -1) if ops[n] in self._task_ends), None)
        if read and task:  # a model may also rewrite it to code that ends at once
            self._check_survival(read, self._check_task(task, read))

    def _check_task(self, op: Op, arising: list[Need]) -> list[Write]:
        """Gives the writes that may come before the task has ended."""
        ends = self._task_ends[op]
        last = max((end.end for end in ends), default=FOREVER)
        for loop in (loop for loop in op.block.loops if last > loop.end):
            self._lingering.setdefault(loop, []).extend(need.clone() for need in arising)
        for need in arising if not ends else ():
            if need.tensor.type.is_tensor and (need.home.root.arguments or need.home.all_traits & Trait.PROGRAM):
                raise RejectedError(need.reader, "reads the caller's memory in a task that may outlive the call")
        return [w for w in self._writes_near(arising, 0) if op.end < w.position and not is_over(ends, w.position)]

    def _check_later_trips(self, loop: Loop, needs: list[Need]) -> None:
        """These needs are those of tasks that outlast their trip."""
        writes = [write for write in self._writes_near(needs, 0) if loop.start <= write.position <= loop.end]
        older = [need for need in needs if need.home.root.born < loop.start]
        for need in older:
            need.widen(0)
            need.keep_steady_holes(0)
        self._check_survival(older, writes)
        # Which of a family's buffers another trip gets is not known, unless it allocates that itself.
        shared = {w.place.root.family: w for w in writes if w.place and _may_outlive_a_trip(w.place.root, loop)}
        for need in needs:
            root = need.home.root
            if root.born >= loop.start and _may_outlive_a_trip(root, loop) and root.family in shared:
                raise destruction(shared[root.family], need)

    def _check_survival(self, arising: list[Need], writes: Sequence[Write]) -> None:
        if not (arising and writes):
            return
        needs, outer = self.needs, self.needs.scope
        needs.scope = {}
        for need in arising:
            needs.add(need)
        for write in writes:
            for need in needs.destroyed_by(write):
                if need.scope is needs.scope:
                    raise destruction(write, need)
        needs.take_scope()
        needs.scope = outer


def _may_outlive_a_trip(root: Root, loop: Loop) -> bool:
    return bool(root.sources) or min(root.born, root.merged_at) <= loop.start


def _check_task_writes(task: Op, writes: list[Write]) -> None:
    for write in writes:
        if write.writer is Writer.TENSOR and write.place and next(from_outside(write.place, task), None):
            raise RejectedError(write.op, "writes a buffer that the code outside its task may be using")


def _is_followed_by_copy(ops: list[Op], number: int) -> bool:
    """Only the freeing stage's own ops can come between a marker and its copy."""
    for position in range(number + 1, len(ops)):
        op = ops[position]
        if op.record is None and op.operands == ops[number].operands:
            return True
        if isinstance(op.record, (Performed, Copies, Fills, Enters)):
            break
    return False
