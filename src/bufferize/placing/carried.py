"""One tensor that a loop carries."""

from typing import NamedTuple

from ..program.graph import Slot, Use, Value, passed_through
from ..sizes.layout import Layout
from .places import Storage


class Carried(NamedTuple):
    slot: Slot
    storage: Storage
    layout: Layout
    entries: list[Use]
    returns: list[Use]  # along back edges

    def name_at(self, use: Use) -> Value | None:
        """The name that the old state has where `use` hands back the new."""
        argument, block = self.slot.targets[0], use.op.block
        if argument.block.region is not block.region:
            return next((value for value in block.region[0].arguments if passed_through(value) is argument), None)
        # A header dominates its latch unless the loop has a second way in. A use of the argument there proves it.
        is_visible = use.successor is None or argument.block is block
        return argument if is_visible or any(other.op.block is block for other in argument.uses) else None


def edges_of(slot: Slot) -> tuple[list[Use], list[Use]]:
    """What enters a loop, and what comes back round it."""
    start = slot.targets[0].block.start
    return [use for use in slot.sources if use.op.start < start], [use for use in slot.sources if use.op.start > start]
