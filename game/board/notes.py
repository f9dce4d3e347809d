"""The note helpers: Fill, and what the settings add to a move that changes a digit.

A note that they take out, or leave out, because a digit forbids it is kept in a spare layer.
It comes back when nothing forbids it any more, so a wrong digit costs no notes.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.board.state import Game
from game.puzzle.grid import Cell, Digits
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Move, Puzzle, Write

SPARES = {Layer.NOTES: Layer.SPARE_NOTES, Layer.CORNERS: Layer.SPARE_CORNERS}


class Helpers(NamedTuple):
    fill: bool = False  # blank cells get every note that is allowed
    tidy: bool = False  # a new digit takes out the notes that it forbids


@lru_cache(maxsize=8)
def forbidden(puzzle: Puzzle, marks: Marks) -> Sequence[Digits]:
    """For each cell, what the digits on the board rule out there."""
    return _forbidden_by(puzzle, marks, (cell for cell, digit in enumerate(marks.digits) if digit))


def fill(puzzle: Puzzle, marks: Marks) -> Move:
    """Bring every cell's notes up to date. What the player took out by hand stays out."""
    tidied = _tidied(_restored(puzzle, marks), forbidden(puzzle, marks))
    blank = (cell for cell, notes in enumerate(tidied.notes) if not notes)
    return _writes(puzzle, marks, _filled(puzzle, tidied, blank))


def helped(game: Game, move: Move, helpers: Helpers) -> Move:
    """The move, with what follows from it for the notes."""
    typed = tuple(write for write in move if write.layer is Layer.DIGITS)
    if not typed:
        return move
    puzzle, after = game.puzzle, game.marks.after(move)
    start = _before_a_slip(game, typed, helpers) or game.marks
    if start is not game.marks:
        start = start.after(_cleared(typed))
    return (*move, *_writes(puzzle, after, _typed(puzzle, start.after(move), typed, helpers)))


def _before_a_slip(game: Game, typed: Move, helpers: Helpers) -> Marks | None:
    """If the last move only wrote the digits that these replace, the board before it."""
    history = game.history
    if not history.can_undo or not any(helpers):
        return None
    slip = tuple(write for write in history.last_move if write.layer is Layer.DIGITS)
    if {write.place for write in slip} != {write.place for write in typed}:
        return None
    again = _typed(game.puzzle, history.previous.after(slip), slip, helpers)
    return None if _writes(game.puzzle, game.marks, again) else history.previous


def _typed(puzzle: Puzzle, marks: Marks, typed: Move, helpers: Helpers) -> Marks:
    """The notes, once the digits have gone on to the board."""
    written = [write for write in typed if write.value]
    marks = marks.after(_cleared(written))
    if any(helpers):
        marks = _restored(puzzle, marks)
    if helpers.tidy:
        marks = _tidied(marks, _forbidden_by(puzzle, marks, (write.place for write in written)))
    if helpers.fill:
        cells = puzzle.grid.cells
        blank = (cell for cell in cells if not marks.notes[cell] | marks.spare_notes[cell])
        marks = _filled(puzzle, marks, list(blank))
    return marks


def _cleared(writes: Iterable[Write]) -> list[Write]:
    """No notes, shown or spare, in the cells of these writes."""
    layers = (*SPARES, *SPARES.values())
    return [Write(layer, write.place, 0) for write in writes for layer in layers]


def _restored(puzzle: Puzzle, marks: Marks) -> Marks:
    ruled_out, writes = forbidden(puzzle, marks), []
    for layer, spare in SPARES.items():
        for cell, digits in enumerate(marks[spare]):
            if back := digits & ~ruled_out[cell]:
                writes.append(Write(layer, cell, marks[layer][cell] | back))
                writes.append(Write(spare, cell, digits & ~back))
    return marks.after(writes)


def _tidied(marks: Marks, ruled_out: Sequence[Digits]) -> Marks:
    writes = []
    for layer, spare in SPARES.items():
        for cell, digits in enumerate(marks[layer]):
            if out := digits & ruled_out[cell]:
                writes.append(Write(layer, cell, digits & ~out))
                writes.append(Write(spare, cell, marks[spare][cell] | out))
    return marks.after(writes)


def _filled(puzzle: Puzzle, marks: Marks, cells: Iterable[Cell]) -> Marks:
    ruled_out, writes = forbidden(puzzle, marks), []
    for cell in cells:
        if not marks.digits[cell]:
            digits = puzzle.digits_for(cell)
            writes.append(Write(Layer.NOTES, cell, digits & ~ruled_out[cell]))
            writes.append(Write(Layer.SPARE_NOTES, cell, digits & ruled_out[cell]))
    return marks.after(writes)


def _forbidden_by(puzzle: Puzzle, marks: Marks, sources: Iterable[Cell]) -> list[Digits]:
    ruled_out = [0] * len(marks.digits)
    for source in sources:
        for cell, digits in kind_of(puzzle).forbids(puzzle, marks, source):
            ruled_out[cell] |= digits
    return ruled_out


def _writes(puzzle: Puzzle, marks: Marks, goal: Marks) -> Move:
    """From the marks to the goal, on the layers that this kind of puzzle has."""
    layers = kind_of(puzzle).layers
    return tuple(write for write in marks.writes_to_reach(goal) if write.layer in layers)
