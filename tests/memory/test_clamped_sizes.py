"""torch-mlir clamps the ends of a dynamic slice with minima, maxima and selects, partly in `i64`."""

import numpy as np
import pytest

import bufferize
from tests.support import floats, run


def slicing(size):
    return f"""!d = tensor<?xf32>
    func.func @entry(%x: !d) -> !d {{
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %two = arith.constant 2 : i64
      %n = tensor.dim %x, %c0 : !d
      %wide = arith.index_cast %n : index to i64
      {size}
      %s = tensor.extract_slice %x[0] [%size] [1] : !d to !d
      %t = arith.addf %s, %s : !d
      %u = arith.mulf %t, %s : !d
      %r = arith.addf %t, %u : !d
      return %r : !d
    }}"""


def assert_fits_a_workspace(size, expected):
    for count in range(6):
        kept = floats(count)[: expected(count)]
        seen = run(slicing(size), [floats(count)], [2 * kept + 2 * kept * kept], memory="workspace", max_dim=8)
        assert seen.allocations == 0


def test_a_minimum_in_i64():
    size = "%least = arith.minsi %wide, %two : i64  %size = arith.index_cast %least : i64 to index"
    assert_fits_a_workspace(size, lambda n: min(n, 2))


def selected(predicate, limit, arms):
    return f"""%limit = arith.constant {limit} : index
      %test = arith.cmpi {predicate}, %n, %limit : index
      %size = arith.select %test, {arms} : index"""


@pytest.mark.parametrize(
    "select", [("slt", 3, "%n, %c2"), ("sle", 1, "%n, %c2"), ("sgt", 1, "%c2, %n"), ("sge", 3, "%c2, %n")]
)
def test_a_select_that_is_a_minimum_although_it_compares_with_another_number(select):
    assert_fits_a_workspace(selected(*select), lambda n: min(n, 2))


def test_a_select_that_is_no_minimum_is_not_taken_for_one():
    source = slicing(selected("slt", 4, "%n, %c2"))
    run(source, [floats(3)], [np.float32([4, 12, 24])], memory="arena")
    with pytest.raises(bufferize.ConstraintError):
        bufferize.run(source, bufferize.Options(memory="workspace", max_dim=8))
