"""`--verify-diagnostics`: compares a refusal with the `expected-error` comments of the input."""

import re

from ..errors import BufferizeError, InputError, Location

_EXPECTATION = re.compile(
    r"expected-(error|note|remark|warning)(-re)?\s*(?:@\s*([+-]\d+|above|below|unknown))?\s*\{\{(.*)\}\}"
)


def verify_diagnostics(text: str, name: str, error: BufferizeError | None, only_expected: bool) -> None:
    """We stop at the first error, so it is enough that it is one of those expected. Notes are not compared."""
    lines = text.split("\n")
    expected: list[tuple[int, int | None, re.Pattern[str]]] = []
    for number, line in enumerate(lines, 1):
        if (found := _EXPECTATION.search(line)) and found[1] == "error":
            pattern = _pattern(found[4], bool(found[2]), Location(name, number, 1))
            expected.append((number, _target(lines, number, found[3]), pattern))
    if error is None or (only_expected and not expected):
        if expected:
            raise InputError("the expected error was not produced", Location(name, expected[0][0], 1))
        return
    line_number = error.location.line if error.location else 0
    if not any(target in (None, line_number) and pattern.search(error.cause) for _, target, pattern in expected):
        raise InputError(f"unexpected error: {error.cause}", error.location)


def _pattern(text: str, has_regex: bool, location: Location) -> re.Pattern[str]:
    pieces = re.split(r"\{\{(.*?)\}\}", text) if has_regex else [text]
    try:
        return re.compile("".join(piece if n % 2 else re.escape(piece) for n, piece in enumerate(pieces)))
    except re.error as error:
        raise InputError(f"invalid regular expression: {error.msg}", location) from None


def _target(lines: list[str], number: int, where: str | None) -> int | None:
    if where == "unknown":
        return None
    if where not in ("above", "below"):
        return number + int(where or 0)
    while 0 < number <= len(lines) and _EXPECTATION.search(lines[number - 1]):
        number += 1 if where == "below" else -1
    return number
