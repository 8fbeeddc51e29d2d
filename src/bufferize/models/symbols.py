"""Makes a `Function` of each function-like op, and links calls and other references to them by name."""

from collections.abc import Container
from typing import Any

from ..errors import InputError
from ..ir.symbols import named_by
from ..program.facts import Call, Motion
from ..program.functions import Function
from ..program.graph import Op, Program
from .interface import FunctionLike


class Symbols:
    """The functions of one program, by the op whose symbol table holds them and by name."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.functions: dict[tuple[Op | None, str], Function] = {}
        self.references: list[tuple[Op, str]] = []  # mentions of a symbol other than as a callee

    def define(self, op: Op, model: FunctionLike) -> Function:
        types, attributes = self.program.types, op.attributes
        op.model = model
        try:
            function = op.function = Function(op, attributes["sym_name"].value_bytes.decode())
        except UnicodeDecodeError:
            raise InputError("this function's name is not UTF-8; rename it", op.location) from None
        function.attribute_names = model.type_attribute, model.argument_attributes, model.result_attributes
        function.has_stack = model.has_stack
        self.program.functions.append(function)
        self._enter(function)
        function.public = "sym_visibility" not in attributes or attributes["sym_visibility"].value != "private"
        signature = attributes[model.type_attribute].value
        function.inputs = [types[t] for t in signature.inputs]
        function.outputs = [types[t] for t in signature.results]
        function.has_tensors = any(t.is_tensor or t.mentions_tensors for t in {*function.inputs, *function.outputs})
        function.input_marks = _marks(op, model.argument_attributes, len(function.inputs))
        function.output_marks = _marks(op, model.result_attributes, len(function.outputs))
        return function

    def _enter(self, function: Function) -> None:
        """`@f` in `module @inner` is known as `@f` there, and as `@inner::@f` one level further out."""
        name, table = function.name, function.op.parent
        self.functions[table, name] = function
        while table and table.parent and "sym_name" in table.attributes:
            name, table = f"{table.symbol('sym_name')}::{name}", table.parent
            self.functions[table, name] = function

    def note_references(self, op: Op) -> None:
        """Any symbol that the op names, other than the function it calls, has its address taken."""
        names = named_by(op.mlir, self.program.types)
        if (call := op.fact(Call)) and call.callee in names:
            names.remove(call.callee)
        self.references += [(op, name) for name in names]

    def link(self, address_taken: Container[int] | None) -> None:
        """Once every function is defined, fill in the callees, the callers and the addresses that are taken."""
        if address_taken is None:
            self._note_other_references()
        else:
            for function in self.program.functions:
                function.address_taken = function.ordinal in address_taken
        for op, name in self.references:
            if named := self._resolve(op, name):
                named.address_taken = op.takes_address = True
        for function in self.program.functions:
            for call in function.calls:
                name = call.fact(Call).callee
                call.callee = None if name is None else self._resolve(call, name)
                if call.callee:
                    call.callee.callers.append(function)

    def _note_other_references(self) -> None:
        """Unknown ops were noted on the way. The others only matter if some function could be internal."""
        if any(not function.public and function.blocks for function in self.program.functions):
            for op in self.program.ops:
                if (op.model or op.is_quiet or op.motion is not Motion.BARRIER) and len(op.attributes):
                    self.note_references(op)

    def _resolve(self, op: Op, name: str) -> Function | None:
        scope = op.parent
        while scope and (scope, name) not in self.functions:
            scope = scope.parent
        return self.functions.get((scope, name))


def _marks(op: Op, name: str, count: int) -> list[dict[str, Any]]:
    """The attributes of each of a function's arguments, or of each of its results."""
    if name not in op.attributes:
        return [{} for _ in range(count)]
    return [{marks[i].name: marks[i].attr for i in range(len(marks))} for marks in op.attributes[name]]
