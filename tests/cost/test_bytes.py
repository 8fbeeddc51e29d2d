"""The bytes of one tensor, and the most that are live at once."""

from hypothesis import given
from hypothesis import strategies as st

from bufferize.cost.estimates import estimate
from bufferize.cost.peak import Interval, peak_of
from tests.models.describing import described, named


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 9), st.integers(0, 9)), min_size=1))
def test_the_peak_is_the_first_fullest_position(triples):
    intervals = [Interval(size, start, start + length) for size, start, length in triples]
    live = [sum(i.bytes for i in intervals if i.start <= position <= i.end) for position in range(20)]
    assert peak_of(intervals) == (max(live), live.index(max(live)))


def test_no_buffers_have_no_peak():
    assert peak_of([]).bytes == 0


def test_a_bound_counts_and_unbounded_sizes_compare_by_their_growth():
    source = """func.func @f(%n: index) {
      %tile = affine.min affine_map<(d0) -> (32, d0)>(%n)
      %bounded = tensor.empty(%tile) : tensor<?xf32>
      %static = tensor.empty() : tensor<1000x1000xf32>
      %linear = tensor.empty(%n) : tensor<?xf32>
      %square = tensor.empty(%n, %n) : tensor<?x?xi8>
      return
    }"""
    with described(source) as program:
        bounded, static, linear, square = (estimate(op.results[0]) for op in named(program, "tensor.empty"))
        assert (bounded, static) == (128, 4_000_000)
        assert static < linear < square
