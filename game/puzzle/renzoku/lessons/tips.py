"""Finds digits that one rule decides, with a sentence for each, for a beginner's first game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.puzzle.grid import Cell, Digits, Line, digit_set, digits_in
from game.puzzle.model import Marks
from game.puzzle.renzoku.model import Renzoku, consecutive
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.lesson import Tip
from game.puzzle.teaching.phrases import all_of, one_of

RULES = {  # in the order of teaching
    "row": "Every row holds 1 to {size}, once each.",
    "column": "Every column holds 1 to {size} too.",
    "dot": "A dot joins digits that differ by 1.",
    "gap": "Neighbours with no dot never differ by 1.",
}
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
        if rule in ("row", "column") or _free(puzzle, digits, tip.cell).bit_count() > 1
    ]


def decided_by(puzzle: Renzoku, digits: Sequence[int], rule: str) -> list[Tip]:
    """Every tip that this rule gives, the one with the least evidence first."""
    empty = (cell for cell in puzzle.grid.cells if not digits[cell])
    find = _last_in_line if rule in ("row", "column") else _across_an_edge
    found = [tip for cell in empty for tip in find(puzzle, digits, cell, rule)]
    return sorted(found, key=lambda tip: len(tip.evidence.cells))


def _last_in_line(puzzle: Renzoku, digits: Sequence[int], cell: Cell, rule: str) -> Iterator[Tip]:
    line = puzzle.grid.lines_of(cell)[rule == "column"]
    taken = _taken(digits, line)
    if taken.bit_count() == puzzle.size - 1:
        text = f"{line.name.capitalize()} already has {all_of(taken)}."
        evidence = Reason(text=text, cells=frozenset(line.cells) - {cell})
        yield _tip(puzzle, rule, cell, puzzle.grid.all_digits & ~taken, evidence)


def _across_an_edge(puzzle: Renzoku, digits: Sequence[int], cell: Cell, rule: str) -> Iterator[Tip]:
    """Tips where a neighbour and the cell's lines together leave one digit."""
    grid, dotted = puzzle.grid, rule == "dot"
    free = _free(puzzle, digits, cell)
    for other in grid.neighbours[cell]:
        edge, digit = grid.edge(cell, other), digits[other]
        if not digit or (edge in puzzle.dots) != dotted:
            continue
        near = consecutive(grid, 1 << digit)
        fitting = near if dotted else grid.all_digits & ~near & ~(1 << digit)
        if (fitting & free).bit_count() != 1:
            continue
        text = f"Across {'the dot' if dotted else 'a plain gap'} from the {digit}, "
        text += f"only {one_of(fitting)} fits"
        lit, other_digits = {other}, fitting & ~free
        for line in grid.lines_of(cell):
            if gone := other_digits & _taken(digits, line):
                text += f", but {line.name} already has {all_of(gone)}"
                lit |= {place for place in line.cells if (gone >> digits[place]) & 1}
                other_digits &= ~gone
        evidence = Reason(text=f"{text}.", cells=frozenset(lit), edges=frozenset({edge}))
        yield _tip(puzzle, rule, cell, fitting & free, evidence)


def _tip(puzzle: Renzoku, rule: str, cell: Cell, left: Digits, evidence: Reason) -> Tip:
    sentence = RULES[rule].format(size=puzzle.size)
    return Tip(cell, digits_in(left)[0], sentence, replace(evidence, technique=rule))


def _free(puzzle: Renzoku, digits: Sequence[int], cell: Cell) -> Digits:
    row, column = puzzle.grid.lines_of(cell)
    return puzzle.grid.all_digits & ~_taken(digits, row) & ~_taken(digits, column)


def _taken(digits: Sequence[int], line: Line) -> Digits:
    return digit_set(filter(None, (digits[cell] for cell in line.cells)))
