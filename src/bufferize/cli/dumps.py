"""`--mlir-print-ir-before`, `--mlir-print-ir-after` and their kin, round MLIR's passes and ours alike."""

import io
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import BufferizeError, InputError, Location
from ..ir import printing
from ..ir.handover import text_attribute
from .general_options import CommandLine
from .streams import mention, opened_for_output

# MLIR's headings have the C++ name of a pass, which the bindings do not tell. Most follow from the flag.
_TITLES = {"cse": "CSE", "canonicalize": "Canonicalizer", "eliminate-empty-tensors": "EmptyTensorEliminationPass"}


def title(name: str) -> str:
    return _TITLES.get(name) or "".join(map(str.capitalize, name.split("-"))) + "Pass"


def _nest(operation: Any) -> list[Any]:
    """The ops from the module down to `operation`."""
    return [operation] if operation.parent is None else [*_nest(operation.parent.operation), operation]


def _folder(operation: Any) -> str:
    """A symbol may hold any character, and must not lead out of the tree."""
    symbol = text_attribute(operation, "sym_name") or "no-symbol-name"
    return f"{operation.name.replace('.', '_')}_{symbol}".replace(os.sep, "_").replace("\0", "_")


class Dumps:
    def __init__(self, line: CommandLine) -> None:
        self.line = line
        self.is_wanted = any(value for name, value in line.values.items() if name.startswith("mlir-print-ir-"))
        self.written: Counter[Path] = Counter()  # files in each folder of the tree

    def _asks(self, moment: str, name: str) -> bool:
        return self.line.get(f"mlir-print-ir-{moment}-all") or name in self.line.get(f"mlir-print-ir-{moment}", ())

    @contextmanager
    def around(self, name: str, operation: Any) -> Iterator[None]:
        """Round one run of the pass `name` on `operation`."""
        only_failure, after = self.line.get("mlir-print-ir-after-failure"), self._asks("after", name)
        if self._asks("before", name):
            self._dump(f"Before {title(name)}", name, operation)
        before = self._whole(operation) if after and self.line.get("mlir-print-ir-after-change") else None
        try:
            yield
        except BufferizeError:
            if after or only_failure:
                self._dump(f"After {title(name)} Failed", name, operation, is_valid=False)
            raise
        if after and not only_failure and (before is None or before != self._whole(operation)):
            self._dump(f"After {title(name)}", name, operation)

    @staticmethod
    def _whole(operation: Any) -> Any:
        return operation.get_asm(binary=True, enable_debug_info=True, print_generic_op_form=True, use_local_scope=True)

    def _dump(self, what: str, name: str, operation: Any, is_valid: bool = True) -> None:
        heading, shown = f"IR Dump {what} ({name})", operation
        if self.line.get("mlir-print-ir-module-scope"):
            symbol, shown = text_attribute(operation, "sym_name"), _nest(operation)[0]
            heading += f" ('{operation.name}' operation{f': @{symbol}' if symbol else ''})"
        style = self.line.style()._replace(bytecode=False, is_valid=is_valid and self.line.get("verify-each", True))
        text = io.BytesIO()
        text.write(f"// -----// {heading} //----- //\n".encode())
        printing.write(shown, text, style if shown.parent is None else style._replace(local_scope=True))
        text.write(b"\n\n")
        if root := self.line.get("mlir-print-ir-tree-dir"):
            with opened_for_output(str(self._next_file(Path(root), name, operation))) as file:
                file.write(text.getvalue())
        else:
            mention(text.getvalue().decode(errors="replace"))

    def _next_file(self, folder: Path, name: str, operation: Any) -> Path:
        """Its name counts the files in each folder on the way, so that sorting gives the order of the passes."""
        counts = []
        for op in _nest(operation):
            folder /= _folder(op)
            counts.append(self.written[folder])
        self.written[folder] += 1
        counts[:-1] = [max(count - 1, 0) for count in counts[:-1]]
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the folder: {error.strerror}", Location(str(folder))) from None
        return folder / f"{'_'.join(map(str, counts))}_{name}.mlir"
