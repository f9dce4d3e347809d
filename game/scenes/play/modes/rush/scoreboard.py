"""Rush's scoreboard: the score, the race with the best run, the multiplier and the chain."""

from math import ceil

from pygame import FRect

from game.progress.rush import MEDALS, Run, next_medal
from game.scenes.common.rush_pictures import HOT_PINK, draw_gauge
from game.storage.scores import Score
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import centred, columns, rows, square_in
from game.ui.lettering import draw_lettering
from game.ui.theme import WHITE

JUMP = 0.35  # seconds of movement after a change
HEAT_WORDS = ("", "Warm", "Warm", "Hot", "Hot", "Blazing", "Blazing", "FEVER!")  # by multiplier
CAPTION = Style(16, Weight.FREDOKA)
ADVICE = Style(14, Weight.FREDOKA)


class Scoreboard:
    def __init__(self, run: Run, best: Score | None, title: str) -> None:
        self._run = run
        self._best = best
        self._title = title
        self._score, self._multiplier = run.score, run.multiplier  # before the latest change
        self._age = JUMP

    @property
    def is_record(self) -> bool:
        best, run = self._best, self._run
        return best is not None and run.score > best.score and not run.practice

    def announce(self, before: Run) -> None:
        """Start moving from an earlier state of the run to the present one."""
        self._score, self._multiplier, self._age = before.score, before.multiplier, 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, area: FRect, still: bool) -> None:
        # It moves in steps, so that sprites are reused.
        jump = 0 if still else round(6 * max(0, 1 - self._age / JUMP) ** 2) / 6
        if area.w > 1.6 * area.h:  # too low for one column
            gauge, figures, words, _ = columns(area, [116, None, 112, 4], 2)
            figures = centred(figures, figures.w, 124)
        else:
            figures, heat = rows(centred(area, area.w, min(area.h, 330)), [146, None], 6)
            gauge, words = columns(heat, [heat.w * 0.42, None], 6)
        self._draw_score(canvas, figures, jump)
        self._draw_gauge(canvas, square_in(gauge), jump)
        self._draw_words(canvas, centred(words, words.w, 92), jump)

    def _draw_score(self, canvas: Canvas, area: FRect, jump: float) -> None:
        palette, run = canvas.palette, self._run
        title, score, race = rows(area, [22, None, 24], 0)
        canvas.text(self._title.upper(), title, CAPTION._replace(size=14), palette.ink)
        rolling = round(run.score + (self._score - run.score) * jump)
        draw_lettering(canvas, f"{rolling:,}", score, score.h * 0.8, WHITE)
        words, is_ahead = self._race()
        canvas.text(words, race, CAPTION, palette.accent if is_ahead else palette.ink)

    def _draw_gauge(self, canvas: Canvas, area: FRect, jump: float) -> None:
        run = self._run
        if run.stun and not run.over:
            share = run.stun / run.full_stun
            draw_gauge(canvas, area, f"{ceil(run.stun)} s", share, 0)
        else:
            swell = jump * (run.multiplier > self._multiplier)
            draw_gauge(canvas, area, f"×{run.multiplier}", run.charge, run.multiplier, swell)

    def _draw_words(self, canvas: Canvas, area: FRect, jump: float) -> None:
        run, palette = self._run, canvas.palette
        if run.over:
            return
        word = "Stunned" if run.stun else HEAT_WORDS[run.multiplier - 1]
        above, below = rows(area, [None, 38], 0) if word else (area, area)
        if word:
            colour = palette.lantern if run.fever else WHITE if run.stun else HOT_PINK
            draw_lettering(canvas, word, above, 48 if run.fever else 36, colour, tilt=5)
        if run.stun:
            canvas.text("Quick slips\nstun longer", below, ADVICE, palette.ink)
        elif len(run.chain) > 1:
            size = 23 + 4 * jump
            draw_lettering(canvas, f"{len(run.chain)} in a chain", below, size, WHITE, tilt=4)
        elif not word:
            canvas.text("Follow the dots\nto make a chain", below, ADVICE, palette.ink)

    def _race(self) -> tuple[str, bool]:
        """How the run stands against the best one, and whether it leads."""
        run, best = self._run, self._best
        if best is None or run.practice:
            if medal := next_medal(run.score):
                return f"{medal.score - run.score:,} to {medal.name}", False
            return f"{MEDALS[-1].name} reached!", True
        gap, lead = best.score - run.score, run.lead_over(best.pace)
        if gap < 0:
            return f"New best, by {-gap:,}", True
        if not gap:
            return "Level with your best", True
        if run.over or not lead:
            return f"{gap:,} to match your best", False
        return f"{abs(lead):,} {'ahead of' if lead > 0 else 'behind'} your best", lead > 0
