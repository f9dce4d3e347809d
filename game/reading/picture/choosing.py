"""Chooses the reading of a grid, with the rules' help, and decides what is doubtful.

A wrong dot nearly always leaves no solution, so the rules can confirm the dots. A wrong given
often leaves another puzzle's solution, so it is trusted only if its rivals look or solve worse.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from game.puzzle import engine
from game.puzzle.editing.jobs import drafting_of
from game.puzzle.grid import Cell, Edge, grid_of
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.reading.picture.dots import Split
from game.reading.picture.glyphs import CLEAR, NO_DIGIT, UNCLEAR, Glyph, Glyphs
from game.reading.picture.inks import (
    group_by_ink,
    is_on_tiles,
    marks_an_error,
    paler_cells,
    without_strays,
)
from game.reading.picture.printed import PrintedCells, find_print, handwritten, with_type_as_print
from game.reading.picture.reading import KIND, Reading

SPLITS_TRIED = 6
DOUBTFUL_LEANING = 0.2
CLOSE_RIVAL = 1.4  # times the distance of the nearest digit
# Likewise: within these, the right digit is taken for the player's, or casts doubt on another.
TYPED_RIVALS, HANDWRITTEN_RIVALS = (1.1, 1.25), (1.55, 2.2)
MOST_ERRORS = 6  # red digits, or crosses between them
MOST_DISPUTED = 2
CHANGES_PAIRED = 12
MENDED = "The picture was mended, as it had {fault} as first read."


class _Change(NamedTuple):
    """A second guess at one edge or one given."""

    cost: float  # up to 1, for the least likely that is worth a try
    edge: Edge | None = None
    cell: Cell | None = None
    digit: int = 0  # 0 makes the given the player's own


def choose_reading(size: int, glyphs: Glyphs, splits: Sequence[Split]) -> tuple[Reading, bool]:
    """The best reading, and whether it has exactly one solution."""
    glyphs = without_strays(glyphs)
    printed = find_print(glyphs)
    glyphs = with_type_as_print(glyphs, printed.cells)
    readings = [_as_seen(size, glyphs, printed, split) for split in splits[:SPLITS_TRIED]]
    faults = []
    for reading in readings:
        faults.append(_fault(reading))
        if not faults[-1]:
            return _with_rivals_flagged(_as_second_try(reading, readings[0]), glyphs), True
    for reading, split, fault in list(zip(readings, splits, faults, strict=False))[:2]:
        others = (*_mended(reading, glyphs, split), *_with_other_inks(reading, glyphs))
        if mended := next(filter(_is_finished_by_logic, others), None):
            remarked = replace(mended, remarks=(MENDED.format(fault=fault),))
            return _with_rivals_flagged(remarked, glyphs), True
    remark = f"As read, the picture has {faults[0]}: it is misread, or is another sort of puzzle."
    return replace(_with_rivals_flagged(readings[0], glyphs), remarks=(remark,)), False


def _as_seen(size: int, glyphs: Glyphs, printed: PrintedCells, split: Split) -> Reading:
    givens, entered, doubtful = dict[Cell, int](), dict[Cell, int](), glyphs.unsure | printed.unsure
    for cell, glyph in glyphs.digits.items():
        digit = next(digit for _, digit in glyph.ranking if digit <= size)
        (givens if cell in printed.cells else entered)[cell] = digit
        is_too_high = digit != glyph.digit
        if is_too_high if cell in givens else _may_be_given(glyph, glyphs):
            doubtful.add(cell)
    edges = (e for e, leaning in enumerate(split.leanings) if abs(leaning) < DOUBTFUL_LEANING)
    return Reading(size, givens, entered, split.dots, frozenset(doubtful), frozenset(edges))


def _as_second_try(reading: Reading, first: Reading) -> Reading:
    """Flag the few edges that the clearest split took otherwise. If many, it measured amiss."""
    disputed = reading.dots ^ first.dots
    if len(disputed) > MOST_DISPUTED:
        return reading
    return replace(reading, doubtful_edges=reading.doubtful_edges | disputed)


def _may_be_given(glyph: Glyph, glyphs: Glyphs) -> bool:
    """Whether red hides whose digit it is. It does not on tiles, or if it is the player's pen."""
    reds = sum(map(marks_an_error, glyphs.digits.values()))
    return marks_an_error(glyph) and reds <= MOST_ERRORS and not is_on_tiles(glyphs.digits)


def _fault(reading: Reading) -> str | None:
    puzzle = reading.puzzle
    if KINDS[KIND].conflicts(puzzle, puzzle.start):
        return "no solution"
    return engine.solve(puzzle).fault


def _is_finished_by_logic(reading: Reading) -> bool:
    """A quicker test than `_fault`, which fails only the very hardest sound puzzles."""
    return bool(reading.givens) and drafting_of(KIND).finishes(reading.puzzle, Level.HARD)


def _rivals(glyph: Glyph, size: int, closeness: float) -> list[int]:
    """The digits that the glyph may be."""
    ranking = [(distance, digit) for distance, digit in glyph.ranking if digit <= size]
    return [digit for distance, digit in ranking if distance < closeness * ranking[0][0]]


def _with_rivals_flagged(reading: Reading, glyphs: Glyphs) -> Reading:
    """Flag each digit that looks much like another, unless the rules speak against the other."""
    doubtful = set() if reading.entered else _maybe_pencilled(reading, glyphs)
    for cell, digit in reading.givens.items():
        rivals = _rivals(glyphs.digits[cell], reading.size, CLOSE_RIVAL)
        others = (replace(reading, givens=reading.givens | {cell: d}) for d in rivals if d != digit)
        if any(not _fault(other) for other in others):
            doubtful.add(cell)
    if reading.entered and (solutions := engine.solve(reading.puzzle).solutions):
        if _has_another_answer(reading, solutions[0].digits):
            doubtful.update(reading.givens, reading.entered)
        reading = _with_own_digits_checked(reading, glyphs, solutions[0].digits)
    return replace(reading, doubtful_cells=reading.doubtful_cells | doubtful)


