"""A chapter's puzzles as a string of lanterns. A solved one is lit."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import pi, sin

from pygame import FRect

from game.progress.journey import LENGTH, Chapter, JourneyPuzzle, Progress
from game.progress.stars import MOST_STARS
from game.ui import icons
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.festival import draw_lantern, firework_colour
from game.ui.layout import centred, columns, inset
from game.ui.route import Route
from game.ui.theme import Colour, Palette, mix
from game.ui.widgets import Drawing, Widget

SWAY_SECONDS = 3.0  # the lanterns then hang still, so that Home costs nothing at rest
WIDEST = 56  # points, of a lantern
DROP = 17  # from the cord to the top of a lantern
STAR = 15


class Breeze:
    """Sways the lanterns for a moment, as they come into view."""

    def __init__(self, still: bool) -> None:
        self._seconds_left = 0.0 if still else SWAY_SECONDS

    def update(self, seconds: float) -> bool:
        """Advance time. Returns whether the lanterns have moved."""
        moving, self._seconds_left = self._seconds_left > 0, max(0, self._seconds_left - seconds)
        return moving

    def push(self, number: int) -> float:
        """How far to the right that lantern hangs."""
        strength = (self._seconds_left / SWAY_SECONDS) ** 2
        return round(10 * strength * sin(1.6 * pi * self._seconds_left + number * 0.7)) / 2


@dataclass
class Lantern(Button):
    _: KW_ONLY
    number: int
    stars: int | None  # None until it is solved
    is_next: bool
    locked: bool
    breeze: Breeze

    @property
    def cache_key(self) -> object:
        return super().cache_key, self.breeze.push(self.number)

    def draw(self, canvas: Canvas) -> None:
        palette, area = canvas.palette, self.area
        width = min(WIDEST, area.w * 0.78) * (1.14 if self.is_next else 1)
        push = self.breeze.push(self.number)
        body = FRect(
            area.centerx - width / 2 + push, area.y + 2 * self.pressed, width, width * 1.08
        )
        fill, ink = palette.button, palette.muted
        if self.stars is not None:
            fill, ink = palette.lantern, palette.on_lantern
        elif self.is_next:
            fill, ink = palette.tile, palette.on_tile
        elif palette.dark and self.locked:
            fill = palette.socket
        elif palette.dark:
            fill, ink = mix(palette.button, palette.given, 0.6), palette.ink
        canvas.box(
            FRect(area.centerx + push / 2 - 1, area.y - DROP, 2, DROP), _cord_colour(palette)
        )
        if self.is_next and palette.dark:
            canvas.glow([body.center], width * 1.15, palette.outline, 0.6)
        fill = mix(fill, palette.lantern, 0.12) if self.hovered else fill
        draw_lantern(canvas, body, fill, ink, "" if self.locked else str(self.number))
        if self.is_next:
            canvas.box(inset(body, -2), palette.outline, width * 0.48 + 2, width=3.5)
        if self.focused:
            canvas.box(inset(body, -6), palette.ink, width * 0.48 + 6, width=2.5)
        if self.locked:
            canvas.icon(icons.LOCK, body.center, width * 0.4, ink)
        if self.stars is not None:
            row = FRect(0, body.bottom + 9, STAR * MOST_STARS, STAR).move_to(centerx=body.centerx)
            for index, slot in enumerate(columns(row, MOST_STARS, 0)):
                earned = index < self.stars
                if earned and not palette.dark:
                    canvas.icon(icons.STAR, slot.center, STAR, palette.lantern_edge, thickness=4)
                unearned = palette.given if palette.dark else palette.track
                canvas.icon(icons.STAR, slot.center, STAR, palette.star if earned else unearned)


def _cord_colour(palette: Palette) -> Colour:
    return palette.given if palette.dark else palette.cord


def lantern_string(
    area: FRect,
    ends: tuple[float, float],
    chapter: Chapter,
    progress: Progress,
    next_puzzle: JourneyPuzzle | None,
    breeze: Breeze,
    play: Callable[[JourneyPuzzle], Route | None],
) -> Iterator[Widget]:
    """Hang a chapter's lanterns in the area, from a cord whose ends are at those two x."""
    height = min(WIDEST, area.w / LENGTH * 0.78) * 1.08 + STAR + 10
    sag = max(0, min(area.h - height - DROP - 8, area.w * 0.1))
    top = centred(area, area.w, sag + DROP + height).y

    def cord(x: float) -> float:
        return top + sag * (1 - ((x - area.centerx) / (area.w / 2)) ** 2)

    places = [
        FRect(slot.x, cord(slot.centerx) + DROP, slot.w, height)
        for slot in columns(area, LENGTH, 0)
    ]
    lit = [
        (place.centerx, place.y + (height - STAR - 10) / 2)
        for entry, place in zip(chapter.puzzles, places, strict=True)
        if entry in progress.best
    ]

    def draw_cord(canvas: Canvas) -> None:
        canvas.glow(lit, height * 0.95, canvas.palette.lantern, 0.55)
        xs = (ends[0] + (ends[1] - ends[0]) * step / 48 for step in range(49))
        canvas.cord([(x, cord(x)) for x in xs], 2.4, _cord_colour(canvas.palette))
        for index, place in enumerate(() if canvas.palette.outlined else places[1:]):
            bulb, colour = [(place.left, cord(place.left) + 3)], firework_colour(canvas, index)
            canvas.glow(bulb * canvas.palette.dark, 15, colour, 0.8)
            canvas.discs(bulb, 3.2, colour)

    yield Drawing(lambda canvas: canvas.draw_cached("cord", (area, ends, lit), draw_cord))
    for entry, place in zip(chapter.puzzles, places, strict=True):
        yield Lantern(
            place,
            str(entry),
            "",
            partial(play, entry),
            number=entry.number,
            stars=progress.best.get(entry),
            is_next=entry == next_puzzle,
            locked=not progress.may_play(entry),
            breeze=breeze,
        )
