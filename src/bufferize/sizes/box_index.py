"""Finds, among very many boxes of one buffer, the few that a given box may meet."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product
from math import prod
from typing import Generic, TypeVar

from .boxes import Slice

T = TypeVar("T", bound=Hashable)

SCANNED = 8  # up to this many items, looking at each is quicker than a grid

# For each axis of a grid, the symbolic part of the offsets and the log of the cell's width. None leaves the axis out.
Grid = tuple[tuple[object, int] | None, ...]
Span = tuple[object, int, int] | None  # the symbolic part of the offset, then the first and the last element


class BoxIndex(Generic[T]):
    """Boxes of a similar size share a grid whose cells are at least as wide, and lie in the cell of their corner.

    An item without a box may be anywhere. Items come out in an order that depends only on the order of the calls.
    """

    __slots__ = ("_cells", "_grids", "items")

    def __init__(self) -> None:
        self.items: dict[T, Slice | None] = {}
        self._grids: dict[Grid, dict[tuple[int, ...], dict[T, None]]] | None = None
        self._cells: dict[T, tuple[Grid, tuple[int, ...]]] = {}

    def add(self, item: T, box: Slice | None) -> None:
        self.items[item] = box
        if self._grids is not None:
            self._file(item, box)

    def remove(self, item: T) -> None:
        del self.items[item]
        if self._grids is not None:
            grid, corner = self._cells.pop(item)
            cells = self._grids[grid]
            del cells[corner][item]
            if not cells[corner]:
                del cells[corner]
                if not cells:
                    del self._grids[grid]

    def near(self, box: Slice | None) -> Iterable[T]:
        """Every item whose box may meet this one, and perhaps others. The index must not change meanwhile."""
        if box is None or len(self.items) <= SCANNED:
            return self.items
        if self._grids is None:
            self._grids = {}
            for item, own in self.items.items():
                self._file(item, own)
        return self._search(_spans(box))

    def _file(self, item: T, box: Slice | None) -> None:
        assert self._grids is not None
        grid, corner = self._cells[item] = _cell_of(_spans(box) if box else [])
        self._grids.setdefault(grid, {}).setdefault(corner, {})[item] = None

    def _search(self, spans: list[Span]) -> Iterator[T]:
        assert self._grids is not None
        for grid, cells in self._grids.items():
            ranges = _cells_near(grid, spans)
            if ranges is None or prod(map(len, ranges)) > len(cells):
                for cell in cells.values():
                    yield from cell
            else:
                for corner in product(*ranges):
                    yield from cells.get(corner, ())


def _spans(box: Slice) -> list[Span]:
    spans: list[Span] = []
    for start, size, step in zip(*box, strict=True):
        if isinstance(size, int) and isinstance(step, int) and size > 0 and step >= 0:
            first = start if isinstance(start, int) else start.constant
            spans.append((start - first, first, first + (size - 1) * step))
        else:
            spans.append(None)
    return spans


def _cell_of(spans: list[Span]) -> tuple[Grid, tuple[int, ...]]:
    grid: list[tuple[object, int] | None] = []
    corner = []
    for span in spans:
        if span:
            base, first, last = span
            grid.append((base, shift := (last - first).bit_length()))
            corner.append(first >> shift)
        else:
            grid.append(None)
    return tuple(grid), tuple(corner)


def _cells_near(grid: Grid, spans: list[Span]) -> list[range] | None:
    """Along each axis, the cells that hold the corner of a box that may reach the span. None if there is no telling."""
    ranges = []
    for axis, span in zip(grid, spans, strict=False):
        if axis:
            base, shift = axis
            if span is None or span[0] != base:
                return None
            ranges.append(range((span[1] - (1 << shift) + 1) >> shift, (span[2] >> shift) + 1))
    return ranges
