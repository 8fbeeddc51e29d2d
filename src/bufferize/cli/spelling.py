"""How `mlir-opt` spells truths, numbers, passes, their options and files of arguments."""

import os
import re
import shlex
from collections.abc import Collection, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, Location
from ..ir import host

MODULE = "builtin.module"
_TRUTHS = dict.fromkeys(("", "1", "true", "True", "TRUE"), True) | dict.fromkeys(
    ("0", "false", "False", "FALSE"), False
)
_NUMBER = re.compile(
    "0[xX](?P<x>[0-9a-fA-F]{1,15})|0[bB](?P<b>[01]{1,62})|0o?(?P<o>[0-7]{1,20})|(?P<d>0|[1-9][0-9]{0,17})"
)
_BASES = {"x": 16, "b": 2, "o": 8, "d": 10}


class Pass(NamedTuple):
    name: str
    options: str = ""
    anchors: tuple[str, ...] = ()  # the ops that a pipeline nests it under

    def __str__(self) -> str:
        return f"{self.name}{{{self.options}}}" if self.options else self.name

    def given(self) -> Iterator[tuple[str, str]]:
        """The name and the text of each of its options."""
        for item in filter(None, _split(self.options, r"\s")):
            name, _, value = item.partition("=")
            yield name, value.strip("{}'\"")

    def nested(self) -> str:
        return "".join(f"{name}(" for name in self.anchors) + str(self) + ")" * len(self.anchors)


def _misspelled(name: str, text: str, takes: str) -> InputError:
    return InputError(f"{name} cannot be '{text}'; it takes {takes}")


def truth(name: str, text: str) -> bool:
    if text not in _TRUTHS:
        raise _misspelled(name, text, "true, false, 1 or 0")
    return _TRUTHS[text]


def number(name: str, text: str) -> int:
    found = _NUMBER.fullmatch(text)
    if not (found and found.lastgroup):
        raise _misspelled(name, text, "a number of up to 18 digits, such as 64 or 0x40")
    return int(found[found.lastgroup], _BASES[found.lastgroup])


def choice(name: str, text: str, choices: Collection[str]) -> str:
    if text not in choices:
        raise _misspelled(name, text, ", ".join(filter(None, choices)))
    return text


def listed(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(",") if word)


def expand_files(words: list[str], within: tuple[Path, ...] = ()) -> Iterator[str]:
    """`@file` stands for the words in the file. If there is no such file, it is an ordinary word."""
    for word in words:
        if not (word.startswith("@") and os.path.exists(word[1:])):
            yield word
            continue
        path, place = Path(word[1:]), Location(word[1:])
        if path.resolve() in within:
            raise InputError("this file of arguments includes itself", place)
        try:
            inner = shlex.split(os.fsdecode(host.read_bytes(path)))
        except ValueError as error:
            raise InputError(f"cannot read the arguments: {str(error).lower()}", place) from None
        yield from expand_files(inner, (*within, path.resolve()))


def _split(text: str, separators: str) -> Iterator[str]:
    """Split where no bracket or quote is open."""
    depth = start = 0
    for token in re.finditer(r""""[^"]*"|'[^']*'|[(){}]|""" + f"[{separators}]", text):
        depth += (token[0] in "({") - (token[0] in ")}")
        if depth == 0 and re.fullmatch(f"[{separators}]", token[0]):
            yield text[start : token.start()].strip()
            start = token.end()
    yield text[start:].strip()


def parse_pipeline(text: str, anchors: tuple[str, ...] = ()) -> Iterator[Pass]:
    for item in filter(None, _split(text, ",")):
        found = re.fullmatch(r"([\w.-]+)\s*(?:\{(.*)\}|\((.*)\))?", item, re.DOTALL)
        if not found or (not anchors and found[3] is None):
            raise InputError(
                f"cannot read '{item}' as a pipeline, which looks like builtin.module(pass{{option=value}}, ...)"
            )
        if found[3] is None:
            yield Pass(found[1], found[2] or "", anchors)
        else:
            yield from parse_pipeline(found[3], (*anchors, found[1]))


def spell_pipeline(passes: list[Pass], depth: int = 1) -> str:
    """The text that `parse_pipeline` reads as `passes`, which all have the same first `depth` anchors."""
    items: list[str] = []
    for inner, group in groupby(passes, lambda step: step.anchors[depth : depth + 1]):
        steps = list(group)
        items += [spell_pipeline(steps, depth + 1)] if inner else map(str, steps)
    body = ",\n".join(items).replace("\n", "\n  ")
    return f"{passes[0].anchors[depth - 1]}(\n  {body}\n)" if passes else f"{MODULE}(\n)"
