"""Copies a day's results as a short card of text that reveals nothing of its puzzles."""

from collections.abc import Iterator
from datetime import date

from pygame import FRect

from game.progress.rush import medal_for
from game.progress.stars import MOST_STARS
from game.progress.streaks import days_in_a_row
from game.puzzle.renzoku.daily import DAILIES
from game.puzzle.teaching.phrases import counted
from game.scenes.common.wording import clock_text, size_text
from game.scenes.daily.wording import streak_text
from game.scenes.exchange.sharing import put_on_clipboard
from game.scenes.session import Session
from game.storage.scores import Score
from game.ui import icons
from game.ui.buttons import Button
from game.ui.input import Action

BARS = "▁▂▃▄▅▆▇█"
BAR_COUNT = 9  # one for every 20 seconds of a run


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
        yield from _rush_lines(results.rush)
    so_far = {each for each in session.store.dailies.streak_days() if each <= day}
    if streak := days_in_a_row(so_far, day):
        yield streak_text(streak)


def _rush_lines(score: Score) -> Iterator[str]:
    """The daily Rush's result, and a small chart of the points won in each part of the run."""
    line = f"Rush: {score.score:,} points · {counted(score.boards, 'board')}"
    yield f"{line} · {medal.name}" if (medal := medal_for(score.score)) else line
    if score.score and score.pace:
        ends = [score.pace[len(score.pace) * bar // BAR_COUNT] for bar in range(1, BAR_COUNT)]
        gains = [end - start for start, end in zip([0, *ends], [*ends, score.score], strict=True)]
        yield "".join(BARS[max(0, gain) * (len(BARS) - 1) // max(gains)] for gain in gains)
