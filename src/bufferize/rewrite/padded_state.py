"""Makes a loop carry the padded form of its state. This works on tensors, before the plan is made."""

from typing import Any

from ..ir.builder import Builder
from ..transforms.padded_state import PaddedState


def carry_padded(states: list[PaddedState], b: Builder) -> None:
    for state in states:
        _carry(state, b)
    for state in states:
        state.pad.mlir.erase()


def _carry(state: PaddedState, b: Builder) -> None:
    pad, wide = state.pad, state.pad.results[0].type.mlir
    narrow = pad.operands[0].type.mlir

    def padded(value: Any) -> Any:
        copy = b.clone(pad.mlir)
        copy.operands[0] = value
        return copy.result

    for slot in state.slots:
        for target in slot.targets:
            if target.op:
                b.after(target.op.mlir)
            else:
                b.at_start(target.block.mlir)
            b.location = pad.mlir.location
            target.mlir.set_type(wide)
            interior = b.windowed("tensor.extract_slice", [target.mlir], state.interior, narrow)
            target.mlir.replace_all_uses_except(interior, interior.owner.operation)
    for slot in state.slots[1:]:
        source = slot.sources[0]
        source.op.mlir.operands[source.number] = source.value.mlir
    carried = pad.operands[0].mlir
    pad.results[0].mlir.replace_all_uses_with(carried)

    for use in (state.entry, state.back):
        b.before(use.op.mlir)
        b.location = pad.mlir.location
        value = use.op.mlir.operands[use.number]
        if use is state.back and state.in_place:
            new = b.windowed("tensor.insert_slice", [value, carried], state.interior, wide)
        else:
            new = padded(value)
        use.op.mlir.operands[use.number] = new
