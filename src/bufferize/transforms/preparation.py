"""Runs the transforms of one function, in order. What they leave is all that placing sees."""

from collections.abc import Mapping

from ..conventions.base import Conventions
from ..program.functions import Function
from ..program.graph import Op
from ..program.prepared import Prepared, Recipes
from ..program.summary import Summary
from .effects import bind_calls, narrow_exposures
from .order import reorder
from .prefixes import share_prefixes
from .promises import spread_pins
from .recompute import find_recipes
from .tasks import protect_tasks
from .windows import hoist_windows


def prepare(
    function: Function, calls: Mapping[Op, Summary], conventions: Conventions, earlier: Prepared | None
) -> Prepared:
    """In a recursion a function is prepared again, and then keeps what `earlier` has settled."""
    policy = conventions.policy(function)
    bind_calls(function, calls)
    function.number()
    if not function.has_tensors:
        return Prepared(function, calls)
    narrow_exposures(function)
    pins = spread_pins(function, calls)
    task_copies = earlier.task_copies if earlier else protect_tasks(function)
    if policy.forwards_results and not earlier:
        share_prefixes(function)
    recipes = find_recipes(function, conventions) if policy.enables("recompute") else Recipes()
    given_order = earlier.given_order if earlier else {}
    if not earlier and policy.enables("order") and function.op.function:
        hoisted = hoist_windows(function) if policy.enables("forward") else {}
        given_order = reorder(function, recipes, conventions.read_only_arguments(function), policy.enables("reuse"))
        given_order |= hoisted
    return Prepared(function, calls, recipes, given_order, task_copies, pins)
