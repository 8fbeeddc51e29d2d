"""Where the planner frees each buffer, and under which flag."""

import numpy as np
import pytest

import bufferize
from benchmarks import shapes
from bufferize.memory.actions import Arrival, Clone, Offer, Release
from bufferize.memory.scope import MAX_HEIRS
from bufferize.program.summary import Ownership
from tests.memory.planning import M, alloc, function, plan, plans, select, steps, use
from tests.support import floats, run


def optional(name, otherwise):
    """A new buffer, or an old one."""
    new = f"{alloc('%new')} scf.yield %new : {M}"
    return f"{name} = scf.if %c -> {M} {{ {new} }} else {{ scf.yield {otherwise} : {M} }}\n"


def kept_layers(count):
    return alloc("%t0") + "".join(optional(f"%t{n + 1}", f"%t{n}") for n in range(count))


def test_buffer_is_freed_after_its_last_use():
    found = plan(alloc("%a") + use("%a") + use("%x") + "return")
    [(point, release)] = steps(found, Release)
    assert (point.op, point.after, release.flag) == (found.function.blocks[0].ops[1], True, True)


def test_buffer_that_the_program_frees_is_left_to_it():
    found = plan(alloc("%a") + f"memref.dealloc %a : {M}\n return")
    assert not steps(found, Release)
    assert len(found.unmanaged) == 1


def test_flag_travels_only_where_paths_disagree():
    [(_, release)] = steps(plan(optional("%r", "%x") + use("%r") + "return"), Release)
    assert isinstance(release.flag, Arrival)


def test_loop_that_always_owns_its_state_carries_no_flag():
    body = f"{alloc('%b')} {use('%m')} scf.yield %b : {M}"
    loop = f"%r = scf.for %n = %i to %i step %i iter_args(%m = %a) -> {M} {{ {body} }}\n"
    assert [release.flag for _, release in steps(plan(alloc("%a") + loop + "return"), Release)] == [True, True]


def test_choice_that_is_only_read_needs_no_comparison():
    found = plan(alloc("%a") + alloc("%b") + select("%r", "%a", "%b") + use("%r") + "return")
    assert not steps(found, Offer)
    assert len(steps(found, Release)) == 2


def test_heir_is_not_offered_memory_that_is_younger_than_itself():
    """Each result owns only what its own branch allocates, so they can be freed from the last to the first."""
    found = plan(kept_layers(3) + "".join(use(f"%t{n}") for n in (3, 2, 1, 0)) + "return")
    assert not steps(found, Offer)
    assert len(steps(found, Release)) == 4


def test_heir_is_offered_older_memory_that_a_younger_root_has_taken_over():
    taken_over = alloc("%a") + optional("%old", "%a") + optional("%young", "%a")
    found = plan(taken_over + use("%young") + use("%old") + "return")
    heirs = {offer.heir.value.op.start for _, offer in steps(found, Offer) if offer.giver.sources}
    assert heirs == {found.function.blocks[0].ops[1].start}


def test_returned_argument_is_copied():
    [(_, clone)] = steps(plan(f"return %x : {M}", M), Clone)
    assert clone.flag is False


@pytest.mark.parametrize(
    ("body", "ownership"),
    [
        (alloc("%r"), Ownership.OWNED),
        (f"%r = memref.cast %x : {M} to {M}\n", Ownership.BORROWED),
        (optional("%r", "%x"), Ownership.FLAGGED),
    ],
)
def test_private_function_promises_what_its_body_does(body, ownership):
    found = plans(function(f"{body} return %r : {M}", M, "private @helper"))["helper"]
    assert found.contract.results[0].ownership is ownership


def test_small_family_is_freed_one_by_one():
    count = MAX_HEIRS
    found = plan(kept_layers(count) + "".join(use(f"%t{n}") for n in range(count + 1)) + "return")
    assert len({point for point, _ in steps(found, Release)}) == count + 1


