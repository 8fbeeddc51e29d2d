"""Puts a copy's cause into a sentence, and finds the remedy that is sure to remove the copy, if there is one.

Each remedy has a test in `tests/report/test_remedies.py` that applies it.
"""

from ..conventions.base import ACCESS, WRITABLE, Conventions
from ..plan import Cause, Detail, Reason
from ..program.facts import Motion, Runs
from ..program.functions import Function
from ..program.graph import Op, Role, Value

NO_REMEDY = "no change is known that would remove it"
MAX_FOLLOWED = 64  # ops that are looked at to show that a read does not depend on a write

# What happened. `{op}` is the op that is in the way.
_REASONS = {
    Reason.CONFLICT: "{op} still needs its old contents after the write",
    Reason.SEARCH_LIMIT: "the search for later reads of it reached its limit, so one was assumed",
    Reason.READ_ONLY: "it is written, but it is {whose}",
    Reason.PARALLEL: "every instance of the parallel region would write the same buffer",
    Reason.LOOP_STATE: "the next trip needs a buffer that is the loop's own",
    Reason.REPEATS: "it is written through a stride that may be 0, so several of its elements would be one",
    Reason.LAYOUT: "the op needs other strides than its buffer has",
    Reason.MEMORY_SPACE: "it is needed in another memory space",
    Reason.RETURNED: "the caller must own each result, and this is {whose}",
    Reason.OUT_PARAMETER: "the function has several returns, so each copies to the out-parameter",
    Reason.ENDANGERED: "{writer} may change the memory under it while it is needed",
    Reason.INSERTED: "it is made apart from its destination",
    Reason.INSERTED_INPUT: "it is {whose}, and is needed as part of another tensor",
    Reason.STORED: "it is stored to a global, which is in use until then",
    Reason.TASK: "a task reads it, and it cannot be told where that task has ended",
    Reason.REQUESTED: "the options ask for a copy before every write",
}
_OWNERS = {
    Detail.ARGUMENT: "argument {argument}",
    Detail.PART_OF_ARGUMENT: "a part of argument {argument}",
    Detail.CONSTANT: "a constant or a global",
    Detail.PROGRAMS_MEMORY: "in a memref of the program's own",
    Detail.BORROWED_STATE: "loop state that the loop only borrows",
    Detail.MIXED: "one of several buffers, which are not all the function's own",
}
_DETAILS = {
    Detail.TWICE: "it is handed on twice, and each needs a buffer of its own",
    Detail.ARENA: "it may be any of several buffers, and those stay in the arena",
    Detail.SHOWN_AS_MEMREF: "the caller must own each result, and its buffer may also be returned as a memref",
    Detail.UNRANKED: "it has no rank, so its strides are not known",
    Detail.ON_SOME_PATHS: "the caller must own each result, so it is copied if it turns out not to be ours to give",
    Detail.OLDER_THAN_LOOP: "it is from before the loop, and the next trip may overwrite the state that it becomes",
    Detail.WORKSPACE: "the loop may not allocate, and no fixed set of buffers could take turns as its state",
    Detail.OVERLAPPING_PARTS: "the parts that the parallel instances insert cannot be shown to be disjoint",
    Detail.READS_OTHER_PARTS: "the parallel instances read parts of the shared tensor that others insert",
    Detail.SWITCHED_OFF: "computing a tensor in its destination is switched off",
    Detail.OTHER_SPACE: "its destination has another memory space",
    Detail.PLACED_BY_ITS_OP: "{op} decides which buffer it is in",
    Detail.PART: "it is a part of a larger tensor",
    Detail.OTHER_BLOCK: "it is computed outside the block that has its destination",
    Detail.OTHER_BLOCK_ONLY: "it is computed outside the block that has its destination",
    Detail.SAME_BUFFER: "it already lies in the destination's buffer, in another place",
    Detail.TIED: "{op} holds on to the buffer that it was computed in",
    Detail.CHANGED_LATER: "{op} later uses its buffer apart from the destination",
    Detail.NEEDED_LATER: "{op} needs it later, while its destination may be written",
    Detail.STRIDES: "it was computed in a shape that the strides of its destination do not allow",
    Detail.LATE_OFFSETS: "{op} works out where it goes only after it is computed",
    Detail.ASSERTION: "{op} may stop the program after it is computed, and may be what keeps the destination in bounds",
    Detail.DESTINATION_IN_USE: "{op} uses its destination while it is computed",
    Detail.LATE_DESTINATION: "{op} makes its destination only after it is computed",
    Detail.PEAK: "computing it in its destination would keep that alive for longer, and raise the peak",
    Detail.OTHER_ARM: "it is older than the branch, whose other arms compute in the destination",
    Detail.NOT_EXCLUSIVE: "it is stored to a memref that other code may be using",
    Detail.NOT_EXCLUSIVE_ONLY: "it is stored to a memref that other code may be using",
}
_REMEDIES: dict[Reason | Detail | None, str] = {
    Reason.TASK: "await the task while the tensor is in scope, in the task's block or in one round it",
    Reason.REQUESTED: "drop the option that asks for it",
    Detail.SWITCHED_OFF: "drop `forward` from --disable",
    Detail.OTHER_BLOCK_ONLY: "compute it just before this op",
    Detail.NOT_EXCLUSIVE_ONLY: "mark the store `restrict`, if no other name for that memory is used meanwhile",
}


