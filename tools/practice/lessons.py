"""What the reader sees in a practice grid, together with the right answers."""

from array import array
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from PIL import Image

from game.puzzle.grid import Cell
from game.reading.picture.cells import look_at_cells


class Role(IntEnum):
    """In the order of the reader's `Owner`."""

    GIVEN = 0
    PLAYER = 1
    NOBODY = 2


class Answer(NamedTuple):
    role: Role
    digit: int = 0
    by_hand: bool = False


class Lesson(NamedTuple):
    """The views of one grid's cells, packed end to end, and the answer for each."""

    pixels: bytes
    measures: "array[float]"
    answers: list[Answer]


def lesson(board: Image.Image, size: int, share: float, digits: Mapping[Cell, Answer]) -> Lesson:
    views = look_at_cells(board, size, share)
    return Lesson(
        b"".join(view.picture.tobytes() for view in views.values()),
        array("f", [measure for view in views.values() for measure in view.measures]),
        [digits.get(cell, Answer(Role.NOBODY)) for cell in views],
    )
