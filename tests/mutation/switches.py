"""The ways to switch a guard off from outside the source."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from traceback import extract_tb
from unittest.mock import patch


class BrokenStandIn(BaseException):
    """The stand-in itself has failed. The compiler must not catch this and pass it off as a refusal."""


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
        failures = []  # of the real function

        def real_one(*arguments, **keywords):
            try:
                return real(*arguments, **keywords)
            except Exception as error:
                failures.append(error)
                raise

        def replacement(*arguments, **keywords):
            try:
                return stand_in(real_one, *arguments, **keywords)
            except Exception as error:
                if error in failures and not _is_bad_call(error):
                    raise
                raise BrokenStandIn(f"the stand-in for {self.target} raised {error!r}") from error

        return patch.object(owner, name, replacement)


def _is_bad_call(error):
    """Whether the real function was given the wrong arguments, and so never started."""
    return isinstance(error, TypeError) and extract_tb(error.__traceback__)[-1].name == "real_one"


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
