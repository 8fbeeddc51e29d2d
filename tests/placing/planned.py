"""Plans a small module, and goes no further."""

from contextlib import contextmanager

from bufferize import Options
from bufferize.conventions.ours import OurConventions
from bufferize.ir import host
from bufferize.pipeline import pipeline_for

T, HALF = "tensor<8xf32>", "tensor<4xf32>"


@contextmanager
def planned(source, **options):
    """Gives the plan of the function `@f`."""
    module = host.parse(source, host.new_context()).module
    with pipeline_for(module.operation, OurConventions(Options(**options))) as pipeline:
        yield next(plan for function, plan in pipeline.plan().functions.items() if function.name == "f")


def actions(plan):
    """The kind of each action, with the name of the op that it is for."""
    return [(type(action).__name__, op.name) for stage in plan.actions for op in stage for action in stage[op]]


def transfers(plan):
    """The kind of each copy or fill, with the name of its op and its reason."""
    return [(type(action).__name__, action.op.name, action.cause.reason.value) for action in plan.actions.transfers()]
