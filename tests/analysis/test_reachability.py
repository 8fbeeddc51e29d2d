"""Which ops can run after which."""

import pytest

from bufferize.analysis.reachability import Reachability
from bufferize.program.positions import FOREVER
from tests.models.describing import described, named

A, B, C = (f"%{name} = tensor.extract %t[%i] : tensor<8xf32>" for name in "abc")
IF = f"scf.if %p {{ {A} }} else {{ {B} }} {C}"
BRANCHES = f"cf.cond_br %p, ^a, ^b  ^a: {A} cf.br ^c  ^b: {B} cf.br ^c  ^c: {C}"


def reached(body, start, may_step=lambda: True):
    """The names of the reads that can run from the one named `start` on."""
    with described(f"func.func @f(%t: tensor<8xf32>, %p: i1, %i: index) {{ {body} return }}") as program:
        function = program.functions[1]
        function.number()
        reads, tensor = dict(zip("abc", named(program, "tensor.extract"), strict=True)), function.blocks[0].arguments[0]
        stretches = list(Reachability().stretches(reads[start], None, tensor, FOREVER, may_step))
        return "".join(name for name, op in reads.items() if any(low <= op.start <= high for low, high in stretches))


@pytest.mark.parametrize("body", [IF, BRANCHES], ids=["regions", "blocks"])
def test_the_arms_of_a_branch_exclude_one_another(body):
    assert [reached(body, start) for start in "abc"] == ["ac", "bc", "c"]


def test_in_a_loop_the_next_trip_reaches_the_other_arm():
    assert reached(f"scf.for %j = %i to %i step %i {{ {IF} }}", "b") == "abc"


def test_a_search_that_may_not_go_on_reaches_everything():
    assert reached(BRANCHES, "a", may_step=lambda: False) == "abc"
