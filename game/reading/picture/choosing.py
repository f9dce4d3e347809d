"""Chooses the reading of a grid, with the rules' help, and decides what is doubtful.

A wrong dot nearly always leaves no solution, so the rules can confirm the dots. A wrong given often
leaves another puzzle's solution, so it is trusted only if its rivals look or solve worse. A player
is mostly right, so the solution's digit gets the benefit of the doubt.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import log
from typing import NamedTuple

from game.puzzle import engine
from game.puzzle.editing.jobs import drafting_of
from game.puzzle.grid import Cell, Edge, grid_of
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.reading.picture.dots import Split
from game.reading.picture.marks import Mark
from game.reading.picture.reading import KIND, Reading

SPLITS_TRIED = 6
DOUBTFUL_LEANING = 0.2
# Probabilities.
SLIP = 0.08  # that a digit of the player's is wrong, or looks it
RIGHT_NOTES = 0.2  # that a note shows the right digit by more than chance
DOUBT = 0.05  # a cell is flagged if it is more likely than this to be something else
# The same for whose a digit is, which the network is too sure of. Where a player has written, a
# neat digit can pass for print.
OWN_DOUBT, GIVEN_DOUBT, GIVEN_DOUBT_IF_STARTED = 0.005, 0.04, 0.001
LOOKS = 0.15  # a cell is also flagged if its looks alone make its reading less likely than this
RIVAL = 0.002  # a given is doubted if a digit as likely as this would solve too
LEAST_TRIED = 1e-4  # in mending
MOST_ERRORS = 6  # crosses between red digits
MOST_DISPUTED = 2
CHANGES_PAIRED = 12
MENDED = "The picture was mended, as it had {fault} as first read."

_Marks = Mapping[Cell, Mark]


class _Change(NamedTuple):
    """A second guess at one edge or one given."""

    cost: float  # up to 1, for the least likely that is worth a try
    edge: Edge | None = None
    cell: Cell | None = None
    digit: int = 0  # 0 makes the given the player's own


def choose_reading(size: int, marks: _Marks, splits: Sequence[Split]) -> tuple[Reading, bool]:
    """The best reading, and whether it has exactly one solution."""
    readings = [_as_seen(size, marks, split) for split in splits[:SPLITS_TRIED]]
    faults = []
    for reading in readings:
        faults.append(_fault(reading))
        if not faults[-1]:
            return _finished(_as_second_try(reading, readings[0]), marks), True
    for reading, split, fault in list(zip(readings, splits, faults, strict=False))[:2]:
        if mended := next(filter(_is_finished_by_logic, _mended(reading, marks, split)), None):
            return _finished(replace(mended, remarks=(MENDED.format(fault=fault),)), marks), True
    remark = f"As read, the picture has {faults[0]}: it is misread, or is another sort of puzzle."
    return _finished(replace(readings[0], remarks=(remark,)), marks), False


def _likeliest(chances: Mapping[int, float]) -> int:
    return max(chances, key=chances.__getitem__)


def _as_seen(size: int, marks: _Marks, split: Split) -> Reading:
    """The givens and the dots. The player's digits are read once the solution is known."""
    givens = {c: _likeliest(mark.digits) for c, mark in marks.items() if mark.owner.given > 0.5}
    edges = (e for e, leaning in enumerate(split.leanings) if abs(leaning) < DOUBTFUL_LEANING)
    return Reading(size, givens, {}, split.dots, doubtful_edges=frozenset(edges))


def _as_second_try(reading: Reading, first: Reading) -> Reading:
    """Flag the few edges that the clearest split took otherwise. If many, it measured amiss."""
    disputed = reading.dots ^ first.dots
    if len(disputed) > MOST_DISPUTED:
        return reading
    return replace(reading, doubtful_edges=reading.doubtful_edges | disputed)


def _fault(reading: Reading) -> str | None:
    puzzle = reading.puzzle
    if KINDS[KIND].conflicts(puzzle, puzzle.start):
        return "no solution"
    return engine.solve(puzzle).fault


def _is_finished_by_logic(reading: Reading) -> bool:
    """A quicker test than `_fault`, which fails only the very hardest sound puzzles."""
    return bool(reading.givens) and drafting_of(KIND).finishes(reading.puzzle, Level.HARD)


