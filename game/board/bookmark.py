"""Keeps a bookmark in step with what hints prove."""

from game.board import notes
from game.board.state import Game
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Marks
from game.puzzle.teaching.hints import Hint


def keep_proven(game: Game, hint: Hint) -> None:
    """Add a hint's move to the bookmark, unless it needed a mark that is on trial.

    Call this before the move is played.
    """
    if game.bookmark is None:
        return
    uses_trial = _uses_trial(game, game.bookmark, hint)
    if uses_trial and not _follows_without_trial(game, game.bookmark, hint):
        return
    filled = [write.place for write in hint.move if write.layer is Layer.DIGITS]
    game.bookmark = game.bookmark.after((*hint.move, *notes.cleared(filled)))


def _uses_trial(game: Game, bookmark: Marks, hint: Hint) -> bool:
    """Whether a mark on trial is among the evidence, or has narrowed a cell that is."""
    steps = (hint, *hint.because)
    cells = {cell for step in steps for cell in (*step.cells, *step.keeps)}
    edges = {edge for step in steps for edge in step.edges}
    for layer, place, value in bookmark.writes_to_reach(game.marks):
        if layer.counts and value and place in (edges if layer.on_edges else cells):
            return True
    now, before = (notes.candidates(game.puzzle, marks) for marks in (game.marks, bookmark))
    return any(now[cell] != before[cell] for cell in cells if not game.marks.digits[cell])


def _follows_without_trial(game: Game, bookmark: Marks, hint: Hint) -> bool:
    """Whether the bookmark alone proves the hint's move, in as few steps."""
    # A hint comes only on a correct board, so marks that have been changed since may be wrong.
    changed = game.marks.writes_to_reach(bookmark)
    sure = bookmark.without(write for write in changed if write.layer.counts)
    other = kind_of(game.puzzle).hint_for_mark(game.puzzle, sure, hint.move[0])
    return bool(other and len(other.because) <= len(hint.because) and {*hint.move} <= {*other.move})
