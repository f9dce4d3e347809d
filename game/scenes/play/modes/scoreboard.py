"""Rush's clock, score and multiplier, which jump when they change."""

from dataclasses import replace
from math import ceil, sin

from pygame import FRect

from game.board.rush import STREAK_STEP, Run
from game.scenes.wording import countdown_text
from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.layout import centred, columns, rows
from game.ui.theme import Colour
from game.ui.widgets import SMALL, Clock

JUMP = 0.4  # seconds of movement
NEWS = 1.6  # seconds that a gain or a loss stays in view
HURRY = 10  # the last seconds, which are lit and counted aloud
PIP = 14  # the height of the steps to the next multiplier
BADGE = Style(16, Weight.EXTRABOLD)


class Scoreboard:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.still = False  # for reduced motion
        self._before = replace(run)  # the run as it was before the latest news
        self._seconds_won = 0
        self._age = NEWS
        self._second = ceil(run.seconds_left)

    def announce(self, before: Run) -> None:
        self._before, self._age = before, 0
        self._seconds_won = round(self._run.seconds_left - before.seconds_left)

    def update(self, seconds: float) -> bool:
        """Whether it needs drawing again."""
        second, self._second = self._second, ceil(self._run.seconds_left)
        fresh = self._age < NEWS
        self._age += seconds
        return fresh or second != self._second

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if area.w > 4 * area.h:  # too low for two rows
            time, score, multiplier = columns(area, [None, None, 104], 12)
            badge, meter = rows(multiplier, [None, PIP], 8)
        else:
            figures, multiplier = rows(area, [None, area.h * 0.29], area.h * 0.04)
            time, score = columns(figures, 2, 12)
            badge, meter = columns(multiplier, [64, None], 10)
        self._draw_time(canvas, *rows(time, [22, None], 0))
        self._draw_score(canvas, *rows(score, [22, None], 0))
        self._draw_multiplier(canvas, badge)
        self._draw_charge(canvas, centred(meter, meter.w, PIP))

    @property
    def _jump(self) -> float:
        """From 1 down to 0 after news, in few enough steps that sprites are reused."""
        return 0 if self.still else round(8 * max(0, 1 - self._age / JUMP) ** 2) / 8

    def _draw_time(self, canvas: Canvas, caption: FRect, area: FRect) -> None:
        palette, won = canvas.palette, self._seconds_won
        canvas.text("Time", caption, SMALL, palette.muted, Align.START)
        if won > 0:
            self._draw_news(canvas, caption, f"+{won} s", palette.teal, palette.on_teal)
        elif won < 0:
            self._draw_news(canvas, caption, f"−{-won} s", palette.coral, palette.on_coral)
            area = area.move(9 * self._jump * sin(60 * self._age), 0)
        text, size = countdown_text(self._run.seconds_left), min(40, area.h * 0.9)
        area.w = size * 2.9
        if self._run.seconds_left <= HURRY:
            canvas.box(centred(area, area.w + 10, size), palette.evidence, 10)
        Clock(area, text, palette.ink, size).draw(canvas)

    def _draw_score(self, canvas: Canvas, caption: FRect, area: FRect) -> None:
        palette, won = canvas.palette, self._run.score - self._before.score
        canvas.text("Score", caption, SMALL, palette.muted, Align.START)
        if won:
            self._draw_news(canvas, caption, f"+{won}", palette.evidence, palette.ink)
        rolling = f"{self._run.score - round(won * self._jump):,}"
        style = Style(min(40, area.h * 0.9), Weight.EXTRABOLD)
        canvas.text(rolling, area.inflate(0, 16), style, palette.accent, Align.START)

    def _draw_news(
        self, canvas: Canvas, caption: FRect, text: str, fill: Colour, ink: Colour
    ) -> None:
        if self._age < NEWS:
            width = canvas.width_of(text, BADGE) + 18
            pill = FRect(caption.x + 44, caption.y + 10 * self._jump, width, caption.h)
            canvas.box(pill, fill, pill.h)
            canvas.text(text, pill, BADGE, ink)

    def _draw_multiplier(self, canvas: Canvas, area: FRect) -> None:
        palette, multiplier = canvas.palette, self._run.multiplier
        area = area.scale_by(1 + 0.25 * self._jump * (multiplier != self._before.multiplier))
        lit = multiplier > 1
        fill, ink = (palette.accent, palette.on_accent) if lit else (palette.line, palette.ink)
        canvas.box(area, fill, 10)
        canvas.glyphs(f"×{multiplier}", [area.center], Style(area.h * 0.7, Weight.EXTRABOLD), ink)

    def _draw_charge(self, canvas: Canvas, area: FRect) -> None:
        palette, charge = canvas.palette, self._run.charge
        for place, pip in enumerate(columns(area, STREAK_STEP, 5), 1):
            if place > charge:
                canvas.box(pip, palette.muted, PIP / 2, width=1)
            else:
                grown = pip.inflate(0, 12 * self._jump * (place == charge))
                canvas.box(grown, palette.accent, PIP / 2)
