"""Holds a function to the convention that its callers are checked against."""

from ..program.graph import Op, Value
from ..witness import Rewritten
from .effects import Effects
from .places import Place, Trait
from .rejection import RejectedError


def check_arguments(rewritten: Rewritten, effects: Effects) -> None:
    function = rewritten.source
    if not function.has_boundary:
        return
    convention = rewritten.convention
    if effects.read_arguments & ~convention.reads & ~rewritten.declared:
        raise RejectedError(function.op, "reads an argument that its callers need not provide")
    callers = Trait.OUTSIDE | Trait.GLOBAL
    clobbers = any(write.place is None or write.place.all_traits & callers for write in effects.memory_writes)
    if (clobbers and not convention.clobbers) or (effects.touches_memory and not convention.has_effects):
        raise RejectedError(function.op, "touches memory that its callers take it to leave alone")


def check_results(
    rewritten: Rewritten, op: Op, places: dict[int, Place], homes: dict[Value, Place], effects: Effects, position: int
) -> None:
    """`needs` has one need for each result, and no other."""
    function = rewritten.source
    numbers: dict[tuple[Value, object], list[int]] = {}
    tensors = {number: place for number, place in places.items() if op.operands[number].type.is_tensor}
    for number, place in tensors.items():
        numbers.setdefault((op.operands[number], place.key), []).append(number)
    for number, place in places.items():
        if op.operands[number] in effects.meaning.exposed and _may_change(place) and function.callers:
            raise RejectedError(op, f"returns a tensor's buffer that may change as result {number}")
    for number, place in tensors.items():
        _check_promised_buffer(rewritten, op, number, place, homes)
        outcome = rewritten.convention.results[number]
        if rewritten.gives_results or outcome.provided:
            continue  # a result that is not the function's to give is copied, which the ownership shows
        _check_outcome(rewritten, op, number, place)
        for need in effects.needs.overlapping(place, position) if function.callers else ():
            _check_siblings(op, number, outcome.siblings, numbers.get((need.tensor, need.home.key), []))


def _may_change(place: Place) -> bool:
    return place.all_traits & (Trait.PROGRAM | Trait.EXCLUSIVE | Trait.FOLLOWED) == Trait.PROGRAM


def _check_promised_buffer(rewritten: Rewritten, op: Op, number: int, place: Place, homes: dict[Value, Place]) -> None:
    outcome, entry = rewritten.convention.results[number], rewritten.source.blocks[0]
    if outcome.exactly is not None and not place.is_same(homes[entry.arguments[outcome.exactly]]):
        raise RejectedError(op, f"does not return argument {outcome.exactly}, as its callers take it to")
    if outcome.provided and (place.root.born > entry.start or len(place.enclosing) > 1):
        raise RejectedError(op, f"leaves result {number} outside the buffer that the caller provides")


def _check_siblings(op: Op, number: int, siblings: int, overlapping: list[int]) -> None:
    for other in overlapping:
        if other < number and not siblings >> other & 1:
            raise RejectedError(op, f"returns results {other} and {number} in one buffer")


def _check_outcome(rewritten: Rewritten, op: Op, number: int, place: Place) -> None:
    function, traits = rewritten.source, place.all_traits
    outcome = rewritten.convention.results[number]
    if place.root.arguments & ~outcome.parameters & ~rewritten.convention.exposes:
        raise RejectedError(op, f"returns an argument as result {number}, which its callers take to be new")
    if outcome.writable and traits & Trait.READ_ONLY and not place.root.arguments:
        raise RejectedError(op, f"returns a read-only buffer as result {number}, which its callers may write")
    if function.callers and _may_change(place):
        raise RejectedError(op, f"returns memory that may change as result {number}")
    if place.root.on_stack_since >= 0 and not traits & Trait.FOLLOWED:
        raise RejectedError(op, f"returns a buffer on its stack as result {number}")
