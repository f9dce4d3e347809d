"""Draws a small row of earned and unearned stars."""

from collections.abc import Iterator

from pygame import FRect

from game.progress.stars import MOST_STARS
from game.ui import icons
from game.ui.layout import centred, columns
from game.ui.theme import Colour
from game.ui.widgets import Symbol


def star_row(area: FRect, earned: int, lit: Colour, unlit: Colour) -> Iterator[Symbol]:
    """Lay out the stars, centred in the area and as tall as it."""
    row = centred(area, area.h * MOST_STARS, area.h)
    for index, slot in enumerate(columns(row, MOST_STARS, 0)):
        yield Symbol(slot, icons.STAR, lit if index < earned else unlit)
