"""Compiles a recurrent network that JAX writes with `scan`, and checks it against JAX.

Needs `pip install jax`.
"""

import subprocess
import sysconfig
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np

import bufferize

# Any build of stablehlo-opt has this pass. So does the tool that comes with bufferize's bindings.
TO_LINALG = [Path(sysconfig.get_path("scripts"), "torch-mlir-opt"), "--stablehlo-legalize-to-linalg"]


def recurrent(state, inputs, weights):
    def step(state, x):
        state = jnp.tanh(state @ weights + x)
        return state, state

    return jax.lax.scan(step, state, inputs)


def main() -> None:
    random = np.random.default_rng(0)
    state, inputs, weights = (random.normal(0, 0.1, shape).astype(np.float32) for shape in (64, (100, 64), (64, 64)))
    expected = recurrent(state, inputs, weights)

    # The first argument is donated in JAX's own way, so the loop may keep its state there.
    stablehlo = jax.jit(recurrent, donate_argnums=0).lower(state, inputs, weights).as_text()
    linalg = subprocess.run(TO_LINALG, input=stablehlo, text=True, capture_output=True, check=True).stdout
    found = bufferize.jit(linalg)(state, inputs, weights)

    for name, ours, theirs in zip(("last state", "all states"), found, expected, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)
        print(f"{name}: the largest difference from JAX is {np.abs(ours - theirs).max():.1e}")


if __name__ == "__main__":
    main()
