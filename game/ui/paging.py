"""Shows a long list one page at a time, with Previous and Next buttons."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect

from game.ui import icons
from game.ui.buttons import Button
from game.ui.layout import TOUCH, centred, columns, rows, tiles
from game.ui.widgets import Label, Widget

T = TypeVar("T")


class Pager:
    def __init__(self) -> None:
        self.page = 0
        self.first = 0  # the index of the first item in view

    def lay_out(
        self, items: Sequence[T], area: FRect, across: int, down: int
    ) -> tuple[list[tuple[T, FRect]], list[Widget]]:
        """Returns the current page's items with their areas, and the paging buttons."""
        room = across * down
        pages = max(1, ceil(len(items) / room))
        self.page = min(self.page, pages - 1)
        buttons: list[Widget] = []
        if pages > 1:
            area, foot = rows(area, [None, TOUCH], 10)
            buttons += self._buttons(foot, pages)
        self.first = self.page * room
        shown = items[self.first :]
        return list(zip(shown, tiles(area, across, down, 10), strict=False)), buttons

    def _buttons(self, area: FRect, pages: int) -> Iterator[Widget]:
        def turn(step: int) -> None:
            self.page = (self.page + step) % pages

        previous, count, following = columns(centred(area, 300, area.h), [72, None, 72])
        yield Button(
            previous, "previous-page", "", partial(turn, -1), icon=icons.PREVIOUS, repeats=True
        )
        yield Label(count, f"{self.page + 1} of {pages}")
        yield Button(following, "next-page", "", partial(turn, 1), icon=icons.NEXT, repeats=True)
