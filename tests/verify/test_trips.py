"""What a loop reads over all its trips is bounded by what its counter may be."""

from unittest.mock import patch

import pytest

from bufferize.placing.conflicts import Conflicts
from tests.faults.running import compiled, gives
from tests.support import ints

READS_BESIDE_ITS_STATE = """func.func @entry(%x: tensor<8xi32>) -> !t4 { CONSTANTS
  %first = arith.constant FIRST : index
  %all = arith.addi %x, %x : tensor<8xi32>
  %half = tensor.extract_slice %all[0] [4] [1] : tensor<8xi32> to !t4
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %half) -> !t4 {
    %at = arith.addi %i, %first : index
    %v = tensor.extract %all[%at] : tensor<8xi32>
    %u = tensor.insert %v into %t[%c3] : !t4
    %w = tensor.insert %mark into %u[%i] : !t4
    scf.yield %w : !t4
  }
  return %r : !t4
}"""


def test_state_is_updated_in_place_beside_what_the_trips_read():
    output = compiled(READS_BESIDE_ITS_STATE.replace("FIRST", "4"))
    assert ".copy" not in output[: output.index("scf.for")]
    gives(output, [ints(8)], [[99, 99, 6, 12]])


def test_a_write_to_what_a_later_trip_reads_is_rejected():
    with patch.object(Conflicts, "_reads_elsewhere", lambda *_: True), pytest.warns(match="still needs"):
        output = compiled(READS_BESIDE_ITS_STATE.replace("FIRST", "2"))
    gives(output, [ints(8)], [[99, 99, 6, 8]])
