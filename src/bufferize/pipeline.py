"""The stages in order."""

import gc
import warnings
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from . import dialects
from .conventions.base import Conventions
from .cost.limits import states_bounds
from .errors import ModelError, VerificationError, VerificationWarning
from .handoff import Handoff
from .ir import host
from .ir.builder import Builder
from .ir.printing import protect_switch_defaults
from .ir.reader import Skipped, read
from .ir.tensors import TensorBuilder
from .ir.types import Types
from .memory.callbacks import apply_callbacks
from .memory.emitter import Emitter
from .memory.planner import MemoryPlanner
from .memory.reallocation import expand_reallocations, reallocations
from .memory.stack import parallel_bodies, release_after_each_instance
from .memory.strided_copies import copies_in, spell_strided_copies
from .models.admission import Admission
from .models.describe import Describer
from .models.expansion import expand, expandable
from .models.interface import defer_models, has_fixed_body, is_plain, may_skip_body
from .plan import Plan
from .planning import make_plan
from .program.functions import Function
from .program.graph import Op, Program
from .rewrite.rewriter import apply_plan
from .transforms.edits import edit, may_edit
from .transforms.padded_state import carry_padded_state
from .tuning import tuned_interpreter
from .verify.rejection import RejectedError
from .verify.slots import find_slots
from .verify.verifier import restore_meanings, verify
from .witness import Witness, erase_markers

if TYPE_CHECKING:
    from .report.findings import Findings

defer_models(dialects.DEFERRED)  # importing that package has registered the others


