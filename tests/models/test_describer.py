"""What the describer makes of facts: uses, slots, motion and the call graph."""

import pytest

import bufferize
from bufferize import Effects, Indexes, ModelError, Motion, Read, RetypedOp, model, modelling
from bufferize.program.graph import Role
from tests.models.describing import described, named

SOURCE = """
func.func @f(%t: tensor<8xi32>, %piece: tensor<4xi32>, %c: i1, %m: memref<i32>) -> tensor<8xi32> {
  %u = tensor.insert_slice %piece into %t[0] [4] [1] : tensor<4xi32> into tensor<8xi32>
  %r = scf.if %c -> tensor<8xi32> {
    %x = memref.load %m[] : memref<i32>
    memref.store %x, %m[] : memref<i32>
    scf.yield %u : tensor<8xi32>
  } else {
    scf.yield %t : tensor<8xi32>
  }
  call @called() : () -> ()
  %address = func.constant @taken : () -> ()
  return %r : tensor<8xi32>
}
func.func private @called() { return }
func.func private @taken() { return }
"""


def test_facts_become_uses_and_slots():
    with described(SOURCE) as program:
        (insert,), (branch,) = named(program, "tensor.insert_slice"), named(program, "scf.if")
        assert [(use.role, use.indexing) for use in insert.uses] == [(Role.INSERT, None), (Role.WRITE, None)]
        assert [use.value for use in branch.results[0].slot.sources] == [insert.results[0], insert.operands[1]]
        assert branch.captures == [insert.results[0]]


def test_an_op_moves_no_more_freely_than_what_it_holds():
    with described(SOURCE) as program:
        motions = [named(program, name)[0].motion for name in ("tensor.insert_slice", "memref.load", "scf.if")]
        assert motions == [Motion.FREE, Motion.GUARD, Motion.BARRIER]


def test_calling_a_function_does_not_take_its_address():
    with described(SOURCE) as program:
        _, main, called, taken = program.functions
        assert called.internal
        assert called.callers == [main]
        assert not taken.internal


@model("describer_test.reads_first")
class ReadsFirst(RetypedOp):
    def describe(self, op):
        return Effects(Indexes(0, (0,)), Read(0))


def reader(operands, types, results="()"):
    op = f'"describer_test.reads_first"({operands}) : ({types}) -> {results}'
    return f"!t = tensor<4xi32>\nfunc.func @f(%t: !t) {{ {op}\nreturn }}"


def test_indexes_may_come_before_the_fact_that_makes_the_use():
    with described(reader("%t", "!t")) as program:
        assert named(program, "describer_test.reads_first")[0].uses[0].indexing == (0,)


@pytest.mark.parametrize(
    ("source", "what"), [(reader("%t, %t", "!t, !t"), "operand 1"), (reader("%t", "!t", "!t"), "result 0")]
)
def test_silence_about_a_tensor_is_refused(source, what):
    with pytest.raises(ModelError, match=f"says nothing about tensor {what}"), described(source):
        pass


def test_the_package_exports_all_that_a_model_may_use():
    assert set(modelling.__all__) <= set(bufferize.__all__)
    assert all(getattr(bufferize, name) is getattr(modelling, name) for name in modelling.__all__)
