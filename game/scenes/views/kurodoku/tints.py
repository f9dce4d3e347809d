"""Chooses a tint for each piece and closed region of a Kurodoku."""

from functools import lru_cache

from game.puzzle.grid import Cell, Grid
from game.puzzle.kurodoku.division import Cells, Division

TINTS = 6


@lru_cache(maxsize=16)
def tints(grid: Grid, division: Division) -> dict[Cell, int]:
    """For each tinted cell, a number below TINTS. Patches that touch never share one."""
    pieces = [piece for piece in division.pieces if len(piece) > 1]
    patch_of = {cell: patch for patch in (*pieces, *division.regions) for cell in patch}
    touching: dict[Cells, set[Cells]] = {patch: set() for patch in patch_of.values()}
    for a, b in grid.edges:
        if a in patch_of and b in patch_of and patch_of[a] != patch_of[b]:
            touching[patch_of[a]].add(patch_of[b])
            touching[patch_of[b]].add(patch_of[a])
    # On a flat map some patch always touches five others at most. Set such patches aside one by
    # one, and tint them in reverse: six tints are then enough.
    left, aside = set(touching), []
    while left:
        aside.append(max((p for p in left if len(touching[p] & left) < TINTS), key=min))
        left.remove(aside[-1])
    chosen: dict[Cells, int] = {}
    for patch in reversed(aside):
        taken = {chosen.get(other) for other in touching[patch]}
        usual = sum(divmod(min(patch), grid.size))  # so that it keeps its tint as others change
        chosen[patch] = next(t for n in range(TINTS) if (t := (usual + n) % TINTS) not in taken)
    return {cell: chosen[patch] for cell, patch in patch_of.items()}