def _with_own_digits_checked(reading: Reading, glyphs: Glyphs, solution: Sequence[int]) -> Reading:
    """Players are mostly right, so the digit that would be right gets the benefit of the doubt."""
    doubtful, entered = set(reading.doubtful_cells), dict(reading.entered)
    by_hand = handwritten(glyphs.digits[cell] for cell in entered) > 0
    taken, doubted = HANDWRITTEN_RIVALS if by_hand else TYPED_RIVALS
    for cell, digit in reading.entered.items():
        glyph, right = glyphs.digits[cell], solution[cell]
        if digit == right:
            if glyph.distance > UNCLEAR:  # a smudge would hardly be right
                doubtful.discard(cell)
            continue
        if right in _rivals(glyph, reading.size, taken):
            entered[cell] = right
        is_clear = glyph.distance < CLEAR and _rivals(glyph, 9, CLOSE_RIVAL) == [digit]
        if not is_clear or right in _rivals(glyph, reading.size, doubted):
            doubtful.add(cell)
    return replace(reading, entered=entered, doubtful_cells=frozenset(doubtful))


def _maybe_pencilled(reading: Reading, glyphs: Glyphs) -> set[Cell]:
    """The givens that are paler than the rest, if the puzzle can do without them."""
    paler = paler_cells({cell: glyphs.digits[cell] for cell in reading.givens})
    darker = {cell: digit for cell, digit in reading.givens.items() if cell not in paler}
    return paler if paler and not _fault(replace(reading, givens=darker)) else set()


def _has_another_answer(reading: Reading, solution: Sequence[int]) -> bool:
    """Whether the player's digits, if they were the print, would give a different solution."""
    differs = any(digit != solution[cell] for cell, digit in reading.entered.items())
    return differs and not _fault(replace(reading, givens=reading.entered))


def _with_other_inks(reading: Reading, glyphs: Glyphs) -> Iterator[Reading]:
    """The readings in which another ink is print too, or instead, or two inks look nearly alike."""
    digits, first = reading.givens | reading.entered, set(reading.givens)
    inks = group_by_ink(glyphs.digits)
    choices = [*(ink | first for ink in inks), *inks, *group_by_ink(glyphs.digits, 0.4)[:1]]
    for printed in choices:
        yield replace(
            reading,
            givens={cell: digits[cell] for cell in printed},
            entered={cell: digits[cell] for cell in digits.keys() - printed},
            doubtful_cells=reading.doubtful_cells | (printed ^ first),
        )


def _mended(reading: Reading, glyphs: Glyphs, split: Split) -> Iterator[Reading]:
    """The readings that differ in one or two places, likeliest first."""
    changes = sorted(_changes(reading, glyphs, split), key=lambda change: change.cost)
    pairs = combinations(changes[:CHANGES_PAIRED], 2)
    apart = ((a, b) for a, b in pairs if (a.edge, a.cell) != (b.edge, b.cell))
    tries = [*((change,) for change in changes), *apart]
    for chosen in sorted(tries, key=lambda chosen: sum(change.cost + 0.2 for change in chosen)):
        yield _changed(reading, chosen)
    # Handwriting in black looks like print of an odd shape.
    odd = [cell for cell in reading.givens if glyphs.digits[cell].distance > CLEAR]
    yield _changed(reading, [_Change(1, cell=cell) for cell in odd])
    crosses = [change for change in changes if change.edge in reading.dots and not change.cost]
    for count in range(3, min(len(crosses), MOST_ERRORS) + 1):
        yield from (_changed(reading, chosen) for chosen in combinations(crosses[:8], count))


def _changes(reading: Reading, glyphs: Glyphs, split: Split) -> Iterator[_Change]:
    for edge, leaning in enumerate(split.leanings):
        if _joins_errors(edge, reading.size, glyphs):  # a cross there looks like a dot
            yield _Change(0, edge=edge)
        elif abs(leaning) < 0.7:
            yield _Change(abs(leaning) / 0.7, edge=edge)
    for cell, given in reading.givens.items():
        glyph = glyphs.digits[cell]
        yield _Change(1 - 0.6 * glyph.distance / NO_DIGIT, cell=cell)
        for distance, digit in glyph.ranking:
            cost = (distance / max(glyph.distance, 0.01) - 1) / 0.5
            if digit != given and digit <= reading.size and cost < 1:
                yield _Change(cost, cell=cell, digit=digit)


def _joins_errors(edge: Edge, size: int, glyphs: Glyphs) -> bool:
    ends = map(glyphs.digits.get, grid_of(size).edges[edge])
    return all(glyph and marks_an_error(glyph) for glyph in ends)


def _changed(reading: Reading, changes: Sequence[_Change]) -> Reading:
    givens, entered = dict(reading.givens), dict(reading.entered)
    edges = {change.edge for change in changes if change.edge is not None}
    cells = {change.cell: change.digit for change in changes if change.cell is not None}
    for cell, digit in cells.items():
        if digit:
            givens[cell] = digit
        else:
            entered[cell] = givens.pop(cell)
    return replace(
        reading,
        givens=givens,
        entered=entered,
        dots=reading.dots ^ edges,
        doubtful_cells=reading.doubtful_cells.union(cells),
        doubtful_edges=reading.doubtful_edges | edges,
    )
