"""Keeps a bookmark in step with what hints prove."""

from game.board import notes
from game.board.state import Game
from game.puzzle.grid import Cell
from game.puzzle.layers import Layer
from game.puzzle.model import Marks
from game.puzzle.teaching.hints import Hint, Reason


def keep_proven(game: Game, hint: Hint) -> None:
    """Add a hint's move to the bookmark, unless its reasoning uses a mark that is on trial.

    Call this before the move is played.
    """
    if game.bookmark is None:
        return
    if any(_uses_trial(game, game.bookmark, step) for step in (hint, *hint.because)):
        return
    filled = [write.place for write in hint.move if write.layer is Layer.DIGITS]
    game.bookmark = game.bookmark.after((*hint.move, *notes.cleared(filled)))


def _uses_trial(game: Game, bookmark: Marks, step: Reason) -> bool:
    """Whether a step's evidence, or a candidate that it lacks, is owed to a mark on trial."""
    trial = [one for one in bookmark.writes_to_reach(game.marks) if one.layer.counts and one.value]
    for layer, place, _ in trial:
        if place in (step.edges if layer.on_edges else step.cells):
            return True
    now, before = (notes.candidates(game.puzzle, marks) for marks in (game.marks, bookmark))
    cells: set[Cell] = {*step.cells, *step.keeps}
    return any(now[cell] != before[cell] for cell in cells if not game.marks.digits[cell])
