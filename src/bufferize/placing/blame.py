"""Names the one thing that is to blame for a copy, once the copy has been decided on. Nothing here decides anything."""

from ..plan import Cause, Detail, Reason
from ..program.graph import Op, Use
from ..program.positions import anchor
from ..program.summary import members
from .ledger import group_of
from .places import Place, Storage


def whose(reason: Reason, place: Place) -> Cause:
    """For a buffer that is not ours to write, or to give away."""
    storage = place.storage
    arguments = members(storage.parameters)
    if len(arguments) == 1 and not storage.is_foreign and not storage.is_choice:
        return Cause(
            reason, detail=Detail.ARGUMENT if place.is_whole else Detail.PART_OF_ARGUMENT, argument=arguments[0]
        )
    if storage.is_choice:
        is_state = storage.joins is not None and storage.joins.slot is not None and storage.joins.slot.carried
        return Cause(reason, detail=Detail.BORROWED_STATE if is_state else Detail.MIXED)
    return Cause(reason, detail=Detail.PROGRAMS_MEMORY if storage.is_programs else Detail.CONSTANT)


def why_it_stays(place: Place, host: Storage, use: Use, deadline: int) -> tuple[Detail, int | Op | None]:
    """For a storage that may not leave for `host`: why not, and the op that is in the way, or its position."""
    storage, group = place.storage, group_of(place.storage)
    if group is group_of(host):
        return Detail.SAME_BUFFER, None
    if not place.is_whole:
        return Detail.PART, None
    if storage.block is not anchor(use.op).block:
        return Detail.OTHER_BLOCK, None
    if storage.is_merged:
        return Detail.TIED, storage.heir.joins.op if storage.heir and storage.heir.joins else None
    if storage.live_until > deadline:
        return Detail.NEEDED_LATER, storage.live_until
    if storage.shaped_until > use.op.start:
        return Detail.CHANGED_LATER, storage.shaped_until
    return Detail.TIED, next((lock.op for lock in group.locks if lock.until >= anchor(use.op).start), None)
