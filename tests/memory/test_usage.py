"""The peak that is printed is the one that a counted run reaches."""

import json
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

import bufferize
from bufferize.report.explain import as_json
from bufferize.runtime.executable import Executable
from bufferize.runtime.lowering import new_context
from tests.generator.configurations import configure
from tests.generator.harness import harnessed
from tests.generator.harness.instances import ORDERS
from tests.generator.harness.wrapper import WRAPPER
from tests.generator.trial import Case
from tests.support import floats

S, D = "tensor<64xf32>", "tensor<?xf32>"
CONSTANTS = "%c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index  %c3 = arith.constant 3 : index"


def flip(name, source, type):
    """Cannot be computed in place."""
    return f"""{name}_n = tensor.dim {source}, %c0 : {type}
      {name} = tensor.generate {f"{name}_n" * (type == D)} {{ ^bb0(%k: index):
        %last = arith.subi {name}_n, %c1 : index
        %j = arith.subi %last, %k : index
        %e = tensor.extract {source}[%j] : {type}
        tensor.yield %e : f32 }} : {type}"""


def function(body, type, name="@entry"):
    return f"func.func {name}(%x: {type}) -> {type} {{ {CONSTANTS}\n{body}\nreturn %r : {type} }}\n"


def chain(type, name="@entry"):
    return function("\n".join([flip("%a", "%x", type), flip("%b", "%a", type), flip("%r", "%b", type)]), type, name)


def caller(type, visibility):
    body = f"""%a = call @chain(%x) : ({type}) -> {type}
      %b = call @chain(%a) : ({type}) -> {type}
      %r = arith.addf %a, %b : {type}"""
    return chain(type, f"{visibility} @chain") + function(body, type)


def loop(type):
    body = f"""%l = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %x) -> {type} {{
      {flip("%t", "%s", type)}
      scf.yield %t : {type} }}
      {flip("%r", "%l", type)}"""
    return function(body, type)


def twice_returned(type):
    return f"func.func @entry(%x: {type}) -> ({type}, {type}) {{ return %x, %x : {type}, {type} }}"


PROGRAMS = {
    "chain": chain,
    "public callee": lambda type: caller(type, ""),
    "private callee": lambda type: caller(type, "private"),
    "loop": loop,
    "copied results": twice_returned,
}


def compiled(source, **options):
    result = bufferize.run(source, bufferize.Options(**options))
    return result, next(memory for memory in result.memory if memory.function == "entry")


def reached(result, *arguments):
    return Executable(result.text, "entry", checked=True).observe(*arguments).peak


def evaluated(formula, arguments):
    names = {f"arg{i}": a if np.isscalar(a) else SimpleNamespace(shape=np.shape(a)) for i, a in enumerate(arguments)}
    return eval(formula, names)


@pytest.mark.parametrize("options", [{}, {"memory": "arena"}, {"disable": {"loops"}}], ids=str)
@pytest.mark.parametrize("type", [S, D])
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_peak_is_reached(name, type, options):
    result, memory = compiled(PROGRAMS[name](type), max_dim=64, **options)
    assert memory.peak == reached(result, floats(64)) == sum(buffer.bytes for buffer in memory.live_at_peak)
    if type == D:
        assert evaluated(memory.formula, [floats(24)]) == reached(result, floats(24))


@pytest.mark.parametrize("name", ["chain", "private callee", "public callee"])
def test_what_the_caller_provides_counts_once(name):
    result, memory = compiled(PROGRAMS[name](S), memory="workspace")
    assert memory.peak == reached(result, floats(64))


def test_without_bounds_there_is_only_a_formula():
    result, _ = compiled(chain(D))
    (memory,) = json.loads(as_json(result))["memory"]
    assert (memory["peak"], memory["formula"]) == (None, "8 * arg0.shape[0]")
    assert "@entry: peak 8 * arg0.shape[0] bytes" in result.explain()


def test_stack_buffers_and_mutable_globals_count():
    source = """memref.global "private" @g : memref<8xf32> = dense<0.0>
    func.func @entry(%i: index) -> f32 {
      %g = memref.get_global @g : memref<8xf32>
      %s = memref.alloca() : memref<8xf32>
      memref.copy %g, %s : memref<8xf32> to memref<8xf32>
      %r = memref.load %s[%i] : memref<8xf32>
      return %r : f32 }"""
    result, memory = compiled(source)
    assert memory.peak == reached(result, 0) == 64


