"""Recognises work that outlives its op where no model says so: the op returns a token to await it by.

%done = gpu.memcpy async [%ready] %to, %from        Starts([%done]), Awaits(%ready)
"""

from ..program.facts import Awaits, Call, Effects, Starts
from ..program.functions import Function
from ..program.graph import Kind, Op, Program, Value
from .uses import Digest


def note_unmodelled_task(op: Op, function: Function, has_model: bool) -> None:
    if op.model is None and (op.opaque or not has_model):
        _note_task(op, function)


def note_external_tasks(program: Program) -> None:
    """A callee whose body we cannot see is as unknown as an op without a model."""
    for function in program.functions:
        for call in function.calls:
            if not (call.callee and call.callee.blocks) and not call.fact(Starts):
                _note_task(call, function)


def _note_task(op: Op, function: Function) -> None:
    if tokens := [value for value in op.results if _is_token(value)]:
        # A callee need not wait for the tokens that it is given.
        earlier = [Awaits(value) for value in op.operands if _is_token(value) and not op.fact(Call)]
        op.facts = Effects(*op.facts, Starts(tokens), *earlier)
        op.fact = Digest(op).first
        function.has_tasks = True


def _is_token(value: Value) -> bool:
    return value.type.kind == Kind.OTHER and value.type.text.partition("<")[0].endswith(("async.token", "async.value"))
