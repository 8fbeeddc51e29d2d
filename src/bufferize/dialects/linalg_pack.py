"""`pack` and `unpack`. MLIR 22 does not accept them on memrefs, so each becomes a generic that loads by index."""

from collections.abc import Sequence
from typing import Any

from ..modelling import BufferizableOp, Builder, Effects, Number, Op, Overwrite, Read, model


class Tiling(BufferizableOp):
    def left_by_mlir(self, op: Op) -> bool:
        return True

    def describe(self, op: Op) -> Effects:
        return Effects(Read(0), Overwrite(1, 0)) if op.results else Effects(Read(0))

    @staticmethod
    def tiling(op: Op, b: Builder, rank: int, first: int) -> tuple[Sequence[int], dict[int, Number]]:
        """The plain dimension behind each outer one, and the tile size of each tiled dimension."""
        tiles = map(b.index, op.mixed("static_inner_tiles", first)[0])
        return op.integers("outer_dims_perm") or range(rank), dict(
            zip(op.integers("inner_dims_pos"), tiles, strict=True)
        )


@model("linalg.pack")
class Pack(Tiling):
    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        source, destination, *rest = b.operands(op)
        rank, padded = len(op.operands[0].sizes), op.integers("operandSegmentSizes")[2]
        outer, tiles = self.tiling(op, b, rank, 2 + padded)
        sizes = {axis: b.size(source, axis) for axis in tiles if padded}

        def element(indices: list[Any], _: Any) -> Any:
            plain = [indices[outer.index(axis)] for axis in range(rank)]
            inside = None
            for (axis, tile), within in zip(tiles.items(), indices[rank:], strict=True):
                plain[axis] = b.arith("addi", b.arith("muli", plain[axis], tile), within)
                if padded:
                    fits = b.compare("slt", plain[axis], sizes[axis])
                    inside = fits if inside is None else b.arith("andi", inside, fits)
            if inside is None:
                return b.load(source, plain)
            return b.branch(inside, [rest[0].type], lambda: [b.load(source, plain)], lambda: rest[:1])[0]

        b.generate(destination, element)
        return [destination]


@model("linalg.unpack")
class Unpack(Tiling):
    def rewrite(self, op: Op, b: Builder) -> Sequence[Any]:
        source, destination, *_ = b.operands(op)
        outer, tiles = self.tiling(op, b, len(op.operands[1].sizes), 2)

        def element(indices: list[Any], _: Any) -> Any:
            tile = [b.arith("divui", indices[a], tiles[a]) if a in tiles else indices[a] for a in outer]
            return b.load(source, tile + [b.arith("remui", indices[a], size) for a, size in tiles.items()])

        b.generate(destination, element)
        return [destination]
