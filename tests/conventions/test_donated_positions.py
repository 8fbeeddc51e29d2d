"""`donate_args` donates some arguments and leaves the others alone."""

import re

import pytest

import bufferize
from tests.support import floats, run, shell

NEGATES_ALL = """!t = tensor<2xf32>
func.func @entry(%a: !t, %n: index, %b: !t, %c: !t, %d: !t {bufferization.writable = false}) -> (!t, !t, !t, !t) {
  %p = arith.negf %a : !t
  %q = arith.negf %b : !t
  %r = arith.negf %c : !t
  %s = arith.negf %d : !t
  return %p, %q, %r, %s : !t, !t, !t, !t
}"""


def returned(text):
    return list(map(int, re.findall(r"bufferize.argument = (\d+)", text)))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("0", [0]),
        ("0, 3", [0, 3]),
        ("1-2", [2]),
        ("2-", [2, 3]),
        ([3, 0], [0, 3]),
        (range(2, 4), [2, 3]),
        ([range(3)], [0, 2]),
    ],
)
def test_only_those_positions_are_written(given, expected):
    assert returned(bufferize.run(NEGATES_ALL, bufferize.Options(donate_args=given)).text) == expected
    arguments = [floats(2), 0, floats(2), floats(2), floats(2)]
    assert run(NEGATES_ALL, arguments, [-floats(2)] * 4, donate_args=given).allocations == 4 - len(expected)


@pytest.mark.parametrize("given", ["a", "3-1", "-1", "1,,2", [-1], [1.5]])
def test_what_is_no_position_is_refused(given):
    with pytest.raises(ValueError, match="give positions from 0"):
        bufferize.Options(donate_args=given)


@pytest.mark.parametrize("given", ["1", "5", "9-"])
def test_a_position_without_a_tensor_is_refused(given):
    with pytest.raises(bufferize.ConstraintError, match="no public function has a tensor argument to donate"):
        bufferize.run(NEGATES_ALL, bufferize.Options(donate_args=given))


def test_the_command(tmp_path):
    done = shell("bufferize - --donate-args 0 --donate-args=3-", tmp_path, NEGATES_ALL.encode())
    assert returned(done.stdout.decode()) == [0, 3]