def _finished(reading: Reading, marks: _Marks) -> Reading:
    """Add the player's digits, and flag the cells that may be otherwise."""
    solutions = engine.solve(reading.puzzle).solutions
    solution = solutions[0].digits if solutions else None
    entered, doubtful = {}, set(reading.doubtful_cells)
    is_started = any(mark.owner.player > 0.5 for mark in marks.values())
    given_doubt = GIVEN_DOUBT_IF_STARTED if is_started else GIVEN_DOUBT
    for cell, mark in marks.items():
        if cell in reading.givens:
            if mark.owner.given < 1 - given_doubt or _has_a_rival(reading, cell, mark):
                doubtful.add(cell)
            continue
        weights, as_given = _entries(mark, solution[cell] if solution else None)
        if digit := _likeliest(weights):
            entered[cell] = digit
        looks = mark.digits[digit] * mark.owner.player if digit else mark.owner.nobody
        total = sum(weights.values()) + as_given
        if looks < LOOKS or weights[digit] < (1 - DOUBT) * total or as_given > OWN_DOUBT * total:
            doubtful.add(cell)
    if solution and _has_another_answer(replace(reading, givens=entered), solution):
        doubtful.update(reading.givens, entered)
    return replace(reading, entered=entered, doubtful_cells=frozenset(doubtful))


def _entries(mark: Mark, right: int | None) -> tuple[dict[int, float], float]:
    """The weight of each digit that the player may have entered, 0 for none, and of a given."""
    size = len(mark.digits)

    def prior(digit: int) -> float:
        """Against that of a digit at random."""
        return 1 if right is None else size * (1 - SLIP if digit == right else SLIP / (size - 1))

    weights = {d: mark.owner.player * chance * prior(d) for d, chance in mark.digits.items()}
    as_given = mark.owner.given * (size * mark.digits[right] if right else 1)
    as_note = 1 + RIGHT_NOTES * (size * mark.digits[right] - 1) if right else 1
    return {0: mark.owner.nobody * as_note} | weights, as_given


def _has_a_rival(reading: Reading, cell: Cell, mark: Mark) -> bool:
    """Whether a given looks like a digit that is too high, or like another that would solve."""
    rivals = (
        d for d, chance in mark.digits.items() if chance > RIVAL and d != reading.givens[cell]
    )
    others = (replace(reading, givens=reading.givens | {cell: rival}) for rival in rivals)
    return sum(mark.digits.values()) < 0.5 or any(not _fault(other) for other in others)


def _has_another_answer(swapped: Reading, solution: Sequence[int]) -> bool:
    """Whether the player's digits, taken for the print, would give a different solution."""
    return any(digit != solution[c] for c, digit in swapped.givens.items()) and not _fault(swapped)


def _mended(reading: Reading, marks: _Marks, split: Split) -> Iterator[Reading]:
    """The readings that differ in one or two places, likeliest first, and then in their owners."""
    changes = sorted(_changes(reading, marks, split), key=lambda change: change.cost)
    pairs = combinations(changes[:CHANGES_PAIRED], 2)
    apart = ((a, b) for a, b in pairs if (a.edge, a.cell) != (b.edge, b.cell))
    tries = [*((change,) for change in changes), *apart]
    for chosen in sorted(tries, key=lambda chosen: sum(change.cost + 0.2 for change in chosen)):
        yield _changed(reading, chosen)
    crosses = [change for change in changes if change.edge in reading.dots and not change.cost]
    for count in range(3, min(len(crosses), MOST_ERRORS) + 1):
        yield from (_changed(reading, chosen) for chosen in combinations(crosses[:8], count))
    digits = {c: _likeliest(mark.digits) for c, mark in marks.items() if mark.owner.nobody < 0.5}
    surest = sorted(reading.givens, key=lambda cell: -marks[cell].owner.given)
    for printed in surest[: len(surest) // 2], digits.keys(), digits.keys() - surest:
        moved = set(printed).symmetric_difference(surest)
        givens = {cell: digits[cell] for cell in printed}
        yield replace(reading, givens=givens, doubtful_cells=frozenset(moved))


def _changes(reading: Reading, marks: _Marks, split: Split) -> Iterator[_Change]:
    for edge, leaning in enumerate(split.leanings):
        if all(cell in marks and marks[cell].is_red for cell in grid_of(reading.size).edges[edge]):
            yield _Change(0, edge=edge)  # a cross there looks like a dot
        elif abs(leaning) < 0.7:
            yield _Change(abs(leaning) / 0.7, edge=edge)
    for cell, mark in marks.items():
        chances = {digit: mark.owner.given * chance for digit, chance in mark.digits.items()}
        given = reading.givens.get(cell, 0)
        chances[0] = max(1 - mark.owner.given, 2 * LEAST_TRIED)
        for digit, chance in chances.items():
            if digit != given and chance > LEAST_TRIED:
                yield _Change(log(chance) / log(LEAST_TRIED), cell=cell, digit=digit)


def _changed(reading: Reading, changes: Sequence[_Change]) -> Reading:
    edges = {change.edge for change in changes if change.edge is not None}
    cells = {change.cell: change.digit for change in changes if change.cell is not None}
    return replace(
        reading,
        givens={cell: digit for cell, digit in (reading.givens | cells).items() if digit},
        dots=reading.dots ^ edges,
        doubtful_cells=reading.doubtful_cells.union(cells),
        doubtful_edges=reading.doubtful_edges | edges,
    )
