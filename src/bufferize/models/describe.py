"""Asks each op's model for its facts, and turns them into uses, slots and the call graph."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..errors import BufferizeError, ModelError
from ..program import facts as f
from ..program.cfg import order_blocks
from ..program.facts import Motion, Runs
from ..program.functions import Function
from ..program.graph import Kind, Model, Op, Program, Role, Slot, Use, Value
from ..sizes.layout import kept_axes
from ..sizes.polynomials import Bounds, Index, Sum, symbols, wrapped
from .interface import BufferizableOp, DestinationStyleOp, FunctionLike, lookup


class Describer:
    """Describes a program's tensors or, for the memory stage, its memrefs.

    `admits` says whether an op with tensors is bufferized, or raises to refuse it.
    """

    def __init__(self, program: Program, admits: Callable[[Op], bool] | None) -> None:
        self.program, self.admits, self.tensors = program, admits, admits is not None
        self.kind = Kind.TENSOR if self.tensors else Kind.MEMREF
        self.function = Function(program.root, "")
        self.symbols: dict[tuple[Op | None, str], Function] = {}
        self.references: list[tuple[Op, str]] = []
        self.uses: dict[int, Use] = {}
        self.further_uses: list[Use] = []  # each insert, and each view of an operand after its first
        self.models: dict[str, tuple[BufferizableOp | None, Motion]] = {}

    def run(self) -> None:
        program = self.program
        self.function.has_boundary = False
        program.functions.append(self.function)
        path: list[Op] = []  # the enclosing ops, by depth
        owners = [self.function]
        stack = [program.root]
        while stack:
            op = stack.pop()
            depth = op.block.depth
            del path[depth:], owners[depth + 1 :]
            self.function = owners[depth]
            if op.record is None:
                self._visit(op, path)
            else:
                _keep_busy(op, path, Motion.FREE)
            if op.regions:
                path.append(op)
                owners.append(op.function or self.function)
                for region in reversed(op.regions):
                    if len(region) > 1:
                        order_blocks(region)
                    for block in reversed(region):
                        stack.extend(reversed(block.ops))
        self._link_calls()

    def _visit(self, op: Op, path: list[Op]) -> None:
        model, motion = self.models.get(op.name) or self.models.setdefault(op.name, lookup(op.name))
        block, kinds = op.block, Kind.NUMBER
        for value in op.operands:
            kinds |= value.type.kind
            if value.block is not block and value.op is not None and value.block.depth < block.depth:
                self._capture(path[value.block.depth], value)
        for value in op.results:
            kinds |= value.type.kind
        for region in op.regions:
            for inner in region:
                for value in inner.arguments:
                    kinds |= value.type.kind
        if kinds & Kind.TENSOR:
            op.has_tensors = self.function.has_tensors = True
        if op.yields:
            motion = Motion.FREE
        elif op.is_quiet and not self.tensors:
            op.busy = True
        elif isinstance(model, FunctionLike):
            self._define(op, model)
            return
        elif kinds & Kind.SHAPED or (model and (model.describes_scalars or op.regions or op.successors)):
            op.model = None if model and kinds & Kind.TENSOR and not model.takes_tensors else model
            motion = self._describe(op, kinds, motion)
        if motion is Motion.BARRIER and not (op.model or op.is_quiet):
            self.references += [(op, name) for name in self.program.types.symbols_in(op.mlir)]
        # In the memory stage any value but a number may hide a buffer.
        if motion or op.busy or op.successors or (kinds & Kind.SHAPED if self.tensors else kinds):
            op.motion, op.clobbers = motion, motion is Motion.BARRIER
            _keep_busy(op, path, motion)

    @staticmethod
    def _capture(op: Op, value: Value) -> None:
        if not isinstance(op.captures, list):
            op.captures = []
        op.captures.append(value)

    def _describe(self, op: Op, kinds: int, motion: Motion) -> Motion:
        uses = self.uses = {}
        self.further_uses = []
        if self.admits and (op.has_tensors or (op.model and op.model.converts(op))):
            if self.admits(op):
                op.busy = op.has_tensors = self.function.has_tensors = True
            else:
                op.opaque = True
        if op.model:
            self._ask(op, op.model)
            if kinds & Kind.TENSOR and self.tensors and not op.opaque:
                self._check_complete(op)
        if op.opaque and op.runs is not Runs.SEALED:
            op.runs = Runs.IN_PARALLEL
        if op.opaque or (not self.tensors and op is op.block.ops[-1]):
            for number, value in enumerate(op.operands):
                if number not in uses and (value.type.is_tensor if self.tensors else not value.type.is_number):
                    uses[number] = Use(op, number, value, Role.FENCE)
                    uses[number].reads = True
        if uses or self.further_uses:
            op.uses = sorted([*uses.values(), *self.further_uses], key=lambda use: use.number)
        return _motion_of(op, kinds, motion) if self.tensors else Motion.FREE

    def _ask(self, op: Op, model: Model) -> None:
        try:
            op.facts = facts = model.describe(op)
            by_kind: dict[type[Any], Any] = {type(fact): fact for fact in reversed(facts)}
            op.fact = by_kind.get
            op.runs = op.fact(Runs) or op.runs
            handlers = _HANDLERS if self.tensors and op.has_tensors else _HANDLERS_WITHOUT_TENSORS
            for fact in () if op.opaque else facts:
                if (handler := handlers[type(fact)]) is not None:
                    handler(self, op, fact)
        except BufferizeError:
            raise
        except Exception as error:
            if isinstance(model, DestinationStyleOp) and not op.has_tensors:
                return  # it is already on buffers, where it lacks the results that its model speaks of
            cause = f"{type(model).__name__} cannot describe '{op.name}': {type(error).__name__}: {error}"
            raise ModelError(cause, op.location) from error

    def _check_complete(self, op: Op) -> None:
        described = {*self.uses, *(use.number for use in self.further_uses)}
        for number, value in enumerate(op.operands):
            if value.type.is_tensor and number not in described:
                raise _silence(op, f"operand {number}")
        placed = {use.result for use in (*self.uses.values(), *self.further_uses) if use.role is not Role.INSERT}
        for value in op.results:
            if value.type.is_tensor and value not in placed and not (value.slot or op.fact(f.Call)):
                made = [fact.result for fact in op.facts if isinstance(fact, (f.Create, f.Borrow))]
                if value.number not in made:
                    raise _silence(op, f"result {value.number}")
        for region in op.regions:
            for value in region[0].arguments if region else ():
                if value.type.is_tensor and not value.slot:
                    raise _silence(op, f"region argument {value.number}")

    def _use(self, op: Op, number: int, role: int, result: int | None = None) -> Use:
        """Facts about an operand of the kind that this stage does not track make a use that is thrown away."""
        value = op.operands[number]
        use = self.uses.get(number)
        is_further = role is Role.INSERT or (use is not None and use.role is role is Role.VIEW)
        if use is None or is_further:
            use = Use(op, number, value, role)
        elif role not in (Role.READ, Role.INSPECT):
            if use.role not in (Role.READ, Role.INSPECT) and value.type.is_tensor:
                raise ValueError(f"operand {number} is given to two facts that each decide where its buffer goes")
            use.role = role
        elif role is Role.READ and use.role is Role.INSPECT:
            use.role = role
        use.needs_buffer = True
        if value.type.kind == self.kind:
            if is_further:
                self.further_uses.append(use)
            else:
                self.uses[number] = use
            if result is not None:
                use.result = op.results[result]
        return use

    def _read(self, op: Op, fact: f.Read | f.Store) -> None:
        use = self._use(op, fact.operand, Role.READ)
        if use.role is Role.READ:
            use.within = fact.within if isinstance(fact, f.Read) and not use.reads else None
        use.reads = True

    def _inspect(self, op: Op, fact: f.Inspect) -> None:
        if fact.operand not in self.uses:
            self._use(op, fact.operand, Role.INSPECT).needs_buffer = fact.buffer

    def _write(self, op: Op, fact: f.Update | f.Overwrite) -> None:
        use = self._use(op, fact.operand, Role.WRITE, fact.result)
        use.writes, use.pinned, use.within = True, fact.pinned, None
        if isinstance(fact, f.Update):
            use.keeps, use.part, use.within = True, fact.part, fact.within
            use.reads |= fact.reads and fact.part is None
        if use.result:
            _set_sizes(use.result, use.value.sizes)

    def _elementwise(self, op: Op, fact: f.Elementwise) -> None:
        for number in fact.operands:
            use = self._use(op, number, Role.READ)
            use.reads, use.within = True, use.within if use.role is Role.WRITE else None
            use.aligned = [*use.aligned, op.results[fact.result]]

    def _view(self, op: Op, fact: f.View) -> None:
        use = self._use(op, fact.operand, Role.VIEW, fact.result)
        use.keeps, use.part = True, fact.part
        if use.result and self.tensors and use.result.type.shape is not None:
            if isinstance(fact.part, f.Slice):
                sizes = fact.part.sizes
                _set_sizes(use.result, [sizes[axis] for axis in kept_axes(sizes, use.result.type.shape)])
            elif isinstance(fact.part, f.Reshape):
                _set_sizes(use.result, fact.part.sizes)
            elif fact.part is None:
                _set_sizes(use.result, use.value.sizes)

    def _choose(self, op: Op, fact: f.Choose) -> None:
        for number in fact.operands:
            self._use(op, number, Role.CHOOSE, fact.result).keeps = True

    def _create(self, op: Op, fact: f.Create) -> None:
        if fact.sizes is None and not op.results[fact.result].type.is_static:
            raise ValueError("Create needs the sizes of a result whose shape is dynamic")
        _set_sizes(op.results[fact.result], fact.sizes)

    def _insert(self, op: Op, fact: f.Insert) -> None:
        use = self._use(op, fact.operand, Role.INSERT, fact.result)
        use.reads, use.part = True, fact.part

    def _publish(self, op: Op, fact: f.Publish) -> None:
        use = self._use(op, fact.operand, Role.INSERT)
        use.reads, use.part = True, fact.part
        self._use(op, fact.destination, Role.DESTINATION).part = fact.part

    def _expose(self, op: Op, fact: f.Expose) -> None:
        use = self._use(op, fact.operand, Role.EXPOSE)
        use.reads, use.escapes, use.writes = True, True, fact.writes

    def _free(self, op: Op, fact: f.Free) -> None:
        if not self.tensors:
            self._use(op, fact.operand, Role.FREE)
        elif op.operands[fact.operand].type.is_tensor:
            self.function.frees_tensors = True

    def _computes(self, op: Op, fact: f.Computes) -> None:
        result, value = op.results[fact.result], fact.value
        if result.computed is not None and not self.tensors:
            return  # the verifier has given it the meaning that it had in the input
        if isinstance(value, int):
            result.computed = wrapped(value)
        elif value.is_small:
            result.computed = Sum(value.terms, value.constant, result)
            for symbol in symbols(value):  # sums are emitted from their symbols, so those must stay ahead of the op
                if isinstance(symbol, Value) and symbol.block is op.block:
                    self._capture(op, symbol)

    def _bounded(self, op: Op, fact: f.Bounded) -> None:
        op.results[fact.result].bounds = Bounds(fact.least, fact.most, fact.among)

    def _counts(self, op: Op, fact: f.Counts) -> None:
        _, start, stop, step = fact
        distance = stop - start - 1
        last = distance - distance % step if isinstance(distance, int) and isinstance(step, int) and step else distance
        op.regions[0][0].arguments[fact.argument].bounds = Bounds((start,), (start + last,))

    def _starts(self, op: Op, fact: f.Starts) -> None:
        self.function.has_tasks = True

    def _flow(self, op: Op, fact: f.Flow) -> None:
        targets = [
            op.results if isinstance(target, f.Results) else op.regions[target.region][0].arguments[target.first :]
            for target in fact.targets
        ]
        sources = [source for spec in fact.sources for source in op.senders(spec)]
        entered = any(sender is op for sender, _ in sources)
        for sender, _ in sources:
            sender.yields = sender is not op
        slots = list(op.slots)
        for position, values in enumerate(zip(*targets, strict=True)):
            if values[0].type.kind == self.kind:
                slot = Slot(sorted(values, key=lambda value: value.op is not None))
                slot.shared = entered and op.runs is Runs.IN_PARALLEL
                slot.carried = entered and op.runs is Runs.REPEATEDLY and len(sources) > 1
                slots.append(slot)
                for value in values:
                    value.slot = slot
                    if slot.shared:
                        _set_sizes(value, op.operands[sources[0][1] + position].sizes)
                for sender, first in sources:
                    self._feed(slot, sender, first + position, own=sender is op)
        op.slots = slots

    def _feed(self, slot: Slot, sender: Op, number: int, own: bool) -> Use:
        use = Use(sender, number, sender.operands[number], Role.FLOW)
        use.slot, use.keeps, use.result = slot, True, slot.targets[0]
        slot.sources.append(use)
        if own:
            self.uses[number] = use
        elif isinstance(sender.uses, list):
            sender.uses.append(use)
        else:
            sender.uses = [use]
        return use

    def _branch(self, op: Op, fact: f.Branch) -> None:
        successor = op.successors[fact.successor]
        for argument in successor.arguments:
            if argument.type.kind == self.kind:
                slot = argument.slot = argument.slot or Slot([argument])
                slot.carried = successor.latch is not None
                use = self._feed(slot, op, fact.first + argument.number, own=True)
                use.successor, use.edge = successor, fact.successor

    def _call(self, op: Op, fact: f.Call) -> None:
        self.function.calls.append(op)
        op.busy = True
        for number in range(fact.first, len(op.operands)):
            self._use(op, number, Role.CALL).reads = True

    def _return(self, op: Op, fact: f.Return) -> None:
        self.function.returns.append(op)
        op.busy = True
        for number in range(len(op.operands)):
            self._use(op, number, Role.RETURN).reads = True

    def _define(self, op: Op, model: FunctionLike) -> None:
        types, attributes = self.program.types, op.attributes
        op.model = model
        function = op.function = Function(op, attributes["sym_name"].value)
        function.attribute_names = model.type_attribute, model.argument_attributes, model.result_attributes
        self.program.functions.append(function)
        name, table = function.name, op.parent
        self.symbols[table, name] = function
        while table and table.parent and "sym_name" in table.attributes:  # further out it is known as @table::@name
            name, table = f"{table.symbol('sym_name')}::{name}", table.parent
            self.symbols[table, name] = function
        function.public = "sym_visibility" not in attributes or attributes["sym_visibility"].value != "private"
        signature = attributes[model.type_attribute].value
        function.inputs = [types[t] for t in signature.inputs]
        function.outputs = [types[t] for t in signature.results]
        function.has_tensors = any(t.is_tensor or t.mentions_tensors for t in function.inputs + function.outputs)

        def marks(name: str, count: int) -> list[dict[str, Any]]:
            if name not in attributes:
                return [{} for _ in range(count)]
            return [{d[i].name: d[i].attr for i in range(len(d))} for d in attributes[name]]

        function.input_marks = marks(model.argument_attributes, len(function.inputs))
        function.output_marks = marks(model.result_attributes, len(function.outputs))
        function.has_boundary = not (self.admits and function.has_tensors) or self.admits(op)

    def _resolve(self, op: Op, name: str) -> Function | None:
        scope = op.parent
        while scope and (scope, name) not in self.symbols:
            scope = scope.parent
        return self.symbols.get((scope, name))

    def _find_references(self) -> None:
        """Ops without a model were looked at on the way. The others only matter if some function could be internal."""
        if any(not function.public and function.blocks for function in self.program.functions):
            for op in self.program.ops:
                if (op.model or op.is_quiet or op.motion is not Motion.BARRIER) and len(op.attributes):
                    names = self.program.types.symbols_in(op.mlir)
                    if (call := op.fact(f.Call)) and call.callee in names:
                        names.remove(call.callee)
                    self.references += [(op, name) for name in names]

    def _link_calls(self) -> None:
        self._find_references()
        for op, name in self.references:
            if function := self._resolve(op, name):
                function.address_taken = op.takes_address = True
        for function in self.program.functions:
            for call in function.calls:
                name = call.fact(f.Call).callee
                call.callee = None if name is None else self._resolve(call, name)
                if call.callee:
                    call.callee.callers.append(function)


def _keep_busy(op: Op, path: list[Op], motion: Motion) -> None:
    op.busy = True
    for outer in reversed(path):
        if outer.holds_busy_ops and outer.motion >= motion:
            break
        outer.busy, outer.holds_busy_ops, outer.motion = True, True, max(outer.motion, motion)


def _silence(op: Op, what: str) -> ModelError:
    return ModelError(f"the model of '{op.name}' says nothing about tensor {what}", op.location)


def _motion_of(op: Op, kinds: int, by_name: Motion) -> Motion:
    declared: Motion | None = op.fact(Motion)
    if declared is not None:
        return declared
    if kinds & Kind.MEMREF:
        harmless = {fact.operand for fact in op.facts if isinstance(fact, f.Read | f.Inspect | f.View)}
        passes_on = any(op.fact(kind) for kind in (f.Flow, f.Choose, f.Borrow, f.Branch, f.Return))
        writes = any(value.type.is_memref and n not in harmless for n, value in enumerate(op.operands))
        return Motion.BARRIER if not op.model or (writes and not passes_on) else Motion.GUARD
    if not op.model:
        return min(by_name, Motion.GUARD) if op.results or op.regions else by_name
    if op.fact(f.Store) or op.fact(f.Expose):
        return Motion.BARRIER
    if op.results or op.regions or op.successors or op.fact(f.Call) or op.fact(f.Return):
        return Motion.FREE
    return Motion.GUARD if kinds & Kind.TENSOR else by_name


def _set_sizes(value: Value, sizes: Sequence[Index] | None) -> None:
    shape = value.type.shape
    if shape is not None and sizes is not None and len(sizes) == len(shape) and not value.type.is_static:
        value.known_sizes = tuple(given if size is None else size for size, given in zip(shape, sizes, strict=True))


_HANDLERS: dict[type[Any], Callable[[Describer, Op, Any], None] | None] = {
    f.Read: Describer._read,
    f.Store: Describer._read,
    f.Inspect: Describer._inspect,
    f.Update: Describer._write,
    f.Overwrite: Describer._write,
    f.Elementwise: Describer._elementwise,
    f.View: Describer._view,
    f.Choose: Describer._choose,
    f.Create: Describer._create,
    f.Insert: Describer._insert,
    f.Publish: Describer._publish,
    f.Expose: Describer._expose,
    f.Free: Describer._free,
    f.Computes: Describer._computes,
    f.Bounded: Describer._bounded,
    f.Counts: Describer._counts,
    f.Starts: Describer._starts,
    f.Flow: Describer._flow,
    f.Branch: Describer._branch,
    f.Call: Describer._call,
    f.Return: Describer._return,
    **dict.fromkeys([f.Undefined, f.Uniform, f.Borrow, f.Allocate, Runs, Motion]),
    **dict.fromkeys([f.Contiguous, f.Awaits, f.Enrols, f.ReleasesStack]),
}
_HANDLERS_WITHOUT_TENSORS = _HANDLERS | dict.fromkeys(
    [f.Read, f.Store, f.Inspect, f.Update, f.Overwrite, f.Elementwise, f.Create, f.Insert, f.Publish]
)
