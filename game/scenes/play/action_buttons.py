"""The buttons below the pad."""

from collections.abc import Callable
from functools import partial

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


def action_buttons(
    mode: Mode, commands: Commands, pad: Pad, board_input: BoardInput
) -> list[Button]:
    """The standard buttons that the mode offers, then its own. The caller places them."""
    game = mode.game
    button = partial(Button, FRect(), stacked=True)
    edit = partial(button, sound=None)  # a move brings its own sound
    switches = [
        button(
            button_id,
            label,
            partial(pad.switch, layer),
            icon=icon,
            shortcut=shortcut,
            look=Look.PRIMARY if pad.layer is layer else Look.PLAIN,
        )
        for layer, (button_id, label, icon, shortcut) in LAYER_BUTTONS.items()
        if "notes" in mode.actions and (layer is Layer.NOTES or pad.offers(layer))
    ]
    others = [
        edit("fill", "Fill", commands.fill, icon=icons.CANDIDATES, shortcut=Action.FILL),
        _bookmark_button(game, commands, partial(button, "bookmark", shortcut=Action.BOOKMARK)),
        edit("erase", "Erase", board_input.erase, icon=icons.ERASE, shortcut=Action.ERASE),
        *undo_buttons(game, commands.step),
        edit("reset", "Reset", partial(commands.restore, game.puzzle.start), icon=icons.RESET),
        button("check", "Check", commands.check, icon=icons.TICK, shortcut=Action.CHECK),
        button(
            "hint", "Hint", commands.hint, icon=icons.BULB, shortcut=Action.HINT, look=Look.PRIMARY
        ),
    ]
    return [*switches, *(other for other in others if other.id in mode.actions), *mode.buttons()]


def _bookmark_button(game: Game, commands: Commands, button: Callable[..., Button]) -> Button:
    if game.bookmark is None:
        return button("Mark", commands.toggle_bookmark, icon=icons.BOOKMARK)
    if game.bookmark == game.marks:
        return button("Drop", commands.toggle_bookmark, icon=icons.BOOKMARK_SET)
    go_back = partial(commands.restore, game.bookmark, "undo")
    return button("Return", go_back, icon=icons.BOOKMARK_SET, sound=None)
