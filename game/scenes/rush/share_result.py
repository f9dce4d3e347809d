"""Copies a daily Rush's result as a few lines of text that reveal nothing of its boards."""

from datetime import date

from pygame import FRect

from game.progress.rush import medal_for
from game.puzzle.teaching.phrases import counted
from game.scenes.exchange.sharing import put_on_clipboard
from game.scenes.session import Session
from game.storage.scores import Score
from game.ui import icons
from game.ui.buttons import Button
from game.ui.input import Action

BARS = "▁▂▃▄▅▆▇█"
BAR_COUNT = 9  # one for every 20 seconds


def share_rush_button(area: FRect, session: Session, day: date, score: Score) -> Button:
    def copy() -> None:
        text = f"Renzoku daily Rush, {day.day} {day:%B %Y}\n{score_line(score)}\n{_bars(score)}"
        put_on_clipboard(session, text.strip(), "Your result is on the clipboard")

    return Button(area, "share", "Share", copy, icon=icons.SHARE, shortcut=Action.COPY)


def score_line(score: Score) -> str:
    """A result in one line, such as "7,460 points · 3 boards · Silver"."""
    line = f"{score.score:,} points · {counted(score.boards, 'board')}"
    return f"{line} · {medal.name}" if (medal := medal_for(score.score)) else line


def _bars(score: Score) -> str:
    """A small chart of the points won in each part of the run."""
    if not (score.score and score.pace):
        return ""
    ends = [score.pace[len(score.pace) * bar // BAR_COUNT] for bar in range(1, BAR_COUNT)]
    gains = [end - start for start, end in zip([0, *ends], [*ends, score.score], strict=True)]
    return "".join(BARS[max(0, gain) * (len(BARS) - 1) // max(gains)] for gain in gains)
