"""What `xdsl-opt` loads through the `xdsl.universe` entry point."""

from xdsl.passes import ModulePass
from xdsl.universe import Universe


def _one_shot_bufferize() -> type[ModulePass]:
    from .xdsl_pass import OneShotBufferize

    return OneShotBufferize


UNIVERSE = Universe(all_passes={"one-shot-bufferize": _one_shot_bufferize})
