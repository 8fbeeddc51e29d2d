"""The models through which every op, ours or a user's, is understood and rewritten, and their registry."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from ..errors import ModelError
from ..program.facts import Bounded, Call, Computes, Effects, Insert, Motion, Passes, Return
from ..sizes.polynomials import Index

if TYPE_CHECKING:
    from ..ir.tensors import TensorBuilder
    from ..program.graph import Op
    from ..rewrite.builder import OpBuilder


_RETURNS = Effects(Return())


def shared(op: Op, key: Hashable, facts: Callable[[], Effects]) -> Effects:
    """One `Effects` for all the ops of a module with this key, which makes them smaller and cheaper to describe."""
    memo = op.types.memo
    found: Effects | None = memo.get(key)
    if found is None:
        found = memo[key] = facts()
    return found


class BufferizableOp:
    """A model: `describe` states the op's facts, and `rewrite` makes the same op on buffers."""

    describes_scalars = False  # also describe the op when it has no tensor or memref
    describes_only_numbers = False  # its facts about scalars only say what they are worth, so a body may hide it
    takes_tensors = True  # otherwise, an op that has a tensor operand or result counts as having no model

    @property
    def keeps_its_form(self) -> bool:
        """Whether on buffers it is the same op, which can then be run on parts of its operands."""
        return type(self).rewrite is DestinationStyleOp.rewrite

    @property
    def is_retyped(self) -> bool:
        """Whether the very op is kept, so that it can be given further operands and results."""
        return type(self).rewrite is RetypedOp.rewrite

    def describe(self, op: Op) -> Effects:
        raise NotImplementedError

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        """Emit the replacement and return one MLIR value for each of the op's results."""
        raise NotImplementedError

    def evaluate(self, op: Op, known: Callable[[Index], Index]) -> Computes | Bounded | None:
        """More about an integer result than `describe` says, asked only when memory is sized.

        `known(value.index)` is an operand in its simplest form. True is 1.
        """
        return None

    def without_outputs(self, op: Op, outputs: Set[int], b: Any) -> dict[str, Any] | None:
        """The attributes that change if a structured op loses the outputs at these operands, or None if it cannot.

        Its body must have an argument for each operand, and yield one value for each result.
        """
        return None

    def converts(self, op: Op) -> bool:
        """Whether to rewrite an op that has no tensor operand or result. Needs `describes_scalars` or a region."""
        return False

    def has_fixed_body(self, name: str) -> bool:
        """Whether the op's region is scalar code that its name implies. It is then not read, unless `body` is asked."""
        return False

    def may_skip_body(self, name: str) -> bool:
        """The same for a body that varies, where the op has one result and the body only computes on numbers.

        The arguments of the body must be elements of the operands.
        """
        return False

    def left_by_mlir(self, op: Op) -> bool:
        """MLIR's pass does not know the op, so `bufferize-opt` leaves it alone where unknown ops are allowed."""
        return False


class DestinationStyleOp(BufferizableOp):
    """On buffers it is the same op without its tensor results."""

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        is_copy = op.fact(Passes) and op.fact(Insert) and len(op.operands) == 2 and len(op.results) == 1
        # A copy goes away if its source was computed in place, and becomes a fill if the source has no buffer.
        if is_copy and (b.is_in_place(op) or b.operands(op)[0] is None):
            b.insert(op, b.result(op))
            return [b.result(op)]
        return b.without_results(op)


class RetypedOp(BufferizableOp):
    """On buffers it is the same op with memrefs for its tensors: a reader, a view, a loop or a branch."""

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        return b.retype(op)


class ExpandedOp(BufferizableOp):
    """It is replaced by other ops on tensors, before anything is described."""

    takes_tensors = False  # one that is left counts as having no model

    def expand(self, op: Op, b: TensorBuilder) -> Sequence[Any] | None:
        """Emit the replacement, and return one value for each result. Return None, having moved nothing, to decline."""
        raise NotImplementedError

    def describe(self, op: Op) -> Effects:
        return Effects()

    def rewrite(self, op: Op, b: OpBuilder) -> Sequence[Any]:
        return b.retype(op)


