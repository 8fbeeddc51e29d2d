"""A buffer stays alive while the program may use a pointer that it has made of its address."""

import pytest

import bufferize
from bufferize.memory import buffers, liveness
from bufferize.program.pointers import Pointers
from tests.support import ints, run

POINTER = """
  %m = memref.alloc() : memref<4xi32>
  %address = memref.extract_aligned_pointer_as_index %m : memref<4xi32> -> index
  %number = arith.index_cast %address : index to i64"""
USE = """
  %p = llvm.inttoptr %number : i64 to !llvm.ptr
  llvm.store volatile %seven, %p : i32, !llvm.ptr
  %seen = llvm.load volatile %p : !llvm.ptr -> i32
  %new = tensor.insert %seen into %t[%c0] : !t"""
BODIES = {
    "branch": f"""%r = scf.if %c -> !t {{ {POINTER} {USE} scf.yield %new : !t }} else {{ scf.yield %t : !t }}
      return %r : !t""",
    "later block": f"{POINTER} cf.cond_br %c, ^use, ^skip  ^use: {USE} return %new : !t  ^skip: return %t : !t",
    "llvm's arithmetic": f"""{POINTER} %none = arith.constant 0 : i64  %same = llvm.add %number, %none : i64
      cf.cond_br %c, ^use, ^skip  ^use: {USE.replace("%number", "%same")} return %new : !t  ^skip: return %t : !t""",
    "yielded": f"""{POINTER} %same = scf.execute_region -> i64 {{ scf.yield %number : i64 }}
      cf.cond_br %c, ^use, ^skip  ^use: {USE.replace("%number", "%same")} return %new : !t  ^skip: return %t : !t""",
}


def source(body):
    return f"""!t = tensor<4xi32>
    func.func @entry(%t: !t, %c: i1) -> !t {{
      %seven = arith.constant 7 : i32
      %c0 = arith.constant 0 : index
      {BODIES.get(body, body)}
    }}"""


@pytest.mark.parametrize("memory", ["heap", "arena"])
@pytest.mark.parametrize("body", BODIES)
def test_the_memory_outlives_the_pointers_last_use(body, memory):
    run(source(body), [ints(4), True], [[7, 2, 3, 4]], memory=memory)
    run(source(body), [ints(4), False], [ints(4)], memory=memory)


@pytest.mark.parametrize("body", BODIES)
def test_the_verifier_sees_a_free_that_comes_before_it(body, monkeypatch):
    monkeypatch.setattr(buffers, "find_pointers", lambda function: Pointers({}, {}))
    monkeypatch.setattr(liveness.Root, "pinned", property(lambda root: False, lambda root, value: None))
    with pytest.raises(bufferize.VerificationError, match="may have been freed"):
        bufferize.run(source(body))


STORE = "llvm.store volatile %seven, %p : i32, !llvm.ptr"
STORE_IN_A_LOOP = """%c1 = arith.constant 1 : index
  %last = scf.for %i = %c0 to %c1 step %c1 iter_args(%q = %p) -> !llvm.ptr {
    llvm.store volatile %seven, %q : i32, !llvm.ptr
    scf.yield %q : !llvm.ptr
  }"""


@pytest.mark.parametrize("store", [STORE, STORE_IN_A_LOOP], ids=["plain", "carried"])
@pytest.mark.parametrize(("is_filled_first", "expected"), [(True, 1), (False, 7)])
def test_a_store_through_a_pointer_counts_as_any_other(is_filled_first, expected, store):
    """A tensor keeps its value, unless it names memory that nothing has written yet."""
    fill = "bufferization.materialize_in_destination %t in writable %m : (!t, memref<4xi32>) -> ()"
    body = f"""{POINTER} {fill * is_filled_first}
      %p = llvm.inttoptr %number : i64 to !llvm.ptr
      %kept = bufferization.to_tensor %m restrict : memref<4xi32> to !t
      {store}
      %seen = tensor.extract %kept[%c0] : !t
      %new = tensor.insert %seen into %t[%c0] : !t
      return %new : !t"""
    run(source(body), [ints(4), True], [[expected, 2, 3, 4]])


def test_a_pointer_that_outlives_its_buffers_region_is_refused():
    body = f"""%p = scf.execute_region -> !llvm.ptr {{ {POINTER}
        %own = llvm.inttoptr %number : i64 to !llvm.ptr
        scf.yield %own : !llvm.ptr
      }}
      llvm.store volatile %seven, %p : i32, !llvm.ptr
      return %t : !t"""
    with pytest.raises(bufferize.UnsupportedError, match=r"whose pointer this 'scf\.yield' hands on"):
        bufferize.run(source(body))
