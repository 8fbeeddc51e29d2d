"""Generated programs against NumPy, in every configuration. `python -m tests.generator` runs far more of them."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from torch_mlir import ir

from bufferize.runtime.lowering import new_context
from tests.generator.builder import RULES
from tests.generator.configurations import NAMES, Configuration, configure
from tests.generator.generate import generate
from tests.generator.shrink import shrink
from tests.generator.trial import Case, Judge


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
    with new_context():
        for seed in range(1500):
            program = generate(Random(seed))
            ir.Module.parse(str(program))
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


def test_a_saved_case_is_the_same_case(tmp_path):
    case = Case.of(generate(Random(0)), Configuration("donate", {"donate": True}))
    case.save(tmp_path / "case")
    assert Case.load(tmp_path / "case.json") == case


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("found").glob("*.json")), ids=lambda path: path.stem)
def test_what_a_campaign_once_found_stays_right(judge, path):
    case = Case.load(path)
    verdict = judge(case)
    assert not verdict.failed, verdict.report(case)
