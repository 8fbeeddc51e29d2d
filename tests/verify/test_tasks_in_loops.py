"""A task that outlasts its trip still reads while the later trips write."""

from contextlib import ExitStack
from unittest.mock import patch

import pytest

import bufferize
from bufferize.api import load
from bufferize.conventions.ours import OurConventions
from bufferize.pipeline import pipeline_for
from tests.faults.running import program

LOOP = """memref.global "private" @g : !m4 = dense<7>
func.func private @set(%v: i32) { CONSTANTS
  %g = memref.get_global @g : !m4
  memref.store %v, %g[%c3] : !m4
  return
}
func.func @entry(%x: !t4, %seen: !m4, %c: i1) { CONSTANTS
  %group = async.create_group %c3 : !async.group
  %g = memref.get_global @g : !m4
  %first = arith.addi %x, %x : !t4
  %r = scf.for %k = %c0 to %c3 step %c1 iter_args(%state = %first) -> !t4 {
    %number = arith.index_cast %k : index to i32
    %next = arith.addi %k, %c1 : index
    BEFORE
    %token = async.execute {
      %e = tensor.extract %u[READ] : !t4
      vector.print %e : i32
      async.yield
    }
    %_ = async.add_to_group %token, %group : !async.token
    AFTER
  }
  async.await_all %group
  return
}"""

TRIPS = {
    "the element that this task reads": (
        "%u = tensor.insert %number into %state[%k] : !t4",
        "%next",
        "scf.yield %u : !t4",
    ),
    "a global, in a call": (
        "func.call @set(%number) : (i32) -> ()  %u = bufferization.to_tensor %g : !m4 to !t4",
        "%c3",
        "scf.yield %state : !t4",
    ),
    "state that may have stayed in its buffer": (
        "%u = tensor.insert %number into %state[%c3] : !t4",
        "%c3",
        "%new = tensor.splat %number : !t4  %either = arith.select %c, %u, %new : !t4  scf.yield %either : !t4",
    ),
}

WITHOUT_COPIES = {
    "transforms.preparation.protect_tasks": {},
    "analysis.hazards.Hazards.overwriter": None,
    "placing.loops.Loops._why_not_state": None,
}


def bufferize_without_freeing(text):
    module = load(program(text)).module.operation
    options = bufferize.Options(disable={"order", "recompute"})
    with pipeline_for(module, OurConventions(options)) as pipeline:
        return [str(why) for _, why in pipeline._attempt(pipeline.bufferize).values()]


@pytest.mark.parametrize("written", TRIPS)
def test_a_later_trip_may_not_write(written):
    before, read, after = TRIPS[written]
    text = LOOP.replace("BEFORE", before).replace("READ", read).replace("AFTER", after)
    assert bufferize_without_freeing(text) == []
    with ExitStack() as patches:
        for guard, answer in WITHOUT_COPIES.items():
            patches.enter_context(patch(f"bufferize.{guard}", return_value=answer))
        (rejection,) = bufferize_without_freeing(text)
    assert "still needs" in rejection
