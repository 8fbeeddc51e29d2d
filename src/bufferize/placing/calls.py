"""Places arguments, calls and returns, and sums a function up for its callers."""

from __future__ import annotations

from ..errors import UnsupportedError
from ..program.facts import Call, Motion
from ..program.functions import Function
from ..program.graph import Op, Role, Use, Value
from ..program.positions import FOREVER
from ..program.summary import Outcome, Summary, members
from ..sizes.layout import Layout, can_cast, dynamic, fits_identity
from .conventions import LAYOUT, Conventions, require_strides
from .decisions import FunctionPlan, Reason
from .forward import Destination, Forwarder
from .state import State
from .storage import Region, Rigidity, Storage, rely_on


def apply_summaries(plan: FunctionPlan, conventions: Conventions) -> None:
    """Tell each call's operands what the callee does to them."""
    for op in plan.function.calls:
        first = op.fact(Call).first
        if op.callee:
            summary = op.callee.summary
        else:
            summary = conventions.assumed([v.type for v in op.operands[first:]], [v.type for v in op.results], None)
        plan.summaries[op] = summary
        aliased = 0
        for outcome in summary.results:
            aliased |= outcome.parameters if outcome.exactly is None else 0
        for use in op.uses:
            if use.role is Role.CALL:
                number = use.number - first
                use.escapes = bool(summary.exposes >> number & 1)
                use.writes = bool(summary.writes >> number & 1)
                use.reads = bool((summary.reads | (aliased & ~summary.writes)) >> number & 1)
        op.clobbers = summary.clobbers
        motion = Motion.BARRIER if summary.clobbers else Motion.GUARD if summary.has_effects else Motion.FREE
        outer: Op | None = op
        while outer and outer is not plan.function.op and outer.motion < motion:
            outer.motion, outer = motion, outer.parent


