"""The ops that only give memory a name. They touch no element, so a computation on tensors can wait for them.

%w = memref.subview %out[4] [4]
%t = bufferization.to_tensor %w restrict writable
"""

from . import facts as f
from .functions import Function, Step
from .graph import Op, Value


def naming_ops(function: Function) -> set[Op]:
    found: set[Op] = set()
    origins: dict[Value, Value] = {}
    lent: set[Value] = set()
    for op in (op for step, op in function.steps if step is Step.OP and op.motion is f.Motion.GUARD):
        borrow = op.fact(f.Borrow)
        if borrow and isinstance(borrow.memory, Value) and borrow.writable and borrow.exclusive:
            origin = origins.get(borrow.memory, borrow.memory)
            if origin not in lent:  # or an earlier tensor may still be updated in the same memory
                found.add(op)
            lent.add(origin)
        elif _only_looks(op):
            found.add(op)
            for view in (fact for fact in op.facts if isinstance(fact, f.View)):
                source = op.operands[view.operand]
                origins[op.results[view.result]] = origins.get(source, source)
    return found


def _only_looks(op: Op) -> bool:
    has_facts = bool(op.fact(f.View) or op.fact(f.Inspect))
    touches = op.clobbers or op.has_tensors or op.regions or op.fact(f.Read) or op.fact(f.Motion)
    return has_facts and not touches
