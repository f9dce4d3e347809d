"""The card that covers a paused board."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.scenes import routes
from game.scenes.common.shared_buttons import sound_button
from game.scenes.exchange.sharing import share_button
from game.scenes.play.modes.mode import Mode
from game.ui.buttons import Button, Look
from game.ui.festival import draw_dot
from game.ui.input import Action
from game.ui.layout import centred, columns, inset, rows
from game.ui.widgets import BODY, TITLE, Drawing, Label, Modal, Widget


def pause_card(screen: FRect, mode: Mode, resume: Callable[[], None]) -> Iterator[Widget]:
    card = centred(screen, 360, 326)
    lanterns, title, status, first, options, last = rows(
        inset(card, 22, 20), [18, 38, None, 58, 48, 48]
    )
    yield Modal(card)
    for slot in columns(centred(lanterns, 110, lanterns.h), 3):
        yield Drawing(partial(draw_dot, centre=slot.center, radius=7))
    yield Label(title, "Paused", TITLE._replace(size=32))
    where = " · ".join(filter(None, [mode.heading()[1], mode.clock()]))
    yield Label(status, where, BODY, mode.session.palette.muted)
    yield Button(
        first, "resume", "Resume", resume, size=21, look=Look.PRIMARY, shortcut=Action.PAUSE
    )
    sound, settings = columns(options, 2)
    yield sound_button(sound, mode.session)
    yield Button(settings, "settings", "Settings", partial(routes.OpenSettings, mode.here))
    exits, puzzle = mode.exits(), mode.shared()
    slots = columns(last, len(exits) + bool(puzzle))
    if puzzle:
        yield share_button(slots.pop(0), puzzle, mode.here, mode.game)
    for index, (name, act) in enumerate(exits.items()):
        yield Button(slots[index], f"exit-{index}", name, act)
