"""Runs the transforms of one function, in order. What they leave is all that placing sees."""

from collections.abc import Mapping

from ..conventions.base import Conventions
from ..program.facts import Motion
from ..program.functions import Function
from ..program.graph import Op
from ..program.prepared import NO_VIEWS, Prepared, Recipes
from ..program.summary import Summary
from .effects import bind_calls, narrow_exposures
from .global_updates import find_global_updates
from .order import reorder
from .prefixes import share_prefixes
from .promises import spread_pins
from .recompute import find_recipes
from .tasks import protect_tasks
from .views import choose_views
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
    views = earlier.views if earlier else NO_VIEWS
    if policy.enables("views") and not (
        earlier or function.has_tasks or conventions.options.require_destination_passing
    ):
        views = choose_views(function, policy.enables("recompute"))
    recipes = find_recipes(function, conventions) if policy.enables("recompute") else Recipes()
    given_order = earlier.given_order if earlier else {}
    if not earlier and policy.enables("order") and function.op.function and _knows_its_effects(function):
        hoisted = hoist_windows(function) if policy.enables("forward") else {}
        given_order = reorder(function, recipes, conventions.read_only_arguments(function), policy.enables("reuse"))
        given_order |= hoisted
    global_updates = find_global_updates(function) if policy.enables("reuse") else ()
    return Prepared(function, calls, recipes, given_order, task_copies, pins, views, global_updates)


def _knows_its_effects(function: Function) -> bool:
    """A call in a recursion is at first taken to write no memory, and no op may cross it on that hope."""
    if not function.recursive:
        return True
    is_alone = all(call.callee is function or not (call.callee and call.callee.recursive) for call in function.calls)
    return is_alone and all(op.motion is not Motion.BARRIER for block in function.blocks for op in block.ops)
