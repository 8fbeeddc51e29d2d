"""Keeps the place at which a builder emits."""

from typing import Any


class Cursor:
    def __init__(self, ir: Any) -> None:
        self.ir = ir
        self.location: Any = None
        self._point: Any = None
        self._constants: dict[Any, Any] = {}  # and steps of sums; all are sure to dominate the insertion point

    def before(self, operation: Any, constants: dict[Any, Any] | None = None) -> None:
        self._point, self.location = self.ir.InsertionPoint(operation), operation.location
        self._constants = {} if constants is None else constants

    def after(self, operation: Any) -> None:
        self.at(self.ir.InsertionPoint.after(operation), operation.location)

    def at(self, point: Any, location: Any) -> None:
        self._point, self.location, self._constants = point, location, {}

    def at_end(self, block: Any) -> None:
        self._point, self._constants = self.ir.InsertionPoint(block), {}

    def at_start(self, block: Any) -> None:
        self._point, self._constants = self.ir.InsertionPoint.at_block_begin(block), {}

    def detour(self) -> "_Detour":
        """Come back to the present insertion point afterwards."""
        return _Detour(self)


class _Detour:
    """A class, because `contextmanager` takes longer than making an op does."""

    __slots__ = ("cursor", "saved")

    def __init__(self, cursor: Cursor) -> None:
        self.cursor, self.saved = cursor, (cursor._point, cursor.location, cursor._constants)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        cursor = self.cursor
        cursor._point, cursor.location, cursor._constants = self.saved
