"""Refuses a buffer of ours that a task or a pointer may still use where it would have to be freed."""

from ..errors import UnsupportedError
from .buffers import Buffers
from .roots import with_sources

_ADVICE = "or free the buffer yourself"


def refuse_lost_buffers(buffers: Buffers) -> None:
    freed = set(with_sources(root for root in buffers.roots if root.by_hand))
    for used, op in buffers.unawaited:
        if any(root.allocated and not (root.unmanaged and root in freed) for root in with_sources([used])):
            if not (op in buffers.contracts and buffers.contracts[op].left_to_tasks):
                cause = f"this '{op.name}' uses, because nothing is sure to await it"
                advice = "await it while the buffer is in scope"
            else:
                callee = f"@{op.callee.name}" if op.callee else "the callee"
                cause = f"{callee} gives to a task, because nothing is sure to await it before the call returns"
                advice = "await it there, inline the call"
            raise UnsupportedError(f"cannot tell when to free a buffer that {cause}; {advice}, {_ADVICE}", op.location)
    for task, yielded in buffers.yielded.items():
        if any(root.allocated and root not in freed for root in yielded):
            cause = f"cannot tell when to free a buffer from outside that this '{task.name}' yields"
            raise UnsupportedError(f"{cause}; use the buffer itself after the await, {_ADVICE}", task.location)
    _refuse_dangling_pointers(buffers)


def _refuse_dangling_pointers(buffers: Buffers) -> None:
    for pointee, op in buffers.pointed_into:
        is_older = pointee.block.depth < op.block.depth  # and so it lasts for as long as the op's region
        if not is_older and any(root.allocated and not root.unmanaged for root in with_sources([pointee])):
            cause = f"cannot tell when to free a buffer whose pointer this '{op.name}' hands on"
            raise UnsupportedError(f"{cause}; hand on the memref instead, {_ADVICE}", op.location)


def arguments_left_to_tasks(buffers: Buffers) -> frozenset[int]:
    """Those that a task may still use when the function has returned."""
    used = set(with_sources(root for root, _ in buffers.unawaited))
    return frozenset(value.number for value in buffers.function.blocks[0].arguments if buffers.root(value) in used)
