"""Writes a module to a file."""

import io
import sys
from typing import Any, BinaryIO, NamedTuple

from ..errors import InputError, Location
from . import host, masks
from .builder import Builder
from .reader import read

_PIECE = 1 << 16


class Style(NamedTuple):
    locations: bool = False
    generic: bool = False
    bytecode: bool = False
    bytecode_version: int | None = None
    local_scope: bool = False
    pretty_locations: bool = False
    names_from_locations: bool = False
    skip_regions: bool = False
    most_elements: int | None = None  # a larger constant is left out
    longest_resource: int | None = None  # in characters
    is_valid: bool = True  # if that is in doubt it is checked, and invalid ops are printed in generic form


_PLAIN = Style()


class _Sink(io.RawIOBase):
    """An exception must not unwind through MLIR's printer, so the first one is kept for afterwards."""

    closed = False  # the buffer asks at each of the printer's tiny writes, and the inherited answer is slow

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


def write(operation: Any, file: BinaryIO, style: Style = _PLAIN) -> None:
    sink = _Sink(file, is_text=not style.bytecode)
    buffered = io.BufferedWriter(sink, _PIECE)  # the printer writes a few bytes at a time
    if style.bytecode:
        try:
            operation.write_bytecode(buffered, style.bytecode_version)
        except ValueError as error:
            raise InputError(f"cannot write the bytecode: {error}") from None
    else:
        # Given only a limit on elements, the bindings would apply it to resources too.
        unlimited = None if style.most_elements is None else sys.maxsize
        operation.print(
            file=buffered,
            binary=True,
            enable_debug_info=style.locations,
            pretty_debug_info=style.pretty_locations,
            print_generic_op_form=style.generic,
            use_local_scope=style.local_scope,
            use_name_loc_as_prefix=style.names_from_locations,
            skip_regions=style.skip_regions,
            large_elements_limit=style.most_elements,
            large_resource_limit=unlimited if style.longest_resource is None else style.longest_resource,
            assume_verified=style.is_valid,
        )
    buffered.flush()
    if sink.error:
        raise sink.error
    sink.release()


def check_round_trip(source: host.Input) -> None:
    """Refuse a module that is another after it has been written and read again, as text or as bytecode."""

    def written(operation: Any, style: Style) -> bytes:
        write(operation, file := io.BytesIO(), style)
        return file.getvalue()

    module, plain = source.module.operation, Style(generic=True)
    for form, style in (("text", Style()), ("bytecode", Style(bytecode=True))):
        # In the same context, a resource would be renamed.
        again = host.parse(written(module, style), host.new_context(), f"<{form}>")
        if written(again.module.operation, plain) != written(module, plain):
            raise InputError(f"the module does not survive a round trip through {form}", Location(source.name or "-"))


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
