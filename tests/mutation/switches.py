"""The ways to switch a guard off from outside the source."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from unittest.mock import patch


@dataclass(frozen=True)
class Guard:
    """`unsafe` stands in for the function at `target`. It gets that function, and then its arguments."""

    target: str
    unsafe: Callable
    is_pure: bool  # `unsafe` changes nothing, so it can be asked beside the real function

    def switched_off(self):
        return self._replaced(self.unsafe)

    def watched(self, note):
        """Leaves the guard on, and calls `note` wherever switching it off might make a difference."""

        def watch(real, *arguments, **keywords):
            answer = real(*arguments, **keywords)
            if not self.is_pure or self.unsafe(lambda *_, **__: answer, *arguments, **keywords) != answer:
                note()
            return answer

        return self._replaced(watch)

    def _replaced(self, stand_in):
        path, _, name = f"bufferize.{self.target}".rpartition(".")
        owner = resolve_name(path)
        real = getattr(owner, name)
        return patch.object(owner, name, lambda *arguments, **keywords: stand_in(real, *arguments, **keywords))


def says(target, answer):
    """A question that always gets one answer."""
    return Guard(target, lambda *_, **__: answer, is_pure=True)


def answers(target, unsafe):
    """A question that `unsafe` answers instead."""
    return Guard(target, unsafe, is_pure=True)


def skips(target, answer=None):
    """A step that is left out."""
    return Guard(target, lambda *_, **__: answer, is_pure=False)


def does(target, unsafe):
    """A step that `unsafe` takes instead."""
    return Guard(target, unsafe, is_pure=False)