@pytest.mark.parametrize("order", [list, reversed])
def test_crowded_family_is_compared_a_linear_number_of_times(order):
    count = 300
    found = plan(kept_layers(count) + "".join(use(f"%t{n}") for n in order(range(count + 1))) + "return")
    assert len(steps(found, Release)) == count + 1
    assert len(steps(found, Offer)) <= count + MAX_HEIRS**2


def test_chain_of_selects_frees_as_it_goes():
    count = 5 * MAX_HEIRS
    chain = "".join(alloc(f"%a{n}") + select(f"%t{n + 1}", f"%a{n}", f"%t{n}") for n in range(count))
    found = plan(alloc("%t0") + chain + f"return %t{count} : {M}", M)
    assert len({point for point, _ in steps(found, Release)}) == count


def test_results_that_borrow_from_the_first_are_copied_without_comparing():
    count = 100
    types, results = ", ".join([M] * count), ", ".join(f"%r#{n}" for n in range(count))
    callee = function(f"{alloc('%a')} return {', '.join(['%a'] * count)} : {types}", f"({types})", "private @many")
    call = f"%r:{count} = call @many(%x, %c, %i, %f) : ({M}, i1, index, f32) -> ({types})\n"
    found = plans(callee + function(f"{call} return {results} : {types}", f"({types})"))["entry"]
    assert not steps(found, Offer)
    assert len(steps(found, Clone)) == count - 1


@pytest.mark.parametrize("name", ["kept_optional_layers", "kept_external_calls"])
def test_output_grows_linearly(name):
    few, many = (bufferize.run(shapes.generate(name, ops)).text.count("\n") for ops in (200, 800))
    assert many < 4.5 * few


@pytest.mark.parametrize("skips", [0, 2**40 - 1, 0x5A3C96F00F, 1 << 20])
@pytest.mark.parametrize("order", [list, reversed])
def test_crowded_family_is_freed_exactly_once(order, skips):
    """Bit n of `skips` makes layer n hand on the buffer that it was given."""
    count, kind = 40, "tensor<4xf32>"
    lines = [f"func.func @entry(%x: {kind}, %skips: i64) -> {kind} {{ %t0 = arith.addf %x, %x : {kind}"]
    factors = [2]
    for n in range(count):
        lines += [
            f"%bit{n} = arith.constant {1 << n} : i64   %and{n} = arith.andi %skips, %bit{n} : i64",
            f"%skip{n} = arith.cmpi eq, %and{n}, %bit{n} : i64",
            f"%t{n + 1} = scf.if %skip{n} -> {kind} {{ scf.yield %t{n} : {kind} }}",
            f"else {{ %y = arith.addf %t{n}, %x : {kind}   scf.yield %y : {kind} }}",
        ]
        factors.append(factors[-1] + (not skips >> n & 1))
    lines.append(f"%s0 = arith.addf %t{count}, %x : {kind}")
    lines += [f"%s{k + 1} = arith.addf %s{k}, %t{n} : {kind}" for k, n in enumerate(order(range(count)))]
    lines.append(f"return %s{count} : {kind} }}")
    run("\n".join(lines), [floats(4), np.int64(skips)], [floats(4) * (sum(factors) + 1)])


FREED_ON_ONE_PATH = f"""{alloc("%a")} cf.cond_br %c, ^keep, ^replace
^keep: return %a : {M}
^replace: memref.dealloc %a : {M}   {alloc("%b")} return %b : {M}"""
RECURSIVE = f"""scf.if %c {{
  %r = func.call @entry(%x, %c, %i, %f) : ({M}, i1, index, f32) -> {M}
  memref.dealloc %r : {M}
}}
{alloc("%a")} return %a : {M}"""


@pytest.mark.parametrize("body", [FREED_ON_ONE_PATH, RECURSIVE])
def test_code_on_memrefs_that_frees_its_own_results_gains_no_free(body):
    assert bufferize.run(function(body, M)).text.count("memref.dealloc") == 1
