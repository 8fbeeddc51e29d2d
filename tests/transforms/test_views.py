"""Transposes and broadcasts as views: each program is run, and then its output is searched for what moves data."""

import re

import numpy as np
import pytest

import bufferize
from bufferize.rewrite import builder
from bufferize.sizes.steps import Step
from tests.faults.running import compiled, gives, through_opt


def typed(*shape):
    return f"tensor<{''.join(f'{size}x' for size in shape)}i32>"


def numbers(*shape):
    return np.arange(1, np.prod(shape) + 1, dtype=np.int32).reshape(shape)


def moves(output):
    return re.findall(r"linalg\.(?:transpose|broadcast|copy)|memref\.copy", output)


def transpose(name, source, shape, order):
    result = typed(*(shape[axis] for axis in order))
    return f"""%e_{name} = tensor.empty() : {result}
      %{name} = linalg.transpose ins(%{source} : {typed(*shape)}) outs(%e_{name} : {result}) permutation = {order}"""


def product(name, kind, x, y, x_shape, y_shape):
    result = typed(*x_shape[:-1], y_shape[-1])
    return f"""%z_{name} = arith.constant 0 : i32
      %e_{name} = tensor.empty() : {result}
      %f_{name} = linalg.fill ins(%z_{name} : i32) outs(%e_{name} : {result}) -> {result}
      %{name} = linalg.{kind} ins(%{x}, %{y} : {typed(*x_shape)}, {typed(*y_shape)})
        outs(%f_{name} : {result}) -> {result}"""


def entry(arguments, result, *lines):
    declared = ", ".join(f"%{name}: {typed(*shape)}" for name, shape in arguments.items())
    body = "\n".join(lines)
    return f"func.func @entry({declared}) -> {typed(*result)} {{ CONSTANTS\n{body}\nreturn %r : {typed(*result)}\n}}"


LINEAR = entry(
    {"x": (2, 3), "w": (4, 3)},
    (2, 4),
    transpose("t", "w", (4, 3), [1, 0]),
    product("r", "matmul", "x", "t", (2, 3), (3, 4)),
)


def test_transposed_weights_are_a_view_and_the_product_keeps_its_name():
    output = compiled(LINEAR)
    gives(output, [numbers(2, 3), numbers(4, 3)], [(numbers(2, 3) @ numbers(4, 3).T).tolist()])
    assert moves(output) == []
    assert "linalg.matmul" in output


def test_views_can_be_switched_off_and_are_off_in_the_drop_in():
    assert moves(compiled(LINEAR, disable={"views"})) == ["linalg.transpose"]
    assert "linalg.transpose" in through_opt(LINEAR, "--one-shot-bufferize=bufferize-function-boundaries")


def test_the_verifier_rejects_a_view_with_the_wrong_strides(monkeypatch):
    monkeypatch.setattr(builder, "rearranged", lambda *_: [Step(3, 0), Step(4, 1)])
    with pytest.warns(bufferize.VerificationWarning, match="strides"):
        output = compiled(LINEAR)
    gives(output, [numbers(2, 3), numbers(4, 3)], [(numbers(2, 3) @ numbers(4, 3).T).tolist()])


def test_repeated_keys_are_not_copied():
    source = entry(
        {"q": (6, 1, 2), "k": (2, 4, 2)},
        (6, 1, 4),
        f"%e = tensor.empty() : {typed(2, 3, 4, 2)}",
        f"%b = linalg.broadcast ins(%k : {typed(2, 4, 2)}) outs(%e : {typed(2, 3, 4, 2)}) dimensions = [1]",
        f"%c = tensor.collapse_shape %b [[0, 1], [2], [3]] : {typed(2, 3, 4, 2)} into {typed(6, 4, 2)}",
        transpose("t", "c", (6, 4, 2), [0, 2, 1]),
        product("r", "batch_matmul", "q", "t", (6, 1, 2), (6, 2, 4)),
    )
    q, k, output = numbers(6, 1, 2), numbers(2, 4, 2), compiled(source)
    gives(output, [q, k], [(q @ np.repeat(k, 3, 0).transpose(0, 2, 1)).tolist()])
    assert moves(output) == []
    assert "linalg.batch_matmul" in output


def test_merged_heads_are_computed_in_the_order_of_the_collapse():
    source = entry(
        {"p": (2, 3, 3), "v": (2, 3, 2), "w": (4, 2)},
        (3, 2),
        product("h", "batch_matmul", "p", "v", (2, 3, 3), (2, 3, 2)),
        transpose("t", "h", (2, 3, 2), [1, 0, 2]),
        f"%c = tensor.collapse_shape %t [[0], [1, 2]] : {typed(3, 2, 2)} into {typed(3, 4)}",
        product("r", "matmul", "c", "w", (3, 4), (4, 2)),
    )
    p, v, w, output = numbers(2, 3, 3), numbers(2, 3, 2), numbers(4, 2), compiled(source)
    gives(output, [p, v, w], [((p @ v).transpose(1, 0, 2).reshape(3, 4) @ w).tolist()])
    assert moves(output) == []
    assert "scf.for" not in output


def test_a_tensor_is_not_overwritten_under_its_own_view():
    square = typed(2, 2)
    source = entry(
        {"x": (2, 2)},
        (2, 2),
        transpose("t", "x", (2, 2), [1, 0]),
        f"%r = linalg.sub ins(%t, %x : {square}, {square}) outs(%x : {square}) -> {square}",
    )
    gives(compiled(source, donate=True), [numbers(2, 2)], [[[0, 1], [-1, 0]]], owned=False)


def test_a_broadcast_that_is_written_stays():
    source = entry(
        {"x": (2,)},
        (2, 2),
        f"%e = tensor.empty() : {typed(2, 2)}",
        f"%b = linalg.broadcast ins(%x : {typed(2)}) outs(%e : {typed(2, 2)}) dimensions = [0]",
        f"%r = tensor.insert %mark into %b[%c0, %c0] : {typed(2, 2)}",
    )
    gives(compiled(source), [numbers(2)], [[[99, 2], [1, 2]]])
    assert moves(compiled(source)) == ["linalg.broadcast"]


def test_a_transpose_that_a_loop_reads_against_the_grain_stays():
    square = typed(2, 2)
    source = entry(
        {"x": (2, 2)},
        (2, 2),
        transpose("t", "x", (2, 2), [1, 0]),
        f"""%r = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %x) -> {square} {{
          %s = linalg.add ins(%t, %a : {square}, {square}) outs(%a : {square}) -> {square}
          scf.yield %s : {square}
        }}""",
    )
    gives(compiled(source), [numbers(2, 2)], [[[3, 8], [7, 12]]])
    assert "linalg.transpose" in moves(compiled(source))


def test_a_constant_is_rearranged_at_compile_time_and_stored_once():
    source = entry(
        {"x": (2, 3)},
        (2, 2),
        f"%w = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : {typed(2, 3)}",
        transpose("t", "w", (2, 3), [1, 0]),
        product("r", "matmul", "x", "t", (2, 3), (3, 2)),
    )
    output = compiled(source)
    gives(output, [numbers(2, 3)], [[[14, 32], [32, 77]]])
    assert (moves(output), output.count("memref.global")) == ([], 1)
    assert "[[1, 4], [2, 5], [3, 6]]" in output
