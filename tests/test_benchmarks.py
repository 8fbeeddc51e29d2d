"""The benchmark's programs are what they claim to be, and its harness survives a failure. Nothing here is timed."""

import sys

import pytest
from torch_mlir import ir

import bufferize
from benchmarks import shapes
from benchmarks.processes import Failure, Timeout, run_once
from benchmarks.programs import HEADLINE, KERNELS, QUICK, WORKLOADS
from benchmarks.tables import MLIR, US, Column, Row, Table


def written_ops(text: str) -> int:
    """Counts as the shapes do, without the implicit bodies of named linalg ops."""
    count = 0

    def visit(op: ir.Operation) -> ir.WalkResult:
        nonlocal count
        count += 1
        return ir.WalkResult.SKIP if op.name.startswith("linalg.") else ir.WalkResult.ADVANCE

    module = ir.Module.parse(text, ir.Context())
    assert module.operation.verify()
    module.operation.walk(visit, ir.WalkOrder.PRE_ORDER)
    return count


@pytest.mark.parametrize("ops", [300, 1500])
@pytest.mark.parametrize("name", shapes.SHAPES)
def test_shape_is_valid_and_has_the_size_asked_for(name: str, ops: int) -> None:
    assert written_ops(shapes.generate(name, ops)) == pytest.approx(ops, abs=15)


@pytest.mark.parametrize("name", shapes.SHAPES)
def test_shape_bufferizes_with_no_tensor_left(name: str) -> None:
    text = bufferize.run(shapes.generate(name, 300)).text
    assert "tensor<" not in text
    assert ir.Module.parse(text, ir.Context()).operation.verify()


@pytest.mark.parametrize("name", WORKLOADS)
def test_workload_is_valid_and_has_an_entry(name: str) -> None:
    module = ir.Module.parse(WORKLOADS[name].text, ir.Context())
    assert "entry" in ir.SymbolTable(module.operation)


def test_lists_of_workloads_name_only_files_that_exist() -> None:
    assert {*HEADLINE, *KERNELS, *QUICK} <= WORKLOADS.keys()


def test_memory_of_a_command_leaves_out_the_benchmark_itself() -> None:
    ballast = b"x" * 200_000_000
    usage = run_once([sys.executable, "-c", "print(len(b'x' * 50_000_000))"], timeout=60)
    assert usage.printed == "50000000"
    assert 50_000_000 < usage.resident < len(ballast)


def test_command_that_hangs_is_stopped() -> None:
    with pytest.raises(Timeout):
        run_once([sys.executable, "-c", "import time; time.sleep(60)"], timeout=0.1)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("raise SystemExit('in.mlir:3:1: error: no model\\nnote: add one')", "no model"),
        ("raise KeyError('gone')", "KeyError: 'gone'"),
        ("import signal; signal.raise_signal(signal.SIGTERM)", "killed by SIGTERM"),
    ],
)
def test_failed_command_gives_its_cause(code: str, cause: str) -> None:
    with pytest.raises(Failure) as raised:
        run_once([sys.executable, "-c", code], timeout=60)
    assert str(raised.value) == cause


def test_failure_of_one_side_keeps_the_figure_of_the_other() -> None:
    row = Row("model")
    with row.attempt(MLIR):
        raise Timeout(5)
    with row.attempt(US):
        row.values[US] = 2
    row.divide("speedup", MLIR, US)
    table = Table("Times", [Column(US, "Ours"), Column(MLIR, "MLIR"), Column("speedup", "Ratio")], [row])
    assert table.markdown().endswith("| model | 2 |  |  | MLIR: over 5 s |")
