"""What `bufferize-opt` asks of MLIR itself: its passes, its diagnostics, its dialects and its version."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import InputError
from . import host


def mlir_version() -> str:
    """Bytecode names the build that wrote it, and nothing else in the bindings does."""
    sample = io.BytesIO()
    host.parse("", host.new_context(lean=True)).module.operation.write_bytecode(sample)
    return (host.producer(sample.getvalue()) or "").removeprefix("MLIR")


def dialect_names() -> list[str]:
    """The parser lists them when it meets an op of no dialect, and nothing else in the bindings does."""
    ir = host.default_ir()
    try:
        ir.Module.parse("no_dialect.op", host.new_context(allow_unregistered=False))
    except ir.MLIRError as error:
        if found := re.search(r"(?:Available|Registered) dialects: ([^;]*)", str(error)):
            return [name.split()[0] for name in found[1].split(",")]
    raise InputError("this build of MLIR does not list its dialects")


def define_dialects(irdl: host.Input) -> None:
    try:
        host.sibling(irdl.module, "_mlir_libs._mlirDialectsIRDL").load_dialects(irdl.module)
    except RuntimeError as error:
        raise InputError(f"cannot load the dialects of {irdl.name}: {error}") from None


def problem_with(pipeline: str, context: Any) -> str | None:
    """Why MLIR does not accept the text of a pipeline."""
    try:
        host.sibling(context, "passmanager").PassManager.parse(pipeline, context)
    except ValueError as error:
        return str(error).strip().splitlines()[0].rpartition("error: ")[2]
    return None


def run_pipeline(operation: Any, pipeline: str, name: str | None, verify: bool, statistics: str | None) -> None:
    """`statistics` is the form in which to print them, if at all: "pipeline" or "list"."""
    managers = host.sibling(operation, "passmanager")
    manager = managers.PassManager.parse(pipeline, operation.context)
    manager.enable_verifier(verify)
    if statistics:
        manager.enable_statistics(getattr(managers.PassDisplayMode, statistics.upper()))
    host.guarded(operation, lambda: manager.run(operation), InputError, name)


@contextmanager
def hearing(context: Any, hear: Callable[[str, Any], None]) -> Iterator[None]:
    """Gives `hear` each "warning" and "remark", which MLIR would otherwise drop."""
    severities = host.sibling(context, "ir").DiagnosticSeverity
    kinds = {severities.WARNING: "warning", severities.REMARK: "remark"}

    def handle(diagnostic: Any) -> bool:
        if kind := kinds.get(diagnostic.severity):
            hear(kind, diagnostic)
        return kind is not None

    handler = context.attach_diagnostic_handler(handle)
    try:
        yield
    finally:
        handler.detach()


def children(operation: Any) -> list[Any]:
    return [op.operation for region in operation.regions for block in region.blocks for op in block.operations]


def find_ops(operation: Any, *names: str) -> list[Any]:
    """Those of these names, from `operation` down, in the order of the text."""
    ir, found = host.sibling(operation, "ir"), []

    def visit(op: Any) -> Any:
        if op.name in names:
            found.append(op)
        return ir.WalkResult.ADVANCE

    operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    return found


def text_attribute(operation: Any, name: str) -> str | None:
    return operation.attributes[name].value if name in operation.attributes else None