def sentence(op: Op, cause: Cause) -> str:
    """`op` is the one that the copy is made for."""
    template = _DETAILS.get(cause.detail) if cause.detail else None
    if cause.reason is Reason.CONFLICT:
        template = _conflict(op, cause)
    elif cause.detail in _OWNERS and cause.reason in (Reason.OUT_PARAMETER, Reason.STORED):
        template = "it is {whose}, and is needed in other memory"
    whose = _OWNERS.get(cause.detail or Detail.MIXED, "").format(argument=cause.argument)
    if cause.detail is Detail.ARGUMENT and cause.reason in (Reason.READ_ONLY, Reason.RETURNED):
        whose += ", which is read-only"
    names = {"op": _quoted(cause.reader), "writer": _quoted(cause.writer), "whose": whose}
    text = (template or _REASONS[cause.reason]).format(**names)
    return f"{text}, and {names['op']} needs its old contents too" if _is_also_needed(cause) else text


def _quoted(op: Op | None) -> str:
    return f"'{op.name}'" if op else "another op"


def _is_also_needed(cause: Cause) -> bool:
    return cause.reason is Reason.READ_ONLY and cause.reader is not None and cause.detail is not Detail.CONSTANT


def _conflict(op: Op, cause: Cause) -> str | None:
    writer, reader = cause.writer or op, cause.reader
    if cause.value is None:
        return "{op} holds on to its buffer, which may not change meanwhile"
    if reader is writer:
        return "the op would overwrite elements before it has read them, on this trip or the next"
    return "{op} needs its old contents on the loop's next trip" if reader and reader.start < writer.start else None


def remedy(op: Op, value: Value, cause: Cause, function: Function, conventions: Conventions) -> str:
    found = _REMEDIES.get(cause.detail or cause.reason) or _special_remedy(op, value, cause)
    if cause.reason in (Reason.READ_ONLY, Reason.RETURNED) and not _is_also_needed(cause):
        found = found or _make_writable(value, cause, function, conventions)
    return found or NO_REMEDY


def _special_remedy(op: Op, value: Value, cause: Cause) -> str | None:
    """The remedies that only work for some programs."""
    if cause.reason is Reason.CONFLICT and cause.reader and _can_go_first(cause, cause.writer or op):
        return f"move '{cause.reader.name}' ahead of the write"
    if cause.reason is Reason.RETURNED and cause.detail is Detail.TWICE:
        return "return it only once"
    if cause.detail is Detail.ARENA and value.op and value.op.runs is Runs.REPEATEDLY:
        return "use --memory=heap"  # after a select, the heap would still have a copy that waits on a flag
    if cause.reason is Reason.REPEATS and _has_open_stride(value):
        return "if the stride is positive, take the arith.maxsi of it and 1"
    return None


def _can_go_first(cause: Cause, writer: Op) -> bool:
    """Whether the one op that needs the old contents could stand before the write."""
    reader, use = cause.reader, cause.use
    if not (reader and use and use.role is Role.READ and reader.block is writer.block and reader.start > writer.start):
        return False
    if any(other.op.start > writer.start and other.op is not reader for other in use.value.uses[-MAX_FOLLOWED:]):
        return False
    return _is_independent(reader, writer)


def _is_independent(reader: Op, writer: Op) -> bool:
    ahead = [reader]
    for op in ahead:
        if op is writer or op.motion is not Motion.FREE or len(ahead) > MAX_FOLLOWED:
            return False
        ahead += [v.op for v in (*op.operands, *op.captures) if v.op and v.op.start >= writer.start]
    return True


def _has_open_stride(value: Value) -> bool:
    """Whether it is a slice whose strides are not constants, and not 0 for certain."""
    strides = [s for use in (value.op.uses if value.op else ()) for s in getattr(use.part, "strides", ())]
    return 0 not in strides and not all(isinstance(stride, int) for stride in strides)


def _make_writable(value: Value, cause: Cause, function: Function, conventions: Conventions) -> str | None:
    if cause.detail is Detail.PROGRAMS_MEMORY and cause.reason is Reason.READ_ONLY:
        is_direct = value.op is not None and not value.op.uses and len(value.uses) == 1 and not value.block.loops
        return "mark its to_tensor `restrict writable`, if that memory may be overwritten" if is_direct else None
    if cause.detail is not Detail.ARGUMENT or cause.argument is None or not function.public or function.address_taken:
        return None
    marks = function.input_marks[cause.argument]
    if conventions.is_writable(function, cause.argument) or ACCESS in marks:
        return None  # it is donated already, and writing it would lead to more copies
    if WRITABLE in marks:
        return f"mark argument {cause.argument} `{WRITABLE} = true`, if the caller can spare it"
    return f"pass --donate-args {cause.argument}, if the caller can spare that argument"
