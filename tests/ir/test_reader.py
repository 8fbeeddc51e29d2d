"""Which bodies the reader leaves unread, and what it still knows of them."""

import numpy as np
import pytest

import bufferize
from bufferize.ir import host
from bufferize.ir.walking import walker
from tests.models.describing import described, named
from tests.support import ints, run


def generic(body, source="%t"):
    return f"""
      linalg.generic {{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}}
          ins({source} : tensor<4xi32>) outs(%blank : tensor<4xi32>) {{
      ^bb0(%x: i32, %old: i32):
        {body}
        linalg.yield %y : i32
      }} -> tensor<4xi32>"""


def function(*lines):
    return f"""
    func.func @entry(%t: tensor<4xi32>) -> tensor<4xi32> {{
      %c0 = arith.constant 0 : index
      %blank = tensor.empty() : tensor<4xi32>
      {chr(10).join(lines)}
      return %r : tensor<4xi32>
    }}"""


FIRST = "%first = tensor.extract %t[%c0] : tensor<4xi32>"
MIXES_FIRST = "%r = " + generic("%y = arith.xori %x, %first : i32")


def test_a_body_on_numbers_is_not_read_but_its_captures_are_known():
    with described(function(FIRST, MIXES_FIRST)) as program:
        (op,), (extract,) = named(program, "linalg.generic"), named(program, "tensor.extract")
        assert not named(program, "arith.xori")
        assert op.captures == [extract.results[0]]
        assert op.body.ops[0].operands[1] is extract.results[0]


@pytest.mark.parametrize(
    "body",
    [
        "%y = tensor.extract %t[%c0] : tensor<4xi32>",
        "%unused = arith.xori %t, %t : tensor<4xi32>\n%y = arith.xori %x, %x : i32",
        "%unused = ub.poison : tensor<4xi32>\n%y = arith.xori %x, %x : i32",
        "%y = scf.execute_region -> i32 { scf.yield %x : i32 }",
        '%yes = arith.constant true\ncf.assert %yes, "stops"\n%y = arith.xori %x, %x : i32',
    ],
)
def test_a_body_with_tensors_regions_or_effects_is_read(body):
    with described(function("%r = " + generic(body))) as program:
        assert named(program, "linalg.yield")


def test_a_number_that_only_an_unread_body_uses_is_kept():
    run(function(FIRST, MIXES_FIRST), [ints(4)], [ints(4) ^ 1])


def test_a_number_goes_with_the_unused_op_whose_body_uses_it():
    source = function(FIRST, MIXES_FIRST.replace("%r =", "%dead ="), "%r = " + generic("%y = arith.andi %x, %x : i32"))
    assert "memref.load" not in bufferize.run(source).text


def test_a_body_may_use_a_number_that_is_written_further_down():
    source = function("cf.br ^first\n^second:", MIXES_FIRST, "cf.br ^end\n^first:", FIRST, "cf.br ^second\n^end:")
    run(source, [ints(4)], [ints(4) ^ 1])


def test_a_body_that_only_yields_a_number_from_outside_is_a_fill():
    run(function(FIRST, "%r = " + generic("").replace("%y", "%first")), [ints(4)], [np.ones(4, np.int32)])


def test_a_walk_passes_on_what_its_visitor_raises():
    def visit(_):
        raise KeyboardInterrupt

    module = host.parse("", host.new_context()).module
    with pytest.raises(KeyboardInterrupt):
        walker(host.default_ir(), visit)(module.operation)
