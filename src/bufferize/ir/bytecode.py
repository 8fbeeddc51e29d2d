"""Reads the table of dialects in MLIR's bytecode, which the bindings do not show.

The layout is at https://mlir.llvm.org/docs/BytecodeFormat/.
"""

_MAGIC_SIZE = 4
_STRINGS, _DIALECTS = 0, 1
_FIRST_VERSION_THAT_MARKS_OPS = 5


class _Cursor:
    def __init__(self, data: memoryview) -> None:
        self.data, self.at = data, 0

    @property
    def is_done(self) -> bool:
        return self.at >= len(self.data)

    def take(self, size: int) -> memoryview:
        if self.at + size > len(self.data):
            raise IndexError("the bytecode ends early")
        self.at += size
        return self.data[self.at - size : self.at]

    def number(self) -> int:
        """The lowest bit that is set in the first byte gives the number of bytes. If none is, eight follow."""
        first = self.data[self.at]
        size = (first & -first).bit_length()
        return int.from_bytes(self.take(size or 9), "little") >> (size or 8)

    def flagged(self) -> tuple[int, int]:
        return divmod(self.number(), 2)

    def section(self) -> tuple[int, "_Cursor"]:
        is_aligned, kind = divmod(self.take(1)[0], 128)
        size = self.number()
        if is_aligned:
            alignment = self.number() or 1
            self.take(-self.at % alignment)
        return kind, _Cursor(self.take(size))


def unregistered_dialects(bytecode: bytes) -> set[bytes]:
    """Those with an op that the writer did not know. Damaged bytecode has none here, and is for MLIR to refuse."""
    try:
        file = _Cursor(memoryview(bytecode))
        file.take(_MAGIC_SIZE)
        if file.number() < _FIRST_VERSION_THAT_MARKS_OPS:
            return set()
        file.at = bytecode.index(0, file.at) + 1  # past the writer's name
        sections: dict[int, _Cursor] = {}
        while not sections.keys() >= {_STRINGS, _DIALECTS}:
            sections.update([file.section()])
        return _unregistered(sections[_DIALECTS], _strings(sections[_STRINGS]))
    except (IndexError, ValueError):
        return set()


def _strings(section: _Cursor) -> list[memoryview]:
    sizes = [section.number() for _ in range(section.number())]
    return [section.take(size)[:-1] for size in reversed(sizes)]


def _unregistered(section: _Cursor, strings: list[memoryview]) -> set[bytes]:
    dialects, found = [], set()
    for _ in range(section.number()):
        name, has_version = section.flagged()
        dialects.append(bytes(strings[name]))
        if has_version:
            section.section()
    section.number()  # how many op names follow, in groups of one dialect
    while not section.is_done:
        dialect = dialects[section.number()]
        were_registered = [section.flagged()[1] for _ in range(section.number())]
        if not all(were_registered):
            found.add(dialect)
    return found
