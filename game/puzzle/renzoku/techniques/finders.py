"""Lists the steps that each technique can take in a position. Nothing here changes a position."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.puzzle.grid import Cell, Line, digit_set
from game.puzzle.renzoku.packed.packing import bits
from game.puzzle.renzoku.techniques.eliminations import last_options, neighbour_steps, unpartnered
from game.puzzle.renzoku.techniques.forks import every_fork
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import removals_of
from game.puzzle.renzoku.techniques.steps import Candidate, ForcedDigit, Neighbours, Step


def lines(position: Position) -> Iterator[Step]:
    for line in position.puzzle.grid.lines:
        step = _along(line, _filled(position, line.cells))
        if _strikes_any(position, step):
            yield step


def forbidden_by(position: Position, source: Candidate) -> Iterator[Step]:
    """All that one placed digit forbids, struck already or not: it may be the shorter reason."""
    for line in position.puzzle.grid.lines_of(source.cell):
        yield _along(line, (source,))
    yield from _around(position, source)


def singles(position: Position) -> list[ForcedDigit]:
    return [step for step in _forced_digits(position) if step.slot.line is None]


def hidden_singles(position: Position) -> list[ForcedDigit]:
    steps, lines = _forced_digits(position), position.puzzle.grid.lines
    return [step for line in lines for step in steps if step.slot.line == line]


def runs(position: Position) -> Iterator[Step]:
    """For each run, a step for what leaves its own cells and one for the rest of its line."""
    ladder, state = position.ladder, position.packed
    for step, strikes, _ in ladder.runs(state):
        inside = strikes & ladder.packing.fields_of(step.cells)
        for removes in filter(None, (inside, strikes ^ inside)):
            yield replace(step, removes=removals_of(ladder.packing, removes))


def _strikes_any(position: Position, step: Step) -> bool:
    return any(digits & position.candidates[cell] for cell, digits in step.removes.items())


def _filled(position: Position, cells: Iterable[Cell]) -> tuple[Candidate, ...]:
    return tuple(Candidate(cell, digit) for cell in cells if (digit := position.digits[cell]))


def _along(line: Line, sources: tuple[Candidate, ...]) -> Step:
    digits = digit_set(source.digit for source in sources)
    removes = dict.fromkeys(line.cells, digits)
    for source in sources:
        del removes[source.cell]
    return Step("line", removes)


def _around(position: Position, source: Candidate) -> Iterator[Step]:
    puzzle = position.puzzle
    for cell in puzzle.grid.neighbours[source.cell]:
        technique = "dot" if puzzle.has_dot(source.cell, cell) else "gap"
        yield Step(technique, {cell: puzzle.forbidden_beside(*source, cell)})


def _across_edges(position: Position, technique: str) -> Iterator[Step]:
    for source in _filled(position, position.puzzle.grid.cells):
        for step in _around(position, source):
            if step.technique == technique and _strikes_any(position, step):
                yield step


def _forced_digits(position: Position) -> list[ForcedDigit]:
    packing, state = position.ladder.packing, position.packed
    empty = packing.fields_of(position.empty(packing.grid.cells))
    forced = sorted(bits((packing.last_options(state) or 0) & empty))
    steps = (found.step for digit in forced for found in last_options(packing, state, digit))
    return [step for step in steps if isinstance(step, ForcedDigit)]


def _neighbours(position: Position, technique: str) -> list[Neighbours]:
    ladder, state, digits = position.ladder, position.packed, position.digits
    grid, found = position.puzzle.grid, []
    for cell in position.empty(grid.cells):
        for step in neighbour_steps(ladder, cell):
            if step.technique != technique or digits[step.other]:
                continue
            if lost := position.candidates[cell] & unpartnered(ladder.packing, state, step):
                found.append(replace(step, removes={cell: lost}))
    return sorted(found, key=lambda step: grid.edge(step.cell, step.other))


def _subsets(position: Position, technique: str) -> Iterator[Step]:
    ladder, state = position.ladder, position.packed
    lines = position.puzzle.grid.lines
    found = (fit for fit in ladder.subsets(state) if fit.step.technique == technique)
    for step, strikes, _ in sorted(found, key=lambda s: (lines.index(s.step.line), s.step.cells)):
        yield replace(step, removes=removals_of(ladder.packing, strikes & state))


# The finder of each row of the table of techniques.
FINDERS: dict[str, Callable[[Position], Iterable[Step]]] = {
    "line": lines,
    "dot": partial(_across_edges, technique="dot"),
    "gap": partial(_across_edges, technique="gap"),
    "single": singles,
    "hidden": hidden_singles,
    "dot-pair": partial(_neighbours, technique="dot-pair"),
    "gap-pair": partial(_neighbours, technique="gap-pair"),
    "run": runs,
    "pair": partial(_subsets, technique="pair"),
    "triple": partial(_subsets, technique="triple"),
    "fork": every_fork,
}
