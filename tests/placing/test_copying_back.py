"""With a workspace, loop state that no set of buffers can carry in turns is copied back, and not refused."""

import pytest

import bufferize
from tests.faults.running import program
from tests.support import ints, run

A, B = ints(4), 10 * ints(4)
# The new state is no elementwise function of the old, so it cannot be written over it.
STEP = """%e = tensor.empty() : !t4
  %new = linalg.generic {indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
                         iterator_types = ["parallel"]} ins(%x, %y : !t4, !t4) outs(%e : !t4) {
  ^bb0(%p: i32, %q: i32, %old: i32):
    %sum = arith.addi %p, %q : i32
    linalg.yield %sum : i32
  } -> !t4"""


def loop(name, body, states=("%x = %a", "%y = %b"), counter="%i"):
    return (
        f"{name}:2 = scf.for {counter} = %c0 to %c3 step %c1 iter_args({', '.join(states)}) -> (!t4, !t4) {{ {body} }}"
    )


def entry(body):
    return program(
        f"func.func @entry(%a: !t4, %b: !t4) -> (!t4, !t4) {{ CONSTANTS {body} return %r#0, %r#1 : !t4, !t4 }}"
    )


def stepped(trips):
    x, y = A, B
    for _ in range(trips):
        x, y = y, x[::-1] + y
    return [x, y]


ROTATING = f"{STEP} scf.yield %y, %new : !t4, !t4"
NESTED = loop(
    "%r",
    loop("%s", ROTATING, ("%x = %u", "%y = %v")) + " scf.yield %s#0, %s#1 : !t4, !t4",
    ("%u = %a", "%v = %b"),
    "%outer",
)
IN_A_BRANCH = loop(
    "%r",
    f"""%late = arith.cmpi uge, %i, %c1 : index
    %s:2 = scf.if %late -> (!t4, !t4) {{ {ROTATING} }} else {{ scf.yield %x, %y : !t4, !t4 }}
    scf.yield %s#0, %s#1 : !t4, !t4""",
)


@pytest.mark.parametrize(("body", "trips"), [(NESTED, 9), (IN_A_BRANCH, 2)], ids=["nested", "branch"])
def test_such_a_loop_allocates_nothing(body, trips):
    assert run(entry(body), [A, B], stepped(trips), memory="workspace").allocations == 0


@pytest.mark.parametrize(("body", "memory"), [(loop("%r", ROTATING), "workspace"), (NESTED, "heap")])
def test_a_loop_that_can_do_without_copies_nothing_in_its_trips(body, memory):
    copies = bufferize.analyse(entry(body), bufferize.Options(memory=memory)).copies
    assert copies
    assert not any(copy.loop_depth for copy in copies)
