"""Which name holds which token at the present point of the walk.

    %a = memref.alloc                   a holds a token
    OFFERS %a, %r                       r holds it where same(a, r), and a holds it elsewhere
    scf.if not same(a, r) {             that formula is assumed here, so a surely holds the token
      memref.dealloc %a                 and the free takes it
    }

Each block is walked on trial: its changes are noted and then undone, so its cost does not depend on what else is held.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any, TypeVar

from ..program.graph import Op, Value
from .formulas import FALSE, TRUE, Formula, Formulas
from .rejection import RejectedError
from .tokens import Name, Token

T = TypeVar("T")
Changes = dict[Name, Token | None]  # the tokens that differ from those at the start of a trial


class Custody:
    def __init__(self, formulas: Formulas, unmanaged: Container[Value]) -> None:
        self.formulas, self._unmanaged = formulas, unmanaged
        self._held: dict[Name, Token] = {}
        self._before_trial: Changes = {}
        self._assumed: dict[Formula, Formula] = {}  # the conditions of the enclosing branches

    def simplified(self, flag: Formula) -> Formula:
        return self._assumed.get(flag, flag)

    def owns(self, name: Name) -> Formula:
        """Where the name holds a token."""
        token = self._held.get(name)
        return self._assumed.get(token.flag, token.flag) if token else FALSE

    def token_of(self, name: Name) -> Token | None:
        return self._held.get(name)

    def may_own(self, name: Name) -> bool:
        """Whether it holds a token on any path, whichever branch we are in."""
        return name in self._held

    def set(self, name: Name, token: Token | None) -> None:
        self._before_trial.setdefault(name, self._held.get(name))
        if token and token.flag != FALSE:
            self._held[name], name.is_managed = token, True
        else:
            self._held.pop(name, None)

    def mint(self, value: Value, name: Name, flag: Formula) -> None:
        """Make the token of new memory, unless the program frees that itself."""
        if value not in self._unmanaged:
            self.set(name, Token(flag, name.born, {}, name))

    def take(self, name: Name, flag: Formula, op: Op, deed: str) -> Token | None:
        """The name's token, which it must hold exactly where the flag is set."""
        flag = self.simplified(flag)
        if flag == FALSE:
            return None
        if flag != self.owns(name):
            raise RejectedError(op, f"{deed} a buffer that it does not own")
        token = self._held[name]
        self.set(name, None)
        return token

    def offer(self, giver: Name, heir: Name, position: int) -> None:
        """The giver's token passes to the heir where the two have one address."""
        token, formulas = self._held.get(giver), self.formulas
        if token is None:
            return
        same, old = formulas.same(giver, heir), self._held.get(heir)
        rest = Token(formulas.both(token.flag, formulas.negated(same)), position, {0: token})
        rest.excluded = heir
        flag = formulas.either(old.flag if old else FALSE, formulas.both(token.flag, same))
        self.set(giver, rest)
        self.set(heir, Token(flag, position, {0: token, 1: old} if old else {0: token}))

    def changes(self) -> Changes:
        """Since the innermost trial began."""
        return {
            name: self._held[name] if self.owns(name) else None
            for name, before in self._before_trial.items()
            if self._held.get(name) is not before
        }

    def restart_trial(self, changes: Changes) -> None:
        """Go back to the start of the innermost trial, and make these changes instead."""
        for name, token in self._before_trial.items():
            if token:
                self._held[name] = token
            else:
                self._held.pop(name, None)
        self._before_trial = {}
        for name, token in changes.items():
            self.set(name, token)

    def start_trial(self, changes: Changes) -> Changes:
        """Makes the changes. Gives what `end_trial` needs to undo those and all that follow."""
        outer, self._before_trial = self._before_trial, {}
        for name, token in changes.items():
            self.set(name, token)
        return outer

    def end_trial(self, outer: Changes) -> None:
        self.restart_trial({})
        self._before_trial = outer

    def assuming(self, condition: Formula, truth: bool, act: Callable[[Any], T], subject: Any) -> T:
        """Acts on the subject inside one arm of a branch. A constant condition tells nothing."""
        outer = self.simplified(condition)
        if condition > TRUE:
            self._assumed[condition] = int(truth)
        outcome = act(subject)
        self._assumed[condition] = outer
        return outcome
