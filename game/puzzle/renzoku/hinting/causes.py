"""Finds the fewest things on a board that explain why some candidates are gone."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.puzzle.bits import lowest, union
from game.puzzle.grid import Cell, Digits, Line, digit_set
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.teaching.evidence import Count

# Where two causes forbid the same candidate, the earlier kind here gets the credit.
BOARD_KINDS = ("notes", "filled", "dot", "row", "column", "gap")


class Cause(NamedTuple):
    """A line, a digit on the board, the notes, or an earlier step."""

    kind: str  # one of BOARD_KINDS, or the technique of an earlier step
    cells: tuple[Cell, ...]
    forbids: Packed
    counts: tuple[Count, ...] = ()  # of a run, as its own card drew them
    hidden: Digits = 0  # the digits of a hidden pair or triple


Blame = dict[Cause, Packed]  # the candidates that each cause is cited for


def board_causes(position: Position, cells: Iterable[Cell]) -> Iterator[Cause]:
    """The lines and digits that forbid something in these cells."""
    grid, packing, digits = position.puzzle.grid, position.ladder.packing, position.digits
    lines: dict[Line, None] = {}  # a set that keeps its order
    for cell in cells:
        if digits[cell]:
            yield Cause("filled", (cell,), packing.fields[cell] ^ packing.bit(cell, digits[cell]))
            continue
        lines |= dict.fromkeys(grid.lines_of(cell))
        for other in filter(digits.__getitem__, grid.neighbours[cell]):
            kind = "dot" if position.puzzle.has_dot(other, cell) else "gap"
            forbidden = position.puzzle.forbidden_beside(other, digits[other], cell)
            yield Cause(kind, (other,), packing.spread([cell], forbidden))
    for line in lines:
        if held := digit_set(filter(None, map(digits.__getitem__, line.cells))):
            yield Cause(line.kind, line.cells, packing.spread(position.empty(line.cells), held))


def blame(causes: Iterable[Cause], targets: Sequence[Packed]) -> Blame:
    """Few causes that between them forbid a candidate of each target.

    A target is one candidate, or all the digits of a count.
    """
    wanted = union(targets)
    useful = sorted((cause for cause in causes if cause.forbids & wanted), key=_rank)
    chosen, left = list[Cause](), list(targets)
    while left and useful:
        best = max(useful, key=lambda cause: _worth(cause, left, chosen))
        useful.remove(best)
        chosen.append(best)
        left = [target for target in left if not target & best.forbids]
    for cause in chosen[:-1]:  # a later choice may have made it needless
        others = union(other.forbids for other in chosen if other is not cause)
        if cause.kind != "notes" and all(target & others for target in targets):
            chosen.remove(cause)
    cited: Blame = {}
    for cause in sorted(chosen, key=_rank):
        for target in targets:
            if target & cause.forbids and not target & union(cited.values()):
                cited[cause] = cited.get(cause, 0) | lowest(target & cause.forbids)
    return cited


def _worth(cause: Cause, targets: list[Packed], chosen: list[Cause]) -> tuple[bool, int, bool]:
    """Notes come first. Then the most targets, and then a kind that the card has a line for."""
    hits = sum(1 for target in targets if target & cause.forbids)
    return cause.kind == "notes", hits, any(cause.kind == other.kind for other in chosen)


def _rank(cause: Cause) -> int:
    return BOARD_KINDS.index(cause.kind) if cause.kind in BOARD_KINDS else len(BOARD_KINDS)
