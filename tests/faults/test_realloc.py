"""`memref.realloc` frees its source only where the program manages that memory by hand."""

import pytest

from tests.faults.running import FREE, ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints

SOURCES = {
    "constant": """%t = arith.constant dense<[1, 2, 3, 4]> : !t4
      %m = bufferization.to_buffer %t read_only : !t4 to !m4""",
    "argument": "%m = bufferization.to_buffer %x read_only : !t4 to !m4",
    "temporary": "%t = arith.maxsi %x, %x : !t4  %m = bufferization.to_buffer %t : !t4 to !m4",
    "allocation": "%m = memref.alloc() : !m4  %two = arith.constant 2 : i32  memref.store %two, %m[%c1] : !m4",
}
GROW = "%new = memref.realloc %m : !m4 to !m8  %e = memref.load %new[%c1] : !m8"
USES = {
    "once": GROW,
    "result freed": f"{GROW}  memref.dealloc %new : !m8",
    "on one path": f"""%e0 = memref.load %m[%c1] : !m4
      %e = scf.if %k -> i32 {{ {GROW.replace("%e", "%f")}  scf.yield %f : i32 }} else {{ scf.yield %e0 : i32 }}""",
    "in a callee": "%e = call @grow(%m) : (!m4) -> i32",
    "in a loop": """%first = memref.cast %m : !m4 to memref<?xi32>
      %last = scf.for %i = %c0 to %c3 step %c1 iter_args(%old = %first) -> memref<?xi32> {
        %next = scf.if %k -> memref<?xi32> {
          %new = memref.realloc %old(%c3) : memref<?xi32> to memref<?xi32>
          scf.yield %new : memref<?xi32>
        } else { scf.yield %old : memref<?xi32> }
        scf.yield %next : memref<?xi32>
      }
      %e = memref.load %last[%c1] : memref<?xi32>""",
}


def entry(body):
    callee = f"func.func private @grow(%m: !m4) -> i32 {{ CONSTANTS {GROW}  return %e : i32 }}" * ("@grow" in body)
    return f"{callee} func.func @entry(%x: !t4, %k: i1) -> i32 {{ CONSTANTS {body}  return %e : i32 }}"


@every_mode
@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("source", SOURCES)
def test_each_buffer_is_freed_once_by_its_owner(source, use, options):
    output = compiled(entry(f"{SOURCES[source]}  {USES[use]}"), **options)
    for k in (True, False):
        gives(output, [ints(4), k], [2])


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("source", SOURCES)
def test_so_it_is_through_the_drop_in(source, use):
    output = through_opt(entry(f"{SOURCES[source]}  {USES[use]}"), f"{ONE_SHOT} {FREE}")
    for k in (True, False):
        gives(output, [ints(4), k], [2], owned=False)


def test_the_tensor_outlives_a_reallocation_of_its_buffer():
    body = """%t = arith.addi %x, %x : !t4
      %m = bufferization.to_buffer %t read_only : !t4 to !m4
      %new = memref.realloc %m : !m4 to !m8
      %e = tensor.extract %t[%c1] : !t4"""
    gives(compiled(entry(body)), [ints(4), True], [4])


def test_memory_that_is_managed_by_hand_is_still_reallocated():
    output = compiled(entry(f"{SOURCES['allocation']}  {USES['in a loop']}  memref.dealloc %last : memref<?xi32>"))
    assert "memref.realloc" in output
    for k in (True, False):
        gives(output, [ints(4), k], [2])


def test_a_memref_argument_of_a_public_function_keeps_its_meaning():
    assert "memref.realloc" in compiled(f"func.func @entry(%m: !m4) -> i32 {{ CONSTANTS {GROW}  return %e : i32 }}")
