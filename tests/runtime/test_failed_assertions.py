"""A failed assertion leaves nothing allocated."""

import resource

import numpy as np
import pytest

import bufferize
from bufferize.runtime.errors import ProgramAssertionError

T = "tensor<?xi32>"
SOURCE = f"""func.func @f(%n: index, %x: i32, %holds: i1) -> ({T}, i32) {{
  %c0 = arith.constant 0 : index
  %a = tensor.splat %x[%n] : {T}
  %b = arith.addi %a, %a : {T}
  %c = arith.muli %a, %b : {T}
  %first = tensor.extract %b[%c0] : {T}
  cf.assert %holds, "it must hold"
  %r = arith.addi %a, %c : {T}
  return %r, %first : {T}, i32
}}"""


def test_jit_frees_its_temporaries_but_not_earlier_results():
    function = bufferize.jit(SOURCE, bufferize.Options(disable=["reuse", "order", "recompute"]))
    kept, _ = function(1000, 3, True)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    for _ in range(100):
        with pytest.raises(ProgramAssertionError):
            function(1 << 20, 1, False)
        assert function(1000, 2, True)[0][-1] == 10
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 100_000  # A leak would be 800 MB.
    assert np.all(kept == 21)
