"""Calls a function of a bufferized module on NumPy values, playing the caller's part of the ABI."""

from __future__ import annotations

import math
import weakref
from dataclasses import dataclass
from typing import Any

import numpy as np
from torch_mlir import ir

from bufferize.runtime import lowering
from bufferize.runtime.arguments import convert_arguments
from bufferize.runtime.coverage import MARKS
from bufferize.runtime.descriptors import Descriptor
from bufferize.runtime.heap import POISON, Heap, aligned_bytes
from bufferize.runtime.native import NativeFunction, system_free
from bufferize.runtime.shapes import shape_for
from bufferize.runtime.signature import Array, Result, ValueType, find_entry, read_signature

_GLOBAL_MEMORY = 0xDEADBEEF  # The allocated pointer that MLIR gives a global.


@dataclass(frozen=True)
class Observation:
    """What one call did under the checking heap."""

    results: list[Any]  # Arrays and NumPy scalars, in the order of the original function's results.
    faults: list[str]  # Each starts with its kind: leak, bad free, bad copy, bad allocation, bad result, stray write.
    changed_arguments: list[int]  # Those that changed although they are not marked writable.
    arguments: list[Array]  # Every argument as the call left it.
    allocations: int
    peak: int  # Bytes of heap, out-parameters and workspace, plus all static stack buffers and mutable globals.
    copied: int  # Bytes moved by memref.copy, linalg.copy, clones and linalg ops that only forward an input.
    filled: int  # Bytes written by linalg.fill, and by linalg ops that only yield a scalar.
    rearranged: int  # Bytes written by transposes and broadcasts.
    globals: dict[str, Array]  # Every mutable global as the call left it.
    changed_globals: list[str]
    unreadable_globals: list[str]  # Those of a type that NumPy lacks.
    coverage: dict[int, bool]  # Whether each op ran, by the number that `coverage.number_ops` gave it.

    @property
    def moved(self) -> int:
        """The bytes written by ops that compute nothing."""
        return self.copied + self.filled + self.rearranged


