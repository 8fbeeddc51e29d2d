"""Tensors that may share a buffer through selects, calls and loops are freed once, and never too soon."""

from itertools import product

import pytest

from tests.faults.running import compiled, every_mode, gives
from tests.support import ints

EITHER = """func.func private @either(%a: !t4, %b: !t4, %c: i1) -> (!t4, !t4) {
  %r = scf.if %c -> !t4 {
    %sum = arith.addi %a, %b : !t4
    scf.yield %sum : !t4
  } else {
    scf.yield %a : !t4
  }
  return %r, %r : !t4, !t4
}
"""
CALL = "func.call @either({}) : (!t4, !t4, i1) -> (!t4, !t4)"


@every_mode
def test_a_buffer_that_has_been_offered_to_several_heirs(options):
    source = f"""{EITHER}func.func @entry(%x: !t4, %y: !t4, %p: i1, %q: i1) -> !t4 {{
      %a:2 = {CALL.format("%y, %x, %q")}
      %b:2 = {CALL.format("%a#0, %x, %q")}
      %c:2 = {CALL.format("%x, %a#1, %q")}
      %d:2 = scf.if %q -> (!t4, !t4) {{
        scf.yield %c#0, %x : !t4, !t4
      }} else {{
        %chosen = arith.select %q, %x, %b#1 : !t4
        %never = arith.constant false
        %w:2 = scf.while (%u = %x, %v = %x) : (!t4, !t4) -> (!t4, !t4) {{
          scf.condition(%never) %chosen, %a#1 : !t4, !t4
        }} do {{
        ^body(%u: !t4, %v: !t4):
          scf.yield %x, %x : !t4, !t4
        }}
        scf.yield %w#0, %x : !t4, !t4
      }}
      %e:2 = {CALL.format("%d#1, %b#0, %p")}
      return %e#0 : !t4
    }}"""
    output, x, y = compiled(source, **options), ints(4), ints(4, start=10)
    for p, q in product([False, True], repeat=2):
        gives(output, [x.copy(), y.copy(), p, q], [(x + p * (y + 2 * q * x)).tolist()])


def test_state_that_a_loop_also_replaces_whole_is_not_copied_onto_itself():
    source = """func.func @entry(%t: tensor<1xi32>, %u: tensor<1xi32>, %x: !t4) -> tensor<1xi32> { CONSTANTS
      %r:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %u, %b = %t) -> (tensor<1xi32>, tensor<1xi32>) {
        %one = tensor.extract_slice %x[%i] [1] [1] : !t4 to tensor<i32>
        %new = tensor.insert_slice %one into %t[0] [1] [1] : tensor<i32> into tensor<1xi32>
        scf.yield %b, %new : tensor<1xi32>, tensor<1xi32>
      }
      return %r#0 : tensor<1xi32>
    }"""
    gives(compiled(source, donate=True), [ints(1, start=7), ints(1, start=8), ints(4)], [[3]])


@every_mode
def test_a_private_function_may_return_two_equal_constants(options):
    source = """func.func private @start() -> (!t2, !t2) {
      %a = arith.constant dense<5> : !t2
      %b = arith.constant dense<5> : !t2
      return %a, %b : !t2, !t2
    }
    func.func @entry() -> (!t2, !t2) { CONSTANTS
      %r:2 = call @start() : () -> (!t2, !t2)
      %u = tensor.insert %mark into %r#0[%c0] : !t2
      return %u, %r#1 : !t2, !t2
    }"""
    gives(compiled(source, **options), [], [[99, 5], [5, 5]])


JOINS = {
    "select": "arith.select %c, %whole, %whole : !t4",
    "branch": "scf.if %c -> !t4 { scf.yield %whole : !t4 } else { scf.yield %whole : !t4 }",
    "loop": "scf.for %i = %c0 to %c2 step %c1 iter_args(%t = %whole) -> !t4 { scf.yield %t : !t4 }",
}


@pytest.mark.parametrize("join", JOINS)
def test_a_part_is_inserted_into_what_a_join_only_hands_on(join):
    source = f"""func.func @entry(%x: !t4, %y: !t2, %c: i1) -> !t4 {{ CONSTANTS
      %whole = arith.addi %x, %x : !t4
      %part = arith.muli %y, %y : !t2
      %same = {JOINS[join]}
      %r = tensor.insert_slice %part into %same[2] [2] [1] : !t2 into !t4
      return %r : !t4
    }}"""
    gives(compiled(source, disable={"order"}), [ints(4), ints(2, start=5), True], [[2, 4, 25, 36]])
