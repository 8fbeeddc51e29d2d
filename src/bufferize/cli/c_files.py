"""Writes the files of `--emit-header` and `--emit-object`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .. import api
from ..errors import BufferizeError, Location
from ..export.program import CProgram, source_memrefs
from ..ir import host
from .streams import opened_for_output


class CFiles:
    """Made before `source` is bufferized. `others` are the command's other outputs."""

    def __init__(self, header: str | None, object_file: str | None, source: host.Input, *others: str | None) -> None:
        self._header, self._object = header or _header_beside(object_file or "-"), object_file
        for own, rest in ((self._header, [object_file, *others]), (object_file, list(others))):
            if own and any(other and _is_same_output(own, other) for other in rest):
                raise BufferizeError("two outputs would go to this one file", Location(own))
        self._memrefs = source_memrefs(source.module)

    @contextmanager
    def written(self, result: api.Result) -> Iterator[None]:
        """Renames the module's symbols. The files are finished on entry, and appear on exit if all went well."""
        program = CProgram(result, self._memrefs, Path(self._header).stem)
        contents = [(self._header, program.header.encode())]
        if self._object:
            contents.append((self._object, program.object_code()))
        with ExitStack() as files:
            for name, data in contents:
                file = files.enter_context(opened_for_output(name))
                file.write(data)
                file.flush()
            yield


def _header_beside(object_file: str) -> str:
    path = Path(object_file)
    if object_file == "-" or (path.exists() and not path.is_file()):
        cause = "this is no regular file, so name the header with --emit-header"
        raise BufferizeError(cause, Location(object_file))
    return str(path.with_suffix(".h"))


def _is_same_output(first: str, second: str) -> bool:
    path = Path(first)
    return path.resolve() == Path(second).resolve() and not path.is_char_device()
