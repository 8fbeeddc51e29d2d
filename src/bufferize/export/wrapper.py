"""One function of the header. It takes plain pointers and sizes, and calls MLIR's C interface with descriptors.

That interface takes each memref as a pointer to its descriptor. It returns one real scalar as C does, and writes
any other results to a struct, whose address comes first.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from bufferize.export import c_types
from bufferize.export.formulas import Formula
from bufferize.export.names import in_comment, symbol_for
from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.signature import Argument, Result, Signature, ValueType


@dataclass(frozen=True)
class SourceMemrefs:
    """The arguments and results that were memrefs before bufferizing. Our conventions say nothing of those."""

    arguments: frozenset[int]
    results: frozenset[int]


class Wrapper:
    """Collects the parts of the function's `text`, one argument or result at a time."""

    def __init__(self, name: str, signature: Signature, memrefs: SourceMemrefs, workspace_alignment: int) -> None:
        self._name, self._memrefs = name, memrefs
        self._title = f'@"{in_comment(signature.name)}"'
        self.ranks: set[int] = set()  # Of the descriptors that it uses.
        self._notes: list[str] = []
        self._definitions: list[str] = []  # Macros and helpers.
        self._parameters: list[str] = []  # A line for each argument and result.
        self._operands: list[tuple[str, str]] = []  # The types and values that MLIR's function gets.
        self._fields: list[str] = []  # Of the struct of results.
        self._before: list[str] = []
        self._after: list[str] = []
        only = signature.results[0].type if len(signature.results) == 1 else None
        self._direct = only if only and not only.is_memref and not c_types.is_complex(only) else None

        for number, argument in enumerate(signature.arguments):
            self._argument(number, argument)
        returned = iter(signature.results)
        for number in range(len(signature.results) + len(signature.out_parameters)):
            if number in signature.out_parameters:
                self._out_parameter(f"result{number}", signature.out_parameters[number])
            elif (result := next(returned)).type.is_memref:
                self._returned_buffer(number, result)
            else:
                self._returned_scalar(f"result{number}", result.type)
        if signature.workspaces:
            self._workspace(signature.workspaces[0], workspace_alignment)

    @property
    def text(self) -> str:
        callee, results = f"_mlir_ciface_{symbol_for(self._name)}", f"struct {self._name}_mlir"
        operands, kind, call, declarations = self._operands, "void", callee, []
        if self._direct:
            kind = "float" if c_types.is_half(self._direct) else _stored(self._direct)
            call = f"{kind} returned = {callee}"
        elif self._fields:
            declarations = [f"{results} {{ {' '.join(self._fields)} }};"]
            operands, call = [(f"{results} *", "&returned"), *operands], f"{results} returned;\n  {callee}"
        declarations.append(f"{kind} {callee}({_listed([type for type, _ in operands], '    ') or 'void'});")
        body = [*self._before, f"{call}({_listed([value for _, value in operands], '      ')});", *self._after]
        parameters = ",".join(f"\n    {line}" for line in self._parameters) or "void"
        lines = [f"/* {self._title}", *(f" *   {note}" for note in self._notes), " */", *self._definitions]
        lines += [*declarations, f"static inline void {self._name}({parameters}) {{", *(f"  {s}" for s in body), "}"]
        return "\n".join(lines) + "\n"

    def _argument(self, number: int, argument: Argument) -> None:
        name, type = f"arg{number}", argument.type
        if not type.is_memref:
            self._note(name, type, "a scalar")
            self._parameters.append(f"{c_types.element(type)} {name}")
            self._operands += c_types.scalar_operands(type, name)
            return
        if number in self._memrefs.arguments:
            constness, role = "", "a memref of the source, which the function may write"
        elif argument.writable:
            constness, role = "", "donated: it may be overwritten, and its memory stays yours"
        else:
            constness, role = "const ", "only read"
        sizes = _named(f"{name}_size", _shape(type))
        offset, strides = 0, _row_major(sizes)
        extents = _unknown(sizes)
        if type.layout is not None:
            offset, strides = type.layout[0] or 0, _named(f"{name}_stride", type.layout[1:])
            extents += _unknown(strides)
            terms = [f"i{axis} * {stride}" for axis, stride in enumerate(strides)]
            role += f"; an element is at {name}[{' + '.join([str(offset), *terms])}]"
        self._note(name, type, role)
        self._bounds(name, type)
        pointer = f"{constness}{c_types.element(type)} *{name}"
        self._parameters.append(", ".join([pointer, *(f"int64_t {extent}" for extent in extents)]))
        self._pass_buffer(name, offset, sizes, strides)

    def _out_parameter(self, name: str, type: ValueType) -> None:
        sizes = _named(f"{name}_size", _shape(type))
        self._note(name, type, "an out-parameter: you provide the memory")
        self._bounds(name, type)
        for axis, size in enumerate(_shape(type)):
            if size is None:
                self._size_helper(sizes[axis], type, axis)
        self._parameters.append(f"{c_types.element(type)} *{name}")
        self._pass_buffer(name, 0, sizes, _row_major(sizes))

    def _size_helper(self, size: str, type: ValueType, axis: int) -> None:
        try:
            formula = Formula(type.formulas[axis])
        except (IndexError, ValueError):
            raise NotRunnableError(f"cannot work out the bufferize.shape {list(type.formulas)}") from None
        helper, inputs = f"{self._name}_{size}", formula.inputs
        parameters = ", ".join(f"int64_t {name}" for name in inputs) or "void"
        self._notes.append(f"  axis {axis} has the size {helper}({', '.join(inputs)})")
        self._definitions.append(f"static inline int64_t {helper}({parameters}) {{\n  return {formula.expression};\n}}")
        self._before.append(f"int64_t {size} = {helper}({', '.join(inputs)});")

    def _returned_scalar(self, name: str, type: ValueType) -> None:
        self._note(name, type, "a scalar, stored through the pointer")
        self._parameters.append(f"{c_types.element(type)} *{name}")
        self._fields.append(f"{_stored(type)} {name};")
        value = "returned" if self._direct else f"returned.{name}"
        if type.dtype.kind == "b":
            value = f"({value} & 1) != 0"
        elif self._direct and c_types.is_half(type):
            value = f"bufferizeFromRegister({value})"
        self._after.append(f"*{name} = {value};")

    def _returned_buffer(self, number: int, result: Result) -> None:
        name, type, element = f"result{number}", result.type, c_types.element(result.type)
        shape, field = _shape(type), f"returned.{name}"
        outputs = []  # The type, the name and the value of each thing that the caller is told.
        if result.argument is not None:
            role = f"left in the memory of arg{result.argument}; there is nothing to free"
        else:
            outputs.append((f"{element} *", name, f"({element} *){field}.aligned + {field}.offset"))
            outputs.append(("void *", f"{name}_allocation", f"{field}.allocated"))
            role = f"returned: release it with free({name}_allocation), never with free({name})"
        if number in self._memrefs.results:
            role = f"a memref of the source: free {name}_allocation only if that program gives it away"
        for word, extents in (("size", shape), ("stride", (type.layout or (0,))[1:])):
            dynamic = (axis for axis, extent in enumerate(extents) if extent is None)
            outputs += [("int64_t ", f"{name}_{word}{axis}", f"{field}.{word}s[{axis}]") for axis in dynamic]
        self._note(name, type, role)
        self._fields.append(f"{self._descriptor(len(shape))} {name};")
        if outputs:
            self._parameters.append(", ".join(f"{kind}*{output}" for kind, output, _ in outputs))
        self._after += [f"*{output} = {value};" for _, output, value in outputs]

    def _workspace(self, type: ValueType, alignment: int) -> None:
        (size,) = type.static_shape
        self._notes.append(f"workspace: {size} bytes, aligned to {alignment}; it keeps nothing between calls")
        self._define("workspace_bytes", size)
        self._define("workspace_alignment", alignment)
        self._parameters.append("void *workspace")
        self._pass_buffer("workspace", 0, [str(size)], ["1"])

    def _bounds(self, name: str, type: ValueType) -> None:
        most = list(_shape(type))
        for axis, limit in enumerate(type.limits):
            if most[axis] is None and limit >= 0:
                most[axis] = limit
                self._notes.append(f"  axis {axis} is at most {limit}")
                self._define(f"{name}_max_size{axis}", limit)
        if None not in most and type.layout is None:
            self._define(f"{name}_max_count", math.prod(size or 0 for size in most))

    def _pass_buffer(self, name: str, offset: int, sizes: list[str], strides: list[str]) -> None:
        kind = self._descriptor(len(sizes))
        extents = [f"{{{', '.join(numbers)}}}" for numbers in (sizes, strides) if numbers]
        fields = ", ".join([f"(void *){name}", f"(void *){name}", str(offset), *extents])
        self._before.append(f"{kind} {name}Memref = {{{fields}}};")
        self._operands.append((f"{kind} *", f"&{name}Memref"))

    def _descriptor(self, rank: int) -> str:
        self.ranks.add(rank)
        return c_types.descriptor(rank)

    def _define(self, what: str, value: int) -> None:
        self._definitions.append(f"#define {self._name.upper()}_{what.upper()} {value}")

    def _note(self, name: str, type: ValueType, role: str) -> None:
        self._notes.append(f"{name}: {in_comment(type.spelling)}, {role}")


