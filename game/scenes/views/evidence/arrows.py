"""Lays the arrows of a hint's picture so that they keep out of each other's way."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.puzzle.teaching.evidence import Point, Tie
from game.scenes.views.geometry import Geometry
from game.ui.layout import inset

# In sides of a cell.
ASIDE = 0.38  # how far an arrow runs from the middle, to pass digits and dots
CLEARANCE = 0.2  # two arrows that come closer look like one


class TieArrow(NamedTuple):
    start: Vector2
    end: Vector2
    point: int  # the index of the point that it belongs to

    @property
    def area(self) -> FRect:
        return FRect(self.start, (1, 1)).union(FRect(self.end, (1, 1)))


def arrows_for(geometry: Geometry, points: Sequence[Point]) -> list[TieArrow]:
    """An arrow for each tie. Those of one point along one line pass on the same side."""
    arrows: list[TieArrow] = []
    for index, point in enumerate(points):
        for ties in _by_line(geometry, point.ties):
            taken = [inset(arrow.area, -CLEARANCE * geometry.side) for arrow in arrows]
            sides = (
                [TieArrow(*_ends(geometry, tie, side), index) for tie in ties]
                for side in ((1, -1) if index % 2 else (-1, 1))
            )
            arrows += min(sides, key=lambda some: _clashes(some, taken))
    return arrows


def _by_line(geometry: Geometry, ties: Iterable[Tie]) -> Iterable[list[Tie]]:
    lines, lines_of = defaultdict(list), geometry.grid.lines_of
    for tie in ties:
        if tie.cause != tie.effect:
            lines[frozenset(lines_of(tie.cause)) & frozenset(lines_of(tie.effect))].append(tie)
    return lines.values()


def _clashes(arrows: Iterable[TieArrow], taken: Sequence[FRect]) -> int:
    return sum(len(arrow.area.collidelistall(taken)) for arrow in arrows)


def _ends(geometry: Geometry, tie: Tie, side: int) -> tuple[Vector2, Vector2]:
    start, end = (Vector2(geometry.cells[cell].center) for cell in tie)
    along = (end - start).normalize() * geometry.side
    straight = min(abs(along.x), abs(along.y)) < 1
    aside = Vector2(abs(along.y), abs(along.x)) * ASIDE * side * straight
    return start + along * 0.3 + aside, end - along * 0.38 + aside
