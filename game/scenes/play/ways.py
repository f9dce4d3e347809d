"""The ways that a step compares, as small pictures on its card. A tap puts one on the board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pygame import FRect

from game.puzzle.model import Marks
from game.puzzle.teaching.hints import Reason
from game.scenes.views.evidence.miniature import Miniature, miniatures
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas
from game.ui.layout import TOUCH, centred, inset, tiles
from game.ui.theme import Colour

MOST_SHOWN = 12
MOST_FOLDED_ACROSS = 4
GAP = 2
TWO_ROWS = 2 * TOUCH + GAP


class WayPicker:
    """Remembers which way is on the board, and which page of them is open."""

    def __init__(self, step: Reason, board: Marks) -> None:
        self.step = step
        self.unfolded = False  # on a small card, the pictures then take the place of the words
        self._pictures = miniatures(step.ways, board)
        self._chosen: int | None = None
        self._first = 0

    @property
    def shown(self) -> Reason:
        """What the board shows: the chosen way, under the step's question, or else the step."""
        if self._chosen is None:
            return self.step
        way = self.step.ways[self._chosen]
        assert way.evidence and self.step.evidence
        question = way.evidence.question or self.step.evidence.question
        return replace(way, evidence=replace(way.evidence, question=question), supposed=True)

    def heights(self, width: float) -> list[float]:
        """The heights that the pictures can do with, best first."""
        return [TWO_ROWS, TOUCH] if len(self._pictures) > _across(width) else [TOUCH]

    def buttons(self, area: FRect) -> Iterator[Button]:
        slots = tiles(area, _across(area.w), round(area.h / TOUCH), GAP)
        if self.unfolded:
            yield Button(
                slots.pop(), "fold-ways", "", partial(self._unfold, False), icon=icons.CROSS
            )
        count, fitting = len(self._pictures), min(MOST_SHOWN, len(slots))
        if count > fitting:
            fitting = min(fitting, len(slots) - 1)
            page = f"{self._first // fitting + 1}/{ceil(count / fitting)}"
            yield Button(slots[fitting], "more-ways", page, partial(self._turn, fitting), size=12)
        for slot, index in zip(slots[:fitting], range(self._first, count), strict=False):
            yield self._button(slot, index)

    def folded_widths(self) -> list[float]:
        """The widths that two rows of pictures beside the words can do with, best first."""
        most = min(MOST_FOLDED_ACROSS, ceil(len(self._pictures) / 2))
        return [across * (TOUCH + GAP) - GAP for across in range(most, 0, -1)]

    def folded_buttons(self, area: FRect) -> Iterator[Button]:
        """The pictures that fit, with the chosen one among them, and a button that unfolds all."""
        slots = tiles(centred(area, area.w, TWO_ROWS), _across(area.w), 2, GAP)
        count = len(self._pictures)
        if count > len(slots):
            slot, unfold = slots.pop(), partial(self._unfold, True)
            yield Button(slot, "all-ways", f"+{count - len(slots)}", unfold, size=14)
        first = max(0, (self._chosen or 0) + 1 - len(slots))
        yield from map(self._button, slots, range(first, count))

    def _button(self, slot: FRect, index: int) -> Button:
        look = Look.CHOSEN if index == self._chosen else Look.PLAIN
        act, picture = partial(self._choose, index), self._pictures[index]
        return _WayButton(slot, f"way-{index + 1}", "", act, look=look, picture=picture)

    def _choose(self, index: int) -> None:
        self._chosen, self.unfolded = None if index == self._chosen else index, False

    def _unfold(self, unfolded: bool) -> None:
        self.unfolded = unfolded

    def _turn(self, count: int) -> None:
        self._first = self._first + count if self._first + count < len(self._pictures) else 0


@dataclass(kw_only=True)
class _WayButton(Button):
    picture: Miniature

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        self.picture.draw(canvas, inset(face, 3.5))


def _across(width: float) -> int:
    return int((width + GAP + 0.01) // (TOUCH + GAP))
