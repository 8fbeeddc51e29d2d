"""Models of a dialect that MLIR does not know, written as a user would write them. `rules/custom.py` has the truth."""

from bufferize import (
    Arguments,
    BufferizableOp,
    Create,
    DestinationStyleOp,
    Effects,
    Elementwise,
    Flow,
    Insert,
    Operands,
    Overwrite,
    Read,
    Results,
    RetypedOp,
    Runs,
    Slice,
    Undefined,
    View,
    Yields,
    model,
)


def _rows(first, sizes):
    """The slice of these sizes that starts at row `first`."""
    return Slice((first, *[0] * (len(sizes) - 1)), tuple(sizes), (1,) * len(sizes))


@model("custom.kernel")
class Kernel(DestinationStyleOp):
    """Into a destination if it has one, and else into a buffer of its own."""

    def describe(self, op):
        output = Overwrite(1, result=0) if len(op.operands) == 2 else Create(0, op.operands[0].sizes)
        return Effects(Elementwise([0], result=0), output)


@model("custom.rows")
class Rows(RetypedOp):
    def describe(self, op):
        return Effects(View(0, result=0, part=_rows(op.operands[1].index, op.results[0].sizes)))


@model("custom.repeat")
class Repeat(RetypedOp):
    def describe(self, op):
        return Effects(Runs.REPEATEDLY, Flow([Operands(first=1), Yields()], [Arguments(first=1), Results()]))


@model("custom.copy_and_scratch", "custom.scratch_and_copy")
class WithScratch(BufferizableOp):
    """One result is a copy of the operand, and the other holds nothing."""

    def describe(self, op):
        sizes = op.operands[0].sizes
        return Effects(Read(0), Create(0, sizes), Create(1, sizes), Undefined(self._scratch(op)))

    def rewrite(self, op, b):
        results = [b.result(op, 0), b.result(op, 1)]
        b.copy(b.operands(op)[0], results[1 - self._scratch(op)])
        return results

    def _scratch(self, op):
        return int(op.name.endswith("scratch"))


@model("custom.twice")
class Twice(BufferizableOp):
    """The operand's rows, and then the same again."""

    def describe(self, op):
        sizes = op.operands[0].sizes
        return Effects(Create(0), Insert(0, 0, _rows(0, sizes)), Insert(0, 0, _rows(sizes[0], sizes)))

    def rewrite(self, op, b):
        b.insert(op, b.result(op, 0))
        return [b.result(op, 0)]


@model("custom.wrap")
class Wrap(BufferizableOp):
    """A periodic border: the last row comes before the operand, and the first after it."""

    def describe(self, op):
        return Effects(Read(0), Create(0), Insert(0, 0, _rows(1, op.operands[0].sizes)))

    def rewrite(self, op, b):
        result, (count, *rest) = b.result(op, 0), op.operands[0].sizes
        b.insert(op, result)
        for source, target in ((count, 0), (1, count + 1)):
            b.copy(*(b.slice(result, _rows(row, (1, *rest))) for row in (source, target)))
        return [result]
