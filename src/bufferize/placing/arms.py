"""Finds the buffers that the arms of a branch yield, so that each arm can compute into the result's destination.

    %t = scf.if %c {                                    scf.if %c {
      %a = linalg.fill outs(%empty)                       linalg.fill outs(<the slice of %o>)
      scf.yield %a                                      } else {
    } else { scf.yield %x }                               memref.copy %x, <the slice of %o>
    %r = tensor.insert_slice %t into %o[%i] [4]         }

An arm that yields an older tensor copies it, which the insert would have done anyway.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..plan import Reason
from ..program.facts import Runs
from ..program.graph import Op, Type, Use
from .draft import Draft
from .places import Storage

MAX_NESTING = 8  # branches within branches; a deeper one is copied as a whole

# Whether a storage of this type may be moved, given whether it is reshaped on its way.
Test = Callable[[Storage, Type, bool], bool]


class Arms(NamedTuple):
    """Each entry comes with whether it is reshaped on its way to the destination."""

    branch: Op
    choices: list[tuple[Storage, bool]]  # the results of the branch and of those within it
    made: list[tuple[Storage, bool]]  # the arms' own buffers
    copied: list[tuple[Use, bool, Reason]]  # the yields of anything else


def find_arms(draft: Draft, choice: Storage, is_reshaped: bool, may_move: Test) -> Arms | None:
    """None unless the storage is the result of a branch, of which some arm need not copy."""
    branch = _branch_of(choice)
    if not (branch and choice.joins and may_move(choice, choice.joins.type, is_reshaped)):
        return None
    arms = Arms(branch, [], [], [])
    _collect(draft, arms, choice, is_reshaped, may_move, MAX_NESTING)
    return arms if arms.made else None


def _branch_of(choice: Storage) -> Op | None:
    value = choice.joins
    op = value.op if value and value.slot else None
    if not (op and value and value.slot and op.runs is Runs.ONCE) or op.opaque:
        return None
    is_plain = all(use.op.block.op is op and len(use.op.block.region) == 1 for use in value.slot.sources)
    return op if is_plain else None


def _collect(draft: Draft, arms: Arms, choice: Storage, is_reshaped: bool, may_move: Test, depth: int) -> None:
    assert choice.joins is not None and choice.joins.slot is not None
    arms.choices.append((choice, is_reshaped))
    for use in choice.joins.slot.sources:
        place = draft.operand(use)[0]
        storage, reshaped = place.storage, is_reshaped or place is not place.storage.whole
        is_own = place.is_whole and storage.block is use.op.block and storage.heir is choice
        if is_own and storage.buffer and may_move(storage, storage.buffer.like.type, reshaped):
            arms.made.append((storage, reshaped))
        elif not (is_own and _is_movable_choice(storage, reshaped, may_move)):
            arms.copied.append((use, is_reshaped, Reason.INSERTED))
        elif depth:
            _collect(draft, arms, storage, reshaped, may_move, depth - 1)
        else:
            arms.copied.append((use, is_reshaped, Reason.SEARCH_LIMIT))


def _is_movable_choice(storage: Storage, is_reshaped: bool, may_move: Test) -> bool:
    return bool(storage.joins and _branch_of(storage) and may_move(storage, storage.joins.type, is_reshaped))
