"""Hints and judges moves in a position that is tried again. These calls can be slow."""

from collections.abc import Iterable

from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Puzzle, Write
from game.puzzle.teaching.course import technique_of
from game.puzzle.teaching.hints import Hint, Mistake
from game.review.moments import Moment


def advise(moment: Moment, puzzle: Puzzle, marks: Marks, near: Cell | None) -> Hint | Mistake:
    """The moment's own hint, until a mark has changed. After that, the usual one."""
    if all(marks[layer] == moment.board[layer] for layer in Layer if layer.counts):
        return moment.advice
    return engine.advise(puzzle, marks, near)


def technique_forcing(puzzle: Puzzle, board: Marks, marks: Iterable[Write]) -> str | None:
    """The technique that forces one of these right marks, or None if none is forced yet."""
    hints = (engine.hint_for_mark(puzzle, board, mark) for mark in marks)
    return next((technique_of(puzzle.kind, hint) for hint in hints if hint), None)
