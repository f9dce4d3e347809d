"""The parts that How to play is made of."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pygame import FRect

from game.scenes.views.board import Board
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView
from game.ui.layout import centred

LARGEST_CELL = 56


class Picture(NamedTuple):
    """The top left corner of a real board."""

    view: BoardView[Any]
    crop: tuple[int, int]  # rows and columns


@dataclass(frozen=True)
class Topic:
    heading: str
    text: str
    picture: Picture | None = None


Chapters = dict[str, list[Topic]]


def illustration(area: FRect, picture: Picture, scale: float) -> Board:
    down, across = picture.crop
    frame = centred(area, LARGEST_CELL * across + 14, LARGEST_CELL * down + 14).clip(area)
    return Board(Geometry(frame, picture.view.puzzle.size, scale, picture.crop), picture.view)
