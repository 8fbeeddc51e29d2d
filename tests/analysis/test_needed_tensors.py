"""Liveness: which tensors' elements are needed, and until when."""

from bufferize.analysis.liveness import Liveness
from tests.models.describing import described, named

T = "tensor<8xf32>"


def liveness_of(program):
    function = program.functions[1]
    function.number()
    return Liveness(function, frozenset()), function.blocks[0].arguments


def test_a_view_keeps_its_source_needed_and_an_overwritten_destination_is_not():
    source = f"""func.func @f(%a: {T}, %d: {T}) -> tensor<4xf32> {{
      %u = linalg.add ins(%a, %a : {T}, {T}) outs(%d : {T}) -> {T}
      %s = tensor.extract_slice %u[0] [4] [1] : {T} to tensor<4xf32>
      return %s : tensor<4xf32>
    }}"""
    with described(source) as program:
        liveness, (a, d) = liveness_of(program)
        (add,), (view,) = named(program, "linalg.add"), named(program, "tensor.extract_slice")
        assert liveness.needed == {a, add.results[0], view.results[0]}
        assert [liveness.last[value] for value in (a, d, add.results[0])] == [add.start, -1, view.start]


def test_an_update_that_nothing_reads_needs_nothing():
    source = f"""func.func @f(%t: {T}, %v: f32, %i: index) {{
      %u = tensor.insert %v into %t[%i] : {T}
      return
    }}"""
    with described(source) as program:
        assert liveness_of(program)[0].needed == set()


def test_a_tensor_from_outside_a_loop_is_needed_to_its_end():
    source = f"""func.func @f(%t: {T}, %m: memref<f32>, %n: index) {{
      scf.for %i = %n to %n step %n {{
        %x = tensor.extract %t[%i] : {T}
        memref.store %x, %m[] : memref<f32>
      }}
      return
    }}"""
    with described(source) as program:
        liveness, (t, *_) = liveness_of(program)
        assert named(program, "memref.store")[0].start < liveness.last[t] < named(program, "func.return")[0].start
