"""Models that turn their op into a call of a kernel, or into code round their own region."""

import numpy as np
import pytest

import bufferize
from bufferize import (
    Arguments,
    BufferizableOp,
    Contiguous,
    Create,
    Effects,
    Elementwise,
    ExpandedOp,
    Flow,
    ModelError,
    Operands,
    Overwrite,
    Read,
    Results,
    Runs,
    Yields,
    model,
)
from tests.support import floats, run

PLAIN = "memref<4xf32>"
DOUBLE = f"""
func.func private @double(%x: {PLAIN}, %y: {PLAIN}) {{
  linalg.add ins(%x, %x : {PLAIN}, {PLAIN}) outs(%y : {PLAIN})
  return
}}"""
DOUBLED = f"""
func.func private @doubled(%x: {PLAIN}) -> {PLAIN} {{
  %y = memref.alloc() : {PLAIN}
  linalg.add ins(%x, %x : {PLAIN}, {PLAIN}) outs(%y : {PLAIN})
  return %y : {PLAIN}
}}"""
TYPES = "!t = tensor<4xf32>\n!w = tensor<8xf32>\n"


def call(b, name, buffers, results=()):
    plain = [b.cast(buffer, b.ir.Type.parse(PLAIN)) for buffer in buffers]
    return b.create("func.call", plain, results, {"callee": b.ir.FlatSymbolRefAttr.get(name)})


@model("kernels_test.double")
class Double(BufferizableOp):
    """Into a destination if it has one. It defines its kernel, ahead of every function that was planned."""

    def describe(self, op):
        output = (Overwrite(1, 0), Contiguous(1, identity=True)) if len(op.operands) == 2 else (Create(0),)
        return Effects(Elementwise([0], 0), Contiguous(0, identity=True), *output)

    def rewrite(self, op, b):
        kernel = b.ir.Module.parse(DOUBLE)
        with b.detour():
            b.at_start(op.parent.block.mlir)
            b.clone(kernel.body.operations[0])
        call(b, "double", [b.operands(op)[0], b.result(op)])
        return [b.result(op)]


@pytest.mark.parametrize("memory", ["heap", "arena"])
def test_each_function_keeps_its_convention_when_another_is_put_before_it(memory):
    source = """
    func.func private @same(%t: !t) -> !t { return %t : !t }
    func.func @entry(%a: !t) -> (!t, !t) {
      %kept = func.call @same(%a) : (!t) -> !t
      %doubled = "kernels_test.double"(%kept) : (!t) -> !t
      return %doubled, %kept : !t, !t
    }"""
    run(TYPES + source, [floats(4)], [np.float32([2, 4, 6, 8]), floats(4)], memory=memory)


@pytest.mark.parametrize(
    "op", ["(%tile) : (!t)", "(%sum) : (!t)", "(%tile, %blank) : (!t, !t)", "(%sum, %blank) : (!t, !t)"]
)
@pytest.mark.parametrize(("offset", "step"), [(1, 2), (4, 1), (0, 1)])
def test_a_kernel_that_wants_plain_memrefs_gets_no_strides_and_no_offset(op, offset, step):
    source = f"""
    func.func @entry(%w: !w) -> !w {{
      %blank = tensor.empty() : !t
      %tile = tensor.extract_slice %w[{offset}] [4] [{step}] : !w to !t
      %sum = arith.addf %tile, %tile : !t
      %new = "kernels_test.double"{op} -> !t
      %r = tensor.insert_slice %new into %w[{offset}] [4] [{step}] : !t into !w
      return %r : !w
    }}"""
    expected = floats(8)
    expected[offset : offset + 4 * step : step] *= 4 if "%sum" in op else 2
    run(TYPES + source, [floats(8)], [expected])


@model("kernels_test.count")
class Count(BufferizableOp):
    """Stores 0, 1, 2 and 3 side by side, from where the buffer starts."""

    def describe(self, op):
        return Effects(Create(0), Contiguous())

    def rewrite(self, op, b):
        base, (offset, *_) = b.metadata(b.result(op))
        type = b.ir.Type.parse("memref<4xf32, strided<[1], offset: ?>>")
        flat = b.windowed("memref.reinterpret_cast", [base], [offset, [4], [1]], type)
        for number in range(4):
            b.store(b.constant(b.ir.Attribute.parse(f"{number}.0 : f32")), flat, [number])
        return [b.result(op)]


@pytest.mark.parametrize(("step", "copied"), [(1, 32), (2, 48)])
def test_a_contiguous_result_is_only_computed_in_a_slice_without_gaps(step, copied):
    source = f"""
    func.func @entry(%w: !w) -> !w {{
      %new = "kernels_test.count"() : () -> !t
      %r = tensor.insert_slice %new into %w[1] [4] [{step}] : !t into !w
      return %r : !w
    }}"""
    expected = floats(8)
    expected[1 : 1 + 4 * step : step] = range(4)
    run(TYPES + source, [floats(8)], [expected])
    assert sum(copy.bytes for copy in bufferize.analyse(TYPES + source).copies) == copied


