"""Runs the freeing stage alone, on a function that is written on memrefs."""

from torch_mlir import ir

from bufferize import Options
from bufferize.ir.reader import read
from bufferize.ir.types import Types
from bufferize.memory.planner import MemoryPlanner
from bufferize.models.describe import Describer

M = "memref<16xf32>"


def function(body, result="", name="@entry"):
    arguments = f"%x: {M}, %c: i1, %i: index, %f: f32"
    return f"func.func {name}({arguments}) {result and '-> ' + result} {{\n{body}\n}}\n"


def alloc(name):
    return f"{name} = memref.alloc() : {M}\n"


def use(name):
    return f"memref.store %f, {name}[%i] : {M}\n"


def select(name, first, second):
    return f"{name} = arith.select %c, {first}, {second} : {M}\n"


def plans(text, **options):
    """The plan of each function, by name."""
    module = ir.Module.parse(text, ir.Context())
    with module.context, ir.Location.unknown():
        program = read(module.operation, Types(module.operation, None))
        Describer(program, None).run()
        found = MemoryPlanner(Options(**options), None).run(program)
    for plan in found.values():
        plan.module = module  # the plan's handles are only good while the module lives
    return {function.name: plan for function, plan in found.items()}


def plan(body, result="", **options):
    return plans(function(body, result), **options)["entry"]


def steps(plan, kind):
    return [(point, step) for point, step in plan.steps if isinstance(step, kind)]
