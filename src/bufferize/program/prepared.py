"""A function as the transforms leave it. From here on nothing changes it."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from .functions import Function
from .graph import Block, Op, Use, Value
from .summary import Summary


class Recipes(NamedTuple):
    """The tensors that are cheaper to make again than to keep."""

    uniform: Mapping[Value, Any] = {}  # the scalar that all of a tensor's elements equal
    remade: Set[Use] = frozenset()  # these make their own elements, so they need nothing of their operand
    dropped: Set[Op] = frozenset()  # these have no use left


class Views(NamedTuple):
    """The ops that rearrange elements without moving any."""

    ops: set[Op]  # with those of `skipped`
    skipped: set[Use]  # reshapes that leave the buffer as it is
    split: set[Value]  # tensors whose buffer may have a finer shape than they have
    orders: dict[Use, tuple[int, ...]]  # writes that start a buffer whose dimensions lie in this order
    folded: dict[Op, tuple[Any, Sequence[int]]]  # constants now, each with the elements and their order


NO_VIEWS = Views(set(), set(), set(), {}, {})


class GlobalUpdate(NamedTuple):
    load: Op
    guard: Op | None  # the last op between the two that may see the global or stop the program
    store: Op


class Prepared(NamedTuple):
    function: Function
    calls: Mapping[Op, Summary] = {}
    recipes: Recipes = Recipes()
    given_order: Mapping[Block, Sequence[Op]] = {}  # of each block that was reordered
    task_copies: Mapping[Op, Sequence[Value]] = {}  # what each task must have a copy of
    pins: int = 0  # see `Summary.pins`
    views: Views = NO_VIEWS
    global_updates: Sequence[GlobalUpdate] = ()
