"""Each guard is missed on its witness, and the verifier rejects what goes wrong without it."""

from collections import Counter

import pytest

import bufferize
from bufferize.cli.opt import transform
from bufferize.errors import ModelError
from tests.generator.configurations import Configuration
from tests.generator.trial import Case
from tests.mutation.__main__ import report
from tests.mutation.guards import GUARDS, UNVERIFIED
from tests.mutation.switches import does
from tests.mutation.trial import NOTICED, WITNESSES, Fate, Lab, Worker, generated
from tests.test_regressions import ASSERTED_OFFSET

REFUSALS = {"promise", "used-in-terminator", "unawaited-task", "hidden-address"}  # guards that refuse the program
SAMPLE = 6
T = "tensor<4xi32>"


@pytest.fixture(scope="module")
def lab():
    with Lab() as lab:
        yield lab


def test_each_witness_has_a_guard():
    assert {path.stem for path in WITNESSES.iterdir()} == set(GUARDS)


@pytest.mark.parametrize("name", GUARDS)
def test_a_witness_is_right_only_with_its_guard(lab, name):
    case = Case.load(WITNESSES / name)
    usual = lab.compile(case, verify=True)
    if name in REFUSALS:
        assert usual.is_refusal
    else:
        assert not usual.error
        assert case.inputs
        assert not lab.fault(case, usual.text)
    fate, detail = lab.try_mutants(case, [name])[name]
    assert fate in NOTICED, detail


@pytest.mark.parametrize("number", range(SAMPLE))
def test_no_mutant_escapes_on_a_generated_program(lab, number):
    outcomes = lab.try_mutants(Case.of(*generated(number, size=4)), list(GUARDS))
    assert {name: detail for name, (fate, detail) in outcomes.items() if fate is Fate.ESCAPED} == {}


@pytest.mark.parametrize(
    ("fates", "is_well"),
    [([Fate.CAUGHT, Fate.HARMLESS], True), ([Fate.CAUGHT, Fate.ESCAPED], False), ([Fate.SAME, Fate.HARMLESS], False)],
)
def test_the_script_fails_on_an_escape_and_on_a_guard_that_nothing_misses(fates, is_well):
    assert report({"lock": Counter(fates)}) is is_well


def test_an_overlapping_copy_is_rejected_even_if_its_result_is_unused(lab):
    text = f"""func.func @entry(%x: {T}) {{
      %s = tensor.extract_slice %x[0] [3] [1] : {T} to tensor<3xi32>
      %r = tensor.insert_slice %s into %x[1] [3] [1] : tensor<3xi32> into {T}
      return }}"""
    case = Case(text, Configuration("donate", {"donate": True, "disable": ["recompute"]}), [[[1, 2, 3, 4]]], [[]], [])
    fate, detail = lab.try_mutants(case, ["own-operand"])["own-operand"]
    assert fate is Fate.CAUGHT
    assert "copies between buffers that overlap" in detail


@pytest.mark.parametrize("window", ["[%i] [2] [1]", "[0] [2] [%i]"], ids=["offset", "stride"])
def test_a_cast_that_claims_a_run_time_number_is_rejected(lab, window):
    text = f"""func.func @second(%t: tensor<2xi32>) -> i32 {{
      %one = arith.constant 1 : index
      %e = tensor.extract %t[%one] : tensor<2xi32>
      return %e : i32 }}
    func.func @entry(%x: {T}, %i: index) -> i32 {{
      %s = tensor.extract_slice %x{window} : {T} to tensor<2xi32>
      %e = func.call @second(%s) : (tensor<2xi32>) -> i32
      return %e : i32 }}"""
    case = Case(text, Configuration("default"), [], [], [])
    assert not lab.compile(case, verify=True).error
    assert "'func.call' takes a memref<2xi32, strided" in lab.compile(case, "fits-callee", verify=True).error


def test_a_buffer_that_a_loop_owns_only_at_its_end_is_rejected(lab):
    text = """func.func @entry(%x: memref<4xi32>, %n: index) {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %r = scf.for %i = %zero to %n step %one iter_args(%m = %x) -> memref<4xi32> {
        %new = memref.alloc() : memref<4xi32>
        scf.yield %new : memref<4xi32> }
      return }"""
    case = Case(text, Configuration("default"), [[[1, 2, 3, 4], 2]], [[]], [])
    fate, detail = lab.try_mutants(case, ["guess-confirmed"])["guess-confirmed"]
    assert fate is Fate.CAUGHT
    assert "only one of the next trip and the result owns" in detail


@pytest.mark.parametrize("unsafe", [lambda real, self: None, lambda real, self, *_: real(), lambda *_: 1 // 0])
def test_a_stand_in_that_fails_is_not_taken_for_a_missed_guard(monkeypatch, unsafe):
    monkeypatch.setitem(GUARDS, "retire", does(GUARDS["retire"].target, unsafe))
    with pytest.raises(RuntimeError, match="the stand-in for"):
        Worker().compile(Case.load(WITNESSES / "retire"), "retire", verify=False)


def asserts_before_it_writes():
    output = bufferize.run(ASSERTED_OFFSET, bufferize.Options(donate=True, verify=False)).text
    return output.index("cf.assert") < output.index("memref.subview")


def spares_what_an_unknown_op_may_have_yielded():
    text = f"""func.func @entry(%x: {T}, %y: {T}, %n: index) -> {T} {{
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %r = scf.for %i = %zero to %n step %one iter_args(%t = %x) -> {T} {{
        %v = arith.index_cast %i : index to i32
        %f = linalg.fill ins(%v : i32) outs(%y : {T}) -> {T}
        %u = "other.pick"(%t, %f) : ({T}, {T}) -> {T}
        scf.yield %u : {T} }}
      return %r : {T} }}"""
    one_shot = "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops allow-unknown-ops"
    return "outs(%arg1" not in transform(text, ["--allow-unregistered-dialect", "--no-verify", one_shot])


def leaves_a_strided_buffer_out_of_the_arena():
    """MLIR cannot lower this allocation, so no witness can run it."""
    text = f"""func.func @entry(%x: {T}, %i: index) -> i32 {{
      %e = tensor.extract %x[%i] : {T}
      %m = memref.alloc() : memref<4xi32, strided<[2]>>
      memref.store %e, %m[%i] : memref<4xi32, strided<[2]>>
      %r = memref.load %m[%i] : memref<4xi32, strided<[2]>>
      return %r : i32 }}"""
    try:
        return "memref.view" not in bufferize.run(text, bufferize.Options(memory="arena", verify=False)).text
    except ModelError as error:
        if "unsupported map for result memref type" not in str(error):
            raise
        return False  # a view cannot have a layout


@pytest.mark.parametrize("name", UNVERIFIED)
def test_an_output_is_safe_only_with_its_guard(name):
    is_safe = {
        "asserted-offset": asserts_before_it_writes,
        "frozen": spares_what_an_unknown_op_may_have_yielded,
        "member-layout": leaves_a_strided_buffer_out_of_the_arena,
    }[name]
    assert is_safe()
    with UNVERIFIED[name].switched_off():
        assert not is_safe()
