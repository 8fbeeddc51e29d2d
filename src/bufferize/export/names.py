"""Turns users' text into C identifiers and C comments, and gives the module's symbols the header's prefix.

func.func @main(...)            func.func @model_main_mlir(...) attributes {llvm.emit_c_interface}
func.func private @free(...)    func.func private @model.free(...)

A linker has one namespace, where the names on the left would clash with C's and with those of a second model.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from torch_mlir import ir

from bufferize.runtime.signature import has_body

# Every name of ours has an underscore inside, so only the words of C and C++ that have one too can clash.
_TAKEN_BY_C = re.compile(
    r"""\w+_t | (static|dynamic|const|reinterpret)_cast | (static|contract)_assert | thread_local | typeof_unqual
    | co_(await|return|yield) | (and|not|or|xor)_eq | aligned_alloc | posix_memalign | (at_)?quick_exit
    | free_(aligned_)?sized | va_(arg|copy|end|list|start) | [A-Z0-9_]+_(MIN|MAX|WIDTH|C) | EXIT_(SUCCESS|FAILURE)""",
    re.VERBOSE,
)
# The endings of the helpers and macros that come with each function.
_LOOKS_DERIVED = re.compile(r".*_(mlir|workspace_(bytes|alignment)|(arg|result)\d+_(max_)?(size\d+|count))", re.I)


def prefix_for(name: str) -> str:
    word = _cleaned(name) or "model"
    return word if word[0].isalpha() else f"model_{word}"


def in_comment(text: str) -> str:
    """Escapes all that could end or nest a comment, join two lines or make a trigraph, as MLIR escapes bytes."""
    unsafe = re.compile(rb'[^ -~]|[*\\"]|\?(?=\?)')
    return unsafe.sub(lambda found: b"\\%02X" % found[0][0], text.encode(errors="replace")).decode()


def symbol_for(c_name: str) -> str:
    return f"{c_name}_mlir"


def symbols_of(module: Any) -> dict[str, Any]:
    ops = (view.operation for view in module.body)
    return {op.attributes["sym_name"].value: op for op in ops if "sym_name" in op.attributes}


def c_names(prefix: str, functions: Iterable[str], symbols: Iterable[str]) -> dict[str, str]:
    """A name for each function. They differ in more than case, since macros are in capitals."""
    chosen, taken, existing = {}, set(), set(symbols)

    def is_free(name: str) -> bool:
        is_reserved = _TAKEN_BY_C.fullmatch(name) or _LOOKS_DERIVED.fullmatch(name)
        return not (is_reserved or name.upper() in taken or symbol_for(name) in existing)

    for function in sorted(functions, key=lambda name: _cleaned(name) != name):  # Those that C can spell come first.
        chosen[function] = next(filter(is_free, _numbered(f"{prefix}_{_cleaned(function) or 'function'}")))
        taken.add(chosen[function].upper())
    return chosen


def rename_symbols(module: Any, prefix: str, public: dict[str, str]) -> None:
    """`public` has the C name of each function that C calls."""
    symbols = symbols_of(module)
    taken = set(symbols)
    for old, op in symbols.items():
        if old in public:
            new = symbol_for(public[old])
            op.attributes["llvm.emit_c_interface"] = ir.UnitAttr.get()
        elif _may_clash(old, op):
            new = next(name for name in _numbered(f"{prefix}.{_cleaned(old)}") if name not in taken)
        else:
            continue
        taken.add(new)
        ir.SymbolTable.replace_all_symbol_uses(old, new, module.operation)
        ir.SymbolTable.set_symbol_name(op, new)


def _may_clash(name: str, op: Any) -> bool:
    """A declaration names something outside, so it stays. So do our constants: they are many, and private."""
    if op.name == "memref.global":
        is_private = "sym_visibility" in op.attributes and op.attributes["sym_visibility"].value == "private"
        return "initial_value" in op.attributes and not (is_private and name.startswith("__constant_"))
    return bool(op.name == "func.func" and has_body(op))


def _cleaned(name: str) -> str:
    return "_".join(re.findall("[A-Za-z0-9]+", name))


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in count(2))
