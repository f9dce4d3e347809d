"""Finds digits that one rule decides, with a picture for each, for a beginner's first game."""

from collections.abc import Iterator, Sequence

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Digits, digit_set
from game.puzzle.model import Marks
from game.puzzle.renzoku.hinting.causes import blame, board_causes
from game.puzzle.renzoku.hinting.pictures import Illustrator
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packed.packing import bits
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import candidate_of, slots_of
from game.puzzle.renzoku.techniques.steps import ForcedDigit
from game.puzzle.teaching.hints import Reason, pictured
from game.puzzle.teaching.lesson import Tip

RULES = {  # in the order of teaching
    "row": "Every row holds 1 to {size}, once each.",
    "column": "Every column holds 1 to {size} too.",
    "dot": "A dot joins digits that differ by 1.",
    "gap": "Neighbours with no dot never differ by 1.",
}
LINES = ("row", "column")
OPENING = ("row", "column", "dot", "dot", "gap")  # the first digits of a first game


def opening_tip(puzzle: Renzoku, marks: Marks) -> Tip | None:
    """The next tip for a correct board. If the rule in turn decides nothing, a later one does."""
    placed = puzzle.givens.count(0) - marks.digits.count(0)
    return next(
        (tip for rule in OPENING[placed:] for tip in tips(puzzle, marks.digits, rule)), None
    )


def tips(puzzle: Renzoku, digits: Sequence[int], rule: str) -> list[Tip]:
    """The tips that need this rule: for a dot or gap, those that the lines alone do not decide."""
    return [
        tip
        for tip in decided_by(puzzle, digits, rule)
        if rule in LINES or _left_by_lines(puzzle, digits, tip.cell).bit_count() > 1
    ]


def decided_by(puzzle: Renzoku, digits: Sequence[int], rule: str) -> list[Tip]:
    """Every tip that this rule gives, the one with the least evidence first."""
    position = Position.of(puzzle, digits)
    found = [tip for cell in position.empty(puzzle.grid.cells) for tip in _at(position, cell, rule)]
    return sorted(found, key=lambda tip: len(tip.reason.cells))


def _at(position: Position, cell: Cell, rule: str) -> Iterator[Tip]:
    """Tips where a line leaves one digit, or a neighbour does with the help of the lines."""
    packing, causes = position.ladder.packing, list(board_causes(position, [cell]))
    lines = [] if rule in LINES else [cause for cause in causes if cause.kind in LINES]
    for cause in (cause for cause in causes if cause.kind == rule):
        gone = packing.fields[cell] & union(one.forbids for one in (cause, *lines))
        if (left := packing.fields[cell] ^ gone).bit_count() != 1:
            continue
        cited = {cause: gone & cause.forbids} | blame(lines, [*bits(gone & ~cause.forbids)])
        placed, (slot, _) = candidate_of(packing, left), slots_of(packing, left)[0]
        evidence = Illustrator(position).forced(ForcedDigit("single", {}, placed, slot), cited)
        reason = pictured(Reason(technique=rule), evidence, with_answer=False)
        yield Tip(*placed, RULES[rule].format(size=position.puzzle.size), reason)


def _left_by_lines(puzzle: Renzoku, digits: Sequence[int], cell: Cell) -> Digits:
    """The digits that neither the cell's row nor its column has."""
    row, column = puzzle.grid.lines_of(cell)
    return puzzle.grid.all_digits & ~digit_set(digits[other] for other in row.cells + column.cells)
