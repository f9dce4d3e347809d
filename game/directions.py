"""The four directions, shared by the arrow keys and the grid."""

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
