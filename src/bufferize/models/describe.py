"""Visits every op of a program and asks its model for its facts.

`uses.py` turns the facts into uses and slots, `symbols.py` builds the call graph, and `motion.py` says what may move.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from itertools import chain

from ..errors import BufferizeError
from ..model_errors import blame
from ..program.cfg import order_blocks
from ..program.facts import Motion, Runs
from ..program.functions import Function
from ..program.graph import Kind, Model, Op, Program
from .interface import BufferizableOp, DestinationStyleOp, FunctionLike, lookup
from .motion import keep_busy, motion_of
from .precedents import precedent_of
from .symbols import Symbols
from .tokens import note_external_tasks, note_unmodelled_task
from .uses import Digest, UseMaker, capture

# Looking up an enum's members is slow, and these are wanted for every op.
_FREE, _BARRIER = Motion.FREE, Motion.BARRIER


class Describer:
    """Describes a program's tensors or, for the memory stage, its memrefs.

    `admits` says whether an op with tensors is bufferized, or raises to refuse it.
    `only_facts` is for the verifier, which asks neither for uses nor whose address is taken.
    """

    def __init__(self, program: Program, admits: Callable[[Op], bool] | None, only_facts: bool = False) -> None:
        self.program, self.admits, self.tensors = program, admits, admits is not None
        # In the memory stage any value but a number may hide a buffer.
        self.kinds_to_visit = Kind.SHAPED if self.tensors else Kind.SHAPED | Kind.OTHER
        self.function = Function(program.root, "")
        self.symbols = Symbols(program)
        self.uses = UseMaker(self.tensors, only_facts)
        self.only_facts = only_facts
        self.path: list[Op] = []  # the ops round the present one, by depth
        self.digests: dict[int, Digest] = {}  # by the id of the facts

    def run(self, address_taken: Container[int] | None = None) -> None:
        """If the ordinals of the functions whose address is taken are given, only unknown ops can add to them."""
        program, path = self.program, self.path
        self.function.has_boundary = False
        program.functions.append(self.function)
        stack = [(iter([program.root]), self.function)]
        while stack:
            ops, self.function = stack[-1]
            del path[len(stack) - 1 :]
            for op in ops:
                if op.record is None:
                    self._visit(op)
                else:
                    keep_busy(op, _FREE)
                if op.regions:
                    path.append(op)
                    stack.append((_inner_ops(op), op.function or self.function))
                    break
            else:
                stack.pop()
        self.symbols.link(() if self.only_facts else address_taken)
        note_external_tasks(program)

    def again(self, function: Function, op: Op) -> None:
        """Ask anew about an op on tensors whose operands and results have changed."""
        self.function, op.uses = function, ()
        self._describe(op, lookup(op.name)[0], Kind.TENSOR, op.motion)

    def _visit(self, op: Op) -> None:
        model, motion = lookup(op.name)
        kinds = _survey_values(op, self.path)
        if kinds & Kind.TENSOR:
            op.has_tensors = self.function.has_tensors = True
        if op.yields:
            motion = _FREE
        elif op.is_quiet and not self.tensors:
            op.busy = True
        elif isinstance(model, FunctionLike):
            self._define(op, model)
            return
        elif kinds & Kind.SHAPED or _speaks_without_shapes(model, op):
            motion = self._describe(op, model, kinds, motion)
        if kinds & Kind.OTHER:
            note_unmodelled_task(op, self.function, model is not None)
        if motion is _BARRIER and _is_unknown(op):
            self.symbols.note_references(op)
        if motion or op.busy or op.successors or kinds & self.kinds_to_visit:
            op.motion, op.clobbers = motion, motion is _BARRIER
            keep_busy(op, motion)

    def _define(self, op: Op, model: FunctionLike) -> None:
        function = self.symbols.define(op, model)
        function.has_boundary = not (self.admits and function.has_tensors) or self.admits(op)

    def _describe(self, op: Op, model: BufferizableOp | None, kinds: int, motion: Motion) -> Motion:
        """Give the op its model, its facts and its uses, and say how freely it moves."""
        op.model = None if model and kinds & Kind.TENSOR and not model.takes_tensors else model
        if self.admits:
            self._admit(op, self.admits)
        self.uses.function = self.function
        digest = None
        try:
            if op.model and (digest := self._ask(op, op.model)) and not op.opaque:
                if digest.precedent and digest.precedent.applies_to(op):
                    return digest.precedent.repeat(op)
                self.uses.apply(op, digest)
        except Exception as error:
            if not _is_excused(op, error):
                blame(op.model, "describe", op, error)
        self._finish(op, kinds)
        if not self.tensors:
            return _FREE
        motion = motion_of(op, kinds, motion)
        if digest and digest.is_shared:
            digest.precedent = precedent_of(op, motion)
        return motion

    def _finish(self, op: Op, kinds: int) -> None:
        """Deal with the operands and results that no fact has accounted for."""
        uses = self.uses
        if op.opaque:
            op.runs = Runs.SEALED if op.runs is Runs.SEALED else Runs.IN_PARALLEL
            uses.fence(op)
        elif not self.tensors:
            if op is op.block.ops[-1]:  # a terminator may hand its operands to anything
                uses.fence(op)
        elif op.model and kinds & Kind.TENSOR:
            uses.check_complete(op)
        uses.finish(op)

    def _admit(self, op: Op, admits: Callable[[Op], bool]) -> None:
        """An op on tensors is either bufferized or opaque, which means that it stays as it is."""
        if op.has_tensors or (op.model and op.model.converts(op)):
            if admits(op):
                op.busy = op.has_tensors = self.function.has_tensors = True
            else:
                op.opaque = True

    def _ask(self, op: Op, model: Model) -> Digest | None:
        """None if the model has nothing to say."""
        op.facts = facts = model.describe(op)
        if not facts:
            return None
        digest = self.digests.get(id(facts))
        if digest is None:
            digest = self.digests[id(facts)] = Digest(op)
        else:
            digest.is_shared = True
        op.fact = digest.first
        if digest.runs:
            op.runs = digest.runs
        return digest


def _is_excused(op: Op, error: Exception) -> bool:
    """An op that is already on buffers lacks the results that its model speaks of."""
    return not op.has_tensors and isinstance(op.model, DestinationStyleOp) and not isinstance(error, BufferizeError)


def _inner_ops(op: Op) -> Iterator[Op]:
    for region in op.regions:
        if len(region) > 1:
            order_blocks(region)
    return chain.from_iterable([block.ops for region in op.regions for block in region])


def _survey_values(op: Op, path: list[Op]) -> int:
    """The kinds of the op's operands, results and region arguments, as bits.

    An operand from an outer block is also noted as a capture of the enclosing op that stands in that block.
    """
    block, kinds = op.block, Kind.NUMBER
    for value in op.operands:
        kinds |= value.type.kind
        if value.block is not block and value.op is not None and value.block.depth < block.depth:
            capture(path[value.block.depth], value)
    for value in op.unread_operands:
        if value.op is not None and value.block.depth <= block.depth:
            capture(op if value.block.depth == block.depth else path[value.block.depth], value)
    for value in op.results:
        kinds |= value.type.kind
    for region in op.regions:
        for inner in region:
            for value in inner.arguments:
                kinds |= value.type.kind
    return kinds


def _speaks_without_shapes(model: BufferizableOp | None, op: Op) -> bool:
    """Whether the model has something to say about an op that has no tensor or memref."""
    return model is not None and bool(model.describes_scalars or op.regions or op.successors)


def _is_unknown(op: Op) -> bool:
    return not (op.model or op.is_quiet)
