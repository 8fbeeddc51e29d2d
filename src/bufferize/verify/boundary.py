"""Holds a function to the convention that its callers are checked against."""

from ..ir.signatures import ARGUMENT
from ..program.functions import Function
from ..program.graph import Op, Value
from ..program.summary import Summary
from ..witness import Rewritten
from .effects import Effects
from .places import Place, Trait
from .rejection import RejectedError
from .trace import Trace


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


def check_donations(rewritten: Rewritten, output: Function) -> None:
    """A result may be marked as an argument only if the caller gave that up, and no other result is."""
    left, tensors = rewritten.writable, {n for n, type in enumerate(rewritten.source.inputs) if type.is_tensor}
    for number in (marks[ARGUMENT].value for marks in output.output_marks if ARGUMENT in marks):
        if number in tensors and not left >> number & 1:
            raise RejectedError(rewritten.source.op, f"returns argument {number}, which is not its to give")
        left &= ~(1 << number)


def check_results(
    rewritten: Rewritten, op: Op, places: dict[int, Place], trace: Trace, effects: Effects, position: int
) -> None:
    """Called at a return, when the only needs are one for each result."""
    function, needs = rewritten.source, effects.needs
    if function.callers:
        _check_exposed_buffers(op, places, trace, effects)
        _check_exposed_arguments(op, places, effects, rewritten.convention.exposes)
    numbers: dict[tuple[Value, object], list[int]] = {}
    tensors = {number: place for number, place in places.items() if op.operands[number].type.is_tensor}
    for number, place in tensors.items():
        numbers.setdefault((op.operands[number], place.key), []).append(number)
    if rewritten.gives_results:
        _check_given_once(op, tensors, places, effects)
    for number, place in tensors.items():
        outcome = rewritten.convention.results[number]
        _check_promised_buffer(rewritten, op, number, place, trace.homes)
        if rewritten.gives_results or outcome.provided:
            continue  # a result that is not the function's to give is copied, which the ownership shows
        _check_outcome(rewritten, op, number, place)
        for need in needs.overlapping(place, position) if function.callers else ():
            for other in numbers.get((need.tensor, need.home.key), ()):
                if other < number and not _may_overlap(rewritten.convention, other, number):
                    raise RejectedError(op, f"returns results {other} and {number} in one buffer")


def _may_overlap(convention: Summary, earlier: int, later: int) -> bool:
    """Whether callers expect two results to share elements, or may write neither, as with two equal constants."""
    first, second = convention.results[earlier], convention.results[later]
    return bool(second.siblings >> earlier & 1) or not (first.writable or second.writable)


def _is_changeable(place: Place) -> bool:
    """Whether it is the program's own memory, which a later store could change under a tensor that must not change."""
    return place.all_traits & (Trait.PROGRAM | Trait.EXCLUSIVE | Trait.FOLLOWED) == Trait.PROGRAM


def _check_given_once(op: Op, tensors: dict[int, Place], places: dict[int, Place], effects: Effects) -> None:
    as_memrefs = [place for number, place in places.items() if op.operands[number] in effects.meaning.exposed]
    for number, place in tensors.items():
        if any(effects.needs.aliases.overlap(place, other) for other in as_memrefs):
            raise RejectedError(op, f"gives its caller result {number}, whose buffer it also returns as a memref")


def _check_exposed_arguments(op: Op, places: dict[int, Place], effects: Effects, stated: int) -> None:
    for number, place in places.items():
        if op.operands[number] in effects.meaning.exposed and place.root.arguments & ~stated:
            raise RejectedError(op, f"returns an argument's buffer as result {number}, which its callers do not expect")


def _check_exposed_buffers(op: Op, places: dict[int, Place], trace: Trace, effects: Effects) -> None:
    """A memref that is only one of several may be the program's own in the others."""

    def shows_changeable(memref: Value) -> bool:
        return memref not in trace.homes or any(map(_is_changeable, trace.shown_by.get(memref, [trace.homes[memref]])))

    exposed = effects.meaning.exposed
    suspects = [number for number, place in places.items() if op.operands[number] in exposed and _is_changeable(place)]
    harmless = effects.meaning.exposed_apart_from(shows_changeable) if suspects else exposed
    for number in suspects:
        if op.operands[number] not in harmless:
            raise RejectedError(op, f"returns a tensor's buffer that may change as result {number}")


def _check_promised_buffer(rewritten: Rewritten, op: Op, number: int, place: Place, homes: dict[Value, Place]) -> None:
    """A result that callers expect in an argument, or in a buffer that they provide, must lie there."""
    entry, outcome = rewritten.source.blocks[0], rewritten.convention.results[number]
    if outcome.exactly is not None and not place.is_same(homes[entry.arguments[outcome.exactly]]):
        raise RejectedError(op, f"does not return argument {outcome.exactly}, as its callers take it to")
    if outcome.provided and (place.root.born > entry.start or len(place.enclosing) > 1):
        raise RejectedError(op, f"leaves result {number} outside the buffer that the caller provides")


def _check_outcome(rewritten: Rewritten, op: Op, number: int, place: Place) -> None:
    function, traits = rewritten.source, place.all_traits
    outcome = rewritten.convention.results[number]
    if place.root.arguments & ~outcome.parameters & ~rewritten.convention.exposes:
        raise RejectedError(op, f"returns an argument as result {number}, which its callers take to be new")
    if outcome.writable and traits & Trait.READ_ONLY and (traits & Trait.REPEATS or not place.root.arguments):
        raise RejectedError(op, f"returns a read-only buffer as result {number}, which its callers may write")
    # `restrict` promises nothing about what a caller does with the memory after the return.
    if function.callers and traits & (Trait.PROGRAM | Trait.FOLLOWED) == Trait.PROGRAM:
        raise RejectedError(op, f"returns memory that may change as result {number}")
    if place.root.on_stack_since >= 0 and not traits & Trait.FOLLOWED:
        raise RejectedError(op, f"returns a buffer on its stack as result {number}")
