"""The pieces that joins make. Cached, as digits and shading change more often than edges."""

from functools import cached_property, lru_cache

from game.puzzle.bits import bits_of
from game.puzzle.kurodoku.techniques.geometry import BitGrid, CellMask, EdgeMask, parts_of


class Partition:
    """The pieces for one set of walls and joins. Get it from `partition_of`, which caches it."""

    def __init__(self, geometry: BitGrid, walls: EdgeMask, joins: EdgeMask) -> None:
        self._geometry = geometry
        self._unwalled = geometry.edges & ~walls
        self._unmarked = self._unwalled & ~joins
        self.pieces = parts_of(geometry, geometry.cells, joins)
        self.regions = [piece for piece in self.pieces if piece.bit_count() == geometry.size]
        self.unfinished = [piece for piece in self.pieces if piece.bit_count() < geometry.size]
        self.joined = [piece for piece in self.pieces if piece.bit_count() > 1]
        self.piece_at = [1 << cell for cell in range(geometry.area)]
        for piece in self.joined:
            for cell in bits_of(piece):
                self.piece_at[cell] = piece

    def with_pieces(self, cells: CellMask) -> CellMask:
        """These cells, and all that are joined to them."""
        for piece in self.joined:
            if piece & cells:
                cells |= piece
        return cells

    @cached_property
    def next_to(self) -> dict[CellMask, list[CellMask]]:
        """For each piece, those that lie across an unmarked edge from it."""
        size, area = self._geometry.size, self._geometry.area
        found: dict[CellMask, list[CellMask]] = {piece: [] for piece in self.pieces}
        for bit in bits_of(self._unmarked):
            a, b = (bit, bit + 1) if bit < area else (bit - area, bit - area + size)
            piece, other = self.piece_at[a], self.piece_at[b]
            if piece != other and other not in found[piece]:
                found[piece].append(other)
                found[other].append(piece)
        return found

    @cached_property
    def cramped(self) -> list[tuple[CellMask, CellMask]]:
        """Each (piece, neighbour) where the piece has too little room without the neighbour."""
        size, flood = self._geometry.size, self._geometry.flood
        return [
            (piece, other)
            for piece in self.unfinished
            for other in self.next_to[piece]
            if flood(piece, self._unwalled, ~other, enough=size).bit_count() < size
        ]


@lru_cache(maxsize=32)
def partition_of(geometry: BitGrid, walls: EdgeMask, joins: EdgeMask) -> Partition:
    return Partition(geometry, walls, joins)
