"""From a tensor program to a Python function, in one step."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bufferize import api
from bufferize.ir import host
from bufferize.options import Options
from bufferize.runtime.executable import Executable


def jit(source: Any, options: Options | None = None, *, entry: str | None = None) -> Callable[..., Any]:
    """Bufferizes and compiles one function of `source`: text, a path, or a live module, which is left as it is.

    The function takes NumPy arrays and numbers. It returns None, its one result, or a tuple of them. It leaves its
    tensor arguments alone unless they are donated. `entry` defaults to the only public function, or else to
    `entry`, `main` or `forward`.
    """
    executable = Executable(api.run(private_copy(source), options).text, entry)

    def function(*arguments: object) -> Any:
        results = executable(*arguments)
        return tuple(results) if len(results) > 1 else results[0] if results else None

    function.__name__ = function.__qualname__ = executable.signature.name
    return function


def private_copy(source: Any) -> host.Input:
    """A module of our own, since `bufferize.run` would rewrite a live one in place."""
    if isinstance(source, host.Input):
        return private_copy(source.module)._replace(name=source.name)
    return api.load(
        source.operation.get_asm(enable_debug_info=True, print_generic_op_form=True) if host.is_live(source) else source
    )
