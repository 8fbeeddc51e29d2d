"""Constants of `i1`, which builds of MLIR pack differently."""

import io
import re

import numpy as np
import pytest

import bufferize
from bufferize.ir import host, printing
from tests.support import observe, run, shell


def pattern(*shape):
    return (np.arange(np.prod(shape)) % 3 == 0).reshape(shape)


def by_bit(mask):
    return f'"0x{np.packbits(mask, bitorder="little").tobytes().hex()}"'


def by_byte(mask):
    return f'"0x{mask.tobytes().hex()}"'


def listed(mask):
    return str(mask.tolist()).lower()


def returning(mask, value):
    type = f"tensor<{'x'.join(map(str, mask.shape))}xi1>"
    return f"func.func @entry() -> {type} {{\n %c = arith.constant {value} : {type}\n return %c : {type} }}"


@pytest.mark.parametrize("packing", [by_bit, by_byte])
@pytest.mark.parametrize("shape", [(5,), (8,), (9,), (3, 67)])
def test_either_packing_is_read(shape, packing):
    mask = pattern(*shape)
    run(returning(mask, f"dense<{packing(mask)}>"), [], [mask])


def test_the_values_of_a_sparse_constant_are_counted_by_its_indices():
    mask = pattern(200)
    indices = [[2 * n] for n in range(200)]
    expected = np.stack([mask, np.zeros_like(mask)], axis=1).ravel()
    text = bufferize.run(returning(expected, f"sparse<{indices}, {by_bit(mask)}>")).text
    assert listed(mask) in text
    observe(text, [], [expected])


def test_globals_on_buffers_and_vectors_are_read_and_listed():
    mask = pattern(2, 100)
    text = bufferize.run(
        f"""memref.global "private" constant @g : memref<2x100xi1, 1> = dense<{by_bit(mask)}>
        ml_program.global private mutable @h(dense<{by_bit(mask)}> : tensor<2x100xi1>) : tensor<2x100xi1>
        %v = arith.constant dense<{by_bit(mask)}> : vector<2x100xi1>"""
    ).text
    assert text.count(listed(mask)) == 3


@pytest.mark.parametrize(
    "command", ["bufferize in.mlir", "bufferize - --mlir-print-op-generic < in.mlir", "bufferize-opt in.mlir"]
)
def test_commands_list_a_mask_that_is_longer_than_a_buffer(tmp_path, command):
    mask = pattern(300, 400)
    (tmp_path / "in.mlir").write_text(returning(mask, f"dense<{by_bit(mask)}>"))
    assert listed(mask) in shell(command, tmp_path).stdout.decode()


def test_other_data_is_written_as_mlir_prints_it():
    weights, flags = np.random.default_rng(0).bytes(200_000), pattern(200_000).tobytes()
    source = "\n".join(
        f'%{name} = arith.constant dense<"0x{data.hex()}"> : tensor<{size}>'
        for name, data, size in [("a", weights, "200000xi8"), ("b", flags, "100000xi16")]
    )
    module, file = host.parse(source, host.new_context()).module, io.BytesIO()
    printing.write(module.operation, file)
    assert file.getvalue().decode() == module.operation.get_asm()


def test_data_of_the_wrong_length_is_refused_at_its_line():
    with pytest.raises(bufferize.InputError, match=re.escape("-:2:")):
        bufferize.run(returning(pattern(200), 'dense<"0x0100">'))
