"""The header above the board: Back, the title, the clock, Rules and Pause."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.scenes import routes
from game.scenes.play.modes.mode import Mode
from game.ui import icons
from game.ui.buttons import Button, back_button
from game.ui.input import Action
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.widgets import HEADING, SMALL, Clock, Label, Widget


def header(area: FRect, mode: Mode, toggle_pause: Callable[[], None]) -> Iterator[Widget]:
    muted, time = mode.session.palette.muted, mode.clock()
    back, title, clock, rules, pause = columns(area, [92, None, 72 if time else 0, TOUCH, TOUCH])
    yield back_button(back, mode.back())
    if banner := mode.banner(title.union(clock)):
        yield from banner
    else:
        above, below = rows(inset(title, -6, 3), [16, None], gap=0)
        small, large = mode.heading()
        yield Label(above, small, SMALL, muted)
        yield Label(below, large, HEADING)
        yield Clock(clock, time, muted)
    to_rules = partial(routes.Help, mode.here, mode.game.puzzle.kind)
    yield Button(rules, "rules", "", to_rules, icon=icons.QUESTION, shortcut=Action.RULES)
    yield Button(pause, "pause", "", toggle_pause, icon=icons.PAUSE, shortcut=Action.PAUSE)
