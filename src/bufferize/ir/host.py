"""Finds the build of MLIR's bindings that a module came from, and parses, verifies and prints with it."""

import codecs
import functools
import importlib
import io
import os
import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from ..errors import LOWER_FIRST, BufferizeError, InputError, Location
from . import front_ends, masks

MAX_NESTING = 1000
_EMITTED_DIALECTS = ["affine", "arith", "bufferization", "cf", "func", "linalg", "memref", "scf", "tensor", "vector"]
_NOT_MLIR = "the input is neither UTF-8 text nor MLIR bytecode"
_BYTECODE = b"ML\xefR"
_NOT_STRUCTURE = re.compile(rb'"(?:[^"\\\n]++|\\.)*+"|//[^\n]*+')
_OTHER_BYTES = bytes(set(range(256)) - set(b"{}[]()<>"))
_TO_PARENTHESES = bytes.maketrans(b"{[<}]>", b"((()))")

T = TypeVar("T")


def default_ir() -> ModuleType:
    return importlib.import_module("torch_mlir.ir")


def start_lean() -> None:
    """For a process in which no user's code runs: import the bindings without the parts that we never call.

    Those are NumPy and the Python classes of each dialect, which together take longer than most compilations.
    """
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        flags = sys.getdlopenflags()
        sys.setdlopenflags(flags & ~os.RTLD_NOW | os.RTLD_LAZY)  # few of the library's functions are ever called
        try:
            default_ir()._globals.dialect_search_modules = []
        finally:
            sys.setdlopenflags(flags)
            del sys.modules["numpy"]


def sibling(thing: Any, name: str) -> ModuleType:
    """The module `name` of the package that made `thing`, such as `ir` or `passmanager`."""
    return _module_beside(type(thing).__mro__, name)


@functools.cache
def _module_beside(classes: tuple[type, ...], name: str) -> ModuleType:
    native = next(cls.__module__ for cls in classes if "._mlir_libs" in cls.__module__)
    return importlib.import_module(f"{native.partition('._mlir_libs')[0]}.{name}")


@functools.cache
def wrap_complex_constants(ir: Any) -> None:
    """Left alone, the bindings raise or abort when they hand over a dense attribute of complex numbers."""

    def wrap(attribute: Any) -> Any:
        element = attribute.type.element_type
        if isinstance(element, ir.FloatType):
            return ir.DenseFPElementsAttr(attribute)
        is_integer = isinstance(element, ir.IntegerType | ir.IndexType)
        return ir.DenseIntElementsAttr(attribute) if is_integer else ir.DenseElementsAttr(attribute)

    sample = ir.Attribute.parse("dense<0> : tensor<i8>")
    sibling(sample, "_mlir_libs._mlir").register_type_caster(sample.typeid, replace=True)(wrap)


def is_live(thing: Any) -> bool:
    return hasattr(thing, "operation") and any("._mlir_libs" in cls.__module__ for cls in type(thing).__mro__)


def new_context(allow_unregistered: bool = True, *, lean: bool = False) -> Any:
    """A `lean` one starts with the dialects that we emit. The parser loads any other when it meets it."""
    context = default_ir().Context(load_on_create_dialects=_EMITTED_DIALECTS if lean else None)
    context.allow_unregistered_dialects = allow_unregistered
    context.enable_multithreading(False)
    return context


def locate(location: Any, name: str | None = None) -> Location:
    """The innermost of the user's own frames in a location, however it is wrapped, or else the innermost of all.

    `name` is that of an input that MLIR only knows as "-".
    """
    text = str(location)
    frames = [_frame(*found) for found in re.findall(r'"((?:[^"\\]|\\.)*)":(\d+)(?::(\d+))?', text)]
    if not frames:
        return Location("<unknown>" if text == "loc(unknown)" else text)
    found = next((frame for frame in frames if frame.is_users), frames[0])
    return found._replace(file=name) if name and found.file == "-" else found


def _frame(file: str, line: str, column: str) -> Location:
    name = re.sub(rb"\\([0-9A-F]{2}|\\)", lambda m: b"\\" if m[1] == b"\\" else bytes([int(m[1], 16)]), file.encode())
    return Location(name.decode(errors="replace"), int(line), int(column or 0))


def too_deep(location: Location) -> InputError:
    return InputError(f"the input is nested more than {MAX_NESTING:,} levels deep, which is the limit", location)


def _survey(data: bytes, name: str, context: Any) -> bool:
    """Refuse what would crash MLIR's recursive parser, and load what it lacks. Says whether there are locations."""
    if data.startswith(_BYTECODE):
        front_ends.load(front_ends.named_in(data), context)
        return True
    if b"\0" in data[:64]:
        raise InputError(_NOT_MLIR, Location(name))
    structure = _NOT_STRUCTURE.sub(b"", data).replace(b"->", b"").replace(b"<=", b"").replace(b">=", b"")
    brackets = structure.translate(_TO_PARENTHESES, _OTHER_BYTES)
    # A generic op opens two brackets for each region. Regions are counted exactly once the module is read.
    limit, depth = 2 * MAX_NESTING + 50, 0
    for start in range(0, len(brackets), 64):
        depth += 2 * brackets.count(b"(", start, start + 64) - 64
        if depth > limit:
            raise too_deep(Location(name))
    front_ends.load(front_ends.spelled_in(structure), context)
    return structure.count(b"loc(") > structure.count(b"alloc(")


