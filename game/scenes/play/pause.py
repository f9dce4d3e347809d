"""The card that covers a paused board."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.scenes import routes
from game.scenes.buttons import Button, Look, sound_button
from game.scenes.input import Action
from game.scenes.layout import TOUCH, centred, columns, inset, rows
from game.scenes.play.mode import Mode
from game.scenes.widgets import TITLE, Label, Veil, Widget


def pause_card(board: FRect, mode: Mode, resume: Callable[[], None]) -> Iterator[Widget]:
    card = centred(board, 340, 236)
    title, first, comfort, leave = rows(inset(card, 20), [None, 52, TOUCH, TOUCH])
    sound, settings = columns(comfort, 2)
    yield Veil(card)
    yield Label(title, "Paused", TITLE)
    yield Button(first, "Resume", resume, look=Look.PRIMARY, shortcut=Action.PAUSE)
    yield sound_button(sound, mode.session)
    yield Button(settings, "Settings", partial(routes.Settings, mode.here()))
    yield Button(leave, "Leave", mode.back, shortcut=Action.BACK)
