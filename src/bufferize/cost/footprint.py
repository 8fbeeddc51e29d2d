"""A quick model of one block's memory, good enough to compare two orders or to weigh an earlier allocation."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import count
from operator import attrgetter
from typing import Any

from ..program.facts import Borrow
from ..program.graph import Block, Op, Role, Use, Value
from ..program.prepared import Recipes
from .estimates import estimate

_MAKER = attrgetter("op")


class Footprint:
    """Groups the block's tensors into buffers. Ops and buffers are numbered, ops by their place in the block."""

    def __init__(
        self,
        block: Block,
        recipes: Recipes,
        read_only: Container[Value],
        reuse: bool,
        size: Callable[[Value], int] = estimate,
    ) -> None:
        self._size = size
        self.ops = list(block.ops)
        self.number = dict(zip(self.ops, count()))
        self.sizes: list[int] = []  # 0 for a buffer from outside
        self.writable: list[bool] = []
        self.users: list[list[int]] = []
        nothing: list[Any] = [()] * len(self.ops)  # an op's entry becomes a list when it gets its first buffer
        self.makes: list[Sequence[int]] = nothing
        self.touches: list[Sequence[int]] = nothing[:]
        self.rewrites: list[Sequence[int]] = nothing[:]
        self.may_reuse: list[Sequence[int]] = nothing[:]
        self.buffer: dict[Value, int] = {}
        self._read_only, self._written = read_only, set[Value]()
        self._remade, self._reuse, dropped = recipes.remade, reuse, recipes.dropped
        for number, op in enumerate(self.ops):
            if op.busy and op not in dropped:
                self._add(number, op)

    def floor(self) -> int:
        """No order peaks lower than the op that touches the most."""
        size = self.sizes.__getitem__
        return max(
            [sum(map(size, touched)) - self._saved(n) for n, touched in enumerate(self.touches) if touched] or [0]
        )

    def floor_at(self, number: int) -> int:
        """What is live at this op in every order: buffers that it or its producers use, and it or its consumers too."""
        producers: set[Op | None] = {self.ops[number]}
        for op in reversed(self.ops[: number + 1]):
            if op in producers:
                producers.update(map(_MAKER, op.operands))
        consumers, consequences = {self.ops[number]}, set(self.ops[number].results)
        for op in self.ops[number + 1 :]:
            if not consequences.isdisjoint(op.operands):
                consumers.add(op)
                consequences.update(op.results)
        kept = 0
        for size, users in zip(self.sizes, self.users, strict=True):
            if size and users and users[0] <= number <= users[-1]:
                ops = [self.ops[user] for user in users]
                kept += 0 if producers.isdisjoint(ops) or consumers.isdisjoint(ops) else size
        return kept - self._saved(number)

    def _saved(self, number: int) -> int:
        """The bytes that the op does not need if it writes over an input."""
        return self.sizes[self.makes[number][0]] if self.may_reuse[number] and self.makes[number] else 0

    def number_of(self, op: Op | None) -> int | None:
        """The number of the op of this block that is `op` or holds it."""
        while op and op.block.depth > self.ops[0].block.depth:
            op = op.parent
        return self.number.get(op) if op else None

    def _new(self, size: int, writable: bool) -> int:
        self.sizes.append(size)
        self.writable.append(writable)
        self.users.append([])
        return len(self.sizes) - 1

    def _add(self, number: int, op: Op) -> None:
        known, touched = self.buffer, {}
        for use in op.uses:
            if use.needs_buffer and use not in self._remade:
                touched[self._use(number, use)] = True
        for value in op.captures:
            if value in known:
                touched[known[value]] = True
        for result in op.results:
            if result.type.is_tensor and result not in known:
                touched[self._make(number, op, result)] = True
        self.touches[number] = tuple(touched)
        for buffer in touched:
            self.users[buffer].append(number)

    def _use(self, number: int, use: Use) -> int:
        value = use.value
        if (buffer := self.buffer.get(value)) is None:
            buffer = self.buffer[value] = self._new(0, value not in self._read_only)
        if use.writes or use.role is not Role.READ:
            self._hand_on(number, use, buffer)
        if use.aligned and self._reuse and self.writable[buffer] and use.aligned[0].type is value.type:
            _note(self.may_reuse, number, buffer)
        return buffer

    def _hand_on(self, number: int, use: Use, buffer: int) -> None:
        """The result of a view or of an update in place stays in the operand's buffer."""
        result = next((t for t in use.slot.targets if t.op is use.op), None) if use.slot else use.result
        is_update = use.writes or (use.role is Role.FLOW and result is not None)
        stays = self._rewrites(number, use.value, buffer) if is_update else use.role in (Role.VIEW, Role.CHOOSE)
        if stays and result:
            self.buffer[result] = buffer

    def _rewrites(self, number: int, value: Value, buffer: int) -> bool:
        """Only the first update of a tensor is taken to happen in place."""
        if not self.writable[buffer] or value in self._written:
            return False
        self._written.add(value)
        _note(self.rewrites, number, buffer)
        return True

    def _make(self, number: int, op: Op, result: Value) -> int:
        is_borrowed = not op.uses and op.fact(Borrow) is not None
        buffer = self.buffer[result] = self._new(0 if is_borrowed else self._size(result), not is_borrowed)
        if not is_borrowed:
            _note(self.makes, number, buffer)
        return buffer


