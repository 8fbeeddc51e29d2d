"""Places the tensors of ops that stay on tensors. Such an op may read, write and alias all of its operands.

%r = "acme.blur"(%t)        %in = bufferization.to_tensor %buffer
                            %r = "acme.blur"(%in)
                            %out = bufferization.to_buffer %r
"""

from ..plan import Cause
from ..program.graph import Op, Role, Use, Value
from ..program.positions import FOREVER
from .gate import Gate
from .places import Place, Rigidity, rely_on


class UnknownOps:
    def __init__(self, gate: Gate) -> None:
        self.gate, self.draft, self.conventions = gate, gate.draft, gate.conventions
        self.adopted: set[Value] = set()
        self.unresolved: dict[Use, Cause] = {}
        self._given: dict[Op, list[Place]] = {}

    def enter(self, op: Op) -> None:
        is_terminator = op is op.block.ops[-1]
        places = self._given[op] = [self._give(use, is_terminator) for use in op.uses if use.role is Role.FENCE]
        for place in places:
            self.gate.read(place)
            rely_on(place, Rigidity.FIXED)
            if is_terminator or op.regions:
                self.gate.lock(place, FOREVER if is_terminator else op.end, op)

    def _give(self, use: Use, is_terminator: bool) -> Place:
        obstacle = None if is_terminator else self.gate.obstacle_to_unknown(use)
        if obstacle and self.conventions.protects_unknown_ops and not use.op.model:
            return self.gate.relocate(use, obstacle)
        if obstacle:
            self.unresolved[use] = obstacle  # it keeps value semantics, so the copy is left to its own pass
        return self.draft.place(use.value)

    def adopt(self, value: Value, stays_tensor: bool = True) -> None:
        """Place a tensor that comes from such an op, or from nowhere."""
        sources = self._given.get(value.op, ()) if value.op else ()
        storage = self.gate.merge(value, sources, self.conventions.space(value.type))
        storage.is_foreign, storage.writable, storage.born = True, False, 0
        self.gate.settle(value, storage.whole, self.conventions.unknown_layout(value.type))
        if stays_tensor:
            self.adopted.add(value)
