"""A quick model of one block's memory, good enough to compare two orders or to weigh an earlier allocation."""

from collections.abc import Callable, Container, Iterable

from ..program.facts import Borrow
from ..program.graph import Block, Op, Role, Use, Value
from ..program.prepared import Recipes
from .estimates import estimate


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
        self.number = {op: number for number, op in enumerate(self.ops)}
        self.sizes: list[int] = []  # 0 for a buffer from outside
        self.writable: list[bool] = []
        self.users: list[list[int]] = []
        self.makes: list[list[int]] = []
        self.touches: list[list[int]] = []
        self.rewrites: list[list[int]] = []
        self.may_reuse: list[list[int]] = []
        self.buffer: dict[Value, int] = {}
        self._read_only, self._written = read_only, set[Value]()
        self._remade, self._reuse = recipes.remade, reuse
        for number, op in enumerate(self.ops):
            for table in (self.makes, self.rewrites, self.may_reuse, self.touches):
                table.append([])
            if op.busy and op not in recipes.dropped:
                self._add(number, op)

    def floor(self) -> int:
        """No order peaks lower than the op that touches the most."""
        sizes = self.sizes
        return max(
            sum([sizes[buffer] for buffer in touched]) - (sizes[made[0]] if made and reusable else 0)
            for touched, made, reusable in zip(self.touches, self.makes, self.may_reuse, strict=True)
        )

    def floor_at(self, number: int) -> int:
        """What is live at this op in every order: buffers that it or its producers use, and it or its consumers too."""
        producers, consumers = {self.ops[number]}, {self.ops[number]}
        for op in reversed(self.ops[: number + 1]):
            if op in producers:
                producers.update([value.op for value in op.operands if value.op])
        for op in self.ops[number + 1 :]:
            if not consumers.isdisjoint([value.op for value in op.operands]):
                consumers.add(op)
        kept = (
            size
            for size, users in zip(self.sizes, self.users, strict=True)
            if users and users[0] <= number <= users[-1] and self._has_user(users, producers, consumers)
        )
        made = self.makes[number]
        return sum(kept) - (self.sizes[made[0]] if made and self.may_reuse[number] else 0)

    def _has_user(self, users: list[int], *groups: set[Op]) -> bool:
        return all(any(self.ops[user] in group for user in users) for group in groups)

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

    def _of(self, value: Value) -> int:
        if value not in self.buffer:
            self.buffer[value] = self._new(0, value not in self._read_only)
        return self.buffer[value]

    def _add(self, number: int, op: Op) -> None:
        touched = [self._use(number, use) for use in op.uses if use.needs_buffer and use not in self._remade]
        touched += [self.buffer[value] for value in op.captures if value in self.buffer]
        for result in op.results:
            if result.type.is_tensor and result not in self.buffer:
                touched.append(self._make(number, op, result))
        self.touches[number] = list(dict.fromkeys(touched))
        for buffer in self.touches[number]:
            self.users[buffer].append(number)

    def _use(self, number: int, use: Use) -> int:
        buffer = self._of(use.value)
        result = next((t for t in use.slot.targets if t.op is use.op), None) if use.slot else use.result
        is_update = use.writes or (use.role is Role.FLOW and result is not None)
        stays = self._rewrites(number, use.value, buffer) if is_update else use.role in (Role.VIEW, Role.CHOOSE)
        if stays and result:
            self.buffer[result] = buffer
        if use.aligned and self._reuse and self.writable[buffer] and use.aligned[0].type is use.value.type:
            self.may_reuse[number].append(buffer)
        return buffer

    def _rewrites(self, number: int, value: Value, buffer: int) -> bool:
        """Only the first update of a tensor is taken to happen in place."""
        if not self.writable[buffer] or value in self._written:
            return False
        self._written.add(value)
        self.rewrites[number].append(buffer)
        return True

    def _make(self, number: int, op: Op, result: Value) -> int:
        is_borrowed = not op.uses and op.fact(Borrow) is not None
        buffer = self.buffer[result] = self._new(0 if is_borrowed else self._size(result), not is_borrowed)
        if not is_borrowed:
            self.makes[number].append(buffer)
        return buffer


class Simulation:
    """Runs ops one by one in any order, and records the bytes that are live during each."""

    def __init__(self, footprint: Footprint) -> None:
        self.footprint = footprint
        self.held = list(footprint.sizes)
        self.pending = [len(users) for users in footprint.users]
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
        held, pending, makes = self.held, self.pending, self.footprint.makes[number]
        if makes:
            if (reused := self._reusable(number)) is not None:
                self.live -= held[reused]
                held[makes[0]], held[reused] = held[reused], 0
            for buffer in makes:
                self.live += held[buffer]
        self.profile.append(self.live)
        for buffer in self.footprint.touches[number]:
            pending[buffer] -= 1
            if not pending[buffer]:
                self.live -= held[buffer]


class Profile:
    """Live bytes at each op of a block, as a segment tree: adding to a range and asking the peak are cheap."""

    def __init__(self, footprint: Footprint) -> None:
        simulation = Simulation(footprint)
        for number in range(len(footprint.ops)):
            simulation.run(number)
        self.number = footprint.number
        self.width = 1 << len(footprint.ops).bit_length()
        self.added = [0] * (2 * self.width)
        self.most = [0] * self.width + simulation.profile + [0] * (self.width - len(footprint.ops))
        for node in range(self.width - 1, 0, -1):
            self.most[node] = max(self.most[2 * node], self.most[2 * node + 1])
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
        edges = (low >> 1, (high - 1) >> 1)
        while low < high:
            if low & 1:
                most[low] += amount
                added[low] += amount
            if high & 1:
                most[high - 1] += amount
                added[high - 1] += amount
            low, high = (low + 1) >> 1, high >> 1
        for node in edges:
            while node:
                most[node] = max(most[2 * node], most[2 * node + 1]) + added[node]
                node >>= 1
