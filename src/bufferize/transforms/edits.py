"""Runs the transforms that edit the IR itself. The program is read again after each one that changes it."""

from collections.abc import Callable
from functools import partial

from ..conventions.base import Conventions
from ..ir.builder import Builder
from ..program.functions import Function
from ..program.graph import Op, Program
from .overwritten import skip_overwritten
from .purity import Purity, study_purity
from .scalars import unwrap_scalars
from .selects import branch_on_selects
from .shared_outputs import use_shared_outputs
from .single_tiles import fix_counters
from .unused import drop_unused
from .unused_results import drop_unused_results

Edit = Callable[[Function, Purity, Conventions, Builder], bool]

# Each with the optimisation that it is part of. Those in one step leave each other's view of the program true.
_STEPS: list[list[tuple[str, Edit]]] = [
    [("recompute", unwrap_scalars)],
    [("recompute", skip_overwritten), ("loops", fix_counters), ("loops", use_shared_outputs)],
    [("recompute", drop_unused)],
    [("reuse", branch_on_selects)],
]


def may_edit(program: Program, conventions: Conventions) -> bool:
    return not conventions.keeps_given_buffers and any(conventions.policy(f).optimisations for f in program.functions)


def edit(
    program: Program,
    conventions: Conventions,
    b: Builder,
    describe: Callable[[], Program],
    describe_op: Callable[[Function, Op], None],
) -> Program:
    purities = study_purity(program)
    for step in _STEPS:
        changes = [
            apply(function, purity, conventions, b)
            for function, purity in purities.items()
            for optimisation, apply in step
            if function.has_tensors and conventions.policy(function).enables(optimisation)
        ]
        if any(changes):
            program.discard()
            program = describe()
            purities = study_purity(program)
    erased = {
        op
        for function, purity in purities.items()
        if function.has_tensors and conventions.policy(function).enables("recompute")
        for op in drop_unused_results(purity, b, partial(describe_op, function))
    }
    program.ops = [op for op in program.ops if op not in erased] if erased else program.ops
    return program
