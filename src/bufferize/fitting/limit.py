"""Holds the true peak against the limit, and says how to try again or why it cannot be met."""

from __future__ import annotations

from collections.abc import Mapping

from ..cost.peak import Usage
from ..errors import ConstraintError
from ..program.functions import Function
from ..sizes.units import in_units

MAX_ATTEMPTS = 5
MARGIN = 0.97  # of the target, on each further attempt
SHOWN = 4  # buffers in a refusal


class Limit:
    """The fitter works on an estimate, so its `target` is lowered until the true peak is low enough."""

    def __init__(self, limit: int) -> None:
        self.limit = self.target = limit
        self.attempts, self.is_met = 0, False
        self._least: tuple[int, ConstraintError] | None = None

    def judge(self, usages: Mapping[Function, Usage]) -> None:
        """Sets `is_met`, or else the target for another attempt. Raises when there is no hope in one."""
        public = {function: usage for function, usage in usages.items() if function.public}
        for function, usage in public.items():
            for holding in usage.unbounded:
                cause = (
                    f"@{function.name} cannot be held to {in_units(self.limit)}: {holding.what} {holding.why_unbounded}"
                )
                raise ConstraintError(cause, holding.op.location)
        worst = max(public, key=lambda function: public[function].bytes, default=None)
        peak = public[worst].bytes if worst else 0
        self.is_met = peak <= self.limit
        if worst is None or self.is_met:
            return
        self.attempts += 1
        is_stuck = self._least is not None and peak >= self._least[0] and self.attempts > 2
        if self._least is None or peak < self._least[0]:
            self._least = peak, self._refusal(worst, public[worst])
        if is_stuck or self.attempts == MAX_ATTEMPTS:
            raise self._least[1]
        self.target = int(self.target * MARGIN * max(self.limit / peak, 0.8 if self.attempts > 1 else 1))

    def _refusal(self, function: Function, usage: Usage) -> ConstraintError:
        shown = [f"{in_units(h.bytes)} for {h.what} at {h.op.location}" for h in usage.at_peak[:SHOWN]]
        more = f", and {len(usage.at_peak) - SHOWN} smaller" * (len(usage.at_peak) > SHOWN)
        cause = (
            f"@{function.name} does not fit in {in_units(self.limit)}: the least that was reached is "
            f"{in_units(usage.bytes)} ({usage.bytes} bytes). In the way: {', '.join(shown)}{more}"
        )
        return ConstraintError(cause, usage.at_peak[0].op.location)
