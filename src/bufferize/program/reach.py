"""Reachability, in any graph."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node")


def spread(starts: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> Iterator[Node]:
    """Every node that can be reached, once."""
    seen = set(pending := list(starts))
    while pending:
        yield (node := pending.pop())
        for other in neighbours(node):
            if other not in seen:
                seen.add(other)
                pending.append(other)
