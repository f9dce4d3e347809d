"""The ways that a step compares, as small pictures on its card. A tap puts one on the board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pygame import FRect

from game.puzzle.model import Marks
from game.puzzle.teaching.evidence import Evidence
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
    """Remembers which way is on the board, and which page of them is open.

    A way may have ways of its own, such as the cases that it stands for. A tap opens those.
    """

    def __init__(self, step: Reason, board: Marks) -> None:
        self._step, self._board = step, board
        self._opened: list[tuple[Reason, int]] = []  # each with the page that it was opened from
        self._list(first=0)

    @property
    def _listed(self) -> Reason:
        """The step or opened way whose pictures are on the card."""
        return self._opened[-1][0] if self._opened else self._step

    @property
    def shown(self) -> Reason:
        """What the board shows: the chosen way, under the step's question, or else the step."""
        way = self._listed if self._chosen is None else self._listed.ways[self._chosen]
        return self._step if way is self._step else self._asked(way)

    @property
    def captions(self) -> list[Evidence]:
        """All that the card may have to say beside these pictures."""
        reasons = map(self._asked, (self._listed, *self._listed.ways))
        return [one.evidence for one in reasons if one.evidence]

    def heights(self, width: float) -> list[float]:
        """The heights that the pictures can do with, best first."""
        return [TWO_ROWS, TOUCH] if self._slots_wanted > _across(width) else [TOUCH]

    def buttons(self, area: FRect) -> Iterator[Button]:
        slots = tiles(area, _across(area.w), round(area.h / TOUCH), GAP)
        if self._opened:
            yield self._back_button(slots.pop(0))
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
        most = min(MOST_FOLDED_ACROSS, ceil(self._slots_wanted / 2))
        return [across * (TOUCH + GAP) - GAP for across in range(most, 0, -1)]

    def folded_buttons(self, area: FRect) -> Iterator[Button]:
        """The pictures that fit, with the chosen one among them, and a button that unfolds all."""
        slots = tiles(centred(area, area.w, TWO_ROWS), _across(area.w), 2, GAP)
        if self._opened:
            yield self._back_button(slots.pop(0))
        count = len(self._pictures)
        if count > len(slots):
            slot, unfold = slots.pop(), partial(self._unfold, True)
            yield Button(slot, "all-ways", f"+{count - len(slots)}", unfold, size=14)
        first = max(0, (self._chosen or 0) + 1 - len(slots))
        yield from map(self._button, slots, range(first, count))

    @property
    def _slots_wanted(self) -> int:
        return len(self._pictures) + bool(self._opened)

    def _asked(self, way: Reason) -> Reason:
        """The way under its own question, or else that of the nearest step that holds it."""
        assert way.evidence
        holders = way, *(one for one, _ in reversed(self._opened)), self._step
        question = next(filter(None, (one.evidence.question for one in holders if one.evidence)))
        return replace(way, evidence=replace(way.evidence, question=question), supposed=True)

    def _button(self, slot: FRect, index: int) -> Button:
        look = Look.CHOSEN if index == self._chosen else Look.PLAIN
        act, picture = partial(self._choose, index), self._pictures[index]
        return _WayButton(slot, f"way-{index + 1}", "", act, look=look, picture=picture)

    def _back_button(self, slot: FRect) -> Button:
        return Button(slot, "close-way", "", self._close, icon=icons.BACK)

    def _list(self, first: int) -> None:
        self._pictures, self._first = miniatures(self._listed.ways, self._board), first
        self._chosen: int | None = None
        self.unfolded = False  # on a small card, the pictures then take the place of the words

    def _choose(self, index: int) -> None:
        if (way := self._listed.ways[index]).ways:
            self._opened.append((way, self._first))
            self._list(first=0)
        else:
            self._chosen, self.unfolded = None if index == self._chosen else index, False

    def _close(self) -> None:
        self._list(first=self._opened.pop()[1])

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
