"""Writes a formula of `bufferize.shape` in C: `2 * dim(0, 1) + 1` is `((2 * arg0_size1) + 1)`."""

from __future__ import annotations

import ast
from functools import reduce
from typing import Any

_SIGNS: dict[type[Any], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_FUNCTIONS = {"min": "bufferizeMin", "max": "bufferizeMax", "floordiv": "bufferizeFloorDiv"}


class Formula:
    """An `expression` in C, and the `inputs` that it names, in the order of the function's parameters."""

    def __init__(self, text: str) -> None:
        self._inputs: dict[tuple[int, ...], str] = {}
        try:
            self.expression = f"bufferizeMax({self._in_c(ast.parse(text, mode='eval').body)}, 0)"
        except (SyntaxError, TypeError):
            raise ValueError(text) from None
        self.inputs = [name for _, name in sorted(self._inputs.items())]

    def _in_c(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int(number)):
                return f"{number:d}"
            case ast.UnaryOp(ast.USub(), operand):
                return f"(-{self._in_c(operand)})"
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return f"({self._in_c(left)} {_SIGNS[type(sign)]} {self._in_c(right)})"
            case ast.Call(ast.Name("dim"), [ast.Constant(int(number)), ast.Constant(int(axis))], []):
                return self._inputs.setdefault((number, axis), f"arg{number}_size{axis}")
            case ast.Call(ast.Name("arg"), [ast.Constant(int(number))], []):
                return self._inputs.setdefault((number,), f"arg{number}")
            case ast.Call(ast.Name(name), operands, []) if name in _FUNCTIONS:
                return reduce(lambda a, b: f"{_FUNCTIONS[name]}({a}, {b})", map(self._in_c, operands))
        raise ValueError(node)
