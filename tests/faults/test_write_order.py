"""Writes that could be missed, or could move ahead of a read."""

import pytest

from tests.faults.running import compiled, every_mode, gives
from tests.support import ints


@every_mode
@pytest.mark.parametrize(
    ("insert", "expected"),
    [
        ("tensor.insert_slice %a into %r[2][4][1]", [4, 4, 1, 4, 9, 16, 4, 4]),
        ("tensor.insert_slice %a into %r[1][4][2]", [4, 1, 4, 4, 4, 9, 4, 16]),
    ],
)
def test_a_call_fills_the_buffer_that_an_earlier_value_is_inserted_into(insert, expected, options):
    source = f"""func.func private @make(%e: i32) -> !t8 {{
      %r = tensor.splat %e : !t8
      return %r : !t8
    }}
    func.func @entry(%x: !t4, %z: !t8, %n: index) -> !t8 {{ CONSTANTS
      %out = scf.for %i = %c0 to %n step %c1 iter_args(%s = %z) -> !t8 {{
        %a = arith.muli %x, %x : !t4
        %e = tensor.extract %a[%c1] : !t4
        %r = func.call @make(%e) : (i32) -> !t8
        %y = {insert} : !t4 into !t8
        scf.yield %y : !t8
      }}
      return %out : !t8
    }}"""
    gives(compiled(source, **options), [ints(4), ints(8), 2], [expected])


@every_mode
@pytest.mark.parametrize("callee", ["weight", "through_another"])
def test_a_callee_reads_a_global_before_it_is_replaced(callee, options):
    source = f"""memref.global "private" @w : !m4 = dense<[5, 6, 7, 8]>
    func.func private @weight(%scale: i32) -> i32 {{ CONSTANTS
      %w = memref.get_global @w : !m4
      %old = memref.load %w[%c1] : !m4
      %r = arith.muli %old, %scale : i32
      return %r : i32
    }}
    func.func private @through_another(%scale: i32) -> i32 {{
      %r = func.call @weight(%scale) : (i32) -> i32
      return %r : i32
    }}
    func.func @entry(%x: !t4) -> (i32, i32) {{ CONSTANTS
      %w = memref.get_global @w : !m4
      %new = arith.addi %x, %x : !t4
      %s = tensor.extract %new[%c0] : !t4
      %before = func.call @{callee}(%s) : (i32) -> i32
      bufferization.materialize_in_destination %new in restrict writable %w : (!t4, !m4) -> ()
      %after = func.call @{callee}(%s) : (i32) -> i32
      return %before, %after : i32, i32
    }}"""
    gives(compiled(source, **options), [ints(4)], [12, 8])


@every_mode
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            """%old = memref.load %m[%c1] : !m4
            %u = tensor.insert %mark into %t[%c1] : !t4""",
            [1, 99, 3, 4],
        ),
        (
            """%square = arith.muli %h, %h : !t2
            %old = memref.load %m[%c1] : !m4
            %u = tensor.insert_slice %square into %t[0][2][1] : !t2 into !t4""",
            [25, 36, 3, 4],
        ),
    ],
    ids=["insert", "value computed earlier"],
)
def test_a_load_comes_before_the_update_of_a_writable_tensor(body, expected, options):
    source = f"""func.func @entry(%given: !m4, %h: !t2) -> (i32, !t4) {{ CONSTANTS
      %m = memref.alloc() : !m4
      memref.copy %given, %m : !m4 to !m4
      %t = bufferization.to_tensor %m restrict writable : !m4 to !t4
      {body}
      return %old, %u : i32, !t4
    }}"""
    gives(compiled(source, **options), [ints(4), ints(2, start=5)], [2, expected])
