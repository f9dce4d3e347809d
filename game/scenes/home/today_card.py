"""Home's card for the dailies: the streak, the week as lanterns, and today's results."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.progress.streaks import streaks
from game.scenes import routes
from game.scenes.daily.buttons import daily_buttons
from game.scenes.daily.pictures import Week
from game.scenes.daily.wording import goal_text, streak_text
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Align, Style
from game.ui.layout import columns, inset, rows
from game.ui.tiles import Tile
from game.ui.widgets import Card, Label, Symbol, Widget

NAME = Style(20, Weight.FREDOKA_BOLD)
STATUS = Style(13.5, Weight.FREDOKA_MEDIUM)


def today_card(area: FRect, session: Session) -> Iterator[Widget]:
    palette, today, dailies = session.palette, session.today(), session.store.dailies
    results, days = dailies.results(today), dailies.streak_days()
    streak = streaks(days, today).current
    at_stake = streak > 0 and today not in days
    margin, gap = (12, 3) if area.h > 180 else (8, 1)
    head, week, goal, keys = rows(inset(area, 12, margin), [26, 42, 25, None], gap)
    yield Card(area)
    yield Tile(inset(head.union(goal), -5, 0), "daily", routes.Calendar, radius=11, dim=True)
    words, arrow = columns(inset(head, 2, 0), [None, 12], 3)
    yield Label(words, "Today", NAME, across=Align.START)
    colour = palette.accent if streak else palette.muted
    yield Label(words, streak_text(streak) if streak else "Calendar", STATUS, colour, Align.END)
    yield Symbol(arrow, icons.NEXT, colour)
    yield Week.of(week, session, today)
    urgency = palette.accent if at_stake or results.has_crown else palette.muted
    yield Label(goal, goal_text(results, days, today), STATUS, urgency)
    yield from daily_buttons(keys, results, partial(routes.Daily, today))
