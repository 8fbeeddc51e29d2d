"""The pass `--bufferize`: the `bufferize` command, with its options spelled as those of a pass."""

import argparse
from typing import NoReturn

from ..errors import BufferizeError, InputError
from ..ir import host
from ..ir.printing import Style
from ..models.plugins import load_plugin
from .arguments import new_parser, options_from
from .main import is_lean, run_job, style_of
from .spelling import Pass, number, truth

_NOT_FOR_A_PASS = ("--example", "--help", "--version")


def _refuse(message: str) -> NoReturn:
    raise InputError(f"--bufferize: {message}")


def _with_value(action: argparse.Action, name: str, text: str) -> str:
    if action.type is int or (action.metavar == "SIZE" and text.lower().startswith("0x")):
        return f"--{name}={number(name, text)}"
    return f"--{name}={text}" if text else f"--{name}"


def _words(step: Pass, parser: argparse.ArgumentParser) -> list[str]:
    """What one would give the command. The parser says which options there are, so none is named here."""
    actions = {
        flag.removeprefix("--"): action
        for action in parser._actions
        for flag in action.option_strings
        if flag.startswith("--") and flag not in _NOT_FOR_A_PASS
    }
    words: list[str] = []
    for name, text in step.given():
        if name not in actions:
            raise InputError(f"--{step.name} has no option '{name}'; it has {', '.join(actions)}")
        action, flag = actions[name], f"--{name}"
        if action.nargs == 0:
            words = [*words, flag] if truth(name, text) else [word for word in words if word != flag]
        else:
            words.append(_with_value(action, name, text))
    return words


class WholeJob:
    def __init__(self, step: Pass) -> None:
        parser = new_parser()
        parser.error = _refuse  # type: ignore[method-assign]
        self.arguments = parser.parse_args(["-", *_words(step, parser)])
        self.options = options_from(parser, self.arguments)

    @property
    def is_lean(self) -> bool:
        return is_lean(self.arguments)

    def load_plugins(self) -> None:
        for path in self.arguments.plugin:
            load_plugin(path)

    def style(self, source: host.Input) -> Style:
        return style_of(self.arguments, source)

    def run(self, source: host.Input) -> None:
        if run_job(self.arguments, self.options, source):
            raise BufferizeError("--bufferize: the check failed")