@model("kernels_test.doubled")
class Doubled(BufferizableOp):
    def describe(self, op):
        return Effects(Read(0), Contiguous(0, identity=True), Create(0))

    def rewrite(self, op, b):
        new = call(b, "doubled", b.operands(op), [b.ir.Type.parse(PLAIN)]).result
        b.copy(new, b.result(op))
        b.free(b.cast(new, b.ir.Type.parse("memref<?xf32>")))
        return [b.result(op)]


CALLS_DOUBLED = """
func.func @entry(%a: !t) -> !t {
  %sum = arith.addf %a, %a : !t
  %doubled = "kernels_test.doubled"(%sum) : (!t) -> !t
  %r = arith.addf %sum, %doubled : !t
  return %r : !t
}"""


@pytest.mark.parametrize("verify", [True, False])
@pytest.mark.parametrize("is_declared", [True, False])
def test_a_model_may_free_what_its_kernel_returns(is_declared, verify):
    kernel = f"func.func private @doubled({PLAIN}) -> {PLAIN}" if is_declared else DOUBLED
    run(TYPES + kernel + CALLS_DOUBLED, [floats(4)], [6 * floats(4)], DOUBLED * is_declared, verify=verify)


def test_a_model_that_frees_what_its_kernel_only_hands_back_is_refused():
    kernel = f"func.func private @doubled(%x: {PLAIN}) -> {PLAIN} {{ return %x : {PLAIN} }}"
    with pytest.raises(bufferize.VerificationError):
        bufferize.run(TYPES + kernel + CALLS_DOUBLED)


@model("kernels_test.repeat")
class Repeat(BufferizableOp):
    def describe(self, op):
        return Effects(Runs.REPEATEDLY, Flow([Operands(first=1), Yields()], [Arguments(), Results()]))

    def rewrite(self, op, b):
        count, *state = b.operands(op)
        first = [b.cast(buffer, b.result_type(op, number)) for number, buffer in enumerate(state)]
        return b.repeat(count, first, lambda _, *arguments: b.inline(op.body, arguments))


@pytest.mark.parametrize(("handed_on", "factors"), [("%sum, %y", (7, 2)), ("%y, %sum", (5, 8))])
def test_an_inlined_region_gives_the_buffers_of_what_it_yields(handed_on, factors):
    source = f"""
    func.func @entry(%a: !t, %b: !t, %n: index) -> (!t, !t) {{
      %r:2 = "kernels_test.repeat"(%n, %a, %b) ({{
      ^bb0(%x: !t, %y: !t):
        %sum = arith.addf %x, %y : !t
        "kernels_test.again"({handed_on}) : (!t, !t) -> ()
      }}) : (index, !t, !t) -> (!t, !t)
      return %r#0, %r#1 : !t, !t
    }}"""
    run(TYPES + source, [floats(4), 2 * floats(4), 3], [factor * floats(4) for factor in factors])


@pytest.mark.parametrize("memory", ["heap", "workspace"])
def test_a_loop_that_a_model_makes_itself_gets_no_spare_buffer(memory):
    source = """!m = tensor<2x2xf32>
    func.func @entry(%a: !m, %n: index) -> !m {
      %r = "kernels_test.repeat"(%n, %a) ({
      ^bb0(%x: !m):
        %blank = tensor.empty() : !m
        %turned = linalg.transpose ins(%x : !m) outs(%blank : !m) permutation = [1, 0]
        "kernels_test.again"(%turned) : (!m) -> ()
      }) : (index, !m) -> !m
      return %r : !m
    }"""
    run(source, [floats(2, 2), 3], [floats(2, 2).T], memory=memory)


def applying(name):
    return f"""{TYPES}func.func @entry(%a: !t) -> !t {{
      %sum = arith.addf %a, %a : !t
      %r = "kernels_test.{name}"(%sum) : (!t) -> !t
      return %r : !t
    }}"""


@model("kernels_test.careless")
class Careless(BufferizableOp):
    def describe(self, op):
        return Effects(Read(0), Create(0))

    def rewrite(self, op, b):
        b.create("kernels_test.kernel", [op.operands[0].mlir, b.result(op)])
        return [b.result(op)]


def test_a_model_that_keeps_using_a_tensor_is_refused():
    with pytest.raises(ModelError, match=r"gave 'kernels_test\.kernel' a result of 'arith\.addf'"):
        bufferize.run(applying("careless"))


@model("kernels_test.outer", "kernels_test.inner", "kernels_test.endless", "kernels_test.broken")
class Expands(ExpandedOp):
    def expand(self, op, b):
        following = {"outer": "inner", "inner": "double", "endless": "endless"}[op.name.partition(".")[2]]
        return [b.value(f"kernels_test.{following}", op.mlir.operands, op.results[0].type.mlir)]


def test_an_op_may_expand_to_one_that_expands():
    run(applying("outer"), [floats(4)], [4 * floats(4)])


@pytest.mark.parametrize(("name", "cause"), [("endless", "after 16 rounds"), ("broken", "cannot expand .* KeyError")])
def test_an_expansion_that_fails_is_blamed_on_its_model(name, cause):
    with pytest.raises(ModelError, match=cause):
        bufferize.run(applying(name))
