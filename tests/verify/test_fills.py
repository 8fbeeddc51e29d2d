"""A planned fill is its own marker, so the verifier sees the buffer that is really filled."""

from unittest.mock import patch

import pytest

from bufferize.rewrite.buffers import BufferBuilder
from tests.faults.running import compiled, gives
from tests.support import ints

TWO_INSERTS = """func.func @entry(%x: !t4) -> (!t4, !t4) { CONSTANTS
  %empty = tensor.empty() : !t4
  %start = linalg.fill ins(%mark : i32) outs(%empty : !t4) -> !t4
  %first = tensor.extract %x[%c0] : !t4
  %a = tensor.insert %first into %start[%c1] : !t4
  %b = tensor.insert %first into %start[%c2] : !t4
  return %a, %b : !t4, !t4
}"""


def test_a_tensor_that_is_filled_again_has_its_elements():
    output = compiled(TWO_INSERTS)
    assert (output.count("linalg.fill"), output.count("memref.copy")) == (2, 0)
    gives(output, [ints(4)], [[99, 1, 99, 99], [99, 99, 1, 99]])


def test_a_fill_of_another_buffer_is_rejected():
    real = BufferBuilder._fill_with_number

    def astray(b, scalar, buffer):
        return real(b, scalar, b.allocate_like(buffer, None))

    with patch.object(BufferBuilder, "_fill_with_number", astray), pytest.warns(match="cannot be shown to be right"):
        output = compiled(TWO_INSERTS)
    gives(output, [ints(4)], [[99, 1, 99, 99], [99, 99, 1, 99]])
