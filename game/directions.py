"""Directions, which the arrow keys and the grid have in common."""

from typing import NamedTuple


class Direction(NamedTuple):
    rows: int
    columns: int


UP, RIGHT, DOWN, LEFT = SIDES = (
    Direction(-1, 0),
    Direction(0, 1),
    Direction(1, 0),
    Direction(0, -1),
)
