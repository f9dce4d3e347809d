"""The board as a widget, and the table of what each kind is drawn and worked with."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pygame import FRect

from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.model import Marks, Puzzle
from game.puzzle.renzoku.model import Renzoku
from game.scenes.views.geometry import Geometry
from game.scenes.views.kurodoku.painter import KurodokuPainter
from game.scenes.views.kurodoku.tools import RegionsTool, ShadeTool
from game.scenes.views.painter import BoardView, Painter
from game.scenes.views.renzoku.painter import RenzokuPainter
from game.scenes.views.tools import Tool
from game.ui.canvas import Canvas


class Kit(NamedTuple):
    painter: type[Painter[Any]]
    tools: tuple[Tool, ...]


KITS = {
    Renzoku.kind: Kit(RenzokuPainter, (Tool(),)),
    Kurodoku.kind: Kit(KurodokuPainter, (Tool(), ShadeTool(), RegionsTool())),
}


@dataclass
class Board:
    geometry: Geometry
    view: BoardView[Any]

    def draw(self, canvas: Canvas) -> None:
        KITS[self.view.puzzle.kind].painter(canvas, self.geometry, self.view).draw()


def thumbnail(area: FRect, puzzle: Puzzle, marks: Marks, scale: float) -> Board:
    """A small board, on which notes would only be specks."""
    view = BoardView(puzzle, replace(marks, notes=puzzle.start.notes))
    return Board(Geometry(area, puzzle.size, scale), view)


def covered(puzzle: Puzzle) -> BoardView[Any]:
    """A board that cannot be studied while its clock stands still."""
    return BoardView(puzzle, Marks.blank(puzzle.size), covered=True)
