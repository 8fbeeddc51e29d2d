"""Memory of the program's own that lies under a tensor."""

import pytest

import bufferize
from tests.faults.running import FREE, ONE_SHOT, compiled, every_mode, gives, through_opt
from tests.support import ints, run

OWN_COPY = """%m = memref.alloc() : !m4
  memref.copy %given, %m : !m4 to !m4"""
BODY = """memref.store %s, %m[%c0] : !m4
  %loaded = memref.load %p[%c0] : !m4
  %sum = arith.addi %loaded, %s : i32
  %u = bufferization.to_tensor %m : !m4 to !t4
  %q = bufferization.to_buffer %u read_only : !t4 to !m4"""


@every_mode
@pytest.mark.parametrize(
    "loop",
    [
        f"""%r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%p = %b, %s = %v) -> (!m4, i32) {{
          {BODY}
          scf.yield %q, %sum : !m4, i32
        }}""",
        f"""%limit = arith.constant 30 : i32
        %r:2 = scf.while (%p0 = %b, %s0 = %v) : (!m4, i32) -> (!m4, i32) {{
          %more = arith.cmpi slt, %s0, %limit : i32
          scf.condition(%more) %p0, %s0 : !m4, i32
        }} do {{ ^bb0(%p: !m4, %s: i32):
          {BODY}
          scf.yield %q, %sum : !m4, i32
        }}""",
    ],
    ids=["for", "while"],
)
def test_a_store_on_the_next_trip_leaves_a_tensor_alone(loop, options):
    source = f"""func.func @entry(%given: !m4, %v: i32) -> i32 {{ CONSTANTS
      {OWN_COPY}
      %t = bufferization.to_tensor %m : !m4 to !t4
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      {loop}
      return %r#1 : i32
    }}"""
    gives(compiled(source, **options), [ints(4), 10], [32])


@every_mode
@pytest.mark.parametrize("callee", ["expose", "through_another"])
@pytest.mark.parametrize(
    "change",
    ["memref.store %mark, %m[%c0] : !m4", "linalg.fill ins(%mark : i32) outs(%m : !m4)"],
    ids=["store", "fill"],
)
def test_a_buffer_from_a_callee_keeps_the_value_of_its_tensor(change, callee, options):
    source = f"""func.func private @expose(%t: !t4) -> !m4 {{
      %b = bufferization.to_buffer %t read_only : !t4 to !m4
      return %b : !m4
    }}
    func.func private @through_another(%t: !t4) -> !m4 {{
      %b = func.call @expose(%t) : (!t4) -> !m4
      return %b : !m4
    }}
    func.func @entry(%given: !m4) -> (i32, i32) {{ CONSTANTS
      {OWN_COPY}
      %t = bufferization.to_tensor %m : !m4 to !t4
      %b = func.call @{callee}(%t) : (!t4) -> !m4
      {change}
      %old = memref.load %b[%c0] : !m4
      %new = memref.load %m[%c0] : !m4
      return %old, %new : i32, i32
    }}"""
    gives(compiled(source, **options), [ints(4)], [1, 99])


ON_THE_STACK = """%m = memref.alloca() : !m4
  linalg.fill ins(%v : i32) outs(%m : !m4)
  %t = bufferization.to_tensor %m : !m4 to !t4"""


@every_mode
@pytest.mark.parametrize(
    ("type", "part"),
    [("!t4", "tensor.cast %t : !t4 to !t4"), ("!t2", "tensor.extract_slice %t[1][2][1] : !t4 to !t2")],
    ids=["whole", "slice"],
)
def test_a_tensor_outlives_the_stack_under_it(type, part, options):
    source = f"""func.func @entry(%v: i32) -> i32 {{ CONSTANTS
      %r = memref.alloca_scope -> {type} {{
        {ON_THE_STACK}
        %part = {part}
        memref.alloca_scope.return %part : {type}
      }}
      %e = tensor.extract %r[%c1] : {type}
      return %e : i32
    }}"""
    gives(compiled(source, **options), [7], [7])