def test_a_task_may_take_its_memory_until_it_is_awaited():
    body = f"""%token, %value = async.execute -> !async.value<f32> {{
        {flip("%a", "%x", S)}
        %first = tensor.extract %a[%c0] : {S}
        async.yield %first : f32 }}
      {flip("%b", "%x", S)}
      %v = async.await %value : !async.value<f32>
      %r = tensor.insert %v into %b[%c0] : {S}"""
    assert compiled(function(body, S), disable={"order"})[1].peak == 512


def test_a_size_from_data_is_unbounded():
    source = f"""func.func @entry(%x: tensor<index>, %v: f32) -> {D} {{
      %n = tensor.extract %x[] : tensor<index>
      %r = tensor.splat %v[%n] : {D}
      return %r : {D} }}"""
    result, memory = compiled(source, max_dim=8)
    assert (memory.peak, memory.formula) == (None, None)
    assert "peak unbounded, as memref<?xf32> has a size that depends on data" in result.explain()


def test_a_recursion_is_unbounded():
    _, memory = compiled(function(f"{flip('%a', '%x', S)}\n%r = call @entry(%a) : ({S}) -> {S}", S))
    assert memory.peak is None
    assert "recursion" in memory.unbounded


def test_a_recursion_that_takes_nothing_has_no_peak():
    source = f"func.func @entry(%x: {S}) -> f32 {{ %r = call @entry(%x) : ({S}) -> f32  return %r : f32 }}"
    assert compiled(source)[1].peak == 0


def test_state_that_grows_round_a_loop_is_unbounded():
    body = f"""%r = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %x) -> {D} {{
      %t = tensor.concat dim(0) %s, %x : ({D}, {D}) -> {D}
      scf.yield %t : {D} }}"""
    assert compiled(function(body, D), max_dim=8)[1].peak is None


def test_every_function_with_a_body_is_listed():
    result, _ = compiled("func.func private @far()  func.func @idle() { return }" + chain(S))
    assert {memory.function: memory.peak for memory in result.memory} == {"idle": 0, "entry": 512}


def test_a_limit_that_is_met_anyway_is_said_to_be():
    result, _ = compiled(chain(S), max_memory="1K")
    assert (result.limit, result.remedies) == (1024, [])
    assert "limit of 1 KiB: met with nothing recomputed or split" in result.explain()


def test_what_fitting_did_is_explained():
    wide, narrow = "tensor<64x1024xf32>", "tensor<64xf32>"
    source = f"""func.func @entry(%x: {wide}, %s0: {narrow}) -> {narrow} {{
      %e = math.exp %x : {wide}
      %s1 = linalg.reduce {{ arith.addf }} ins(%e : {wide}) outs(%s0 : {narrow}) dimensions = [1]
      return %s1 : {narrow} }}"""
    result, memory = compiled(source, max_memory="64K")
    (remedy,) = result.remedies
    assert memory.peak <= 65536
    assert (remedy.kind, remedy.ops, remedy.places, remedy.location.line) == ("split", 2, 1, 3)
    assert f"split 2 ops into a loop of {remedy.times} pieces" in result.explain()
    assert json.loads(as_json(result))["remedies"][0]["bytes"] == remedy.bytes > 0


@pytest.mark.parametrize("name", ["default", "donate", "arena", "out-params", "disable"])
@pytest.mark.parametrize("seed", range(10))
def test_a_generated_program_never_takes_more(name, seed):
    random = Random(f"{name} {seed}")
    configuration = configure(name, random)
    case = Case.of(configuration.generate(random), configuration)
    result, memory = compiled(case.text, **configuration.options)
    if memory.peak is None and memory.formula is None:
        return
    context = new_context()
    runnable = harnessed(result.text, len(case.inputs[0]), [], context)
    executable = Executable(runnable, WRAPPER, checked=True, traffic=False, context=context)
    added = 16 + 8 * result.text.count("async.execute")  # the harness has a global, and a counter for each task
    for inputs in case.inputs:
        claimed = evaluated(memory.formula, inputs) if memory.peak is None else memory.peak
        assert executable.observe(*inputs, ORDERS[0]).peak - added <= claimed
