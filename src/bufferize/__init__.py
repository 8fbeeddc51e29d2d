"""Turns MLIR programs on tensors into programs on buffers."""

from typing import TYPE_CHECKING, Any

from .api import Plan, Result, analyse, as_pass, run
from .errors import (
    BufferizeError,
    ConstraintError,
    InputError,
    Location,
    ModelError,
    UnsupportedError,
    VerificationError,
    VerificationWarning,
)
from .models.interface import (
    BufferizableOp,
    CallLike,
    DestinationStyleOp,
    FunctionLike,
    ReturnLike,
    RetypedOp,
    declare_motion,
    model,
)
from .models.plugins import load_plugin
from .options import OPTIMISATIONS, Options
from .program.facts import (
    Allocate,
    Arguments,
    Awaits,
    Borrow,
    Bounded,
    Branch,
    Call,
    Choose,
    Computes,
    Contiguous,
    Counts,
    Create,
    Effects,
    Elementwise,
    Enrols,
    Expose,
    Flow,
    Free,
    Insert,
    Inspect,
    Motion,
    Operands,
    Overwrite,
    Publish,
    Read,
    ReleasesStack,
    Reshape,
    Results,
    Return,
    Runs,
    Slice,
    Somewhere,
    Starts,
    Store,
    Undefined,
    Uniform,
    Update,
    View,
    Yields,
)
from .program.graph import Op
from .rewrite.builder import OpBuilder as Builder

if TYPE_CHECKING:
    from .runtime.check import check
    from .runtime.jit import jit

__version__ = "0.1.0"
__all__ = [
    "OPTIMISATIONS",
    "Allocate",
    "Arguments",
    "Awaits",
    "Borrow",
    "Bounded",
    "Branch",
    "BufferizableOp",
    "BufferizeError",
    "Builder",
    "Call",
    "CallLike",
    "Choose",
    "Computes",
    "ConstraintError",
    "Contiguous",
    "Counts",
    "Create",
    "DestinationStyleOp",
    "Effects",
    "Elementwise",
    "Enrols",
    "Expose",
    "Flow",
    "Free",
    "FunctionLike",
    "InputError",
    "Insert",
    "Inspect",
    "Location",
    "ModelError",
    "Motion",
    "Op",
    "Operands",
    "Options",
    "Overwrite",
    "Plan",
    "Publish",
    "Read",
    "ReleasesStack",
    "Reshape",
    "Result",
    "Results",
    "Return",
    "ReturnLike",
    "RetypedOp",
    "Runs",
    "Slice",
    "Somewhere",
    "Starts",
    "Store",
    "Undefined",
    "Uniform",
    "UnsupportedError",
    "Update",
    "VerificationError",
    "VerificationWarning",
    "View",
    "Yields",
    "analyse",
    "as_pass",
    "check",
    "declare_motion",
    "jit",
    "load_plugin",
    "model",
    "run",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """The JIT is slow to import, so it waits until it is used."""
    if name in ("check", "jit"):
        import importlib

        return getattr(importlib.import_module(f".runtime.{name}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
