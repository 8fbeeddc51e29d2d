"""The decisions so far in one function. A later one may revise them, so they become actions only at the end."""

from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from ..cost.shapes import Shapes
from ..plan import Buffer, Cause, Holder, Spare
from ..program.graph import Block, Op, Slot, Use, Value
from ..program.prepared import Prepared
from ..sizes.boxes import Slice
from ..sizes.layout import Layout
from ..sizes.steps import ordered
from .places import Place, Storage


class Contents(Enum):
    NOTHING = "nothing"
    COPY = "a copy of its tensor"
    FILL = "its tensor's one scalar"
    INHERITED = "what its container holds"


class Placement(NamedTuple):
    """A buffer that is no allocation of its own, but the `part` of `container` that `inserted` would be copied to."""

    container: Holder
    part: Slice | None
    inserted: Value
    reshaped: bool


class NewBuffer(Buffer):
    """A buffer that starts as an allocation before its op, and may yet be moved or made earlier."""

    storage: Storage
    contents = Contents.NOTHING
    placement: Placement | None = None
    order: tuple[int, ...] | None = None  # of its dimensions in memory, if that is not their own
    result: Value | None = None  # what `op` computes in it

    def __init__(self, op: Op, like: Value, space: Any, cause: Cause) -> None:
        self.op, self.like, self.space, self.cause = op, like, space, cause
        self.first = op  # an earlier op, once that op's result has been moved inside it

    @property
    def layout(self) -> Layout:
        return None if self.order is None else ordered(self.like.type.shape or (), self.order)


class Home:
    """Where one tensor lives."""

    __slots__ = ("first_name", "is_defined", "is_relied_on", "layout", "place")

    def __init__(self, place: Place, layout: Layout, is_defined: bool, first_name: Value) -> None:
        self.place, self.layout, self.is_defined = place, layout, is_defined
        self.first_name = first_name  # the earliest tensor that names this same buffer
        self.is_relied_on = False  # another decision rests on this place


class Transfer(NamedTuple):
    """An insert, a store or a return that does copy. With a `destination`, it runs before its op's model is asked."""

    cause: Cause
    destination: Holder | None = None
    fills: bool = False  # the source is one scalar throughout, and its buffer may have changed by then
    source: Holder | None = None  # where the tensor is, if the op itself gets the destination


class Draft:
    def __init__(self, source: Prepared, trusts_strides: bool) -> None:
        self.source, self.function, self._trusts_strides = source, source.function, trusts_strides
        self.uniform, self.remade, self.dropped = source.recipes
        self.now = 0  # the position that placing has reached
        self.storages: list[Storage] = []
        self.homes: dict[Value, Home] = {}
        self.new_buffers: list[NewBuffer] = []
        self.substitutes: dict[Use | Value, Holder] = {}  # operands that do not get their own buffer, and made results
        self.detached: dict[Value, NewBuffer] = {}  # tensors that are copied as soon as they are defined
        self.transfers: dict[Use, Transfer] = {}
        self.layouts: dict[Slot, Layout] = {}
        self.spares: dict[Op, list[Spare]] = {}

    def place(self, value: Value) -> Place:
        home = self.homes[value]
        if home.place.storage.host is not None:
            home.place = home.place.resolved()
        return home.place

    def operand(self, use: Use) -> tuple[Place, Layout]:
        """The buffer that the op will really get."""
        holder = self.substitutes.get(use, use.value)
        if isinstance(holder, Value):
            return self.place(holder), self.homes[holder].layout
        assert isinstance(holder, NewBuffer)
        return holder.storage.whole.resolved(), holder.layout

    def first_name(self, use: Use) -> Value | None:
        """The earliest tensor that names the buffer that the op will get."""
        holder = self.substitutes.get(use, use.value)
        return self.homes[holder].first_name if isinstance(holder, Value) else None

    def is_defined(self, use: Use) -> bool:
        return use.value in self.uniform if use in self.remade else self.homes[use.value].is_defined

    @cached_property
    def shapes(self) -> Shapes:
        return Shapes.of(self.function)

    def storage(self, like: Value, block: Block, born: int, space: Any) -> Storage:
        self.storages.append(storage := Storage(len(self.storages), like.sizes, block, born, space))
        storage.trusts_strides = self._trusts_strides
        return storage

    def discard(self) -> None:
        """Break the cycles, so that the next stage can have the memory without a run of the collector."""
        places = [storage.whole for storage in self.storages]
        for place in places:
            places += place.children.values()
            place.children.clear()
        for storage in self.storages:
            storage.__dict__.clear()

    def allocate(self, op: Op, like: Value, space: Any, cause: Cause) -> NewBuffer:
        self.new_buffers.append(buffer := NewBuffer(op, like, space, cause))
        storage = buffer.storage = self.storage(like, op.block, op.start, space)
        storage.buffer, storage.is_scratch = buffer, True
        return buffer
