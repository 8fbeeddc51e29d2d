"""The ways to bufferize a program, and what each one promises."""

import subprocess
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from unittest.mock import patch

import bufferize
import tests.generator.models  # noqa: F401
from bufferize.cli.opt import transform
from bufferize.fitting import recomputing
from bufferize.fitting.limit import Limit
from tests.generator.builder import RULES
from tests.generator.generate import generate
from tests.generator.memrefs import MAX_DIM

_DIALECTS = ["arith", "tensor", "linalg", "scf", "vector", "bufferization", "cf", "func", "affine", "ml_program"]
_ONE_SHOT = "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"
_IDENTITY = " function-boundary-type-conversion=identity-layout-map"

OPTIONS = [
    "default",
    "donate",
    "arena",
    "out-params",
    "workspace",
    "disable",
    "distrust",
    "twice",
    "stack",
    "bounded",
    "fit",
]
COMMANDS = ["opt", "opt-empty-tensors", "opt-deallocation", "opt-by-dialect"]
NAMES = OPTIONS + COMMANDS
# Tests the generator's truth against an independent compiler. MLIR refuses many programs, and gets some wrong.
MLIR = "mlir"


@dataclass(frozen=True)
class Configuration:
    name: str
    options: dict = field(default_factory=dict)  # For `bufferize.Options`.
    passes: list[str] = field(default_factory=list)  # Or the arguments of `bufferize-opt`.

    @property
    def frees(self):
        """Whether results are the caller's own and everything else is freed."""
        return not self.passes or self.name == "opt-deallocation"

    @property
    def donates(self):
        """Whether an argument with no mark may be overwritten."""
        return bool(self.passes) or self.options.get("donate", False)

    def generate(self, random, *, without=(), **limits):
        """A program that this configuration can be expected to accept."""
        without = set(without)
        if self.name == "opt-deallocation":
            without.add("dealloc")  # Under MLIR's ABI that pipeline does every free itself.
        if self.passes:
            without.add("forall_with_clamped_tiles")  # Like MLIR, `bufferize-opt` trusts that tiles are disjoint.
            without.add("slice_with_run_time_stride")  # It also trusts that such a stride is not 0.
        if self.name == MLIR:
            without.update(name for name in RULES if name.startswith(("custom_", "front_")))
        bounded = "max_dim" in self.options
        return generate(random, without=without, static=self.name == "workspace", bounded=bounded, **limits)

    def bufferized(self, text):
        if not self.passes:
            options = {**self.options, "disable": frozenset(self.options.get("disable", ()))}
            with _keeping_what_is_reached() if self.name == "fit" else nullcontext():
                return bufferize.run(text, bufferize.Options(**options)).text
        return (_mlir_opt if self.name == MLIR else transform)(text, ["--allow-unregistered-dialect", *self.passes])


@contextmanager
def _keeping_what_is_reached():
    """Few small programs can meet a limit, but whatever is done to meet it must leave their results the same."""
    with (
        patch.object(Limit, "judge", lambda self, _: setattr(self, "is_met", True)),
        patch.multiple(recomputing, LEAST_DISTANCE=0, LEAST_GAIN=1),
    ):
        yield


class MlirRefusedError(Exception):
    pass


def _mlir_opt(text, arguments):
    done = subprocess.run(["mlir-opt-22", *arguments], input=text, text=True, capture_output=True)
    if done.returncode:
        raise MlirRefusedError(done.stderr)
    return done.stdout


def configure(name, random):
    """The configuration called `name`, with its free choices made."""

    def sometimes(one_in):
        return random.randrange(one_in) == one_in - 1

    if name in OPTIONS:
        options = {
            "donate": {"donate": True},
            "arena": {"memory": "arena"},
            "out-params": {"out_params": True},
            "workspace": {"memory": "workspace"},
            "distrust": {"distrust": True},
            "stack": {"max_stack": 256, "max_dim": MAX_DIM},
            "bounded": {"out_params": True, "max_dim": MAX_DIM},
        }.get(name, {})
        if name == "fit":
            options.update(max_memory=16 << random.randrange(5), max_dim=64)
        if name == "disable":
            options["disable"] = [each for each in sorted(bufferize.OPTIMISATIONS) if sometimes(2)]
        if name == "workspace" and sometimes(2):
            options["max_dim"] = 32
        if name != "default" and sometimes(3):
            options["donate"] = True
        return Configuration(name, options)

    one_shot = _ONE_SHOT + (_IDENTITY if name == MLIR or not sometimes(3) else "")
    if name == "opt-by-dialect":
        waiting = list(_DIALECTS)
        order = [waiting.pop(random.randrange(len(waiting))) for _ in range(1 + random.randrange(len(waiting)))]
        return Configuration(name, passes=[*(f"{one_shot} dialect-filter={d}" for d in order), one_shot])
    arguments = {
        "opt": [one_shot],
        "opt-empty-tensors": ["--eliminate-empty-tensors", one_shot],
        "opt-deallocation": [one_shot, "--buffer-deallocation-pipeline"],
        MLIR: ["--lower-affine", "--convert-elementwise-to-linalg", one_shot],
    }
    return Configuration(name, passes=arguments[name])
