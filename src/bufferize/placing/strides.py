"""Whether a buffer can live with the strides of the place that it would be moved to.

    %m = linalg.mul ... : tensor<2x2x4>                 %tile = memref.subview %t[0, 0] [4, 4]
    %c = tensor.collapse_shape %m [[0, 1], [2]]         %m = memref.expand_shape %tile [[0, 1], [2]]
    %r = tensor.insert_slice %c into %t[0, 0] [4, 4]    linalg.mul ... outs(%m)

The tile has gaps between its rows, but the collapse only joins axes that the expansion has split.
"""

from ..program.facts import Contiguous, contiguity
from ..program.graph import Op, Type, Use
from ..sizes.layout import Layout, can_reshape, fits_identity, is_contiguous
from ..sizes.parts import Reshape
from ..sizes.regrouping import regrouping
from .places import Rigidity, Storage


def contiguities(op: Op) -> list[tuple[Use, Contiguous]]:
    """The operands whose buffers may have no gaps."""
    return [(use, asked) for use in op.uses if (asked := contiguity(op.facts, use.number))]


def tolerates(storage: Storage, own: Type, inserted: Type, layout: Layout, is_reshaped: bool) -> bool:
    """Whether all that was done with a storage of type `own` is still possible where `inserted` has this layout."""
    shape = inserted.shape or ()
    if own.shape is None or (is_reshaped and not (own.is_static and inserted.is_static)):
        return False
    if not is_reshaped and layout is not None and own.shape != shape:
        return False
    if storage.rigidity is Rigidity.FIXED:
        return fits_identity(layout, shape)
    if is_contiguous(layout, shape):
        return True
    return storage.rigidity is Rigidity.FREE and _allows_gaps(storage, own, inserted, layout)


def _allows_gaps(storage: Storage, own: Type, inserted: Type, layout: Layout) -> bool:
    if own.shape == inserted.shape and not storage.collapses:
        return True
    way = regrouping(inserted.shape or (), own.shape or ())
    if way is None or not way.is_possible(layout):
        return False
    strided = layout if own.shape == inserted.shape else way.applied(layout)
    return all(
        way.always_allows(groups) or can_reshape(strided, own.shape, Reshape(groups), ())
        for groups in storage.collapses
    )


def takes_any_strides(storage: Storage, own: Type, inserted: Type) -> bool:
    """Whether the place that it is moved to may itself be moved again, to one with other strides."""
    if own.shape == inserted.shape and not storage.collapses:
        return True
    way = regrouping(inserted.shape or (), own.shape or ())
    return way is not None and way.middle == way.source and all(map(way.always_allows, storage.collapses))
