"""A buffer stays alive while the program may use a pointer that it has made of its address."""

import pytest

import bufferize
from bufferize.memory import buffers, liveness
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
}


def source(body):
    return f"""!t = tensor<4xi32>
    func.func @entry(%t: !t, %c: i1) -> !t {{
      %seven = arith.constant 7 : i32
      %c0 = arith.constant 0 : index
      {BODIES[body]}
    }}"""


@pytest.mark.parametrize("memory", ["heap", "arena"])
@pytest.mark.parametrize("body", BODIES)
def test_the_memory_outlives_the_pointers_last_use(body, memory):
    run(source(body), [ints(4), True], [[7, 2, 3, 4]], memory=memory)
    run(source(body), [ints(4), False], [ints(4)], memory=memory)


@pytest.mark.parametrize("body", BODIES)
def test_the_verifier_sees_a_free_that_comes_before_it(body, monkeypatch):
    monkeypatch.setattr(buffers, "uses_through_pointers", lambda function: {})
    monkeypatch.setattr(liveness.Root, "pinned", property(lambda root: False, lambda root, value: None))
    with pytest.raises(bufferize.VerificationError, match="may have been freed"):
        bufferize.run(source(body))
