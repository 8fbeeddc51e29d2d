"""Machine code for one function, and the bare mechanics of calling it."""

from __future__ import annotations

import ctypes
import math
import threading
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import numpy as np
from torch_mlir.execution_engine import ExecutionEngine

from bufferize.runtime.descriptors import Descriptor, word_count
from bufferize.runtime.errors import NotRunnableError, ProgramAssertionError
from bufferize.runtime.expansions import Action, HostCall, Needs
from bufferize.runtime.heap import Heap
from bufferize.runtime.lowering import C_LIBRARY, ops_not_lowered
from bufferize.runtime.signature import Array, Signature, ValueType, agrees
from bufferize.runtime.support import ALLOCATE, FREE, GUARD, HEADER_BYTES, RELEASE
from bufferize.runtime.variables import Variable

_WORD = ctypes.c_int64
# The engine wraps each function in one that takes an array of pointers: to each operand, then to the results.
_PACKED = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class _Current(threading.local):
    """The checking heap of the call that this thread is making, for the callbacks to find."""

    heap: Heap


_current = _Current()


def system_free(address: int) -> None:
    C_LIBRARY.free(ctypes.c_void_p(address))


def compile_lowered(lowered: Any, *, opt_level: int, enable_pic: bool = False) -> Any:
    if left := ops_not_lowered(lowered):
        raise NotRunnableError(f"MLIR cannot lower {', '.join(left)} to machine code")
    try:
        return ExecutionEngine(lowered, opt_level=opt_level, enable_pic=enable_pic)
    except RuntimeError as error:
        raise NotRunnableError(f"LLVM cannot compile it: {error}") from None


class NativeFunction:
    def __init__(self, lowered: Any, signature: Signature, needs: Needs, *, checked: bool, opt_level: int) -> None:
        self._engine = compile_lowered(lowered, opt_level=opt_level)
        self._callbacks = {name: _host_function(call, checked) for name, call in needs.host_calls.items()}
        if checked:
            self._callbacks |= {ALLOCATE: _allocate, FREE: _free}
        for name, callback in self._callbacks.items():
            self._engine.raw_register_runtime(name, ctypes.cast(callback, ctypes.c_void_p))
        self._address = self._lookup(signature.name)
        self._assertions = needs.assertions
        self._guard = self._lookup(GUARD) if needs.assertions else None
        self._release = self._lookup(RELEASE) if needs.lists_blocks else None
        self.header_bytes = HEADER_BYTES if needs.lists_blocks else 0  # From malloc's address to a result's.
        # The guard's jump buffer and the program's mutable globals each serve one call at a time.
        self._turn = threading.Lock() if needs.assertions or needs.has_state else nullcontext()
        self._result_types = [result.type for result in signature.results]
        fields = [(f"r{position}", *_field(t)) for position, t in enumerate(self._result_types)]
        self._result_layout = np.dtype(fields, align=True)

    def call(self, operands: Sequence[tuple[Array, ValueType]], heap: Heap | None = None) -> list[Descriptor | Any]:
        """Takes C-contiguous arrays; returns a descriptor for each memref result and a NumPy scalar for each other."""
        if heap is not None:
            _current.heap = heap
        cells: list[Array] = []
        pointers = [pointer for array, value_type in operands for pointer in _pack(array, value_type, cells)]
        results = np.zeros(1, self._result_layout)
        packed = np.array([*pointers, results.ctypes.data], np.int64)
        try:
            with self._turn:
                self._invoke(packed.ctypes.data)
        finally:
            vars(_current).pop("heap", None)
        return [_unpack(results[f"r{position}"], t) for position, t in enumerate(self._result_types)]

    def view(self, variable: Variable) -> Array:
        """The memory of a global, which lasts as long as this object."""
        _call_packed(self._lookup(variable.getter), address := _WORD())
        return Descriptor.dense(address.value, variable.type.static_shape).view(variable.type.dtype, self._engine)

    def _invoke(self, packed: int) -> None:
        if self._guard is None:
            _PACKED(self._address)(packed)
            return
        failed = ctypes.c_int32()
        try:
            _call_packed(self._guard, _WORD(self._address), _WORD(packed), failed)
        finally:
            if self._release is not None:
                _call_packed(self._release, failed)
        if failed.value:
            raise ProgramAssertionError(self._assertions[failed.value - 1])

    def _lookup(self, name: str) -> int:
        address: int = self._engine.raw_lookup(name)
        if not address:
            raise NotRunnableError(f"LLVM cannot link @{name}")
        return address


def _call_packed(function: int, *cells: Any) -> None:
    _PACKED(function)((_WORD * len(cells))(*map(ctypes.addressof, cells)))


def _rank(value_type: ValueType) -> int | None:
    return None if value_type.shape is None else len(value_type.shape)


def _field(value_type: ValueType) -> tuple[Any, tuple[int, ...]]:
    return (np.int64, (word_count(_rank(value_type)),)) if value_type.is_memref else (value_type.dtype, ())


def _pack(array: Array, value_type: ValueType, cells: list[Array]) -> Sequence[int]:
    """The addresses of an operand's parts. They point into `cells`, which must outlive the call."""
    if not value_type.is_memref:
        return [array.ctypes.data]
    descriptor = Descriptor.of(array)
    if value_type.layout is not None and not agrees(value_type.layout, (0, *descriptor.strides)):
        raise NotRunnableError(f"a contiguous array cannot be passed as {value_type.spelling}")
    cells.append(descriptor.words())
    if value_type.shape is None:
        cells.append(np.array([array.ndim, cells[-1].ctypes.data], np.int64))
    start = cells[-1].ctypes.data
    return range(start, start + cells[-1].nbytes, cells[-1].itemsize)


def _unpack(field: Array, value_type: ValueType) -> Descriptor | Any:
    if not value_type.is_memref:
        return np.bool_(field.view(np.uint8)[0] & 1) if value_type.dtype.kind == "b" else field[0]
    words = field[0].tolist()
    descriptor = Descriptor.read(words, _rank(value_type))
    if value_type.shape is None:
        system_free(words[1])  # A returned unranked descriptor is itself allocated, always by malloc.
    return descriptor


_allocate = ctypes.CFUNCTYPE(_WORD, _WORD)(lambda size: _current.heap.allocate(size))
_free = ctypes.CFUNCTYPE(None, _WORD)(lambda address: _current.heap.free(address))


def _host_function(call: HostCall, checked: bool) -> Any:
    first_rank, last_rank = call.ranks[0], call.ranks[-1]
    dtype = np.dtype((np.void, call.element_bytes))

    def copy(*words: int) -> None:
        source = Descriptor.read(words[: word_count(first_rank)], first_rank).view(dtype)
        target = Descriptor.read(words[word_count(first_rank) :], last_rank).view(dtype)
        if checked:
            _current.heap.copy(source, target)
        else:
            target[...] = source

    def count(*words: int) -> None:
        size = math.prod(Descriptor.read(words, first_rank).shape) * call.element_bytes
        if call.action is Action.COUNT_FILLED:
            _current.heap.filled += size
        elif call.action is Action.COUNT_REARRANGED:
            _current.heap.rearranged += size
        else:
            _current.heap.copied += size

    prototype = ctypes.CFUNCTYPE(None, *[_WORD] * sum(map(word_count, call.ranks)))
    return prototype(copy if call.action is Action.COPY else count)
