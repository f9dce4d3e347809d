"""Reads what the cells of a straightened grid hold, and turns the grid upright by its digits."""

from typing import NamedTuple

from PIL import Image

from game.puzzle.grid import Cell
from game.reading.picture.cells import look_at_cells
from game.reading.picture.network import Owner, guess_marks


class Mark(NamedTuple):
    """What a cell that is not blank may hold."""

    owner: Owner
    digits: dict[int, float]  # the probability of each digit that fits the grid
    is_light: bool  # on darker paper
    is_red: bool


def upright_marks(
    board: Image.Image, size: int, cell_share: float
) -> tuple[Image.Image, dict[Cell, Mark]]:
    """The board and its marks. The board is a turned copy if its digits lay on their sides."""
    marks, quarters = _read(board, size, cell_share)
    if quarters:
        board = board.rotate(-90 * quarters)
        marks, _ = _read(board, size, cell_share)
    return board, marks


def _read(board: Image.Image, size: int, cell_share: float) -> tuple[dict[Cell, Mark], int]:
    """The marks, and by how many quarters they seem to be turned anticlockwise."""
    views = look_at_cells(board, size, cell_share)
    guesses = guess_marks(list(views.values()))
    marks = {
        cell: Mark(guess.owner, dict(enumerate(guess.digits[:size], 1)), view.is_light, view.is_red)
        for (cell, view), guess in zip(views.items(), guesses, strict=True)
    }
    return marks, max(range(4), key=lambda turn: sum(guess.turns[turn] for guess in guesses))
