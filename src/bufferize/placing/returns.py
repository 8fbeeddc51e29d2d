"""Places a function's arguments and what it returns.

func.func @f(%t) -> (tensor, tensor) {      The caller owns each result of a public function,
  %u = math.exp %t                          so %u is returned as it is,
  return %u, %t                             and %t is copied.
}
"""

from collections import Counter
from collections.abc import Sequence

from ..cost.limits import MAX_DIMS, states_bounds
from ..cost.shapes import Shapes
from ..errors import ConstraintError
from ..plan import Cause, Detail, Reason
from ..program.graph import Op, Use, Value
from ..program.positions import FOREVER
from ..sizes.layout import fits_identity
from ..sizes.polynomials import Extent, Index, symbols
from .blame import whose
from .borrowing import require_strides
from .draft import Transfer
from .forward import Destination, Forwarder
from .gate import Gate
from .places import Place, Rigidity, Storage, rely_on


class Returns:
    def __init__(self, gate: Gate, forwarder: Forwarder) -> None:
        self.gate, self.draft, self.conventions, self.forwarder = gate, gate.draft, gate.conventions, forwarder
        self.function, self.memory_mode = gate.draft.function, gate.conventions.options.memory
        self.gives_results = self.conventions.gives_results(self.function)
        self.layouts = self.conventions.result_layouts(self.function)
        self.left_alone = 0  # donated arguments that are not to be written after all, as a bit mask
        self.maybe_copied: list[Value] = []  # results that are not ours to give on some paths
        self.parameters: dict[Storage, int] = {}
        self.outputs: dict[int, Value] = {}  # the out-parameter that stands for a result

    def receive(self, argument: Value) -> None:
        function, conventions, number = self.function, self.conventions, argument.number
        storage = self.draft.storage(argument, argument.block, 0, conventions.space(argument.type))
        storage.parameters = 1 << number
        storage.writable = conventions.is_writable(function, number) and not self.left_alone & storage.parameters
        storage.is_scratch = storage.writable and self.gives_results
        self.parameters[storage] = number
        require_strides(argument, conventions.declared_type(function, number))
        self.gate.settle(argument, storage.whole, conventions.argument_layout(function, number))

    def give_back(self, op: Op) -> None:
        given: set[Storage] = set()
        sharers = Counter(self.draft.place(use.value).storage for use in op.uses)
        for use in op.uses:
            place = self.draft.place(use.value)
            is_donated = self._is_donated(place) and place.storage not in given
            if self._wants_out_parameter(use, is_donated) and self._fill_out_parameter(
                use, sharers[place.storage] == 1
            ):
                continue
            if cause := self._why_copied(use, given):
                is_elsewhere = cause.reason is Reason.MEMORY_SPACE
                space = self.conventions.space(use.value.type) if is_elsewhere else place.storage.space
                place = self.gate.relocate(use, cause, space)
            if self.gives_results and place.storage.is_choice and not place.storage.is_ours:
                self.maybe_copied.append(use.value)
            self._check_needs_no_heap(use, place)
            given.add(place.storage)
            if self.layouts == "identity":
                rely_on(place, Rigidity.FIXED)

    def _is_donated(self, place: Place) -> bool:
        return place.storage in self.parameters and place.storage.writable and place.is_whole

    def _why_copied(self, use: Use, given: set[Storage]) -> Cause | None:
        (place, layout), type = self.draft.operand(use), use.value.type
        if self.layouts != "infer" and place.storage.space != self.conventions.space(type):
            return Cause(Reason.MEMORY_SPACE)
        if self.gives_results and (cause := self._why_not_given(use, place, given)):
            return cause
        if self.function.address_taken and place.storage.is_foreign:
            return whose(Reason.RETURNED, place)  # an indirect caller cannot know that it is read-only
        return Cause(Reason.LAYOUT) if self.layouts == "identity" and not fits_identity(layout, type.shape) else None

    def _why_not_given(self, use: Use, place: Place, given: set[Storage]) -> Cause | None:
        """For a buffer that is one of several, the freeing stage decides at run time."""
        storage, type = place.storage, use.value.type
        if storage in given:
            return Cause(Reason.RETURNED, detail=Detail.TWICE)
        if self._leaves_as_memref(place):
            return Cause(Reason.RETURNED, detail=Detail.SHOWN_AS_MEMREF)
        if self._is_donated(place):
            return None
        if type.shape is None:  # an unranked buffer hides its strides
            return None if place.is_whole and storage.buffer else Cause(Reason.RETURNED, detail=Detail.UNRANKED)
        if self.memory_mode == "arena" and type.is_static and _has_allocated_rivals(storage):
            # Or all of them would have to stay out of the arena.
            return Cause(Reason.RETURNED, detail=Detail.ARENA if storage.is_ours else Detail.MIXED)
        return None if storage.is_choice or storage.is_ours else whose(Reason.RETURNED, place)

    def _leaves_as_memref(self, place: Place) -> bool:
        return self.gate.is_locked(place, FOREVER) and any(type.is_memref for type in self.function.outputs)

    def _wants_out_parameter(self, use: Use, is_donated: bool) -> bool:
        function, conventions = self.function, self.conventions
        if not (use.value.type.is_static or self._can_be_sized(use.number)):
            return False
        has_one_way_out = len(function.returns) == 1 and not function.recursive
        if conventions.has_out_parameters(function):
            return not (is_donated and has_one_way_out)
        if not conventions.is_private(function) or function.recursive:
            return False
        # A private function that fills its caller's buffer allocates nothing, but the buffer is born earlier.
        pays = self.memory_mode != "heap" or (function.called_in_loop and self.gate.policy.enables("loops"))
        return self.memory_mode == "workspace" or (pays and has_one_way_out)

    def _can_be_sized(self, number: int) -> bool:
        """Whether callers are to work out the sizes of a dynamic result. Without bounds, few could plan for it."""
        function, max_dim = self.function, self.conventions.options.max_dim
        if number not in function.result_sizes:
            return False
        if function.public:
            return states_bounds(function, max_dim)
        functions = function.op.block.program.functions
        return self.memory_mode == "workspace" and any(states_bounds(other, max_dim) for other in functions)

    def _check_needs_no_heap(self, use: Use, place: Place) -> None:
        function = self.function
        if self.memory_mode != "workspace" or not (function.public and place.storage.buffer) or function.recursive:
            return
        sizes = Shapes.of(function).result(use.number) if use.value.type.shape else ()
        if cause := _why_unsized(sizes, self.conventions.has_out_parameters(function)):
            subject = f"result {use.number} cannot go in the workspace or in an out-parameter"
            raise ConstraintError(f"{subject}, because {cause}", use.op.location)

    def _fill_out_parameter(self, use: Use, is_alone: bool) -> bool:
        """Says whether the result goes to an out-parameter. `is_alone`: no other result lies in its storage."""
        draft, function, value = self.draft, self.function, use.value
        output = self.outputs.get(use.number) or Value(None, value.type, None, function.blocks[0], use.number)
        storage = draft.storage(output, output.block, 0, self.conventions.space(value.type))
        source = draft.place(value).storage
        destination = Destination(storage.whole, None, output, output)
        may_move = len(function.returns) == 1 and (self.gives_results or is_alone)
        if may_move:
            self.forwarder.forward([use], destination, whole=True)
        if draft.place(value).storage is not storage:
            if not (self.conventions.has_out_parameters(function) or self._must_leave_workspace(source)):
                return False
            cause = Cause(Reason.OUT_PARAMETER, detail=None if is_alone else Detail.TWICE)
            if may_move and is_alone:
                cause = self.forwarder.why_copied(use, destination, Reason.OUT_PARAMETER, whole=True)
            draft.transfers[use] = Transfer(cause, output)
        storage.is_foreign = True
        self.outputs[use.number] = output
        return True

    def _must_leave_workspace(self, source: Storage) -> bool:
        outlives_call = source in self.parameters or (source.is_foreign and not source.is_choice)
        return self.memory_mode == "workspace" and not (outlives_call and len(self.function.returns) == 1)


def _why_unsized(sizes: Sequence[Index | None], bounds_help: bool) -> str | None:
    for axis, size in enumerate(sizes):
        if size is None:
            cause = f"the size of its axis {axis} is only known at run time, and we find no formula for it"
            return f"{cause}; use --memory=arena"
    extent = next((s for size in sizes for s in symbols(size or 0) if isinstance(s, Extent)), None)
    if extent is None or not bounds_help:
        return None
    needed = f"axis {extent.axis} of argument {extent.tensor.number}"
    return f"its size is only known at run time; bound {needed} with --max-dim or {MAX_DIMS}"


def _has_allocated_rivals(storage: Storage) -> bool:
    """Whether other buffers that it might have been are allocated too."""
    return bool(storage.loop_sources) or any(
        source.storage.block.depth <= storage.block.depth and source.storage.is_ours for source in storage.sources
    )
