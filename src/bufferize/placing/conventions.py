"""The calling convention of each function, from its visibility, its attributes and the options."""

from collections.abc import Container
from dataclasses import replace
from typing import Any, Literal

from ..errors import UnsupportedError
from ..options import Options
from ..program.facts import Motion
from ..program.functions import Function
from ..program.graph import Program, Role, Type, Value
from ..program.summary import Outcome, Summary
from ..sizes.layout import Layout, dynamic

WRITABLE, ACCESS, LAYOUT = "bufferization.writable", "bufferization.access", "bufferization.buffer_layout"
ACCESSES = {"none": (False, False), "read": (True, False), "write": (False, True), "read-write": (True, True)}


class Conventions:
    def __init__(self, program: Program, options: Options, plain: Container[int] = ()) -> None:
        """The functions whose ordinals are in `plain` get no optimisations."""
        self.program, self.options, self.plain = program, options, plain
        functions = program.functions
        # Can a function value be anything but one of our own functions, which leave their arguments alone?
        self.closed = (
            not options.mlir_conventions
            and not any(
                (f.address_taken and (not f.blocks or any(self.is_writable(f, n) for n in range(len(f.inputs)))))
                or (not f.internal and any(t.mentions_tensors for t in (f.inputs if f.blocks else f.outputs)))
                for f in functions
            )
            and all(
                value.op is None or value.op.model or value.op.takes_address or value.op.motion is Motion.FREE
                for value in program.function_values
            )
        )

    def options_for(self, function: Function) -> Options:
        if function.ordinal in self.plain:
            return self.options.without_optimisations()
        # A tensor that the program frees must keep the buffer that the program gave it.
        return replace(self.options, eliminate_empty_tensors=False) if function.frees_tensors else self.options

    def is_private(self, function: Function) -> bool:
        """Its layouts and its ownership are whatever saves copies."""
        return function.internal and self.options.enables("calls") and not self.options.mlir_conventions

    def gives_results(self, function: Function) -> bool:
        """The caller owns each result."""
        return not self.options.mlir_conventions and not self.is_private(function)

    def has_out_parameters(self, function: Function) -> bool:
        if function.address_taken or not function.blocks or not self.gives_results(function):
            return False
        return (
            self.options.out_params
            or self.options.memory == "workspace"
            or (function.internal and self.options.memory == "arena")
        )

    def access(self, function: Function, number: int) -> tuple[bool, bool] | None:
        """Whether the argument is declared to be read, and to be written."""
        mark = function.input_marks[number].get(ACCESS)
        if mark is None:
            return None
        if (word := getattr(mark, "value", None)) not in list(ACCESSES):
            cause = f'{ACCESS} is {mark}, but must be "none", "read", "write" or "read-write"'
            raise UnsupportedError(cause, function.op.location)
        return ACCESSES[word]

    def is_writable(self, function: Function, number: int) -> bool:
        access, mark = self.access(function, number), function.input_marks[number].get(WRITABLE)
        if access and not access[1]:
            return False
        if mark is not None:
            return bool(getattr(mark, "value", False))
        if self.options.mlir_conventions or self.is_private(function):
            return True
        return self.options.donate and function.public and not function.address_taken

    def space(self, type: Type) -> Any:
        return type.encoding if self.options.memory_space == "encoding" else None

    def default_layout(self, type: Type) -> Layout:
        return None if self.options.boundary_layout == "identity" else dynamic(type.shape)

    def declared_type(self, function: Function, number: int) -> Type | None:
        """The argument's memref type, where `bufferization.buffer_layout` gives it."""
        mark, type, types = function.input_marks[number].get(LAYOUT), function.inputs[number], self.program.types
        if mark is None:
            return None
        declared: Type | None = types.with_layout(type, mark, self.space(type))
        if declared is None:
            raise UnsupportedError(f"{LAYOUT} = {mark} is no layout for {type.mlir}", function.op.location)
        return declared

    def argument_layout(self, function: Function, number: int) -> Layout:
        declared = self.declared_type(function, number)
        return declared.layout if declared else self.default_layout(function.inputs[number])

    def result_layouts(self, function: Function) -> Literal["identity", "dynamic", "infer"]:
        if self.is_private(function):
            return "infer"
        wanted = self.options.boundary_layout
        return "dynamic" if wanted == "infer" and (function.address_taken or not function.blocks) else wanted

    def assumed(self, inputs: list[Type], outputs: list[Type], function: Function | None) -> Summary:
        """The summary of a declaration, or with no function that of a call through a function value."""
        everything = reads = writes = sum(1 << n for n, type in enumerate(inputs) if type.is_tensor)
        identity = self.options.boundary_layout == "identity"
        if function is None and self.closed:
            return Summary(reads, 0, 0, 0, True, True, tuple(Outcome(space=self.space(t)) for t in outputs))
        if function:
            for number in range(len(inputs)):
                if WRITABLE in function.input_marks[number]:
                    cause = f"{WRITABLE} is not valid on an external function; say {ACCESS} instead"
                    raise UnsupportedError(cause, function.op.location)
                if access := self.access(function, number):
                    reads &= ~((not access[0]) << number)
                    writes &= ~((not access[1]) << number)
        results = tuple(
            Outcome(everything, None, (1 << n) - 1, identity=identity, space=self.space(t))
            for n, t in enumerate(outputs)
        )
        return Summary(reads, writes, 0, 0, True, True, results)

    def optimistic(self, function: Function) -> Summary:
        """Where the search for a recursive function's summary starts."""
        provided = self.has_out_parameters(function)
        identity = self.result_layouts(function) != "dynamic"
        results = tuple(
            Outcome(identity=identity, provided=provided and t.is_tensor and t.is_static, space=self.space(t))
            for t in function.outputs
        )
        flexible = (1 << len(function.inputs)) - 1 if self.is_private(function) else 0
        return Summary(0, 0, 0, flexible, False, True, results)


def require_strides(tensor: Value, buffer: Type | None) -> None:
    """MLIR has no views or casts of a buffer whose layout is another affine map, so it may only be read."""
    if buffer and not buffer.is_strided and (use := next((u for u in tensor.uses if u.role >= Role.WRITE), None)):
        cause = f"'{use.op.name}' needs a strided buffer, not {buffer.text}; spell its layout as strided<...>"
        raise UnsupportedError(cause, use.op.location)
