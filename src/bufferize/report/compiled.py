"""What a report needs to know of one compilation."""

from typing import Protocol

from .records import Copy, Memory, Moment, Move, Remedy
from .sources import Sources


class Compiled(Protocol):
    """`bufferize.Result` is one."""

    @property
    def copies(self) -> list[Copy]: ...

    @property
    def memory(self) -> list[Memory]: ...

    @property
    def timelines(self) -> list[list[Moment]]: ...

    @property
    def moves(self) -> list[Move]: ...

    @property
    def limit(self) -> int | None: ...

    @property
    def remedies(self) -> list[Remedy]: ...

    @property
    def sources(self) -> Sources: ...
