"""torch-mlir's ops for scans, scatters, sorts and attention. Each is the same op on buffers.

The facts follow the loops that `--tm-tensor-to-loops` makes of them.
"""

from ..modelling import DestinationStyleOp, Effects, Fact, Motion, Op, Overwrite, Read, Update, declare_motion, model

declare_motion(Motion.FREE, "tm_tensor.yield")


class TorchOp(DestinationStyleOp):
    """Its inputs are only read. What becomes of each output is for `writes` to say."""

    def left_by_mlir(self, op: Op) -> bool:
        return True

    def describe(self, op: Op) -> Effects:
        inputs = op.integers("operandSegmentSizes")[0]
        reads = [Read(number) for number in range(inputs) if not op.operands[number].type.is_number]
        return Effects(*reads, *(self.writes(op, inputs + result, result) for result in range(len(op.results))))

    def writes(self, op: Op, operand: int, result: int) -> Fact:
        raise NotImplementedError


@model("tm_tensor.scatter", "tm_tensor.sort", "tm_tensor.topk")
class Rearranges(TorchOp):
    """Each works on what its outputs already hold: `topk` compares the input with their first values."""

    def writes(self, op: Op, operand: int, result: int) -> Fact:
        return Update(operand, result)


@model("tm_tensor.scan")
class Scan(TorchOp):
    """The second output starts an exclusive scan, and keeps its value where the axis has only one element."""

    def writes(self, op: Op, operand: int, result: int) -> Fact:
        if result == 0:
            return Overwrite(operand, result)
        return Update(operand, result, reads=not op.attributes["inclusive"].value)


@model("tm_tensor.attention")
class Attention(TorchOp):
    def writes(self, op: Op, operand: int, result: int) -> Fact:
        return Overwrite(operand, result)
