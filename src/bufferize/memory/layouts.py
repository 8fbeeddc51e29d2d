"""Gives members whose sizes are formulas offsets that are formulas too.

    64 n bytes, live from 0 to 2        offset 0
    64 n n bytes, live from 3 to 5      offset 0
    64 bytes, live from 1 to 4          offset max(64 n, 64 n n)

The members are packed as if every dimension had one sample length. That says which lies below which, and each then
starts where those below it end, whatever the lengths. If no one order suits all samples, the program chooses at run
time.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations

from ..cost.peak import Interval, peak_of
from ..program.formulas import value_at
from ..sizes.envelopes import Envelope, covers, padded, terms_of
from ..sizes.polynomials import Index, Sum, Symbol
from .actions import Layout, Member
from .packing import pack

SAMPLES = (128, 16, 512, 48)
MAX_LAYOUTS = 3
TOLERATED_WASTE = 1.05  # past this at some sample, another layout is worth its code
MAX_OPTIONS = 6  # of one offset; this keeps the output linear


def lay_out(members: Sequence[Member], alignment: int, limits: Mapping[Symbol, int]) -> list[Layout]:
    """As few layouts as leave little waste at every sample."""
    sizes = [padded(member.formula or 0, alignment) for member in members]
    planner = _Planner(members, sizes, limits)
    floors = {length: peak_of(planner.intervals(length)).bytes for length in SAMPLES}

    def waste(layouts: Sequence[Layout]) -> float:
        return max(min(planner.height(one.size, n) for one in layouts) / max(floor, 1) for n, floor in floors.items())

    found: list[Layout] = []
    for length in SAMPLES:
        found.append(planner.stacked(pack(planner.intervals(length), alignment)[0]))
        if waste(found[-1:]) <= TOLERATED_WASTE:
            return found[-1:]
    best = [min(combinations(found, count), key=waste) for count in range(1, MAX_LAYOUTS + 1)]
    enough = max(TOLERATED_WASTE, waste(best[-1]) * 1.02)
    return list(next(layouts for layouts in best if waste(layouts) <= enough))


class _Planner:
    def __init__(self, members: Sequence[Member], sizes: Sequence[Index], limits: Mapping[Symbol, int]) -> None:
        self.members, self.sizes, self.limits = members, sizes, limits
        self.value = cache(self._value)
        self.envelope = cache(self._envelope)

    def _value(self, formula: Index, length: int) -> int:
        found = value_at(formula, lambda symbol: min(length, self.limits.get(symbol, length))) or 0
        return min(found, 2**44)  # the packer counts in 64 bits

    def height(self, envelope: Envelope, length: int) -> int:
        return max(self.value(option, length) for option in envelope)

    def intervals(self, length: int) -> list[Interval]:
        return [Interval(self.value(s, length), m.start, m.end) for m, s in zip(self.members, self.sizes, strict=True)]

    def stacked(self, heights: Sequence[int]) -> Layout:
        """Drop the members, lowest first, on a skyline that has a top for each stretch of positions."""
        starts: list[int] = [-1]
        tops: list[Envelope] = [(0,)]
        offsets: list[Envelope] = [()] * len(heights)
        for number in sorted(range(len(heights)), key=heights.__getitem__):
            member = self.members[number]
            first, last = bisect_right(starts, member.start) - 1, bisect_right(starts, member.end) - 1
            offset = offsets[number] = self._highest(tops[first : last + 1])
            pieces = [(starts[first], tops[first])] * (starts[first] < member.start)
            pieces.append((member.start, tuple(option + self.sizes[number] for option in offset)))
            if last + 1 == len(starts) or starts[last + 1] > member.end + 1:
                pieces.append((member.end + 1, tops[last]))
            starts[first : last + 1] = [start for start, _ in pieces]
            tops[first : last + 1] = [top for _, top in pieces]
        return Layout(offsets, self._highest(tops))

    def _highest(self, tops: Iterable[Envelope]) -> Envelope:
        return self.envelope(tuple(dict.fromkeys(option for top in tops for option in top)))

    def _envelope(self, options: Envelope) -> Envelope:
        kept: list[Index] = []
        for option in options:
            if not any(covers(other, option) for other in kept):
                kept = [*(other for other in kept if not covers(option, other)), option]
            if len(kept) > MAX_OPTIONS:
                merged = self._cheapest_merge(kept)
                kept = [*(other for other in kept if not covers(merged, other)), merged]
        return tuple(kept)

    def _cheapest_merge(self, options: list[Index]) -> Index:
        """One polynomial that covers two of the options, and lifts the envelope least."""
        heights = {length: max(self.height(tuple(options), length), 1) for length in SAMPLES}
        merges = [_merged(*pair) for pair in combinations(options, 2)]
        return min(merges, key=lambda merged: max(self.value(merged, n) / height for n, height in heights.items()))


def _merged(one: Index, other: Index) -> Index:
    first, second = terms_of(one), terms_of(other)
    terms = {term: max(first.get(term, 0), second.get(term, 0)) for term in {**first, **second}}
    constant = terms.pop(None)
    return Sum(terms, constant) if terms else constant
