"""Chooses what the card beside the board says."""

from functools import partial

from game.board.state import Game
from game.puzzle.layers import Layer
from game.scenes.play.commands import Commands
from game.scenes.play.message import CardLink, Message, Tone, check_message, conflict_message
from game.scenes.play.pad import Pad
from game.scenes.views import cell_colours
from game.scenes.views.tools import Tool

COLOURS_TIP = (
    "Select cells, then tap a colour. Tap it again to take it off. "
    "Colours are only for you: they never affect the solution."
)
CORNERS_TIP = (
    "A corner mark says that a digit belongs in one of these cells. "
    "Drag across the cells, then tap the digit."
)
BOOKMARK_TIP = (
    "Try out a guess. New digits are boxed. Rewind takes the board back to the bookmark, "
    "and Keep accepts them."
)


def card_message(game: Game, commands: Commands, pad: Pad, tool: Tool) -> Message | None:
    """The most urgent of: the win, a check, a hint, a conflict, a tip. None if there is none."""
    if commands.won:
        return Message("Solved", "Every rule is met. Well done!", Tone.SOLVED)
    if commands.checked_conflict is not None:
        return check_message(game, commands.checked_conflict, commands.check)
    if hint := commands.hints.message():
        return hint
    if commands.visible_conflicts:
        return conflict_message(game)
    if all(game.marks.digits):
        unseen = "The board is full, but a rule is broken. Tap Check to see where."
        return Message("Nearly there", unseen if game.conflicts else game.missing or "")
    if pad.held:
        return _held_key_message(pad)
    if game.bookmark:
        rewind = CardLink("rewind", "Rewind", commands.rewind)
        keep = CardLink("keep", "Keep", commands.toggle_bookmark)
        return Message(
            "Bookmark", BOOKMARK_TIP, links=() if game.bookmark == game.marks else (rewind, keep)
        )
    return _tool_tip(game, pad, tool)


def _held_key_message(pad: Pad) -> Message:
    name = cell_colours.NAMES[pad.held - 1] if pad.layer is Layer.COLOURS else str(pad.held)
    verb = {Layer.DIGITS: "write", Layer.COLOURS: "paint"}.get(pad.layer, "note")
    if pad.waiting:
        cancel = CardLink("let-go", "Cancel", pad.drop_held)
        return Message("Which cell?", f"Tap a cell to {verb} {name} there.", links=(cancel,))
    text = f"Tap each cell where you want to {verb} {name}. To stop, tap its key again."
    return Message(f"Holding {name}", text, links=(CardLink("let-go", "Let go", pad.drop_held),))


def _tool_tip(game: Game, pad: Pad, tool: Tool) -> Message | None:
    done = (CardLink("done", "Done", partial(pad.switch, pad.layer)),)
    if pad.layer is Layer.COLOURS:
        return Message("Colours", COLOURS_TIP, links=done)
    if tip := (game.noting and tool.noting_tip) or tool.tip:
        return Message(tool.name, tip)
    return Message("Corner marks", CORNERS_TIP, links=done) if pad.layer is Layer.CORNERS else None