class Executable:
    """One function of a bufferized module, compiled for this machine.

    Args:
        source: The module, as text or bytecode.
        entry: The function's name. By default the only public one, or else `entry`, `main` or `forward`.
        checked: Run on the checking heap, through `observe`. Otherwise run at full speed, by calling the object.
        traffic: When checked, also count what linalg ops move. `memref.copy` and strided copies always count.
        bounds: Assert that every access, view and cast is within its buffer.
        coverage: When checked, note which ops of the source run.
        definitions: MLIR text that defines the functions which the module only declares.
        opt_level: LLVM's, from 0 to 3. By default 0 when checked and 2 otherwise.
        context: One from `lowering.new_context`, to save making one for each of many small programs.

    Raises:
        NotRunnableError: The function cannot be compiled, or has a type that NumPy lacks.
        ValueError: There is no such function.
    """

    def __init__(
        self,
        source: str | bytes,
        entry: str | None = None,
        *,
        checked: bool = False,
        traffic: bool = True,
        bounds: bool = False,
        coverage: bool = False,
        definitions: str = "",
        opt_level: int | None = None,
        context: Any = None,
    ) -> None:
        if opt_level is None:
            opt_level = 0 if checked else 2
        with context or lowering.new_context(), ir.Location.unknown():
            module = lowering.parse(source)
            self.signature = read_signature(find_entry(module, entry))
            if definitions:
                lowering.link(module, definitions)
            needs = lowering.lower(
                module,
                self.signature.name,
                checked=checked,
                traffic=checked and traffic,
                bounds=bounds,
                coverage=checked and coverage,
            )
            self._native = NativeFunction(module, self.signature, needs, checked=checked, opt_level=opt_level)
        self.checked = checked
        self.has_state = needs.has_state  # Mutable globals keep their contents from one call to the next.
        self._bytes_outside_heap = needs.bytes_outside_heap
        self._globals = {name: self._native.view(variable) for name, variable in needs.variables.items() if variable}
        self._unreadable_globals = [name for name, variable in needs.variables.items() if not variable]
        self._marks, self._probes = self._globals.pop(MARKS, np.empty(0)), needs.probes
        self._supplied_types = [*self.signature.out_parameters.values(), *self.signature.workspaces]
        self._operand_types = [argument.type for argument in self.signature.arguments] + self._supplied_types

    def __call__(self, *values: object) -> list[Any]:
        """The results, each freed when its array is collected. An argument marked writable may be overwritten."""
        if self.checked:
            raise TypeError("a checked executable is run with observe()")
        given = convert_arguments(self.signature, values)
        arguments = [
            array if self._passes_directly(position, given) else array.copy() for position, array in enumerate(given)
        ]
        supplied = [_uninitialised(shape_for(t, given), t) for t in self._supplied_types]
        returned = self._native.call(list(zip(arguments + supplied, self._operand_types, strict=True)))
        for array, passed, argument in zip(given, arguments, self.signature.arguments, strict=True):
            # Only an argument that was a memref in the source can change unmarked. Its caller expects to see that.
            if passed is not array and not argument.writable and array.flags.writeable and _differ(array, passed):
                array[...] = passed
        results = [self._adopt(value, r, arguments) for value, r in zip(returned, self.signature.results, strict=True)]
        return self._in_original_order(results, supplied)

    def observe(self, *values: object, poison: int | None = POISON, owned: bool = True) -> Observation:
        """Runs on guarded copies of the arguments, then frees the results as their owner would.

        `poison` is the byte that fresh memory holds, or None for noise. Pass `owned=False` for a program that
        frees nothing and may return any buffer: its results are then not freed, and leaks are not faults.
        """
        if not self.checked:
            raise TypeError("observe() needs an executable made with checked=True")
        heap = Heap(poison)
        given = convert_arguments(self.signature, values)
        arguments = [heap.lend(array.shape, array.dtype, counted=False) for array in given]
        for argument, array in zip(arguments, given, strict=True):
            argument[...] = array
        supplied = [heap.lend(shape_for(t, given), t.dtype, counted=True) for t in self._supplied_types]
        self._marks.fill(0)
        initial = self._read_globals()
        returned = self._native.call(list(zip(arguments + supplied, self._operand_types, strict=True)), heap)
        final = self._read_globals()
        results = [
            _snapshot(value.view(result.type.dtype)) if isinstance(value, Descriptor) else value
            for value, result in zip(returned, self.signature.results, strict=True)
        ]
        if owned:
            self._release(returned, arguments, heap)
        return Observation(
            results=self._in_original_order(results, [_snapshot(array) for array in supplied]),
            faults=heap.audit(leaks=owned),
            changed_arguments=self._changed(given, arguments),
            arguments=[_snapshot(array) for array in arguments],
            allocations=heap.allocations,
            peak=heap.peak + self._bytes_outside_heap,
            copied=heap.copied,
            filled=heap.filled,
            rearranged=heap.rearranged,
            globals=final,
            changed_globals=[name for name in final if _differ(initial[name], final[name])],
            unreadable_globals=self._unreadable_globals,
            coverage=self._coverage(),
        )

    def _adopt(self, value: Any, result: Result, arguments: list[Array]) -> Any:
        if not isinstance(value, Descriptor):
            return value
        if result.argument is not None:
            return value.view(result.type.dtype, arguments[result.argument])
        # A result that was a memref in the source may be an argument or a global, and is then not ours to free.
        lenders = {_GLOBAL_MEMORY: self, **{array.ctypes.data: array for array in arguments}}
        if value.allocated in lenders:
            return value.view(result.type.dtype, lenders[value.allocated])
        start = value.allocated and value.allocated - self._native.header_bytes
        return value.view(result.type.dtype, _Allocation(start))

    def _changed(self, before: list[Array], after: list[Array]) -> list[int]:
        read_only = (position for position, argument in enumerate(self.signature.arguments) if not argument.writable)
        return [position for position in read_only if _differ(before[position], after[position])]

    def _read_globals(self) -> dict[str, Array]:
        return {name: _snapshot(memory) for name, memory in self._globals.items()}

    def _coverage(self) -> dict[int, bool]:
        marks = self._marks.tolist()
        return {number: any(marks[probe] for probe in probes) for number, probes in self._probes.items()}

    def _passes_directly(self, position: int, given: list[Array]) -> bool:
        array = given[position]
        if not array.flags.carray:  # Contiguous, aligned and writeable.
            return False
        # Overwriting a donated array must not change another argument.
        others = (other for i, other in enumerate(given) if i != position)
        return not self.signature.arguments[position].writable or not any(np.may_share_memory(array, o) for o in others)

    def _release(self, returned: list[Any], arguments: list[Array], heap: Heap) -> None:
        unclaimed = {i: arguments[i] for i, argument in enumerate(self.signature.arguments) if argument.writable}
        for position, (value, result) in enumerate(zip(returned, self.signature.results, strict=True)):
            if not isinstance(value, Descriptor):
                continue
            if result.type.layout is None and result.type.shape is not None and not _is_identity(value):
                heap.report(f"bad result: {position} does not have the identity layout that its type claims")
            if result.argument is None:
                heap.free(value.allocated)
                continue
            array = unclaimed.pop(result.argument, None)
            if array is None or (array.ctypes.data, array.size) != (value.aligned, math.prod(value.shape)):
                heap.report(f"bad result: {position} is not the donated argument {result.argument}")

    def _in_original_order(self, returned: list[Any], supplied: list[Array]) -> list[Any]:
        written = dict(zip(self.signature.out_parameters, supplied, strict=False))
        rest = iter(returned)
        return [written[i] if i in written else next(rest) for i in range(len(returned) + len(written))]


class _Allocation:
    """Frees a block of the system heap when the last array that views it has gone."""

    def __init__(self, address: int) -> None:
        weakref.finalize(self, system_free, address).atexit = False


def _uninitialised(shape: tuple[int, ...], value_type: ValueType) -> Array:
    return aligned_bytes(math.prod(shape) * value_type.dtype.itemsize).view(value_type.dtype).reshape(shape)


def _snapshot(array: Array) -> Array:
    # Only the low bit of an i1 counts, and poison sets the others too.
    return np.array(array.view(np.uint8) & 1, bool) if array.dtype.kind == "b" else array.copy()


def _differ(first: Array, second: Array) -> bool:
    return first.tobytes() != second.tobytes()


def _is_identity(descriptor: Descriptor) -> bool:
    shape, strides = descriptor.shape, descriptor.strides
    dense = all(size == 1 or strides[axis] == math.prod(shape[axis + 1 :]) for axis, size in enumerate(shape))
    return 0 in shape or (descriptor.offset == 0 and dense)