def _shape(type: ValueType) -> tuple[int | None, ...]:
    if type.shape is None:
        raise NotRunnableError(f"{type.spelling} has no rank")
    return type.shape


def _stored(type: ValueType) -> str:
    """LLVM defines only the low bit of an i1 that it returns, so C must not take that for a bool."""
    return "uint8_t" if type.dtype.kind == "b" else c_types.element(type)


def _named(stem: str, extents: tuple[int | None, ...]) -> list[str]:
    """Each static extent as its number, and each dynamic one as the name of its variable."""
    return [f"{stem}{axis}" if extent is None else str(extent) for axis, extent in enumerate(extents)]


def _unknown(extents: list[str]) -> list[str]:
    return [extent for extent in extents if extent.isidentifier()]


def _row_major(sizes: list[str]) -> list[str]:
    strides = []
    for axis in range(len(sizes)):
        inner = sizes[axis + 1 :]
        known = math.prod(int(size) for size in inner if size.isdigit())
        strides.append(" * ".join([str(known), *_unknown(inner)]).removeprefix("1 * "))
    return strides


def _listed(items: list[str], indent: str) -> str:
    """Four to a line, since a model may have hundreds of arguments."""
    return f",\n{indent}".join(", ".join(items[start : start + 4]) for start in range(0, len(items), 4))
