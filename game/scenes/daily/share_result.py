"""Copies a daily's result as a few lines of text that reveal nothing of the puzzle."""

from datetime import date
from functools import partial

import pygame

from game.progress.stars import MOST_STARS
from game.progress.streaks import streaks
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import DAILIES
from game.puzzle.teaching.phrases import counted
from game.scenes.common.wording import clock_text, size_text
from game.scenes.exchange.sharing import put_on_clipboard
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button
from game.ui.input import Action


def share_result_button(area: pygame.FRect, session: Session, day: date, level: Level) -> Button:
    copy = partial(_copy, session, day, level)
    return Button(area, "share", "Share", copy, icon=icons.SHARE, shortcut=Action.COPY)


def _copy(session: Session, day: date, level: Level) -> None:
    put_on_clipboard(session, _result_text(session, day, level), "Your result is on the clipboard")


def _result_text(session: Session, day: date, level: Level) -> str:
    lines = [f"Renzoku daily, {day.day} {day:%B %Y}"]
    if solve := session.store.dailies.on(day).get(level):
        stars = ("★" * solve.stars).ljust(MOST_STARS, "☆")
        hints = f" with {counted(solve.hints, 'hint')}" if solve.hints else ""
        time = clock_text(solve.seconds)
        lines.append(f"{size_text(DAILIES[level])} {level.value} in {time}{hints} {stars}")
    if streak := streaks(session.store.records.days(), session.today()).current:
        lines.append(f"{streak}-day streak")
    return "\n".join(lines)
