"""Each example compares itself with its framework, and fails if they differ."""

import pytest

from tests.support import ROOT, shell


def test_jax_scan(tmp_path):
    pytest.importorskip("jax")
    done = shell(f"python {ROOT}/examples/jax_scan.py", tmp_path)
    assert b"all states: the largest difference" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("example", "model", "printed"),
    [
        ("translate.py", "google/flan-t5-small", "Das Haus ist schön."),
        ("image_features.py", "facebook/dinov2-small", "the largest difference from PyTorch"),
    ],
)
def test_a_pretrained_model(example, model, printed, tmp_path):
    try:
        pytest.importorskip("transformers").AutoConfig.from_pretrained(model)
    except OSError:
        pytest.skip(f"{model} cannot be downloaded")
    done = shell(f"python {ROOT}/examples/{example}", tmp_path)
    assert printed in done.stdout.decode(), done.stderr
