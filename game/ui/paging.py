"""Shows a long list one page at a time, with buttons to turn the pages or jump."""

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

JUMPS = (10, 100)  # pages; a list that is longer than one gets buttons for it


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
        jumps = [jump for jump in JUMPS if jump < pages]
        area = centred(area, min(area.w, 300 + 112 * len(jumps)), area.h)
        left, count, right = columns(area, [None, 112 if jumps else 140, None], 4)
        *back, previous = columns(left, len(jumps) + 1, 4)
        following, *on = columns(right, len(jumps) + 1, 4)
        button = partial(Button, repeats=True, size=15)

        def turn(step: int) -> None:
            self.page = (self.page + step) % pages

        def jump_by(step: int) -> None:
            self.page = min(max(self.page + step, 0), pages - 1)

        for jump, slot in zip(reversed(jumps), back, strict=True):
            yield button(slot, f"back-{jump}", f"−{jump}", partial(jump_by, -jump))
        yield button(previous, "previous-page", "", partial(turn, -1), icon=icons.PREVIOUS)
        yield Label(count, f"{self.page + 1} of {pages}")
        yield button(following, "next-page", "", partial(turn, 1), icon=icons.NEXT)
        for jump, slot in zip(jumps, on, strict=True):
            yield button(slot, f"on-{jump}", f"+{jump}", partial(jump_by, jump))
