"""Holds both sides of a call to the callee's contract.

    func.func private @new() -> memref {        the contract says that the result is owned
      %a = memref.alloc
      return %a                                 so a must hold a token, and gives it up
    }
    %r = call @new()                            and r gets one

Its callers count on a function's contract, so each of its returns is checked against it.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..program.facts import Call
from ..program.functions import Function
from ..program.graph import Op, Value
from ..program.summary import Contract, Ownership, Returned
from ..program.tasks import may_hide_buffer
from .custody import Custody
from .formulas import FALSE, TRUE, Formula
from .rejection import RejectedError
from .tokens import Name, Names, with_sources


def receive_results(call: Op, contract: Contract, names: Names, custody: Custody) -> None:
    arguments = call.operands[call.fact(Call).first : len(call.operands) - contract.workspaces]
    lenders = names.among(arguments)  # what the next result may point into
    for result, promise in zip(call.results, contract.results, strict=False):
        if promise.argument is not None:
            names.of[result] = names.of[arguments[promise.argument]]
        elif promise.ownership is Ownership.OWNED:
            custody.mint(result, names.new(result), TRUE)
        elif not result.type.is_number:
            name = names.new(result, lenders if may_hide_buffer(result) else [])
            name.may_be_static = not promise.is_new_or_given
            custody.mint(result, name, _owned_where(call, result, promise, arguments, names, custody))
            if len(lenders) > 1:  # one name stands for them all, or n results would have n * n sources
                lenders = [names.any_of(lenders, result)]
        lenders += names.among([result])


def may_lie_in_workspace(buffers: Sequence[Name], function: Function, contract: Contract, names: Names) -> bool:
    arguments = function.blocks[0].arguments
    workspaces = set(names.among(arguments[len(arguments) - contract.workspaces :]))
    return bool(workspaces) and not workspaces.isdisjoint(with_sources(buffers))


def check_return(op: Op, function: Function, contract: Contract, names: Names, custody: Custody) -> None:
    arguments = function.blocks[0].arguments
    if may_lie_in_workspace(names.among(op.operands), function, contract, names):
        raise RejectedError(op, "returns a buffer that lies in the workspace")
    for value, promise in zip(op.operands, contract.results, strict=False):
        if (name := names.of.get(value)) is None:
            continue
        _check_no_global(op, name, promise)
        if promise.argument is not None:
            if not _is_always(name, names.of[arguments[promise.argument]]):
                raise RejectedError(op, f"does not return argument {promise.argument}, as its callers take it to")
        elif promise.ownership is Ownership.OWNED:
            custody.take(name, TRUE, op, "gives its caller")
        elif promise.flag is not None:
            custody.take(name, custody.formulas.of(op.operands[promise.flag]), op, "gives its caller")
        elif promise.ownership is not Ownership.BORROWED:
            custody.set(name, None)


def _check_no_global(op: Op, name: Name, promise: Returned) -> None:
    is_promised = promise.never_global or promise.ownership is Ownership.COMPARED
    if is_promised and any(each.may_be_static for each in with_sources([name])):
        raise RejectedError(op, "may return a global, which its callers would take for new memory")


def _owned_where(
    call: Op, result: Value, promise: Returned, arguments: Sequence[Value], names: Names, custody: Custody
) -> Formula:
    formulas = custody.formulas
    if promise.flag is not None:
        return formulas.of(call.results[promise.flag])
    if promise.ownership is Ownership.FLAGGED:
        return formulas.unknown(result)  # no caller asked for the flag, so none may free the buffer
    if promise.ownership is not Ownership.COMPARED:
        return FALSE
    flag = TRUE
    for other in [*arguments, *call.results[: result.number]]:
        if other.type.is_memref:
            flag = formulas.both(flag, formulas.negated(formulas.same(names.of[result], names.of[other])))
    return flag


def _is_always(name: Name, argument: Name) -> bool:
    return all(source is argument or source.sources for source in with_sources([name]))
