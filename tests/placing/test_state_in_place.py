"""State is updated where it is: under a condition, in a parallel region, and in a global."""

import numpy as np
import pytest

from bufferize.transforms import preparation
from tests.faults.running import compiled, gives, program
from tests.support import ints, run

pytestmark = pytest.mark.filterwarnings("error")
A = ints(4)
INSERT = "%u = tensor.insert %mark into %t[%i] : !t4"
DOUBLE = "%e = tensor.empty() : !t4  %u = linalg.add ins(%t, %t : !t4, !t4) outs(%e : !t4) -> !t4"
SELECT = "%n = arith.select %late, %u, %t : !t4"


def loop(body, expected, **options):
    text = f"""func.func @entry(%a: !t4) -> !t4 {{ CONSTANTS
      %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%t = %a) -> !t4 {{
        %late = arith.cmpi uge, %i, %c2 : index
        {body}
        scf.yield %n : !t4 }}
      return %r : !t4 }}"""
    seen = run(program(text), [A], [expected], donate=True, **options)
    return seen.copied, seen.allocations


def branch(arm):
    return f"%n = scf.if %late -> !t4 {{ {arm} scf.yield %u : !t4 }} else {{ scf.yield %t : !t4 }}"


@pytest.mark.parametrize(
    ("update", "expected"), [(INSERT, [1, 2, 99, 99]), (DOUBLE, 4 * A), ("%u = arith.addi %t, %t : !t4", 4 * A)]
)
def test_an_update_under_a_condition_is_in_place(update, expected):
    assert loop(f"{update} {SELECT}", expected) == loop(branch(update), expected) == (0, 0)
    assert loop(f"{update} {SELECT}", expected, disable={"reuse"})[1] > 0


def test_both_sides_of_a_select_may_be_updates_and_selects():
    body = f"""{INSERT} {DOUBLE.replace("%u", "%d")}
      %last = arith.cmpi eq, %i, %c3 : index
      %s = arith.select %last, %u, %t : !t4
      %n = arith.select %late, %s, %d : !t4"""
    assert loop(body, [4, 8, 12, 99]) == (0, 0)


def test_an_update_that_is_also_read_happens_on_every_trip():
    body = f"""{INSERT} %s = arith.select %late, %u, %t : !t4
      %v = tensor.extract %u[%i] : !t4  %n = tensor.insert %v into %s[%c0] : !t4"""
    assert loop(body, [99, 2, 99, 99])[0] > 0


def test_an_arm_keeps_its_own_buffer_while_the_old_state_is_needed():
    later = (
        branch(DOUBLE).replace("%n", "%s")
        + "%v = tensor.extract %t[%c1] : !t4 %n = tensor.insert %v into %s[%c0] : !t4"
    )
    assert loop(later, [4, 8, 12, 16])[1] > 0
    mirror = """%u = tensor.generate { ^bb0(%j: index):
      %k = arith.subi %c3, %j : index  %v = tensor.extract %t[%k] : !t4  tensor.yield %v : i32 } : !t4"""
    assert loop(branch(mirror), A)[1] in (1, 2)  # a spare buffer, and none for each trip


def parallel(count, body, size, expected):
    text = f"""func.func @entry(%a: !t4) -> !t4 {{ CONSTANTS
      %r = scf.forall (%n) in ({count}) shared_outs(%o = %a) -> !t4 {{
        %i = arith.muli %n, %c{size} : index {body}
        scf.forall.in_parallel {{ tensor.parallel_insert_slice %u into %o[%i] [{size}] [1] : !t{size} into !t4 }} }}
      return %r : !t4 }}"""
    gives(compiled(text), [A], [expected])
    return run(program(text), [A], [expected], donate=True).copied


def tile_plus(source, offset):
    return f"""%s = tensor.extract_slice {source}[%i] [2] [1] : !t4 to !t2
      %x = tensor.extract_slice {source}[{offset}] [2] [1] : !t4 to !t2
      %u = linalg.add ins(%s, %x : !t2, !t2) outs(%s : !t2) -> !t2"""


