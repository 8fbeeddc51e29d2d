"""The stages in order."""

import gc
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import Any

from . import dialects  # noqa: F401  (registers the built-in models)
from .admission import Admission
from .analysis.describe import Describer
from .analysis.program import Program
from .errors import ModelError
from .ir import host
from .ir.builder import Builder
from .ir.printing import protect_switch_defaults
from .ir.reader import read
from .ir.types import Types
from .memory.callbacks import apply_callbacks
from .memory.emitter import Emitter
from .memory.planner import MemoryPlanner
from .options import Options
from .plan.conventions import Conventions
from .plan.decisions import Plan
from .plan.padded_state import find_padded_state
from .plan.planner import make_plan
from .report.findings import Findings
from .rewrite.boundaries import Handoff
from .rewrite.padded_state import carry_padded
from .rewrite.rewriter import apply_plan


class Pipeline:
    """Rewrites one module in place. `progress` is told the name of each stage as it starts."""

    def __init__(self, module: Any, options: Options, name: str | None, progress: Callable[[str], None]) -> None:
        self.module, self.options, self.name, self.progress = module, options, name, progress
        self.types = Types(module, name)
        self.findings = Findings(self.types.locate)
        self.has_changed_module = self.has_switch = False

    def run(self) -> None:
        self.free(MemoryPlanner(self.options, self.rewrite(self.plan())))
        apply_callbacks(self.module, Builder(self.types, self.options.alignment), self.options)
        self.verify()

    def _read(self, quiet: Container[Any] = ()) -> Program:
        program = read(self.module, self.types, quiet)
        self.has_switch = any(op.name == "cf.switch" for op in program.ops)
        return program

    def describe(self) -> Program:
        self.progress("reading")
        program, admission = self._read(), Admission(self.options)
        admission.refuse_torch(program)
        Describer(program, admission).run()
        return program

    def plan(self) -> Plan:
        program = self.describe()
        if self.options.forwards_results and self.options.enables("loops") and (padded := find_padded_state(program)):
            self.has_changed_module = True
            carry_padded(padded, Builder(self.types, self.options.alignment))
            program = self.describe()
        self.progress("planning")
        plan = make_plan(program, Conventions(program, self.options))
        self.findings.note_plan(plan)
        return plan

    def rewrite(self, plan: Plan) -> Handoff:
        self.progress("rewriting")
        self.has_changed_module = True
        handoff = apply_plan(plan)
        plan.discard()
        return handoff

    def free(self, planner: MemoryPlanner) -> None:
        self.progress("freeing")
        program = self._read(planner.handoff.scalar_bodies if planner.handoff else ())
        Describer(program, None).run()
        plans = planner.run(program)
        self.findings.note_memory(plans)
        Emitter(Builder(self.types, self.options.alignment), plans).run()
        program.discard()

    def verify(self) -> None:
        self.progress("verifying")
        if self.has_switch:
            protect_switch_defaults(self.module, Builder(self.types, 0))
        host.verify(
            self.module, ModelError, self.name, "the rewritten program is not valid, so an op's model is at fault: "
        )


@contextmanager
def pipeline_for(
    module: Any, options: Options, name: str | None = None, progress: Callable[[str], None] | None = None
) -> Iterator[Pipeline]:
    # The collector would scan the growing program again and again, and find nothing to free.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with module.context, host.sibling(module, "ir").Location.unknown():
            yield Pipeline(module, options, name, progress or (lambda stage: None))
    finally:
        if collecting:
            gc.enable()
