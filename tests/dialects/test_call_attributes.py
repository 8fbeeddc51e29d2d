"""A call's attributes stay with their operands and results when the convention changes."""

import bufferize


def call_in(body, attributes, **options):
    source = f"""func.func private @g(%a: tensor<4xf32>, %c: i1) -> (tensor<4xf32>, i1) {{
      %n = arith.negf %a : tensor<4xf32>
      {body}
      return %r, %c : tensor<4xf32>, i1
    }}
    func.func @f(%a: tensor<4xf32>, %c: i1) -> (tensor<4xf32>, i1) {{
      %r:2 = call @g(%a, %c) {{{attributes}}} : (tensor<4xf32>, i1) -> (tensor<4xf32>, i1)
      %s = arith.negf %r#0 : tensor<4xf32>
      return %s, %r#1 : tensor<4xf32>, i1
    }}"""
    return next(line for line in bufferize.run(source, bufferize.Options(**options)).text.split("\n") if "call" in line)


FRESH = "%r = arith.addf %n, %a : tensor<4xf32>"
ARGUMENTS, RESULTS = "arg_attrs = [{}, {llvm.zeroext}]", "res_attrs = [{my.tensor}, {my.flag}]"


def test_a_result_that_becomes_an_argument_takes_its_attributes_along():
    call = call_in(FRESH, f"{ARGUMENTS}, {RESULTS}", memory="arena")
    assert "arg_attrs = [{}, {llvm.zeroext}, {my.tensor}], res_attrs = [{my.flag}]" in call


def test_a_call_may_mark_only_one_side():
    assert "{arg_attrs = [{}, {llvm.zeroext}, {}]}" in call_in(FRESH, ARGUMENTS, memory="arena")
    assert "arg_attrs = [{}, {}, {my.tensor}], res_attrs = [{my.flag}]" in call_in(FRESH, RESULTS, memory="arena")


def test_an_ownership_flag_has_no_attributes():
    call = call_in("%r = arith.select %c, %a, %n : tensor<4xf32>", f"{ARGUMENTS}, {RESULTS}")
    assert f"{ARGUMENTS}, res_attrs = [{{my.tensor}}, {{my.flag}}, {{}}]" in call
