"""The time bar above Rush's board. It drains, turns gold, and then pulses."""

from math import ceil, sin

from pygame import FRect

from game.progress.rush import STARTING_SECONDS, Run
from game.scenes.common import card_colours
from game.scenes.common.wording import countdown_text
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import centred, columns, inset
from game.ui.theme import Colour, Palette, mix
from game.ui.widgets import CARD_RADIUS

LOW, HURRY = 45, 15  # seconds left
SLIDE = 0.5  # seconds in which the bar follows a gain or a loss
CHANGE_SHOWN = 1.6  # seconds that a gain or a loss is written on the bar
HEIGHT = 30
TRACK_RADIUS = 6  # small, so that the last seconds keep the bar's shape
TIME = Style(18, Weight.EXTRABOLD)


class TimeBar:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.still = False  # for reduced motion
        self._full = max(STARTING_SECONDS, run.seconds_left)
        self._change = 0
        self._age = CHANGE_SHOWN
        self._second = ceil(run.seconds_left)

    @property
    def urgent(self) -> bool:
        return self._run.seconds_left <= HURRY

    def announce(self, change: float) -> None:
        self._change, self._age = round(change), 0
        self._full = max(self._full, self._run.seconds_left)

    def update(self, seconds: float) -> bool:
        """Advance the animation. Returns whether it needs drawing again."""
        second, self._second = self._second, ceil(self._run.seconds_left)
        fresh = self._age < CHANGE_SHOWN
        self._age += seconds
        return fresh or second != self._second or (self.urgent and not self.still)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        palette = canvas.palette
        track = centred(area, area.w, HEIGHT + 8 * self._beat)
        sliding = 0 if self.still else max(0, 1 - self._age / SLIDE) ** 2
        if self._change < 0:
            track.x += 7 * sliding * sin(60 * self._age)
        left = self._run.seconds_left if self.urgent and not self.still else self._second
        share = min(1, (left - self._change * sliding) / self._full)
        clock, track = columns(track, [76, None], 5)
        fill, ink = self._colours(palette)
        canvas.box(clock, fill, clock.h)
        canvas.text(countdown_text(self._run.seconds_left), centred(clock, 76, HEIGHT), TIME, ink)
        canvas.box(track, palette.track, TRACK_RADIUS)
        if (width := track.w * share) >= 1:
            canvas.box(track.move_to(w=width), fill, min(TRACK_RADIUS, width / 2))
        if label := self._label_text():
            pill = centred(track, canvas.width_of(label, TIME) + 20, HEIGHT - 6)
            pill.right = track.right - 3
            canvas.box(pill, palette.card, TRACK_RADIUS - 2)
            canvas.text(label, pill.inflate(0, 6), TIME._replace(size=16), palette.ink)

    def draw_alarm(self, canvas: Canvas, board: FRect) -> None:
        """Draw the same pulse round the board, where the player is looking."""
        if self.urgent:
            width = 4 + 3 * self._beat
            canvas.box(inset(board, 2 - width), card_colours.URGENT, CARD_RADIUS + width, width + 2)

    @property
    def _beat(self) -> float:
        """The pulse's strength: 1 as each of the last seconds begins, then down to 0 in steps."""
        return round(4 * (self._run.seconds_left % 1) ** 3) / 4 * (self.urgent and not self.still)

    def _colours(self, palette: Palette) -> tuple[Colour, Colour]:
        if self.urgent:
            return mix(card_colours.URGENT, card_colours.WHITE, self._beat / 4), card_colours.WHITE
        if self._run.seconds_left <= LOW:
            return card_colours.GOLD, card_colours.NIGHT
        return palette.accent, palette.on_accent

    def _label_text(self) -> str:
        if self._age < CHANGE_SHOWN and self._change:
            return f"{self._change:+} s".replace("-", "−")
        return "Hurry!" if self.urgent and not self._run.over else ""
