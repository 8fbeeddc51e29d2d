"""An op that copies its uses from an earlier one gets what its facts would have given it."""

import pytest

from bufferize import Effects, ModelError, Read, RetypedOp, model
from bufferize.program.graph import Use, Value
from tests.models.describing import described, named

OPS = [
    "linalg.add ins(%a, %b : !t, !t) outs(%b : !t) -> !t",
    "linalg.matmul ins(%a, %a : !t, !t) outs(%b : !t) -> !t",
    "linalg.copy ins(%a : !t) outs(%b : !t) -> !t",
    "arith.addf %a, %b : !t",
    "tensor.extract_slice %a[1, 0] [2, 4] [1, 1] : !t to tensor<2x4xf32>",
    "tensor.insert %x into %a[%i, %i] : !t",
]


def repeated(op, times=4):
    lines = "\n".join(f"%r{n} = {op}" for n in range(times))
    return f"!t = tensor<4x4xf32>\nfunc.func @f(%a: !t, %b: !t, %x: f32, %i: index) {{ {lines}\nreturn }}"


def fields(use):
    """With the op's own results by their numbers."""

    def neutral(thing):
        if isinstance(thing, list):
            return [neutral(each) for each in thing]
        return ("result", thing.number) if isinstance(thing, Value) and thing.op is use.op else thing

    return {name: neutral(getattr(use, name)) for name in Use.__slots__ if name != "op"}


@pytest.mark.parametrize("op", OPS)
def test_the_last_of_equal_ops_has_the_uses_of_the_first(op):
    with described(repeated(op)) as program:
        first, *_, last = named(program, op.split()[0])
        assert last.facts is first.facts
        assert first.uses
        assert list(map(fields, last.uses)) == list(map(fields, first.uses))
        assert last.motion is first.motion


READS_FIRST = Effects(Read(0))


@model("precedents_test.reads_first")
class ReadsFirst(RetypedOp):
    def describe(self, op):
        return READS_FIRST


def test_equal_facts_do_not_excuse_silence_about_another_tensor():
    complete = '"precedents_test.reads_first"(%t, %x) : (!t, f32) -> ()\n'
    silent = '"precedents_test.reads_first"(%t, %t) : (!t, !t) -> ()\n'
    source = f"!t = tensor<4xf32>\nfunc.func @f(%t: !t, %x: f32) {{ {complete * 3}{silent}return }}"
    with pytest.raises(ModelError, match="says nothing about tensor operand 1"), described(source):
        pass
