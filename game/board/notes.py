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


def candidates(puzzle: Puzzle, marks: Marks) -> list[Digits]:
    """For each cell, what the digits on the board allow; nothing if it has a digit."""
    ruled_out = forbidden(puzzle, marks)
    return [
        0 if digit else puzzle.digits_for(cell) & ~ruled_out[cell]
        for cell, digit in enumerate(marks.digits)
    ]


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
    start = game.marks
    if _corrects_a_slip(game, typed, helpers):
        start = game.history.previous.after(cleared(write.place for write in typed))
    return _writes(game.puzzle, game.marks, _typed(game.puzzle, start.after(move), typed, helpers))


def cleared(cells: Iterable[Cell]) -> list[Write]:
    """No notes in these cells, shown or spare."""
    return [Write(layer, cell, 0) for cell in cells for layer in (*SPARES, *SPARES.values())]


def _corrects_a_slip(game: Game, typed: Move, helpers: Helpers) -> bool:
    """Whether the last move did nothing but type the digits that these replace."""
    history = game.history
    if not history.can_undo or not any(helpers):
        return False
    slip = tuple(write for write in history.last_move if write.layer is Layer.DIGITS)
    if {write.place for write in slip} != {write.place for write in typed}:
        return False
    again = _typed(game.puzzle, history.previous.after(slip), slip, helpers)
    return not _writes(game.puzzle, game.marks, again)


def _typed(puzzle: Puzzle, marks: Marks, typed: Move, helpers: Helpers) -> Marks:
    """The notes, once the digits have gone on to the board."""
    written = [write.place for write in typed if write.value]
    marks = marks.after(cleared(written))
    if any(helpers):
        marks = _restored(puzzle, marks)
    if helpers.tidy:
        marks = _tidied(marks, _forbidden_by(puzzle, marks, written))
    if helpers.fill:
        cells = puzzle.grid.cells
        blank = (cell for cell in cells if not marks.notes[cell] | marks.spare_notes[cell])
        marks = _filled(puzzle, marks, list(blank))
    return marks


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
