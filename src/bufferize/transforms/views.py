"""Makes a view of each op that only rearranges elements, where all that read its result can do with one.

    %t = linalg.transpose ins(%w) permutation = [1, 0]        %t = memref.transpose %w (i, j) -> (j, i)
    %r = linalg.matmul ins(%x, %t)                            linalg.matmul ins(%x, %t)

A collapse that the view's strides do not allow is dealt with in one of two ways. The buffer stays split (see
`sizes/steps.py`) and its reader runs once for each outer step, or the op that computes the source writes it in the
order that the collapse wants. Failing both, the op stays as it is. A constant that nothing else uses is rearranged
at compile time.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..program import facts as f
from ..program.functions import Function, Step
from ..program.graph import Op, Role, Use, Value
from ..program.prepared import Views
from ..sizes import steps
from ..sizes.layout import Layout, Shape, can_reshape, spelled_out, viewed
from ..sizes.parts import Rearrange, Reshape

MIN_PIECE = 32  # trips that a loop keeps, if cutting it makes a reader go through another operand again


class Buffer(NamedTuple):
    """What a tensor's buffer will look like, if all that is not a view has the identity layout."""

    shape: Shape
    layout: Layout = None

    @property
    def grain(self) -> int | None:
        """How far apart the neighbours along its innermost dimension lie."""
        strides = spelled_out(self.layout, self.shape).strides
        return [1, *(stride for size, stride in zip(self.shape, strides, strict=True) if size != 1)][-1]

    @property
    def is_against_grain(self) -> bool:
        return self.grain not in (0, 1)


class Proposal:
    """What follows from one op's being a view."""

    def __init__(self, op: Op, is_constant: bool) -> None:
        self.op, self.is_constant = op, is_constant
        self.buffers: dict[Value, Buffer] = {}
        self.skipped: list[Use] = []
        self.cuts: dict[tuple[Op, int], set[int]] = {}  # of each loop of each reader


def choose_views(function: Function, has_recipes: bool) -> Views:
    """Restates the chosen ops. `has_recipes` says that `recompute.py` will run, which two of the ways rely on."""
    chooser = _Chooser(has_recipes)
    for step, op in function.steps:
        if step is Step.OP and op.fact(f.Passes) and (part := _rearrangement(op)):
            chooser.consider(op, part)
    for value in chooser.unused_outputs:
        value.uses = [use for use in value.uses if use in use.op.uses]
    return chooser.views


def _rearrangement(op: Op) -> Rearrange | None:
    """For an op that fills its one output from its one input, with each loop plainly one dimension of the output."""
    if not _only_moves(op):
        return None
    source, output = op.uses
    loops, shape, sizes = output.indexing or (), source.value.type.shape or (), output.value.type.shape or ()
    if set(loops) != set(range(len(op.fact(f.Loops).parallel))) or len(set(loops)) < len(loops):
        return None
    followed = {loop: axis for axis, loop in enumerate(source.indexing or ())}
    axes = tuple(map(followed.get, loops))
    return Rearrange(axes, sizes) if _takes_whole_axes(axes, shape, sizes) else None


def _only_moves(op: Op) -> bool:
    if op.opaque or op.holds_busy_ops or op.motion or not len(op.uses) == 2 == len(op.operands) == 2 * len(op.results):
        return False
    source, output = op.uses
    is_overwritten = op.fact(f.Overwrite) and op.fact(f.Loops) and not output.pinned
    return source.role is Role.READ and bool(is_overwritten) and _are_alike(source, output)


def _takes_whole_axes(axes: Sequence[int | None], source: Shape, result: Shape) -> bool:
    """Whether each axis of the source is one of the result, unless it has only one element."""
    sizes = dict(zip(axes, result, strict=True))
    return all(size == sizes.get(axis, 1) for axis, size in enumerate(source))


def _are_alike(source: Use, output: Use) -> bool:
    one, other = source.value.type, output.value.type
    is_indexed = source.indexing is not None and output.indexing is not None
    return is_indexed and one.element == other.element and 0 not in (other.shape or ()) and not one.encoding


