"""From a tensor program to a Python function, in one step."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

import bufferize
from bufferize.runtime.executable import Executable


def jit(source: Any, options: bufferize.Options | None = None, *, entry: str | None = None) -> Callable[..., Any]:
    """Bufferizes and compiles one function of `source`: text, a path, or a live module, which is left as it is.

    The function takes NumPy arrays and numbers. It returns None, its one result, or a tuple of them. It leaves its
    tensor arguments alone unless they are donated. `entry` defaults to the only public function, or else to
    `entry`, `main` or `forward`.
    """
    executable = Executable(bufferized_text(source, options or bufferize.Options()), entry)

    def function(*arguments: object) -> Any:
        results = executable(*arguments)
        return tuple(results) if len(results) > 1 else results[0] if results else None

    function.__name__ = function.__qualname__ = executable.signature.name
    return function


def bufferized_text(source: Any, options: bufferize.Options) -> str:
    """Bufferizes a copy, since `bufferize.run` would rewrite a live module in place."""
    if not isinstance(source, str | bytes | os.PathLike):
        source = source.operation.get_asm(enable_debug_info=True)
    return bufferize.run(source, options).text