class FunctionLike(RetypedOp):
    """A symbol whose first region is its body, empty for a declaration. Name its attributes here."""

    type_attribute = "function_type"
    argument_attributes = "arg_attrs"
    result_attributes = "res_attrs"
    has_stack = False  # MLIR lets its body hold a `memref.alloca`

    def describe(self, op: Op) -> Effects:
        return Effects()


class CallLike(RetypedOp):
    """Passes its operands to the function that the attribute `callee_attribute` names."""

    describes_scalars = True
    callee_attribute = "callee"

    def describe(self, op: Op) -> Effects:
        callee = op.attributes[self.callee_attribute]
        return shared(op, ("call", callee), lambda: Effects(Call(op.types.symbol(callee))))


class ReturnLike(RetypedOp):
    """Gives its operands to the caller."""

    describes_scalars = True

    def describe(self, op: Op) -> Effects:
        return _RETURNS


M = TypeVar("M", bound=type[BufferizableOp])

_models: dict[str, BufferizableOp] = {}
_motions: dict[str, Motion] = {}
_deferred: dict[str, Sequence[str]] = {}  # by dialect, the modules that would register its models


def defer_models(modules: Mapping[str, Sequence[str]]) -> None:
    """The modules of each dialect are imported when one of its ops is first named."""
    _deferred.update(modules)


def _load_deferred(*names: str) -> None:
    for dialect in {name.partition(".")[0] for name in names}:
        for module in _deferred.get(dialect, ()):
            import_module(module)  # this waits if another thread has begun it


def model(*names: str) -> Callable[[M], M]:
    """Register the decorated class for these ops. `dialect.*` covers a dialect's other ops. The latest wins."""
    if not names or not all(isinstance(name, str) and "." in name for name in names):
        raise ModelError('@model needs the full name of each op, as in @model("acme.blur")')

    def register(cls: M) -> M:
        if not (isinstance(cls, type) and issubclass(cls, BufferizableOp)):
            raise ModelError(f"the model of '{names[0]}' must be a subclass of BufferizableOp")
        missing = [m for m in ("describe", "rewrite") if getattr(cls, m) is getattr(BufferizableOp, m)]
        if missing:
            raise ModelError(f"{cls.__name__}, the model of '{names[0]}', lacks {' and '.join(missing)}")
        _load_deferred(*names)  # or ours would be the latest
        _models.update(dict.fromkeys(names, cls()))
        _forget_answers()
        return cls

    return register


def declare_motion(motion: Motion, *names: str) -> None:
    """Say how freely these ops move when they have no tensor or memref. Undeclared ops are barriers."""
    _load_deferred(*names)
    _motions.update(dict.fromkeys(names, motion))
    _forget_answers()


@cache
def lookup(name: str) -> tuple[BufferizableOp | None, Motion]:
    _load_deferred(name)
    family = name.partition(".")[0] + ".*"
    return _models.get(name) or _models.get(family), _motions.get(name, _motions.get(family, Motion.BARRIER))


@cache
def has_fixed_body(name: str) -> bool:
    found = lookup(name)[0]
    return found is not None and found.has_fixed_body(name)


@cache
def may_skip_body(name: str) -> bool:
    found = lookup(name)[0]
    return found is not None and found.may_skip_body(name)


@cache
def is_plain(name: str) -> bool:
    """Whether on numbers the op moves freely, and has no facts that matter outside its block."""
    found, motion = lookup(name)
    has_facts = found is not None and found.describes_scalars and not found.describes_only_numbers
    return motion is Motion.FREE and not (has_facts or isinstance(found, ExpandedOp))


def _forget_answers() -> None:
    for question in (lookup, has_fixed_body, may_skip_body, is_plain):
        question.cache_clear()
