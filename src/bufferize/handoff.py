"""What the rewriter tells the freeing stage."""

from typing import Any, NamedTuple


class Handoff(NamedTuple):
    """What the memory stage cannot see in memrefs alone. MLIR's ops make bad keys: their hash changes with them."""

    tensor_results: dict[int, set[int]]  # by the ordinal of each rewritten function, its results that were tensors
    owning: set[int]  # those functions whose results belong to the caller
    indirect: dict[Any, bool]  # each result of an indirect call that was a tensor, and whether it is surely new
    scalar_bodies: set[Any]  # blocks that need not be read again
    new_results: set[Any]  # what models' code frees, and so is new memory if a call returned it
    address_taken: set[int]  # the ordinals of such functions, which saves a second search of every attribute
