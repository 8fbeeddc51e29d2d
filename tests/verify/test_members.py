"""The program's own memrefs hold no tensor, so only their lifetimes show that two of them overlap in a pool."""

from unittest.mock import patch

import pytest

from bufferize.memory import members
from tests.faults.running import compiled, gives
from tests.support import ints

BODY = """%a = memref.alloc() : !m4
  memref.store %mark, %a[%c0] : !m4
  %b = memref.alloc() : !m4
  memref.store %first, %b[%c0] : !m4
  %kept = memref.load %a[%c0] : !m4
  %other = memref.load %b[%c0] : !m4
  %sum = arith.addi %kept, %other : i32"""
STRAIGHT = f"""func.func @entry(%x: !t4) -> i32 {{ CONSTANTS
  %first = tensor.extract %x[%c0] : !t4
  {BODY}
  return %sum : i32
}}"""
IN_A_LOOP = f"""func.func @entry(%x: !t4) -> i32 {{ CONSTANTS
  %first = tensor.extract %x[%c0] : !t4
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%old = %first) -> i32 {{
    {BODY}
    scf.yield %sum : i32
  }}
  return %r : i32
}}"""
CASES = [(STRAIGHT, "arena"), (IN_A_LOOP, "heap"), (IN_A_LOOP, "arena")]


@pytest.mark.parametrize(("source", "memory"), CASES)
def test_memrefs_that_are_used_together_are_apart(source, memory):
    gives(compiled(source, memory=memory), [ints(4)], [100])


@pytest.mark.parametrize(("source", "memory"), CASES)
def test_memrefs_that_overlap_are_rejected(source, memory):
    with patch.object(members, "_last_use", lambda root: root.position), pytest.warns(match="takes bytes that"):
        output = compiled(source, memory=memory)
    gives(output, [ints(4)], [100])
