"""Names the one thing that is to blame for a copy, once the copy has been decided on. Nothing here decides anything."""

from ..plan import Cause, Detail, Reason
from ..program.summary import members
from .places import Place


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
