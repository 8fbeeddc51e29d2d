"""One op of the input, as the check of contents finds it in the output."""

from ..witness import Performed
from .needs import Need, Write
from .places import Place
from .rejection import RejectedError
from .trace import by_number

Read = tuple[int, Place, Place, int | None]  # an operand, its place, the part read, and a result that is in step


class Visit:
    """One op, with the places of its operands and results, and what it is found to read and write."""

    __slots__ = ("convention", "earlier", "given", "made", "op", "position", "reads", "wanted", "writes")

    def __init__(self, record: Performed, places: list[Place], position: int) -> None:
        self.op, self.convention, self.position = record.op, record.convention, position
        self.given, self.made = by_number(record, places)
        self.wanted: dict[int, list[Need]] = {}  # by result
        self.writes: list[tuple[Write, int | None, int | None]] = []  # each with its operand and its result
        self.reads: list[Read] = []
        self.earlier: list[Need] = []

    def operand(self, number: int) -> Place:
        place = self.given.get(number)
        if place is None:
            raise RejectedError(self.op, f"has no buffer for operand {number}")
        value = self.op.operands[number]
        return place if value.type.shape == place.sizes or value.type.shape is None else place.named(value.sizes)

    def read(self, number: int, in_step_with: int | None = None) -> None:
        place = self.operand(number)
        self.reads.append((number, place, place, in_step_with))

    def is_in_step(self, number: int, written: Place, result: int | None) -> bool:
        """Whether each element of the operand is read just before the result's is written over it."""
        for other, _, place, aligned in self.reads if result is not None else ():
            if other == number and aligned == result and place.is_same(written):
                return True
        return False
