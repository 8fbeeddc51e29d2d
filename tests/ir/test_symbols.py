"""Symbols that attributes name, and the tables that constants go into."""

import pytest

import bufferize
from tests.support import floats, observe

CALLBACK = """func.func private @"call back"(%a: tensor<4xf32>) -> tensor<4xf32> {
  %r = arith.addf %a, %a : tensor<4xf32>
  return %r : tensor<4xf32>
}
"""
NAME = '@"call back"'
LOOKUP = """%c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %v = tensor.extract %c[%i] : tensor<2xf32>"""


def keeps_its_signature(user):
    text = bufferize.run(CALLBACK + user, bufferize.Options(memory="arena")).text
    return f"{NAME}(%arg0: memref<4xf32>) -> memref<4xf32>" in text


@pytest.mark.parametrize(
    "holder", ['"my.table"() {%s} : () -> ()', '"my.table"() <{%s}> : () -> ()', "gpu.barrier {%s}"]
)
@pytest.mark.parametrize(
    "attribute",
    [
        NAME,
        f"[[1, {{entry = [{NAME}]}}]]",
        f"#my.handler<{NAME}>",
        f"[dense<(1.0, 2.0)> : tensor<complex<f32>>, {NAME}]",
    ],
)
def test_a_function_that_an_attribute_names_keeps_the_fixed_convention(holder, attribute):
    assert keeps_its_signature(holder % f"my.entries = {attribute}")


def test_a_string_names_nothing():
    assert not keeps_its_signature(r'"my.table"() <{note = "@\"call back\""}> : () -> ()')


def test_a_constant_goes_into_the_nearest_symbol_table():
    text = bufferize.run(
        f"""module attributes {{gpu.container_module}} {{ gpu.module @kernels {{
          gpu.func @f(%m: memref<2xf32>, %i: index) kernel {{
            {LOOKUP}
            memref.store %v, %m[%i] : memref<2xf32>
            gpu.return
        }} }} }}"""
    ).text
    assert text.index("gpu.module") < text.index("memref.global") < text.index("gpu.func")


def test_a_constant_is_fetched_before_an_unregistered_region():
    body = f'"my.region"() ({{ {LOOKUP}\n "my.yield"(%v) : (f32) -> () }}) : () -> ()'
    text = bufferize.run(f"func.func @f(%i: index) {{ {body}\n return }}").text
    assert text.index("func.func") < text.index("memref.get_global") < text.index("my.region")


def test_a_constant_is_not_taken_out_of_its_function():
    function = f"func.func @f(%i: index) -> f32 {{ {LOOKUP}\n return %v : f32 }}"
    with pytest.raises(bufferize.UnsupportedError, match=r"-:1:\d+: .*'my\.module'"):
        bufferize.run(f'"my.module"() ({{ {function} "my.end"() : () -> () }}) : () -> ()')


def test_equal_complex_constants_share_a_global():
    constant = "arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>"
    source = f"""func.func @entry(%x: tensor<2xf32> {{my.mark = dense<(1.0, 2.0)> : tensor<complex<f32>>}})
        -> (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) {{
      %a = {constant}
      %b = {constant}
      return %a, %b : tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>
    }}"""
    text = bufferize.run(source).text
    assert text.count("memref.global") == 1
    observe(text, [floats(2)], [[1 + 2j, 3 + 4j]] * 2)
