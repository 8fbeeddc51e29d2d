"""Generated programs against NumPy, in every configuration. `python -m tests.generator` runs far more of them."""

import warnings
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bufferize.ir import host
from bufferize.runtime.executable import Executable
from bufferize.runtime.lowering import new_context
from tests.generator.builder import RULES
from tests.generator.configurations import NAMES, Configuration, configure
from tests.generator.generate import generate
from tests.generator.harness import harnessed
from tests.generator.harness.instances import ORDERS
from tests.generator.harness.wrapper import WRAPPER
from tests.generator.panel import Panel
from tests.generator.shrink import shrink
from tests.generator.trial import DECLINED, PASSED, Case, Judge, Trials


@pytest.fixture(scope="module")
def judge():
    with Judge() as running:
        yield running


# Cutting ops out of the program finds a smaller failure than shrinking the draws does, and far sooner.
@pytest.mark.parametrize("name", NAMES)
@settings(
    max_examples=30, derandomize=True, deadline=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)
@given(random=st.randoms())
def test_output_computes_what_numpy_does(judge, name, random):
    configuration = configure(name, random)
    program = configuration.generate(random)
    verdict = judge(Case.of(program, configuration))
    if verdict.failed:
        shrink(program, lambda smaller: judge(Case.of(smaller, configuration)).kind == verdict.kind)
        case = Case.of(program, configuration)
        pytest.fail(judge(case).report(case), pytrace=False)


def test_every_rule_makes_valid_programs():
    applied = set()
    with new_context() as context:
        for seed in range(1500):
            program = generate(Random(seed))
            host.parse(str(program), context)
            program.expected()
            applied.update(op.rule for op in program.live_ops())
    assert set(RULES) <= applied


def test_shrinking_keeps_only_what_the_failure_needs():
    def fails(program):
        program.expected()
        return "tensor.insert_slice" in str(program)

    programs = (generate(Random(seed), size=16) for seed in range(100))
    program = next(p for p in programs if fails(p) and len(p.live_ops()) > 60)
    before = len(program.live_ops())
    shrink(program, fails)
    assert fails(program)
    assert len(program.live_ops()) < before / 2


def run_harnessed(text, *arguments, order=ORDERS[0]):
    """The only result of a program that is on buffers already."""
    runnable = harnessed(text, len(arguments), [], new_context())
    return Executable(runnable, WRAPPER, checked=True).observe(*arguments, order).results[0]


def test_each_input_runs_the_instances_in_another_order():
    digits = """func.func @entry(%m: memref<index>) -> index {
      scf.forall (%i, %j) in (2, 3) {
        %old = memref.load %m[] : memref<index>
        %new = affine.apply affine_map<(n, i, j) -> (n * 10 + i * 3 + j + 1)>(%old, %i, %j)
        memref.store %new, %m[] : memref<index>
      }
      %r = memref.load %m[] : memref<index>
      return %r : index
    }"""
    turns = [str(run_harnessed(digits, 0, order=order)) for order in ORDERS]
    assert turns[:2] == ["123456", "654321"]
    assert len(set(turns)) == len(ORDERS)
    assert all(sorted(turn) == sorted("123456") for turn in turns)


def test_a_task_runs_at_its_await():
    text = """func.func @entry(%m: memref<i32>, %x: i32) -> i32 {
      %token, %value = async.execute -> !async.value<i32> {
        %seen = memref.load %m[] : memref<i32>
        async.yield %seen : i32
      }
      memref.store %x, %m[] : memref<i32>
      %r = async.await %value : !async.value<i32>
      return %r : i32
    }"""
    assert run_harnessed(text, 1, 2) == 2


