"""Copies a loop's new state back into the buffers of the old, where a workspace leaves nothing else to do.

    scf.for ... iter_args(%a, %b) {             %new = (a temporary, like any other)
      %new = scf.if %c { ... } else { ... }     copy %a to %kept
      scf.yield %new, %a                        copy %new to %a, and %kept to %b
    }                                           scf.yield %a, %b

Each trip would otherwise allocate, since no fixed set of buffers can take turns as in `double_buffering.py`.
"""

from collections.abc import Set

from ..plan import Cause, Detail, Reason
from ..program.reach import spread
from ..sizes.layout import fits_identity
from .carried import Carried
from .double_buffering import OldStates, can_carry_spares, has_one_way_round
from .draft import Draft, Transfer
from .gate import Gate
from .ledger import group_of
from .places import Storage

_CAUSE = Cause(Reason.LOOP_STATE, detail=Detail.WORKSPACE)


def copy_back(rotating: list[Carried], open_states: Set[Storage], gate: Gate) -> None:
    """`open_states` are those of this loop and of the loops round it."""
    if not has_one_way_round(rotating[0]):
        return
    draft, old_states = gate.draft, OldStates(rotating, gate)
    if _has_room(rotating, old_states) and _would_allocate(rotating, open_states, old_states, gate):
        overwritten = {group_of(carried.storage) for carried in rotating}
        for carried in rotating:
            use, name = carried.returns[0], old_states.names[carried.storage]
            if group_of(draft.operand(use)[0].storage) in overwritten:
                gate.relocate(use, _CAUSE)
            gate.read(draft.operand(use)[0])
            if gate.liveness.needs(use) and draft.is_defined(use):
                source = None if use in draft.remade else draft.substitutes.get(use, use.value)
                draft.transfers[use] = Transfer(_CAUSE, name, source=source)
            draft.substitutes[use] = name
            gate.record_write(carried.storage.whole)


def _has_room(rotating: list[Carried], old_states: OldStates) -> bool:
    for carried in rotating:
        name = old_states.names.get(carried.storage)
        if name is None or old_states.draft.place(name) is not carried.storage.whole:
            return False
        if not old_states.have_one_shape(name, carried.returns[0].value):
            return False
    return True


def _would_allocate(rotating: list[Carried], open_states: Set[Storage], old_states: OldStates, gate: Gate) -> bool:
    draft = gate.draft
    made = _new_memory([draft.operand(carried.returns[0])[0].storage for carried in rotating], open_states)
    may_double = gate.policy.enables("loops") and can_carry_spares(rotating[0])
    if not made or not may_double or any(_has_strides(carried, draft) for carried in rotating):
        return bool(made)
    # A spare would go round the outer loop too, if that is where the state comes from.
    outer = {group_of(storage) for storage in open_states}
    if any(group_of(draft.operand(carried.entries[0])[0].storage) in outer for carried in rotating):
        return True
    return not made <= {new.storage for _, new, _, _ in old_states.matches(rotating)}


def _new_memory(returned: list[Storage], open_states: Set[Storage]) -> set[Storage]:
    def origins(storage: Storage) -> list[Storage]:
        places = () if storage in open_states else (*storage.sources, *storage.loop_sources)
        return [place.resolved().storage for place in places]

    return {storage for storage in spread(returned, origins) if storage.buffer or storage.has_spare}


def _has_strides(carried: Carried, draft: Draft) -> bool:
    uses = (*carried.entries, *carried.returns)
    return not all(fits_identity(draft.operand(use)[1], use.value.type.shape) for use in uses)
