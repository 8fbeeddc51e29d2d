"""Bytecode that cannot be read."""

import io

import pytest

import bufferize
from bufferize.ir import host


@pytest.fixture
def damaged():
    file = io.BytesIO()
    host.parse("func.func private @f(tensor<2xf32>)", host.new_context()).module.operation.write_bytecode(file)
    return file.getvalue()[:-9]


def test_that_of_another_version_names_both_and_asks_for_text(damaged, tmp_path):
    path = tmp_path / "old.mlirbc"
    path.write_bytes(damaged[:5] + b"MLIR3.1.4" + damaged[damaged.index(b"\0") :])
    for source in (path, path.read_bytes()):
        with pytest.raises(bufferize.InputError, match=r"MLIR3\.1\.4 wrote, with MLIR\d+.*as text"):
            bufferize.run(source)


def test_our_own_version_is_not_blamed(damaged):
    with pytest.raises(bufferize.InputError) as refusal:
        bufferize.run(damaged)
    assert "as text" not in str(refusal.value)