class CallPlanner:
    def __init__(self, state: State, forwarder: Forwarder, conventions: Conventions) -> None:
        self.state, self.plan, self.forwarder, self.conventions = state, state.plan, forwarder, conventions
        self.function = state.plan.function
        self.parameters: dict[Storage, int] = {}

    def receive(self, argument: Value) -> None:
        state, function, conventions, number = self.state, self.function, self.conventions, argument.number
        storage = state.storage(argument, argument.block, 0, conventions.space(argument.type))
        storage.parameters, storage.writable = 1 << number, conventions.is_writable(function, number)
        storage.scratch = storage.writable and conventions.gives_results(function)
        self.parameters[storage] = number
        require_strides(argument, conventions.declared_type(function, number))
        state.settle(argument, storage.whole, conventions.argument_layout(function, number))

    def call(self, op: Op) -> None:
        state, summary, first = self.state, self.plan.summaries[op], op.fact(Call).first
        uses = {use.number - first: use for use in op.uses if use.role is Role.CALL}
        for number, use in uses.items():
            if state.options.distrust or not self._fits(use, op.callee, number, summary):
                state.relocate(
                    use,
                    Reason.REMADE if use in self.plan.remade else Reason.LAYOUT,
                    space=self.conventions.space(use.value.type),
                )
        for number, use in uses.items():
            if use.writes:
                state.lock(state.operand(use)[0] if use in self.plan.substitutes else state.take(use)[0], op.end, op)
            region, layout = state.operand(use)
            state.touch(region)
            self._pass(region, layout, use, op.callee, number, summary)
            if summary.exposes >> number & 1:
                state.exposed |= region.storage.parameters
                state.lock(region, FOREVER, op)
        for result, outcome in zip(op.results, summary.results, strict=True):
            if result.type.is_tensor:
                self._result(op, result, outcome, uses)

    def _wanted(self, use: Use, callee: Function | None, number: int) -> Layout:
        conventions = self.conventions
        return conventions.argument_layout(callee, number) if callee else conventions.default_layout(use.value.type)

    def _fits(self, use: Use, callee: Function | None, number: int, summary: Summary) -> bool:
        shape, wanted = use.value.type.shape, self._wanted(use, callee, number)
        if use not in self.plan.remade:
            region, layout = self.state.operand(use)
            if region.storage.space == self.conventions.space(use.value.type) and (
                summary.flexible >> number & 1 or can_cast(layout, wanted, shape)
            ):
                return True
        if not can_cast(None, wanted, shape):
            raise UnsupportedError(f"operand #{use.number} cannot be given the callee's {LAYOUT}", use.op.location)
        return False

    def _pass(
        self, region: Region, layout: Layout, use: Use, callee: Function | None, number: int, summary: Summary
    ) -> None:
        shape = use.value.type.shape
        if callee and summary.flexible >> number & 1:
            if not fits_identity(layout, shape):
                self.plan.strided_calls.append((callee, number))
                return
            if region.storage in self.parameters:
                self.plan.passed_on.append((self.parameters[region.storage], callee, number))
                return
        if shape is None or self._wanted(use, callee, number) != dynamic(shape):
            rely_on(region, Rigidity.FIXED)

    def _result(self, op: Op, result: Value, outcome: Outcome, uses: dict[int, Use]) -> None:
        state = self.state
        if outcome.provided:
            allocation = self.plan.created[result] = state.allocate(op, result, outcome.space, Reason.RESULT)
            allocation.storage.rigidity = Rigidity.FIXED
            state.write(allocation.storage.whole)
            state.settle(result, allocation.storage.whole, None)
        elif outcome.exactly is not None:
            state.settle(result, *state.operand(uses[outcome.exactly]))
        else:
            sources = [state.operand(uses[number])[0] for number in members(outcome.parameters)]
            sources += [state.place(op.results[n]) for n in members(outcome.siblings) if op.results[n].type.is_tensor]
            storage = state.merge(result, sources, outcome.space)
            storage.writable &= outcome.writable
            storage.foreign |= outcome.foreign
            state.touch(storage.whole)
            storage.scratch = storage.writable and not sources and not storage.foreign
            if outcome.foreign:
                storage.born = 0
            state.settle(result, storage.whole, None if outcome.identity else dynamic(result.type.shape))

    def give_back(self, op: Op) -> None:
        state, conventions = self.state, self.conventions
        layouts, gives = conventions.result_layouts(self.function), conventions.gives_results(self.function)
        given: set[Storage] = set()
        for use in op.uses:
            region, layout = state.operand(use)
            storage, space = region.storage, conventions.space(use.value.type)
            donated = storage in self.parameters and storage.writable and region.is_whole
            if self._is_provided(use, donated and storage not in given) and self._provide(use):
                continue
            if layouts != "infer" and storage.space != space:
                state.relocate(use, Reason.MEMORY_SPACE, space=space)
            elif gives and (
                storage in given
                or not (donated or storage.sources or storage.origins or _is_ours(storage))
                or self._is_exposed(region)
            ):
                state.relocate(use, Reason.RETURNED)
            elif gives and state.options.memory == "arena" and use.value.type.is_static and _is_one_of_several(storage):
                state.relocate(use, Reason.RETURNED)  # or all of them would have to stay out of the arena
            elif self.function.address_taken and storage.foreign:
                state.relocate(use, Reason.RETURNED)  # an indirect caller cannot know that it is read-only
            elif layouts == "identity" and not fits_identity(layout, use.value.type.shape):
                state.relocate(use, Reason.LAYOUT)
            elif gives and use.value.type.shape is None and not ((region.is_whole and storage.allocation) or donated):
                state.relocate(use, Reason.RETURNED)  # an unranked buffer hides its strides
            given.add(state.operand(use)[0].storage)
            if layouts == "identity":
                rely_on(state.operand(use)[0], Rigidity.FIXED)

    def _is_exposed(self, region: Region) -> bool:
        """Whether a memref of it leaves the function too."""
        leaves = any(type.is_memref for type in self.function.outputs)
        return leaves and self.state.interference.locked(region, FOREVER) is not None

    def _is_provided(self, use: Use, donated: bool) -> bool:
        function, conventions, options = self.function, self.conventions, self.state.options
        if not use.value.type.is_static:
            return False
        single = len(function.returns) == 1 and not function.recursive
        if conventions.has_out_parameters(function):
            return not (donated and single)
        # A private function that fills its caller's buffer allocates nothing, but the buffer is born earlier.
        wanted = options.memory != "heap" or (function.called_in_loop and options.enables("loops"))
        if options.memory == "workspace" and not (single or function.recursive):
            return conventions.is_private(function)
        return wanted and single and conventions.is_private(function)

    def _provide(self, use: Use) -> bool:
        state, function, value = self.state, self.function, use.value
        output = self.plan.outputs.get(use.number) or Value(None, value.type, None, function.blocks[0], use.number)
        storage = state.storage(output, output.block, 0, self.conventions.space(value.type))
        source = state.place(value).storage
        if len(function.returns) == 1 and (
            self.conventions.gives_results(function)
            or sum(state.place(u.value).storage is source for u in use.op.uses) == 1
        ):
            self.forwarder.forward([use], Destination(storage.whole, None, output, output), whole=True)
        if state.place(value).storage is not storage:
            is_given = source in self.parameters or (source.foreign and not (source.sources or source.origins))
            must_copy = state.options.memory == "workspace" and not (is_given and len(function.returns) == 1)
            if not (self.conventions.has_out_parameters(function) or must_copy):
                return False
            self.plan.transfers[use] = Reason.OUT_PARAMETER
        storage.foreign = True
        self.plan.outputs[use.number] = output
        return True

    def summarise(self) -> Summary:
        state, function, conventions = self.state, self.function, self.conventions
        reads = flexible = 0
        writes = state.written
        results = self._outcomes()
        for storage, number in self.parameters.items():
            access = conventions.access(function, number)
            reads |= (access[0] if access else function.blocks[0].arguments[number].needed) << number
            writes |= bool(access and access[1]) << number
            free = storage.rigidity is Rigidity.FREE and LAYOUT not in function.input_marks[number]
            flexible |= (free and conventions.is_private(function)) << number
        motion = max(op.motion for block in function.blocks for op in block.ops)
        return Summary(
            reads, writes, state.exposed, flexible, motion is Motion.BARRIER, motion is not Motion.FREE, results
        )

    def _outcomes(self) -> tuple[Outcome, ...]:
        function, outcomes = self.function, list(self.conventions.optimistic(self.function).results)
        wholes: dict[int, set[int | None]] = {}
        for count, op in enumerate(function.returns):
            earlier: dict[object, list[tuple[int, Region]]] = {}
            for use in op.uses:
                outcome, whole = self._outcome(use, earlier)
                outcomes[use.number] = outcomes[use.number].join(outcome) if count else outcome
                wholes.setdefault(use.number, set()).add(whole)
        if self.conventions.gives_results(function):
            self.plan.donated = {n: whole for n, (whole, *others) in wholes.items() if whole is not None and not others}
            for number, outcome in enumerate(outcomes):
                argument = self.plan.donated.get(number)
                exactly = None if argument is None else outcome.exactly
                outcomes[number] = Outcome(
                    0 if argument is None else 1 << argument, exactly, provided=outcome.provided, space=outcome.space
                )
        return tuple(outcomes)

    def _outcome(self, use: Use, earlier: dict[object, list[tuple[int, Region]]]) -> tuple[Outcome, int | None]:
        """What one return says of one result, and the argument that the result is the whole of."""
        state = self.state
        if use.number in self.plan.outputs:
            return Outcome(provided=True, space=self.conventions.space(use.value.type)), None
        region, layout = state.operand(use)
        storage, layouts = region.storage, self.conventions.result_layouts(self.function)
        whole = self.parameters.get(storage) if region.is_whole else None
        exactly = whole if region is storage.whole and len(self.function.returns) == 1 else None
        identity = layouts == "identity"
        if layouts == "infer" and exactly is None and layout is None:
            rely_on(region, Rigidity.FIXED)
            identity = True
        others = earlier.setdefault(storage.pool, [])
        state.interference.budget.earn()
        siblings = sum(1 << number for number, other in others if state.interference.overlap(region, other))
        others.append((use.number, region))
        writable = region.is_writable and not state.interference.locked(region, FOREVER)
        return Outcome(
            storage.parameters, exactly, siblings, writable, storage.foreign, identity, False, storage.space
        ), whole


def _is_ours(storage: Storage) -> bool:
    return not storage.foreign and not storage.parameters


def _is_one_of_several(storage: Storage) -> bool:
    """Whether other buffers that it might have been are allocated too."""
    return bool(storage.origins) or any(
        source.storage.block.depth <= storage.block.depth and _is_ours(source.storage) for source in storage.sources
    )