class _Chooser:
    def __init__(self, has_recipes: bool) -> None:
        self.has_recipes = has_recipes
        self.views = Views(set(), set(), set(), {}, {})
        self.unused_outputs: dict[Value, None] = {}
        self._buffers: dict[Value, Buffer] = {}  # of the views so far, and of what is made of them
        self._cuts: dict[tuple[Op, int], set[int]] = {}

    def consider(self, op: Op, part: Rearrange) -> None:
        source, result = op.operands[0], op.results[0]
        if self.has_recipes and _can_fold(op, part):
            self._fold(op, part)
            return
        if all(use.role is Role.INSERT for use in result.uses):
            return  # it is as cheap to rearrange straight into the destination
        if part.keeps_order and source not in self._buffers and _has_no_place_to_go(op):
            self._restate(op, part)
        elif proposal := self._best_proposal(op, part):
            self._accept(proposal)
            self._restate(op, part)

    def _best_proposal(self, op: Op, part: Rearrange) -> Proposal | None:
        source, result, shape = op.operands[0], op.results[0], op.operands[0].type.shape or ()
        given = self._buffers.get(source) or Buffer(shape)
        walk = steps.rearranged(given.shape, shape, part.axes, result.type.shape or ())
        view = Buffer(tuple(step.size for step in walk), steps.stepped(given.layout, given.shape, walk))
        proposal = self._propose(op, view)
        if (not proposal or proposal.skipped) and source not in self._buffers:
            return self._propose_order(op, part) or proposal
        return proposal

    def _fold(self, op: Op, part: Rearrange) -> None:
        source, constant = op.operands[0], op.operands[0].op
        assert constant is not None
        self.views.folded[op] = constant.fact(f.Elements).elements, [axis for axis in part.axes if axis is not None]
        self.unused_outputs.update(dict.fromkeys([source, op.operands[1]]))
        op.uses = []
        _state(op, f.Borrow(0))
        _state(constant, f.Borrow(0), f.Undefined(0))  # so that it is dropped

    def _accept(self, proposal: Proposal) -> None:
        self._buffers.update(proposal.buffers)
        self._cuts.update(proposal.cuts)
        self.views.skipped.update(proposal.skipped)
        self.views.ops.update(use.op for use in proposal.skipped)
        self.views.split.update(v for v, buffer in proposal.buffers.items() if buffer.shape != v.type.shape)

    def _restate(self, op: Op, part: Rearrange) -> None:
        source, output = op.uses
        _state(op, f.View(0, 0, part), *(fact for fact in op.facts if isinstance(fact, f.Passes | f.Indexes)))
        source.role, source.part, source.result = Role.VIEW, part, op.results[0]
        source.reads, source.keeps, source.aligned = False, True, ()
        op.uses = [source]
        self.unused_outputs[output.value] = None
        self.views.ops.add(op)

    def _propose(self, op: Op, view: Buffer) -> Proposal | None:
        """None if something that comes of the op's result cannot do with this view."""
        proposal, pending = Proposal(op, _is_constant(op.operands[0])), [(op.results[0], view)]
        while pending:
            value, buffer = pending.pop()
            proposal.buffers[value] = buffer
            for use in value.uses:
                if use.role is not Role.VIEW:
                    if not self._can_read(use, buffer, proposal):
                        return None
                elif use.result and (inner := _view_of(use, buffer, proposal)):
                    pending.append((use.result, inner))
                else:
                    return None
        return proposal

    def _propose_order(self, op: Op, part: Rearrange) -> Proposal | None:
        """The op's source is computed in a buffer that has the order of its result."""
        first = _first_write(op.uses[0], part) if self.has_recipes and not part.repeats else None
        proposal = first and self._propose(op, Buffer(op.results[0].type.shape or ()))
        if not (first and proposal):
            return None
        own = dict(zip(_long_axes(op.operands[0]), _long_axes(first.value), strict=True))
        units = [axis for axis, size in enumerate(first.value.type.shape or ()) if size == 1]
        self.views.orders[first] = (*units, *(own[axis] for axis in part.axes if axis in own))
        return proposal

    def _can_read(self, use: Use, buffer: Buffer, proposal: Proposal) -> bool:
        if buffer.shape != use.value.type.shape:
            return use.role is Role.READ and self._can_read_in_pieces(use, buffer, proposal)
        if use.role is Role.INSPECT:
            return True
        if use.role not in (Role.READ, Role.INSERT) or use.op.opaque:
            return False
        if use.op.fact(f.Contiguous) and (asked := f.contiguity(use.op.facts, use.number)):
            return asked.admits(buffer.layout, buffer.shape)
        if not _takes_any_strides(use):
            return buffer.grain == 1
        return not buffer.is_against_grain or _can_go_against_grain(use, proposal)

    def _can_read_in_pieces(self, use: Use, buffer: Buffer, proposal: Proposal) -> bool:
        op = use.op
        if not _can_be_cut(op) or (buffer.is_against_grain and not _can_go_against_grain(use, proposal)):
            return False
        groups = steps.by_dimension(buffer.shape, use.value.type.shape or ())
        for loop, group in zip(use.indexing or (), groups, strict=True):
            if len(group) < 2:
                continue
            if not isinstance(loop, int):
                return False
            earlier = proposal.cuts.get((op, loop)) or self._cuts.get((op, loop), set())
            cuts = proposal.cuts[op, loop] = earlier | steps.cuts(step.size for step in group)
            if not (steps.nest(cuts) and _can_cut_loop(op, loop, min(cuts - {1}))):
                return False
        return True


def _state(op: Op, *facts: f.Fact) -> None:
    op.facts, op.fact = f.Effects(*facts), {type(fact): fact for fact in facts}.get


def _can_fold(op: Op, part: Rearrange) -> bool:
    """Whether the op can become a constant without its elements being stored twice."""
    source = op.operands[0]
    is_only_use = source.op is not None and source.op.fact(f.Elements) and len(source.uses) == 1
    return bool(is_only_use) and not part.repeats and op.results[0].type.is_static


