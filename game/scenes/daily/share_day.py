"""Copies a day's results as a short card of text that reveals nothing of its puzzles."""

from collections.abc import Iterator
from datetime import date

from pygame import FRect

from game.progress.stars import MOST_STARS
from game.progress.streaks import days_in_a_row
from game.puzzle.renzoku.daily import DAILIES
from game.puzzle.teaching.phrases import counted
from game.scenes.common.wording import clock_text, size_text
from game.scenes.daily.wording import streak_text
from game.scenes.exchange.sharing import put_on_clipboard
from game.scenes.rush.share_result import score_line
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button
from game.ui.input import Action


def share_day_button(area: FRect, session: Session, day: date) -> Button:
    def copy() -> None:
        card = "\n".join(_lines(session, day))
        put_on_clipboard(session, card, "The day's results are on the clipboard")

    return Button(area, "share", "Share", copy, icon=icons.SHARE, shortcut=Action.COPY)


def _lines(session: Session, day: date) -> Iterator[str]:
    results = session.store.dailies.results(day)
    yield f"Renzoku daily, {day.day} {day:%B %Y}" + " 👑" * results.has_crown
    for level, size in DAILIES.items():
        if solve := results.solves.get(level):
            stars = ("★" * solve.stars).ljust(MOST_STARS, "☆")
            hints = f" with {counted(solve.hints, 'hint')}" if solve.hints else ""
            yield f"{size_text(size)} {stars} {clock_text(solve.seconds)}{hints}"
    if results.rush:
        yield f"Rush {score_line(results.rush)}"
    so_far = {each for each in session.store.dailies.streak_days() if each <= day}
    if streak := days_in_a_row(so_far, day):
        yield streak_text(streak)
