"""Writes a module to a file."""

import io
from typing import Any, BinaryIO

from .builder import Builder
from .reader import read


class _Sink(io.RawIOBase):
    """An exception must not unwind through MLIR's printer, so the first one is kept for afterwards."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.error: BaseException | None = None

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        try:
            if self.error is None:
                self.file.write(data)
        except BaseException as error:
            self.error = error
        return len(data)


def write(
    operation: Any,
    file: BinaryIO,
    *,
    locations: bool = False,
    generic: bool = False,
    bytecode: bool = False,
    local_scope: bool = False,
) -> None:
    sink = _Sink(file)
    buffered = io.BufferedWriter(sink, 1 << 16)  # the printer writes a few bytes at a time
    if bytecode:
        operation.write_bytecode(buffered)
    else:
        operation.print(
            file=buffered,
            binary=True,
            enable_debug_info=locations,
            print_generic_op_form=generic,
            use_local_scope=local_scope,
            assume_verified=True,
        )
    buffered.flush()
    if sink.error:
        raise sink.error


def protect_switch_defaults(module: Any, b: Builder) -> None:
    """MLIR prints `%0#1` among the default operands of a `cf.switch`, but cannot parse it there."""
    for op in read(module, b.types).ops:
        for number, value in (
            enumerate(op.operands[1 : 1 + len(op.successors[0].arguments)], 1) if op.name == "cf.switch" else ()
        ):
            if value.op and len(value.op.results) > 1:
                b.before(op.mlir)
                name, operands = (
                    ("memref.cast", []) if value.type.is_memref else ("arith.select", [b.boolean(True), value.mlir])
                )
                op.mlir.operands[number] = b.value(name, [*operands, value.mlir], value.type.mlir)
