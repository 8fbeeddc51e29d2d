"""The conventions of the `bufferize` command: arguments are read-only, and the caller owns each result."""

from ..program.facts import Motion
from ..program.functions import Function
from ..program.graph import Program, Value
from .base import WRITABLE, Conventions, Policy


class OurConventions(Conventions):
    allow_unknown_ops_flag = "--allow-unknown-ops"

    def _policy(self, function: Function, enabled: frozenset[str]) -> Policy:
        return Policy(enabled, "forward" in enabled)

    def is_private(self, function: Function) -> bool:
        return function.internal and self.options.enables("calls")

    def gives_results(self, function: Function) -> bool:
        return not self.is_private(function)

    def has_out_parameters(self, function: Function) -> bool:
        if function.address_taken or not function.blocks or self.is_private(function):
            return False
        memory = self.options.memory
        return self.options.out_params or memory == "workspace" or (function.internal and memory == "arena")

    def _is_writable_unmarked(self, function: Function) -> bool:
        return self.is_private(function) or (self.options.donate and function.public and not function.address_taken)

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


def _is_known(function_value: Value) -> bool:
    op = function_value.op
    return op is None or op.model is not None or op.takes_address or op.motion is Motion.FREE