def test_the_only_instance_works_in_its_shared_output():
    whole = "%u = linalg.add ins(%o, %o : !t4, !t4) outs(%o : !t4) -> !t4"
    assert parallel(1, whole, 4, [2, 4, 6, 8]) == 0
    assert parallel(1, tile_plus("%o", 2), 2, [4, 6, 3, 4]) == 0


def test_the_only_instance_leaves_alone_what_it_does_not_publish():
    body = "%w = linalg.add ins(%o, %o : !t4, !t4) outs(%o : !t4) -> !t4"
    body += "%u = tensor.extract_slice %w[2] [2] [1] : !t4 to !t2"
    assert parallel(1, body, 2, [6, 8, 3, 4]) > 0


@pytest.mark.parametrize("source", ["%o", "%a"])
def test_one_of_several_instances_works_there_only_if_all_keep_to_their_tiles(source):
    assert parallel(2, tile_plus(source, "%i"), 2, [2, 4, 6, 8]) == 0
    assert parallel(2, tile_plus(source, 0), 2, [2, 4, 4, 6]) > 0


LOAD, STORE = "%t = ml_program.global_load @g : !t4", "ml_program.global_store @g = %u : !t4"
ASSERT = '%fits = arith.cmpi ult, %i, %c4 : index  cf.assert %fits, "no"'
OTHER = "%h = ml_program.global_load @h : !t4  %k = tensor.insert %mark into %h[%c0] : !t4"
OLD, NEW = (f"%v = tensor.extract {tensor}[%i] : !t4" for tensor in ("%t", "%u"))
PEEK = "%p = ml_program.global_load @g : !t4"
FOR = """%u = scf.for %j = %c0 to %i step %c1 iter_args(%s = %t) -> !t4 {
  %n = tensor.insert %mark into %s[%i] : !t4  scf.yield %n : !t4 }"""


def stateful(steps, seen, stored=(1, 99, 3, 4), **options):
    """The bytes that the steps copy. They make `%v`, which must be `seen`."""
    text = f"""ml_program.global private mutable @g(dense<[1, 2, 3, 4]> : !t4) : !t4
    ml_program.global private mutable @h(dense<0> : !t4) : !t4
    func.func private @peek(%i: index) -> i32 {{ {LOAD} {OLD} return %v : i32 }}
    func.func private @reset() {{ %u = arith.constant dense<0> : !t4 {STORE} return }}
    func.func private @step(%i: index) -> i32 {{ CONSTANTS {" ".join(steps)} return %v : i32 }}
    func.func @entry(%i: index) -> (i32, !t4) {{
      %v = func.call @step(%i) : (index) -> i32  {LOAD}  return %v, %t : i32, !t4 }}"""
    return run(program(text), [1], [seen, np.array(stored)], **options).copied - 16


@pytest.mark.parametrize(
    "steps",
    [
        [LOAD, INSERT, NEW, STORE],
        [LOAD, INSERT, STORE, NEW],
        [LOAD, ASSERT, INSERT, STORE, NEW],
        [LOAD, FOR, STORE, NEW],
        [LOAD, INSERT, OTHER, STORE, "ml_program.global_store @h = %k : !t4", NEW],
    ],
)
def test_a_global_is_updated_in_place(steps):
    assert stateful(steps, 99) == 0
    assert stateful(steps, 99, disable={"reuse"}) > 0


def test_a_new_value_is_computed_in_the_global():
    assert stateful([LOAD, DOUBLE, NEW, STORE], 4, 2 * A) == 0
    assert stateful([LOAD, DOUBLE, ASSERT, NEW, STORE], 4, 2 * A, disable={"order"}) == 16


