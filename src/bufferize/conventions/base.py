"""What the engine may ask about conventions. It never asks whose they are."""

import re
from abc import ABC, abstractmethod
from typing import Any, Literal, NamedTuple
from weakref import WeakKeyDictionary

from ..errors import UnsupportedError
from ..options import OPTIMISATIONS, Options
from ..program.facts import Borrow
from ..program.functions import Function
from ..program.graph import Op, Program, Type, Value
from ..program.summary import Outcome, Summary
from ..sizes.layout import Layout, dynamic

WRITABLE, ACCESS, LAYOUT = "bufferization.writable", "bufferization.access", "bufferization.buffer_layout"
ACCESSES = {"none": (False, False), "read": (True, False), "write": (False, True), "read-write": (True, True)}
# As the gpu, spirv and nvvm dialects spell it, and as NVIDIA's and AMD's back ends number it.
_SHARED_BY_THREADS = r"<([wW]orkgroup|shared\w*)>|^3( : i\d+)?$"

Layouts = Literal["identity", "dynamic", "infer"]


class Policy(NamedTuple):
    """How hard to try in one function."""

    optimisations: frozenset[str]
    forwards_results: bool  # otherwise only a buffer that cures a conflict is computed in its destination
    always_copies: bool = False  # every write gets a buffer of its own
    distrusts_models: bool = False  # so does every read

    def enables(self, optimisation: str) -> bool:
        return optimisation in self.optimisations


