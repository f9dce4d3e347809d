"""Lays out the contents of a Kurodoku cell so that nothing overlaps.

Round the rim are eight places, one in each direction. An arrow, a stroke or a sign takes its own,
and corner marks take what is left. The middle is for the digit or the notes. All is measured from
the centre, in sides of a cell.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from game.directions import Direction
from game.puzzle.grid import Digits, digits_in
from game.puzzle.kurodoku.model import COMPASS
from game.scenes.views.notes import Spot, Spots
from game.ui.layout import Point

RIM = 0.32  # to the middle of each place
MIDDLE = 0.42  # the width and height that the places leave
WIDE = 0.76  # the width, when those on the left and right are empty
NOTE, CORNER_MARK = 0.26, 0.21  # their largest sizes
CORNER_ROOM = 0.2  # the width of a place
ADVANCE, LEADING = 0.66, 0.92  # of a digit, in its own size

SHADING_SIGN = COMPASS["SE"]  # the place of the unshaded dot, and of the mark on given shading
SQUIGGLE = COMPASS["S"]  # that of the squiggle in a cell of a conflict
SIDEWAYS = frozenset((COMPASS["W"], COMPASS["E"]))
CORNERS_FIRST = [COMPASS[name] for name in ("NW", "NE", "SW", "SE", "N", "S", "W", "E")]

Places = frozenset[Direction]


def offset_of(place: Direction, reach: float = RIM) -> Point:
    return place.columns * reach, place.rows * reach


@lru_cache(maxsize=256)
def arranged(notes: Digits, corners: Digits, arrows: Places, taken: Places) -> Spots:
    """Place notes in the centre, and corner marks in the free places on the rim."""
    free = [place for place in CORNERS_FIRST if place not in arrows | taken] or CORNERS_FIRST[:1]
    marks = digits_in(corners)
    used = sorted(free[: len(marks)])
    narrow = SIDEWAYS & {*arrows, *used}
    width = MIDDLE if narrow else WIDE - 0.2 * bool(SIDEWAYS & taken)
    spots = list(_block(digits_in(notes), (0, 0), (width, MIDDLE), NOTE))
    for place, share in zip(used, _split_evenly(marks, len(used)), strict=True):
        spots += _block(share, offset_of(place), (CORNER_ROOM, CORNER_ROOM), CORNER_MARK)
    return Spots(tuple(spots))


@lru_cache(maxsize=256)
def extent(spots: Spots) -> Point:
    """How far from the centre the notes in the middle reach, across and down."""
    middle = [spot for spot in spots.each if abs(spot.y) < MIDDLE / 2]
    return (
        max((abs(spot.x) + spot.size * ADVANCE / 2 for spot in middle), default=0),
        max((abs(spot.y) + spot.size * LEADING / 2 for spot in middle), default=0),
    )


def _block(digits: Sequence[int], centre: Point, room: Point, largest: float) -> Iterator[Spot]:
    """Lay out digits in the fewest lines that keep them near their largest possible size."""
    if not digits:
        return
    sizes = {
        lines: min(
            largest, room[0] / ADVANCE / ceil(len(digits) / lines), room[1] / LEADING / lines
        )
        for lines in (1, 2, 3)
    }
    lines = next(lines for lines, size in sizes.items() if size > 0.85 * max(sizes.values()))
    size = sizes[lines]
    for row, line in enumerate(_split_evenly(digits, lines)):
        for column, digit in enumerate(line):
            x = centre[0] + (column - (len(line) - 1) / 2) * size * ADVANCE
            yield Spot(digit, x, centre[1] + (row - (lines - 1) / 2) * size * LEADING, size)


def _split_evenly(digits: Sequence[int], parts: int) -> Iterator[Sequence[int]]:
    """Split the digits into nearly equal parts, keeping their order."""
    for part in range(parts):
        yield digits[ceil(len(digits) * part / parts) : ceil(len(digits) * (part + 1) / parts)]