@pytest.mark.parametrize(
    ("steps", "seen"),
    [
        ([LOAD, INSERT, ASSERT, STORE, NEW], 99),
        ([LOAD, INSERT, STORE, OLD], 2),
        ([LOAD, "func.call @reset() : () -> ()", INSERT, NEW, STORE], 99),
        ([LOAD, INSERT, PEEK, OLD.replace("%t", "%p"), STORE], 2),
        ([PEEK, LOAD, INSERT, OLD.replace("%t", "%p"), STORE], 2),
        ([LOAD, INSERT, "%v = func.call @peek(%i) : (index) -> i32", STORE], 2),
    ],
)
def test_a_global_keeps_its_value_while_that_can_be_seen(steps, seen):
    assert stateful(steps, seen, disable={"order"}) > 0
    stateful(steps, seen)


def test_the_stored_tensor_outlives_a_later_store_or_update():
    later = "%w = tensor.insert %mark into %u[%c0] : !t4  %v = tensor.extract %w[%c0] : !t4"
    assert stateful([LOAD, INSERT, STORE, later], 99) == 16
    again = "%z = arith.constant dense<7> : !t4  ml_program.global_store @g = %z : !t4"
    stateful([LOAD, INSERT, STORE, again, NEW], 99, [7] * 4)


def test_the_verifier_refuses_a_write_before_an_assertion(monkeypatch):
    find = preparation.find_global_updates
    monkeypatch.setattr(preparation, "find_global_updates", lambda f: [u._replace(guard=None) for u in find(f)])
    with pytest.warns(match="read-only"):
        assert stateful([LOAD, INSERT, ASSERT, STORE, NEW], 99, disable={"order"}) > 0


@pytest.mark.parametrize(
    "change", ["", "memref.store %mark, %m[%c0] : memref<4xi32>"], ids=["freed", "stored and freed"]
)
def test_a_result_is_not_written_in_memory_that_changes_before_it_is_read(change):
    text = f"""func.func @entry(%a: !t4) -> !t4 {{ CONSTANTS
      %m = memref.alloc() : memref<4xi32>
      %t = bufferization.to_tensor %m restrict writable : memref<4xi32> to !t4
      %u = linalg.add ins(%a, %a : !t4, !t4) outs(%t : !t4) -> !t4
      {change}
      memref.dealloc %m : memref<4xi32>
      return %u : !t4 }}"""
    run(program(text), [A], [2 * A])


@pytest.mark.parametrize(
    "write",
    [
        "linalg.copy ins(%a : !t4) outs(%t : !t4) -> !t4",
        "bufferization.materialize_in_destination %a in %t : (!t4, !t4) -> !t4",
    ],
    ids=["chosen", "pinned"],
)
def test_a_callee_returns_no_result_in_memory_that_its_caller_may_change(write):
    text = f"""func.func private @lent(%a: !t4, %m: memref<4xi32>) -> !t4 {{
      %t = bufferization.to_tensor %m restrict writable : memref<4xi32> to !t4
      %u = {write}
      return %u : !t4 }}
    func.func @entry(%a: !t4) -> !t4 {{ CONSTANTS
      %m = memref.alloc() : memref<4xi32>
      %u = func.call @lent(%a, %m) : (!t4, memref<4xi32>) -> !t4
      memref.store %mark, %m[%c0] : memref<4xi32>
      memref.dealloc %m : memref<4xi32>
      return %u : !t4 }}"""
    run(program(text), [A], [A])


def test_state_that_a_branch_swaps_is_updated_in_place():
    text = """func.func @entry(%a: !t4, %b: !t4) -> (!t4, !t4) { CONSTANTS
      %r:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %a, %y = %b) -> (!t4, !t4) {
        %late = arith.cmpi uge, %i, %c2 : index
        %s:2 = scf.if %late -> (!t4, !t4) { scf.yield %y, %x : !t4, !t4 } else { scf.yield %x, %y : !t4, !t4 }
        %u = tensor.insert %mark into %s#0[%i] : !t4
        scf.yield %u, %s#1 : !t4, !t4 }
      return %r#0, %r#1 : !t4, !t4 }"""
    arguments, expected = [A, 10 * A], [[10, 20, 99, 40], [99, 99, 3, 4]]
    assert run(program(text), arguments, expected).copied == 2 * A.nbytes  # of the read-only arguments
    assert run(program(text), arguments, expected, memory="workspace").allocations == 0
