"""Every fact of a model counts, and no code runs where it did not."""

import pytest

import tests.faults.models
import tests.generator.models  # noqa: F401
from tests.faults.running import compiled, every_mode, gives
from tests.support import ints


@every_mode
@pytest.mark.parametrize(
    "op", ['%a, %scratch = "custom.copy_and_scratch"', '%scratch, %a = "custom.scratch_and_copy"'], ids=["1", "0"]
)
def test_only_the_named_result_is_undefined(op, options):
    source = f"""func.func @entry(%x: !t4) -> (!t4, !t4) {{ CONSTANTS
      {op}(%x) : (!t4) -> (!t4, !t4)
      %b = tensor.insert %mark into %a[%c0] : !t4
      return %a, %b : !t4, !t4
    }}"""
    gives(compiled(source, **options), [ints(4)], [[1, 2, 3, 4], [99, 2, 3, 4]])


@every_mode
@pytest.mark.parametrize(
    ("op", "expected"), [("custom.twice", [2, 4, 6, 8] * 2), ("faults.interleave", [2, 2, 4, 4, 6, 6, 8, 8])]
)
def test_both_inserts_of_one_operand_are_made(op, expected, options):
    source = f"""func.func @entry(%x: !t4) -> !t8 {{
      %double = arith.addi %x, %x : !t4
      %r = "{op}"(%double) : (!t4) -> !t8
      return %r : !t8
    }}"""
    gives(compiled(source, **options), [ints(4)], [expected])


def test_a_size_may_be_a_product():
    source = """func.func @entry(%x: tensor<?xi32>) -> tensor<?xi32> {
      %r = "faults.square"(%x) : (tensor<?xi32>) -> tensor<?xi32>
      return %r : tensor<?xi32>
    }"""
    gives(compiled(source), [ints(3)], [[1, 2, 3] * 3])


def stencil(border):
    """Each trip replaces an element by the sum of its neighbours."""
    return f"""func.func @entry(%x: !t4, %n: index) -> !t4 {{ CONSTANTS
      %count = arith.index_cast %n : index to i32
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %x) -> !t4 {{
        %p = {border}
        %left = tensor.extract_slice %p[0][4][1] : !t6 to !t4
        %right = tensor.extract_slice %p[2][4][1] : !t6 to !t4
        %y = linalg.add ins(%left, %right : !t4, !t4) outs(%s : !t4) -> !t4
        scf.yield %y : !t4
      }}
      return %r : !t4
    }}"""


def padded(body):
    return f"tensor.pad %s low[1] high[1] {{ ^bb0(%k: index): {body} tensor.yield %edge : i32 }} : !t4 to !t6"


@every_mode
@pytest.mark.parametrize(
    ("border", "expected"),
    [
        ('"custom.wrap"(%s) : (!t4) -> !t6', [8, 12, 8, 12]),
        (padded("%edge = tensor.extract %s[%c0] : !t4"), [7, 9, 8, 9]),
    ],
    ids=["custom", "pad"],
)
def test_a_border_that_depends_on_the_state_is_made_on_each_trip(border, expected, options):
    gives(compiled(stencil(border), **options), [ints(4), 2], [expected])


@pytest.mark.parametrize(
    ("body", "after_one_trip"),
    [
        ("%edge = arith.divsi %mark, %count : i32", [101, 4, 6, 102]),
        (
            """%runs = arith.cmpi ne, %n, %c0 : index
            %edge = scf.if %runs -> i32 { scf.yield %count : i32 } else {
              %trap = arith.remsi %mark, %count : i32
              scf.yield %trap : i32
            }""",
            [3, 4, 6, 4],
        ),
    ],
    ids=["division", "branch"],
)
def test_the_body_of_a_pad_stays_in_a_loop_of_no_trips(body, after_one_trip):
    output = compiled(stencil(padded(body)))
    assert output.index("scf.for") < output.index("si %")  # a division by zero would end the test run
    gives(output, [ints(4), 0], [[1, 2, 3, 4]])
    gives(output, [ints(4), 1], [after_one_trip])
