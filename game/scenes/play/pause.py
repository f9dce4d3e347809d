"""The card that covers a paused board."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.scenes import routes
from game.scenes.common.shared_buttons import sound_button
from game.scenes.exchange.sharing import edit_button, sharing_buttons
from game.scenes.play.modes.mode import Mode
from game.ui.buttons import Button, Look
from game.ui.input import Action
from game.ui.layout import GAP, TOUCH, centred, columns, inset, rows
from game.ui.widgets import TITLE, Label, Modal, Widget


def pause_card(board: FRect, mode: Mode, resume: Callable[[], None]) -> Iterator[Widget]:
    puzzle = mode.shared()
    heights = [44, 52, *([TOUCH] if puzzle else []), TOUCH, TOUCH]
    card = centred(board, 340, sum(heights) + GAP * len(heights) + 32)
    title, first, *sharing, options, leave = rows(inset(card, 20), heights)
    sound, settings = columns(options, 2)
    yield Modal(card)
    yield Label(title, "Paused", TITLE)
    yield Button(first, "resume", "Resume", resume, look=Look.PRIMARY, shortcut=Action.PAUSE)
    if puzzle:
        both, third = columns(sharing[0], [None, 94])
        yield from sharing_buttons(both, mode.session, puzzle, mode.game.spec, mode.here)
        yield from edit_button(third, mode.game, mode.here)
    yield sound_button(sound, mode.session)
    yield Button(settings, "settings", "Settings", partial(routes.OpenSettings, mode.here))
    exits = mode.exits()
    slots = columns(leave, len(exits))
    for index, (name, act) in enumerate(exits.items()):
        yield Button(slots[index], f"exit-{index}", name, act)