def test_the_tasks_of_a_group_run_after_their_loop_each_with_its_own_captures():
    text = """func.func @entry(%last: memref<index>, %sum: memref<index>, %count: index) -> index {
      %group = async.create_group %count : !async.group
      affine.for %i = 0 to %count {
        memref.store %i, %last[] : memref<index>
        %token = async.execute {
          %seen = memref.load %last[] : memref<index>
          %old = memref.load %sum[] : memref<index>
          %new = affine.apply affine_map<(n, seen, i) -> (n * 100 + seen * 10 + i)>(%old, %seen, %i)
          memref.store %new, %sum[] : memref<index>
          async.yield
        }
        %rank = async.add_to_group %token, %group : !async.token
      }
      async.await_all %group
      %r = memref.load %sum[] : memref<index>
      return %r : index
    }"""
    assert run_harnessed(text, 0, 0, 3) == 20_21_22


def test_a_stack_buffer_is_poisoned_when_its_scope_ends():
    text = """func.func @entry(%x: i32) -> i32 {
      %escaped = memref.alloca_scope -> memref<i32> {
        %m = memref.alloca() : memref<i32>
        memref.store %x, %m[] : memref<i32>
        memref.alloca_scope.return %m : memref<i32>
      }
      %r = memref.load %escaped[] : memref<i32>
      return %r : i32
    }"""
    assert run_harnessed(text, 5) == -1


SWAP = Case(
    text="""ml_program.global private mutable @g(dense<1> : tensor<2xi32>) : tensor<2xi32>
    func.func @entry(%t: tensor<2xi32>, %m: memref<2xi32>) {
      %old = ml_program.global_load @g : tensor<2xi32>
      bufferization.materialize_in_destination %old in writable %m : (tensor<2xi32>, memref<2xi32>) -> ()
      ml_program.global_store @g = %t : tensor<2xi32>
      return
    }""",
    configuration=Configuration("default"),
    inputs=[[[2, 3], [0, 0]]],
    expected=[[]],
    read_only=[0],
    buffers=[1],
    globals=["g"],
    memory=[[[1, 1], [2, 3]]],
)


def test_memref_arguments_and_globals_are_compared(judge):
    assert judge(SWAP) == PASSED
    for wrong in ([[1, 9], [2, 3]], [[1, 1], [2, 9]]):
        assert judge(replace(SWAP, memory=[wrong])).kind == "wrong memory with default"


def test_a_warning_while_compiling_is_a_failure(monkeypatch):
    bufferized = Configuration.bufferized

    def warning_first(configuration, text):
        warnings.warn("fell back", stacklevel=1)
        return bufferized(configuration, text)

    monkeypatch.setattr(Configuration, "bufferized", warning_first)
    verdict = Trials().run(SWAP)
    assert (verdict.failed, verdict.kind, verdict.detail) == (True, "rejected by the verifier: fell back", "fell back")


def test_a_workspace_may_decline_only_for_a_documented_limit(judge):
    text = """func.func @entry(%t: tensor<?xi32>, %i: index) -> i32 {
      %u = arith.addi %t, %t : tensor<?xi32>
      %r = tensor.extract %u[%i] : tensor<?xi32>
      return %r : i32
    }"""
    case = Case(text, Configuration("workspace", {"memory": "workspace"}), [], [], [])
    assert judge(case) == DECLINED
    assert judge(replace(case, text=text.replace("arith.addi %t, %t :", '"no.model"() : () ->'))).failed


def test_a_panel_answers_in_order():
    wrong = replace(SWAP, expected=[[0]])
    with Panel(2) as panel:
        assert list(panel.map(lambda judge, case: judge(case).failed, [SWAP, wrong, SWAP])) == [False, True, False]


def test_a_saved_case_is_the_same_case(tmp_path):
    case = Case.of(generate(Random(0)), Configuration("donate", {"donate": True}))
    case.save(tmp_path / "case")
    assert Case.load(tmp_path / "case.json") == case


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("found").glob("*.json")), ids=lambda path: path.stem)
def test_what_a_campaign_once_found_stays_right(judge, path):
    case = Case.load(path)
    verdict = judge(case)
    assert not verdict.failed, verdict.report(case)
