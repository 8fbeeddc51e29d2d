"""Sizes as formulas, for those who count costs. They live in `program/`, where the verifier can reach them too."""

from ..program.formulas import Formulas, ceiling, value_at

__all__ = ["Formulas", "ceiling", "value_at"]
