"""The buttons for a day's three puzzles, which show their results."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.puzzle.model import Level
from game.puzzle.renzoku.daily import DAILIES
from game.scenes.common.stars import star_row
from game.scenes.common.wording import clock_text, size_text
from game.storage.dailies import DayResults
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas
from game.ui.layout import centred, columns, rows
from game.ui.route import Route
from game.ui.theme import Colour, Palette, mix


@dataclass
class DailyButton(Button):
    """A button with a row of stars below its caption, once it has any."""

    _: KW_ONLY
    stars: int = 0

    def colours(self, palette: Palette) -> tuple[Colour, Colour, Colour]:
        if self.look is not Look.SOLVED:
            return super().colours(palette)
        fill = mix(palette.given, palette.given_edge, 0.3 * self.hovered)
        return fill, palette.given_edge, palette.on_given

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        if self.stars:
            heights = [self.size * 1.2 + 16, min(16, face.h / 4.4)]
            face, row = rows(centred(face, face.w, sum(heights)), heights, 0)
            golds = {Look.SOLVED: canvas.palette.lantern, Look.PLAIN: canvas.palette.star}
            lit = golds.get(self.look, ink)
            unlit = mix(self.colours(canvas.palette)[0], ink, 0.25)
            for star in star_row(row, self.stars, lit, unlit):
                star.draw(canvas)
        super()._draw_content(canvas, face, ink)


def daily_buttons(
    area: FRect,
    results: DayResults,
    choose: Callable[[Level], Route | None],
    chosen: Level | None = None,
) -> Iterator[Button]:
    for (level, size), slot in zip(DAILIES.items(), columns(area, len(DAILIES), 7), strict=True):
        solve = results.solves.get(level)
        is_filled = solve and not chosen  # or it could be taken for the chosen one
        unsolved = "started" if level in results.begun else level.value
        yield DailyButton(
            slot,
            f"daily-{level}",
            size_text(size),
            partial(choose, level),
            caption=clock_text(solve.seconds) if solve else unsolved,
            size=20 if area.h > 64 else 17,
            look=Look.CHOSEN if level is chosen else Look.SOLVED if is_filled else Look.PLAIN,
            stars=solve.stars if solve else 0,
        )
