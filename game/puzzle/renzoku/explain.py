"""The next hint: the forced digit that is quickest to explain, with its reasons."""

from collections.abc import Iterator
from functools import partial

from game.puzzle.grid import Cell, Edge, Grid
from game.puzzle.hints import SEARCH, Hint, Reason
from game.puzzle.model import Layer, Marks, Move, Write
from game.puzzle.renzoku.hinting import sentences
from game.puzzle.renzoku.hinting.chain import Link, Tracer
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.techniques.forks import fill
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    Direct,
    Filling,
    Fork,
    Neighbours,
    Placement,
    Run,
    Step,
    Subset,
    Supposition,
)
from game.puzzle.renzoku.techniques.table import eliminate_directly, forced_digits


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
        return len(chain), _distance(puzzle.grid, cell, near), cell, len(chain[-1].grounds)

    placement, chain = min(((step, tracer.chain(step)) for step in forced), key=effort)
    *because, last = _reasons(puzzle, marks, chain)
    return Hint(
        technique=last.technique,
        text=last.text,
        cells=last.cells,
        edges=last.edges,
        move=_writing(placement.placed),
        conclusion=sentences.conclusion(puzzle.grid, placement.placed),
        because=tuple(because),
    )


def _from_solution(position: Position, solution: Marks, near: Cell | None) -> Hint:
    grid = position.puzzle.grid
    cell = min(
        position.empty(grid.cells),
        key=lambda cell: (position.candidates[cell].bit_count(), _distance(grid, cell, near)),
    )
    placed = Candidate(cell, solution.digits[cell])
    return Hint(
        technique=SEARCH,
        text=sentences.searched(position, cell),
        cells=frozenset({cell}),
        move=_writing(placed),
        conclusion=sentences.conclusion(grid, placed),
    )


def _reasons(puzzle: Renzoku, marks: Marks, chain: list[Link]) -> Iterator[Reason]:
    """Replays a chain, so that the candidates shown are those that the reader can know."""
    outright = Position.of(puzzle, marks.digits)
    eliminate_directly(outright)
    position = outright
    pencilled: Move = ()
    for link in chain:
        step = link.step
        if isinstance(step, Supposition):
            position, pencilled = outright.copy(), ()
        elif not link.supposed:
            position, pencilled = outright, ()
        text = sentences.tell(position, link)
        if isinstance(step, Filling):
            fill(position, step)
            pencilled += _writing(step.placed)
        else:
            position.apply(step)
        yield _reason(position, link, text, pencilled)


def _reason(position: Position, link: Link, text: str, pencilled: Move) -> Reason:
    """A link with what the board shows for it, given the position after its step."""
    step, told = link.step, (link.step, *link.grounds)
    removes = {} if isinstance(step, Filling) else step.removes
    shown = position.empty([*_subject(step), *removes]) if removes else []
    return Reason(
        technique=step.technique,
        text=text,
        cells=frozenset(cell for one in told for cell in (*_subject(one), *one.removes)),
        edges=frozenset(edge for one in told for edge in _edges(position.puzzle.grid, one)),
        removes=removes,
        keeps={cell: position.candidates[cell] for cell in shown},
        pencilled=pencilled,
        supposed=link.supposed,
    )


def _subject(step: Step) -> list[Cell]:
    """The cells that a step reasons from."""
    match step:
        case Direct():
            return [source.cell for source in step.sources]
        case Placement() | DeadEnd() | Fork(branches=(_, _)):
            return [option.cell for option in step.slot.options]
        case Neighbours():
            return [step.other]
        case Subset(hidden=True):
            return list(step.line.cells)
        case Run() | Subset():
            return list(step.cells)
    return []


def _edges(grid: Grid, step: Step) -> list[Edge]:
    match step:
        case Direct(line=None):
            return [grid.edge(step.sources[0].cell, cell) for cell in step.removes]
        case Neighbours():
            return [grid.edge(step.cell, step.other)]
        case Run():
            return list(map(grid.edge, step.cells, step.cells[1:]))
    return []


def _writing(placed: Candidate) -> Move:
    return (Write(Layer.DIGITS, placed.cell, placed.digit),)


def _distance(grid: Grid, cell: Cell, near: Cell | None) -> int:
    """In presses of the arrow keys."""
    if near is None:
        return 0
    return abs(cell // grid.size - near // grid.size) + abs(cell % grid.size - near % grid.size)
