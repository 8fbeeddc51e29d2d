"""Visits MLIR's ops. `walk` gives plain operations, where iterating over a block imports a module for each dialect."""

from collections.abc import Callable
from typing import Any


def walker(ir: Any, visit: Callable[[Any], Any]) -> Callable[[Any], None]:
    """A function that visits an operation and then those inside it. `visit` gives a `WalkResult`, and may raise."""
    stop, order = ir.WalkResult.INTERRUPT, ir.WalkOrder.PRE_ORDER
    failures: list[BaseException] = []

    def guarded(handle: Any) -> Any:
        try:
            return visit(handle)
        except BaseException as failure:  # `walk` would turn it into a RuntimeError
            failures.append(failure)
            return stop

    def walk(operation: Any) -> None:
        operation.walk(guarded, order)
        if failures:
            raise failures.pop()

    return walk


def first_inner_op(ir: Any, operation: Any) -> Any:
    found = []

    def visit(handle: Any) -> Any:
        found.append(handle)
        return ir.WalkResult.INTERRUPT if len(found) > 1 else ir.WalkResult.ADVANCE

    walker(ir, visit)(operation)
    return found[1]
