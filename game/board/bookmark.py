"""Keeps a bookmark in step with what hints prove."""

from game.board import notes
from game.board.state import Game
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Puzzle, Write
from game.puzzle.teaching.hints import Hint


def keep_proven(game: Game, hint: Hint) -> None:
    """Add a hint's move to the bookmark, unless its reasoning uses a mark that is on trial.

    Call this before the move is played.
    """
    if game.bookmark is None:
        return
    if _rests_on_trial(game, game.bookmark, hint):
        return
    filled = [write.place for write in hint.move if write.layer is Layer.DIGITS]
    game.bookmark = game.bookmark.after((*hint.move, *notes.cleared(filled)))


def _rests_on_trial(game: Game, bookmark: Marks, hint: Hint) -> bool:
    """Whether a mark on trial is among the evidence, or has narrowed a cell that is."""
    if all(_is_forced(game.puzzle, bookmark, write) for write in hint.move):
        return False
    steps = (hint, *hint.because)
    cells = {cell for step in steps for cell in (*step.cells, *step.keeps)}
    edges = {edge for step in steps for edge in step.edges}
    for layer, place, value in bookmark.writes_to_reach(game.marks):
        if layer.counts and value and place in (edges if layer.on_edges else cells):
            return True
    now, before = (notes.candidates(game.puzzle, marks) for marks in (game.marks, bookmark))
    return any(now[cell] != before[cell] for cell in cells if not game.marks.digits[cell])


def _is_forced(puzzle: Puzzle, marks: Marks, write: Write) -> bool:
    """Whether a digit is its cell's only candidate, or has no other place in a line."""
    if write.layer is not Layer.DIGITS:
        return False
    allowed, bit = notes.candidates(puzzle, marks), 1 << write.value
    places = [divmod(cell, puzzle.size) for cell in puzzle.grid.cells if allowed[cell] & bit]
    row, column = here = divmod(write.place, puzzle.size)
    in_row = [place for place in places if place[0] == row]
    in_column = [place for place in places if place[1] == column]
    return allowed[write.place] == bit or [here] in (in_row, in_column)
