"""Large programs get the plan that small ones get, for work in proportion. Work is counted in calls, never timed."""

import cProfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

import bufferize
from benchmarks import shapes
from bufferize.placing import conflicts
from bufferize.verify.aliases import Aliases
from bufferize.verify.needs import Family, Needs
from bufferize.verify.places import Place, Root, SizeNames

MAX_GROWTH = 13  # for ten times the ops


class Measure(NamedTuple):
    calls: int
    lines: int  # not bytes, which grow with the indentation of a nest
    copies: Counter[str]


def measure(text: str) -> Measure:
    profile = cProfile.Profile()
    result = profile.runcall(bufferize.run, text)
    calls = sum(entry.callcount for entry in profile.getstats())
    return Measure(calls, result.text.count("\n"), Counter(copy.reason for copy in result.copies))


def copies_at_two_sizes(generate: Callable[[int], str], size: int) -> tuple[Counter[str], Counter[str]]:
    """At a tenth of the size and at the size, having checked the growth of the work and of the output."""
    bufferize.run(generate(size // 10))  # the first run also imports
    small, large = measure(generate(size // 10)), measure(generate(size))
    assert large.calls <= MAX_GROWTH * small.calls
    assert large.lines <= MAX_GROWTH * small.lines
    return small.copies, large.copies


@pytest.mark.parametrize(
    ("name", "ops"),
    [
        ("tiles_of_the_original", 12_000),
        ("else_if_chains", 1_200),
        ("guard_chains", 1_200),
        ("wide_switch", 2_000),
        ("rotating_loop", 1_500),
        ("cf_diamonds", 1_200),
        ("kept_optional_layers", 2_000),
        ("kept_external_calls", 1_000),
    ],
)
def test_a_large_program_has_the_copies_of_a_small_one(name: str, ops: int) -> None:
    small, large = copies_at_two_sizes(partial(shapes.generate, name), ops)
    assert large == small


@pytest.mark.parametrize("nests_in_else", [True, False])
def test_a_chain_near_the_nesting_limit_has_no_copy(nests_in_else: bool) -> None:
    def chain(depth: int) -> str:
        return "\n".join(shapes.chains(4 * depth, depth, nests_in_else=nests_in_else))

    assert copies_at_two_sizes(chain, 990) == ({}, {})


def test_each_case_of_a_switch_copies_a_read_only_tensor_once() -> None:
    small, large = copies_at_two_sizes(lambda cases: "\n".join(shapes.switch(cases, writable=False)), 1_000)
    assert (small, large) == ({"read-only": 100, "returned": 1}, {"read-only": 1_000, "returned": 1})


def test_each_returned_slice_is_copied_once_for_the_caller_that_must_own_it() -> None:
    small, large = copies_at_two_sizes(partial(shapes.generate, "returned_slices"), 4_000)
    assert (small.total(), large.total()) == (400, 4_000)


def test_a_global_costs_the_same_copies_among_many() -> None:
    small, large = copies_at_two_sizes(partial(shapes.generate, "many_globals"), 4_000)
    assert large.keys() == small.keys()
    assert large.total() <= 10 * small.total()


def test_no_copy_is_blamed_on_another_global() -> None:
    text = shapes.generate("many_globals", 4_000)
    named = [line.partition("@")[2].partition(" ")[0] for line in text.splitlines()]
    for copy in bufferize.analyse(text).copies:
        if copy.write:
            assert named[copy.write.line - 1] == named[copy.location.line - 1]


@pytest.mark.parametrize("name", ["tiles_of_the_original", "unrolled_tiles", "cf_loops", "live_slices"])
def test_a_copy_that_a_search_limit_causes_says_so(name: str, monkeypatch: pytest.MonkeyPatch) -> None:
    def reasons() -> Counter[str]:
        return Counter(copy.reason for copy in bufferize.run(shapes.generate(name, 60)).copies)

    needed = reasons()
    monkeypatch.setattr(conflicts, "OPENING_CREDIT", 0)
    monkeypatch.setattr(conflicts, "CREDIT_PER_QUERY", 0)
    assert set(reasons() - needed) == {"search-limit"}


def random_joins(random: Random) -> list[Root]:
    """Allocations and three joins of two edges. An edge mostly brings the roots of one group, in any order."""
    names = SizeNames()
    groups = [[Place.of(Root(born, names), (4,)) for _ in range(3)] for born in range(6)]
    for group in groups[1::2]:
        for edge in range(2):
            sources = random.sample(random.choice(groups), 3)
            if random.random() < 0.3:
                sources[0] = random.choice(random.choice(groups))
            for place, source in zip(group, sources, strict=True):
                place.root.join, place.root.sources[edge] = place.root.born, source
    return [place.root for group in groups for place in group]


def test_what_is_shown_apart_for_a_whole_join_is_apart_pair_by_pair() -> None:
    verdicts: set[bool] = set()
    for seed in range(500):
        roots = random_joins(Random(seed))
        Needs(roots, Aliases({}), ())
        pairs = [(a, b) for a, b in combinations(roots, 2) if a.sources and a.join == b.join and a.family is b.family]
        apart = [(a, b) for a, b in pairs if a.family.cohorts.are_apart(a.join)]
        verdicts.add(len(apart) == len(pairs))
        for root in roots:
            root.family = Family()  # on its own, so that each pair is compared
        assert not any(Aliases({}).overlap(Place.of(a, (4,)), Place.of(b, (4,))) for a, b in apart)
    assert verdicts == {True, False}


def nested_views(depth: int) -> str:
    """Two halves of a tensor that lies under so many pairs of a slice and a reshape. One is written, the other read."""
    size = 4 * (depth + 1)
    lines = [
        f"func.func @f(%t0: tensor<{size}xi32> {{bufferization.writable = true}}, %v: i32, %i: index) -> (i32, i32) {{"
    ]
    for k in range(depth):
        width = 4 if k % 2 else 2  # slices of one shape would be joined
        flat, rows, fewer = (
            f"tensor<{shape}xi32>" for shape in (size, f"{size // width}x{width}", f"{(size - 4) // width}x{width}")
        )
        lines += [
            f"%r{k} = tensor.expand_shape %t{k} [[0, 1]] output_shape [{size // width}, {width}] : {flat} into {rows}",
            f"%s{k} = tensor.extract_slice %r{k}[0, 0] [{(size - 4) // width}, {width}] [1, 1] : {rows} to {fewer}",
            f"%t{k + 1} = tensor.collapse_shape %s{k} [[0, 1]] : {fewer} into tensor<{(size := size - 4)}xi32>",
        ]
    halves = [
        f"%h{k} = tensor.extract_slice %t{depth}[{2 * k}] [2] [1] : tensor<4xi32> to tensor<2xi32>" for k in (0, 1)
    ]
    update = ["%u = tensor.insert %v into %h0[%i] : tensor<2xi32>", "%x = tensor.extract %u[%i] : tensor<2xi32>"]
    return "\n".join(
        [*lines, *halves, *update, "%y = tensor.extract %h1[%i] : tensor<2xi32>", "return %x, %y : i32, i32 }"]
    )


@pytest.mark.parametrize(("depth", "reasons"), [(1, []), (10, ["search-limit"])])
def test_a_copy_that_comes_from_a_cap_says_so(depth: int, reasons: list[str]) -> None:
    result = bufferize.run(nested_views(depth), bufferize.Options(disable=frozenset({"order"})))
    assert [copy.reason for copy in result.copies] == reasons
