"""What a check has shown, and what it has not."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from bufferize.errors import Location

_MOST_LISTED = 20


class UntestedOp(NamedTuple):
    name: str
    location: Location
    ran: bool  # If so, only on inputs for which every output was all NaN.

    def __str__(self) -> str:
        what = "ran only where every output was NaN" if self.ran else "never ran"
        return f"{self.location}: note: {self.name} {what}"


@dataclass
class CheckReport:
    problems: list[str] = field(default_factory=list)
    checked: dict[str, int] = field(default_factory=dict)  # For each function, the number of inputs it was run on.
    skipped: dict[str, str] = field(default_factory=dict)  # For each function of which nothing was shown, the cause.
    untested: list[UntestedOp] = field(default_factory=list)  # Without the ops inside these.
    caveats: list[str] = field(default_factory=list)  # Outputs that showed nothing, and given inputs that did not run.

    @property
    def passed(self) -> bool:
        """Some function was checked, and no problem was found."""
        return bool(self.checked) and not self.problems

    def __str__(self) -> str:
        lines = [f"checked @{name} on {count} input{'s' * (count != 1)}" for name, count in self.checked.items()]
        lines += [f"cannot check @{name}: {cause}" for name, cause in self.skipped.items()]
        lines += [f"note: {caveat}" for caveat in self.caveats]
        lines += map(str, self.untested[:_MOST_LISTED])
        if len(self.untested) > _MOST_LISTED:
            lines.append(f"note: {len(self.untested) - _MOST_LISTED} more were not tested")
        return "\n".join(lines + self.problems) or "nothing to check: there is no public func.func"
