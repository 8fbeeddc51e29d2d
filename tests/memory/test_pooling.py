"""Which temporaries share an allocation."""

import pytest

from bufferize.cost.peak import Interval
from bufferize.errors import ConstraintError
from bufferize.memory.packing import pack
from tests.memory.planning import M, alloc, plan, use

TWO_IN_TURN = alloc("%a") + use("%a") + alloc("%b") + use("%b")
CARRIED = f"%r = scf.for %n = %i to %i step %i iter_args(%m = %x) -> {M} {{ {alloc('%b')} scf.yield %b : {M} }}\n"
PARALLEL = f"scf.forall (%n) = (0) to (4) step (%i) {{ {TWO_IN_TURN} }}\n"


def test_buffers_that_are_never_live_together_share_an_offset():
    assert pack([Interval(64, 0, 2), Interval(64, 3, 5)], 64) == ([0, 0], 64)


def test_buffers_that_are_live_together_are_aligned():
    assert pack([Interval(10, 0, 2), Interval(10, 1, 5)], 64) == ([0, 64], 74)


def test_temporaries_of_a_loop_take_turns_in_one_buffer_before_it():
    [pool] = plan(f"scf.for %n = %i to %i step %i {{ {TWO_IN_TURN} }}\n return").pools
    assert (pool.before.name, len(pool.members), pool.offsets) == ("scf.for", 2, None)


def test_arena_reuses_memory():
    [pool] = plan(TWO_IN_TURN + "return", memory="arena").pools
    assert (pool.offsets, pool.bytes) == ([0, 0], 64)


@pytest.mark.parametrize(
    ("body", "result", "obstacle"),
    [
        ("%a = memref.alloc() : memref<4xf32, strided<[2]>>\n return", "", "only known at run time"),
        (alloc("%a") + f"return %a : {M}", M, "it is returned"),
        (CARRIED + "return", "", "used on the next"),
        (PARALLEL + "return", "", "each parallel instance"),
    ],
)
def test_obstacle_keeps_a_buffer_on_the_heap_or_is_named(body, result, obstacle):
    assert not plan(body, result, memory="arena").pools
    with pytest.raises(ConstraintError, match=obstacle):
        plan(body, result, memory="workspace")
