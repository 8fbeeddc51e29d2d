"""Spells out hexadecimal `i1` constants, which MLIR 22 packs by the bit and later builds by the byte.

A list of `true` and `false` means the same to both.
"""

import math
import re
from collections.abc import Iterator, Sequence

# `re` compiles these when they are first used, which most runs never come to.
_SHAPE = rb"((?:\d+\s*x\s*)*)[su]?i1\b"
_TYPE_AFTER = rb"\s*>\s*:\s*(?:tensor|vector|memref)<\s*" + _SHAPE
_TYPE_BEFORE = rb"memref<\s*" + _SHAPE + rb"[^=\n]*=\s*(?:dense|sparse)<[\d\s,\[\]]*$"  # of a global
_SPARSE_INDICES = rb"sparse<([\d\s,\[\]]*)$"
_HEXADECIMAL = rb"(?:[0-9A-Fa-f]{2})*+"
_OTHER_DATA = rb"(?![01]*$)[0-9A-F]{64}"


def spell_out(text: bytes, *, only_bit_packed: bool = False) -> bytes:
    """Gives `text` itself if nothing in it changes."""
    pieces, done = [], 0
    for start, end, shape in _masks(text) if b'"' in text else ():  # one byte is found fastest
        data, count = bytes.fromhex(text[start + 3 : end - 1].decode()), math.prod(shape)
        if count and len(data) == (count + 7) // 8:
            elements = [byte >> bit & 1 for byte in data for bit in range(8)][:count]
        elif count and len(data) == count and not only_bit_packed:
            elements = list(data)
        else:
            continue
        pieces += [text[done:start], _nested(elements, shape)]
        done = end
    return b"".join([*pieces, text[done:]]) if pieces else text


def safe_end(piece: bytes) -> int:
    """How far into the latest piece of our own printer's text one can cut without parting a mask from its type."""
    after_lines = piece.rfind(b"\n") + 1
    return len(piece) if after_lines < len(piece) and re.fullmatch(_OTHER_DATA, piece[-64:]) else after_lines


def _masks(text: bytes) -> Iterator[tuple[int, int, list[int]]]:
    """Where each quoted literal of `i1` starts and ends, and its shape. Weights are skipped at the speed of `find`."""
    reached = 0
    while (start := text.find(b'"0x', reached)) >= 0 and (end := text.find(b'"', start + 1) + 1):
        lead = text[max(reached, text.rfind(b"\n", reached, start)) : start]
        type = re.compile(_TYPE_AFTER).match(text, end) or re.search(_TYPE_BEFORE, lead)
        if type and re.compile(_HEXADECIMAL).fullmatch(text, start + 3, end - 1):
            sparse = re.search(_SPARSE_INDICES, lead)
            yield start, end, [sparse[1].count(b"[") - 1] if sparse else [int(n) for n in re.findall(rb"\d+", type[1])]
        reached = end


def _nested(elements: Sequence[int], shape: Sequence[int]) -> bytes:
    items = [b"true" if element else b"false" for element in elements]
    for size in reversed(shape):
        items = [b"[%b]" % b", ".join(items[first : first + size]) for first in range(0, len(items), size)]
    return items[0]
