"""Finds the flags that are the same on every trip of a loop, by guessing and checking.

    %a = memref.alloc
    scf.for ... iter_args(%m = %a) {        %m enters owned, so we guess that it always is
      %b = memref.alloc
      scf.yield %b                          it comes back owned: the guess holds, and the loop carries no `i1`
    }

If a back edge disproves a guess, the function is walked again with a weaker one.
"""

from __future__ import annotations

from typing import NamedTuple

from ..program.graph import Slot
from .actions import Flag

MAX_WRONG_WALKS = 8  # after these, every loop's flags are taken to be unknown
# A long rotation would show one more changing slot in each walk, so after these its loop gives up as a whole.
MAX_WRONG_WALKS_OF_A_LOOP = 3


class Guess(NamedTuple):
    """What is known of the flags that reach a slot or a result. `owned` is None where they differ."""

    owned: bool | None
    borrows: bool

    @staticmethod
    def of(flag: Flag, borrows: bool) -> Guess:
        return Guess(flag if isinstance(flag, bool) else None, borrows)

    def join(self, other: Guess | None) -> Guess:
        if other is None:
            return self
        return Guess(self.owned if self.owned == other.owned else None, self.borrows or other.borrows)


UNKNOWN = Guess(None, True)


class Guesses:
    def __init__(self) -> None:
        self._wrong_walks = 0
        self._learnt: dict[Slot, Guess] = {}  # from earlier walks
        self._arrived: dict[Slot, Guess] = {}  # so far in this walk
        self._assumed: dict[Slot, Guess] = {}  # in this walk, before the back edge was seen

    def note_arrival(self, slot: Slot, guess: Guess) -> None:
        self._arrived[slot] = guess.join(self._arrived.get(slot))

    def assume(self, slot: Slot) -> Guess:
        guess = self._arrived.get(slot, Guess(False, False))
        if slot.carried:
            guess = guess.join(self._learnt.get(slot)).join(self._assumed.get(slot))
            self._assumed.setdefault(slot, guess)
        return guess

    def confirm(self) -> bool:
        """Ends a walk, and says whether all that it assumed was true. If not, the next walk assumes less."""
        assumed, arrived = self._assumed, self._arrived
        self._assumed, self._arrived = {}, {}
        wrong = [slot for slot, guess in assumed.items() if guess.join(arrived.get(slot)) != guess]
        if not wrong:
            return True
        self._wrong_walks += 1
        for slot in wrong:
            self._learnt[slot] = assumed[slot].join(arrived.get(slot))
        if self._wrong_walks >= MAX_WRONG_WALKS_OF_A_LOOP:
            back_edges = {slot.sources[-1].op for slot in wrong}
            for slot in assumed:
                if self._wrong_walks >= MAX_WRONG_WALKS or slot.sources[-1].op in back_edges:
                    self._learnt[slot] = UNKNOWN
        return False
