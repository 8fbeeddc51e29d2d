"""Work that outlives its op."""

import re

import pytest

import bufferize
import tests.faults.models  # noqa: F401
from tests.faults.running import FREE, ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints

# How a task begins and ends, and how it is awaited.
SPELLINGS = {
    "async": ("%token = async.execute {", "async.yield }", "async.await %token : !async.token"),
    "omp": ("omp.task {", "omp.terminator }", "omp.taskwait"),
    "custom": ('"queue.submit"() ({', '"queue.done"() : () -> () }) : () -> ()', '"queue.drain"() : () -> ()'),
}
every_spelling = pytest.mark.parametrize("spelling", SPELLINGS)

UPDATED_MEANWHILE = """func.func @entry(%x: !t4) -> (i32, i32) { CONSTANTS
  %seen = memref.alloca() : memref<i32>
  %t = arith.addi %x, %x : !t4
  BEGIN
    %e = tensor.extract %t[%c1] : !t4
    memref.store %e, %seen[] : memref<i32>
  END
  %u = tensor.insert %mark into %t[%c1] : !t4
  %new = tensor.extract %u[%c1] : !t4
  AWAIT
  %old = memref.load %seen[] : memref<i32>
  return %old, %new : i32, i32
}"""
LAST_USE_IN_THE_TASK = """func.func @entry(%x: !t4) -> (i32, i32) { CONSTANTS
  %seen = memref.alloca() : memref<i32>
  %t = arith.addi %x, %x : !t4
  %view = tensor.extract_slice %t[2][2][1] : !t4 to !t2
  BEGIN
    %e = tensor.extract %view[%c0] : !t2
    memref.store %e, %seen[] : memref<i32>
  END
  %u = arith.muli %x, %x : !t4
  %other = tensor.extract %u[%c2] : !t4
  AWAIT
  %old = memref.load %seen[] : memref<i32>
  return %old, %other : i32, i32
}"""


def spelled(source, spelling):
    for word, text in zip(("BEGIN", "END", "AWAIT"), SPELLINGS[spelling], strict=True):
        source = source.replace(word, text)
    return source


def as_async(output, spelling):
    """The harness runs only the async dialect."""
    for theirs, ours in zip(SPELLINGS[spelling], SPELLINGS["async"], strict=True):
        output = re.sub(r"\s+".join(map(re.escape, theirs.split())), ours, output)
    assert "async.execute" in output
    return output


@every_mode
@every_spelling
@pytest.mark.parametrize(
    ("source", "expected"), [(UPDATED_MEANWHILE, [4, 99]), (LAST_USE_IN_THE_TASK, [6, 9])], ids=["updated", "dead"]
)
def test_a_task_sees_its_tensor_as_it_was(source, expected, spelling, options):
    gives(as_async(compiled(spelled(source, spelling), **options), spelling), [ints(4)], expected)


def test_the_drop_in_protects_tasks_too():
    gives(through_opt(spelled(UPDATED_MEANWHILE, "async"), f"{ONE_SHOT} {FREE}"), [ints(4)], [4, 99], owned=False)


@every_spelling
def test_an_update_after_the_await_is_in_place(spelling):
    source = UPDATED_MEANWHILE.replace("AWAIT", "").replace("END", "END\nAWAIT")
    output = compiled(spelled(source, spelling))
    assert "copy" not in output
    gives(as_async(output, spelling), [ints(4)], [4, 99])


@every_mode
@pytest.mark.parametrize(
    ("start", "step", "expected"),
    [
        ("", "%t = tensor.splat %number : !t4", [0, 1, 2, 0]),
        ("%base = arith.addi %x, %x : !t4", "%t = tensor.insert %number into %base[%c3] : !t4", [0, 1, 2, 0]),
    ],
    ids=["temporary", "update"],
)
def test_each_task_of_a_group_keeps_its_own_tensor(start, step, expected, options):
    source = f"""func.func @entry(%x: !t4) -> !t4 {{ CONSTANTS
      %seen = memref.alloca() : !m4
      %zero = arith.constant 0 : i32
      linalg.fill ins(%zero : i32) outs(%seen : !m4)
      %group = async.create_group %c3 : !async.group
      {start}
      scf.for %k = %c0 to %c3 step %c1 {{
        %number = arith.index_cast %k : index to i32
        {step}
        %token = async.execute {{
          %e = tensor.extract %t[%c3] : !t4
          memref.store %e, %seen[%k] : !m4
          async.yield
        }}
        %_ = async.add_to_group %token, %group : !async.token
      }}
      async.await_all %group
      %r = bufferization.to_tensor %seen : !m4 to !t4
      return %r : !t4
    }}"""
    gives(compiled(source, **options), [ints(4)], [expected])


@every_mode
@pytest.mark.parametrize(
    "meanwhile", ["%u = arith.muli %x, %x : !t4", "%u = tensor.insert %mark into %t[%c0] : !t4"], ids=["new", "update"]
)
def test_the_source_of_a_transfer_lasts_until_the_wait(meanwhile, options):
    source = f"""func.func @entry(%x: !t4) -> (i32, i32) {{ CONSTANTS
      %target = memref.alloca() : !m4
      %tag = memref.alloca() : memref<1xi32>
      %t = arith.addi %x, %x : !t4
      %source = bufferization.to_buffer %t read_only : !t4 to !m4
      memref.dma_start %source[%c0], %target[%c0], %c4, %tag[%c0] : !m4, !m4, memref<1xi32>
      {meanwhile}
      %other = tensor.extract %u[%c1] : !t4
      memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
      %moved = memref.load %target[%c0] : !m4
      return %moved, %other : i32, i32
    }}"""
    output = compiled(source, **options)
    start = re.search(r"memref\.dma_start (%\w+)\[%\w+\], (%\w+).*", output)
    late_copy = f"memref.copy {start[1]}, {start[2]} : memref<4xi32> to memref<4xi32>"
    gives(re.sub(r"memref\.dma_wait.*", late_copy, output.replace(start[0], "")), [ints(4)], [2, 4])


UNAWAITED = """func.func @entry(%v: i32) { CONSTANTS
  %m = memref.alloc() : !m4
  BEGIN
    memref.store %v, %m[%c0] : !m4
    FREE
  END
  return
}"""


@every_spelling
def test_a_buffer_of_a_task_that_nothing_awaits_is_refused(spelling):
    with pytest.raises(bufferize.UnsupportedError, match=r":\d+:\d+: error: .*nothing is sure to await it"):
        compiled(spelled(UNAWAITED.replace("FREE", ""), spelling))


@every_spelling
def test_such_a_task_may_free_the_buffer_itself(spelling):
    assert compiled(spelled(UNAWAITED.replace("FREE", "memref.dealloc %m : !m4"), spelling)).count("dealloc") == 1