def _note(table: list[Any], number: int, buffer: int) -> None:
    if table[number]:
        table[number].append(buffer)
    else:
        table[number] = [buffer]


class Simulation:
    """Runs ops one by one in any order, and records the bytes that are live during each."""

    def __init__(self, footprint: Footprint) -> None:
        self.footprint = footprint
        self.held = list(footprint.sizes)
        self.pending = list(map(len, footprint.users))
        self.live = 0
        self.profile: list[int] = []

    def growth(self, number: int) -> int:
        """By how much the op would change the live bytes."""
        held, pending, makes = self.held, self.pending, self.footprint.makes[number]
        if not makes or self._reusable(number) is not None:
            return 0
        return sum(held[b] for b in makes) - sum(held[b] for b in self.footprint.touches[number] if pending[b] == 1)

    def _reusable(self, number: int) -> int | None:
        best = None
        for buffer in self.footprint.may_reuse[number]:
            if self.pending[buffer] == 1 and (best is None or self.held[buffer] < self.held[best]):
                best = buffer
        return best if best is not None and self.held[best] <= self.held[self.footprint.makes[number][0]] else None

    def run(self, number: int) -> None:
        footprint, held, pending, live = self.footprint, self.held, self.pending, self.live
        if makes := footprint.makes[number]:
            if footprint.may_reuse[number] and (reused := self._reusable(number)) is not None:
                live -= held[reused]
                held[makes[0]], held[reused] = held[reused], 0
            for buffer in makes:
                live += held[buffer]
        self.profile.append(live)
        for buffer in footprint.touches[number]:
            pending[buffer] -= 1
            if not pending[buffer]:
                live -= held[buffer]
        self.live = live


def given_profile(footprint: Footprint) -> list[int]:
    """The bytes that are live during each op, in the order that they have."""
    simulation = Simulation(footprint)
    for number in range(len(footprint.ops)):
        simulation.run(number)
    return simulation.profile


class Profile:
    """Live bytes at each op of a block, as a segment tree: adding to a range and asking the peak are cheap."""

    def __init__(self, footprint: Footprint) -> None:
        self.number = footprint.number
        self.width = 1 << len(footprint.ops).bit_length()
        self.added = [0] * (2 * self.width)
        self.most = [0] * self.width + given_profile(footprint) + [0] * (self.width - len(footprint.ops))
        level = self.width
        while level := level // 2:
            below = self.most[2 * level : 4 * level]
            self.most[level : 2 * level] = map(max, below[::2], below[1::2])
        self.ceiling = self.most[1]

    def accept(self, changes: Iterable[tuple[int, int, int]]) -> bool:
        """Add each amount over its half-open range of ops, unless together they would raise the peak."""
        changes = list(changes)
        for change in changes:
            self._add(*change)
        if self.most[1] <= self.ceiling:
            return True
        for start, end, amount in changes:
            self._add(start, end, -amount)
        return False

    def _add(self, start: int, end: int, amount: int) -> None:
        if start >= end:
            return
        most, added = self.most, self.added
        low, high = start + self.width, end + self.width
        left, right = low >> 1, (high - 1) >> 1
        while low < high:
            if low & 1:
                most[low] += amount
                added[low] += amount
            if high & 1:
                most[high - 1] += amount
                added[high - 1] += amount
            low, high = (low + 1) >> 1, high >> 1
        while left:
            for node in (left, right) if left != right else (left,):
                first, second = most[2 * node], most[2 * node + 1]
                most[node] = (first if first > second else second) + added[node]
            left, right = left >> 1, right >> 1
