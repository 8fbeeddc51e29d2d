"""Memrefs that functions return, beside tensors: who frees them, and which tensors they show."""

import numpy as np
import pytest

import bufferize
from bufferize.memory.contracts import Contracts
from tests.faults.running import compiled, every_mode, gives
from tests.support import ints

GLOBAL_OR_NEW = """memref.global "private" @seven : !m4 = dense<7>
func.func private @pick(%t: !t4, %global: i1) -> !m4 {
  %g = memref.get_global @seven : !m4
  %m = memref.alloc() : !m4
  bufferization.materialize_in_destination %t in writable %m : (!t4, !m4) -> ()
  %r = arith.select %global, %g, %m : !m4
  return %r : !m4
}
func.func @middle(%t: !t4, %global: i1) -> !m4 {
  %r = call @pick(%t, %global) : (!t4, i1) -> !m4
  return %r : !m4
}
func.func @entry(%t: !t4, %global: i1) -> i32 { CONSTANTS
  %r = call @middle(%t, %global) : (!t4, i1) -> !m4
  %x = memref.load %r[%c1] : !m4
  return %x : i32
}"""


@every_mode
def test_a_global_that_comes_through_a_public_function_is_not_freed(options):
    gives(compiled(GLOBAL_OR_NEW, **options), [ints(4), True], [7])


@every_mode
def test_the_argument_of_such_a_function_is_still_freed(options):
    head = "func.func @entry(%t: !t4, %global: i1) -> i32 { CONSTANTS"
    twice = "%t = linalg.add ins(%given, %given : !t4, !t4) outs(%given : !t4) -> !t4"
    source = GLOBAL_OR_NEW.replace(head, f"{head.replace('%t:', '%given:')}\n{twice}")
    gives(compiled(source, **options), [ints(4), True], [7])


@every_mode
@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize(
    "body",
    [
        "%r = arith.select %first, %b, %m : !m4",
        """%r = scf.if %first -> !m4 {
          %no = arith.constant false
          %s = func.call @pick(%t, %no) : (!t4, i1) -> !m4
          scf.yield %s : !m4
        } else {
          scf.yield %m : !m4
        }""",
    ],
    ids=["or an argument", "recursion"],
)
def test_new_memory_that_comes_through_a_public_function_is_freed(body, first, options):
    source = GLOBAL_OR_NEW.replace("%global", "%first").replace("%r = arith.select %first, %g, %m : !m4", body)
    source = source.replace("%g = memref.get_global @seven :", "%b = bufferization.to_buffer %t read_only : !t4 to")
    gives(compiled(source, **options), [ints(4), first], [int(ints(4)[1])])


def test_the_verifier_rejects_a_global_that_callers_would_free(monkeypatch):
    monkeypatch.setattr(Contracts, "addresses_tell_owners", lambda *_: True)
    with pytest.raises(bufferize.VerificationError, match="may return a global"):
        compiled(GLOBAL_OR_NEW)


@every_mode
@pytest.mark.parametrize("visibility", ["private", ""])
@pytest.mark.parametrize("again", [False, True])
def test_new_memory_from_a_recursion_is_freed(again, visibility, options):
    source = f"""func.func {visibility} @copy(%t: !t4, %again: i1) -> !m4 {{
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      %m = memref.alloc() : !m4
      memref.copy %b, %m : !m4 to !m4
      %r = scf.if %again -> !m4 {{
        %no = arith.constant false
        %s = func.call @copy(%t, %no) : (!t4, i1) -> !m4
        scf.yield %s : !m4
      }} else {{
        scf.yield %m : !m4
      }}
      return %r : !m4
    }}
    func.func @entry(%t: !t4, %again: i1) -> i32 {{ CONSTANTS
      %r = call @copy(%t, %again) : (!t4, i1) -> !m4
      %x = memref.load %r[%c1] : !m4
      return %x : i32
    }}"""
    gives(compiled(source, **options), [ints(4), again], [int(ints(4)[1])])


@every_mode
@pytest.mark.parametrize("first", [False, True])
def test_a_callee_chooses_between_a_tensors_buffer_and_a_memref(first, options):
    source = """func.func private @choose(%t: !t4, %m: !m4, %first: i1) -> !m4 {
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      %r = arith.select %first, %b, %m : !m4
      return %r : !m4
    }
    func.func @entry(%t: !t4, %m: !m4, %first: i1) -> i32 { CONSTANTS
      %r = call @choose(%t, %m, %first) : (!t4, !m4, i1) -> !m4
      %x = memref.load %r[%c1] : !m4
      return %x : i32
    }"""
    tensor, memory = ints(4), ints(4) + 10
    gives(compiled(source, **options), [tensor, memory, first], [int(np.where(first, tensor, memory)[1])])


@every_mode
def test_a_callees_copy_of_a_tensors_buffer_may_be_written(options):
    source = """func.func private @copy(%like: !m4) -> !m4 {
      %m = memref.alloc() : !m4
      memref.copy %like, %m : !m4 to !m4
      return %m : !m4
    }
    func.func @entry(%t: !t4) -> (!t4, i32) { CONSTANTS
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      %r = call @copy(%b) : (!m4) -> !m4
      linalg.fill ins(%mark : i32) outs(%r : !m4)
      %x = memref.load %r[%c1] : !m4
      return %t, %x : !t4, i32
    }"""
    gives(compiled(source, **options), [ints(4)], [ints(4).tolist(), 99])


@every_mode
def test_a_memref_that_comes_back_beside_a_tensor_may_be_written_again(options):
    source = """func.func private @store(%t: !t4, %m: !m4) -> !m4 {
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      memref.copy %b, %m : !m4 to !m4
      return %m : !m4
    }
    func.func @entry(%t: !t4, %u: !t4) -> i32 { CONSTANTS
      %m = memref.alloc() : !m4
      %r = call @store(%t, %m) : (!t4, !m4) -> !m4
      %s = call @store(%u, %m) : (!t4, !m4) -> !m4
      %x = memref.load %r[%c1] : !m4
      return %x : i32
    }"""
    gives(compiled(source, **options), [ints(4), ints(4) + 10], [int(ints(4)[1]) + 10])


@every_mode
def test_a_tensor_that_was_lent_on_outlives_a_call_that_writes_memory(options):
    source = """memref.global "private" @seven : !m4 = dense<7>
    func.func private @double(%t: !t4) -> !t4 { CONSTANTS
      %sum = linalg.add ins(%t, %t : !t4, !t4) outs(%t : !t4) -> !t4
      %g = memref.get_global @seven : !m4
      memref.store %mark, %g[%c2] : !m4
      return %sum : !t4
    }
    func.func @entry(%t: !t4) -> (!t4, !t4, !t4) {
      %twice = call @double(%t) : (!t4) -> !t4
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      %same = bufferization.to_tensor %b : !m4 to !t4
      return %same, %twice, %t : !t4, !t4, !t4
    }"""
    gives(compiled(source, **options), [ints(4)], [ints(4).tolist(), (2 * ints(4)).tolist(), ints(4).tolist()])
