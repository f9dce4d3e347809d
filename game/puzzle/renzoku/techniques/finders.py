"""Finds the steps of every technique but the fork. Nothing here changes a position."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from game.puzzle.grid import Cell, Digits, Grid, Line, digit_set, digits_in
from game.puzzle.renzoku.model import Renzoku, consecutive, dotted_runs
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    Direct,
    ForcedDigit,
    Neighbours,
    Removals,
    RunStep,
    Subset,
    cell_slot,
    line_slot,
)


def lines(position: Position) -> Iterator[Direct]:
    for line in position.puzzle.grid.lines:
        step = _along(line, _filled(position, line.cells))
        if _present(position, step.removes):
            yield step


def dots(position: Position) -> Iterator[Direct]:
    return _across_edges(position, "dot")


def gaps(position: Position) -> Iterator[Direct]:
    return _across_edges(position, "gap")


def forbidden_by(position: Position, source: Candidate) -> Iterator[Direct]:
    """All that one placed digit forbids, even if it is gone: this may be the shorter reason."""
    for line in position.puzzle.grid.lines_of(source.cell):
        yield _along(line, (source,))
    yield from _around(position, source)


def singles(position: Position) -> Iterator[ForcedDigit]:
    grid = position.puzzle.grid
    for cell in position.empty(grid.cells):
        if position.candidates[cell].bit_count() == 1:
            placed = Candidate(cell, *digits_in(position.candidates[cell]))
            yield ForcedDigit("single", rivals(grid, placed), placed, cell_slot(grid, cell))


def hidden_singles(position: Position) -> Iterator[ForcedDigit]:
    grid = position.puzzle.grid
    for line in grid.lines:
        once = twice = 0
        for cell in line.cells:
            twice |= once & position.candidates[cell]
            once |= position.candidates[cell]
        for cell in position.empty(line.cells):
            for digit in digits_in(position.candidates[cell] & ~twice):
                placed = Candidate(cell, digit)
                yield ForcedDigit("hidden", rivals(grid, placed), placed, line_slot(line, digit))


def rivals(grid: Grid, placed: Candidate) -> Removals:
    """The other digits of a cell that is being filled."""
    return {placed.cell: grid.all_digits & ~(1 << placed.digit)}


def dot_pairs(position: Position) -> Iterator[Neighbours]:
    return _neighbours(position, "dot-pair", dotted=True)


def gap_pairs(position: Position) -> Iterator[Neighbours]:
    return _neighbours(position, "gap-pair", dotted=False)


@cache
def partners(grid: Grid, digits: Digits, dotted: bool) -> Digits:
    """What can stand across an edge from at least one of these digits."""
    if dotted:
        return consecutive(grid, digits)
    return digit_set(b for a in digits_in(digits) for b in grid.digits if abs(a - b) > 1)


def runs(position: Position) -> Iterator[RunStep]:
    for line, cells in _runs_of(position.puzzle):
        fittings = position.fittings(cells)
        misfits = {
            cell: ~digit_set(fitting[index] for fitting in fittings)
            for index, cell in enumerate(cells)
        }
        always = digit_set(d for d in position.puzzle.grid.digits if all(d in f for f in fittings))
        claimed = {cell: always for cell in line.cells if cell not in cells}
        for removals in (misfits, claimed):
            if removes := _present(position, removals):
                yield RunStep("run", removes, line, cells)


def pairs(position: Position) -> Iterator[Subset]:
    return _subsets(position, "pair", 2)


def triples(position: Position) -> Iterator[Subset]:
    return _subsets(position, "triple", 3)


def _present(position: Position, removals: Removals) -> Removals:
    """The removals that would change something."""
    return {
        cell: present
        for cell, digits in removals.items()
        if (present := digits & position.candidates[cell])
    }


def _filled(position: Position, cells: Iterable[Cell]) -> tuple[Candidate, ...]:
    return tuple(Candidate(cell, digit) for cell in cells if (digit := position.digits[cell]))


def _along(line: Line, sources: tuple[Candidate, ...]) -> Direct:
    digits = digit_set(source.digit for source in sources)
    removes = dict.fromkeys(line.cells, digits)
    for source in sources:
        del removes[source.cell]
    return Direct("line", removes, sources, line)


def _around(position: Position, source: Candidate) -> Iterator[Direct]:
    grid = position.puzzle.grid
    beside = consecutive(grid, 1 << source.digit)
    for cell in grid.neighbours[source.cell]:
        if grid.edge(cell, source.cell) in position.puzzle.dots:
            yield Direct("dot", {cell: grid.all_digits & ~beside}, (source,))
        else:
            yield Direct("gap", {cell: beside}, (source,))


def _across_edges(position: Position, technique: str) -> Iterator[Direct]:
    for source in _filled(position, position.puzzle.grid.cells):
        for step in _around(position, source):
            if step.technique == technique and _present(position, step.removes):
                yield step


def _neighbours(position: Position, technique: str, dotted: bool) -> Iterator[Neighbours]:
    grid, digits, candidates = position.puzzle.grid, position.digits, position.candidates
    for edge, (a, b) in enumerate(grid.edges):
        if digits[a] or digits[b] or (edge in position.puzzle.dots) != dotted:
            continue
        for cell, other in ((a, b), (b, a)):
            if lost := candidates[cell] & ~partners(grid, candidates[other], dotted):
                yield Neighbours(technique, {cell: lost}, cell, other)


@lru_cache(maxsize=8)
def _runs_of(puzzle: Renzoku) -> list[tuple[Line, tuple[Cell, ...]]]:
    return list(dotted_runs(puzzle.grid, puzzle.dots))


def _subsets(position: Position, technique: str, size: int) -> Iterator[Subset]:
    for line in position.puzzle.grid.lines:
        empty = position.empty(line.cells)
        missing = _offered(position, empty)
        for cells in combinations(empty, size):
            rest = [cell for cell in empty if cell not in cells]
            inside, only_inside = _offered(position, cells), missing & ~_offered(position, rest)
            if inside.bit_count() == size:
                if removes := _present(position, dict.fromkeys(rest, inside)):
                    yield Subset(technique, removes, line, cells, inside, hidden=False)
            elif only_inside.bit_count() == size:
                removes = _present(position, dict.fromkeys(cells, ~only_inside))
                yield Subset(technique, removes, line, cells, only_inside, hidden=True)


def _offered(position: Position, cells: Sequence[Cell]) -> Digits:
    digits = 0
    for cell in cells:
        digits |= position.candidates[cell]
    return digits