def _refusal(error: Any, kind: type[BufferizeError], name: str | None, prefix: str = "") -> BufferizeError:
    def place(diagnostic: Any) -> Location:
        found = locate(diagnostic.location)
        return found._replace(file=name) if name and found.file in ("-", "<unknown>") else found

    if not error.error_diagnostics:
        return kind(prefix + str(error), Location(name) if name else None)
    first = error.error_diagnostics[0]
    if missing := re.match(r"Dialect `(\w+)' not found for custom op '(.*)'", first.message):
        remedy = LOWER_FIRST.get(missing[1], "print the module in generic form, with --mlir-print-op-generic")
        return kind(f"cannot read '{missing[2]}', because the {missing[1]} dialect is not ours; {remedy}", place(first))
    notes = [f"{place(n)}: note: {n.message}" for n in first.notes if not n.message.startswith("see current op")]
    return kind(prefix + first.message, place(first), notes)


def guarded(
    owner: Any, action: Callable[[], T], kind: type[BufferizeError], name: str | None = None, prefix: str = ""
) -> T:
    """Run `action`, turning MLIR's diagnostics into a refusal."""
    try:
        return action()
    except sibling(owner, "ir").MLIRError as error:
        raise _refusal(error, kind, name, prefix) from None
    except UnicodeDecodeError:  # a diagnostic that quotes the input
        raise kind(_NOT_MLIR, Location(name or "-")) from None


class Input(NamedTuple):
    module: Any
    name: str | None  # what to call it where MLIR's locations say "-"
    has_locations: bool
    text: bytes | str = b""  # or the name of the file, where its lines can be found again
    is_changed: bool = False  # by a pass, so that the module is no longer what `text` says


def producer(data: bytes) -> str | None:
    """The build of MLIR that wrote this bytecode. Its name follows the magic number and a byte of version."""
    found = re.match(re.escape(_BYTECODE) + rb".([ -~]+)\0", data, re.DOTALL)
    return found[1].decode() if found else None


def _load(action: Callable[[], Any], context: Any, name: str, writer: str | None) -> Any:
    try:
        return guarded(context, action, InputError, name)
    except InputError as error:
        if writer is None:
            raise
        sample = io.BytesIO()
        default_ir().Module.parse("", context).operation.write_bytecode(sample)
        if writer == (ours := producer(sample.getvalue())):
            raise
        cause = f"cannot read this bytecode, which {writer} wrote, with {ours}; give the module as text"
        raise InputError(cause, Location(name), [f"{name}: note: {error.cause}"]) from None


def _portable(data: bytes) -> bytes:
    """The same object, unless something in it has to be spelled another way for our parser."""
    if data.startswith(_BYTECODE):
        return data
    return masks.spell_out(data.removeprefix(codecs.BOM_UTF8), only_bit_packed=True)


def parse(source: str | bytes, context: Any, name: str = "-") -> Input:
    data = _portable(source.encode() if isinstance(source, str) else source)
    has_locations = _survey(data, name, context)
    module = _load(lambda: default_ir().Module.parse(data, context), context, name, producer(data))
    return Input(module, name, has_locations, data)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", Location(os.fspath(path))) from None


def parse_file(path: str | os.PathLike[str], context: Any) -> Input:
    """Parse by name where MLIR can, which maps the file and keeps its name in locations."""
    data, name = read_bytes(path), os.fspath(path)
    if (portable := _portable(data)) is not data or not os.path.isfile(name) or not name.isprintable():
        return parse(portable, context, name)
    has_locations, writer = _survey(data, name, context), producer(data)
    del data, portable
    module = _load(lambda: default_ir().Module.parseFile(name, context), context, name, writer)
    return Input(module, name, has_locations, name)


def verify(operation: Any, kind: type[BufferizeError], name: str | None = None, prefix: str = "") -> None:
    guarded(operation, operation.verify, kind, name, prefix)


def require_module(operation: Any) -> None:
    try:
        sibling(operation, "ir").SymbolTable(operation)
    except TypeError:
        cause = f"this is a '{operation.name}'; give its whole module, since signatures change and globals are added"
        raise InputError(cause, locate(operation.location)) from None


def swap_bodies(a: Any, b: Any) -> None:
    """Exchange the regions of two ops of one kind."""
    for ours, theirs in zip(a.regions, b.regions, strict=True):
        our_blocks, their_blocks = list(ours.blocks), list(theirs.blocks)
        for block in our_blocks:
            block.append_to(theirs)
        for block in their_blocks:
            block.append_to(ours)


class Original:
    """Can put a module back as it was. One that came from text is parsed again, which costs nothing until then."""

    def __init__(self, source: Input) -> None:
        self.source = source
        # A clone shares its attributes, so no weights are copied.
        self.clone = None if source.text and not source.is_changed else source.module.operation.clone(False).operation

    def __enter__(self) -> "Original":
        return self

    def __exit__(self, *_: object) -> None:
        if self.clone is not None:
            self.clone.erase()

    def restore(self) -> None:
        module, text = self.source.module.operation, self.source.text
        if self.clone is not None:
            swap_bodies(module, fresh := self.clone.clone(False).operation)
            fresh.erase()
        else:
            again = parse_file(text, module.context) if isinstance(text, str) else parse(text, module.context)
            swap_bodies(module, again.module.operation)
