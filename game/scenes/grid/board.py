"""The board as a widget, and the table of what each kind is drawn with."""

from dataclasses import dataclass
from typing import Any

from game.puzzle.renzoku.model import Renzoku
from game.scenes.canvas import Canvas
from game.scenes.grid.geometry import Geometry
from game.scenes.grid.painter import BoardView, Painter
from game.scenes.grid.renzoku import RenzokuPainter

PAINTERS: dict[str, type[Painter[Any]]] = {Renzoku.kind: RenzokuPainter}


@dataclass
class Board:
    geometry: Geometry
    view: BoardView[Any]

    def draw(self, canvas: Canvas) -> None:
        PAINTERS[self.view.puzzle.kind](canvas, self.geometry, self.view).draw()
