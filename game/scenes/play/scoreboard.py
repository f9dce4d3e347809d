"""Rush's clock, score and multiplier, which jump when they change."""

from dataclasses import replace
from math import ceil, sin

from pygame import FRect

from game.assets import Weight
from game.board.rush import STREAK_STEP, Run
from game.scenes.canvas import Align, Canvas, Style
from game.scenes.layout import centred, columns, rows
from game.scenes.widgets import SMALL, Clock
from game.scenes.wording import clock_text
from game.theme import Colour

JUMP = 0.4  # seconds of movement
NEWS = 1.6  # seconds that a gain or a loss stays in view
BADGE = Style(16, Weight.EXTRABOLD)


def countdown_text(seconds: float) -> str:
    """Rounded up, so that it reads zero only when the time is gone."""
    return clock_text(ceil(seconds))


class Scoreboard:
    def __init__(self, run: Run, still: bool) -> None:
        self._run = run
        self._still = still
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
        figures, meter = rows(area, [None, area.h * 0.29], area.h * 0.04)
        time, score = columns(figures, 2, 12)
        self._draw_time(canvas, *rows(time, [22, None], 0))
        self._draw_score(canvas, *rows(score, [22, None], 0))
        self._draw_multiplier(canvas, meter)

    @property
    def _jump(self) -> float:
        """From 1 down to 0 after news, in few enough steps that sprites are reused."""
        return 0 if self._still else round(8 * max(0, 1 - self._age / JUMP) ** 2) / 8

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
        palette, run = canvas.palette, self._run
        badge, meter = columns(area, [64, None], 10)
        swell = 1 + 0.35 * self._jump * (run.multiplier != self._before.multiplier)
        lit = run.multiplier > 1
        fill, ink = (palette.accent, palette.on_accent) if lit else (palette.line, palette.ink)
        canvas.box(badge.scale_by(swell), fill, 10)
        style = Style(badge.h * 0.72 * swell, Weight.EXTRABOLD)
        canvas.glyphs(f"×{run.multiplier}", [badge.center], style, ink)
        for place, pip in enumerate(columns(centred(meter, meter.w, 14), STREAK_STEP, 5), 1):
            if place > run.charge:
                canvas.box(pip, palette.muted, 7, width=1)
            else:
                newest = place == run.charge
                canvas.box(pip.inflate(0, 12 * self._jump * newest), palette.accent, 7)
