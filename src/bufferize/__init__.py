"""Turns MLIR programs on tensors into programs on buffers."""

from typing import TYPE_CHECKING, Any

from . import modelling
from .api import Plan, Result, analyse, as_pass, run
from .errors import (
    BufferizeError,
    ConstraintError,
    InputError,
    Location,
    ModelError,
    VerificationError,
    VerificationWarning,
)
from .modelling import *  # noqa: F403
from .models.plugins import load_plugin
from .options import OPTIMISATIONS, Options

if TYPE_CHECKING:
    from .export.program import export_c
    from .runtime.check import check
    from .runtime.jit import jit

__version__ = "0.1.0"
__all__ = [
    "OPTIMISATIONS",
    "BufferizeError",
    "ConstraintError",
    "InputError",
    "Location",
    "ModelError",
    "Options",
    "Plan",
    "Result",
    "VerificationError",
    "VerificationWarning",
    "analyse",
    "as_pass",
    "check",
    "export_c",
    "jit",
    "load_plugin",
    "run",
]
__all__ += modelling.__all__


def __getattr__(name: str) -> Any:
    """The JIT is slow to import, so it waits until it is used."""
    modules = {"check": ".runtime.check", "jit": ".runtime.jit", "export_c": ".export.program"}
    if name in modules:
        import importlib

        return getattr(importlib.import_module(modules[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
