"""Works out the shape of an out-parameter from its `bufferize.shape`, such as `["2 * dim(0, 1) + 1", "4"]`."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Sequence
from typing import Any

from bufferize.runtime.errors import NotRunnableError
from bufferize.runtime.signature import Array, ValueType

_OPERATORS: dict[type[Any], Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.USub: operator.neg,
}


def shape_for(value_type: ValueType, arguments: Sequence[Array]) -> tuple[int, ...]:
    """The shape of a buffer that the caller supplies along with these arguments."""
    if not value_type.formulas:
        return value_type.static_shape
    functions: dict[str, Callable[..., int]] = {
        "dim": lambda number, axis: int(arguments[number].shape[axis]),
        "arg": lambda number: int(arguments[number]),
        "floordiv": lambda dividend, divisor: dividend // max(divisor, 1),
        "min": min,
        "max": max,
    }
    try:
        return tuple(max(_value(ast.parse(text, mode="eval").body, functions), 0) for text in value_type.formulas)
    except (SyntaxError, LookupError, TypeError, ValueError):
        raise NotRunnableError(f"cannot work out the bufferize.shape {list(value_type.formulas)}") from None


def _value(node: ast.expr, functions: dict[str, Callable[..., int]]) -> int:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand, functions))
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_value(left, functions), _value(right, functions))
        case ast.Call(ast.Name(name), operands, []):
            return functions[name](*(_value(operand, functions) for operand in operands))
    raise ValueError(node)
