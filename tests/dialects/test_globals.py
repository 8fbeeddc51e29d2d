"""The initial values of `ml_program` globals."""

import pytest

import bufferize
from tests.support import run


def loading(value, type):
    return f"""ml_program.global private mutable @g({value}) : {type}
    func.func @entry() -> {type} {{
      %r = ml_program.global_load @g : {type}
      return %r : {type}
    }}"""


@pytest.mark.parametrize(
    ("value", "type", "expected"),
    [
        ("sparse<[[1]], [5.0]>", "tensor<4xf32>", [0, 5, 0, 0]),
        ("dense<(1.0, 2.0)>", "tensor<2xcomplex<f32>>", [1 + 2j, 1 + 2j]),
        ("dense<[200, 1]>", "tensor<2xui8>", [200, 1]),
    ],
)
def test_the_value_is_kept_however_it_is_spelled(value, type, expected):
    run(loading(f"{value} : {type}", type), [], [expected])


def test_an_external_global_stays_a_declaration():
    text = bufferize.run(loading("#ml_program.extern : tensor<4xf32>", "tensor<4xf32>")).text
    assert "@g : memref<4xf32>\n" in text


@pytest.mark.parametrize("value", ['#my.file<"weights">', "1.0 : f32", "dense<1.0> : tensor<3xf32>"])
def test_a_value_that_gives_no_elements_is_not_dropped(value):
    with pytest.raises(bufferize.UnsupportedError, match=r"-:1:1: .*initial value"):
        bufferize.run(loading(value, "tensor<4xf32>"))


def test_a_global_of_another_table_is_refused():
    with pytest.raises(bufferize.UnsupportedError, match=r"-:2:\d+: .*@m::@g"):
        bufferize.run(
            """module @m { ml_program.global public @g(dense<1> : tensor<1xi32>) : tensor<1xi32> }
            %r = ml_program.global_load_const @m::@g : tensor<1xi32>"""
        )