def _view_of(use: Use, buffer: Buffer, proposal: Proposal) -> Buffer | None:
    assert use.result is not None
    part, source, shape = use.part, use.value.type, use.result.type.shape
    if shape is None:
        return None
    is_split = buffer.shape != source.shape
    if not is_split and (not isinstance(part, Reshape) or can_reshape(buffer.layout, buffer.shape, part, shape)):
        return Buffer(shape, viewed(buffer.layout, buffer.shape, part, shape))
    is_static = source.is_static and use.result.type.is_static and 0 not in shape
    if not (isinstance(part, Reshape) and is_static and len(use.op.results) == 1 and not use.op.regions):
        return None
    proposal.skipped.append(use)
    return buffer if steps.nest(steps.cuts(buffer.shape) | steps.cuts(shape)) else None


def _has_no_place_to_go(op: Op) -> bool:
    """Whether the op's output is only there for its shape."""
    maker = op.operands[1].op
    return maker is not None and bool(maker.fact(f.Undefined) or maker.fact(f.Uniform))


def _is_constant(value: Value) -> bool:
    while value.op and value.op.uses and value.op.uses[0].role is Role.VIEW:
        value = value.op.uses[0].value
    borrow = value.op.fact(f.Borrow) if value.op else None
    return borrow is not None and borrow.memory is None


def _takes_any_strides(use: Use) -> bool:
    """Whether the reader goes element by element. One that loads vectors does not."""
    is_one_element = use.within is not None and all(size == 1 for size in use.within.sizes)
    return use.indexing is not None or use.role is Role.INSERT or is_one_element


def _can_go_against_grain(use: Use, proposal: Proposal) -> bool:
    """Whether it reads so seldom that rearranging first would not pay. A window goes over each element many times."""
    has_window = any(isinstance(axis, f.Affine) and axis.terms for axis in use.indexing or ())
    return proposal.is_constant or not (has_window or len(use.op.block.loops) > len(proposal.op.block.loops))


def _can_be_cut(op: Op) -> bool:
    loops = op.fact(f.Loops)
    if not (loops and op.model and op.model.keeps_its_form) or loops.sees_indices or op.holds_busy_ops or op.opaque:
        return False
    is_plain = not (op.fact(f.Insert) or op.fact(f.Create) or op.fact(f.Contiguous))
    is_indexed = all(use.indexing is not None and None not in use.indexing for use in op.uses)
    has_only_tensors = len(op.uses) == sum(value.type.shape is not None for value in op.operands)
    return is_plain and is_indexed and has_only_tensors and all(map(_is_static_tensor, _tensors_of(op)))


def _tensors_of(op: Op) -> Iterator[Value]:
    yield from op.results
    yield from (use.value for use in op.uses)


def _is_static_tensor(value: Value) -> bool:
    return value.type.is_tensor and value.type.is_static and 0 not in (value.type.shape or ())


def _can_cut_loop(op: Op, loop: int, piece: int) -> bool:
    indexings = [use.indexing or () for use in op.uses]
    if not all(f.follows_plainly(axes, loop) for axes in indexings):
        return False
    is_batch = all(loop in axes[:-1] for axes in indexings)
    return bool(op.fact(f.Loops).parallel[loop]) and (is_batch or piece >= MIN_PIECE)


def _long_axes(value: Value) -> list[int]:
    return [axis for axis, size in enumerate(value.type.shape or ()) if size != 1]


def _long_sizes(value: Value) -> Sequence[int | None]:
    return [size for size in value.type.shape or () if size != 1]


def _first_write(use: Use, part: Rearrange) -> Use | None:
    """The write that starts the operand in a new buffer, if all from there to `use` may be done under any strides."""
    long = _long_axes(use.value)
    keeps_grain = bool(long) and [axis for axis in part.axes if axis in long][-1] == long[-1]
    while (maker := use.value.op) and maker.block is use.op.block and _is_only_reader(use):
        earlier = next((other for other in maker.uses if other.result is use.value), None)
        if earlier is None or not _passes_order_on(earlier, keeps_grain):
            return None
        use = earlier
        if use.writes and use.value.op and (use.value.op.fact(f.Undefined) or use.value.op.fact(f.Uniform)):
            return use
    return None


def _is_only_reader(use: Use) -> bool:
    return all(other is use or other.role is Role.INSPECT for other in use.value.uses)


def _passes_order_on(use: Use, keeps_grain: bool) -> bool:
    """Whether the op only adds or drops dimensions of size 1, or writes all its output by loops that take any order."""
    assert use.result is not None
    if use.role is Role.VIEW:
        is_regrouped = isinstance(use.part, Reshape) and use.part.groups is not None
        return is_regrouped and _long_sizes(use.value) == _long_sizes(use.result)
    loops = use.op.fact(f.Loops)
    if not (loops and use.writes) or use.pinned or use.op.fact(f.Insert) or use.op.fact(f.Contiguous):
        return False
    return keeps_grain or all(loops.parallel)
