"""The next hint: the forced digit that is quickest to explain, with its reasons."""

from functools import partial

from game.puzzle.grid import Cell
from game.puzzle.hints import SEARCH, Hint
from game.puzzle.model import Marks
from game.puzzle.renzoku.hinting import sentences
from game.puzzle.renzoku.hinting.chain import Link, Tracer
from game.puzzle.renzoku.hinting.reasons import reasons_of, writing
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.rounds import forced_digits
from game.puzzle.renzoku.techniques.steps import Candidate, Placement


def next_hint(puzzle: Renzoku, marks: Marks, solution: Marks, near: Cell | None) -> Hint:
    """For a correct, unfinished board. Only a puzzle beyond the ladder reads `solution`."""
    position = Position.of(puzzle, marks.digits)
    forced = forced_digits(position)
    if not forced:
        return _from_solution(position, solution, near)
    tracer = Tracer(position, partial(sentences.fits, position))

    def effort(option: tuple[Placement, list[Link]]) -> tuple[int, ...]:
        placement, chain = option
        cell = placement.placed.cell
        return len(chain), puzzle.grid.distance(cell, near), cell, len(chain[-1].grounds)

    placement, chain = min(((step, tracer.chain(step)) for step in forced), key=effort)
    *because, last = reasons_of(puzzle, marks, chain)
    return Hint(
        technique=last.technique,
        text=last.text,
        cells=last.cells,
        edges=last.edges,
        about=puzzle.grid.name(placement.placed.cell),
        move=writing(placement.placed),
        conclusion=sentences.conclusion(puzzle.grid, placement.placed),
        because=tuple(because),
    )


def _from_solution(position: Position, solution: Marks, near: Cell | None) -> Hint:
    grid = position.puzzle.grid
    cell = min(
        position.empty(grid.cells),
        key=lambda cell: (position.candidates[cell].bit_count(), grid.distance(cell, near)),
    )
    placed = Candidate(cell, solution.digits[cell])
    return Hint(
        technique=SEARCH,
        text=sentences.searched(position, cell),
        cells=frozenset({cell}),
        move=writing(placed),
        conclusion=sentences.conclusion(grid, placed),
    )
