"""A chain as the reader sees it: each link's sentence, and what the board shows with it."""

from collections.abc import Iterator

from game.puzzle.grid import Cell, Edge, Grid
from game.puzzle.hints import Reason
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Move, Write
from game.puzzle.renzoku.hinting import sentences
from game.puzzle.renzoku.hinting.chain import Link
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.techniques.forks import fill
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.rounds import eliminate_directly
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    Direct,
    Filling,
    Fork,
    Neighbours,
    Placement,
    RunStep,
    Step,
    Subset,
    Supposition,
)


def reasons_of(puzzle: Renzoku, marks: Marks, chain: list[Link]) -> Iterator[Reason]:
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
            pencilled += writing(step.placed)
        else:
            position.apply(step)
        yield _reason(position, link, text, pencilled)


def _reason(position: Position, link: Link, text: str, pencilled: Move) -> Reason:
    """A link with what the board shows for it, given the position after its step."""
    step, told = link.step, (link.step, *link.grounds)
    removes = {} if isinstance(step, Filling) else step.removes
    shown = position.empty([*cells_behind(step), *removes]) if removes else []
    return Reason(
        technique=step.technique,
        text=text,
        cells=frozenset(cell for one in told for cell in (*cells_behind(one), *one.removes)),
        edges=frozenset(edge for one in told for edge in edges_behind(position.puzzle.grid, one)),
        removes=removes,
        keeps={cell: position.candidates[cell] for cell in shown},
        pencilled=pencilled,
        supposed=link.supposed,
    )


def cells_behind(step: Step) -> list[Cell]:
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
        case RunStep() | Subset():
            return list(step.cells)
    return []


def edges_behind(grid: Grid, step: Step) -> list[Edge]:
    """The dots and gaps that a step reasons from."""
    match step:
        case Direct(line=None):
            return [grid.edge(step.sources[0].cell, cell) for cell in step.removes]
        case Neighbours():
            return [grid.edge(step.cell, step.other)]
        case RunStep():
            return list(map(grid.edge, step.cells, step.cells[1:]))
    return []


def writing(placed: Candidate) -> Move:
    return (Write(Layer.DIGITS, placed.cell, placed.digit),)
