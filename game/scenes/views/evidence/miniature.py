"""Draws one of the ways that a step compares, small enough for a button."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import isqrt

from pygame import FRect

from game.puzzle.grid import Cell, Grid, grid_of
from game.puzzle.layers import JOIN, SHADED, WALL, Layer
from game.puzzle.model import Marks
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.hints import Reason
from game.scenes.views.evidence.keys import draw_tag, gold, key_colour, tag_plate
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.layout import centred, inset, tiles
from game.ui.theme import mix

SMALLEST_CROP, LARGEST_SHARED_CROP = 3, 7  # cells across
MOST_WALLED = 6  # cells across: in a larger square, walls would hide the way


@dataclass(frozen=True)
class Miniature:
    """A square of the board. The way is gold, or coral if it fails, with the cause in blue."""

    evidence: Evidence
    marks: Marks
    grid: Grid
    crop: Sequence[Cell]  # row by row
    inside: int  # the number of pictures that a tap opens

    def draw(self, canvas: Canvas, area: FRect) -> None:
        palette, evidence, across = canvas.palette, self.evidence, isqrt(len(self.crop))
        side, colour = min(area.size), palette.coral if evidence.dead_end else gold(palette)
        frame = centred(area, side, side)
        cells = dict(zip(self.crop, tiles(frame, across, across, 0), strict=True))
        canvas.box(inset(frame, -0.5), palette.card, 2)
        shown = {mark.place for mark in evidence.found if not mark.layer.on_edges}
        causes = evidence.points[0].causes if evidence.dead_end else frozenset()
        for cell, square in cells.items():
            fill = palette.shade if self.marks.shading[cell] == SHADED else palette.open_cell
            if share := sum(cell in ghost for ghost in evidence.ghosts):
                fill = mix(fill, colour, 1 if share == len(evidence.ghosts) else 0.65)
            elif cell in evidence.frame:
                fill = mix(
                    palette.open_cell, colour, 0.5 if evidence.ghosts or evidence.found else 1
                )
            elif cell in causes:
                fill = key_colour(palette, 0)
            elif evidence.frame and not evidence.found:  # other shading would hide an outline
                fill = mix(fill, palette.open_cell, 0.7)
            canvas.box(inset(square, 0.3), fill)
            if cell in shown:
                canvas.discs([square.center], square.w * 0.25, colour)
        found = {mark.place for mark in evidence.found if mark.layer is Layer.EDGES}
        for edge, (a, b) in enumerate(self.grid.edges):
            mark = self.marks.edges[edge]
            is_drawn = edge in found or (mark == WALL and across <= MOST_WALLED)
            if is_drawn and a in cells and b in cells:
                both, length = cells[a].union(cells[b]), cells[a].w
                width = 2 if edge in found else 1
                size = (width, length) if (b == a + 1) != (mark == JOIN) else (length, width)
                canvas.box(centred(both, *size), colour if edge in found else palette.ink)
        if evidence.dead_end:
            corner = area.right - 2, area.top + 2
            canvas.discs([corner], 6, palette.coral)
            canvas.icon(icons.CROSS, corner, 9, palette.on_coral, 4)
        if self.inside:
            plate = tag_plate(str(self.inside), 0).move_to(bottomright=inset(area, -3).bottomright)
            draw_tag(canvas, plate, str(self.inside), palette.ink)


def miniatures(ways: Sequence[Reason], board: Marks) -> list[Miniature]:
    """A picture for each way. Rivals that lie near each other show the same square."""
    grid = grid_of(isqrt(len(board.digits)))
    pictures = [(way, way.evidence) for way in ways if way.evidence]
    scopes = [_scope(evidence, grid) for _, evidence in pictures]
    shared = _square(frozenset[Cell]().union(*scopes), grid)
    are_rivals = not any(evidence.found for _, evidence in pictures)
    is_shared = are_rivals and len(shared) <= LARGEST_SHARED_CROP**2
    return [
        Miniature(
            evidence,
            board.after(way.pencilled).after(evidence.found),
            grid,
            shared if is_shared else _square(scope, grid),
            len(way.ways),
        )
        for (way, evidence), scope in zip(pictures, scopes, strict=True)
    ]


def _scope(evidence: Evidence, grid: Grid) -> frozenset[Cell]:
    found = (grid.edges[m.place] if m.layer.on_edges else (m.place,) for m in evidence.found)
    return (
        frozenset[Cell]().union(*found) or evidence.frame.union(*evidence.ghosts) or evidence.cells
    )


def _square(cells: Collection[Cell], grid: Grid) -> list[Cell]:
    """The smallest square of cells that holds these."""
    axes = list(zip(*(divmod(cell, grid.size) for cell in cells), strict=True))
    side = max(SMALLEST_CROP, *(max(axis) - min(axis) + 1 for axis in axes))
    top, left = (min(max(0, (min(a) + max(a) + 1 - side) // 2), grid.size - side) for a in axes)
    return [(top + row) * grid.size + left + col for row in range(side) for col in range(side)]
