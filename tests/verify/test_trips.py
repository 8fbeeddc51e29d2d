"""A write in one trip of a loop is checked against what the other trips read."""

from unittest.mock import patch

import pytest

from bufferize.placing.conflicts import Conflicts
from bufferize.placing.loops import Loops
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


CHOOSES_AN_OLDER_BUFFER = """func.func @entry(%x: !t4, %c: i1) -> i32 { CONSTANTS
  %older = arith.addi %x, %x : !t4
  %first = arith.muli %x, %x : !t4
  %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%state = %first, %sum = %mark) -> (!t4, i32) {
    %trip = arith.index_cast %i : index to i32
    %filled = linalg.fill ins(%trip : i32) outs(%older : !t4) -> !t4
    %seen = tensor.extract %state[%c0] : !t4
    %more = arith.addi %sum, %seen : i32
    %next = arith.select %c, %filled, %state : !t4
    scf.yield %next, %more : !t4, i32
  }
  return %r#1 : i32
}"""


def test_a_write_to_a_buffer_that_an_earlier_trip_chose_as_the_state_is_rejected():
    real = Loops._why_not_state

    def unsafe(loops, *arguments):
        return real(loops, *arguments) if loops.gate.policy.always_copies else None

    with patch.object(Loops, "_why_not_state", unsafe), pytest.warns(match="still needs"):
        output = compiled(CHOOSES_AN_OLDER_BUFFER, disable={"order", "recompute", "reuse"})
    gives(output, [ints(4), True], [99 + 1 + 0 + 1])


SHRINKS_ITS_STATE = """func.func @entry(%x: !t8, %n: index) -> (i32, i32) { CONSTANTS
  %first = tensor.splat %mark[%n] : tensor<?xi32>
  %r:3 = scf.for %i = %c0 to %c2 step %c1 iter_args(%state = %first, %a = %mark, %b = %mark)
      -> (tensor<?xi32>, i32, i32) {
    %size = tensor.dim %state, %c0 : tensor<?xi32>
    %doubled = arith.addi %x, %x : !t8
    %filled = linalg.fill ins(%mark : i32) outs(%doubled : !t8) -> !t8
    %other = tensor.extract %filled[%c3] : !t8
    %joined = tensor.insert_slice %state into %doubled[0] [%size] [1] : tensor<?xi32> into !t8
    %front = tensor.extract_slice %joined[0] [%n] [1] : !t8 to tensor<?xi32>
    %last = tensor.extract %front[%c3] : tensor<?xi32>
    %less = arith.subi %size, %c1 : index
    %next = tensor.splat %mark[%less] : tensor<?xi32>
    scf.yield %next, %last, %other : tensor<?xi32>, i32, i32
  }
  return %r#1, %r#2 : i32, i32
}"""


def test_the_state_is_not_taken_to_keep_the_size_that_it_starts_with():
    with patch.object(Conflicts, "_later_need", return_value=None), pytest.warns(match="still needs"):
        output = compiled(SHRINKS_ITS_STATE, disable={"order", "recompute"})
    gives(output, [ints(8), 4], [8, 99])
