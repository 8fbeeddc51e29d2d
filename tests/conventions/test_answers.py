"""What our conventions and MLIR's answer about the same functions."""

import pytest

from bufferize import OPTIMISATIONS, Options
from bufferize.conventions.mlir import MlirConventions, MlirSettings
from bufferize.conventions.ours import OurConventions
from tests.models.describing import described

T = "tensor<8xf32>"
SOURCE = f"""
func.func @public(%a: {T}, %b: {T} {{bufferization.writable = true}}, %c: {T} {{bufferization.writable = false}}) {{
  return
}}
func.func private @helper(%a: {T}) {{ return }}
func.func private @external({T}, {T} {{bufferization.access = "read"}}, {T} {{bufferization.access = "write"}})"""


def ours(**options):
    return OurConventions(Options(**options))


def mlirs(**settings):
    return MlirConventions(Options(), MlirSettings(**settings))


@pytest.fixture
def functions():
    with described(SOURCE) as program:
        yield program.functions[1:]


@pytest.mark.parametrize(("conventions", "unmarked"), [(ours(), False), (ours(donate=True), True), (mlirs(), True)])
def test_a_mark_overrides_the_default_for_writing_arguments(functions, conventions, unmarked):
    assert [conventions.is_writable(functions[0], number) for number in range(3)] == [unmarked, True, False]


@pytest.mark.parametrize(
    ("conventions", "private"), [(ours(), True), (ours(disable={"calls"}), False), (mlirs(), False)]
)
def test_only_a_private_function_with_a_body_gets_its_own_convention(functions, conventions, private):
    assert [conventions.is_private(function) for function in functions] == [False, private, False]


@pytest.mark.parametrize("conventions", [ours(), mlirs()])
def test_a_declaration_reads_and_writes_unless_it_says_otherwise(functions, conventions):
    summary = conventions.declared_summary(functions[2])
    assert (summary.reads, summary.writes) == (0b011, 0b101)


def test_the_fallback_takes_the_optimisations_from_one_function_only(functions):
    conventions = ours()
    conventions.plain.add(functions[0].ordinal)
    plain, other = map(conventions.policy, functions[:2])
    assert plain.always_copies and not plain.optimisations
    assert not other.always_copies and other.optimisations == set(OPTIMISATIONS)


def test_mlirs_conventions_keep_the_order_and_the_signatures(functions):
    assert not mlirs().policy(functions[0]).optimisations & {"order", "calls", "loops", "reuse"}
