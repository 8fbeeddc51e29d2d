"""Calling conventions: external functions, function values, and function-like ops that are not `func.func`."""

import pytest

import bufferize
from tests.support import ints, run

T, M = "tensor<4xi32>", "memref<4xi32>"
X = ints(4)
CALLER = f"""func.func private @outside({T} ACCESS) -> ({T}, {T})
func.func @entry(%x: {T}) -> ({T}, {T}) {{
  %own = arith.addi %x, %x : {T}
  %a, %b = func.call @outside(%own) : ({T}) -> ({T}, {T})
  %sum = arith.addi %a, %b : {T}
  return %sum, %own : {T}, {T} }}"""
FRESH = f"%new = memref.alloc() : {M}  memref.copy %m, %new : {M} to {M}"


def outside(body):
    return f"func.func @outside(%m: {M}) -> ({M}, {M}) {{ {body} : {M}, {M} }}"


@pytest.mark.parametrize("body", ["return %m, %m", f"{FRESH} return %new, %new", f"{FRESH} return %m, %new"])
@pytest.mark.parametrize("access", ["", '{bufferization.access = "read"}'])
def test_an_external_result_is_freed_only_if_it_is_new(body, access):
    run(CALLER.replace("ACCESS", access), [X], [4 * X, 2 * X], outside(body))


def test_an_external_function_may_write_its_argument():
    body = f"%one = arith.constant 1 : i32  linalg.fill ins(%one : i32) outs(%m : {M})  return %m, %m"
    run(CALLER.replace("ACCESS", ""), [X], [[2] * 4, 2 * X], outside(body))


def test_a_declared_layout_is_kept():
    source = f"func.func @entry(%x: {T} {{bufferization.buffer_layout = strided<[2], offset: 5>}}) {{ return }}"
    assert "memref<4xi32, strided<[2], offset: 5>>" in bufferize.run(source).text


def test_only_a_whole_donated_argument_is_marked_and_only_once():
    source = f"func.func @entry(%x: {T}) -> ({T}, {T}) {{ return %x, %x : {T}, {T} }}"
    assert bufferize.run(source, bufferize.Options(donate=True)).text.count("bufferize.argument = 0") == 1
    assert run(source, [X], [X, X], donate=True).copied == 16


def test_mutual_recursion_reaches_a_fixed_point():
    def helper(name, other, work):
        return f"""func.func private @{name}(%t: {T}, %n: index) -> {T} {{
          %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index
          %stop = arith.cmpi eq, %n, %c0 : index
          %r = scf.if %stop -> {T} {{ {work} scf.yield %u : {T} }} else {{
            %m = arith.subi %n, %c1 : index
            %u = func.call @{other}(%t, %m) : ({T}, index) -> {T}
            scf.yield %u : {T} }}
          return %r : {T} }}"""

    source = helper("even", "odd", f"%u = tensor.cast %t : {T} to {T}")
    source += helper("odd", "even", f"%v = arith.constant 9 : i32  %u = tensor.insert %v into %t[%c0] : {T}")
    source += f"""func.func @entry(%x: {T}, %n: index) -> ({T}, {T}) {{
      %own = arith.addi %x, %x : {T}
      %r = func.call @even(%own, %n) : ({T}, index) -> {T}
      return %r, %own : {T}, {T} }}"""
    run(source, [X, 2], [2 * X, 2 * X])
    run(source, [X, 3], [[9, 4, 6, 8], 2 * X])


def test_function_like_ops_other_than_func():
    text = bufferize.run(f"""
      module attributes {{transform.with_named_sequence}} {{
        transform.named_sequence @__transform_main(%root: !transform.any_op {{transform.readonly}}) {{
          transform.yield }} }}
      ml_program.func @f(%t: {T}) -> {T} {{ ml_program.return %t : {T} }}
      async.func @g(%v: i32, %i: index) -> !async.value<i32> {{
        %t = tensor.splat %v : {T}
        %e = tensor.extract %t[%i] : {T}
        async.return %e : i32 }}""").text
    assert "tensor" not in text
    assert f"ml_program.func @f(%arg0: {M}) -> {M}" in text
    assert text.count("memref.dealloc") == text.count("transform.yield") == 1


def test_a_deep_call_graph_does_not_meet_the_recursion_limit():
    depth = 3000
    calls = "".join(
        f"func.func private @f{n}(%t: {T}) -> {T} {{ %r = func.call @f{n + 1}(%t) : ({T}) -> {T}  return %r : {T} }}\n"
        for n in range(depth)
    )
    assert bufferize.run(f"{calls} func.func private @f{depth}(%t: {T}) -> {T} {{ return %t : {T} }}").copies == []
