"""Runs the transforms of one function, in order. What they leave is all that placing sees."""

from collections.abc import Mapping, Sequence

from ..conventions.base import Conventions, Policy
from ..program.facts import Motion
from ..program.functions import Function
from ..program.graph import Block, Op
from ..program.prepared import NO_VIEWS, Prepared, Recipes, Views
from ..program.summary import Summary
from .effects import bind_calls, narrow_exposures
from .global_updates import find_global_updates
from .order import reorder
from .pins import spread_pins
from .prefixes import share_prefixes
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
    views = earlier.views if earlier else _views(function, policy, conventions)
    recipes = find_recipes(function, conventions) if policy.enables("recompute") else Recipes()
    given_order = earlier.given_order if earlier else _reordered(function, recipes, policy, conventions)
    global_updates = find_global_updates(function) if policy.enables("reuse") else ()
    return Prepared(function, calls, recipes, given_order, task_copies, pins, views, global_updates)


def _views(function: Function, policy: Policy, conventions: Conventions) -> Views:
    if not policy.enables("views") or function.has_tasks or conventions.options.require_destination_passing:
        return NO_VIEWS
    return choose_views(function, policy.enables("recompute"))


def _reordered(
    function: Function, recipes: Recipes, policy: Policy, conventions: Conventions
) -> Mapping[Block, Sequence[Op]]:
    """Gives the order that each changed block had."""
    if not (policy.enables("order") and function.op.function and _knows_its_effects(function)):
        return {}
    hoisted = hoist_windows(function) if policy.enables("forward") else {}
    return reorder(function, recipes, conventions.read_only_arguments(function), policy.enables("reuse")) | hoisted


def _knows_its_effects(function: Function) -> bool:
    """A call in a recursion is at first taken to write no memory, and no op may cross it on that hope."""
    if not function.recursive:
        return True
    is_alone = all(call.callee is function or not (call.callee and call.callee.recursive) for call in function.calls)
    return is_alone and all(op.motion is not Motion.BARRIER for block in function.blocks for op in block.ops)
