"""Rush's card: the score, the race with the best run, and the multiplier."""

from pygame import FRect

from game.progress.rush import QUICK_SECONDS, STREAK_STEP, Run
from game.scenes.common import card_colours
from game.storage.scores import Score
from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.layout import centred, columns, inset, rows, square_in
from game.ui.theme import Colour
from game.ui.widgets import HEADING, SMALL, TAG, Card

JUMP = 0.4  # seconds of movement
PIP = 16  # the height of the steps to the next multiplier


class Scoreboard:
    def __init__(self, run: Run, best: Score | None) -> None:
        self._run = run
        self._best = best
        self.still = False  # for reduced motion
        self._score, self._multiplier = run.score, run.multiplier  # before the latest change
        self._age = JUMP
        self._quick = False

    @property
    def is_record(self) -> bool:
        return self._best is not None and self._run.score > self._best.score

    def announce(self, before: Run) -> None:
        self._score, self._multiplier, self._age = before.score, before.multiplier, 0

    def update(self, seconds: float) -> bool:
        """Advance the animation. Returns whether it needs drawing again."""
        was_quick, self._quick = self._quick, self._run.quick_left > 0
        moving = (self._age < JUMP or self._quick) and not self.still
        self._age += seconds
        return moving or was_quick != self._quick

    def draw(self, canvas: Canvas, area: FRect, title: str, note: str) -> None:
        Card(area, card_colours.NIGHT).draw(canvas)
        if area.w > 2 * area.h:  # too low for one column
            above, foot = rows(centred(area, area.w - 32, min(area.h - 16, 150)), [None, 18], 4)
            figures, combo = columns(above, [None, 170])
        else:
            inside = centred(area, area.w - 40, min(area.h - 28, 280))
            figures, combo, foot = rows(inside, [None, inside.h * 0.28, 34], inside.h * 0.035)
        heading, score, race = rows(figures, [16, None, 20], 0)
        canvas.text(title.upper(), heading, TAG._replace(size=12), card_colours.PALE, Align.START)
        rolling = round(self._run.score + (self._score - self._run.score) * self._jump)
        style = Style(min(68, score.h * 0.95, score.w / 4.6), Weight.EXTRABOLD)
        canvas.text(f"{rolling:,}", score.inflate(0, 24), style, card_colours.WHITE, Align.START)
        standing, colour = self._race()
        canvas.text(standing, race, HEADING._replace(size=15), colour, Align.START)
        badge, meters = columns(combo, [min(combo.h, combo.w * 0.34), None], 12)
        self._draw_multiplier(canvas, square_in(badge))
        pips, timer = rows(centred(meters, meters.w, PIP + 24), [PIP, None], 8)
        self._draw_charge(canvas, pips)
        self._draw_quick_timer(canvas, timer)
        canvas.text(note, foot, SMALL, card_colours.PALE, Align.START)

    @property
    def _jump(self) -> float:
        """The animation's strength: 1 down to 0 after a change, in steps so sprites are reused."""
        return 0 if self.still else round(8 * max(0, 1 - self._age / JUMP) ** 2) / 8

    def _race(self) -> tuple[str, Colour]:
        if self._best is None:
            return "Set the score to beat", card_colours.PALE
        gap, lead = self._best.score - self._run.score, self._run.lead_over(self._best.pace)
        if gap < 0:
            return f"New high score, by {-gap:,}", card_colours.GOLD
        if not gap:
            return "Level with your best run", card_colours.AHEAD
        if self._run.over:
            return f"{gap:,} short of your best run", card_colours.PALE
        if not lead:
            return f"{gap:,} to match your best run", card_colours.PALE
        if lead > 0:
            return f"{lead:,} ahead of your best run", card_colours.AHEAD
        # Fines may have brought that run down from a higher score.
        return f"{min(-lead, gap):,} behind your best run", card_colours.PALE

    def _draw_multiplier(self, canvas: Canvas, area: FRect) -> None:
        multiplier = self._run.multiplier
        side = area.h * (1 + 0.25 * self._jump * (multiplier != self._multiplier))
        lit = multiplier > 1
        fill, ink = (
            (card_colours.GOLD, card_colours.NIGHT)
            if lit
            else (card_colours.DUSK, card_colours.WHITE)
        )
        canvas.discs([area.center], side / 2, fill)
        canvas.glyphs(f"×{multiplier}", [area.center], Style(side * 0.44, Weight.EXTRABOLD), ink)

    def _draw_charge(self, canvas: Canvas, area: FRect) -> None:
        charge = self._run.charge
        for place, pip in enumerate(columns(area, STREAK_STEP, 4), 1):
            grown = pip.inflate(0, 12 * self._jump * (place == charge))
            canvas.box(grown, card_colours.GOLD if place <= charge else card_colours.DUSK, PIP / 2)

    def _draw_quick_timer(self, canvas: Canvas, area: FRect) -> None:
        """Draw the time left in which the next digit scores double."""
        left = self._run.quick_left / QUICK_SECONDS
        word, track = columns(area, [44, None], 2)
        canvas.text(
            "QUICK", word, TAG, card_colours.AHEAD if left else card_colours.PALE, Align.START
        )
        track = inset(track, 0, 5)
        canvas.box(track, card_colours.DUSK, 3)
        if left:
            share = 1 if self.still else round(left * 64) / 64
            canvas.box(track.move_to(w=track.w * share), card_colours.AHEAD, 3)