@pytest.mark.parametrize("others", [8, 40])
def test_an_overlapping_store_is_seen_among_many_tensors(others):
    def tile(name, offset):
        type = f"memref<4xi32, strided<[1], offset: {offset}>>"
        return f"%{name} = memref.subview %m[{offset}][4][1] : memref<256xi32> to {type}\n", type

    body = ""
    for n in range(others + 1):
        view, type = tile(f"v{n}", 6 * n)
        body += f"""{view}%t{n} = bufferization.to_tensor %v{n} restrict : {type} to !t4
          %e{n} = tensor.extract %t{n}[%c0] : !t4
          %s{n + 1} = arith.addi %s{n}, %e{n} : i32\n"""
    view, type = tile("shifted", 1)
    source = f"""func.func @entry(%given: memref<256xi32>) -> (i32, i32) {{ CONSTANTS
      %m = memref.alloc() : memref<256xi32>
      memref.copy %given, %m : memref<256xi32> to memref<256xi32>
      %s0 = arith.constant 0 : i32
      {body}{view}
      bufferization.materialize_in_destination %t0 in writable %shifted : (!t4, {type}) -> ()
      %moved = memref.load %m[%c3] : memref<256xi32>
      return %s{others + 1}, %moved : i32, i32
    }}"""
    gives(compiled(source), [ints(256, start=0)], [3 * others * (others + 1), 2])


def named_early(writes):
    return f"""func.func @entry(%given: !m4) -> !t4 {{ CONSTANTS
      %m = memref.alloc() : !m4
      %t = bufferization.to_tensor %m : !m4 to !t4
      {writes}
      return %t : !t4
    }}"""


COPY = "memref.copy %given, %m : !m4 to !m4"
STORES = """scf.for %i = %c0 to %c4 step %c1 {
  %e = memref.load %given[%i] : !m4
  memref.store %e, %m[%i] : !m4
}"""


@every_mode
@pytest.mark.parametrize("writes", [COPY, STORES], ids=["copy", "stores"])
def test_a_tensor_may_be_named_before_its_memory_is_written(writes, options):
    gives(compiled(named_early(writes), **options), [ints(4)], [[1, 2, 3, 4]])


def test_the_drop_in_takes_it_so_without_analysis():
    passes = ONE_SHOT.replace("='", "='copy-before-write ")
    gives(through_opt(named_early(STORES), passes), [ints(4)], [[1, 2, 3, 4]], owned=False)


def test_such_a_tensor_is_refused_if_its_memory_is_gone():
    with pytest.raises(bufferize.UnsupportedError, match=r":\d+:\d+: error: .*after the writes"):
        compiled(named_early(f"{COPY}\nmemref.dealloc %m : !m4"))


def test_the_drop_in_takes_a_restricted_tensor_to_be_its_memory():
    source = f"""func.func @entry(%given: !m4) -> i32 {{ CONSTANTS
      {OWN_COPY}
      %t = bufferization.to_tensor %m restrict : !m4 to !t4
      memref.store %mark, %m[%c0] : !m4
      %e = tensor.extract %t[%c0] : !t4
      return %e : i32
    }}"""
    gives(through_opt(source, f"{ONE_SHOT} {FREE}"), [ints(4)], [99])
    gives(compiled(source), [ints(4)], [1])


def test_a_new_memref_from_a_callee_is_none_of_its_tensor_operands():
    source = """func.func private @new(%x: tensor<4xi32>) -> memref<4xi32> {
      %m = memref.alloc() : memref<4xi32>
      return %m : memref<4xi32>
    }
    func.func @entry(%x: tensor<4xi32>, %k: i32, %i: index) -> i32 {
      %m = func.call @new(%x) : (tensor<4xi32>) -> memref<4xi32>
      memref.store %k, %m[%i] : memref<4xi32>
      %r = tensor.extract %x[%i] : tensor<4xi32>
      return %r : i32
    }"""
    run(source, [ints(4), 9, 1], [2])


def test_the_verifier_rejects_the_programs_free_of_a_part_of_the_workspace(monkeypatch):
    source = f"""func.func @entry(%t: !t4, %given: !m4) -> i32 {{ CONSTANTS
      {OWN_COPY}
      bufferization.materialize_in_destination %t in writable %m : (!t4, !m4) -> ()
      %x = memref.load %m[%c1] : !m4
      memref.dealloc %m : !m4
      return %x : i32
    }}"""
    monkeypatch.setattr("bufferize.memory.pooling._is_left_to_program", lambda *_: False)
    with pytest.raises(bufferize.VerificationError, match="frees a buffer that lies in the workspace"):
        compiled(source, memory="workspace")
