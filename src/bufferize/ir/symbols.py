"""Finds the symbols that an op names, however deep in its attributes they lie."""

import re
from functools import cache
from typing import Any

from .surgery import detached_text
from .types import Types

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_NAME = rf"@(?:[A-Za-z_][\w$.]*|{_STRING})"
_REFERENCE = rf"{_STRING}|({_NAME}(?:::{_NAME})*)"


def named_by(operation: Any, types: Types) -> list[str]:
    """The symbols that an op's attributes and properties name, at any depth."""
    if not types.is_registered(operation):  # its properties can only be printed
        return _in_text(detached_text(operation, elide=True), types)
    found, nameless = [], _nameless(types.ir)
    for attribute in types.attributes(operation).values():
        if type(attribute) not in nameless:
            if (names := types.symbols.get(attribute)) is None:
                names = types.symbols[attribute] = _in_attribute(attribute, types)
            found += names
    return found


@cache
def _nameless(ir: Any) -> frozenset[type]:
    """Kinds of attribute that name nothing. Some of these may be huge, and all are slow to print."""
    numbers = ir.IntegerAttr, ir.FloatAttr, ir.BoolAttr, ir.DenseI32ArrayAttr, ir.DenseI64ArrayAttr
    elements = ir.DenseElementsAttr, ir.DenseIntElementsAttr, ir.DenseFPElementsAttr
    return frozenset([*numbers, *elements, ir.StringAttr, ir.AffineMapAttr])


def _in_attribute(root: Any, types: Types) -> list[str]:
    ir, found, pending = types.ir, [], [root]
    while pending:
        attribute = pending.pop()
        if isinstance(attribute, ir.ArrayAttr):
            pending += attribute
        elif isinstance(attribute, ir.DictAttr):
            pending += [attribute[number].attr for number in range(len(attribute))]
        elif type(attribute) not in _nameless(ir):
            found += _in_text(str(attribute), types)  # only text shows what a dialect's own attribute holds
    return found


def _in_text(text: str, types: Types) -> list[str]:
    references = re.findall(_REFERENCE, text, re.ASCII) if "@" in text else []
    return [types.symbol(types.ir.Attribute.parse(reference)) for reference in references if reference]
