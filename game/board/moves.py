"""The writes that each of the player's commands stands for."""

from collections.abc import Callable

from game.board.state import Game
from game.puzzle.grid import Cell, Digits
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Move, Puzzle, Write


def enter(game: Game, digit: int) -> Move:
    return _set_selected(game, digit, lambda _: 0) if digit in game.puzzle.grid.digits else ()


def toggle_note(game: Game, digit: int) -> Move:
    """Into every selected cell, unless all have it; then out of them all."""
    if digit not in game.puzzle.grid.digits:
        return ()
    notes, bit = game.marks.notes, 1 << digit
    if all(notes[cell] & bit for cell in game.selection.cells if not game.puzzle.givens[cell]):
        return _set_selected(game, 0, lambda cell: notes[cell] & ~bit)
    return _set_selected(game, 0, lambda cell: notes[cell] | bit)


def erase(game: Game) -> Move:
    return _set_selected(game, 0, lambda _: 0)


def restore(game: Game, marks: Marks) -> Move:
    return tuple(game.marks.writes_to_reach(marks))


def fill_notes(puzzle: Puzzle, marks: Marks) -> Move:
    """In each blank cell, every digit that those on the board allow. Notes already made stay."""
    grid = puzzle.grid
    ruled_out = _ruled_out(puzzle, marks, [cell for cell in grid.cells if marks.digits[cell]])
    blank = (cell for cell in grid.cells if not marks.digits[cell] and not marks.notes[cell])
    return tuple(Write(Layer.NOTES, cell, grid.all_digits & ~ruled_out[cell]) for cell in blank)


def with_note_helpers(game: Game, move: Move, fill: bool, tidy: bool) -> Move:
    """A move that changes a digit, with what the note helpers add to it."""
    changed = [write for write in move if write.layer is Layer.DIGITS]
    if not changed:
        return move
    after = game.marks.after(move)
    helped = after.after(Write(Layer.NOTES, cell, 0) for _, cell, digit in changed if digit)
    if tidy:
        ruled_out = _ruled_out(game.puzzle, after, [cell for _, cell, digit in changed if digit])
        helped = helped.after(
            Write(Layer.NOTES, cell, notes & ~ruled_out[cell])
            for cell, notes in enumerate(helped.notes)
        )
    if fill:
        helped = helped.after(fill_notes(game.puzzle, helped))
    return (*move, *after.writes_to_reach(helped))


def _set_selected(game: Game, digit: int, notes: Callable[[Cell], Digits]) -> Move:
    return tuple(
        write
        for cell in game.selection.cells
        for write in (Write(Layer.DIGITS, cell, digit), Write(Layer.NOTES, cell, notes(cell)))
    )


def _ruled_out(puzzle: Puzzle, marks: Marks, sources: list[int]) -> list[Digits]:
    """For each cell, what the digits in `sources` forbid there."""
    ruled_out = [0] * len(marks.digits)
    for source in sources:
        for cell, digits in kind_of(puzzle).forbids(puzzle, marks, source):
            ruled_out[cell] |= digits
    return ruled_out
