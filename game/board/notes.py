"""Automatic notes: the Fill command, and the settings that update notes when a digit changes.

A note that a digit rules out is kept in a hidden, spare layer. It comes back once nothing rules it
out, so a wrong digit costs the player no notes.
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


class AutoNotes(NamedTuple):
    """Which automatic note settings are on."""

    fill: bool = False  # blank cells get every note that is allowed
    tidy: bool = False  # a new digit takes out the notes that it forbids


@lru_cache(maxsize=8)
def forbidden(puzzle: Puzzle, marks: Marks) -> Sequence[Digits]:
    """For each cell, the digits that those on the board rule out."""
    return _forbidden_by(puzzle, marks, (cell for cell, digit in enumerate(marks.digits) if digit))


def candidates(puzzle: Puzzle, marks: Marks) -> list[Digits]:
    """For each empty cell, the digits that are not ruled out. A filled cell has none."""
    ruled_out = forbidden(puzzle, marks)
    return [
        0 if digit else puzzle.digits_for(cell) & ~ruled_out[cell]
        for cell, digit in enumerate(marks.digits)
    ]


def fill(puzzle: Puzzle, marks: Marks) -> Move:
    """Update every cell's notes. Notes that the player removed by hand stay removed."""
    tidied = _tidied(_restored(puzzle, marks), forbidden(puzzle, marks))
    blank = (cell for cell, notes in enumerate(tidied.notes) if not notes)
    return _writes(puzzle, marks, _filled(puzzle, tidied, blank))


def with_auto_notes(game: Game, move: Move, auto: AutoNotes) -> Move:
    """Extend a move with the changes to notes that its digits cause."""
    typed = tuple(write for write in move if write.layer is Layer.DIGITS)
    if not typed:
        return move
    start = game.marks
    if _replaces_last_digits(game, typed, auto):
        start = game.history.previous.after(cleared(write.place for write in typed))
    return _writes(
        game.puzzle, game.marks, _after_typing(game.puzzle, start.after(move), typed, auto)
    )


def cleared(cells: Iterable[Cell]) -> list[Write]:
    """The writes that remove all notes from these cells, spare ones included."""
    return [Write(layer, cell, 0) for cell in cells for layer in (*SPARES, *SPARES.values())]


def _replaces_last_digits(game: Game, typed: Move, auto: AutoNotes) -> bool:
    """Whether the last move only typed digits in the cells that are now retyped."""
    history = game.history
    if not history.can_undo or not any(auto):
        return False
    previous_digits = tuple(write for write in history.last_move if write.layer is Layer.DIGITS)
    if {write.place for write in previous_digits} != {write.place for write in typed}:
        return False
    again = _after_typing(
        game.puzzle, history.previous.after(previous_digits), previous_digits, auto
    )
    return not _writes(game.puzzle, game.marks, again)


def _after_typing(puzzle: Puzzle, marks: Marks, typed: Move, auto: AutoNotes) -> Marks:
    """Update the notes on a board that has just had these digits written."""
    written = [write.place for write in typed if write.value]
    marks = marks.after(cleared(written))
    if any(auto):
        marks = _restored(puzzle, marks)
    if auto.tidy:
        marks = _tidied(marks, _forbidden_by(puzzle, marks, written))
    if auto.fill:
        cells = puzzle.grid.cells
        blank = (cell for cell in cells if not marks.notes[cell] | marks.spare_notes[cell])
        marks = _filled(puzzle, marks, list(blank))
    return marks


def _restored(puzzle: Puzzle, marks: Marks) -> Marks:
    """Bring back the spare notes that are no longer ruled out."""
    ruled_out, writes = forbidden(puzzle, marks), []
    for layer, spare in SPARES.items():
        for cell, digits in enumerate(marks[spare]):
            if back := digits & ~ruled_out[cell]:
                writes.append(Write(layer, cell, marks[layer][cell] | back))
                writes.append(Write(spare, cell, digits & ~back))
    return marks.after(writes)


def _tidied(marks: Marks, ruled_out: Sequence[Digits]) -> Marks:
    """Move the notes that are ruled out to the spare layers."""
    writes = []
    for layer, spare in SPARES.items():
        for cell, digits in enumerate(marks[layer]):
            if out := digits & ruled_out[cell]:
                writes.append(Write(layer, cell, digits & ~out))
                writes.append(Write(spare, cell, marks[spare][cell] | out))
    return marks.after(writes)


def _filled(puzzle: Puzzle, marks: Marks, cells: Iterable[Cell]) -> Marks:
    """Give each of these cells, if it is empty, all its candidates as notes."""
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
    """The move from `marks` to `goal`, on the layers that this kind of puzzle has."""
    layers = kind_of(puzzle).layers
    return tuple(write for write in marks.writes_to_reach(goal) if write.layer in layers)
