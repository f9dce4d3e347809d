"""The header above the board: Back, the title, the clock, Rules and Pause."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.scenes import routes
from game.scenes.play.modes.mode import Mode
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button
from game.ui.canvas import Align, Style
from game.ui.input import Action
from game.ui.layout import columns, inset, rows
from game.ui.widgets import Clock, Label, Widget

BUTTON_WIDTH = 46


def header(area: FRect, mode: Mode, toggle_pause: Callable[[], None]) -> Iterator[Widget]:
    muted, time = mode.session.palette.muted, mode.clock()
    widths = [BUTTON_WIDTH, None, 64 if time else 0, BUTTON_WIDTH, BUTTON_WIDTH]
    back, title, clock, rules, pause = columns(area, widths)
    yield Button(back, "back", "", mode.back, icon=icons.PREVIOUS, shortcut=Action.BACK)
    if banner := mode.banner(title.union(clock)):
        yield from banner
    else:
        above, below = rows(inset(title, 4, 0), [16, None], gap=0)
        small, large = mode.heading()
        yield Label(above, small, Style(13, Weight.FREDOKA_MEDIUM), muted, Align.START)
        yield Label(below, large, Style(21, Weight.FREDOKA), across=Align.START)
        yield Clock(clock, time, muted, 19)
    to_rules = partial(routes.Help, mode.here, mode.game.puzzle.kind)
    yield Button(rules, "rules", "", to_rules, icon=icons.QUESTION, shortcut=Action.RULES)
    yield Button(pause, "pause", "", toggle_pause, icon=icons.PAUSE, shortcut=Action.PAUSE)
