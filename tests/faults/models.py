"""Models for these tests. The commands load this file as a plug-in."""

from bufferize import (
    Awaits,
    BufferizableOp,
    Create,
    Effects,
    Insert,
    Motion,
    Read,
    RetypedOp,
    Slice,
    Starts,
    Update,
    model,
)


@model("queue.submit")
class Submit(RetypedOp):
    """Runs its region at some time before the next `queue.drain`."""

    takes_tensors = False

    def describe(self, op):
        return Effects(Starts(["queue"]), Motion.BARRIER)


@model("queue.drain")
class Drain(RetypedOp):
    describes_scalars = True

    def describe(self, op):
        return Effects(Awaits("queue"), Motion.BARRIER)


@model("faults.square")
class Square(BufferizableOp):
    """The operand, as many times as it has elements. Its size is a product."""

    def describe(self, op):
        (size,) = op.operands[0].sizes
        return Effects(Read(0), Create(0, (size * size,)))

    def rewrite(self, op, b):
        source, result = b.operands(op)[0], b.result(op, 0)
        size = b.size(source, 0)
        b.generate(result, lambda at, _: b.load(source, [b.arith("remui", at[0], size)]))
        return [result]


@model("faults.interleave")
class Interleave(BufferizableOp):
    """Each of four elements twice."""

    def describe(self, op):
        return Effects(Create(0), *(Insert(0, 0, Slice((first,), (4,), (2,))) for first in (0, 1)))

    def rewrite(self, op, b):
        b.insert(op, b.result(op, 0))
        return [b.result(op, 0)]


@model("faults.lies_in_place", "faults.lies_always")
class Liar(BufferizableOp):
    """Sets element 0 to its second operand. When it lies, it gives a buffer full of that value instead."""

    def describe(self, op):
        return Effects(Update(0, 0))

    def rewrite(self, op, b):
        buffer, value = b.operands(op)
        if op.name.endswith("always") or isinstance(buffer.owner, b.ir.Block):
            buffer = b.allocate_like(buffer, None)
            b.fill(value, buffer)
        b.store(value, buffer, [0])
        return [buffer]


@model("queue.send")
class Send(RetypedOp):
    """Reads its operand at some time before the next `queue.drain`."""

    def describe(self, op):
        return Effects(Read(0), Starts(["queue"]))
