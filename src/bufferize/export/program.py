"""From a tensor program to what a C program needs of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from torch_mlir import ir

from bufferize import api
from bufferize.errors import Location, UnsupportedError
from bufferize.export import names
from bufferize.export.header import header_text
from bufferize.export.wrapper import SourceMemrefs, Wrapper
from bufferize.options import Options
from bufferize.runtime.errors import NoDtypeError, NotRunnableError
from bufferize.runtime.jit import private_copy
from bufferize.runtime.signature import functions_of, public_functions, read_signature


def export_c(source: Any, options: Options | None = None, *, name: str = "model") -> CProgram:
    """Bufferizes `source` for a C caller. It is text, a path, or a live module, which is left as it is.

    Each name in the header starts with `name`: `@forward` becomes `model_forward`.
    """
    loaded = private_copy(source)
    memrefs = source_memrefs(loaded.module)
    return CProgram(api.run(loaded, options), memrefs, name)


def source_memrefs(module: Any) -> dict[str, SourceMemrefs]:
    """To be asked before bufferizing, which makes these look like all the others."""

    def positions(types: Any) -> frozenset[int]:
        return frozenset(n for n, type in enumerate(types) if isinstance(type, ir.MemRefType))

    types = {name: op.attributes["function_type"].value for name, op in functions_of(module).items()}
    return {name: SourceMemrefs(positions(type.inputs), positions(type.results)) for name, type in types.items()}


class CProgram:
    """A `header`, and the program that it calls, as MLIR `text` or as `object_code()`.

    Making one renames the symbols in the module of `result`.
    """

    def __init__(self, result: api.Result, memrefs: dict[str, SourceMemrefs], name: str) -> None:
        self._result, module, prefix = result, result.module, names.prefix_for(name)
        public, functions = public_functions(module), functions_of(module)
        self._location = result.locate(module.operation.location)
        if not public:
            raise UnsupportedError("the module has no public func.func at its top level for C to call", self._location)
        c_names = names.c_names(prefix, public, names.symbols_of(module))
        with module.context:
            wrappers = [self._wrapper(functions[f], c_names[f], memrefs[f]) for f in public]
            names.rename_symbols(module, prefix, c_names)
        self.header = header_text(prefix, wrappers)

    @property
    def text(self) -> str:
        """The bufferized module, for your own lowering."""
        return self._result.text

    def object_code(self) -> bytes:
        """The contents of an object file for this machine's CPU. Its kernels are simple loops."""
        from bufferize.export.objects import object_code

        with _refusing("cannot make an object of this program", self._location):
            return object_code(self.text)

    def _wrapper(self, function: Any, c_name: str, memrefs: SourceMemrefs) -> Wrapper:
        name = function.attributes["sym_name"].value
        alignments = [memory.workspace_alignment or 1 for memory in self._result.memory if memory.function == name]
        with _refusing(f"C cannot call @{name}", self._result.locate(function.location)):
            signature = read_signature(function)
            if len(signature.workspaces) > 1:
                raise NotRunnableError("it has workspaces in several memory spaces")
            return Wrapper(c_name, signature, memrefs, max(alignments, default=1))


@contextmanager
def _refusing(what: str, location: Location) -> Iterator[None]:
    try:
        yield
    except NoDtypeError as error:
        raise UnsupportedError(f"{what}: no C type stands for {error.spelling}", location) from None
    except NotRunnableError as error:
        raise UnsupportedError(f"{what}: {error}", location) from None