class Pipeline:
    """Rewrites one module in place. `progress` is told the name of each stage as it starts."""

    def __init__(
        self, module: Any, conventions: Conventions, name: str | None, progress: Callable[[str], None]
    ) -> None:
        self.module, self.name, self.progress = module, name, progress
        self.conventions, self.options = conventions, conventions.options
        self.types = Types(module, name)
        self.findings: Findings | None = None  # if someone wants the copies and the memory noted
        self.has_changed_module = self.has_switch = self.will_free = False
        self.witness: Witness | None = None
        self.spent: list[Program] = []
        self.stack_users: list[Any] = []  # the bodies of parallel ops that have buffers on the stack
        self.given_copies: set[Any] = set()
        self.verified_copies: list[Any] = []  # all those of the output, which saves a walk to find them

    def run(self, restore: Callable[[], None]) -> None:
        """The whole job."""
        self.will_free = True
        if (limit := self.options.memory_limit) is None:
            self.verified(lambda: self.free(self.bufferize()), restore)
        else:
            self.verified(partial(self._fitted, limit, restore), restore)
        release_after_each_instance(self.stack_users, Builder(self.types, 0))
        b = Builder(self.types, self.options.alignment)
        if not self.options.copy:
            copies = self.verified_copies if self.options.verify else copies_in(self.module, b)
            spell_strided_copies(copies, b, self.given_copies)
        apply_callbacks(self.module, b, self.options)
        self.check_validity()

    def _fitted(self, most: int, restore: Callable[[], None]) -> None:
        from .fitting.fitter import Fitter  # most runs need not load it
        from .fitting.limit import Limit

        limit = Limit(most)
        while True:
            self.progress("fitting")
            self.has_changed_module = True
            fitter = Fitter(self.describe, self.conventions, TensorBuilder(self.types, 0))
            fitter.run(limit.target, is_thorough=limit.attempts > 1)
            if self.findings:
                self.findings.limit, self.findings.applied = limit.limit, fitter.remedies
            self.free(self.bufferize(), inspect=limit.judge)
            if limit.is_met:
                return
            self._start_again(restore)
            self.witness = self.witness and Witness()

    def _start_again(self, restore: Callable[[], None]) -> None:
        restore()
        self.types = Types(self.module, self.name)
        if self.findings:
            self.findings.clear()

    def verified(self, stages: Callable[[], object], restore: Callable[[], None]) -> None:
        """Run the stages, and again without optimisations for each function whose output the verifier rejects.

        `restore` puts the module back as it was.
        """
        if not self.options.verify:
            stages()
            return
        remarks: list[str] = []
        while rejected := self._attempt(stages):
            for ordinal, (name, rejection) in rejected.items():
                cause = f"the output for @{name} cannot be shown to be right: {rejection}"
                if ordinal in self.conventions.plain:
                    raise VerificationError(f"{cause}; --no-verify accepts it unchecked", rejection.location)
                remarks.append(f"{rejection.location}: warning: {cause}; it was compiled without optimisations instead")
            self.conventions.plain.update(rejected)
            self._start_again(restore)
        for remark in remarks:
            warnings.warn(remark, VerificationWarning, stacklevel=4)

    def _attempt(self, stages: Callable[[], object]) -> dict[int, tuple[str, RejectedError]]:
        """The functions that are rejected, by ordinal."""
        self.witness = Witness()
        stages()
        self.progress("verifying")
        witness = self.witness
        if witness.members:
            self.spent.append(unnamed := read(self.module, self.types, Skipped(has_fixed_body), witness, markers=True))
            Describer(unnamed, None, only_facts=True).run()
            find_slots(unnamed, witness)
        output = read(self.module, self.types, Skipped(has_fixed_body), witness, markers=True)
        restore_meanings(output)
        Describer(output, None, only_facts=True).run()
        rejected = {function.ordinal: (function.name, why) for function, why in verify(output, witness).items()}
        erase_markers(output.ops)
        self.verified_copies = [op.mlir for op in output.ops if op.name == "memref.copy"]
        self.witness = None
        self.spent.append(output)
        return rejected

    def _read(self, quiet: Container[Any] = ()) -> Program:
        program = read(self.module, self.types, Skipped(has_fixed_body, quiet, may_skip_body, is_plain), self.witness)
        self.has_switch = "cf.switch" in program.names
        return program

    def describe(self) -> Program:
        self.progress("reading")
        program, admission = self._read(), Admission(self.conventions)
        admission.refuse_torch(program)
        if expandable(program, self.conventions):
            self.has_changed_module = True
            program = expand(program, self.conventions, self._read)
        self.given_copies = {op.mlir for op in program.named("memref.copy")}
        Describer(program, admission).run()
        return program

    def _describe_op(self, function: Function, op: Op) -> None:
        Describer(op.block.program, Admission(self.conventions)).again(function, op)

    def _expand_reallocations(self) -> bool:
        """This comes before rewriting, after which a tensor's buffer looks like the program's own."""
        Describer(program := self._read(), None).run()
        self.has_changed_module = True
        return expand_reallocations(program, Builder(self.types, self.options.alignment), mlirs_abi=False)

    def plan(self) -> Plan:
        program = self.describe()
        self.conventions.check_options(program)
        if self.will_free and reallocations(program) and self._expand_reallocations():
            program = self.describe()
        if may_edit(program, self.conventions):
            self.has_changed_module = True
            program = edit(
                program, self.conventions, Builder(self.types, self.options.alignment), self.describe, self._describe_op
            )
        if any(states_bounds(function, self.options.max_dim) for function in program.functions):
            from .transforms.entry_points import separate_entry_points  # most runs need not load it

            self.has_changed_module = True
            if separate_entry_points(program, Builder(self.types, 0), self.options.max_dim):
                program = self.describe()
        policy = self.conventions.policy(program.functions[0])
        if policy.forwards_results and policy.enables("loops") and not self.conventions.plain:
            self.has_changed_module = True
            if carry_padded_state(program, Builder(self.types, self.options.alignment)):
                program = self.describe()
        self.progress("planning")
        plan = make_plan(program, self.conventions)
        if self.findings:
            self.findings.note_plan(plan)
        return plan

    def bufferize(self) -> Handoff:
        plan = self.plan()
        self.progress("rewriting")
        self.has_changed_module = True
        handoff = apply_plan(plan, self.witness)
        for own in plan.functions.values():
            own.discard()
        self.spent.append(plan.program)
        return handoff

    def free(
        self, handoff: Handoff | None, flag_private_results: bool = True, inspect: Callable[[Any], None] | None = None
    ) -> None:
        self.progress("freeing")
        program = self._read(handoff.scalar_bodies if handoff else ())
        Describer(program, None).run(handoff.address_taken if handoff else None)
        if handoff is None and expand_reallocations(program, Builder(self.types, 0), mlirs_abi=True):
            program = self._read()
            Describer(program, None).run()
        planner = MemoryPlanner(self.options, handoff, flag_private_results, self.conventions.plain)
        plans, self.stack_users = planner.run(program), parallel_bodies(planner.stack)
        if self.findings or inspect:
            from .memory.usage import measure  # most runs need not load it

            usages = measure(plans, self.options.max_dim, planner.stack)
            if self.findings:
                self.findings.note_memory(plans, usages, self.conventions)
            if inspect:
                inspect(usages)
        Emitter(Builder(self.types, self.options.alignment), plans, self.witness).run(planner.stack)
        program.discard()

    def release(self) -> None:
        """Free all but the findings. A cycle that was left would keep the context, and so the weights, in memory."""
        while self.spent:
            self.spent.pop().discard()
        del self.types
        gc.collect(0)  # all of it is young, unless another thread has turned the collector on

    def check_validity(self) -> None:
        if self.has_switch:
            protect_switch_defaults(self.module, Builder(self.types, 0))
        host.verify(
            self.module, ModelError, self.name, "the rewritten program is not valid, so an op's model is at fault: "
        )


@contextmanager
def pipeline_for(
    module: Any, conventions: Conventions, name: str | None = None, progress: Callable[[str], None] | None = None
) -> Iterator[Pipeline]:
    with tuned_interpreter() as was_collecting, module.context, host.sibling(module, "ir").Location.unknown():
        yield (pipeline := Pipeline(module, conventions, name, progress or (lambda stage: None)))
        if was_collecting:
            pipeline.release()
