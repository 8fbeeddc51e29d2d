"""Small programs for faults that MLIR's users report, each against NumPy."""

from pathlib import Path

import numpy as np
import pytest

import bufferize
from tests.support import floats, ints, run

FOLDER = Path(__file__).with_name("cases")


def replaced(array, where, value):
    array = array.copy()
    array[where] = value
    return array


CASES = {
    "add-one-half-into-the-other": ([ints(6)], lambda x: [replaced(x, np.s_[3:], x[:3] + x[3:])]),
    "affine-loop-prefix-sum": ([ints(5)], lambda x: [x.cumsum()]),
    "branch-loop-with-temporary": ([floats(4), floats(4, start=7)], lambda x, acc: [acc + 3 * x * x]),
    "call-with-row-at-dynamic-offset": ([ints(3, 2), 4], lambda m, k: [m[k % 3].sum()]),
    "caller-updates-returned-constant": ([ints(3)], lambda x: [x + np.array([10, 20, 30])]),
    "compute-then-insert-row": ([floats(2), floats(3, 2), 5], lambda x, t, k: [replaced(t, k % 3, x * x)]),
    "generate-body-updates-captured-tensor": ([ints(3)], lambda x: [x.sum() - x + 100]),
    "generic-writes-only-the-diagonal": (
        [ints(2, 2), ints(2, start=8)],
        lambda m, d: [replaced(m, ([0, 1], [0, 1]), d), m],
    ),
    "helper-returns-one-tensor-twice": ([ints(4)], lambda x: [replaced(2 * x, 0, -1), 2 * x]),
    "host-argument-kept-read-only": ([floats(4), floats(4, start=5)], lambda a, b: [a * a, b * b]),
    "indirect-call-picks-kernel": ([floats(4), False], lambda x, _: [x * x]),
    "layer-chain-peak-memory": ([floats(2, 2)], lambda x: [x]),
    "local-buffer-as-tensor-without-restrict": ([floats(4), 2.0], lambda x, v: [x + v]),
    "loop-grows-its-tensor": ([ints(2)], lambda seed: [[*seed, 0, 1, 2]]),
    "loop-swaps-two-buffers": ([ints(2), ints(2, start=5)], lambda a, b: [a + 2 * b, 2 * a + 3 * b]),
    "map-accumulates-into-live-destination": ([ints(4), ints(4, start=9)], lambda x, acc: [x + acc, acc]),
    "masked-write-into-live-tensor": ([ints(4)], lambda x: [replaced(x, np.s_[:2], 9), x]),
    "recursive-read-only-sum": ([ints(4)], lambda x: [x.sum()]),
    "same-new-tensor-returned-twice": ([floats(4)], lambda x: [x * x, x * x]),
    "three-products-share-one-zero-fill": ([floats(2, 2), *floats(3, 2)], lambda w, *vectors: [w @ v for v in vectors]),
    "unranked-helper-ranked-result": ([floats(2, 2), floats(2, 2, start=5), False], lambda a, b, _: [b]),
    "unrolled-tile-update-chain": ([ints(8), ints(2)], lambda x, d: [x + 2 * np.tile(d, 4)]),
}


def test_every_file_has_a_truth():
    assert sorted(CASES) == sorted(path.stem for path in FOLDER.glob("*.mlir"))


@pytest.mark.parametrize("options", [{}, {"donate": True}, {"memory": "arena"}], ids=str)
@pytest.mark.parametrize("name", CASES)
def test_right_value(name, options):
    arguments, truth = CASES[name]
    run(FOLDER / f"{name}.mlir", arguments, truth(*arguments), **options)


@pytest.mark.parametrize("name", CASES)
def test_a_second_run_changes_nothing(name):
    once = bufferize.run(FOLDER / f"{name}.mlir").text
    assert bufferize.run(once).text == once


@pytest.mark.parametrize(
    "name",
    [
        "recursive-read-only-sum",
        "call-with-row-at-dynamic-offset",
        "indirect-call-picks-kernel",
        "three-products-share-one-zero-fill",
    ],
)
def test_nothing_is_copied(name):
    arguments, truth = CASES[name]
    assert run(FOLDER / f"{name}.mlir", arguments, truth(*arguments)).copied == 0
