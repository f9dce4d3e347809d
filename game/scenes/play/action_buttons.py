"""The buttons below the pad: those that are always in view, and the extras behind More."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.board.state import Game
from game.puzzle.layers import Layer
from game.scenes.common.shared_buttons import undo_buttons
from game.scenes.play.board_input import BoardInput
from game.scenes.play.commands import Commands
from game.scenes.play.modes.mode import Mode
from game.scenes.play.pad import Pad
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.input import Action

LAYER_BUTTONS = {
    Layer.NOTES: ("notes", "Notes", icons.PENCIL, Action.NOTES),
    Layer.CORNERS: ("corner", "Corner", icons.CORNERS, Action.CORNERS),
    Layer.COLOURS: ("colour", "Colour", icons.DROP, Action.COLOURS),
}

_button = partial(Button, FRect(), stacked=True)
_edit_button = partial(_button, sound=None)  # a move brings its own sound


class ActionButtons(NamedTuple):
    """The caller places them."""

    always: list[Button]
    extras: list[Button]  # behind More; their keys work while it is closed


def action_buttons(
    mode: Mode, commands: Commands, pad: Pad, board_input: BoardInput
) -> ActionButtons:
    """The standard buttons that the mode offers, then its own."""
    game = mode.game

    def offered(*buttons: Button) -> list[Button]:
        return [button for button in buttons if button.id in mode.actions]

    extras = [
        *offered(
            _edit_button(
                "fill", "Fill notes", commands.fill, icon=icons.CANDIDATES, shortcut=Action.FILL
            )
        ),
        *(_layer_button(pad, one) for one in (Layer.CORNERS, Layer.COLOURS) if pad.offers(one)),
        *offered(_bookmark_button(game, commands)),
    ]
    undo, redo = undo_buttons(game, commands.step)
    editing = offered(
        _layer_button(pad, Layer.NOTES),
        _edit_button("erase", "Erase", board_input.erase, icon=icons.ERASE, shortcut=Action.ERASE),
        replace(undo, act=mode.review, repeats=False) if game.solved else undo,
        redo,
    )
    reset = partial(commands.restore, game.puzzle.start)
    label, icon = ("Finish", icons.NEXT) if commands.hints.holds_win else ("Hint", icons.BULB)
    helping = offered(
        _edit_button("reset", "Reset", reset, icon=icons.RESET),
        _button("check", "Check", commands.check, icon=icons.TICK, shortcut=Action.CHECK),
        _button("hint", label, commands.hint, icon=icon, shortcut=Action.HINT, look=Look.PRIMARY),
    )
    more = [_more_button(mode, pad)] if extras else []
    return ActionButtons([*editing, *more, *helping, *mode.buttons()], extras)


def _layer_button(pad: Pad, layer: Layer) -> Button:
    button_id, label, icon, shortcut = LAYER_BUTTONS[layer]
    look = Look.CHOSEN if pad.layer is layer else Look.PLAIN
    switch = partial(pad.switch, layer)
    return _button(button_id, label, switch, icon=icon, shortcut=shortcut, look=look)


def _more_button(mode: Mode, pad: Pad) -> Button:
    is_open = mode.session.settings.more_tools

    def toggle() -> None:
        mode.session.toggle("more_tools")
        if is_open and pad.layer in (Layer.CORNERS, Layer.COLOURS):  # its button is going
            pad.switch(pad.layer)

    look = Look.CHOSEN if is_open else Look.PLAIN
    return _button("more", "More", toggle, icon=icons.MORE, look=look)


def _bookmark_button(game: Game, commands: Commands) -> Button:
    button: Callable[..., Button] = partial(_button, "bookmark", shortcut=Action.BOOKMARK)
    if game.bookmark is None:
        return button("Bookmark", commands.toggle_bookmark, icon=icons.BOOKMARK)
    if game.bookmark == game.marks:
        return button("Unmark", commands.toggle_bookmark, icon=icons.BOOKMARK_SET)
    return button("Rewind", commands.rewind, icon=icons.BOOKMARK_SET, sound=None)
