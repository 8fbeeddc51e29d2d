"""The order of blocks, the positions of ops, and the order of functions."""

from bufferize.program.functions import Step, callees_first
from tests.models.describing import described, named


def test_a_loop_of_blocks_is_one_stretch_with_its_exit_after_it():
    source = """func.func @f(%c: i1) {
        cf.br ^head
      ^exit:
        return
      ^body:
        cf.br ^head
      ^head:
        cf.cond_br %c, ^exit, ^body
    }"""
    with described(source) as program:
        function = program.functions[1]
        function.number()
        entry, head, body, end = function.blocks
        assert [block.number for block in function.blocks] == [0, 3, 2, 1]
        assert head.latch is body
        assert [(loop.start, loop.end) for loop in body.loops] == [(head.start, body.end)]
        assert entry.loops == end.loops == ()


def test_a_walk_enters_regions_with_tensors_and_skips_scalar_ops():
    source = """func.func @f(%t: tensor<4xi32>, %n: index, %x: i32) -> tensor<4xi32> {
      %r = scf.for %i = %n to %n step %n iter_args(%s = %t) -> tensor<4xi32> {
        %y = arith.addi %x, %x : i32
        %u = tensor.insert %y into %s[%i] : tensor<4xi32>
        scf.yield %u : tensor<4xi32>
      }
      return %r : tensor<4xi32>
    }"""
    with described(source) as program:
        function, (loop,) = program.functions[1], named(program, "scf.for")
        function.number()
        inside = [Step.BLOCK, Step.OP, Step.OP, Step.END_BLOCK]
        steps = [Step.BLOCK, Step.ENTER, *inside, Step.LEAVE, Step.OP, Step.END_BLOCK]
        assert [step for step, _ in function.steps] == steps
        assert function.step_positions == [1, 2, 3, 5, 6, 7, 8, 9, 10]
        assert [(own.start, own.end) for own in loop.body.loops] == [(loop.start + 1, loop.end - 1)]
        assert [use.op.name for use in loop.body.arguments[1].uses] == ["tensor.insert"]


def test_callees_come_first_and_recursion_makes_a_group():
    source = """
    func.func @main(%n: index) {
      scf.for %i = %n to %n step %n { func.call @even() : () -> () }
      return
    }
    func.func private @even() { call @odd() : () -> ()  return }
    func.func private @odd() { call @even() : () -> ()  call @leaf() : () -> ()  return }
    func.func private @leaf() { return }"""
    with described(source) as program:
        functions = program.functions[1:]
        groups = [{function.name for function in group} for group in callees_first(functions)]
        assert groups == [{"leaf"}, {"even", "odd"}, {"main"}]
        assert [function.recursive for function in functions] == [False, True, True, False]
        assert [function.called_in_loop for function in functions] == [False, True, True, True]
