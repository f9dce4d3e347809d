"""The line drawings on a Kurodoku board. All but the arrow are the size of a cell."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import product

from pygame import Vector2

from game.directions import Direction
from game.puzzle.grid import Cell, Grid
from game.puzzle.layers import RENBAN
from game.ui.icons import ICON_SIDE, Icon, Path
from game.ui.layout import Point

OUTLINE = 0.44  # from the centre of a cell, in its sides
BEND = 0.07  # the radius of an outline's corners
STROKE_WIDTHS = {True: 5.6, False: 3}  # of a renban, and of a whisper

QUARTERS = list(product((-1, 1), repeat=2))


def _path(points: Iterator[Point] | list[Point]) -> Path:
    """Convert points from cell sides, around the centre, to icon coordinates."""
    return tuple(((x + 0.5) * ICON_SIDE, (y + 0.5) * ICON_SIDE) for x, y in points)


def _bend(x: int, y: int) -> list[Point]:
    """The points of an outline's rounded corner, from its vertical side to its horizontal one."""
    turns = (Vector2(BEND, 0).rotate(angle) for angle in range(0, 91, 30))
    return [(x * (OUTLINE - BEND + turn.x), y * (OUTLINE - BEND + turn.y)) for turn in turns]


BRACKETS = Icon(
    tuple(
        _path([(x * OUTLINE, y * 0.26), *_bend(x, y), (x * 0.26, y * OUTLINE)]) for x, y in QUARTERS
    )
)
FOLDED_CORNER = Icon((_path([(0.5, 0.22), (0.5, 0.5), (0.22, 0.5)]),), filled=True)


@cache
def arrow(way: Direction) -> Icon:
    """An arrow in that direction. It has a shaft, as a bare diagonal head is hard to read."""
    ahead = Vector2(way.columns, way.rows).normalize()
    half = [(10, 0), (0.5, 8), (0.5, 2.1), (-9.5, 2.1)]
    outline = [*half, *((along, -out) for along, out in reversed(half))]
    points = (ahead * along + ahead.rotate(90) * out for along, out in outline)
    return Icon((tuple((x + ICON_SIDE / 2, y + ICON_SIDE / 2) for x, y in points),), filled=True)


def outlines(grid: Grid, cells: Collection[Cell]) -> Iterator[tuple[Cell, Icon]]:
    """Each cell's part of an outline that runs just inside the border of all the cells."""
    for cell in cells:
        neighbours = tuple(
            tuple(grid.step(cell, Direction(*way)) in cells for way in ((0, x), (y, 0), (y, x)))
            for x, y in QUARTERS
        )
        if (part := _outline(neighbours)).paths:
            yield cell, part


@cache
def _outline(neighbours: tuple[tuple[bool, ...], ...]) -> Icon:
    paths = []
    for (x, y), (beside, over, diagonal) in zip(QUARTERS, neighbours, strict=True):
        near, far = (x * OUTLINE, y * OUTLINE), (x * 0.6, y * 0.6)
        if not beside and not over:
            paths.append([(near[0], 0), *_bend(x, y), (0, near[1])])
        elif not beside:
            paths.append([(near[0], 0), (near[0], far[1])])
        elif not over:
            paths.append([(0, near[1]), (far[0], near[1])])
        elif not diagonal:
            paths.append([(near[0], far[1]), near, (far[0], near[1])])
    return Icon(tuple(map(_path, paths)))


@lru_cache(maxsize=128)
def stroke(role: int, ways: frozenset[Direction], clear: Point) -> Icon:
    """A renban's straight line or a whisper's zigzag, toward each neighbour in the group.

    The middle of the cell is left `clear` for notes.
    """
    cap = STROKE_WIDTHS[role == RENBAN] / ICON_SIDE / 2
    paths = []
    for way in sorted(ways) or (Direction(0, -1), Direction(0, 1)):
        gap = clear[way.rows != 0]
        start, end = (gap + cap if gap else 0), (0.625 if ways else 0.375)
        alongs = [start, *(n / 8 for n in range(1, 6) if start < n / 8 <= end)]
        points = []
        for along in alongs:
            place = along * (way.rows + way.columns)
            aside = 0 if role == RENBAN else 0.075 * (abs((place * 8 + 1) % 4 - 2) - 1)
            points.append((aside, place) if way.rows else (place, aside))
        paths.append(_path(points))
    return Icon(tuple(paths))
