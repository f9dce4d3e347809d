"""The ways that a step compares, as small pictures on its card. A tap puts one on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.puzzle.grid import Cell, Grid
from game.puzzle.layers import JOIN, SHADED, Layer
from game.puzzle.teaching.hints import Reason
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas, Style
from game.ui.layout import TOUCH, centred, inset, tiles
from game.ui.theme import Colour, mix

MOST_SHOWN = 12
GAP = 2
ROOMY = 150  # a card's body of this height has room for two rows


class WayPicker:
    """Remembers which way is on the board, and which page of them is open."""

    def __init__(self, ways: Sequence[Reason], grid: Grid) -> None:
        self._ways, self._grid = ways, grid
        self.chosen: Reason | None = None
        self._first = 0

    def height(self, body: FRect) -> float:
        two_rows = body.h >= ROOMY and len(self._ways) > _across(body)
        return 2 * TOUCH + GAP if two_rows else TOUCH

    def buttons(self, area: FRect) -> Iterator[Button]:
        slots = tiles(area, _across(area), round(area.h / TOUCH), GAP)
        fitting = min(MOST_SHOWN, len(slots))
        if len(self._ways) > fitting:
            fitting = min(fitting, len(slots) - 1)
            yield Button(
                slots[fitting], "more-ways", "", partial(self._turn, fitting), icon=icons.NEXT
            )
        scope = frozenset[Cell]().union(*(way.cells for way in self._ways))
        page = enumerate(self._ways[self._first :][:fitting], self._first + 1)
        for slot, (number, way) in zip(slots, page, strict=False):
            look = Look.CHOSEN if way is self.chosen else Look.PLAIN
            act, picture = partial(self._choose, way), _Miniature(way, scope, self._grid)
            yield _WayButton(slot, f"way-{number}", "", act, look=look, picture=picture)

    def shown(self, step: Reason) -> Reason:
        """What to show: the chosen way under the step's question, or else the step."""
        if not (self.chosen and step.evidence):
            return step
        own = self.chosen.evidence or replace(step.evidence, points=(), ghosts=(), found=())
        evidence = replace(own, question=step.evidence.question, answer=self.chosen.text)
        return replace(self.chosen, evidence=evidence, supposed=True)

    def _choose(self, way: Reason) -> None:
        self.chosen = None if way is self.chosen else way

    def _turn(self, count: int) -> None:
        self._first = self._first + count if self._first + count < len(self._ways) else 0


@dataclass(frozen=True)
class _Miniature:
    """One way, cropped to the cells that any of the ways uses."""

    way: Reason
    scope: frozenset[Cell]
    grid: Grid

    def draw(self, canvas: Canvas, area: FRect, fill: Colour, ink: Colour) -> None:
        cells = self._cells(area)
        for cell, square in cells.items():
            share = 0.4 if cell in self.way.cells else 0.125
            canvas.box(inset(square, 0.5), mix(fill, ink, share), 1)
        for layer, place, value in self.way.pencilled:
            ends = self.grid.edges[place] if layer.on_edges else (place,)
            if not cells.keys() >= {*ends}:
                continue
            square, side = cells[ends[0]].union(cells[ends[-1]]), cells[ends[0]].w
            if layer is Layer.EDGES:
                upright = (square.w > square.h) != (value == JOIN)
                canvas.box(centred(square, *((1.5, side) if upright else (side, 1.5))), ink)
            elif layer is Layer.SHADING and value == SHADED:
                canvas.box(inset(square, 0.5), ink, 1, width=side / 5)
            elif layer is Layer.DIGITS:
                canvas.glyphs(str(value), [square.center], Style(side, Weight.BOLD), ink)
        if self.way.evidence and self.way.evidence.dead_end:
            canvas.icon(icons.CROSS, (area.right - 3, area.top + 3), 12, canvas.palette.coral, 4)

    def _cells(self, area: FRect) -> dict[Cell, FRect]:
        rows, columns = zip(*(divmod(cell, self.grid.size) for cell in self.scope), strict=True)
        down, across = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
        side = min(area.w / len(across), area.h / len(down))
        frame = centred(area, side * len(across), side * len(down))
        cells = (row * self.grid.size + column for row in down for column in across)
        return dict(zip(cells, tiles(frame, len(across), len(down), 0), strict=True))


@dataclass(kw_only=True)
class _WayButton(Button):
    picture: _Miniature

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        self.picture.draw(canvas, inset(face, 4), self.colours(canvas.palette)[0], ink)


def _across(area: FRect) -> int:
    return int((area.w + GAP) // (TOUCH + GAP))
