"""Groups of plain constants, for the names that every stage looks up for every op."""

from types import ModuleType
from typing import TypeVar, cast

T = TypeVar("T")


def constants(group: T) -> T:
    """The class's constants in a module, where Python 3.11 finds them far sooner than in a class or an enum."""
    module = ModuleType(cast("type", group).__name__, group.__doc__)
    vars(module).update((name, value) for name, value in vars(group).items() if name.isupper())
    return cast("T", module)
