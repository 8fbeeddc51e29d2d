"""Turns what goes wrong in a model's code into a refusal that names the model and the op."""

from collections.abc import Sequence
from typing import Any, NoReturn

from .errors import BufferizeError, ModelError
from .program.graph import Op


def blame(model: object, task: str, op: Op, error: Exception) -> NoReturn:
    if isinstance(error, BufferizeError):
        raise error
    cause = f"{type(model).__name__} cannot {task} '{op.name}': {type(error).__name__}: {error}"
    raise ModelError(cause, op.location) from error


def check_count(op: Op, values: Sequence[Any]) -> None:
    if len(values) != len(op.results):
        raise ValueError(f"it gave {len(values)} values for {len(op.results)} results")
