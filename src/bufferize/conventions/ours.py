"""The conventions of the `bufferize` command: arguments are read-only, and the caller owns each result."""

from typing import Any

from ..errors import ConstraintError
from ..program.facts import Motion
from ..program.functions import Function
from ..program.graph import Program, Value
from .base import WRITABLE, Conventions, Policy


class OurConventions(Conventions):
    allow_unknown_ops_flag = "--allow-unknown-ops"

    def _policy(self, function: Function, enabled: frozenset[str]) -> Policy:
        return Policy(enabled, "forward" in enabled)

    def is_private(self, function: Function) -> bool:
        return function.internal and "calls" in self._enabled

    def gives_results(self, function: Function) -> bool:
        return not self.is_private(function)

    def has_out_parameters(self, function: Function) -> bool:
        if function.address_taken or not function.blocks or self.is_private(function):
            return False
        memory = self.options.memory
        return self.options.out_params or memory == "workspace" or (function.internal and memory == "arena")

    def _is_writable_unmarked(self, function: Function, number: int) -> bool:
        return self.is_private(function) or self._is_donated(function, number)

    def _is_donated(self, function: Function, number: int) -> bool:
        is_asked_for = self.options.donates(number) or _is_donated_by_jax(function.input_marks[number])
        return is_asked_for and function.public and not function.address_taken

    def donated_arguments(self, function: Function) -> int:
        has_body = function.has_boundary and function.blocks
        unmarked = (n for n, marks in enumerate(function.input_marks) if has_body and WRITABLE not in marks)
        tensors = (n for n in unmarked if function.inputs[n].is_tensor)
        return sum(1 << n for n in tensors if self._is_donated(function, n) and self.is_writable(function, n))

    def check_options(self, program: Program) -> None:
        """A position that no function has is surely a mistake."""
        public = [function for function in program.functions if function.public and function.op.function]
        for span in self.options.donated_spans:
            if not any(type.is_tensor for function in public for type in function.inputs[span.start : span.stop]):
                where = f"position {span.start}" if len(span) == 1 else f"a position in the range from {span.start}"
                cause = f"no public function has a tensor argument to donate at {where}; the first is 0"
                raise ConstraintError(cause, (public[0].op if public else program.root).location)

    def is_marked_writable(self, function: Function, number: int) -> bool | None:
        is_donated = function.blocks and function.inputs[number].is_tensor and self.gives_results(function)
        if is_donated and self.is_writable(function, number):
            return True
        mark = function.input_marks[number].get(WRITABLE)
        return None if mark is None else bool(getattr(mark, "value", False))

    def is_closed(self, program: Program) -> bool:
        return not any(map(self._opens_module, program.functions)) and all(map(_is_known, program.function_values))

    def _opens_module(self, function: Function) -> bool:
        """Whether a function value may be this function and write its arguments, or may come in through it."""
        writes = any(self.is_writable(function, number) for number in range(len(function.inputs)))
        if function.address_taken and (writes or not function.blocks):
            return True
        incoming = function.inputs if function.blocks else function.outputs
        return not function.internal and any(type.mentions_tensors for type in incoming)


def _is_donated_by_jax(marks: dict[str, Any]) -> bool:
    return "tf.aliasing_output" in marks or bool(getattr(marks.get("jax.buffer_donor"), "value", False))


def _is_known(function_value: Value) -> bool:
    op = function_value.op
    return op is None or op.model is not None or op.takes_address or op.motion is Motion.FREE