class Conventions(ABC):
    # Which ops are bufferized.
    rewrites_signatures = True
    is_partial = False  # only some dialects are
    allow_unknown_ops_flag: str  # how users spell the option

    # What crosses a function's boundary.
    boundary_layout: Layouts = "identity"
    infers_through_casts = False  # a result's type is that of the buffer before its last cast

    # What the program is trusted to mean.
    trusts_tiles = False  # the parts that parallel instances publish are disjoint
    trusts_parallel_writes = False  # so is all else that they write
    trusts_unknown_strides = False  # an op that needs a contiguous buffer gets one
    trusts_strides_to_move = False  # a slice's run-time stride is not 0
    keeps_given_buffers = False  # each tensor that the program makes is allocated there, and freed where it says
    protects_unknown_ops = True  # an op without a model gets a copy of an operand that it might overwrite
    loops_yield_in_place = False

    def __init__(self, options: Options) -> None:
        self.options = options
        self.plain: set[int] = set()  # the ordinals of the functions that get no optimisations
        self._enabled = frozenset(filter(options.enables, OPTIMISATIONS))
        self._writable = WeakKeyDictionary[Function, list[bool]]()  # for each argument

    def policy(self, function: Function) -> Policy:
        if self.options.distrust or function.ordinal in self.plain:
            return Policy(frozenset(), False, always_copies=True, distrusts_models=self.options.distrust)
        return self._policy(function, self._enabled)

    @abstractmethod
    def _policy(self, function: Function, enabled: frozenset[str]) -> Policy: ...

    def check_options(self, program: Program) -> None:  # noqa: B027
        """Refuse options that do not fit the program."""

    def selects(self, dialect: str) -> bool:
        return True

    def leaves_on_tensors(self, op: Op) -> bool:
        """Whether to leave an op alone although it has a model."""
        return False

    def expands(self, dialect: str) -> bool:
        """Whether the dialect's ops are replaced by others on tensors, where their models offer that."""
        return True

    def is_private(self, function: Function) -> bool:
        """Its layouts and its ownership are whatever saves copies."""
        return False

    def gives_results(self, function: Function) -> bool:
        """The caller owns each result."""
        return False

    def has_out_parameters(self, function: Function) -> bool:
        return False

    def is_closed(self, program: Program) -> bool:
        """Whether every function value is one of the module's own functions, which leave their arguments alone."""
        return False

    def is_name_for_memory(self, fact: Borrow, function: Function) -> bool:
        """Whether a borrowed tensor changes with its memory, rather than keeping the value that it had."""
        return False

    @abstractmethod
    def _is_writable_unmarked(self, function: Function, number: int) -> bool: ...

    @abstractmethod
    def is_marked_writable(self, function: Function, number: int) -> bool | None:
        """What the argument's `bufferization.writable` says in the output, or None to have none."""

    def space(self, type: Type) -> Any:
        """The memory space of a tensor at a boundary."""
        return None

    def new_space(self, type: Type, op: Op) -> Any:
        """The memory space of a new buffer where no other buffer suggests one."""
        return self.space(type)

    def unknown_layout(self, type: Type) -> Layout:
        """Of a tensor that comes from an op that stays on tensors."""
        return dynamic(type.shape)

    # The rest is the same for all conventions.

    def inherited_space(self, space: Any, op: Op) -> Any:
        """The space of a buffer that `op` needs beside one in `space`. A thread's own is never where threads share."""
        return None if op.block.parallel >= 0 and space is not None and re.search(_SHARED_BY_THREADS, space) else space

    def access(self, function: Function, number: int) -> tuple[bool, bool] | None:
        """Whether the argument is declared to be read, and to be written."""
        mark = function.input_marks[number].get(ACCESS)
        if mark is None:
            return None
        if (word := getattr(mark, "value", None)) not in list(ACCESSES):
            cause = f'{ACCESS} is {mark}, but must be "none", "read", "write" or "read-write"'
            raise UnsupportedError(cause, function.op.location)
        return ACCESSES[word]

    def is_writable(self, function: Function, number: int) -> bool:
        writable = self._writable.get(function)
        if writable is None:
            writable = self._writable[function] = [self._may_write(function, n) for n in range(len(function.inputs))]
        return writable[number]

    def _may_write(self, function: Function, number: int) -> bool:
        access, mark = self.access(function, number), function.input_marks[number].get(WRITABLE)
        if access and not access[1]:
            return False
        return self._is_writable_unmarked(function, number) if mark is None else bool(getattr(mark, "value", False))

    def donated_arguments(self, function: Function) -> int:
        """Those that are writable only because they are donated, as a bit mask."""
        return 0

    def read_only_arguments(self, function: Function) -> set[Value]:
        arguments = function.blocks[0].arguments if function.has_boundary and function.blocks else ()
        return {value for value in arguments if value.type.is_tensor and not self.is_writable(function, value.number)}

    def default_layout(self, type: Type) -> Layout:
        return None if self.boundary_layout == "identity" else dynamic(type.shape)

    def declared_type(self, function: Function, number: int) -> Type | None:
        """The argument's memref type, where `bufferization.buffer_layout` gives it."""
        mark, type = function.input_marks[number].get(LAYOUT), function.inputs[number]
        if mark is None:
            return None
        declared: Type | None = function.op.block.program.types.with_layout(type, mark, self.space(type))
        if declared is None:
            raise UnsupportedError(f"{LAYOUT} = {mark} is no layout for {type.mlir}", function.op.location)
        return declared

    def argument_layout(self, function: Function, number: int) -> Layout:
        declared = self.declared_type(function, number)
        return declared.layout if declared else self.default_layout(function.inputs[number])

    def result_layouts(self, function: Function) -> Layouts:
        if self.is_private(function):
            return "infer"
        is_fixed = function.address_taken or not function.blocks
        return "dynamic" if self.boundary_layout == "infer" and is_fixed else self.boundary_layout

    def unknown_callee(self, inputs: list[Type], outputs: list[Type], is_closed: bool = False) -> Summary:
        """The summary of a function that could be any."""
        tensors = sum(1 << number for number, type in enumerate(inputs) if type.is_tensor)
        if is_closed:
            return Summary(tensors, 0, 0, 0, True, True, tuple(Outcome(space=self.space(type)) for type in outputs))
        identity = self.boundary_layout == "identity"
        results = tuple(
            Outcome(tensors, None, (1 << number) - 1, identity=identity, space=self.space(type))
            for number, type in enumerate(outputs)
        )
        return Summary(tensors, tensors, 0, 0, True, True, results)

    def declared_summary(self, function: Function) -> Summary:
        """The summary of a function without a body."""
        summary = self.unknown_callee(function.inputs, function.outputs)
        reads, writes = summary.reads, summary.writes
        for number, marks in enumerate(function.input_marks):
            if WRITABLE in marks:
                cause = f"{WRITABLE} is not valid on an external function; say {ACCESS} instead"
                raise UnsupportedError(cause, function.op.location)
            if access := self.access(function, number):
                reads &= ~((not access[0]) << number)
                writes &= ~((not access[1]) << number)
        return summary._replace(reads=reads, writes=writes)

    def optimistic_summary(self, function: Function) -> Summary:
        """Where the search for a recursive function's summary starts."""
        provided = self.has_out_parameters(function)
        identity = self.result_layouts(function) != "dynamic"
        results = tuple(
            Outcome(identity=identity, provided=provided and t.is_tensor and t.is_static, space=self.space(t))
            for t in function.outputs
        )
        flexible = (1 << len(function.inputs)) - 1 if self.is_private(function) else 0
        return Summary(0, 0, 0, flexible, False, True, results)
