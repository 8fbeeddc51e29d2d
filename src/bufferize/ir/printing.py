"""Writes a module to a file."""

import io
from typing import Any, BinaryIO

from . import masks
from .builder import Builder
from .reader import read

_PIECE = 1 << 16


class _Sink(io.RawIOBase):
    """An exception must not unwind through MLIR's printer, so the first one is kept for afterwards."""

    def __init__(self, file: BinaryIO, is_text: bool) -> None:
        self.file, self.is_text = file, is_text
        self.error: BaseException | None = None
        self.held: list[bytes] = []  # the start of a line that may hold a mask

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        try:
            if self.error is None and self.is_text:
                for start in range(0, len(data), _PIECE):
                    self._take(bytes(data[start : start + _PIECE]))
            elif self.error is None:
                self.file.write(data)
        except BaseException as error:
            self.error = error
        return len(data)

    def _take(self, piece: bytes) -> None:
        if end := masks.safe_end(piece):
            self.held.append(piece[:end])
            self.release()
        if end < len(piece):
            self.held.append(piece[end:])

    def release(self) -> None:
        self.file.write(masks.spell_out(b"".join(self.held)))
        self.held = []


def as_text(operation: Any, *, locations: bool = False) -> str:
    return masks.spell_out(operation.get_asm(binary=True, enable_debug_info=locations, assume_verified=True)).decode()


def write(
    operation: Any,
    file: BinaryIO,
    *,
    locations: bool = False,
    generic: bool = False,
    bytecode: bool = False,
    local_scope: bool = False,
) -> None:
    sink = _Sink(file, is_text=not bytecode)
    buffered = io.BufferedWriter(sink, _PIECE)  # the printer writes a few bytes at a time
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
    sink.release()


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
